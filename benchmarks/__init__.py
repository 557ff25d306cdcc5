"""Timings. Run each as `python -m benchmarks.NAME --help`; docs/performance.md has the figures."""
