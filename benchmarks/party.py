"""Whether the Party is fair, short and won by skill: `python -m benchmarks.party`."""

import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from math import ceil

import click
import numpy as np

from benchmarks.intervals import resampled, share
from benchmarks.tables import heading, prefix_option, quick_option, row
from components import TICK_RATE, ticks
from components.party import RoundEnded, ShipOut
from game.levels.arenas import stock_arenas
from game.modes import DOGFIGHT, SWARM
from game.pilot import SKILLS, Pilot
from game.simulation.run import Run
from game.start import Party, ShipStart, Start

LONGEST_MATCH = ticks(1200)


@dataclass
class Flown:
    """One round."""

    arena: str
    winner: int | None
    seconds: float
    outs: int
    knocked_out: int
    """Those that followed a hit."""


def fly(job):
    """A swarm to its end, or a dogfight's rounds through every arena once."""
    mode, seed, names = job
    ships = tuple(ShipStart(pilot=name) for name in names)
    pilots = [Pilot(SKILLS[name], seed, seat) for seat, name in enumerate(names)]
    rounds, outs = [], []
    with closing(Run(Start(seed, mode, ships=ships, party=Party(target=99)))) as run:
        while run.outcome == "running" and len(rounds) < len(stock_arenas()):
            assert run.progress.ticks < LONGEST_MATCH, f"{job} does not end"
            run.step(*[pilot.take() for pilot in pilots])
            outs += [event for event in run.events if type(event) is ShipOut]
            if RoundEnded in map(type, run.events):
                last, knocked = run.match.rounds[-1], sum(bool(out.by) for out in outs)
                seconds = last.ticks / TICK_RATE
                rounds.append(Flown(run.match.arena, last.winner, seconds, len(outs), knocked))
                outs = []
        return run.outcome, rounds


class Survey:
    def __init__(self, pool, prefix, scale):
        self.pool, self.prefix, self.scale = pool, prefix, scale
        self.by_arena = defaultdict(list)

    def matches(self, mode, names, count):
        seeds = [f"{self.prefix}-{'-'.join(names)}-{n}" for n in range(ceil(count * self.scale))]
        return list(self.pool.map(fly, [(mode.name, seed, names) for seed in seeds]))

    def rounds(self, names, matches):
        return [one for _, rounds in self.matches(DOGFIGHT, names, matches) for one in rounds]

    def fairness(self):
        rounds = self.rounds(("steady",) * 4, 34)
        wins = Counter(one.winner for one in rounds)
        for seat in range(1, 5):
            what = f"four steady pilots: seat {seat} wins"
            _share_row(what, wins[seat], len(rounds), "rounds", 0.18, 0.32)
        row("draws", f"{len(rounds)} rounds", f"{share(wins[None], len(rounds)):.0%}", "")
        knocked, outs = sum(one.knocked_out for one in rounds), sum(one.outs for one in rounds)
        row("crashes within 2 s of a hit", f"{outs} crashes", f"{share(knocked, outs):.0%}", "")
        _length_rows("four steady pilots", rounds)
        for one in rounds:
            self.by_arena[one.arena].append(one)

    def skill(self):
        for name, matches, least, most in (("expert", 8, 0.65, 0.9), ("hold", 5, 0, 0.15)):
            first, second = (self.rounds((name, "casual")[::way], matches) for way in (1, -1))
            wins = sum(one.winner == 1 for one in first) + sum(one.winner == 2 for one in second)
            _share_row(f"{name} beats casual", wins, len(first + second), "rounds", least, most)
            if name == "expert":
                _length_rows("expert against casual", first + second)

    def swarm(self):
        for ships in (2, 4):
            matches = self.matches(SWARM, ("steady",) * ships, 50)
            wins = sum(outcome == "won" for outcome, _ in matches)
            what = f"{ships} steady pilots win a swarm"
            _share_row(what, wins, len(matches), "matches", 0.3, 0.7)
            lost = Counter(
                rounds[-1].arena if rounds[2:] else f"round {len(rounds)}"
                for outcome, rounds in matches
                if outcome != "won"
            )
            row("lost to", "", ", ".join(f"{at} {n}" for at, n in sorted(lost.items())), "")

    def arenas(self):
        heading("arena", "rounds", "median seconds", "longest", "draws")
        for name, rounds in sorted(self.by_arena.items()):
            seconds, draws = [one.seconds for one in rounds], sum(not one.winner for one in rounds)
            row(name, len(rounds), f"{np.median(seconds):.0f}", f"{max(seconds):.0f}", draws)


def _share_row(what, count, total, unit, least, most):
    estimate = share(count, total)
    target = f"{least:.0%} to {most:.0%}" if least else f"under {most:.0%}"
    row(what, f"{total} {unit}", f"{estimate:.0%}", target, met=least <= estimate.value <= most)


def _length_rows(who, rounds):
    seconds, sample = [one.seconds for one in rounds], f"{len(rounds)} rounds"
    median, longest = resampled(np.median, seconds), max(seconds)
    row(f"{who}: median seconds", sample, f"{median:.1f}", "15 to 40", met=15 <= median.value <= 40)
    row(f"{who}: longest", sample, f"{longest:.1f}", "90 at most", met=longest <= 90)


TABLES = {"fairness": Survey.fairness, "skill": Survey.skill, "swarm": Survey.swarm}


@click.command()
@click.option("--table", "tables", multiple=True, type=click.Choice(TABLES), help="Default: all.")
@quick_option
@click.option("--arenas", is_flag=True, help="Add the four pilots' rounds by arena.")
@click.option("--processes", type=click.IntRange(1), help="Default: one for each core.")
@prefix_option
def main(tables, scale, arenas, processes, prefix):
    """Each figure has its 90% interval."""
    began = time.monotonic()
    heading("what", "sample", "measured", "target")
    with ProcessPoolExecutor(processes) as pool:
        survey = Survey(pool, prefix, scale)
        for name in tables or TABLES:
            TABLES[name](survey)
    if arenas:
        print()
        survey.arenas()
    print(f"\n{(time.monotonic() - began) / 60:.0f} minutes, on seeds that begin {prefix}-")


if __name__ == "__main__":
    main()
