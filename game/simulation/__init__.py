"""A run: its world, its loaded mods, its ticks and its checksum. It needs no window."""
