"""Left is a small, cheap turn with a short shot. Right is a sharp, dear one with a heavy shot."""

from components import LEFT, RIGHT, Fired, Gun, Handling, Input, ShipKind, Turn, Upgrade
from resources.palette import ICE, YOURS
from resources.sound.tone import Tone
from systems.builds.shots import Tracer, paint
from systems.content import Registry
from systems.world import the

LIGHT = Turn(angle=1, guns=(Gun(range=0.7),), cost=0.6)
HEAVY = Turn(angle=2, guns=(Gun(damage=3),), cost=2.0)
TRACERS = {LEFT: Tracer(YOURS, "ratchet_light", 0.6), RIGHT: Tracer(ICE, "ratchet_heavy", 1.4)}
CLICK = Tone("pulse", (2600, 1300), 0.06, 0.16, fade=2, cutoff=7000)
BOOM = (
    Tone("square", (420, 110, 60), 0.24, 0.2, fade=1.6, cutoff=(3500, 500), drive=1),
    Tone("noise", (3000, 300), 0.16, 0.24, fade=2),
)


def paint_by_side(fired: Fired) -> None:
    if fired.main:
        paint(fired.bullet, TRACERS[the(Input).turn])


def setup(app: Registry) -> None:
    line = "Left is 45 degrees and light. Right is 90 and heavy."
    rule = Upgrade("ratchet ship", line, "ship_ratchet", {Fired: paint_by_side})
    app.add_ship(ShipKind("ratchet", "ship_ratchet", Handling(LIGHT, HEAVY), line, rule))
    app.add_sound("ratchet_light", CLICK)
    app.add_sound("ratchet_heavy", *BOOM)
