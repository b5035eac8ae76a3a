"""Everything around the rules: runs, mods, replays, screens, storage and the command line."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["App", "Facts", "Layer", "ModFailedError", "ScriptedRun", "Tone", "start_run"]

if TYPE_CHECKING:
    from game.mods.app import App
    from game.progress.achievements import Facts
    from game.scripting.scripted_run import ModFailedError, ScriptedRun
    from game.scripting.starting import start_run
    from resources.scenery import Layer
    from resources.sound.tone import Tone
else:
    _HOMES = {
        "App": "game.mods.app",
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
