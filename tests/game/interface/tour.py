"""A walk through every screen, on the commands that each device has."""

from components import Scrap, Stage
from components.party import Match
from game.levels.codes import code_of
from game.mods.finding import EXAMPLES
from game.start import Start, one_ship
from systems import end_run, hurt_ship, ships, the
from tests.game.interface.driver import fly_turns
from tests.game.interface.editing import tour_of_the_editor

SCREENS = {
    *("Opening", "Title", "TextEntry", "HowToPlay", "ScoresPage", "AchievementsPage", "ModsPage"),
    *("OptionsPage", "Rebinding", "Listening", "Confirm", "Hangar", "AddingMod"),
    *("Editor", "PalettePage", "TestFlight", "LevelMenu"),
    *("PracticePage", "CodexPage", "NextPage", "ModPage"),
    *("Waiting", "Playing", "Paused", "Countdown", "Result", "Choice", "Ending"),
    *("ShopScreen", "BuildPage", "ChoosingChamber", "MapPage"),
    *("WorldsPage", "OwnPage", "ActionsPage", "TrialPaused", "TrialCleared"),
    *("TrialWaiting", "TrialPlaying", "TrialCrashed"),
    *("SeatsPage", "GamePage", "ArenasPage", "MatchResult"),
    *("MatchPlaying", "MatchPaused", "MatchCountdown"),
    *("ReplaysPage", "ReplayCard", "Watching"),
}


def clear_stage(game, stop="ShopScreen"):
    """Stands in for a minute of good flying."""
    the(Stage).cleared_ticks = 0
    game.until(stop)


def tour(game):
    """From a first launch to QUIT. It yields at each thing to be seen."""
    game.shell.opening()
    yield game.wait(2)
    game.do("confirm")
    yield game.wait(5)
    yield from _steps(game, "TRAINING", "confirm", "pause", "SKIP TRAINING")
    yield from _steps(game, "ENTER A SEED", "back", "SCORES", "left", "left", "back")
    yield from _steps(game, "ACHIEVEMENTS", "back", "CODEX", "back", "MODS")
    game.choose("OUTFITTER")
    yield from _steps(game, "back", "OUTFITTER", "back")
    game.choose("MODS", "OUTFITTER")
    game.do("back")
    game.shell.drop(EXAMPLES / "shield.py")
    yield game.frame()
    game.choose("GO BACK")
    yield from _steps(game, "HOW TO PLAY", "right", "right", "right", "back", "OPTIONS")
    for label in ("VSYNC", "LARGER TEXT", "GHOST", "KEYS"):
        yield game.go_to(label)
    yield from _steps(game, "KEYS", "TURN LEFT", "back", "RESET TO THE DEFAULTS", "back")
    yield from _steps(game, "back", "BUTTONS", "back", "back")

    game.shell.title("test")
    yield from _steps(game, "CLASSIC", "confirm", "pause", "RESTART", "GO BACK", "RESUME")
    yield game.crash()
    game.choose("RETRY")
    assert game.at == "Playing" and game.shell.session.run.progress.ticks < 5
    game.crash()
    game.choose("REWIND")
    game.crash()
    yield game.choose("WATCH")
    yield game.other("RACE, SAVE")
    yield from _steps(game, "back", "back", "TITLE", "REPLAYS", "back")

    yield from _trials(game)
    yield from _party(game)
    yield from _steps(game, "RAID")
    game.other("PRACTISE")
    yield
    game.do("back")
    yield from _steps(game, "DART", "confirm")
    the(Scrap).amount = 200
    clear_stage(game)
    yield game.wait(0.6)
    game.choose("REROLL")
    yield game.choose(game.labels[2])
    yield from _steps(game, game.labels[-1], "GO BACK")
    yield from _steps(game, "pause", "BUILD", "right", "right", "back")
    game.other("MAP")
    yield
    yield from _steps(game, "back", "RESUME")
    game.wait(0.6)
    game.choose("LAUNCH")
    yield game.wait(0.6)
    game.do("left")
    game.until("Countdown")
    yield from _steps(game, "pause", "TITLE", "RAID")
    game.shell.play(Start("tour", "raid", edition=1))
    clear_stage(game, "Choice")
    yield game.wait(0.6)
    yield game.choose(game.labels[0])
    game.shell.play(Start("tour", "raid"))
    last = len(game.shell.session.run.route) - 1
    game.shell.play(Start("tour", "raid", stage=last, ships=one_ship("lance", "arc", "plating")))
    game.frame()
    end_run("won")
    yield game.wait(8)
    game.do("confirm")
    yield game.wait(1.5)
    yield from _steps(game, "WHAT NEXT", "back")
    game.choose("TITLE", "QUIT")


def _trials(game):
    """From the title, and back to it."""
    yield from _steps(game, "TRIALS")
    level = game.shell.screen.nodes[0].design
    yield game.choose(level.name)
    yield from _steps(game, "confirm", "pause", "RETRY")
    game.until("TrialCrashed")
    yield game.wait(0.6)
    game.do("confirm")
    fly_turns(game, level.line)
    game.until("TrialCleared")
    yield game.wait(1.2)
    game.choose("LEVELS")
    yield game.other("MY LEVELS, EDITOR")
    game.shell.ui.paste = lambda: game.shell.text(code_of(level))
    yield game.choose("PASTE A CODE")
    yield game.other("MORE")
    game.do("back")
    yield from tour_of_the_editor(game)
    game.do("back", "back")


def _party(game):
    """From the title, and back to it."""
    yield game.choose("PARTY")
    game.take_seat()
    for _ in range(3):
        game.other("ADD A PILOT")
    yield
    game.go_on("GO ON")
    yield
    yield from _steps(game, "ARENAS", "CLOVER", "back", "START")
    game.wait(3.1)
    yield from _steps(game, "pause", "RESUME")
    game.until("MatchPlaying")
    end_round(game, 2)
    yield
    game.wait(1.5)
    the(Match).target = 2
    end_round(game, 2)
    yield game.wait(2.5)
    game.go_on("SEATS", "back")
    game.go_on("BACK", "back")


def end_round(game, winner):
    """Wreck every other seat's ship."""
    while the(Match).phase != "flying":
        game.frame(0.1)
    for seat, ship in enumerate(ships(), 1):
        if seat != winner:
            hurt_ship(damage=9, ship=ship)
    game.frame(0.1)


def _steps(game, *steps):
    """Labels to choose, and commands. Going back leads to nothing new."""
    for step in steps:
        (game.choose if step.isupper() else game.do)(step)
        if "back" not in step.lower():
            yield
