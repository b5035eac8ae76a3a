"""Frames in the real window, each with its tick, its recording and its sound."""

import sys
from functools import partial
from itertools import count
from statistics import median

import numpy as np

from benchmarks.probes.clock import SEED, once, timings
from benchmarks.probes.rig import Tape, bullet_storm, first_turns, flown, open_game
from game.start import Start, one_ship

BUSY_UPGRADES = "trident", "backhand", "fork", "warhead", "ricochet", "afterburner", "arc"


def classic(size="1280x720", bullets="0", in_view=""):
    turns = first_turns(Start(SEED), 1200)
    shell, _, one_frame = open_game(size)
    shell.play(Start(SEED), turns)
    top_up = bullet_storm(int(bullets), in_view) if int(bullets) else lambda: None
    return median(timings(lambda: (top_up(), one_frame()), 500 if int(bullets) else 1150, 30))


def every_frame_of(replay):
    """Flown as a person's run is, so that it is recorded and saved."""
    shell, _, one_frame = open_game()
    shell.play(replay.starts[0])
    driver, times = shell.screen.driver, []
    driver.pilots[0] = Tape(replay)
    while driver.run.outcome == "running":
        times.append(once(one_frame))
    assert driver.recorder.result == replay.result
    return times


def queen(edition="2"):
    """The slowest second of a fight with the Queen, with the seven upgrades that show most."""
    ships = one_ship(*BUSY_UPGRADES)
    start = Start(SEED, "raid", edition=int(edition), stage_name="queen", ships=ships)
    times = every_frame_of(flown(start))
    return max(median(times[first : first + 60]) for first in range(len(times) - 60))


def hitch():
    """Over a whole Raid that is won: the 99.9th percentile of its frames, over their median."""
    replays = (flown(Start(f"{SEED}-{number}", "raid")) for number in count())
    times = every_frame_of(next(each for each in replays if each.result.outcome == "won"))
    middle, high, worst = np.percentile(times, [50, 99.9, 100])
    print(f"{len(times)} frames: {middle:.1f}, {high:.1f}, at worst {worst:.0f}", file=sys.stderr)
    return high / middle


def latency():
    """The frames after a key until the picture differs from that of a run without it."""
    shell, window, one_frame = open_game()
    from pyglet.window import key

    def pictures(pressing):
        shell.play(Start(SEED))
        timings(one_frame, 20)
        for event in ("on_key_press", "on_key_release") * pressing:
            window.dispatch_event(event, key.LEFT, 0)
        return [one_frame() or shell.painter.snapshot(1) for _ in range(5)]

    plain, again, pressed = pictures(False), pictures(False), pictures(True)
    assert plain == again
    return 1 + [a == b for a, b in zip(plain, pressed, strict=True)].index(False)


def retry():
    """From the key to the end of the new run's first frame."""
    shell, _, one_frame = open_game()
    shell.play(Start(SEED))
    times = []
    for _ in range(15):
        while type(shell.screen).__name__ != "Result" or shell.screen.age < 0.5:
            one_frame(0.1)
        times.append(once(partial(shell.press, "key:r")) + once(one_frame))
        assert type(shell.screen).__name__ == "Playing"
    return median(times)
