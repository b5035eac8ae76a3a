"""What the result screen says about a run."""

from cmath import rect
from math import tau

import esper

from components import EggPod, Hull, Score, Upgrades
from game.interface.screens.widgets import clock, figures, fitted, spoken
from game.progress.attempt import Attempt
from game.simulation.run import Run
from resources.palette import CYAN, LIME, ORANGE, PINK, SILVER, SLATE, STEEL, STREAKS, WHITE, YELLOW
from systems import Canvas, the
from systems.combat.scoring import GOLD_SHARE

COUNT_UP = 0.7
"""Seconds that the score takes to roll up."""
POD_PITCH = 9
SPARKS, SPARK_TIME = 28, 1.6
MARKS = {
    "unranked": "NOT RANKED: A MOD FAILED OR RELOADED",
    "drill": "PRACTICE: NOT RANKED",
    "rewound": "PRACTICE: NOT RANKED",
}


class Summary:
    def __init__(self, run: Run, attempt: Attempt | None) -> None:
        run.enter()
        progress = self.progress = run.progress
        self.points = the(Score).points
        self.icons = [run.catalogue.upgrades[name].icon for name in the(Upgrades).names]
        self.heading = _heading(run)
        self.rows = _raid_rows(run) if run.stage else _cave_rows(run)
        self.pods_left = 0 if run.stage else len(esper.get_component(EggPod))
        upgrades = ", ".join(map(spoken, the(Upgrades).names))
        self.advice = upgrades and f"You had {upgrades}."
        goals = {"bronze": ("Silver", 1.0), "silver": ("Gold", GOLD_SHARE)}
        if goal := goals.get(progress.medal or ""):
            self.advice = f"{goal[0]} takes {int(progress.par * goal[1])} turns or fewer."

        verdict = attempt.verdict if attempt else None
        self.record = bool(verdict and verdict.place == 1)
        self.standing, self.best = _standing(attempt) if attempt else ("", "")
        names = verdict.achievements if verdict else []
        self.awards = f"Achieved: {', '.join(map(spoken, names))}" if names else ""
        self.fanfares = ["new_best"] if self.record else ["achievement"] * bool(names)

    def draw(self, hud: Canvas, x: int, top: int, width: int, column: int, time: float) -> None:
        """The heading across `width`, and the figures down a `column` on the left."""
        line, medal = top - 17 - 3 * hud.large, self.progress.medal
        hud.text(self.heading, x, line, LIME if self.progress.outcome == "won" else ORANGE, scale=2)
        points = round(self.points * (1 - (1 - min(1.0, time / COUNT_UP)) ** 3))
        hud.text(f"{points:,}", x + width, line, YELLOW, "right", scale=2)
        room = width - hud.text(self.best, x + width, top - 35, SILVER, "right") - 6
        color = YELLOW if self.record else PINK if "RANK" in self.standing else CYAN
        hud.text(fitted(hud, self.standing, room), x, top - 35, color)
        hud.rect(x, top - 42, width, 1, SLATE)

        y = figures(hud, self.rows, x, top - 53 - hud.large, column)
        if medal:
            hud.sprite(f"medal_{medal}", x + 12, y - 9, scale=2)
            hud.text(f"{medal.upper()} MEDAL", x + 30, y - 13, WHITE)
        elif self.pods_left:
            _pods(hud, x, y - 4, column, self.progress.pods_destroyed, self.pods_left)
        pitch = min(18, (column - 12) // max(1, len(self.icons)))
        for number, icon in enumerate(self.icons):
            hud.sprite(icon, x + 6 + number * pitch, y - 3)
        if self.record:
            _fireworks(hud, complex(x + width - 30, line + 5), time - COUNT_UP / 2)
            _fireworks(hud, complex(x + 40, top - 32), time - COUNT_UP)


def _heading(run: Run) -> str:
    if run.outcome == "won":
        cleared = "CAVE CLEARED" if run.progress.medal and run.progress.par else "FINISHED"
        return {"raid": "HIVE DESTROYED", "training": "YOU CAN FLY"}.get(run.start.mode, cleared)
    return "CRASHED" if the(Hull).points <= 0 else "RUN OVER"


def _cave_rows(run: Run) -> dict[str, object]:
    """A mod's mode may have no pods, and so no par."""
    progress = run.progress
    total = progress.pods_destroyed + len(esper.get_component(EggPod))
    return {
        **({"PODS": f"{progress.pods_destroyed} OF {total}"} if total else {}),
        "TIME": clock(progress.ticks),
        "TURNS": f"{progress.turns}, PAR {progress.par}" if progress.par else progress.turns,
        "SEED": progress.seed.upper(),
    }


def _raid_rows(run: Run) -> dict[str, object]:
    progress = run.progress
    where = {"REACHED": spoken(run.route[run.stage_start.stage].name)}
    killer = {"KILLED BY": spoken(progress.killed_by or "rock")}
    lost = where | killer if run.outcome == "crashed" else {"SEED": progress.seed.upper()}
    return {
        **lost,
        "TIME": f"{clock(progress.ticks)}, {spoken(run.start.difficulty)}",
        "KILLS": progress.kills,
        "ACCURACY": f"{min(1.0, progress.shots_landed / max(1, progress.shots)):.0%}",
        "TOP SPEED": f"{progress.top_speed:.0f}",
    }


def _standing(attempt: Attempt) -> tuple[str, str]:
    """Where the run stands, and the score to beat."""
    verdict, board = attempt.verdict, attempt.board
    if board.league == "unranked":
        return next(words for mark, words in MARKS.items() if mark in attempt.marks), ""
    if board.mode == "training":
        return "THAT IS ALL THERE IS TO IT. NOW MIND THE WALLS.", ""
    if not verdict:
        return "", ""
    words = [] if board.league == "standard" else [spoken(board.league)]
    if verdict.place == 1:
        words.append("NEW PERSONAL BEST!")
    elif 0 < verdict.seed_best < verdict.entry.score:
        words.append("YOUR BEST ON THIS SEED!")
    elif verdict.place:
        words.append(f"NO. {verdict.place} OF YOUR BEST TEN")
    elif not verdict.entry.kills:
        words.append("TURN WHEN A DOTTED LINE LIGHTS UP")
    best = f"{'WAS' if verdict.place == 1 else 'BEST'} {verdict.best:,}" if verdict.best else ""
    return ": ".join(words), best


def _pods(hud: Canvas, x: int, y: int, width: int, destroyed: int, left: int) -> None:
    """A husk for each that was destroyed, and a pod for each that is left, if there is room."""
    across = width // POD_PITCH
    for number in range(destroyed + left if destroyed + left <= 3 * across else 0):
        row, column = divmod(number, across)
        place = x + 3 + column * POD_PITCH, y - row * POD_PITCH
        if number < destroyed:
            hud.ring(*place, 2, STEEL)
        else:
            hud.sprite("pod_icon", *place)


def _fireworks(hud: Canvas, centre: complex, time: float) -> None:
    if 0 < time < SPARK_TIME:
        left = 1 - time / SPARK_TIME
        for spark in range(SPARKS):
            way = rect((22, 34, 46)[spark % 3] * (1 - left**4), spark * tau / SPARKS)
            head = centre + way - 6j * time * time
            tail = head - way * 0.25 * left
            hud.line(
                tail.real, tail.imag, head.real, head.imag, STREAKS[spark % len(STREAKS)], left * 2
            )
