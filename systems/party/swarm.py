"""The ships hold out against the Raid's waves for two rounds, and then fight a boss."""

from math import ceil

import esper

from components import TICK_RATE, Boss, BossFight, Catalogue, Level, Stage, ticks
from components.party import Match, RoundStarted
from resources.chance import pick
from systems.bugs.spawn import spawn_bug
from systems.content import Registry
from systems.party.rounds import end_round, is_flying
from systems.raid.waves import Waves
from systems.world import end_run, rng, the

WAVE_TICKS = ticks(30)
PRESSURES = (0.7, 1.2)
"""Of each round of waves."""
DECK = 1
"""The waves have the strength of this deck's in the Raid."""
ROUNDS = len(PRESSURES) + 1


def stock_round(level: Level, boss: str | None) -> None:
    """The Raid's waves, bosses and upgrades ask for a Stage."""
    match = the(Match)
    job = "boss" if boss else "siege"
    esper.create_entity(
        Stage(match.arena, match.idea, match.number, bool(boss), job=job, deck=DECK)
    )
    if boss and level.boss:
        spawn_bug(boss, *level.boss)


def send_waves(started: RoundStarted) -> None:
    """They are the natives of one of the Raid's places, from a deck further in each round."""
    if started.number < ROUNDS:
        places = [place for place in the(Catalogue).sectors.values() if place.natives]
        places = [place for place in places if place.deck == started.number - 1] or places
        natives = tuple(pick(rng(), places).natives)
        esper.create_entity(Waves(natives, PRESSURES[started.number - 1]))


class HoldingOut(esper.Processor):
    def process(self, dt: float) -> None:
        match, stage = the(Match), the(Stage)
        if not is_flying():
            return
        stage.ticks += 1
        if not stage.last:
            match.goal = f"hold out: {ceil((WAVE_TICKS - match.ticks) / TICK_RATE)}"
            if match.ticks >= WAVE_TICKS:
                end_round()
        elif not esper.get_component(BossFight) and not esper.get_component(Boss):
            end_run("won")


def setup(app: Registry) -> None:
    app.on(RoundStarted, send_waves)
    app.add_system(HoldingOut, after="Outs")
