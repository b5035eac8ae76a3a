"""Turns 90 degrees. Its shot pierces, and a short one covers the diagonal that it sweeps past."""

from components import Gun, Handling, ShipKind, Turn
from resources.sound.tone import Tone
from systems.content import Registry

TURN = Turn(
    angle=2, guns=(Gun(pierces=True), Gun(angle=-1, range=0.7)), cost=1.5, sound="rook_shot"
)
SHOT = (
    Tone("saw", (2400, 700, 500), 0.2, 0.15, fade=1.8, cutoff=(8000, 1500), detune=0.3),
    Tone("sine", (160, 70), 0.14, 0.12),
)


def setup(app: Registry) -> None:
    line = "Turns 90 degrees. Pierces, and clips the diagonal."
    app.add_ship(ShipKind("rook", "ship_rook", Handling(TURN, TURN), line))
    app.add_sound("rook_shot", *SHOT)
