"""The shop between a Raid's stages, as a player uses it and as a replay shows it."""
