"""Left is a small, cheap turn with a short shot. Right is a sharp, dear one with a heavy shot."""

from components import Gun, Handling, ShipKind, Turn
from systems.content import Registry

LIGHT = Turn(angle=1, guns=(Gun(range=0.7),), cost=0.5)
HEAVY = Turn(angle=2, guns=(Gun(damage=3),), cost=2.0)


def setup(app: Registry) -> None:
    line = "Left is 45 degrees and light. Right is 90 and heavy."
    app.add_ship(ShipKind("ratchet", "ship_ratchet", Handling(LIGHT, HEAVY), line))
