"""What mods cost."""

import sys
from contextlib import closing
from functools import partial
from statistics import mean

from benchmarks.probes import commands
from benchmarks.probes.clock import SEED, once, timings
from benchmarks.probes.endurance import megabytes
from benchmarks.probes.rig import first_turns, open_game
from game.interface.hot_reload import Watcher
from game.mods.finding import choose_mods
from game.start import Start
from game.storage.home import home
from game.storage.settings import Settings

EMPTY = '''"""Does nothing."""
import esper


class Empty(esper.Processor):
    def process(self, dt):
        pass


def setup(app):
    app.add_system(Empty)
'''
SAVES = 200


def write_empty_mods(count):
    (home() / "mods").mkdir()
    for number in range(int(count)):
        (home() / f"mods/empty_{number}.py").write_text(EMPTY)
    return choose_mods(Settings())


def launch(count):
    write_empty_mods(count)
    return commands.launch("game")


def frame(count):
    turns = first_turns(Start(SEED), 400)
    shell, _, one_frame = open_game()
    shell.session.mods = write_empty_mods(count)
    shell.play(Start(SEED), turns)
    return mean(timings(one_frame, 380))


def reload():
    """The longest wait from a save to the frame that shows it."""
    shell, _, one_frame = open_game()
    shell.session.mods, shell.options.practice = write_empty_mods(1), True
    shell.play(Start(SEED))

    def save(number):
        before = shell.session.mods[0]
        before.file.write_text(f"{EMPTY}# {number}\n")
        while shell.session.mods[0] is before:
            one_frame()

    with closing(Watcher(shell)) as watcher:
        shell.before_frame.append(watcher.poll)
        timings(one_frame, 30)
        waits, memory = [], []
        for number in range(SAVES):
            waits.append(once(partial(save, number)))
            memory.append(megabytes("self", "VmRSS"))
    print(f"{memory[SAVES // 2]:.1f} MB half way, {memory[-1]:.1f} at the end", file=sys.stderr)
    return max(waits)
