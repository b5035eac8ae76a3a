"""The generator is shielded until the ship has outlasted the waves, in a hall of one screen."""

from dataclasses import dataclass
from math import ceil

import esper

from components import TICK_RATE, Job, JobBay, Stage, ticks
from components.level import Bay
from systems.content import Registry
from systems.parts.goals import drop_shield, shield
from systems.raid.waves import Waves
from systems.world import the

TIME = ticks(20)
MORE_EACH_DECK = ticks(4)
PRESSURE = 1.5


@dataclass(slots=True)
class Siege:
    ticks: int
    """Still to last. They count only while a ship is in the hall."""


def stock(bay: Bay, generator: int) -> None:
    esper.add_component(generator, Siege(TIME + MORE_EACH_DECK * the(Stage).deck))
    shield(generator)


class Besieging(esper.Processor):
    needs = Siege

    def process(self, dt: float) -> None:
        job, siege = the(JobBay), the(Siege)
        if not job.begun:
            return
        siege.ticks -= job.occupied
        seconds = ceil(siege.ticks / TICK_RATE)
        the(Stage).goal = f"hold out: {seconds}" if job.occupied else "back to the hall"
        for _, waves in esper.get_component(Waves):
            waves.pressure = PRESSURE if siege.ticks > 0 else 1.0
        if siege.ticks <= 0:
            esper.remove_component(job.generator, Siege)
            drop_shield(job.generator)


def setup(app: Registry) -> None:
    line = "Stay in the hall until the shield falls."
    app.add_job(
        Job(
            "siege",
            line,
            stock,
            width=42,
            hall=True,
            brief="hold the hall",
            counter="Fly long, straight laps: turns add speed, and circling is shelled.",
        )
    )
    app.add_system(Besieging, after="Goals")
