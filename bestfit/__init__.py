"""The machinery behind `helpers` and the `bestfit` command. See docs/architecture.md."""
