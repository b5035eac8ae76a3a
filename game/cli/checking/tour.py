"""The visits that a check makes: those for any mod, and one for each thing that a mod adds."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.cli.checking import scripts
from game.cli.checking.report import Finding
from game.cli.checking.row_visits import RowVisits
from game.cli.checking.uses import Uses
from game.cli.checking.visit import MOST_VISITS, Visit, in_groups
from game.levels.arenas import is_arena
from game.levels.building import build
from game.modes import CLASSIC, DOGFIGHT, RAID, SWARM, TRIALS
from game.modes.trial import trial_start
from game.mods.declared import Declared
from game.mods.mod import Mod
from game.simulation.run import Run
from game.start import MAX_SHIPS, Party, ShipStart, Start

ROUNDS_TO_WIN = 2


def starts_in(run: Run) -> dict[str, Start]:
    """One for each name that `--mode` takes."""
    seed = run.start.seed
    starts = {name: Start(seed, name) for name in run.loaded.modes}
    for name, game in run.loaded.party_games.items():
        party = Party(ROUNDS_TO_WIN, game="" if name == game.rules else name)
        starts[name] = Start(seed, game.rules, ships=_seats(2), party=party, level=game.level)
    return starts


def modes_of(members: Sequence[Declared]) -> list[str]:
    """Those to visit, in the order of printing."""
    added = [name for member in members for name in (*member.modes, *member.party_games)]
    others = [mode.name for mode in (RAID, TRIALS, DOGFIGHT, SWARM)]
    return list(dict.fromkeys([CLASSIC.name, *added, *others]))


class Tour:
    """Show it a run of each mode."""

    def __init__(self, uses: Uses, mods: Sequence[Mod], ticks: int) -> None:
        self.source, self.mods, self.ticks = uses.source, mods, ticks
        called = [word for kind, word in uses.written if kind in ("bug", "upgrade")]
        self.rows = RowVisits({*uses.compared, *called})
        self.visits: list[Visit] = []
        self.problems: list[Finding] = []
        """Those of the mods' level files and screens."""
        self.stores: dict[str, dict[str, Any]] = {}

    def add_mode(self, start: Start, run: Run, asked_for: bool) -> None:
        members = [one for one in run.loaded.members if one.mod in self.source.mods]
        meant = asked_for or any(start.game in (*one.modes, *one.party_games) for one in members)
        occasions = {row.during for one in members for row in one.achievements.values()}
        if run.mode is TRIALS:
            self.visits += self._levels(run, members, meant or "trial" in occasions)
        elif run.mode.party:
            self.visits += self._party(start, meant, "match" in occasions)
        else:
            self.visits += self._alone(start, run)
            self.visits += self.rows.in_mode(start, run.catalogue, members)
            for member in members:
                self.visits += self._extras(start, member, asked_for)

    def _flight(self, start: Start) -> Visit:
        return Visit("flight", "", start, lambda tester: tester.fly(self.ticks), None)

    def _alone(self, start: Start, run: Run) -> Iterator[Visit]:
        yield self._flight(start)
        if run.mode.staged:
            last = replace(start, stage=len(run.route) - 1)
            yield Visit("start", run.route[0].name, start, scripts.cross)
            yield Visit("end", run.route[-1].name, last, scripts.cross)
        else:
            yield Visit("ending", "a win", start, scripts.win)
            yield Visit("ending", "a crash", start, scripts.crash)

    def _party(self, start: Start, meant: bool, has_awards: bool) -> Iterator[Visit]:
        if meant:
            yield self._flight(start)
        yield Visit("round", "two ships", start, scripts.party_round, optional=not meant)
        if meant or has_awards:
            full = replace(start, ships=_seats(MAX_SHIPS))
            yield Visit("match", "four ships", full, scripts.party_match)

    def _extras(self, start: Start, member: Declared, asked_for: bool) -> Iterator[Visit]:
        for name in member.pilots:
            yield Visit("pilot", name, start, scripts.let_pilot_play, pilot=name)
        if member.shaders and all(visit.kind != "shader" for visit in self.visits):
            yield Visit("shader", "", start, scripts.paint)
        if member.screens:
            used = replace(start, stores=self._stores_after_screens(member))
            yield Visit("screen", ", ".join(member.screens), used, scripts.play_after_screens)
        # Classic adds nothing to the Raid, but a mod's own mode may alone heed a setting.
        if start.mode != CLASSIC.name or asked_for:
            for values in map(dict, in_groups(list(_other_values(member)))):
                name = ", ".join(f"{key} = {value!r}" for key, value in values.items())
                yield Visit(
                    "variant", name, start, scripts.play_through, settings={member.mod.name: values}
                )

    def _stores_after_screens(self, member: Declared) -> dict[str, Any]:
        from game.interface.trying_screens import try_screens  # Slow to import.

        name = member.mod.name
        if name not in self.stores:
            failures, stores = try_screens(self.mods, name)
            self.stores |= stores
            self.problems += [
                Finding("PROBLEM", str(one), "its screens", one.traceback) for one in failures
            ]
        return {name: self.stores[name]}

    def _levels(self, run: Run, members: list[Declared], meant: bool) -> Iterator[Visit]:
        """The campaign's first, and the mods' own."""
        first = next(iter(run.loaded.base.packs[0].levels([]).values()))
        line = partial(scripts.fly_line, first)
        yield Visit("level", first.name, trial_start(first), line, None, optional=not meant)
        for pack in (pack for member in members for pack in member.packs):
            unread: list[str] = []
            designs = pack.levels(unread)
            self.problems += [Finding("PROBLEM", text) for text in unread]
            for design in designs.values():
                if is_arena(design):
                    start = replace(starts_in(run)[DOGFIGHT.name], level=build(design))
                    yield Visit("arena", design.name, start, scripts.party_round)
                else:
                    line, start = partial(scripts.fly_line, design), trial_start(design)
                    yield Visit("level", design.name, start, line, None, must_win=bool(design.line))


def _other_values(member: Declared) -> Iterator[tuple[str, object]]:
    """Of each setting: the other choices, or both ends of its range."""
    for name, setting in member.settings.items():
        few = (True, False) if isinstance(setting.value, bool) else setting.choices
        values = (few or setting.range or ())[:MOST_VISITS]
        yield from ((name, value) for value in values if value != setting.value)


def _seats(count: int) -> tuple[ShipStart, ...]:
    return tuple(ShipStart(color=seat) for seat in range(count))
