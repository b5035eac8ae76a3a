"""The kinds of ship, one to a file."""
