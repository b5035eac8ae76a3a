"""The bosses, one to a file with its arena."""
