"""The Python that runs in a page of the site, under Pyodide, where NumPy is the only library."""
