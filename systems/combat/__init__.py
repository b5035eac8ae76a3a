"""Wounds, kills and points."""
