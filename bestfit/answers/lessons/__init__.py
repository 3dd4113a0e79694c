"""The answers are in here. Every module in this folder is loaded at the first check."""
