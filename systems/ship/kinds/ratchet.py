"""Left is a small, cheap turn with a short shot. Right is a sharp, dear one with a heavy shot."""

from components import Gun, Handling, ShipKind, Turn
from resources.sound.tone import Tone
from systems.content import Registry

LIGHT = Turn(angle=1, guns=(Gun(range=0.7),), cost=0.6, sound="ratchet_light")
HEAVY = Turn(angle=2, guns=(Gun(damage=3),), cost=2.0, sound="ratchet_heavy")
CLICK = Tone("pulse", (2600, 1300), 0.06, 0.16, fade=2, cutoff=7000)
BOOM = (
    Tone("square", (420, 110, 60), 0.24, 0.2, fade=1.6, cutoff=(3500, 500), drive=1),
    Tone("noise", (3000, 300), 0.16, 0.24, fade=2),
)


def setup(app: Registry) -> None:
    line = "Left is 45 degrees and light. Right is 90 and heavy."
    app.add_ship(ShipKind("ratchet", "ship_ratchet", Handling(LIGHT, HEAVY), line))
    app.add_sound("ratchet_light", CLICK)
    app.add_sound("ratchet_heavy", *BOOM)
