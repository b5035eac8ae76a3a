"""What all of the `app`'s calls share. Each subject has a file of its own beside this one."""

import sys
from collections.abc import Callable, Hashable
from copy import deepcopy
from pathlib import Path
from typing import TypeVar

import esper

from game.mods.declared import Declared, GivenSystem, System
from game.mods.functions import system_from
from game.mods.mod import Where
from game.start import Start

E = TypeVar("E")


class AppBase:
    def __init__(self, declared: Declared, start: Start) -> None:
        self._declared = declared
        self.start = start
        """The seed, mode, difficulty and stage of the run that is being set up."""
        self.table = declared.table = deepcopy(start.tables.get(declared.mod.name, {}))
        """JSON data that this mod keeps from one stage of a Raid to the next."""

    def on(self, event: type[E], listener: Callable[[E], object]) -> None:
        """Call `listener` with each event of a type, as it is emitted."""
        if not isinstance(event, type) or not callable(listener):
            raise TypeError("app.on takes an event's class and a function: app.on(Hit, on_hit)")
        self._declared.listeners.append((event, listener))

    def _system(self, given: GivenSystem, needs: type | None = None) -> System:
        is_function = callable(given) and isinstance(given, Hashable)
        if is_function and not isinstance(given, type | esper.Processor):
            return system_from(given, needs)
        cls = type(given) if isinstance(given, esper.Processor) else given
        if not (isinstance(cls, type) and issubclass(cls, esper.Processor)):
            hint = ". Pass the function, with no brackets after it" if given is None else ""
            raise TypeError(
                "a system is a function, a subclass of esper.Processor or an instance of one: "
                f"got {cls!r}{hint}"
            )
        if needs:
            raise TypeError(f"write `needs = {needs.__name__}` in the class {cls.__name__}")
        if cls.process is esper.Processor.process:
            raise TypeError(f"{cls.__name__} needs a method process(self, dt)")
        if isinstance(given, esper.Processor):
            self._declared.instances[cls] = given
        return cls

    def _file(self, name: str | Path) -> Path:
        path = self._declared.mod.file.parent / name
        self._declared.files.append(path.resolve())
        return path


def caller() -> Where:
    """The line of the mod that made the `app` call that this is called from."""
    frame = sys._getframe(2)
    return frame.f_code.co_filename, frame.f_lineno
