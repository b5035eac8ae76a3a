"""Calls code that only looks at the world: pilots and achievements. Replays never run it."""

from collections.abc import Callable
from random import Random
from typing import TypeVar

from components import Dice
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.mod import Mod, Where
from game.simulation.faults.hang import HangError
from game.simulation.run import Run
from systems import the

T = TypeVar("T")


class Onlooker:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.failed: dict[str, Mod] = {}
        """By the name of the code. A mod that is reloaded is another Mod, and has another try."""

    def trusts(self, owner: Declared, name: str) -> bool:
        """Code that has hung is left out of later runs too."""
        return self.failed.get(name) is not owner.mod and _hang_key(name) not in owner.mod.hangs

    def ask(
        self, owner: Declared, name: str, where: Where | None, code: Callable[[], T], rng: Random
    ) -> T | None:
        """None if it fails. Only this code is then given up: its mod's rules have done no harm."""
        try:
            return self.look(code, rng)
        except (Exception, SystemExit) as error:
            self.failed[name] = owner.mod
            if isinstance(error, HangError):
                owner.mod.hangs[_hang_key(name)] = HangError(str(error), error.where)
            self.run.loaded.record_failure(owner.mod, error, where)
            return None

    def look(self, code: Callable[[], T], rng: Random) -> T:
        """Meanwhile `rng()` gives this generator, so that the rules' own is left as it was."""
        dice, log = the(Dice), self.run.listeners.log
        rules_rng, dice.rng, heard = dice.rng, rng, len(log)
        try:
            answer = code()
        finally:
            dice.rng = rules_rng
        if len(log) > heard:
            raise ModError(
                f"it caused a {type(log[heard]).__name__} event, which no replay would repeat: "
                "a pilot or an achievement may only look at the world"
            )
        return answer


def _hang_key(name: str) -> str:
    """In `Mod.hangs`, where a pilot called "tick" must not be taken for the phase."""
    return f"onlooker {name}"
