"""One run: it opens a world for each stage, and steps it. It needs no window and no GL library."""

from collections.abc import Sequence
from itertools import count, zip_longest
from typing import Any

import esper
from msgspec.structs import asdict, replace

from components import (
    DT,
    Input,
    Outcome,
    Progress,
    RunStarted,
    Seats,
    Sector,
    StarField,
    Upgrade,
)
from components.events import Listeners
from components.party import Match
from game.modes import mode_named
from game.mods.failure import Failure
from game.mods.mod import Mod
from game.simulation import looks, process
from game.simulation.guard import Guard
from game.simulation.live_rows import refresh_rows
from game.simulation.loaded_mods import LoadedMods
from game.simulation.result import result_of
from game.simulation.stages import populating
from game.simulation.stages.next_stage import carried_over, stage_of, start_after
from game.simulation.stages.planning import catalogue_of, plan, tuning_of
from game.simulation.store_checks import check_stores
from game.start import Start
from systems import emit, the
from systems.bugs.spawn import announce_bugs
from systems.physics.despawning import despawn_deleted
from systems.raid.stock import stock_stage

NO_INPUT = Input()

_worlds = count()


class Run:
    """A Raid gets a new world at each stage, and with it a new `progress`, `frame` and `loaded`."""

    def __init__(self, start: Start, mods: Sequence[Mod] = ()) -> None:
        """Raises ValueError for a record that names anything that this game does not have."""
        self.mode = mode_named(start.mode)
        self.edition = self.mode.edition(start.edition)
        start = self.edition.on_ladder(start)
        self.mods = mods
        self.world = ""
        self.reloaded = False
        self.failures: list[Failure] = []
        self._closing_events: list[object] = []
        process.run_opened(self)
        try:
            self._begin_stage(replace(start, edition=self.edition.number))
        except BaseException:
            self.close()
            raise
        self.start = self.stage_start

    @property
    def route(self) -> list[Sector]:
        """A Raid's sectors and bosses. Any mode's run lists them."""
        return self.catalogue.route

    @property
    def stage_number(self) -> int:
        """The place of this stage on the route, from 0."""
        return self.hive.row if self.hive else 0

    @property
    def stop(self) -> str:
        """What the run is waiting at for an Input with a `choice`: "offer", "shop", "map" or ""."""
        return self.stage.stop if self.stage and self.outcome == "running" else ""

    @property
    def offer(self) -> list[Upgrade]:
        """The upgrades on offer, if the run is waiting for an Input with a `choice`."""
        names = self.stage.offer if self.stage and self.outcome == "running" else ()
        return list(filter(None, map(self.catalogue.upgrade_or_bonus, names)))

    @property
    def outcome(self) -> Outcome:
        return self.progress.outcome

    @property
    def events(self) -> list[object]:
        """What the last tick emitted. If it ended a stage, the next one's start follows."""
        return self._closing_events + self.listeners.log

    def enter(self) -> None:
        """Make this run's world the one that esper's functions see."""
        if esper.current_world != self.world:
            esper.switch_world(self.world)

    def step(self, *inputs: Input) -> None:
        """One tick, with an input for each seat. After the end, things move but no press counts."""
        self.enter()
        self.listeners.log.clear()
        self._closing_events = []
        running, seats = self.outcome == "running", self.seats
        self.progress.ticks += running
        for ship, pressed in zip_longest(seats.ships, inputs, fillvalue=None):
            if ship is None:
                raise ValueError(f"{len(inputs)} inputs were given for {len(seats.ships)} seats")
            if not (pressed and running and (ship in seats.flying or self.match)):
                pressed = NO_INPUT
            now = esper.component_for_entity(ship, Input)
            now.turn, now.actions, now.choice = pressed.turn, pressed.actions, pressed.choice
            # The shortest tap is held for one tick.
            now.held = tuple(sorted({*pressed.held, *now.actions})) if now.actions else pressed.held
        self.guard.run("tick", DT)
        if self.listeners.new_bugs:
            announce_bugs()
            self.guard.drop_failed_mods()
        despawn_deleted()
        if self.mods and running:
            check_stores(self.guard, self.progress)
        over = self.stage.over if self.stage else self.match and self.match.next_round_due
        if over and self.outcome == "running":
            self._closing_events = self.listeners.log
            self._begin_next_stage()

    def pass_events_to_frame(self) -> None:
        """After a tick. Those of a stage that has ended are about another cave, and stay out."""
        self.frame.events += self.listeners.log

    def draw(self, dt: float) -> None:
        """The frame systems. The caller may draw more, and then calls `frame.finish()`."""
        self.enter()
        self.frame.time += dt
        self.guard.run("frame", dt)

    def result(self) -> dict[str, Any]:
        self.enter()
        entered = self.route[: self.stage_number + 1]
        return result_of(self.start, entered[-1:] if self.start.alone else entered)

    def refresh(self) -> None:
        """Take up the rows, listeners and looks that a reload changed."""
        self.enter()
        members = self.loaded.members
        looks.refresh_frame(self.frame, members, self.sector)
        refresh_rows(members)
        self.catalogue.offered = catalogue_of(members, self.stage_start).offered
        field = the(StarField)
        field.x, field.y = looks.star_direction(members)
        self.guard.connect_listeners()

    def close(self) -> None:
        self._delete_world()
        process.run_closed(self)

    def _begin_stage(self, start: Start) -> None:
        self._delete_world()
        self.world = f"run {next(_worlds)}"
        self.enter()
        mods = [mod for mod in self.mods if mod.name not in start.dropped]
        self.loaded = LoadedMods(mods, start, self.failures)
        self.guard = Guard(self.loaded)
        start, self.catalogue, self.hive, layout = plan(self.loaded, start)
        self.sector = self.hive.chamber.sector if self.hive else None
        self.level, self.growth = layout.level, layout.steps
        self.stage_start = start
        self.stage = stage_of(self.hive, start.alone) if self.hive else None
        self.progress = Progress(start.seed, start.mode, self.level.par, **asdict(start.tally))
        members = self.loaded.members
        self.frame = looks.new_frame(members, self.sector)

        tuning = tuning_of(members, start.alert)
        populating.spawn_singletons(start, tuning, self.progress, self.frame, self.catalogue)
        self.listeners, self.seats = the(Listeners), the(Seats)
        self.guard.connect_listeners()
        populating.spawn_level(start, self.level, looks.star_direction(members))
        if self.sector:
            esper.create_entity(self.stage, self.hive)
            stock_stage(self.level, self.sector)
        populating.give_upgrades(start)
        emit(RunStarted(start.seed, start.mode))
        announce_bugs()
        self.match = the(Match) if self.mode.party else None
        self.guard.drop_failed_mods()

    def _begin_next_stage(self) -> None:
        """A mod that has failed stays out, and its content with it."""
        frame, flown = self.frame, self.route[: self.stage_number + 1]
        keep_hull, old_base = self.edition.keeps_hull, self.loaded.base
        start, members = carried_over(self.stage_start, self.loaded, keep_hull), self.loaded.working
        for tries in count():
            start = start_after(start, flown, self.loaded.members, members)
            self.mods = [member.mod for member in members[1:]]
            try:
                self._begin_stage(start)
                if len(self.loaded.members) == len(members):
                    break
            except ValueError:
                if tries and len(self.loaded.members) == len(members):
                    raise
            # The record counted on content that has gone: its mod failed to load for this stage,
            # or adds other rows now that its store has changed.
            start = start_after(start, flown, members, self.loaded.members)
            members = self.loaded.members
        self.frame.painter, self.frame.comfort = frame.painter, frame.comfort
        # These refer back to their `app`, which would keep the old stage until a full collection.
        old_base.listeners.clear()

    def _delete_world(self) -> None:
        if esper.current_world == self.world:
            esper.switch_world("default")
        if self.world in esper.list_worlds():
            esper.delete_world(self.world)
