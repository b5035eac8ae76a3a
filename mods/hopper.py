"""A new bug, for Classic and Raid. It hops nearer each time you turn, and stomps when close."""

import esper

import systems
from components import HEADINGS, Arming, Attack, Attacked, Bug, Position, RunStarted, Ship, Turned
from game import App
from systems import free_spot, is_rock, nearby, rng, ship_position, spawn_bug, teleport

STOMP, STRIDE = 30, 12


class Hops:
    """Marks a bug that hops."""


def hop(event: Turned) -> None:
    ship = ship_position()
    for bug in nearby(ship.x, ship.y, 140, Hops):
        at = esper.component_for_entity(bug, Position)
        if (far := max(abs(ship.x - at.x), abs(ship.y - at.y))) > STOMP:
            share = STRIDE * (0.75 + rng().random() / 2) / far
            x, y = at.x + (ship.x - at.x) * share, at.y + (ship.y - at.y) * share
            if not is_rock(x, y, 6):
                teleport(bug, x, y)
                esper.add_component(bug, Arming())  # Harmless for a second where it lands.


def stomp(event: Attacked) -> None:
    """A move of this mod's own. The game has given the second's warning."""
    if event.how == "stomp":
        systems.blast(event.x, event.y, STOMP)  # It wounds the hopper too, so it stomps only twice.
        if nearby(event.x, event.y, STOMP, Ship):
            systems.hurt_ship(event.entity)
        for x, y in HEADINGS[1::2]:
            systems.spawn_glob(event.x, event.y, x * 45, y * 45)


def infest(event: RunStarted) -> None:
    for _ in range(5 if event.mode == "classic" else 0):
        if spot := free_spot(12, nearest=200, furthest=2000, in_sight=False):
            spawn_bug("hopper", *spot, asleep=True)


def setup(app: App) -> None:
    parts = [Hops(), Attack(("stomp",), every=0.5, reach=45)]
    homes = {"shuttle bay": 2, "engine ducts": 3}
    app.add_sprite("hopper", "hopper.txt")
    app.add_bug(Bug("hopper", "hopper", parts, health=2, worth=250, radius=5, lives_in=homes))
    app.on(Turned, hop)
    app.on(Attacked, stomp)
    app.on(RunStarted, infest)
