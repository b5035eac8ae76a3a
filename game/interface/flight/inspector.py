"""F3: frame time, each system's time under its owner, entity counts and hit shapes."""

from functools import lru_cache
from itertools import groupby

import esper

from components import CANVAS_WIDTH, Bullet, EggPod, Hitbox, Position, Star, Tile
from game.simulation.profile import Timing, take_timings
from game.simulation.run import Run
from resources.font import SMALL
from resources.palette import CYAN, INK, PINK, SILVER, YELLOW
from systems import Canvas
from systems.esper_internals import entities_by_kind, every_entity

REFRESH = 0.5
PAGE_TIME = 3.0
ROW_HEIGHT, COLUMN_WIDTH = 7, 88
BOTTOM = 23
LEFT_TOP, RIGHT_TOP = 156, 121
"""The columns keep to the edges, clear of the ship and of the minimap."""
COUNTED = (Tile, Star, EggPod, Bullet, Hitbox)

Row = tuple[str, str]
"""A name and a figure; a heading has no figure."""

_shortened = lru_cache(maxsize=256)(SMALL.shortened)


class Inspector:
    def __init__(self) -> None:
        self.summary: list[Row] = []
        self.mods: list[Row] = []
        self.game: list[Row] = []
        self.frame_times: list[float] = []
        self.age = 0.0

    def draw(self, run: Run, dt: float) -> None:
        run.enter()
        frame = run.frame
        frame.hud.large = False
        self.age += dt
        self.frame_times.append(dt)
        if sum(self.frame_times) >= REFRESH or not self.summary:
            self._measure(run)

        for _, (position, hitbox) in esper.get_components(Position, Hitbox):
            x, y = frame.place(position)
            if frame.shows(x, y, hitbox.radius):
                radius = hitbox.radius + hitbox.reach
                frame.hud.ring(x - frame.left, y - frame.bottom, radius, PINK)

        _column(frame.hud, self.summary, 3, LEFT_TOP)
        top = LEFT_TOP - len(self.summary) * ROW_HEIGHT
        _column(frame.hud, self._page(self.mods, top), 3, top)
        _column(frame.hud, self._page(self.game, RIGHT_TOP), CANVAS_WIDTH - COLUMN_WIDTH, RIGHT_TOP)

    def _measure(self, run: Run) -> None:
        times, self.frame_times = self.frame_times, []
        self.summary = [
            ("frame ms", f"{sum(times) / len(times) * 1000:.1f}"),
            ("worst ms", f"{max(times) * 1000:.1f}"),
            ("entities", str(len(every_entity()))),
            *((kind.__name__, str(len(entities_by_kind().get(kind, ())))) for kind in COUNTED),
        ]
        timings, ours = take_timings(run), run.loaded.base.mod.name
        self.mods = _by_owner([row for row in timings if row.owner != ours])
        self.game = _by_owner([row for row in timings if row.owner == ours])

    def _page(self, rows: list[Row], top: int) -> list[Row]:
        """What fits: a longer list turns its own pages, each under its heading."""
        size = (top - BOTTOM) // ROW_HEIGHT
        starts = range(1, len(rows), size)
        if not starts:
            return []
        start = starts[int(self.age / PAGE_TIME) % len(starts)]
        heading = next(row for row in reversed(rows[: start + 1]) if not row[1])
        return [heading, *(row for row in rows[start : start + size] if row is not heading)]


def _by_owner(timings: list[Timing]) -> list[Row]:
    rows = []
    for owner, systems in groupby(
        sorted(timings, key=lambda row: row.owner), lambda row: row.owner
    ):
        rows.append((owner.upper(), ""))
        rows += [(row.system, f"{row.milliseconds:.3f}") for row in systems]
    return rows


def _column(hud: Canvas, rows: list[Row], x: int, top: int) -> None:
    height = ROW_HEIGHT * len(rows)
    hud.rect(x - 1, top + ROW_HEIGHT - 1 - height, COLUMN_WIDTH, height, INK, 0.7)
    for number, (name, figure) in enumerate(rows):
        y = top - number * ROW_HEIGHT
        hud.text(_shortened(name, 58 if figure else 84), x, y, SILVER if figure else YELLOW)
        hud.text(figure, x + COLUMN_WIDTH - 3, y, CYAN, "right")
