"""Rock does it no harm: it bounces off, and pays for that as for five turns."""

from components import Handling, ShipKind
from systems.content import Registry


def setup(app: Registry) -> None:
    line = "Bounces off rock, for the price of five turns."
    app.add_ship(ShipKind("billiard", "ship_billiard", Handling(rock_cost=5.0), line))
