"""Files and links that carry a lesson out of the app."""
