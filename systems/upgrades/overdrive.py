"""More damage, at a higher price for each turn."""

import esper

from components import Boost, Bullet, Fired, Upgrade
from systems.content import Registry


def hit_harder(fired: Fired) -> None:
    esper.component_for_entity(fired.bullet, Bullet).damage += 1


def setup(app: Registry) -> None:
    line = "Shots hit twice as hard, but turns add more speed."
    app.add_upgrade(
        Upgrade(
            "overdrive",
            line,
            "up_overdrive",
            {Fired: hit_harder},
            boosts=[Boost("speed_per_turn", 1.5)],
        )
    )
