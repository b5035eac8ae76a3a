"""Flights whose frames are timed. Each opens in a shell, and yields before each of its frames.

What a scene does between two yields is timed with the frame.
"""

from itertools import count, islice

from benchmarks.probes.clock import SEED
from benchmarks.probes.rig import CROWDED, Tape, bullet_storm, crowding, flown
from benchmarks.raid_runs import FULL_BUILD, build, catalogue_of, raid
from components import Bullet, Creature, ticks
from game.start import ShipStart, Start, one_ship

BUSY_UPGRADES = "trident", "backhand", "fork", "warhead", "ricochet", "afterburner", "arc", "seeker"
"""Those that show most."""


def replayed(shell, replay):
    """Flown as a person's run is, so that it is recorded and saved."""
    shell.play(replay.starts[0])
    driver = shell.screen.driver
    driver.pilots = [Tape(seat) for seat in replay.seats]
    while driver.recorder.ticks < replay.result.ticks:
        yield
    assert driver.recorder.replay().result == replay.result


def first_won(start_of):
    """The expert's replay of the first seed that it wins, so that no phase of a fight is missed."""
    replays = (flown(start_of(f"{SEED}-{number}")) for number in count())
    return next(replay for replay in replays if replay.result.outcome == "won")


def classic(shell):
    """A cave's first twenty seconds."""
    return replayed(shell, flown(Start(SEED), lambda run: run.progress.ticks >= ticks(20)))


def bullets(shell, in_view=""):
    """Classic with 1,000 of them, for four seconds."""
    shell.options.practice = True
    shell.play(Start(SEED))
    yield from _topped_up(shell, bullet_storm(1000, in_view))


def crowd(shell):
    """A Raid with 100 bugs and 200 seeking shots in view, and 20 kills a second."""
    shell.play(CROWDED)
    yield from _topped_up(shell, crowding(shell.session.run))
    frame = shell.session.run.frame
    assert len(frame.in_view(Creature)) >= 95 and len(frame.in_view(Bullet)) >= 190


def late_raid(shell, upgrades="busy"):
    """The last sector before the Queen, with every level of the `busy` upgrades or of `random`."""

    def start_of(seed):
        catalogue = catalogue_of(seed)
        last = max(number for number, stage in enumerate(catalogue.route) if not stage.boss)
        return raid(seed, stage=last, alone=True, ships=_full_build(seed, upgrades))

    return replayed(shell, first_won(start_of))


def boss(shell, name, upgrades="busy"):
    """A whole fight, with a full build."""

    def start_of(seed):
        return raid(seed, stage_name=f"the {name}", alone=True, ships=_full_build(seed, upgrades))

    return replayed(shell, first_won(start_of))


def swarm(shell):
    """A whole match of four ships: two rounds of waves, and a boss."""
    ships = tuple(ShipStart(color=seat, pilot="expert") for seat in range(4))
    return replayed(shell, first_won(lambda seed: Start(seed, "swarm", ships=ships)))


def _full_build(seed, upgrades):
    if upgrades == "busy":
        return one_ship(*islice(BUSY_UPGRADES * FULL_BUILD, FULL_BUILD))
    return build(seed, catalogue_of(seed), FULL_BUILD)


def _topped_up(shell, top_up):
    """After each tick, so that all are drawn. With no hit-stop, every frame has a tick."""
    run, shell.screen.driver.after_tick = shell.session.run, top_up
    for number in range(ticks(5)):
        run.frame.hit_stop = 0.0
        if number < ticks(1):
            # The scene is filling up.
            shell.show(1 / 60)
        else:
            yield
    assert run.progress.ticks == ticks(5) and run.outcome == "running"
