"""Explain an error from the objects that were there when it happened."""
