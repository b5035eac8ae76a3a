"""The rows that mods add: their kinds, the checks of each, and patches to them."""
