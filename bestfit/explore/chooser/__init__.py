"""The widget in which a learner gives a table, and picks its columns."""
