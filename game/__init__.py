"""Everything around the rules: runs, mods, replays, screens, storage and the command line."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "App",
    "Button",
    "Card",
    "Choice",
    "Drawing",
    "Facts",
    "Field",
    "Layer",
    "ModFailedError",
    "Screen",
    "ScriptedRun",
    "Switch",
    "Text",
    "Title",
    "Tone",
    "start_run",
]

if TYPE_CHECKING:
    from game.mods.app import App
    from game.mods.widgets import Button, Card, Choice, Drawing, Field, Screen, Switch, Text, Title
    from game.progress.achievements import Facts
    from game.scripting.scripted_run import ModFailedError, ScriptedRun
    from game.scripting.starting import start_run
    from resources.scenery import Layer
    from resources.sound.tone import Tone
else:
    _HOMES = {
        "App": "game.mods.app",
        "Button": "game.mods.widgets",
        "Card": "game.mods.widgets",
        "Choice": "game.mods.widgets",
        "Drawing": "game.mods.widgets",
        "Field": "game.mods.widgets",
        "Screen": "game.mods.widgets",
        "Switch": "game.mods.widgets",
        "Text": "game.mods.widgets",
        "Title": "game.mods.widgets",
        "Facts": "game.progress.achievements",
        "Layer": "resources.scenery",
        "ModFailedError": "game.scripting.scripted_run",
        "ScriptedRun": "game.scripting.scripted_run",
        "Tone": "resources.sound.tone",
        "start_run": "game.scripting.starting",
    }

    def __getattr__(name):
        # Imported on first use: they bring numpy and Pillow, which `--version` need not wait for.
        if name not in _HOMES:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        return getattr(import_module(_HOMES[name]), name)
