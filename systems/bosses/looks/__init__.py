"""How each boss is drawn: a frame system in a file of its name."""
