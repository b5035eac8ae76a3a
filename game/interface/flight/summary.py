"""What the result screen says about a run."""

from cmath import rect
from math import tau

import esper

from components import EggPod, Hull, Score
from game.interface.flight.loadout import (
    ICON_PITCH,
    damage_shares,
    draw_upgrades,
    hue_of,
    upgrades_of,
)
from game.interface.symbols import ending_picture
from game.interface.widgets import (
    Box,
    Ui,
    baseline,
    caption,
    ease_out,
    face_to_fit,
    figures,
    fill,
    header,
    page_picture,
    plate,
    room_backdrop,
    write,
)
from game.interface.widgets.theme import (
    BLUE,
    BODY,
    DIM,
    GOLD,
    GREEN,
    GREY,
    HEADER,
    HUES,
    PINK,
    VIOLET,
    WHITE,
)
from game.modes import mode_named
from game.progress.attempt import Attempt
from game.progress.awarding import name_of
from game.simulation.run import Run
from game.words import clock
from resources.font import BOLD, HEADING, SMALL
from systems import Canvas, the
from systems.combat.scoring import GOLD_SHARE
from systems.hud.upgrade_icons import draw_icon

COUNT_UP = 0.7
"""Seconds that the score takes to roll up."""
SPARKS, SPARK_TIME = 28, 1.6
MARKS = {
    "unranked": "NOT RANKED: A MOD FAILED OR RELOADED",
    "drill": "PRACTICE: NOT RANKED",
    "rewound": "PRACTICE: NOT RANKED",
}
STANDING_Y = 146
PICTURE = Box(BODY.x - 2, BODY.y, 84, 100)
FIGURES = Box(87, BODY.y, 133, 100)
POD_PITCH, PODS_ACROSS, POD_ROWS = 8, 16, 2


class Summary:
    def __init__(self, ui: Ui, run: Run, attempt: Attempt | None) -> None:
        run.enter()
        self.ui = ui
        progress = self.progress = run.progress
        self.points = the(Score).points
        self.upgrades = upgrades_of(run)
        self.heading = _heading(run, attempt)
        won = run.outcome == "won"
        self.hue = GOLD if progress.medal else GREEN if won else PINK
        self.picture = ending_picture(run.outcome, progress.medal)
        self.rows = _raid_rows(run) if run.stage else _cave_rows(run)
        self.damage = damage_shares()
        if self.damage:
            del self.rows["TOP SPEED"]
            self.rows["DAMAGE BY"] = caption(self.damage[0].row.name)
        self.pods = 0 if run.stage else progress.pods_destroyed + len(esper.get_component(EggPod))
        upgrades = ", ".join(caption(each.name) for each in self.upgrades)
        self.advice = f"You had {upgrades}." if 0 < len(upgrades) < 100 and not self.damage else ""
        goals = {"bronze": ("Silver", 1.0), "silver": ("Gold", GOLD_SHARE)}
        if goal := goals.get(progress.medal or ""):
            self.advice = f"{goal[0]} takes {int(progress.par * goal[1])} turns or fewer."
        if attempt and attempt.pace.slowed:
            self.advice = (
                f"The machine ran it at {attempt.pace.speed:.0%} speed, so it ranks apart."
            )

        verdict = attempt.verdict if attempt else None
        self.record = bool(verdict and verdict.place == 1)
        self.standing, self.best = _standing(attempt) if attempt else ("", "")
        names = list(map(name_of, verdict.achievements)) if verdict else []
        more = f" and {len(names) - 4} more" * (len(names) > 4)
        self.awards = f"Achieved: {', '.join(map(caption, names[:4]))}{more}" if names else ""
        self.fanfares = ["new_best"] * self.record

    def draw_room(self) -> None:
        room_backdrop(self.ui, self.hue)

    def draw(self, time: float, with_picture: bool = True) -> None:
        """`time` is how long it has been up."""
        ui, still = self.ui, self.ui.options.reduced_motion
        counted = 1.0 if still else ease_out(time / COUNT_UP)
        if self.record and not still:
            _fireworks(ui.hud, complex(PICTURE.x + 24, PICTURE.top - 22), time - COUNT_UP / 2)
            _fireworks(ui.hud, complex(PICTURE.right - 24, PICTURE.top - 34), time - COUNT_UP)
        score_room = HEADER.right - header(ui, self.heading, self.hue, 210) - 14
        face = face_to_fit(ui, f"{self.points:,}", score_room, HEADING, BOLD)
        points, y = f"{round(self.points * counted):,}", baseline(HEADER, face)
        write(ui, points, HEADER.right - 6, y, GOLD.bright, "right", face, score_room)
        left = BODY.width - write(ui, self.best, BODY.right, STANDING_Y, DIM, "right") - 8
        hue = GOLD if self.record else VIOLET if "RANK" in self.standing else BLUE
        face = face_to_fit(ui, self.standing, left, BOLD)
        write(ui, self.standing, BODY.x + 2, STANDING_Y, hue.bright, face=face, room=left)

        if with_picture:
            page_picture(ui, self.picture, self.hue, PICTURE)
        if medal := self.progress.medal:
            write(ui, caption(medal), PICTURE.middle_x, PICTURE.y + 7, WHITE, "center", BOLD, 70)
        plate(ui, FIGURES)
        inside = FIGURES.inset(4, 2)
        figures(ui, self.rows, inside)
        top = inside.top - 12 * len(self.rows) - 3
        if 0 < self.pods <= PODS_ACROSS * POD_ROWS:
            self._pods(inside.x + 2, top - 4, round(self.progress.pods_destroyed * counted))
            top -= POD_ROWS * 9 + 1
        if self.progress.par and self.pods and not self.upgrades:
            self._par(Box(inside.x, inside.y + 3, inside.width, 3), counted)
        rest = Box(inside.x - 1, inside.y, inside.width + 2, top - inside.y)
        if self.damage:
            self._damage(rest, counted)
        else:
            draw_upgrades(ui, self.upgrades, rest)

    def _damage(self, box: Box, counted: float) -> None:
        """The greatest shares, each under its icon."""
        ui, pitch = self.ui, ICON_PITCH + 2
        for number, part in enumerate(self.damage[: box.width // pitch]):
            x, color = box.x + 9 + number * pitch, part.family.color if part.family else None
            draw_icon(ui.frame, ui.hud, part.row.icon, x, box.top - 5, color=color)
            percent = f"{part.share * counted:.0%}"
            write(ui, percent, x + 1, box.top - 19, hue_of(part.family).pale, "center", SMALL)

    def _par(self, bar: Box, counted: float) -> None:
        """The turns taken, against the most that each medal allows."""
        ui, par, turns = self.ui, self.progress.par, self.progress.turns
        scale = bar.width / (par * 1.25)
        fill(ui, bar, GREY.mid)
        fill(ui, bar._replace(width=min(bar.width, round(turns * counted * scale))), BLUE.bright)
        for medal, share in (("gold", GOLD_SHARE), ("silver", 1.0)):
            x = bar.x + round(par * share * scale)
            fill(ui, Box(x, bar.y - 1, 1, bar.height + 2), WHITE)
            ui.hud.sprite(f"icon_{medal}", x, bar.top + 5)

    def _pods(self, x: int, y: int, destroyed: int) -> None:
        """A bright pod for each that was destroyed, and an empty ring for each of the others."""
        for number in range(self.pods):
            row, column = divmod(number, PODS_ACROSS)
            place = x + column * POD_PITCH, y - row * 9
            if number < destroyed:
                self.ui.hud.sprite("icon_pod", *place)
            else:
                self.ui.hud.ring(*place, 2, GREY.mid)


def _heading(run: Run, attempt: Attempt | None) -> str:
    if run.outcome != "won":
        return "CRASHED" if the(Hull).points <= 0 else "RUN OVER"
    if run.start.alone or (attempt and attempt.marks & {"drill", "rewound", "practice"}):
        return "PRACTICE DONE"
    cleared = "CAVE CLEARED" if run.progress.medal and run.progress.par else "FINISHED"
    return caption(run.mode.won) or cleared


def _cave_rows(run: Run) -> dict[str, object]:
    """A mod's mode may have no pods, and so no par."""
    progress = run.progress
    total = progress.pods_destroyed + len(esper.get_component(EggPod))
    return {
        **({"PODS": f"{progress.pods_destroyed} OF {total}"} if total else {}),
        "TIME": clock(progress.ticks),
        "TURNS": f"{progress.turns}, PAR {progress.par}" if progress.par else progress.turns,
        "SEED": progress.seed[:30].upper(),
    }


def _raid_rows(run: Run) -> dict[str, object]:
    progress = run.progress
    rung = f"alert {run.start.alert}" if run.start.alert else run.start.difficulty
    where = {"STAGE": caption(run.route[run.stage_number].name)}
    killer = {"KILLED BY": caption(progress.killed_by or "rock")}
    lost = where | killer if run.outcome == "crashed" else {"SEED": progress.seed[:30].upper()}
    return {
        **lost,
        "TIME": f"{clock(progress.ticks)}, {caption(rung)}",
        "KILLS": progress.kills,
        "ACCURACY": f"{min(1.0, progress.shots_landed / max(1, progress.shots)):.0%}",
        "TOP SPEED": f"{progress.top_speed:.0f}",
    }


def _standing(attempt: Attempt) -> tuple[str, str]:
    """Where the run stands, and the score to beat."""
    verdict, board = attempt.verdict, attempt.board
    if board.league == "unranked":
        return next(words for mark, words in MARKS.items() if mark in attempt.marks), ""
    if mode_named(board.mode).tutorial:
        return "THAT IS ALL OF IT. FROM NOW ON, THE ROCK HURTS.", ""
    if not verdict:
        return "", ""
    words = [] if board.league == "standard" else [caption(board.league)]
    words += [f"EDITION {board.edition}"] * (board.edition != mode_named(board.mode).latest.number)
    if verdict.place == 1:
        words.append("NEW PERSONAL BEST!")
    elif 0 < verdict.seed_best < verdict.entry.score:
        words.append("YOUR BEST ON THIS SEED!")
    elif verdict.place:
        words.append(f"NO. {verdict.place} OF YOUR BEST TEN")
    elif not verdict.entry.kills and verdict.entry.outcome != "won":
        words.append("TURN WHEN A DOTTED LINE LIGHTS UP")
    best = f"{'WAS' if verdict.place == 1 else 'BEST'} {verdict.best:,}" if verdict.best else ""
    return ": ".join(words), best


def _fireworks(hud: Canvas, centre: complex, time: float) -> None:
    if 0 < time < SPARK_TIME:
        left = 1 - time / SPARK_TIME
        for spark in range(SPARKS):
            way = rect((22, 34, 46)[spark % 3] * (1 - left**4), spark * tau / SPARKS)
            head = centre + way - 6j * time * time
            tail = head - way * 0.25 * left
            color = list(HUES.values())[spark % len(HUES)].bright
            hud.line(tail.real, tail.imag, head.real, head.imag, color, left * 2)
