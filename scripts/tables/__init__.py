"""The manual's tables that are written from the source. scripts/reference.py puts them in."""
