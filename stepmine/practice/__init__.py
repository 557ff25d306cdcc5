"""Predictions, "why not?", marking and exercises."""
