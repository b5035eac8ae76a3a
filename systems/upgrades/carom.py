"""A shot that meets rock comes off it straight at the nearest target."""

from components import Upgrade
from resources.palette import BLUE
from resources.sound.tone import Tone
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, fire_at
from systems.builds.targets import nearest_auto_target
from systems.content import Registry
from systems.parts.banking import Banked, come_off_rock

NAME = "carom"
RANGE = (70, 100, 130)
DAMAGE = (0, 1, 2)
GLANCE = Tracer(BLUE, "carom", tail=1.8)


def glance(bank: Banked) -> None:
    if target := nearest_auto_target(bank.place, by_level(NAME, RANGE)):
        bullet = fire_at(target, bank.place, GLANCE)
        add_damage(bullet, by_level(NAME, DAMAGE))
        come_off_rock(bullet)


def setup(app: Registry) -> None:
    line = "A shot that hits rock glances off at a target."
    cards = [f"Off rock, shots go for a bug within {RANGE[0]}."]
    cards += [f"Within {RANGE[n]}, and for +{DAMAGE[n]} damage." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME, line, "up_carom", {Banked: glance}, LEVELS, family="bank", price=55, cards=cards
        )
    )
    app.add_sound("carom", Tone("sine", (3200, 2400, 1100), 0.2, 0.13, fade=1.5, vibrato=(45, 1)))
