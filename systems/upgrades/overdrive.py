"""More damage, at a higher price for each turn."""

from components import Boost, Fired, Upgrade
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import add_damage, widen
from systems.content import Registry

NAME = "overdrive"
DAMAGE = (1, 2, 3)
REACH = (0, 1, 2)
COST = 1.5


def hit_harder(fired: Fired) -> None:
    add_damage(fired.bullet, by_level(NAME, DAMAGE))
    widen(fired.bullet, by_level(NAME, REACH))


def setup(app: Registry) -> None:
    line = "Shots hit harder, but turns add more speed."
    cards = [f"+{DAMAGE[0]} damage. Turns add {COST - 1:.0%} more speed."]
    cards += [f"+{DAMAGE[n]} damage, and shots {2 * REACH[n]} wider." for n in (1, 2)]
    boosts = [Boost("speed_per_turn", COST, levels=(1,))]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_overdrive",
            {Fired: hit_harder},
            LEVELS,
            boosts,
            family="redline",
            price=45,
            cards=cards,
        )
    )
