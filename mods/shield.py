"""Every fourth kill drops a shield. Fly through it, and it turns your next crash into shots."""

import esper

from components import HEADINGS, Crashing, Destroyed, Glow, Hit, Hitbox, Hull, Position, Sprite
from game import App, Tone
from systems import Frame, despawn, find, free_spot, spawn_bullet, the

CYAN = (100, 220, 255)


class Pickup: ...


class Shield: ...


class Bubble(esper.Processor):
    def process(self, dt: float) -> None:
        frame = the(Frame)
        for _, (_, at, _) in esper.get_components(Shield, Position, Sprite):
            frame.world.disc(*frame.place(at), 10, CYAN, 0.2)
            frame.world.ring(*frame.place(at), 10, CYAN)


def collect(hit: Hit) -> None:
    if hit.other and find(hit.entity, Pickup):
        esper.add_component(hit.other, Shield())
        despawn(hit.entity)
        the(Frame).play("shield")


def absorb(crash: Crashing) -> None:
    if esper.try_remove_component(crash.ship, Shield):
        crash.cancel()  # The ship then bounces off rock by itself.
        the(Hull).safe_ticks = 90
        for x, y in HEADINGS:
            spawn_bullet(crash.x, crash.y, x * 240, y * 240)
        the(Frame).play("shield", pitch=0.5)


def setup(app: App) -> None:
    def drop(event: Destroyed) -> None:
        app.table["kills"] = app.table.get("kills", 0) + 1  # It lasts through a Raid.
        if app.table["kills"] % 4 == 0 and (spot := free_spot(14, nearest=24, furthest=60)):
            parts = Hitbox(8, "pickup", hits=("ship",)), Sprite("shield", fps=4), Glow(CYAN, 36)
            esper.create_entity(Pickup(), Position(*spot), *parts)

    app.add_sprite("shield", "shield.png", frames=4)
    app.add_sound("shield", Tone("triangle", (440, 660, 880, 1320), 0.3, steps=True, echo=0.4))
    app.add_system(Bubble, phase="frame")
    app.on(Destroyed, drop)
    app.on(Hit, collect)
    app.on(Crashing, absorb)
