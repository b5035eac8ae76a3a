"""Turns 90 degrees. Its shot pierces, and a short one covers the diagonal that it sweeps past."""

from components import Fired, Gun, Handling, ShipKind, Turn, Upgrade
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.shots import Tracer, paint
from systems.content import Registry

TURN = Turn(angle=2, guns=(Gun(pierces=True), Gun(angle=-1, range=0.7)), cost=1.5)
SHOT = (
    Tone("saw", (2400, 700, 500), 0.2, 0.15, fade=1.8, cutoff=(8000, 1500), detune=0.3),
    Tone("sine", (240, 90), 0.1, 0.22),
)


def paint_main_shot(fired: Fired) -> None:
    if fired.main:
        paint(fired.bullet, Tracer(ICE, "rook_shot", tail=1.8))


def setup(app: Registry) -> None:
    line = "Turns 90 degrees. Pierces, and clips the diagonal."
    rule = Upgrade("rook ship", line, "ship_rook", {Fired: paint_main_shot})
    app.add_ship(ShipKind("rook", "ship_rook", Handling(TURN, TURN), line, rule))
    app.add_sound("rook_shot", *SHOT)
