"""The cell tags that say where a lesson's cell is shown."""

NOTEBOOK_ONLY = "notebook-only"  # about Jupyter itself, so neither on the site nor on paper
LIVE_ONLY = "live-only"  # about dragging or pressing, so not on paper
PRACTICE = "practice"  # it draws new numbers on each run, so no output is stored
