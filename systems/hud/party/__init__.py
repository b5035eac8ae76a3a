"""A Party's HUD."""
