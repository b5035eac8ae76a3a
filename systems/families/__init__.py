"""The families of upgrades, one to a file, each with the two bonuses that a set of it gives."""
