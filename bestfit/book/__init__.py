"""The course as pages to read or print."""
