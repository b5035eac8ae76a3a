"""The standard ship: each turn is 45 degrees, and fires along the new heading."""

from components import Handling, ShipKind
from systems.content import Registry


def setup(app: Registry) -> None:
    app.add_ship(ShipKind("dart", "ship", Handling(), "Turns 45 degrees, and fires the new way."))
