"""The run is won when no pod is left."""

import esper

from components import EggPod, Progress
from systems.world import end_run, the


def pods_in_all() -> int:
    """Those destroyed and those left, whoever made them and whenever."""
    return the(Progress).pods_destroyed + len(esper.get_component(EggPod))


class Clearance(esper.Processor):
    def process(self, dt: float) -> None:
        if not esper.get_component(EggPod):
            end_run("won")
