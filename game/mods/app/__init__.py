"""The `app` that a mod's `setup` receives: every way to change the game."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import TypeVar, cast

import msgspec

from components import Tuning
from game.input.bindings import control_named
from game.mods.app.base import caller
from game.mods.app.looks import LookCalls
from game.mods.app.patches import PatchCalls
from game.mods.app.play import PlayCalls
from game.mods.app.screens import ScreenCalls
from game.mods.declared import GivenSystem, Phase, Placement, Setting, Swap, SystemRef
from game.mods.settings import accepted, check_setting
from game.names import plain_name
from game.suggest import nearest
from systems.cave.layout import CaveGenerator

V = TypeVar("V", bool, int, float, str)
Anchors = SystemRef | list[SystemRef] | tuple[SystemRef, ...]


class App(PatchCalls, LookCalls, PlayCalls, ScreenCalls):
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

    def setting(
        self,
        name: str,
        default: V,
        help: str = "",
        choices: Sequence[V] = (),
        *,
        range: tuple[float, float] | None = None,
        step: float | None = None,
    ) -> V:
        """Declare a setting, and get the player's value for it, which has the default's type.

        It is one of the `choices`, or within `range=(least, most)`. The Mods screen adds `step`.
        """
        name, declared = plain_name(name), self._declared
        setting = Setting(default, default, help, tuple(choices), range, step)
        check_setting(name, setting)
        if name in declared.mod.settings:
            try:
                setting.value = accepted(setting, declared.mod.settings[name])
            except ValueError as error:
                told = f"mods.{declared.mod.name}.{name}: {error}"
                declared.warnings.append(told if "?" in told else f"{told}; using {default!r}")
        declared.settings[name] = setting
        return cast(V, setting.value)

    def add_action(self, name: str, key: str | None = None, button: str | None = None) -> None:
        """Declare an action. `the(Input).actions` has it at each press, and `.held` while down.

        In place of a key or a button that is in use, it gets a free one.
        """
        if name != plain_name(name) or name in ("", "left", "right", "pause"):
            raise ValueError(f"{name!r} cannot name an action: use another word, in lower case")
        named = [("key", key), ("pad", button)]
        controls = [control_named(device, label) for device, label in named if label]
        self._declared.actions[name] = tuple(controls)
        self._declared.action_lines[name] = caller()


def _several(anchors: Anchors | None) -> tuple[SystemRef, ...]:
    if anchors is None:
        return ()
    return tuple(anchors) if isinstance(anchors, list | tuple) else (anchors,)
