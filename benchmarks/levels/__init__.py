"""The campaign's check. docs/levels.md says how it works."""
