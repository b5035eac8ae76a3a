"""The Trials' screens: the map of the worlds, the player's own levels, and a level in flight."""
