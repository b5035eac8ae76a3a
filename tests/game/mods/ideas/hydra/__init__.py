"""A boss of one's own, straight after the shuttle bay, which swaps sides as it is beaten."""

from components import Attacked, Boss, BossPhase, Bug, Chase, Sector
from game import App
from systems import free_spot, teleport


def ring(rng, width, height):
    return [[x < 3 or y < 3 for x in range(width)] for y in range(height)]


def vanish(event: Attacked) -> None:
    if event.how == "vanish" and (spot := free_spot(30, nearest=70, furthest=130)):
        teleport(event.entity, *spot)


def setup(app: App) -> None:
    phases = (BossPhase(3, 2, ("fan", "vanish"), 1.5, spin=1), BossPhase(5, 1, ("ring",), 2))
    app.add_bug(Bug("hydra", "spitter", [Boss(phases, "pod", 20), Chase(15, 70)], radius=8))
    lair = Sector("the hydra", "Cut off its heads.", ring, boss="hydra")
    app.add_sector(lair, after="shuttle bay")
    app.on(Attacked, vanish)
