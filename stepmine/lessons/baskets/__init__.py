"""What the lessons on baskets share. This folder is not itself a lesson."""
