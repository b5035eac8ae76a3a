"""The `app` that a mod's `setup` receives: every way to change the game."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TypeVar

import msgspec

from components import Tuning
from game.input.bindings import control_named
from game.mods.app_base import caller
from game.mods.app_looks import LookCalls
from game.mods.app_rows import RowCalls
from game.mods.declared import GivenSystem, Phase, Placement, Setting, Swap, SystemRef
from game.names import plain_name, typed
from game.suggest import nearest
from systems.cave.layout import CaveGenerator

V = TypeVar("V", bool, int, float, str)
Anchors = SystemRef | list[SystemRef] | tuple[SystemRef, ...]


class App(RowCalls, LookCalls):
    """Each call is checked at once, so a mistake is reported on its own line."""

    def add_system(
        self,
        cls: GivenSystem,
        *,
        before: Anchors = (),
        after: Anchors = (),
        phase: Phase = "tick",
        needs: type | None = None,
    ) -> None:
        """Run a system right before or after others, given as they are or by name; else last.

        It is a function of `dt` or of nothing, or an esper.Processor.
        Tick systems are the rules, 60 times a second. Frame systems draw, and change nothing.
        It is skipped while no entity has the component that it `needs`, which a class sets itself.
        """
        if phase not in ("tick", "frame"):
            raise ValueError(f"phase is 'tick' or 'frame', not {phase!r}")
        if not isinstance(needs, type | None):
            raise TypeError(f"needs is one component's class, such as Bullet, not {needs!r}")
        system = self._system(cls, needs)
        placement = Placement(system, phase, _several(before), _several(after), caller())
        self._declared.placements.append(placement)

    def replace_system(self, old: SystemRef, new: GivenSystem) -> None:
        """Run a system in another's place. Only one mod may replace each."""
        self._declared.swaps.append(Swap(old, self._system(new), caller()))

    def remove_system(self, cls: SystemRef) -> None:
        """Leave a system out. Its place in the order can still be named."""
        self._declared.swaps.append(Swap(cls, None, caller()))

    def tune(self, **numbers: float) -> None:
        """Change fields of `Tuning` before the run starts: `app.tune(ship_speed=60)`."""
        defaults = asdict(Tuning())
        for name in numbers.keys() - defaults:
            raise ValueError(f"there is no number {name!r} to tune: {nearest(name, defaults)}")
        try:
            tuning = msgspec.convert(numbers, Tuning)
        except msgspec.ValidationError as error:
            raise ValueError(str(error).replace("- at `$.", "for `")) from None
        self._declared.numbers |= {name: getattr(tuning, name) for name in numbers}

    def add_mode(self, name: str, description: str = "") -> bool:
        """Offer a mode in the menu and to `--mode`. True if it is this run's mode."""
        name = plain_name(name)
        self._declared.modes[name] = str(description)
        return name == self.start.mode

    def set_cave(self, generator: CaveGenerator) -> None:
        """Grow the cave with `generator(rng, width, height)`, which yields grids of rock."""
        self._declared.cave = generator

    def setting(self, name: str, default: V, help: str = "", choices: Sequence[V] = ()) -> V:
        """Declare a setting, and get the player's value for it, which has the default's type.

        Given `choices`, it is one of those.
        """
        name, declared = plain_name(name), self._declared
        if name == "enabled" or not isinstance(default, bool | int | float | str):
            raise ValueError("a setting is a bool, int, float or str, and is not named 'enabled'")
        if choices and default not in choices:
            raise ValueError(f"the default of {name}, {default!r}, is not among its choices")
        value = default
        if name in declared.mod.settings:
            try:
                value = _chosen(typed(declared.mod.settings[name], type(default)), choices)
            except ValueError as error:
                declared.warnings.append(f"mods.{declared.mod.name}.{name}: {error}")
        declared.settings[name] = Setting(default, value, help, tuple(choices))
        return value

    def add_action(self, name: str, key: str | None = None, button: str | None = None) -> None:
        """Declare an action. For one tick after each press, `the(Input).actions` holds its name."""
        if name != plain_name(name) or name in ("left", "right", "pause"):
            raise ValueError(f"{name!r} cannot name an action: use another word, in lower case")
        named = [("key", key), ("pad", button)]
        controls = [control_named(device, label) for device, label in named if label]
        self._declared.actions[name] = tuple(controls)


def _chosen(value: V, choices: Sequence[V]) -> V:
    """The choice that a value means, whatever its letter case."""
    by_name = {plain_name(str(choice)): choice for choice in choices}
    if not choices or value in choices:
        return value
    if isinstance(value, str) and plain_name(value) in by_name:
        return by_name[plain_name(value)]
    raise ValueError(f"there is no {value!r}: {nearest(str(value), map(str, choices))}")


def _several(anchors: Anchors | None) -> tuple[SystemRef, ...]:
    if anchors is None:
        return ()
    return tuple(anchors) if isinstance(anchors, list | tuple) else (anchors,)
