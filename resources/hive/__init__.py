"""The Raid's content, as tables."""
