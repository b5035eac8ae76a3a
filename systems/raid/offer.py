"""A choice of upgrades between stages: the first edition's one of three, and those of mods."""

import esper

from components import Input, Leaving, Stage
from components.raid import Offer
from systems.ship.gaining import draw_upgrades, gain, raise_level, upgrade_named
from systems.world import the

OFFERED = 3
STOP = "offer"


def offer(*names: str) -> None:
    """In a Raid, let the player take one of up to three upgrades or boons, before the next shop."""
    if not (1 <= len(names) <= OFFERED and all(isinstance(name, str) for name in names)):
        raise TypeError(f'offer takes 1 to {OFFERED} names: offer("lance", "arc")')
    if not esper.get_component(Stage) or the(Stage).stop not in ("", STOP):
        raise ValueError("an offer is made in a Raid, before the shop opens: try StageCleared")
    esper.create_entity(Offer(tuple(upgrade_named(name).name for name in names)))


def run_offers(leaving: Leaving) -> None:
    """Each in the order of making. The shop opens in the tick of the last choice."""
    stage = the(Stage)
    if stage.stop == STOP:
        for ship, name in _picks(stage)[:1]:
            stage.stop, stage.offer = "", ()
            raise_level(name, ship=ship)
    if not stage.stop and (waiting := esper.get_component(Offer)):
        entity, first = min(waiting)
        esper.delete_entity(entity, immediate=True)
        stage.stop, stage.offer = STOP, first.names
    if stage.stop == STOP:
        leaving.cancel()


def offer_upgrades(leaving: Leaving) -> None:
    """The first edition's."""
    stage = the(Stage)
    picks = _picks(stage)
    stage.offer = stage.offer or draw_upgrades(OFFERED)
    for ship, name in picks:
        gain(name, ship=ship)
    if stage.offer and not picks:
        stage.stop = STOP
        leaving.cancel()


def _picks(stage: Stage) -> list[tuple[int, str]]:
    """Each ship that has chosen in this tick, and what it chose."""
    return [
        (ship, stage.offer[pressed.choice])
        for ship, pressed in sorted(esper.get_component(Input))
        if pressed.choice is not None and 0 <= pressed.choice < len(stage.offer)
    ]
