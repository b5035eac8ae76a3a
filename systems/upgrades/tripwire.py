"""A turn's shot that meets rock leaves a wire along its path, which cuts bugs and spit."""

from dataclasses import dataclass
from math import sin

import esper

from components import Fired, Lifetime, Upgrade, ticks
from resources.palette import BLUE, ICE
from resources.sound.tone import Tone
from systems.builds.drawing import draw_path
from systems.builds.drones import owned, spawn_owned
from systems.builds.levels import LEVELS, by_level
from systems.builds.targets import place_of
from systems.builds.wounding import cut_along
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import Vector
from systems.parts.banking import Banked
from systems.parts.flashes import Pulsed
from systems.physics.despawning import despawn
from systems.physics.queries import is_clear
from systems.world import emit, the

NAME = "tripwire"
WIRES = (1, 2, 3)
LIFE = (3, 4, 5)
DAMAGE = (1, 1, 2)
REACH = 5.0
KINK_SPACING = 7
FADE_TICKS = ticks(0.5)


@dataclass(slots=True)
class Reel:
    """A shot that pays out a wire from here."""

    start: Vector


@dataclass(slots=True)
class Wire:
    """It runs from its Position to here."""

    end: Vector


def pay_out(fired: Fired) -> None:
    if fired.main and esper.entity_exists(fired.bullet):
        esper.add_component(fired.bullet, Reel(place_of(fired.bullet)))


def peg(bank: Banked) -> None:
    reel = esper.try_component(bank.bullet, Reel)
    # A shot that has been bent may have rock between its two ends.
    if reel and is_clear(reel.start, bank.place):
        spawn_owned(reel.start, Wire(bank.place), Lifetime(ticks(by_level(NAME, LIFE))))
        emit(Pulsed(*bank.place, 7, ICE, "tripwire"))
        for oldest, _, _ in owned(Wire)[: -by_level(NAME, WIRES)]:
            despawn(oldest)


class Cutting(esper.Processor):
    needs = Wire

    def process(self, dt: float) -> None:
        for _, wire, at in owned(Wire):
            cut_along((at.x, at.y), wire.end, REACH, by_level(NAME, DAMAGE))


class Wires(esper.Processor):
    """A taut line with a current winding round it, so that nobody takes it for an aim line."""

    needs = Wire

    def process(self, dt: float) -> None:
        frame = the(Frame)
        for entity, wire, at in owned(Wire):
            alpha = min(1.0, esper.component_for_entity(entity, Lifetime).ticks / FADE_TICKS)
            start, way = complex(at.x, at.y), complex(wire.end[0] - at.x, wire.end[1] - at.y)
            kinks, phase = int(abs(way)) // KINK_SPACING + 1, frame.motion_time * 9
            swing = 2.5j / max(1.0, abs(way))
            points = [
                start + way * (n / kinks + swing * sin(phase + n * 2)) for n in range(kinks + 1)
            ]
            draw_path(points, BLUE, alpha)
            frame.world.line(at.x, at.y, *wire.end, ICE, alpha * 0.8)
            for end in ((at.x, at.y), wire.end):
                frame.world.sprite("wire_peg", *end, alpha=alpha)


def setup(app: Registry) -> None:
    line = "A shot into rock leaves a wire that cuts bugs and spit."
    cards = [f"A shot into rock leaves a wire for {LIFE[0]} s."]
    cards += [f"{WIRES[n]} wires for {LIFE[n]} s, of {DAMAGE[n]} damage." for n in (1, 2)]
    app.add_upgrade(
        Upgrade(
            NAME,
            line,
            "up_tripwire",
            {Fired: pay_out, Banked: peg},
            LEVELS,
            systems=[Cutting],
            looks=[Wires],
            family="bank",
            price=45,
            cards=cards,
        )
    )
    app.add_sound(
        "tripwire", Tone("saw", (150, 220), 0.25, 0.1, cutoff=(3000, 400), vibrato=(24, 1))
    )
