"""One run: a world, its mods and its schedule. It needs no window and no GL library."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import Any

import esper
import msgspec
from msgspec.structs import asdict, replace

from components import (
    DT,
    Dice,
    EggPod,
    Hull,
    Input,
    Outcome,
    Progress,
    RunStarted,
    Score,
    Sector,
    Ship,
    StarField,
    Tuning,
    Upgrade,
    Upgrades,
    Warp,
)
from components.events import Listeners
from game.modes import mode_named
from game.mods.failure import Failure
from game.mods.mod import Mod
from game.simulation.checksum import checksum
from game.simulation.guard import Guard
from game.simulation.loaded_mods import LoadedMods
from game.simulation.planning import catalogue_of, plan, tuning_of
from game.simulation.stages import fitted, next_start, stage_of
from game.start import Start
from resources.chance import seeded
from resources.pictures import Art
from resources.scenery import Scenery, last_scenery
from resources.sound.bank import combined
from systems import Frame, emit, gain, the
from systems.cave.populate import populate_cave, populate_sky
from systems.esper_internals import patch_esper
from systems.physics.despawning import despawn_deleted
from systems.raid.stock import stock_stage

_worlds = count()
patch_esper()


class Run:
    """A Raid gets a new world at each stage, and with it a new `progress`, `frame` and `roster`."""

    def __init__(self, start: Start, mods: Sequence[Mod] = ()) -> None:
        """Raises ValueError for a record that names a stage or an upgrade that there is not."""
        self.mode = mode_named(start.mode)
        start = replace(start, edition=self.mode.edition(start.edition).number)
        self.mods = mods
        self.world = ""
        self.reloaded = False
        self._closing_events: list[object] = []
        self.failures: list[Failure] = []
        try:
            self._begin(start)
        except BaseException:
            self.close()
            raise
        self.start = self.stage_start

    def _begin(self, start: Start) -> None:
        self.close()
        self.stage_start = start
        self.world = f"run {next(_worlds)}"
        self.enter()
        mods = [mod for mod in self.mods if mod.name not in start.dropped]
        self.loaded = LoadedMods(mods, start, self.failures)
        self.guard = Guard(self.loaded)
        self.catalogue, self.sector, layout = plan(self.loaded, start)
        self.level, self.growth = layout.level, layout.steps
        if self.sector:
            self.stage_start = replace(start, stage_name=self.sector.name)
        self.progress = Progress(start.seed, start.mode, self.level.par, **asdict(start.tally))
        self.frame = Frame(*self.looks())
        self.frame.bank = combined(member.bank for member in self.loaded.members)
        self.listeners = Listeners()
        self.stage = stage_of(self.route, self.sector) if self.sector else None

        dice = Dice(seeded(start.seed, f"rules {start.stage}"))
        tuning = self.tuning()
        self.progress.top_speed = max(self.progress.top_speed, tuning.ship_speed)
        for singleton in (tuning, self.progress, dice, Score(start.score), Upgrades()):
            esper.create_entity(singleton)
        esper.create_entity(Warp())
        esper.create_entity(Input())
        esper.create_entity(self.frame, self.listeners, self.catalogue)
        populate_sky(start.seed, self.latest("star_direction"))
        populate_cave(self.level)
        if self.sector:
            esper.create_entity(self.stage)
            stock_stage(self.level, self.sector)
        self.guard.wire()
        for name in start.ships[0].upgrades:
            gain(name, new=False)
        emit(RunStarted(start.seed, start.mode))
        self.guard.settle()

    def _go_on(self) -> None:
        """Begin the next stage. A mod that has failed stays out, and its content with it."""
        frame, flown = self.frame, self.route[: self.stage_number + 1]
        start, members = next_start(self.stage_start, self.loaded), self.loaded.working
        while True:
            start = fitted(start, flown, self.loaded.members, members)
            self.mods = [member.mod for member in members[1:]]
            try:
                self._begin(start)
            except ValueError:
                if len(self.loaded.members) == len(members):
                    raise
            if len(self.loaded.members) == len(members):
                break
            # A mod failed to load for this stage, and the record counted on its content.
            start, members = fitted(start, flown, members, self.loaded.members), self.loaded.members
        self.frame.painter, self.frame.comfort = frame.painter, frame.comfort

    @property
    def route(self) -> list[Sector]:
        """A Raid's sectors and bosses, which `Start.stage` counts. Any mode's run lists them."""
        return list(self.catalogue.sectors.values())

    @property
    def stage_number(self) -> int:
        """The place of this stage on the route, from 0."""
        return self.route.index(self.sector) if self.sector else 0

    @property
    def offer(self) -> list[Upgrade]:
        """The upgrades on offer, if the run is waiting for an Input with a `choice`."""
        names = self.stage.offer if self.stage and self.outcome == "running" else ()
        return [self.catalogue.upgrades[name] for name in names]

    def refresh(self) -> None:
        """Take up what a reload changed in the roster."""
        self.enter()
        art, self.frame.scenery = self.looks()
        self.frame.art.clear()
        self.frame.art.update(art)
        fresh = catalogue_of(self.loaded.members)
        self.catalogue.bugs.update(fresh.bugs)
        self.catalogue.upgrades.update(fresh.upgrades)
        self.frame.bank = combined(member.bank for member in self.loaded.members)
        field = the(StarField)
        field.x, field.y = self.latest("star_direction")
        self.guard.wire()

    @property
    def outcome(self) -> Outcome:
        return self.progress.outcome

    @property
    def events(self) -> list[object]:
        """What the last tick emitted. If it ended a stage, the next one's start follows."""
        return self._closing_events + self.listeners.log

    def pass_events_to_frame(self) -> None:
        """After a tick. Those of a stage that has ended are about another cave, and stay out."""
        self.frame.events += self.listeners.log

    def enter(self) -> None:
        """Make this run's world the one that esper's functions see."""
        if esper.current_world != self.world:
            esper.switch_world(self.world)

    def step(self, *inputs: Input) -> None:
        """One tick. After the end of the run, things still move but no press counts."""
        self.enter()
        self.listeners.log.clear()
        self._closing_events = []
        pressed = inputs[0] if inputs else Input()
        if self.outcome == "running":
            self.progress.ticks += 1
        else:
            pressed = Input()
        now = the(Input)
        now.turn, now.actions, now.choice = pressed.turn, pressed.actions, pressed.choice
        self.guard.run("tick", DT)
        despawn_deleted()
        if self.stage and self.stage.over and self.outcome == "running":
            self._closing_events = self.listeners.log
            self._go_on()

    def draw(self, dt: float) -> None:
        """The frame systems. The caller may draw more, and then calls `frame.finish()`."""
        self.enter()
        self.frame.time += dt
        self.guard.run("frame", dt)

    def result(self) -> dict[str, Any]:
        self.enter()
        progress = self.progress
        raid = self.stage and {
            "difficulty": self.start.difficulty,
            "sector": self.stage.sector,
            "generators_destroyed": progress.generators_destroyed,
            "bosses_destroyed": progress.bosses_destroyed,
            "upgrades": list(the(Upgrades).names),
            "hull": max(0, the(Hull).points),
            "kills": progress.kills,
            "killed_by": progress.killed_by,
        }
        return {
            "seed": progress.seed,
            "mode": progress.mode,
            "outcome": progress.outcome,
            "ticks": progress.ticks,
            "score": the(Score).points,
            "turns": progress.turns,
            "par": progress.par,
            "medal": progress.medal,
            "speed": round(the(Ship).speed, 6),
            "pods_destroyed": progress.pods_destroyed,
            "pods_total": progress.pods_destroyed + len(esper.get_component(EggPod)),
            **(raid or {}),
            "checksum": checksum(),
        }

    def close(self) -> None:
        if esper.current_world == self.world:
            esper.switch_world("default")
        if self.world in esper.list_worlds():
            esper.delete_world(self.world)

    def latest(self, field: str) -> Any:
        """What the last mod to set something set it to."""
        values = (getattr(member, field) for member in reversed(self.loaded.members))
        return next(filter(None, values), None)

    def tuning(self) -> Tuning:
        return tuning_of(self.loaded.members)

    def looks(self) -> tuple[Art, Scenery]:
        art, scenery = Art(), self.latest("scenery")
        if self.sector and self.sector.scenery and scenery is self.loaded.base.scenery:
            scenery = last_scenery(Path(self.sector.scenery))
        for member in self.loaded.members:
            art.update(member.sprites)
        if layers := self.latest("layers"):
            scenery = msgspec.structs.replace(scenery, layers=tuple(layers))
        return art, scenery
