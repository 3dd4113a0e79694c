"""The explorers, one to a file. Each says what its controls are, and what to draw for them."""
