"""Runs side by side on the same data: the work that each did, and what each found."""
