"""What mods cost, and how the examples fly: `xvfb-run -a python -m benchmarks.mods COMMAND`."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from statistics import median

import click

from benchmarks.probes import SEED, flown, open_game, timings
from components import DT, ticks
from game.flight import Flight
from game.home import home
from game.mods.finding import choose_mods, known_mods
from game.run import Run
from game.settings import Settings
from game.start import Start
from game.watch import Watcher
from tests.flashes import flashing_share

EMPTY = '''"""Does nothing."""
import esper

class Empty(esper.Processor):
    def process(self, dt):
        pass

def setup(app):
    app.add_system(Empty)
'''


def write_empty_mods(count):
    (home() / "mods").mkdir(exist_ok=True)
    for number in range(count):
        (home() / f"mods/empty_{number}.py").write_text(EMPTY)
    return choose_mods(Settings())


def launch(*words):
    """The milliseconds of CPU time that a command takes."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-m", "game", *words], check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) * 1000


def compare(what, pairs):
    plain, modded = (median(side) for side in zip(*pairs, strict=True))
    print(f"| {what} | {plain:.4g} | {modded:.4g} | {modded / plain - 1:+.1%} |", flush=True)


@click.group()
def main():
    pass


@main.command()
@click.option("--rounds", default=9)
def cost(rounds):
    """50 mods of one empty system each, against none."""
    mods, turns = write_empty_mods(50), flown(Start(SEED), 400)
    print("| what, in ms | no mods | 50 mods | more |\n|---|---|---|---|")
    for command in ("play --frames 1", "sim --ticks 1"):
        words = *command.split(), "--seed", SEED
        pairs = [(launch(*words, "--no-mods"), launch(*words)) for _ in range(rounds)]
        compare(f"`{command}`, CPU time", pairs)

    shell, one_frame = open_game()

    def frame(chosen):
        shell.mods = chosen
        shell.play(Start(SEED), turns)
        return median(timings(one_frame, 60))

    compare("a frame at 1280x720", [(frame([]), frame(mods)) for _ in range(rounds)])
    shell.painter = None

    def unpainted(chosen):
        shell.mods = chosen
        shell.play(Start(SEED), turns)
        return median(timings(lambda: shell.show(DT), 200))

    compare("a frame without its GL", [(unpainted([]), unpainted(mods)) for _ in range(rounds)])


@main.command()
@click.option("--saves", default=200)
def reload(saves):
    """From a save to the frame that shows it, in the real window; and memory, as saves go on."""
    [mod] = write_empty_mods(1)
    shell, one_frame = open_game()
    shell.mods = [mod]
    shell.play(Start(SEED, practice=True), [(10**6, 1)])
    waits, memory = [], []
    with closing(Watcher(shell)) as watcher:
        shell.before_frame.append(watcher.poll)
        timings(one_frame, 30)
        for number in range(saves):
            start, before = time.perf_counter(), shell.mods[0]
            mod.file.write_text(f"{EMPTY}# {number}\n")
            while shell.mods[0] is before:
                one_frame()
            waits.append((time.perf_counter() - start) * 1000)
            memory.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    print(f"save to frame: median {median(waits):.0f} ms, longest {max(waits):.0f} ms")
    print(f"peak memory: {memory[saves // 2]:.1f} MB half way, {memory[-1]:.1f} MB at the end")


@main.command()
@click.option("--seeds", default=8)
@click.option("--seconds", default=15, help="Of one flight, to meter for flashes.")
def examples(seeds, seconds):
    """The expert flies each example, and then all at once."""
    names = list(known_mods(Settings()))
    shell, _ = open_game()
    shell.pilot = "expert"

    def frames(start):
        shell.play(start)
        for _ in range(ticks(seconds)):
            shell.show(DT)
            yield shell.painter.snapshot(1)

    print("| mod | wins | median seconds | failures | flashing share |\n|---|---|---|---|---|")
    for chosen in [[], *([name] for name in names), names]:
        shell.mods = choose_mods(Settings(), chosen)
        mode = {("time_attack",): "time_attack", ("ice_hold",): "raid"}.get(
            tuple(chosen), "classic"
        )
        starts = [Start(f"mods-{n}", mode, stage=int(mode == "raid")) for n in range(seeds)]
        wins, lengths, failures = 0, [], 0
        for start in starts:
            with closing(Run(start, shell.mods)) as run:
                flight = Flight(run, "expert")
                while run.outcome == "running" and not run.offer and run.progress.ticks < 18000:
                    flight.tick()
                wins += run.outcome == "won" or bool(run.offer)
                lengths.append(run.progress.ticks * DT)
                failures += len(run.failures)
        name, share = chosen[0] if len(chosen) == 1 else len(chosen), flashing_share(frames(start))
        print(f"| {name} | {wins}/{seeds} | {median(lengths):.0f} | {failures} | {share:.0%}+ |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["WARPBROOD_HOME"]:
        main()
