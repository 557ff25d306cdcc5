"""SVG pieces that the lessons share. All text is escaped here, so no lesson can forget to."""
