"""`warpbrood mods check`: flying a mod, and saying how it went."""
