"""Kills a game in mid-play, and opens it again: `python -m benchmarks.kills_in_play [KILLS]`.

Each activity prints a number once the screen has shown a step as done. The next launch must find
that step or a later one, and have nothing to complain of.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from components import Shop
from game.levels.packs import own_folder, own_pack
from game.modes.trial import trial_start
from game.mods.mod import mod_at
from game.progress.party import Lobby
from game.storage.home import home
from systems import the
from tests.game.interface.driver import Driver, fly_turns, launch

SHORT_STAGES = """
from components import RunStarted, Stage
from systems import pay_scrap, the

def clear(event):
    the(Stage).cleared_ticks = 60
    pay_scrap(500)

def setup(app):
    if app.start.mode == "raid":
        app.on(RunStarted, clear)
"""
STEPS_A_STAGE = 100


def edit(game):
    """Each step draws or erases a cell, and has its number in the level's hint."""
    game.shell.router.edit(own_folder() / "killed.toml")
    document = game.shell.screen.document
    for step in count(1):
        game.tap("key:space" if step % 2 else "key:e")
        document.change(hint=str(step))
        game.frame()
        yield step


def edited(game):
    (level,) = own_pack().levels([]).values()
    return int(level.hint)


def clear_trials(game):
    """Each step is the first clear of a level of the campaign."""
    for step, level in enumerate(campaign(game), 1):
        game.shell.play(trial_start(level))
        fly_turns(game, level.line)
        game.until("TrialCleared")
        yield step


def cleared_trials(game):
    return len(game.shell.router.trials.bests().by_key)


def campaign(game):
    return [
        level for pack in game.shell.session.run.loaded.packs for level in pack.levels([]).values()
    ]


def raid(game):
    """From the hangar: two rerolls in each shop, and then the left way on the map."""
    game.choose("RAID")
    game.do("confirm")
    while game.at != "Ending":
        if game.at == "ShopScreen" and not game.shell.screen.guarded:
            game.choose("REROLL" if the(Shop).rerolls < 2 else "LAUNCH")
        else:
            game.do("left" if game.at in ("Waiting", "ChoosingChamber") else "up")
            game.frame(0.1)
        if game.at in ("ShopScreen", "ChoosingChamber", "Countdown"):
            yield raid_step(game)


def raid_step(game):
    run = game.shell.session.run
    within = the(Shop).rerolls + 1 if run.stop == "shop" else STEPS_A_STAGE // 2 * bool(run.stop)
    return run.stage_number * STEPS_A_STAGE + within


def raided(game):
    game.choose("RAID", "CONTINUE")
    while game.at == "CatchingUp":
        game.frame(0.1)
    return raid_step(game)


def party(game):
    """Each step begins a match, with the step's number in the seats, which are remembered."""
    lobby = game.shell.router.party.lobby
    game.choose("PARTY")
    game.take_seat()
    game.do("confirm")
    for step in count(1):
        lobby.entrants[0].buttons = "key:left", f"key:{step}"
        game.shell.router.party.begin()
        game.wait(0.3)
        yield step


def seated(game):
    seats = Lobby(game.scores).entrants
    return int(seats[0].buttons[1].removeprefix("key:")) if seats else 0


ACTIVITIES = {
    "editor": (edit, edited),
    "trials": (clear_trials, cleared_trials),
    "raid": (raid, raided),
    "party": (party, seated),
}
"""What is done until the kill, and how the next launch finds its last step."""


def open_game(activity):
    (mod := home() / "short_stages.py").write_text(SHORT_STAGES)
    game = Driver(launch([mod_at(mod)] if activity == "raid" else ()))
    game.scores.remember("offered training", "yes")
    game.shell.title("kills")
    return game


def kill_once(activity, folder, delay):
    """Returns the last step that was shown, and what is wrong at the next launch."""
    command = [sys.executable, "-m", "benchmarks.kills_in_play", "play", activity]
    with patch.dict(os.environ, WARPBROOD_HOME=str(folder), SDL_AUDIODRIVER="dummy"):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=Path(__file__).parents[1], **pipes) as player:
            first = player.stdout.readline()
            time.sleep(delay)
            player.kill()
            steps, problems = (first + player.stdout.read()).split(), list(player.stderr)
        if not steps:
            return 0, [f"{activity}: no step was made", *problems]
        game = open_game(activity)
        with closing(game.shell):
            shown, found = int(steps[-1]), ACTIVITIES[activity][1](game)
            problems += game.shell.reporter.told
    lost = [f"{activity}: step {shown} was shown, and {found} is kept"] * (found < shown)
    return shown, problems + lost


def main(kills=10):
    """So many of each activity, each in a new folder."""
    rng, problems = Random(1), []
    for activity in ACTIVITIES:
        steps = []
        for _ in range(int(kills)):
            with tempfile.TemporaryDirectory() as folder:
                shown, found = kill_once(activity, folder, rng.uniform(0, 2))
            steps.append(shown)
            problems += found
        print(f"{activity}: killed after steps {steps}")
    sys.exit("\n".join(problems) or 0)


if __name__ == "__main__":
    if sys.argv[1:2] == ["play"]:
        for number in ACTIVITIES[sys.argv[2]][0](open_game(sys.argv[2])):
            print(number, flush=True)
    else:
        main(*sys.argv[1:])
