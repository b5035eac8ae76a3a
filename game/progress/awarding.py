"""Asks the game's achievements and the mods' whether they are earned, and stores those that are."""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random

from game.mods.declared import Declared
from game.mods.rows.play import Achievement, Occasion
from game.progress.achievements import OWN, Facts
from game.simulation.onlooker import Onlooker
from game.simulation.run import Run
from game.storage.scores import Scores


def achievements_of(members: Iterable[Declared]) -> Iterator[tuple[str, Declared, Achievement]]:
    """Each with its owner, and the key that it is stored by: a mod's is "mod/name"."""
    for owner in members:
        for name, achievement in owner.achievements.items():
            yield name if owner is OWN else f"{owner.mod.name}/{name}", owner, achievement


def name_of(key: str) -> str:
    return key.partition("/")[2] or key


class Awarding:
    def __init__(self, run: Run, scores: Scores) -> None:
        self.scores, self.onlooker = scores, Onlooker(run)
        self.known = set(scores.achievements())
        self.rng = Random(0)

    def award(self, facts: Facts, occasion: Occasion, ours: bool, of_mods: bool) -> list[str]:
        """Gives the keys of those that are new."""
        owners = [OWN] * ours + self.onlooker.run.loaded.working_mod_members * of_mods
        keys = [
            key
            for key, owner, row in achievements_of(owners)
            if row.during == occasion
            and key not in self.known
            and self._ask(key, owner, row, facts)
        ]
        if keys:
            self.scores.award(keys)
            self.known.update(keys)
        return keys

    def _ask(self, key: str, owner: Declared, row: Achievement, facts: Facts) -> object:
        if owner is OWN:
            return row.earned(facts)
        code = partial(_is_earned, row, facts)
        trusted = self.onlooker.trusts(owner, key)
        return trusted and self.onlooker.ask(owner, key, row.where, code, self.rng)


def _is_earned(row: Achievement, facts: Facts) -> bool:
    return bool(row.earned(facts))
