"""Who sits where in a Party, and whose press a press is."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.input.bindings import Bindings, action_of
from game.input.pad import Pad
from game.start import ShipStart, Start

USUAL_KEYS = (
    ("key:a", "key:d"),
    ("key:left", "key:right"),
    ("key:j", "key:l"),
    ("key:num_4", "key:num_6"),
)
"""The left and right of each person who did not choose their own, in order."""
USUAL_BUTTONS = "pad:dpleft", "pad:dpright"


def pilots_of(start: Start, first: str = "none") -> list[str]:
    """By seat, with "none" for a person. `first` is seat 1's, unless the record names one."""
    ours, *others = (ship.pilot for ship in start.ships)
    return [ours or first, *(name or "none" for name in others)]


@dataclass(eq=False)
class Entrant:
    """Whoever has a seat: a pilot, or else a person with a left and a right."""

    pilot: str = ""
    color: int = 0
    ship: str = "dart"
    buttons: tuple[str, str] = ("", "")
    pad: Pad | None = None
    matches_won: int = 0

    @property
    def lacks_pad(self) -> bool:
        """Whether its pad is unplugged, or has not been pressed since the game began."""
        return self.buttons[0].startswith("pad:") and self.pad is None

    def action_of(self, control: str, bindings: Bindings) -> str | None:
        """For a control that it owns. The rest of a pad has its usual bindings."""
        if control in self.buttons:
            return "left" if control == self.buttons[0] else "right"
        return action_of(control, bindings)


@dataclass
class Seating:
    entrants: list[Entrant] = field(default_factory=list)
    """By seat."""
    open_to_pads: list[Entrant] = field(default_factory=list)
    """People on the usual keys, in the order in which they get pads that have no seat."""
    unplugged: dict[int, Entrant] = field(default_factory=dict)
    """By the number of the pad that each had."""

    @classmethod
    def usual(cls, ships: Sequence[ShipStart]) -> "Seating":
        entrants = [Entrant(ship.pilot, ship.color, ship.kind) for ship in ships]
        people = [each for each in entrants if not each.pilot]
        for person, keys in zip(people, USUAL_KEYS, strict=False):
            person.buttons = keys
        # Few keyboards take more than two people's presses at once.
        return cls(entrants, people[2:] + people[:2])

    @property
    def people(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.pilot]

    def number_of(self, entrant: Entrant) -> int:
        return self.entrants.index(entrant) + 1

    def owner(self, control: str, pad: Pad | None) -> Entrant | None:
        """A pad belongs to one person, whole."""
        if pad:
            return next((e for e in self.people if e.pad and e.pad.number == pad.number), None)
        return next((each for each in self.people if control in each.buttons), None)

    def seat_pad(self, pad: Pad) -> Entrant | None:
        """Give a pad that has no seat the one that it had, or else one that waits for a pad."""
        if self.owner("", pad):
            return None
        waiting = [each for each in self.people if each.lacks_pad] + self.open_to_pads
        for entrant in (self.unplugged.pop(pad.number, None), *waiting):
            if entrant and entrant in self.entrants and not entrant.pad:
                entrant.pad = pad
                return entrant
        return None

    def unplug(self, pad: Pad) -> Entrant | None:
        if entrant := self.owner("", pad):
            entrant.pad, self.unplugged[pad.number] = None, entrant
        return entrant
