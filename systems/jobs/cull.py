"""The generator is shielded for as long as any of the bay's pods lives."""

from dataclasses import dataclass

import esper

from components import Beacon, EggPod, Job, JobBay, Position, Stage
from components.level import Bay
from resources.palette import PODS
from systems.content import Registry
from systems.frame.frame import Frame
from systems.geometry import length
from systems.parts.goals import drop_shield, shield
from systems.world import the

PULSE_SPACING = 16
PULSE_SPEED = 30


@dataclass(slots=True)
class Cull:
    pods: int
    """How many there were."""


@dataclass(slots=True)
class Feeder:
    """Marks a pod that feeds the shield."""


def stock(bay: Bay, generator: int) -> None:
    left = the(JobBay).left
    pods = [pod for pod, (_, at) in esper.get_components(EggPod, Position) if at.x > left]
    for pod in sorted(pods):
        esper.add_component(pod, Feeder())
    esper.add_component(generator, Cull(len(pods)))
    shield(generator)


class Culling(esper.Processor):
    needs = Cull

    def process(self, dt: float) -> None:
        job, feeders = the(JobBay), esper.get_component(Feeder)
        if not feeders:
            drop_shield(job.generator)
        elif job.begun:
            total = the(Cull).pods
            the(Stage).goal = f"pods {total - len(feeders)}/{total}"
            for pod, _ in feeders:
                if not esper.has_component(pod, Beacon):
                    esper.add_component(pod, Beacon())


class FeedLines(esper.Processor):
    """Dots run from each of those pods to the generator, and so lead back to the pod."""

    needs = Feeder

    def process(self, dt: float) -> None:
        frame, (x, y) = the(Frame), the(JobBay).bay.generator
        first = int(frame.motion_time * PULSE_SPEED) % PULSE_SPACING
        for _, (_, at) in esper.get_components(Feeder, Position) if the(JobBay).begun else ():
            span = length(x - at.x, y - at.y)
            for along in range(8 + first, int(span) - 14, PULSE_SPACING):
                dot_x, dot_y = at.x + (x - at.x) * along / span, at.y + (y - at.y) * along / span
                if frame.shows(dot_x, dot_y):
                    frame.world.rect(dot_x, dot_y, 1, 1, PODS, 0.6)


def setup(app: Registry) -> None:
    app.add_job(
        Job(
            "cull",
            "Burst the pods that feed the generator's shield.",
            stock,
            width=60,
            brief="burst the pods",
            counter="Dots run from each pod to the generator: follow them back.",
        )
    )
    app.add_system(Culling, after="Goals")
    app.add_system(FeedLines, after="Cables", phase="frame")
