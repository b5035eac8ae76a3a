"""Finding and importing mods, the `app` that they are given, and what they declare with it."""
