"""The shop between a Raid's stages: its offers, its prices and its trades."""
