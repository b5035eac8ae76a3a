"""Small looping pictures that show a rule. They are art: see resources/sprites/ui/diagrams.toml."""

from cmath import rect
from functools import cache
from itertools import accumulate, pairwise
from math import tau

import msgspec

from components import HEADINGS
from game.interface.widgets.plates import rock
from game.interface.widgets.screen import Ui
from game.interface.widgets.text import write
from game.interface.widgets.theme import BLUE, GOLD, HUES, ORANGE, PINK, WHITE, Box
from resources import FOLDER
from resources.hues import Hue
from systems import Canvas

Point = tuple[float, float]

SHOT_SPEED = 110
BURST_TIME = 0.45
NEVER = 99.0


class Part(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A part of the file. Times are seconds, and places are pixels from the picture's centre."""


class Shot(Part, frozen=True):
    legs: tuple[Point, ...]
    """Each from the end of the last, and the first from where the ship was."""
    at: float = 0.7
    hits: tuple[int, ...] = ()
    """The legs, from 1, that have a target at their end."""
    pays: str = ""
    lightning: int = 99
    """The leg from which it is lightning."""
    heavy: bool = False


class Thing(Part, frozen=True):
    place: Point
    sprite: str = ""
    words: str = ""
    since: float = 0.0
    dies: float = NEVER
    blast: int = 0
    """The radius of the ring that it leaves."""
    hurts: bool = False


class Diagram(Part, frozen=True):
    hue: str = "blue"
    start: Point = -36, 7
    heading: int = 7
    speed: float = 12
    length: float = 2.6
    still: float = 0.9
    """The moment that stands for it when it does not move."""
    turns: tuple[tuple[float, int], ...] = ((0.7, 1),)
    """When the ship turns, and by how many eighths to the left."""
    shots: tuple[Shot, ...] = ()
    things: tuple[Thing, ...] = ()
    rock: tuple[tuple[int, int, int, int], ...] = ()
    target: str = "hatchling"
    aim_lines: bool = False
    burning_trail: bool = False
    orbit: str = ""
    """A sprite that circles the ship."""

    @property
    def shades(self) -> Hue:
        return HUES[self.hue]

    def ship_at(self, time: float) -> tuple[complex, int]:
        place, heading, then = complex(*self.start), self.heading, 0.0
        for when, side in (*(turn for turn in self.turns if turn[0] <= time), (time, 0)):
            place += complex(*HEADINGS[heading]) * self.speed * (when - then)
            heading, then = (heading + side) % len(HEADINGS), when
        return place, heading


@cache
def diagrams() -> dict[str, Diagram]:
    text = (FOLDER / "sprites/ui/diagrams.toml").read_bytes()
    return msgspec.toml.decode(text, type=dict[str, Diagram])


def draw_diagram(ui: Ui, diagram: Diagram, box: Box, time: float | None) -> None:
    """With no time, or under reduced motion, it stands still and shows every shot's whole path."""
    hud, centre = ui.hud, complex(box.middle_x, box.middle_y)
    still = time is None or ui.options.reduced_motion
    now = diagram.still if time is None or still else time % diagram.length
    for block in diagram.rock:
        rock(ui, Box(*block).moved(box.middle_x, box.middle_y))
    _trail(hud, diagram, centre, now)
    things = list(diagram.things)
    for shot in diagram.shots:
        things += _shot(hud, diagram, shot, centre, NEVER if still else now)
    for thing in things:
        _thing(ui, thing, centre + complex(*thing.place), now, still)
    ship, heading = diagram.ship_at(now)
    ship += centre
    for side in (1, -1) if diagram.aim_lines else ():
        for distance in range(12, 33, 5):
            dot = ship + complex(*HEADINGS[(heading + side) % len(HEADINGS)]) * distance
            hud.rect(dot.real, dot.imag, 1, 1, WHITE, 0.6)
    flame = ship - complex(*HEADINGS[heading]) * 7
    hud.glow(flame.real, flame.imag, 8, BLUE.mid)
    hud.sprite("ship", ship.real, ship.imag, heading)
    if diagram.orbit:
        moon = ship + rect(14, now * tau / 1.3)
        hud.ring(ship.real, ship.imag, 14, BLUE.mid, 0.6)
        hud.sprite(diagram.orbit, moon.real, moon.imag)


def _trail(hud: Canvas, diagram: Diagram, centre: complex, now: float) -> None:
    times = [0.0, *(when for when, _ in diagram.turns if when < now), now]
    for a, b in pairwise(centre + diagram.ship_at(time)[0] for time in times):
        hud.line(a.real, a.imag, b.real, b.imag, BLUE.mid)
    for step in range(int(now / 0.25) if diagram.burning_trail else 0):
        ember = centre + diagram.ship_at(step * 0.25)[0]
        hud.disc(ember.real, ember.imag, 2, ORANGE.bright)
        hud.rect(ember.real, ember.imag, 1, 1, ORANGE.pale)


def _shot(hud: Canvas, diagram: Diagram, shot: Shot, centre: complex, now: float) -> list[Thing]:
    """Draw as much of its path as it has flown. Returns its targets."""
    legs = [complex(*leg) for leg in shot.legs]
    corners = list(accumulate(legs, initial=diagram.ship_at(shot.at)[0]))
    times = list(accumulate((abs(leg) / SHOT_SPEED for leg in legs), initial=shot.at))
    for number, (start, leg) in enumerate(zip(corners, legs, strict=False), 1):
        flown = min(1.0, (now - times[number - 1]) * SHOT_SPEED / abs(leg))
        if flown > 0:
            _leg(hud, centre + start, leg * flown, shot, number, flown < 1 or now == NEVER)
    places = [((corners[leg].real, corners[leg].imag), times[leg]) for leg in shot.hits]
    rewards = [Thing((x, y + 8), words=shot.pays, since=time) for (x, y), time in places]
    targets = [Thing(place, diagram.target, dies=time) for place, time in places]
    return targets + rewards * bool(shot.pays)


def _leg(hud: Canvas, start: complex, leg: complex, shot: Shot, number: int, lit: bool) -> None:
    end, across = start + leg, leg / abs(leg) * 1j
    if number >= shot.lightning:
        bends = [start + leg * n / 5 + across * 2.5 * (-1) ** n for n in range(1, 5)]
        for a, b in pairwise([start, *bends, end]):
            hud.glow(b.real, b.imag, 7, BLUE.mid, 1 if lit else 0.3)
            hud.line(a.real, a.imag, b.real, b.imag, WHITE, 1 if lit else 0.45)
        return
    strength = 1 if lit else 0.4
    edges = [(1, BLUE.bright), (2, BLUE.mid)] if shot.heavy else [(1, BLUE.mid)]
    for away, color in reversed(edges):
        for offset in (across * away, -across * away):
            a, b = start + offset, end + offset
            hud.streak(a.real, a.imag, b.real, b.imag, color, strength)
    hud.line(start.real, start.imag, end.real, end.imag, BLUE.bright, strength)
    if lit:
        hud.streak(start.real, start.imag, end.real, end.imag, WHITE)
        hud.glow(end.real, end.imag, 12 if shot.heavy else 8, BLUE.mid)


def _thing(ui: Ui, thing: Thing, place: complex, now: float, still: bool) -> None:
    hud, dead = ui.hud, (now - thing.dies) / BURST_TIME
    if now < thing.since and not still:
        return
    if thing.words:
        color = PINK.bright if thing.hurts else GOLD.bright
        write(ui, thing.words, int(place.real), int(place.imag), color, "center")
    if thing.sprite and (dead < 0 or still):
        hud.sprite(thing.sprite, place.real, place.imag)
    if thing.blast and (still or 0 <= dead < 2):
        radius = thing.blast * (1 if still else min(1.0, 0.3 + dead * 1.5))
        strength = 1 if still else min(1.0, 2 - dead)
        hud.disc(place.real, place.imag, radius, BLUE.mid, 0.3 * strength)
        hud.ring(place.real, place.imag, radius, BLUE.pale, strength)
    if thing.sprite and 0 <= dead < 1 and not still:
        hud.disc(place.real, place.imag, 5 * (1 - dead), WHITE)
        for spark in range(8):
            at = place + rect(3 + 7 * dead, spark * tau / 8)
            hud.rect(at.real, at.imag, 1, 1, GOLD.bright, 2 - 2 * dead)
