"""Take up to three curses into a Raid, for more score and scrap. Each boss offers a boon."""

from functools import partial
from math import prod

import esper

import systems as s
from components import (
    Boost,
    BossFight,
    Catalogue,
    Creature,
    Elite,
    Position,
    RunEnded,
    Score,
    Spawned,
    Stage,
    StageCleared,
    Upgrade,
    Velocity,
)
from game import App, Switch, Text, Title

MOST = 3
CURSES = {
    "haste": (1.3, "Bugs are 40% faster.", "up_afterburner"),
    "greed": (1.2, "The shop is 50% dearer.", "up_prospector"),
    "gloom": (1.4, "You see only what is near.", "up_torch"),
    "pride": (1.5, "Elites are everywhere.", "up_rampage"),
}
BOONS = {
    "vigour": ("Two more hull.", "up_plating", Boost("hull", plus=2)),
    "reach": ("Shots fly 40% further.", "up_long_barrel", Boost("bullet_life", 1.4)),
    "calm": ("30% less speed a turn.", "up_trim", Boost("speed_per_turn", 0.7)),
    "poise": ("Safe for twice as long after a hit.", "up_bumper", Boost("safe_time", 2)),
}


def worth(curses: list[str]) -> float:
    return prod(CURSES[name][0] for name in curses)


def hurry(dt: float) -> None:
    for _, (_, at, velocity) in esper.get_components(Creature, Position, Velocity):
        at.x += 0.4 * velocity.x * dt
        at.y += 0.4 * velocity.y * dt


def ennoble(new: Spawned) -> None:
    grand = s.find(new.entity, Elite) or s.find(new.entity, BossFight)
    if not (grand or s.the(Catalogue).bugs[new.kind].fodder):
        s.make_elite(new.entity, "left" if s.rng().random() < 0.5 else "right")


def offer_boons(event: StageCleared) -> None:
    left = [name for name in BOONS if not s.upgrade_level(name)]
    if s.the(Stage).job == "boss" and len(left) > 1:
        s.offer(*(left.pop(int(s.rng().random() * len(left))) for _ in range(2)))


def setup(app: App) -> None:
    taken, best = app.store.setdefault("taken", []), app.store.setdefault("best", {})

    def toggle(name: str, on: bool) -> None:
        taken[:] = sorted(set(taken) ^ {name})

    def altar(screen):
        yield Title("CURSES", f"x{worth(taken):.2f}", color="violet")
        for name, (times, line, icon) in CURSES.items():
            on, note = name in taken, f"{line} Score and scrap x{times}."
            allowed = on or len(taken) < MOST
            yield Switch(
                name.upper(), on, partial(toggle, name), note=note, icon=icon, enabled=allowed
            )
        yield Text("BEST WITH THESE", f"{best.get('/'.join(taken), 0):,}")

    def note_best(event: RunEnded) -> None:
        key = "/".join(taken)
        best[key] = max(best.get(key, 0), s.the(Score).points)

    def show() -> None:
        frame = s.the(s.Frame)
        for number, name in enumerate(taken):
            frame.hud.sprite(CURSES[name][2], 10 + 14 * number, 32)
        frame.hud.text(f"x{worth(taken):.2f}" * bool(taken), 4, 18)
        if "gloom" in taken:
            x, y = frame.place(s.ship_position())
            gloom.set(ship=(x - frame.left, y - frame.bottom))

    app.add_screen("curses", altar, listed=False, before="raid")
    if app.start.mode != "raid":
        return
    app.tune(score_share=worth(taken), scrap_share=worth(taken))
    if "haste" in taken:
        app.add_system(hurry, after=s.Movement)
    if "greed" in taken:
        app.tune(price_share=1.5)
    if "gloom" in taken:
        gloom = app.add_shader("gloom.glsl", under_hud=True)
    if "pride" in taken:
        app.on(Spawned, ennoble)
    for name, (line, icon, boost) in BOONS.items():
        app.add_upgrade(Upgrade(name, line, icon, boosts=[boost], boon=True))
    app.add_system(show, phase="frame")
    app.on(RunEnded, note_best)
    app.on(StageCleared, offer_boons)
