"""Says what to do now in a sector of short bays, and when its job has begun."""

import esper

from components import (
    TILE,
    Bulkhead,
    Catalogue,
    Door,
    JobBay,
    JobBegan,
    Opening,
    Position,
    ShieldFell,
    Stage,
)
from components.level import Bay
from systems.content import Registry
from systems.seats import flying_positions
from systems.world import emit, find, the

PAST_THE_DOOR = 3 * TILE


def stock_job(job: str, bay: Bay, generator: int) -> None:
    walls = [at.x for _, (_, at) in esper.get_components(Bulkhead, Position)]
    left = max((x for x in walls if x < bay.doorway[0]), default=0.0)
    esper.create_entity(JobBay(bay, generator, left))
    the(Catalogue).jobs[job].stock(bay, generator)


def shield(generator: int) -> None:
    """Nothing can wound it until `drop_shield`."""
    esper.add_component(generator, Opening(open=False))


def drop_shield(generator: int) -> None:
    """Its shield, if it has one, bursts."""
    if find(generator, Opening):
        esper.remove_component(generator, Opening)
        at = esper.component_for_entity(generator, Position)
        emit(ShieldFell(at.x, at.y))


class Goals(esper.Processor):
    needs = JobBay

    def process(self, dt: float) -> None:
        stage, job = the(Stage), the(JobBay)
        job.occupied = any(at.x > job.left + PAST_THE_DOOR for at in flying_positions())
        if job.occupied and not job.begun:
            job.begun = True
            emit(JobBegan(stage.job))
        shut = [at.x for _, (_, at) in esper.get_components(Door, Position)]
        if stage.cleared_ticks is not None:
            stage.goal = ""
        elif job.left in shut:
            stage.goal = "hunt, then shoot the generator"
        elif job.begun and job.bay.doorway[0] in shut:
            stage.goal = "destroy the generator"
        else:
            stage.goal = "to the door"


def setup(app: Registry) -> None:
    app.add_system(Goals, after="Passage")
