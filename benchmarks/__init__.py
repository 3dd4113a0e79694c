"""Measurements, and the real JupyterLab that they and the browser tests drive."""
