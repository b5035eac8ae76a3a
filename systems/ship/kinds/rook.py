"""Turns 90 degrees. Its shot pierces, and a short one covers the diagonal that it sweeps past."""

from components import Gun, Handling, ShipKind, Turn
from systems.content import Registry

TURN = Turn(angle=2, guns=(Gun(pierces=True), Gun(angle=-1, range=0.7)), cost=1.25)


def setup(app: Registry) -> None:
    line = "Turns 90 degrees. Pierces, and clips the diagonal."
    app.add_ship(ShipKind("rook", "ship_rook", Handling(TURN, TURN), line))
