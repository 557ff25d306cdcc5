"""What the lessons on sequences share."""
