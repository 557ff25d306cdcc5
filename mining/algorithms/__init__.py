"""One file for each algorithm: its events at the top, then the algorithm itself."""
