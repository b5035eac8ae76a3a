"""Fires along the heading that it leaves: it flies at a target, and shoots as it breaks away."""

from components import Gun, Handling, ShipKind, Turn
from systems.content import Registry

TURN = Turn(guns=(Gun(angle=-1),), cost=0.75)
"""It is cheap, since a shot takes two turns: one onto the target's line, and one off it."""


def setup(app: Registry) -> None:
    line = "Fires straight ahead, and then turns away."
    app.add_ship(ShipKind("skiff", "ship_skiff", Handling(TURN, TURN), line))
