"""A Party game: carry the ball to your own goal. A hit makes the carrier drop it."""

from dataclasses import dataclass

import esper

import systems as s
from components import (
    HEADINGS,
    LEFT,
    RIGHT,
    Beacon,
    Glow,
    Knocked,
    Match,
    Owner,
    Position,
    RunStarted,
    Ship,
    ShipOut,
    Sprite,
    Wrecked,
    ticks,
)
from game import App, Tone

REACH, MIDDLE = 14, (160, 92)


@dataclass
class Ball:
    carrier: int | None = None
    loose_ticks: int = 0
    sign: int = 0
    """The beacon that leads the carrier home."""


@dataclass
class Goal:
    x: float
    y: float


def ball() -> tuple[Ball, Position]:
    [(_, found)] = esper.get_components(Ball, Position)
    return found


def begin(event: RunStarted) -> None:
    esper.create_entity(
        Ball(), Position(*MIDDLE), Sprite("ball"), Glow((255, 240, 200), 30), Beacon()
    )
    for ship in s.ships():
        esper.add_component(ship, Goal(s.ship_position(ship).x, s.ship_position(ship).y))
    s.the(Match).goal = "bring the ball home"


def carry() -> None:
    it, at = ball()
    if s.the(Match).phase != "flying":
        return
    it.loose_ticks = max(0, it.loose_ticks - 1)
    if it.carrier:
        ship, goal = s.ship_position(it.carrier), s.find(it.carrier, Goal)
        at.x, at.y = ship.x, ship.y
        if s.length(goal.x - at.x, goal.y - at.y) < REACH:
            s.end_round(it.carrier)
    elif not it.loose_ticks:
        near = [one for one in s.nearby(at.x, at.y, REACH, Ship) if not s.find(one, Wrecked)]
        if near:
            it.carrier, goal = near[0], s.find(near[0], Goal)
            it.sign = esper.create_entity(Beacon(), Owner(it.carrier), Position(goal.x, goal.y))
            s.the(s.Frame).play("catch", at.x)


def drop(event: Knocked | ShipOut) -> None:
    it, at = ball()
    if it.carrier == event.ship:
        it.carrier, it.loose_ticks = None, ticks(0.7)
        s.despawn(it.sign)
        if s.is_rock(at.x, at.y, 24):
            at.x, at.y = MIDDLE


def draw() -> None:
    for ship, goal in esper.get_component(Goal):
        s.the(s.Frame).world.ring(goal.x, goal.y, REACH, s.seat_color(ship))
        s.the(s.Frame).world.glow(goal.x, goal.y, REACH, s.seat_color(ship), 0.4)


class Postman:
    """Makes for the ball, and then for home. The expert has the last word near rock."""

    def __init__(self) -> None:
        self.wait = 0

    def turn(self, expert: int) -> int:
        if not esper.get_component(Ball):
            return expert
        (it, to), me, ship, at = ball(), s.current_ship(), s.the(Ship), s.ship_position()
        to = s.find(me, Goal) if it.carrier == me else to
        self.wait -= 1

        def clear(side: int) -> bool:
            x, y = HEADINGS[(ship.heading + side) % 8]
            return not any(s.is_rock(at.x + x * far, at.y + y * far, 5) for far in (8, 16, 24, 32))

        if not clear(0) or (it.carrier and it.carrier != me):
            return expert
        off = (s.heading_of(to.x - at.x, to.y - at.y) - ship.heading) % 8
        side = 0 if not off else LEFT if off <= 4 else RIGHT
        if side and self.wait <= 0 and clear(side):
            self.wait = 8
            return side
        return 0


def setup(app: App) -> None:
    app.add_pilot("postman", Postman, "Plays Courier to win.", wraps="expert")
    if app.add_party_game("courier", "Carry the ball to your own goal.", arena="depot.toml"):
        app.add_sprite("ball", ".www.\nwyyyw\nwyYyw\nwyyyw\n.www.")
        app.add_sound("catch", Tone("sine", (660, 990), 0.12))
        app.remove_system("LastShipFlying")
        app.remove_system("ClosingIn")
        app.on(RunStarted, begin)
        app.on(Knocked, drop)
        app.on(ShipOut, drop)
        app.on(ShipOut, lambda out: s.respawn(out.ship, after=2))
        app.add_system(carry, after=s.Collision)
        app.add_system(draw, before="Render", phase="frame")
