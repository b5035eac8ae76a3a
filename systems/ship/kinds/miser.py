"""A turn is free if its shot hits, and dear if that misses."""

from components import Handling, ShipKind, Turn
from systems.content import Registry

TURN = Turn(cost=0.0, miss_cost=1.6)


def setup(app: Registry) -> None:
    line = "A turn that hits is free. One that misses costs more."
    app.add_ship(ShipKind("miser", "ship_miser", Handling(TURN, TURN), line))
