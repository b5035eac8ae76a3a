"""After a Raid: what it opened, and what is nearest. Until a boss is beaten, easy is offered."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace
from itertools import islice

from components import Catalogue
from game.progress.achievements import ACHIEVEMENTS
from game.progress.attempt import Attempt
from game.progress.unlocks import EASY, FEATS, FIRST_SHIP, NORMAL, Unlocks, rung_name, rung_of

MOST = 3
EASY_LINE = "More hull, cheaper turns and a gentler hive."
WORTH_TRYING = (
    "two of a kind",
    "transformed",
    "danger money",
    "fully tuned",
    "untouched",
    "odd jobs",
)
"""The achievements that suggest a way to play, the easiest first."""


@dataclass(frozen=True)
class Suggestion:
    kind: str
    """Of its subject: "ship", "rung", "boss" or "achievement"."""
    name: str
    line: str
    ship: str
    rung: int
    """The Raid to try it in."""
    new: bool = False
    """Whether this run opened it."""
    progress: tuple[int, int] | None = None
    """So many, of so many."""
    gained: int = 0
    """How much of that progress this run made."""


def suggestions(attempt: Attempt, catalogue: Catalogue) -> list[Suggestion]:
    everything = attempt.player.options.open_everything
    before, now = attempt.unlocking.before, replace(attempt.unlocking.now, everything=everything)
    start = attempt.start
    ship, rung = start.ships[0].kind, rung_of(start.difficulty, start.alert)
    if not (now.has_ship(ship) and rung <= now.top_rung(ship)):
        ship, rung = attempt.player.last_choice()
    if ship not in catalogue.ships:  # Its mod is gone.
        ship, rung = FIRST_SHIP, min(rung, now.top_rung(FIRST_SHIP))
    found = list(
        islice(_in_order(before, now, catalogue, ship, rung, attempt.awarding.known), MOST)
    )
    beat_a_boss = now.wins or any(count.startswith("beat ") for count in now.counts)
    if rung == NORMAL and attempt.driver.run.outcome == "crashed" and not beat_a_boss:
        found.append(Suggestion("rung", rung_name(EASY), EASY_LINE, ship, EASY))
        found.sort(key=lambda one: (not one.new, one.rung != EASY))
    return found[:MOST]


def _in_order(
    before: Unlocks,
    now: Unlocks,
    catalogue: Catalogue,
    ship: str,
    rung: int,
    earned: Container[str],
) -> Iterator[Suggestion]:
    """What is new comes first, and then one of each kind."""
    opened = [name for name in now.earned_ships if name not in before.earned_ships]
    won = now.wins.get(ship)
    climb = (
        [] if won is None else _next_rung(catalogue, ship, won + 1, won != before.wins.get(ship))
    )
    locked = [_feat(before, now, name, ship, rung) for name in FEATS if not now.has_ship(name)]
    locked.sort(key=lambda one: -one.progress[0] / one.progress[1] if one.progress else 0)
    unwon = [
        Suggestion("ship", name, kind.line, name, min(rung, now.top_rung(name)), name in opened)
        for name, kind in catalogue.ships.items()
        if now.has_ship(name) and (name in opened or name not in (ship, *now.wins))
    ]
    achievements = [
        Suggestion("achievement", name, ACHIEVEMENTS[name].line, ship, rung)
        for name in WORTH_TRYING
        if name not in earned
    ]
    yield from (one for one in (*climb, *unwon) if one.new)
    climb, unwon = ([one for one in group if not one.new] for group in (climb, unwon))
    yield from (*locked[:1], *climb, *unwon[:1], *achievements[:1])
    yield from (*_unbeaten(now, catalogue, ship, rung), *locked[1:], *achievements[1:], *unwon[1:])


def _next_rung(catalogue: Catalogue, ship: str, rung: int, new: bool) -> list[Suggestion]:
    if rung == NORMAL:
        return [Suggestion("rung", rung_name(rung), "The hive at its full strength.", ship, rung)]
    alert = catalogue.alerts.get(rung)
    return [Suggestion("rung", rung_name(rung), alert.line, ship, rung, new)] if alert else []


def _feat(before: Unlocks, now: Unlocks, name: str, ship: str, rung: int) -> Suggestion:
    feat = FEATS[name]
    done, gained = now.progress(feat), now.progress(feat) - before.progress(feat)
    return Suggestion(
        "ship", name, feat.line, ship, rung, progress=(done, feat.goal), gained=gained
    )


def _unbeaten(now: Unlocks, catalogue: Catalogue, ship: str, rung: int) -> list[Suggestion]:
    """The first boss that has never been beaten."""
    arenas = sorted((one for one in catalogue.sectors.values() if one.boss), key=lambda a: a.deck)
    left = [one for one in arenas if f"beat {one.boss}" not in now.counts]
    line, progress = "A boss that you have yet to beat.", (len(arenas) - len(left), len(arenas))
    return [Suggestion("boss", one.name, line, ship, rung, progress=progress) for one in left[:1]]
