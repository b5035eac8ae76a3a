"""A stage is cleared past its last door or its boss. An upgrade is then chosen, and on we go."""

import esper

from components import (
    Boss,
    Bulkhead,
    Crashing,
    Door,
    Generator,
    Hull,
    Input,
    Position,
    Progress,
    Stage,
    StageCleared,
    ticks,
)
from systems.combat.scoring import add_score
from systems.raid.gaining import draw_upgrades, gain
from systems.raid.power import fail_circuit
from systems.world import emit, end_run, ship_position, the

EXIT_RUN = 40
"""The pixels past the last door at which a sector is cleared."""
OFFER_AFTER = ticks(1.2)
OFFERED = 3
CLEAR_POINTS = 1000
HULL_POINTS = 500


class Passage(esper.Processor):
    def process(self, dt: float) -> None:
        for _, stage in esper.get_component(Stage):
            if the(Progress).outcome != "running":
                return
            stage.ticks += 1
            _fail_dead_circuits()
            if stage.cleared_ticks is not None:
                stage.cleared_ticks += 1
                if stage.cleared_ticks >= OFFER_AFTER:
                    _move_on(stage)
            elif _is_through():
                stage.cleared_ticks = 0
                add_score(CLEAR_POINTS + HULL_POINTS * the(Hull).points)
                emit(StageCleared())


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
        return ship_position().x > max(doorways) + EXIT_RUN
    return not esper.get_component(Boss)


def _move_on(stage: Stage) -> None:
    choice = the(Input).choice
    if stage.last:
        end_run("won")
    elif not stage.offer:
        stage.offer = draw_upgrades(OFFERED)
        stage.over = not stage.offer
    elif choice is not None and 0 <= choice < len(stage.offer):
        gain(stage.offer[choice])
        stage.over = True
