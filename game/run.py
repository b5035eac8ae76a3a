"""One run: a world, its mods and its schedule. It needs no window and no GL library."""

from collections.abc import Sequence
from itertools import count
from typing import Any

import esper
import msgspec
from msgspec.structs import asdict

from components import (
    DT,
    Catalogue,
    Dice,
    EggPod,
    Input,
    Outcome,
    Progress,
    RunStarted,
    Score,
    Sector,
    Ship,
    Stage,
    StarField,
    Tuning,
    Upgrade,
    Upgrades,
    Warp,
)
from components.events import Listeners
from game.checksum import checksum
from game.mods.guard import Guard
from game.mods.mod import Mod
from game.mods.roster import Roster
from game.start import Start
from resources.caves.layout import Layout, lay_out
from resources.chance import seeded
from resources.pictures import Art
from resources.scenery import Scenery
from systems import Frame, emit, the
from systems.despawning import despawn_deleted
from systems.populate import populate_cave, populate_sky

FREE_FLIGHT = 2.0
"""Seconds of open cave ahead of the spawn."""

_worlds = count()


class Run:
    """A Raid gets a new world at each stage, and with it a new `progress`, `frame` and `roster`."""

    def __init__(self, start: Start, mods: Sequence[Mod] = ()) -> None:
        self.start = start
        self.mods = mods
        self.world = ""
        self.reloaded = False
        self._begin(start)

    def _begin(self, start: Start) -> None:
        self.close()
        self.stage_start = start
        self.world = f"run {next(_worlds)}"
        self.enter()
        self.roster = Roster(self.mods, start)
        self.guard = Guard(self.roster)
        self.layout = self._lay_out()
        self.progress = Progress(start.seed, start.mode, self.layout.par, **asdict(start.tally))
        self.frame = Frame(*self.looks())
        self.listeners = Listeners()
        self.catalogue = Catalogue()
        self.stage: Stage | None = None

        dice = Dice(seeded(start.seed, f"rules {start.stage}"))
        gains = Score(start.score), Upgrades(list(start.upgrades))
        for singleton in (self.tuning(), self.progress, dice, *gains, Warp(), Input()):
            esper.create_entity(singleton)
        esper.create_entity(self.frame, self.listeners, self.catalogue)
        populate_sky(start.seed, self.latest("star_direction"))
        populate_cave(self.layout)
        self.guard.wire()
        emit(RunStarted(start.seed, start.mode))
        self.guard.settle()

    @property
    def route(self) -> list[Sector]:
        """A Raid's sectors and bosses, which `Start.stage` counts. Any mode's run lists them."""
        return list(self.catalogue.sectors.values())

    @property
    def offer(self) -> list[Upgrade]:
        """The upgrades on offer, if the run is waiting for an Input with a `choice`."""
        return [self.catalogue.upgrades[name] for name in self.stage.offer] if self.stage else []

    def refresh(self) -> None:
        """Take up what a reload changed in the roster."""
        self.enter()
        art, self.frame.scenery = self.looks()
        self.frame.art.clear()
        self.frame.art.update(art)
        field = the(StarField)
        field.x, field.y = self.latest("star_direction")
        self.guard.wire()

    @property
    def outcome(self) -> Outcome:
        return self.progress.outcome

    @property
    def events(self) -> list[object]:
        """What was emitted in the last tick."""
        return self.listeners.log

    def enter(self) -> None:
        """Make this run's world the one that esper's functions see."""
        if esper.current_world != self.world:
            esper.switch_world(self.world)

    def step(self, pressed: Input) -> None:
        """One tick. After the end of the run, things still move but no press counts."""
        self.enter()
        self.events.clear()
        if self.outcome == "running":
            self.progress.ticks += 1
        else:
            pressed = Input()
        now = the(Input)
        now.turn, now.actions, now.choice = pressed.turn, pressed.actions, pressed.choice
        self.guard.run("tick", DT)
        despawn_deleted()

    def draw(self, dt: float) -> None:
        """The frame systems. The caller may draw more, and then calls `frame.finish()`."""
        self.enter()
        self.frame.time += dt
        self.guard.run("frame", dt)

    def result(self) -> dict[str, Any]:
        self.enter()
        progress = self.progress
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
            "checksum": checksum(),
        }

    def close(self) -> None:
        if esper.current_world == self.world:
            esper.switch_world("default")
        if self.world in esper.list_worlds():
            esper.delete_world(self.world)

    def latest(self, field: str) -> Any:
        """What the last mod to set something set it to."""
        values = (getattr(member, field) for member in reversed(self.roster.members))
        return next(filter(None, values), None)

    def tuning(self) -> Tuning:
        numbers: dict[str, Any] = {}
        for member in self.roster.members:
            numbers |= member.numbers
        return Tuning(**numbers)

    def looks(self) -> tuple[Art, Scenery]:
        art, scenery = Art(), self.latest("scenery")
        for member in self.roster.members:
            art.update(member.sprites)
        if layers := self.latest("layers"):
            scenery = msgspec.structs.replace(scenery, layers=tuple(layers))
        return art, scenery

    def _lay_out(self) -> Layout:
        while True:
            owner = next(member for member in reversed(self.roster.members) if member.cave)
            tuning = self.tuning()
            size, runway = (tuning.cave_width, tuning.cave_height), tuning.ship_speed * FREE_FLIGHT
            try:
                return lay_out(owner.cave, self.start.seed, *size, tuning.pods, runway)
            except (Exception, SystemExit) as error:
                tuners = [member for member in self.roster.members if member.numbers]
                self.roster.reject(
                    tuners[-1] if owner is self.roster.base and tuners else owner, error
                )
                self.roster.arrange()
