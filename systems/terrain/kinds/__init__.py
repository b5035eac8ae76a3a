"""The terrains, one to a file."""
