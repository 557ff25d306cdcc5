"""Frames, and the player that swaps them in the browser."""
