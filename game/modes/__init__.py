"""Modes that are Classic with a twist. Each is set up through `app`, as a mod's would be."""
