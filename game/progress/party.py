"""A Party's seats and its choice of game, which are remembered from one launch to the next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated

import msgspec

from components.level import Design
from game.input.pad import Pad
from game.input.seating import Entrant, Seating
from game.levels.building import build
from game.modes import DOGFIGHT, mode_named
from game.pilot import SKILLS
from game.progress.achievements import Facts, earned
from game.progress.player import Player
from game.progress.tracker import Counts, Tracker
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
        seats = [seat for seat in saved.seats if seat.pilot in ("", *SKILLS)]
        self.seating = Seating([Entrant(**msgspec.structs.asdict(seat)) for seat in seats])
        self.mode = mode_named(saved.mode) if mode_named(saved.mode).party else DOGFIGHT
        self.arenas = saved.arenas
        """By name. With none, all of the game's own are flown."""
        self.target = saved.target if saved.target in TARGETS else Party().target
        self.difficulty = saved.difficulty
        """A swarm's."""

    @property
    def entrants(self) -> list[Entrant]:
        return self.seating.entrants

    def save(self) -> None:
        seats = [SavedSeat(e.pilot, e.color, e.ship, e.buttons) for e in self.entrants]
        game = self.mode.name, self.arenas, self.target, self.difficulty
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
        party = Party(self.target, () if own else tuple(self.arenas))
        level = build(own) if own else None
        difficulty = self.difficulty if self.mode.latest.numbers else "normal"
        return Start(seed, self.mode.name, difficulty, ships=ships, party=party, level=level)

    def _free_color(self, first: int) -> int:
        colors = ((first + step) % len(NAMES) for step in range(len(NAMES)))
        return next(color for color in colors if all(e.color != color for e in self.entrants))


def award_match(player: Player, run: Run) -> list[str]:
    """The achievements that a match has just earned. One with mods earns none."""
    people = [seat for seat, ship in enumerate(run.start.ships, 1) if not ship.pilot]
    facts = Facts(Tracker(run, Counts()), player.unlocks(), people=people)
    names = [] if run.mods else earned(facts, player.scores.achievements())
    player.scores.award(names)
    return names
