"""The slowest frame of a Raid: flights, shops, maps, new stages, the ending and the result."""

import sys
from functools import partial
from statistics import median

from benchmarks.probes.clock import SEED, once
from benchmarks.probes.player import Player
from benchmarks.probes.rig import open_game
from game.start import Start

PAINT_EVERY = 8


def slowest(stage_time="300"):
    """Over the median frame. With a short `stage_time`, a whole Raid takes a minute and a half.

    Most frames in mid-flight are not painted, and are charged the median cost of painting.
    """
    game = Player(*open_game(), paint_every=PAINT_EVERY, paint_all_else=True)
    game.pressing = once(partial(game.shell.ready, Start(SEED, "raid")))
    game.wait(0.5)
    # The press in the hangar, with the dark frame that answers it, is given by itself.
    print(f"opening the Raid takes {game.frames.pop(0).milliseconds:.0f} ms", file=sys.stderr)
    game.do("confirm")
    game.fly_raid(float(stage_time))

    frames = game.frames
    middle = median(frame.milliseconds for frame in frames if frame.sampled)
    painted = median(one.milliseconds for one in frames if one.sampled and one.in_mid_flight)
    unpainted = median(frame.milliseconds for frame in frames if not frame.painted)
    times = [(one.milliseconds + (painted - unpainted) * (not one.painted), one) for one in frames]
    times.sort(reverse=True)
    print(f"{len(frames)} frames, with a median of {middle:.1f} ms", file=sys.stderr)
    for took, frame in times[:8]:
        print(f"{took:5.1f} ms: {frame.where}", file=sys.stderr)
    return times[0][0] / middle
