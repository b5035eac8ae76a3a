"""Moved."""

from game.interface.flight.inspector import Inspector

__all__ = ["Inspector"]
