"""The run is won when no pod is left."""

import esper

from components import EggPod
from systems.world import end_run


class Clearance(esper.Processor):
    def process(self, dt: float) -> None:
        if not esper.get_component(EggPod):
            end_run("won")
