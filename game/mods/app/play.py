"""The `app`'s calls for pilots, Party games and achievements."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from components.level import Design
from components.pilots import Reflexes
from game.levels.arenas import is_arena
from game.levels.file import read_level
from game.levels.limits import LevelError
from game.mods.app.base import AppBase, caller
from game.mods.callables import check_call
from game.mods.rows.play import Achievement, Occasion, PartyGame, PartyRules, Steer, pilot_kind
from game.names import clean_seed, plain_name
from game.suggest import nearest

LONGEST_NAME = 24


class PlayCalls(AppBase):
    def add_pilot(
        self, name: str, steer: Steer, line: str = "", wraps: str | Reflexes | None = None
    ) -> None:
        """Offer a pilot: `Reflexes`, a function that gives a turn, or a class with `turn(self)`.

        One that `wraps` a pilot of the game's is given that pilot's turn.
        """
        name = _named("a pilot", name, plain_name)
        if name in ("none", "person") or "," in name:
            raise ValueError(f"{name!r} cannot name a pilot: --players would misread it")
        self._declared.pilots[name] = pilot_kind(steer, line, wraps, caller())

    def add_party_game(
        self,
        name: str,
        line: str = "",
        rules: PartyRules = "dogfight",
        arena: str | Path | None = None,
    ) -> bool:
        """Offer a game in the Party and to `--mode`. True if it is this run's.

        It starts from the `rules` of "dogfight" or of "swarm".
        With an `arena`, a level file beside the mod, it is played there.
        """
        name, known = _named("a game", name, plain_name), get_args(PartyRules)
        if rules not in known:
            raise ValueError(f"there are no rules {rules!r}: {nearest(str(rules), known)}")
        if name in known and rules != name:
            raise ValueError(f"{name} is one of the Party's own: give rules={name!r}, or rename it")
        self._declared.party_games[name] = PartyGame(
            str(line), rules, _arena_in(self._file(arena)) if arena else None
        )
        return (name, rules) == (self.start.game, self.start.mode)

    def add_achievement(
        self, name: str, line: str, earned: Callable[[Any], object], during: Occasion = "flight"
    ) -> None:
        """Award this once `earned(facts)` is true: `during` a "flight", a "trial" or a "match".

        Its picture is the sprite `badge_NAME`.
        """
        name = _named("an achievement", name, clean_seed)
        if during not in get_args(Occasion):
            advice = nearest(str(during), ("flight", "trial", "match"))
            raise ValueError(f"nothing is earned during {during!r}: {advice}")
        if not callable(earned):
            raise TypeError("app.add_achievement takes a name, a line and a function of the facts")
        check_call(earned, ["facts"], "an achievement is given the facts")
        self._declared.achievements[name] = Achievement(str(line), earned, during, caller())


def _arena_in(path: Path) -> Design:
    try:
        design = read_level(path, with_mods=True)
    except LevelError as error:
        raise ValueError(f"{path.name}: {error}") from None
    if not is_arena(design):
        raise ValueError(f"{path.name} is no arena: give it four starts, 0, in place of the ship")
    return design


def _named(what: str, name: object, tidied: Callable[[str], str]) -> str:
    if not isinstance(name, str):
        raise TypeError(f"{what} takes its name first, as text")
    if not (0 < len(tidied(name)) <= LONGEST_NAME and name.isprintable()):
        raise ValueError(f"the name of {what} is 1 to {LONGEST_NAME} letters, unlike {name[:60]!r}")
    return tidied(name)
