"""The course as a static site. docs/site.md says how it works."""
