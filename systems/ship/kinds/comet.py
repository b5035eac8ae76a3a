"""Its shots hit harder the faster it flies, and it has no top speed."""

from components import Handling, ShipKind
from systems.content import Registry

HANDLING = Handling(capped=False, speed_per_damage=16.0)


def setup(app: Registry) -> None:
    line = "Hits harder the faster it flies. No top speed."
    app.add_ship(ShipKind("comet", "ship_comet", HANDLING, line))
