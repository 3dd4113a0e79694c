"""Solutions with a keyword for each step that can go wrong, and the slips that set them."""
