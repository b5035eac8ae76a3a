from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import patch

import esper
import pytest

from components import Bought, EggPod, Position, PowerFailed, Progress, Ship, Sold, StageCleared
from game.modes import today
from game.modes.trial import trial_start
from game.progress.achievements import ACHIEVEMENTS
from game.progress.codex import entries_of
from game.progress.unlocks import FEATS
from game.simulation.stages.planning import stock_catalogue
from game.start import Start
from game.storage.scores import Entry
from systems import carve, end_run, raise_level, ship_position, spawn_pod, the
from tests.game.levels.maps import design


def shoot(game, *places):
    """Pods at these offsets, where a left turn and then a right one will hit them."""
    ship = ship_position()
    for x, y in places:
        spawn_pod(ship.x + x, ship.y + y)
    game.do("left", "right")
    game.wait(0.5)


def chain(count):
    def play(game):
        for _ in range(count):
            shoot(game, (20, 20))

    return play


def finish(medal, seconds=100):
    def play(game):
        the(Progress).ticks += seconds * 60
        end_run("won")
        the(Progress).medal = medal

    return play


def coast(game):
    game.wait(4)
    game.do("left")


def streak(game):
    for back in (0, 1, 2):
        day = date.fromisoformat(today()) - timedelta(back)
        game.scores.add(Entry(mode="daily", seed=str(day), score=0))


def cleared(*worlds):
    """A level is cleared, and the campaign's medals are then these."""

    def play(game):
        game.shell.play(trial_start(design("o.. ... .@.")))
        game.frame()
        end_run("won")
        with patch("game.progress.attempt.campaign_medals", return_value=worlds):
            game.shell.session.end()

    return play


def count(field):
    return lambda game: setattr(the(Progress), field, 1)


def see(event, speed=48):
    def play(game):
        the(Ship).speed = speed
        game.frame()
        game.shell.session.run.frame.events.append(event)
        game.frame()

    return play


def own(*names):
    def play(game):
        for name in names:
            raise_level(name)
        game.shell.session.run.frame.events.append(Bought(names[-1], 1, 0))
        game.frame()

    return play


def family(name, count):
    return [one.name for one in CATALOGUE.upgrades.values() if one.family == name][:count]


def counted(*names, times=1):
    def play(game):
        for name in names:
            game.shell.session.attempt.tracker.counts.add(name, times)

    return play


def earlier_wins(*ships, alert=0):
    def play(game):
        for ship in ships:
            game.scores.add(
                Entry(mode="raid", seed="x", score=1, outcome="won", ship=ship, alert=alert)
            )
        game.shell.play(Start("test", "raid"))
        game.frame()

    return play


def clear(**chamber):
    def play(game):
        hive = game.shell.session.run.hive
        hive.path[hive.row] = replace(hive.chamber, **chamber)
        see(StageCleared())(game)

    return play


def meet_every_bug(game):
    game.shell.session.attempt.unlocking.met += [
        ("bug", entry.name) for entry in entries_of(CATALOGUE) if entry.kind == "bug"
    ]


CATALOGUE = stock_catalogue()
BOSSES = [one for one in CATALOGUE.sectors.values() if one.boss]
ONE_OF_EACH = [family(name, 1)[0] for name in CATALOGUE.families]
CASES = [
    ("classic", lambda game: shoot(game, (60, 0)), {"dead ahead"}),
    ("classic", lambda game: shoot(game, (100, 100)), {"long shot"}),
    ("classic", coast, {"hands off"}),
    ("classic", chain(3), set()),
    ("classic", chain(4), {"whole clutch"}),
    ("classic", chain(8), {"whole clutch", "chain reaction"}),
    ("classic", finish("bronze"), {"clean sweep"}),
    ("classic", finish("silver", 60), {"clean sweep", "under par", "short cut"}),
    ("daily", finish("gold"), {"clean sweep", "under par", "every turn counts"}),
    ("classic", streak, {"regular"}),
    ("raid", count("generators_destroyed"), {"lights out"}),
    ("raid", count("bosses_destroyed"), {"giant killer"}),
    ("raid", see(PowerFailed(), 70), set()),
    ("raid", see(PowerFailed(), 85), {"big brake"}),
    ("raid", see(StageCleared()), {"not a scratch"}),
    ("raid", finish(None), {"regicide", "new wings"}),
    ("raid", own(*family("blast", 2)), {"two of a kind"}),
    ("raid", own(*family("blast", 4)), {"two of a kind", "transformed"}),
    ("raid", own("arc", "arc", "arc"), {"fully tuned"}),
    ("raid", own(*ONE_OF_EACH), {"full load"}),
    ("raid", see(Sold("arc", 1, 0)), {"trade in"}),
    ("raid", clear(danger=3), {"not a scratch", "danger money"}),
    ("raid", clear(sector=BOSSES[0]), {"not a scratch", "untouched"}),
    ("raid", counted(*(f"did {job}" for job in CATALOGUE.jobs)), {"odd jobs"}),
    ("raid", counted(*(f"beat {one.boss}" for one in BOSSES)), {"big game"}),
    (
        "raid",
        counted(*(feat.count for feat in FEATS.values()), times=999),
        {"new wings", "full hangar"},
    ),
    (
        "raid",
        earlier_wins("dart", "rook", "twin", alert=1),
        {"new wings", "test pilot", "first alarm"},
    ),
    (
        "raid",
        earlier_wins("dart", alert=12),
        {"new wings", "first alarm", "high alert", "top rung"},
    ),
    ("raid", meet_every_bug, {"field notes"}),
    ("trials", cleared(["gold"], [None]), set()),
    ("trials", cleared(["author"], [None, "bronze"]), {"same line", "world tour"}),
    ("trials", cleared(["gold"], ["bronze"]), {"world tour", "all rise"}),
    ("training", finish("gold"), {"flight school"}),
]


def test_every_achievement_has_a_case():
    """Those of matches are in test_party.py."""
    alone = {name for name, row in ACHIEVEMENTS.items() if row.during != "match"}
    assert {name for _, _, names in CASES for name in names} == alone


@pytest.mark.parametrize(("mode", "play", "names"), CASES)
def test_a_feat_earns_its_achievement_and_no_other(game, mode, play, names):
    game.shell.play(Start("test", mode))
    if mode == "classic":
        clear_the_way()
    game.frame()
    play(game)
    game.shell.title("test")
    assert set(game.scores.achievements()) == names


def clear_the_way():
    ship = ship_position()
    carve(ship.x + 60, ship.y, 220)
    for _, (_, position) in esper.get_components(EggPod, Position):
        position.x = position.y = 0


def test_an_achievement_is_shown_in_flight_as_it_is_earned(game):
    game.shell.play(Start("test"))
    clear_the_way()
    game.frame()
    shoot(game, (60, 0))
    assert game.at == "Playing" and "Achieved: DEAD AHEAD" in game.words()
    game.wait(3)
    assert "Achieved" not in game.words()


def test_the_page_tells_earned_from_locked(game):
    game.scores.award(["long shot"])
    game.choose("ACHIEVEMENTS")
    assert "NOT YET" in game.words()
    assert game.sprites().count("icon_lock") == 15
    game.go_to("LONG SHOT")
    assert "EARNED" in game.words()
