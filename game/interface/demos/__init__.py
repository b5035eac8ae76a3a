"""Small scenes that the real rules fly, in a window of a menu."""
