"""F3: frame time, each system's time under its owner, entity counts and hit shapes."""

from itertools import groupby

import esper

from components import Bullet, EggPod, Hitbox, Position, Star, Tile
from game.profile import take_timings
from game.run import Run
from resources.font import shortened
from resources.palette import CYAN, INK, PINK, SILVER, YELLOW

REFRESH = 0.5
ROWS, ROW_HEIGHT, COLUMN_WIDTH = 18, 7, 84
TOP = 152
COUNTED = (Tile, Star, EggPod, Bullet, Hitbox)


class Inspector:
    def __init__(self) -> None:
        self.rows: list[tuple[str, str]] = []
        """A name and a figure; a heading has no figure."""
        self.frames = 0
        self.elapsed = 0.0

    def draw(self, run: Run, dt: float) -> None:
        run.enter()
        frame = run.frame
        self.frames += 1
        self.elapsed += dt
        if self.elapsed >= REFRESH or not self.rows:
            self.rows = self._measure(run)
            self.frames, self.elapsed = 0, 0.0

        for _, (position, hitbox) in esper.get_components(Position, Hitbox):
            x, y = frame.place(position)
            if frame.shows(x, y, hitbox.radius):
                radius = hitbox.radius + hitbox.reach
                frame.hud.ring(x - frame.left, y - frame.bottom, radius, PINK)

        for number, (name, figure) in enumerate(self.rows):
            column, row = divmod(number, ROWS)
            x, y = 3 + column * COLUMN_WIDTH, TOP - row * ROW_HEIGHT
            frame.hud.rect(x - 1, y - 1, COLUMN_WIDTH - 2, ROW_HEIGHT, INK, 0.7)
            frame.hud.text(shortened(name, 58), x, y, SILVER if figure else YELLOW)
            frame.hud.text(figure, x + COLUMN_WIDTH - 5, y, CYAN, "right")

    def _measure(self, run: Run) -> list[tuple[str, str]]:
        rows = [("frame ms", f"{self.elapsed / self.frames * 1000:.1f}")]
        rows.append(("entities", str(sum(1 for _ in esper.get_entities()))))
        rows += [(kind.__name__, str(len(esper.get_component(kind)))) for kind in COUNTED]
        # Mods come first, since the last rows may not fit.
        ours = run.roster.base.mod.name
        timings = sorted(take_timings(run), key=lambda row: (row.owner == ours, row.owner))
        for owner, systems in groupby(timings, key=lambda row: row.owner):
            rows.append((owner.upper(), ""))
            rows += [(row.system, f"{row.milliseconds:.2f}") for row in systems]
        return rows
