"""Moved."""

from game.interface.replays.watching import LINE

__all__ = ["LINE"]
