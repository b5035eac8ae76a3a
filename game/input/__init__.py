"""From keys and buttons, or a script, to one Input for each tick."""
