"""A turn's shot is a heavy shell. After one hits, it reloads slowly, or at once with a kill."""

from dataclasses import dataclass

import esper

from components import Destroyed, Fired, Upgrade, Wounding, ticks
from resources.palette import ICE
from resources.sound.tone import Tone
from systems.builds.cooldowns import Cooldowns, is_ready, use_if_ready
from systems.builds.levels import LEVELS, by_level
from systems.builds.shots import Tracer, add_damage, paint, widen
from systems.builds.wounding import burst
from systems.content import Registry
from systems.frame.frame import Frame
from systems.seats import current_ship, ship_position
from systems.world import find_or_add, the

NAME = "howitzer"
RELOAD_TIME = (3, 2, 1)
DAMAGE = 2
REACH = 3
RADIUS = (20, 26, 32)
HEAVY = Tracer(ICE, "howitzer", width=1.2)


@dataclass(slots=True)
class Shell:
    """A shot that bursts on the first thing that it wounds."""


def fire_shell(fired: Fired) -> None:
    if fired.main and is_ready() and esper.entity_exists(fired.bullet):
        add_damage(fired.bullet, DAMAGE)
        widen(fired.bullet, REACH)
        paint(fired.bullet, HEAVY)
        esper.add_component(fired.bullet, Shell())


def explode(wounding: Wounding) -> None:
    if wounding.bullet and esper.try_remove_component(wounding.bullet, Shell):
        use_if_ready(ticks(by_level(NAME, RELOAD_TIME)))
        burst(wounding.x, wounding.y, by_level(NAME, RADIUS))


def reload(kill: Destroyed) -> None:
    find_or_add(current_ship(), Cooldowns()).until[NAME] = 0


class LoadedShell(esper.Processor):
    def process(self, dt: float) -> None:
        if is_ready():
            frame = the(Frame)
            x, y = frame.place(ship_position())
            frame.world.sprite("howitzer_shell", x + 15, y - 14)


def setup(app: Registry) -> None:
    line = "A heavy shell that bursts. A kill reloads it at once."
    cards = [f"A +{DAMAGE} hit each {RELOAD_TIME[0]} s, or after any kill."]
    cards += [f"Reloads in {RELOAD_TIME[n]} s, and bursts to {RADIUS[n]}." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_howitzer",
            {Fired: fire_shell, Wounding: explode, Destroyed: reload},
            LEVELS,
            looks=[LoadedShell],
            family="blast",
            price=50,
            cards=cards,
        )
    )
    thump = Tone("sine", (190, 50), 0.22, 0.32, fade=1.5, drive=1)
    app.add_sound("howitzer", thump, Tone("noise", (3500, 400), 0.16, 0.2, fade=2))
