"""The baselines' figures."""

from statistics import median

from benchmarks.baselines import Blit, Careful
from benchmarks.probes.clock import size_of, timings


def upscale(size="1280x720"):
    return median(timings(Blit(size_of(size)).frame, 100))


def careful(part, bullets="30"):
    game = Careful((1280, 720), int(bullets))
    if part == "new_cave":
        return median(timings(game.new_cave, 3, warm_up=0))
    return median(timings(getattr(game, part), 15 if int(bullets) > 100 else 80))
