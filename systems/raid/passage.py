"""A stage is cleared past its last door or its boss. After any stops, the next begins."""

import esper

from components import (
    Boss,
    BossFight,
    Bulkhead,
    Crashing,
    Door,
    Generator,
    Hull,
    Leaving,
    Position,
    Progress,
    Seats,
    Stage,
    StageCleared,
    ticks,
)
from systems.combat.scoring import add_score
from systems.raid.power import fail_circuit
from systems.seats import flying_positions
from systems.world import emit, end_run, the

EXIT_RUN = 40
"""The pixels past the last door at which a sector is cleared."""
LEAVE_AFTER = ticks(1.2)
CLEAR_POINTS = 1000
HULL_POINTS = 500


class Passage(esper.Processor):
    needs = Stage

    def process(self, dt: float) -> None:
        for _, stage in esper.get_component(Stage):
            if the(Progress).outcome != "running":
                return
            stage.ticks += 1
            _fail_dead_circuits()
            if stage.cleared_ticks is not None:
                stage.cleared_ticks += 1
                if stage.cleared_ticks >= LEAVE_AFTER:
                    _move_on(stage)
            elif _is_through():
                stage.cleared_ticks = 0
                hulls = [esper.component_for_entity(ship, Hull) for ship in the(Seats).flying]
                add_score(CLEAR_POINTS + HULL_POINTS * sum(hull.points for hull in hulls))
                emit(StageCleared())


def is_over(stage: Stage) -> bool:
    """Whether it has been cleared, or the run has ended."""
    return stage.cleared_ticks is not None or the(Progress).outcome != "running"


def spare_once_cleared(crashing: Crashing) -> None:
    if any(stage.cleared_ticks is not None for _, stage in esper.get_component(Stage)):
        crashing.cancel()


def _fail_dead_circuits() -> None:
    """A generator that was despawned, not destroyed, must not leave its door shut for ever."""
    powered = [generator.circuit for _, generator in esper.get_component(Generator)]
    for circuit in sorted({door.circuit for _, door in esper.get_component(Door)} - set(powered)):
        fail_circuit(circuit)


def _is_through() -> bool:
    if doorways := [at.x for _, (_, at) in esper.get_components(Bulkhead, Position)]:
        return max(at.x for at in flying_positions()) > max(doorways) + EXIT_RUN
    return not esper.get_component(Boss) and not esper.get_component(BossFight)


def _move_on(stage: Stage) -> None:
    if stage.last:
        end_run("won")
    elif emit(Leaving()):
        stage.over = True
