"""A walk through every screen, on the commands that each device has."""

from components import Stage
from game.start import Start
from systems import end_run, the

SCREENS = {
    *("Title", "Waiting", "Playing", "Paused", "Countdown", "Result", "TextEntry", "HowToPlay"),
    *("ScoresPage", "ModsPage", "OptionsPage", "Rebinding", "Listening", "Confirm"),
    *("RaidPage", "Choice", "Ending", "ReplaysPage", "Watching"),
}


def clear_stage(game):
    """Stands in for a minute of good flying."""
    the(Stage).cleared_ticks = 0
    game.until("Choice")


def tour(game):
    """From a first launch to QUIT. It yields at each thing to be seen."""
    game.wait(5)
    yield
    for step in ("TRAINING", "confirm", "left", "pause", "SKIP TRAINING"):
        yield _take(game, step)
    for step in ("ENTER A SEED", "back", "SCORES", "left", "left", "left", "back"):
        yield _take(game, step)
    for step in ("MODS", "back", "HOW TO PLAY", "right", "right", "right", "back"):
        yield _take(game, step)
    for step in ("OPTIONS", "KEYS...", "TURN LEFT", "back", "RESET TO THE DEFAULTS", "back"):
        yield _take(game, step)
    game.do("back", "back")

    for step in ("CLASSIC", "confirm", "pause", "RESUME"):
        yield _take(game, step)
    yield game.crash()
    game.do("confirm")
    assert game.at == "Playing" and game.shell.session.run.progress.ticks < 5
    game.crash()
    yield game.choose("REWIND")
    game.crash()
    yield game.choose("WATCH")
    game.do("back", "back")
    yield game.choose("REPLAYS")
    game.do("back")

    for step in ("RAID", "NEW RAID", "confirm"):
        yield _take(game, step)
    clear_stage(game)
    yield game.wait(0.6)
    yield game.do("left", "confirm")
    game.shell.play(Start("tour", "raid", stage=len(game.shell.session.run.route) - 1))
    game.frame()
    end_run("won")
    yield game.wait(8)
    game.do("confirm")
    yield game.wait(1.5)
    game.do("back")
    game.choose("QUIT")


def _take(game, step):
    (game.choose if step.isupper() else game.do)(step)
