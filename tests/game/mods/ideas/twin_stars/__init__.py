"""A second-deck boss of two stars on a beam. Beating it unlocks a ship."""

from dataclasses import dataclass

import esper

import systems as s
from components import (
    LEFT,
    RIGHT,
    BossFight,
    BossHit,
    Bug,
    Chase,
    Creature,
    Danger,
    Glow,
    Gun,
    Handling,
    Opening,
    PartOf,
    PhaseEnded,
    Position,
    Sector,
    ShipKind,
    Spawned,
    Sprite,
    Stage,
    Turn,
)
from game import App, Tone

STAR = """
    .....w.....  ..s.....s..
    ..s.www.s..  ....www....
    ...wwwww...  s..wwwww..s
    ..wwwwwww..  ..wwwwwww..
    .wwwwwwwww.  .wwwwwwwww.
    wwwwwwwwwww  .wwwwwwwww.
    .wwwwwwwww.  .wwwwwwwww.
    ..wwwwwww..  ..wwwwwww..
    ...wwwww...  s..wwwww..s
    ..s.www.s..  ....www....
    .....w.....  ..s.....s..
"""
GOLD, BLUE = (255, 210, 90), (120, 190, 255)
SPREAD, SPIN = (36, 48, 60), (0.25, -0.3, 0.35)  # In each phase.


@dataclass
class Twins:
    stars: tuple[int, ...] = ()
    beam: int = 0
    way: tuple[float, float] = (0.0, 1.0)
    spread: float = 20.0
    lit: int = 0
    ticks: int = 0


class Eclipsed:
    """The twins are dead."""


def build(new: Spawned) -> None:
    if twins := s.find(new.entity, Twins):
        twins.stars = tuple(
            s.spawn_weak_spot(new.entity, 8, Opening(), Sprite("twin", fps=4, tint=c), Glow(c, 60))
            for c in (GOLD, BLUE)
        )


def orbit(dt: float) -> None:
    for boss, (twins, fight, at) in esper.get_components(Twins, BossFight, Position):
        fighting, phase = fight.state == "fighting", min(fight.phase, 2)
        (x, y), step = twins.way, SPIN[phase] * dt
        twins.way = x, y = s.scaled(x - y * step, y + x * step)
        twins.spread += (SPREAD[phase] - twins.spread) * dt
        for number, star in enumerate(twins.stars):
            if opening := s.find(star, Opening):
                s.place_part(star, at, twins.way, twins.spread * (1 - 2 * number))
                opening.open = fighting and (phase == 0 or number == twins.lit)
                opening.side = (LEFT, RIGHT)[number] if phase == 2 else 0
        if not s.find(twins.beam, Danger) and fighting:
            beam = Danger(3, active_ticks=None, cause="the twins' beam")
            twins.beam = s.spawn_danger(at.x, at.y, beam, PartOf(boss))
        if beam := s.find(twins.beam, Danger):
            s.place_part(twins.beam, at, twins.way, twins.spread)
            beam.dx, beam.dy = -2 * x * twins.spread, -2 * y * twins.spread
        twins.ticks += fighting
        if fighting and twins.ticks % s.paced(5) == 0:
            star = twins.stars[1 - twins.lit]
            s.start_move(star, ("spit", "fan", "ring")[phase])
            if phase and sum(c.kind == "flare" for _, c in esper.get_component(Creature)) < 3:
                s.spawn_bug("flare", s.find(star, Position).x, s.find(star, Position).y, worth=0)
        s.the(Stage).goal = ("shoot either star", "shoot the open star", "gold left, blue right")[
            phase
        ]


def swap(hit: BossHit) -> None:
    if twins := s.find(hit.boss, Twins):
        twins.lit = 1 - twins.lit
        s.the(s.Frame).play("twins_swap", hit.x)


def setup(app: App) -> None:
    def fall(end: PhaseEnded) -> None:
        if end.last and s.find(end.boss, Twins):
            if not (app.start.alone or app.start.practice):
                app.store["beaten"] = True
            s.emit(Eclipsed())

    app.add_sprite("twin", STAR)
    app.add_sprite("flare", ".y.y.  ..y..\nyoroy  .oro.\n.rwr.  yrwry\nyoroy  .oro.\n.y.y.  ..y..")
    app.add_sprite("twins", ".p.\npwp\n.p.")
    app.add_sprite("badge_eclipse", STAR)
    app.add_sound("twins_swap", Tone("sine", (440, 880), 0.3, fm=(2, 1.6)))
    app.add_sound("tell_twins", Tone("saw", (110, 220), 0.6))
    app.add_music("twins", "song.toml")
    app.add_bug(Bug("flare", "flare", [Chase(26)], line="Drifts after you.", counter="Loop round."))
    line, counter = "Two stars on a beam.", "Circle outside, and shoot the open one."
    parts = [Twins(), BossFight((3, 4, 4))]
    app.add_bug(Bug("twins", "twins", parts, worth=4000, radius=2, line=line, counter=counter))
    room = s.octagon(52, 40, 10)
    lair = s.arena_level(room | s.boulder(room, 18, 0, 2), ship=(-18, -10))
    app.add_sector(
        Sector(
            "twin stars",
            line,
            scenery="sky.toml",
            boss="twins",
            music="twins",
            deck=1,
            level=lambda rng: lair,
        )
    )
    turn = Turn(guns=(Gun(), Gun(angle=4)), cost=1.2)
    locked = "" if app.store.get("beaten") else "Put out the twin stars, in the second deck."
    handling = Handling(turn, turn)
    app.add_ship(ShipKind("binary", "ship_twin", handling, "Fires fore and aft.", locked=locked))
    app.add_achievement(
        "eclipse", "Put out the twin stars.", lambda facts: facts.count(Eclipsed) > 0
    )
    app.add_system(orbit, before=s.Movement, needs=Twins)
    app.on(Spawned, build)
    app.on(BossHit, swap)
    app.on(PhaseEnded, fall)
