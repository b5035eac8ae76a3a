"""The upgrades. Each is a row, with the listeners that make it work."""

from systems.upgrades import flying, hull, shots

UPGRADES = (*shots.UPGRADES, *flying.UPGRADES, *hull.UPGRADES)
