"""The last stage for baskets and sequences: written lists become items."""
