"""The rules of a Raid's stages."""
