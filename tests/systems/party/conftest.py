import esper
import pytest

from components import DT, HEADINGS, Hull, Input, Ship
from components.level import Design
from game.levels.building import build
from game.start import Party, ShipStart
from systems import ship_position, ships, spawn_bullet, teleport

MIDDLE = 156, 92


def room(things=None):
    """A bare arena of 39 by 23 cells, with letters at these columns and rows."""
    cells = {(x, y): "0" for x in (5, 33) for y in (5, 17)} | (things or {})
    rows = [
        "".join(cells.get((x, y), "." if 0 < x < 38 and 0 < y < 22 else "#") for x in range(39))
        for y in range(23)
    ]
    return Design(tuple(rows), "Room")


class Table:
    """A match in a test. Seats count from 1."""

    def __init__(self, trial):
        self.run, self.log = trial.run, []

    @property
    def match(self):
        return self.run.match

    def step(self, ticks=1, turns=()):
        for tick in range(ticks):
            self.run.step(*[Input(turn) for turn in turns if not tick])
            self.log += self.run.events
        assert not self.run.loaded.failures

    def go(self):
        """To the first tick of flight, with every ship at rest."""
        self.step(self.match.ticks_left)
        for ship in ships():
            esper.component_for_entity(ship, Ship).speed = 0
        self.step()
        return self

    def events(self, kind):
        return [event for event in self.log if type(event) is kind]

    def ship(self, seat):
        return ships()[seat - 1]

    def of(self, seat, kind):
        return esper.try_component(self.ship(seat), kind)

    def place(self, seat):
        at = ship_position(self.ship(seat))
        return at.x, at.y

    def put(self, seat, x, y, heading=0, speed=0):
        teleport(self.ship(seat), x, y)
        self.of(seat, Ship).heading, self.of(seat, Ship).speed = heading, speed

    def shoot(self, seat, x, y, heading=0):
        """A shot of the seat's reaches the place."""
        dx, dy = HEADINGS[heading]
        bullet = spawn_bullet(x - dx * 14, y - dy * 14, dx * 6 / DT, dy * 6 / DT, self.ship(seat))
        self.step(2)
        return bullet

    def wreck(self, *seats):
        for seat in seats:
            self.of(seat, Hull).points = 0
        self.step()

    def next_round(self):
        self.step(self.match.ticks_left)


@pytest.fixture
def table(start_run):
    def start(*mods, mode="dogfight", seats=2, things=None, kind="dart", party=Party(2), **fields):  # noqa: B008
        fields.setdefault("level", build(room(things)))
        fields.setdefault("ships", (ShipStart(kind),) * seats)
        return Table(start_run(*mods, mode=mode, party=party, **fields))

    return start
