"""How the current world's run stands, as `sim --json` prints it. A ship's figures are seat 1's."""

from typing import Any

import esper

from components import Damage, EggPod, Hull, Progress, Score, Scrap, Sector, Ship, Stage, Upgrades
from components.party import Match
from game.modes import mode_named
from game.simulation.checksum import checksum
from game.simulation.stages.next_stage import job_of
from game.start import Start
from systems import current_ship, find, the, upgrade_level


def result_of(start: Start, entered: list[Sector]) -> dict[str, Any]:
    progress, mode = the(Progress), mode_named(start.mode)
    return {
        "seed": progress.seed,
        "mode": start.game,
        "outcome": progress.outcome,
        "ticks": progress.ticks,
        "score": the(Score).points,
        "turns": progress.turns,
        "par": progress.par,
        "medal": progress.medal,
        "speed": round(the(Ship).speed, 6),
        "pods_destroyed": progress.pods_destroyed,
        "pods_total": progress.pods_destroyed + len(esper.get_component(EggPod)),
        **(_raid_result(start, progress, entered) if mode.staged else {}),
        **(_party_result(the(Match)) if mode.party else {}),
        "checksum": checksum(),
    }


def _party_result(match: Match) -> dict[str, Any]:
    rounds = [{"winner": one.winner, "ticks": one.ticks} for one in match.rounds]
    return {"winner": match.winner, "rounds": rounds}


def _raid_result(start: Start, progress: Progress, entered: list[Sector]) -> dict[str, Any]:
    return {
        "edition": start.edition,
        "difficulty": start.difficulty,
        "ship": start.ships[0].kind,
        "alert": start.alert,
        "route": [{"name": sector.name, "job": job_of(sector)} for sector in entered],
        "sector": the(Stage).sector,
        "generators_destroyed": progress.generators_destroyed,
        "bosses_destroyed": progress.bosses_destroyed,
        "upgrades": list(the(Upgrades).names),
        "levels": {name: upgrade_level(name) for name in the(Upgrades).names},
        "scrap": (find(current_ship(), Scrap) or Scrap()).amount,
        "damage": dict((find(current_ship(), Damage) or Damage()).by_source),
        "hull": max(0, the(Hull).points),
        "kills": progress.kills,
        "killed_by": progress.killed_by,
    }
