"""The screens that mods add."""
