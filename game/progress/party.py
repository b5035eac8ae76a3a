"""A Party's seats and its choice of game, which are remembered from one launch to the next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import msgspec

from components.level import Design
from game.input.pad import Pad
from game.input.seating import Entrant, Seating
from game.levels.building import build
from game.modes import DOGFIGHT, Mode, mode_named
from game.mods.rows.play import PartyGame, PilotKind
from game.simulation.run import Run
from game.start import MAX_SHIPS, Difficulty, Party, ShipStart, Start
from game.storage.scores import Scores
from resources.liveries import NAMES

FACT = "party"
FIRST_PILOT = "steady"
TARGETS = (1, 2, 3, 5, 7, 10)


class SavedSeat(msgspec.Struct):
    pilot: str = ""
    color: Annotated[int, msgspec.Meta(ge=0, lt=len(NAMES))] = 0
    ship: str = "dart"
    buttons: tuple[str, str] = ("", "")


class Saved(msgspec.Struct):
    seats: Annotated[list[SavedSeat], msgspec.Meta(max_length=MAX_SHIPS)] = []
    mode: str = DOGFIGHT.name
    arenas: list[str] = []
    target: int = Party().target
    difficulty: Difficulty = "normal"


class Lobby:
    def __init__(self, scores: Scores) -> None:
        self.scores, saved = scores, Saved()
        with suppress(msgspec.DecodeError):
            saved = msgspec.json.decode(scores.fact(FACT), type=Saved)
        self.seating = Seating([Entrant(**msgspec.structs.asdict(seat)) for seat in saved.seats])
        self.game = saved.mode
        self.games: dict[str, PartyGame] = {}
        self.pilots: dict[str, PilotKind] = {}
        self.arenas = saved.arenas
        """By name. With none, all of the game's own are flown."""
        self.target = saved.target if saved.target in TARGETS else Party().target
        self.difficulty = saved.difficulty
        """A swarm's."""

    @property
    def entrants(self) -> list[Entrant]:
        return self.seating.entrants

    @property
    def mode(self) -> Mode:
        """The one whose rules the game has."""
        return mode_named(self.games[self.game].rules)

    def offer(self, run: Run) -> None:
        """The games and the pilots that a run's mods have. One that has gone gives way to ours."""
        self.games, self.pilots = run.loaded.party_games, run.loaded.pilots
        self.game = self.game if self.game in self.games else DOGFIGHT.name
        for entrant in self.entrants:
            entrant.pilot = entrant.pilot if entrant.pilot in ("", *self.pilots) else FIRST_PILOT

    def save(self) -> None:
        seats = [SavedSeat(e.pilot, e.color, e.ship, e.buttons) for e in self.entrants]
        game = self.game, self.arenas, self.target, self.difficulty
        saved = msgspec.json.encode(Saved(seats, *game)).decode()
        if saved != self.scores.fact(FACT):
            self.scores.remember(FACT, saved)

    def seat_person(self, buttons: tuple[str, str], pad: Pad | None) -> Entrant | None:
        """In a free seat, or else in the last pilot's."""
        pilots = [each for each in self.entrants if each.pilot]
        if entrant := self.seat_pilot() or next(reversed(pilots), None):
            entrant.pilot, entrant.buttons, entrant.pad = "", buttons, pad
        return entrant

    def seat_pilot(self) -> Entrant | None:
        if len(self.entrants) == MAX_SHIPS:
            return None
        skills = [each.pilot for each in self.entrants if each.pilot] or [FIRST_PILOT]
        self.entrants.append(Entrant(skills[-1], self._free_color(0)))
        return self.entrants[-1]

    def next_color(self, entrant: Entrant) -> None:
        entrant.color = self._free_color(entrant.color + 1)

    def start(self, seed: str, own_arenas: Sequence[Design]) -> Start:
        ships = tuple(ShipStart(e.ship, color=e.color, pilot=e.pilot) for e in self.entrants)
        own = next((design for design in own_arenas if [design.name] == self.arenas), None)
        own = self.games[self.game].arena or own
        of_a_mod = "" if self.game == self.mode.name else self.game
        party = Party(self.target, () if own else tuple(self.arenas), game=of_a_mod)
        level = build(own) if own else None
        difficulty = self.difficulty if self.mode.latest.numbers else "normal"
        return Start(seed, self.mode.name, difficulty, ships=ships, party=party, level=level)

    def _free_color(self, first: int) -> int:
        colors = ((first + step) % len(NAMES) for step in range(len(NAMES)))
        return next(color for color in colors if all(e.color != color for e in self.entrants))
