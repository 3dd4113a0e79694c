"""The `bestfit` command, and the care of lesson files. Lessons import `helpers`, not this."""
