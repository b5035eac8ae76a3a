"""Every screen, settled, as a new player sees it and then as one with a history does."""

import shutil

import esper

from components import Damage, EggPod, Progress, Score, Stage
from game.modes import today
from game.mods.folder import mods_folder
from game.progress.achievements import ACHIEVEMENTS
from game.start import Start, one_ship
from game.storage.history import History, counting
from game.storage.scores import Entry
from systems import despawn, end_run, the
from tests.game.interface.tour import clear_stage, tour

LONG_NOTICE = "Mod gravity_wells failed at gravity_wells.py:31: ZeroDivisionError: " * 3


def gallery(game):
    """It yields when there is something to look at."""
    for stops in (tour, _history):
        for _ in stops(game):
            if game.at not in ("Playing", "Countdown"):
                game.wait(0.7)
            game.shell.ui.fade.finish()
            yield
            game.shell.reporter.notices.clear()


def _history(game):
    shell = game.shell
    _store_scores(game.scores)
    shell.title("Łódź пещера")
    yield game.go_to("DAILY")
    yield game.choose("SCORES")
    yield game.do("left", "left")
    game.do("back")
    yield game.choose("ACHIEVEMENTS")
    game.do("back")
    game.choose("MODS", "GRAVITY WELLS")
    yield game.do("down")
    game.choose("GRAVITY WELLS")
    shell.reporter.notice(LONG_NOTICE)
    yield
    yield from _mods_that_cannot_load(game)
    game.do("back")
    shell.reporter.notice(LONG_NOTICE)
    yield

    shell.play(Start(today(), "daily"))
    game.frame()
    the(Score).points, the(Progress).turns = 123_450, 90
    for pod, _ in esper.get_component(EggPod):
        despawn(pod)
        the(Progress).pods_destroyed += 1
    yield game.crash()

    names = shell.session.run.catalogue.offered
    shell.play(Start("moss", "raid", "normal", edition=1, stage=6, ships=one_ship(*names[:9])))
    shell.reporter.notice(LONG_NOTICE)
    yield game.frame()
    clear_stage(game, "Choice")
    for first in range(0, len(names), 3):
        the(Stage).offer = tuple(names[first : first + 3])
        shell.router.fly(shell.session.driver)
        yield
    yield game.do("pause")
    game.leave("TITLE")
    game.choose("RAID")
    yield game.go_to("BILLIARD")
    game.go_to("ROOK")
    yield game.do("up", "up")
    yield game.do("other")
    game.do("back", "back")
    yield game.choose("CODEX")
    yield game.do("other", "other")
    game.shell.play(Start("moss", "raid", "hard", stage=3, ships=one_ship(*names[:12])))
    game.frame()
    game.until("Playing")
    the(Damage).by_source = {name: 900 // n for n, name in enumerate(["", *names[:12]], 1)}
    end_run("crashed")
    yield game.crash()
    yield game.choose("BUILD")
    yield game.do("right")
    yield game.do("right")


def _mods_that_cannot_load(game):
    files = {
        "wind.py": "def setup(app): pass",
        "wind (1).py": '"""A steady wind pushes the ship east."""\ndef setup(app): pass',
        "typo.py": "def setup(app)",
        "_fog.py": "def setup(app): pass",
        **dict.fromkeys(
            ["gale.zip", "mist.py.txt", "__init__.py", "art/a.png", "rain/rain.py"], ""
        ),
    }
    for name, text in files.items():
        (mods_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        (mods_folder() / name).write_text(text)
    game.shell.refresh()
    for item in game.shell.screen.menu.items:
        if item.hue:
            yield game.go_to(item.label)
    game.choose("WIND (1).PY")
    yield game.go_to("REPLACE IT")
    game.do("back")
    shutil.rmtree(mods_folder())


def _store_scores(scores):
    endings = [("won", "gold"), ("won", "silver"), ("won", "bronze"), ("crashed", None)]
    for number in range(11):
        outcome, medal = endings[min(number, 3)]
        scores.add(
            Entry(
                seed=f"moss{number}",
                score=118_400 // (number + 1),
                ticks=37_000 // (number + 1),
                turns=1200 // (number + 1),
                outcome=outcome,
                medal=medal,
                initials=("WWW", "ACE", "")[number % 3],
            )
        )
    scores.add(Entry(mode="daily", seed=today(), score=10_050))
    scores.add(Entry(mode="raid", difficulty="normal", league="assisted modded", seed="x", score=9))
    scores.add(
        Entry(mode="raid", seed="x", score=48_250, outcome="won", edition=2, ship="rook", alert=2)
    )
    History(scores.database).meet([("bug", "mite"), ("bug", "sentry"), ("boss", "the warden")])
    scores.database.write(*counting("a raid", {"heavy hits": 99, "close calls": 41}))
    scores.award(list(ACHIEVEMENTS)[:11])
