"""The schedule, a run, mods, input, screens, storage and the command line."""

from game.app import App
from resources.scenery import Layer

__all__ = ["App", "Layer"]
