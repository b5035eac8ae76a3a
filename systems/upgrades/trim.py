"""A lower price for each turn."""

from components import Boost, Upgrade
from systems.content import Registry


def setup(app: Registry) -> None:
    line = "Turns add a third less speed."
    app.add_upgrade(Upgrade("trim", line, "up_trim", boosts=[Boost("speed_per_turn", 2 / 3)]))
