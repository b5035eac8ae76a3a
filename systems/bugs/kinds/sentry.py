"""While its eye is open it answers each turn with a shot, so that one turn calls for another."""

from dataclasses import dataclass, field

import esper

from components import Attack, Attacked, Bug, Move, Position, Turned, Wounding, ticks
from resources.palette import HURTS, INK, PINK, WHITE
from resources.sound.tone import Tone
from systems.bugs.attacking import WARNING_TICKS
from systems.bugs.moves.volleys import spawn_glob
from systems.combat.marking import place_after
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length
from systems.physics.queries import is_clear
from systems.seats import flying_positions, nearest_ship, ship_position
from systems.world import emit, find, needs, the

WATCH_TICKS = ticks(4.5)
DRAW_TICKS = ticks(0.3)
"""From a turn to its shot: long enough for the turn's own shot to get there first."""
FLIGHT_TIME = 0.7
"""From any distance, its shot meets the ship's course after this long."""
NEAREST, FURTHEST = 24.0, 130.0
EYE_RADIUS = 4.0
DASH = 8.0


@dataclass(slots=True)
class Watch:
    ticks: int = 0
    """Until its eye shuts."""
    draw_ticks: int = 0
    """Until it fires at `ship`."""
    ship: int | None = field(default=None, compare=False)


def sees(at: Position, ship: Position) -> bool:
    near = NEAREST < length(ship.x - at.x, ship.y - at.y) < FURTHEST
    return near and is_clear((at.x, at.y), (ship.x, ship.y))


def open_eye(event: Attacked, *_: object) -> None:
    if watch := find(event.entity, Watch):
        watch.ticks = WATCH_TICKS


def notice(turn: Turned) -> None:
    for _, (watch, at) in esper.get_components(Watch, Position):
        if watch.ticks and not watch.draw_ticks and sees(at, ship_position(turn.ship)):
            watch.draw_ticks, watch.ship = DRAW_TICKS, turn.ship


@needs(Watch)
def blink(wounding: Wounding) -> None:
    if watch := find(wounding.target, Watch):
        watch.ticks = watch.draw_ticks = 0


class Watching(esper.Processor):
    needs = Watch

    def process(self, dt: float) -> None:
        for sentry, (watch, attack, at) in sorted(esper.get_components(Watch, Attack, Position)):
            if watch.ticks:
                watch.ticks -= 1
                attack.waited = 0.0
            if watch.draw_ticks and watch.ship:
                watch.draw_ticks -= 1
                if not watch.draw_ticks:
                    x, y = place_after(watch.ship, FLIGHT_TIME)
                    spawn_glob(at.x, at.y, (x - at.x) / FLIGHT_TIME, (y - at.y) / FLIGHT_TIME)
                    emit(Attacked(sentry, "sentry_shot", at.x, at.y))


class SentryEyes(esper.Processor):
    """The eye opens as it warns. A dashed line shows whom it watches, and closes up as it draws."""

    needs = Watch

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (watch, attack, at) in esper.get_components(Watch, Attack, Position):
            if not (watch.ticks or attack.warning_ticks):
                continue
            eye, size = complex(*frame.place(at)), 1 - attack.warning_ticks / WARNING_TICKS
            for ship in flying_positions() if watch.ticks else ():
                if sees(at, ship):
                    _gaze(frame, eye, complex(*frame.place(ship)), bool(watch.draw_ticks))
            way = complex(*frame.place(ship_position(nearest_ship(at)))) - eye
            pupil = eye + way / (abs(way) or 1) * 1.6 * size
            frame.world.disc(eye.real, eye.imag, EYE_RADIUS * size + 1, INK)
            frame.world.disc(eye.real, eye.imag, EYE_RADIUS * size, WHITE)
            frame.world.disc(pupil.real, pupil.imag, 2.4 * size, HURTS)
            frame.world.disc(pupil.real, pupil.imag, 1.2 * size, INK)


def _gaze(frame: Frame, eye: complex, ship: complex, drawing: bool) -> None:
    step = (ship - eye) / abs(ship - eye) * DASH
    for dash in range(1, int(abs(ship - eye) / DASH) - 1):
        start = eye + step * dash
        end = start + step * (1 if drawing else 0.4)
        frame.world.line(start.real, start.imag, end.real, end.imag, PINK if drawing else HURTS)
    frame.world.ring(ship.real, ship.imag, 10, HURTS, 0.7)


BUG = Bug(
    "sentry",
    "sentry",
    [Attack(("sentry_watch",), every=1.2, reach=FURTHEST, waited=1.0), Watch()],
    health=2,
    worth=250,
    radius=5,
    home="wall",
    line="While its eye is open, it fires each time that you turn.",
    counter="Fly straight past it, or make the turn that hits it.",
)
TELL = Tone("sine", (300, 900), 0.8, 0.14, attack=0.4, fade=0.3, vibrato=(12, 1))
WATCH = Tone("sine", (1319, 1760), 0.16, 0.14, steps=True)
SHOT = Tone("pulse", (1100, 260), 0.12, 0.2, cutoff=3200)
DEATH = (
    Tone("sine", (1500, 1700, 120), 0.32, 0.24, vibrato=(22, 3)),
    Tone("noise", (6000, 900), 0.12, 0.3),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_move(Move("sentry_watch", open_eye, needs_sight=True))
    app.add_system(Watching, after="Attacking")
    app.add_system(SentryEyes, after="Render", phase="frame")
    app.on(Turned, notice)
    app.on(Wounding, blink)
    app.add_sound("tell_sentry", TELL)
    app.add_sound("attack_sentry_watch", WATCH)
    app.add_sound("attack_sentry_shot", SHOT)
    app.add_sound("kill_sentry", *DEATH)
