"""Runs that the command line or a Python script asks for by name."""
