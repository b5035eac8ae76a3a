"""All that the game changes in the Python process. It lasts while a run is open, and is undone."""

import gc
from contextlib import ExitStack

from game.mods.importer import add_import_hooks, remove_import_hooks
from game.simulation.faults.watchdog import WATCHDOG
from systems.esper_internals import replace_functions, restore_functions

GC_THRESHOLD = 200_000
"""At Python's own, one query of 700 entities starts a collection. The rules make few cycles."""

_open_runs: set[object] = set()
_changes = ExitStack()


def run_opened(run: object) -> None:
    if not _open_runs:
        replace_functions()
        _changes.callback(restore_functions)
        add_import_hooks()
        _changes.callback(remove_import_hooks)
        _changes.callback(WATCHDOG.stop)
        _changes.callback(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(GC_THRESHOLD)
    _open_runs.add(run)


def run_closed(run: object) -> None:
    _open_runs.discard(run)
    if not _open_runs:
        _changes.close()
