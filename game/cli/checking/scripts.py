"""What the check does in each kind of visit, apart from fights."""

from collections.abc import Sequence
from itertools import pairwise, takewhile

import esper

from components import (
    SET_SIZES,
    Bulkhead,
    Creature,
    EggPod,
    Generator,
    Health,
    Input,
    Match,
    Opening,
    Scrap,
    Upgrades,
    ticks,
)
from components.level import Bay, Design
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL
from game.cli.checking.fights import fight_boss, is_boss, skirmish
from game.cli.checking.player import Player, Steps
from game.desktop import NoDisplayError
from game.input.script import Script
from game.scripting.pictures import picture_of
from game.simulation.lines import last_tick
from game.words import counted
from systems import end_round, end_run, find, raise_level, teleport, the, upgrade_level
from systems.raid.objectives import places_of
from systems.raid.passage import EXIT_RUN, LEAVE_AFTER
from systems.ship.gaining import give_bonus

KILLS_AT_ONCE = 4
MOST_VOLLEYS = 30
MOST_LEVELS = 10
JOB_ROUNDS = 45
"""Of about a second each."""
MOST_CHOICES = 200
MOST_ROUNDS = 5
SCRAP_TO_SPEND = 500


def win(player: Player) -> Steps:
    """A mod's mode may have a goal of its own, which the check cannot know."""
    yield from player.turn_both_ways()
    for _ in range(MOST_VOLLEYS):
        yield from player.touch_new_things()
        # Pods go last, since the last of them ends the run.
        targets = sorted(player.targets(), key=lambda target: bool(find(target, EggPod)))
        yield from player.destroy(targets[:KILLS_AT_ONCE])
    end_run("won")


def crash(player: Player) -> Steps:
    yield from skirmish(player)
    yield from player.crash()


def cross(player: Player, job_rounds: int = 1) -> Steps:
    """Clear this stage, use each of its stops, and crash in the next."""
    run, world = player.run, player.run.world
    yield from _clear_stage(player, job_rounds)
    yield from player.wait(LEAVE_AFTER * 2, lambda: run.stop or run.world != world)
    while run.stop and run.stop not in player.done and run.world == world:
        player.done.append(run.stop)
        yield from _shop(player) if run.stop == "shop" else [Input(), Input(choice=0)]
    if run.world == world:
        player.gaps.append("the next stage was not reached")
    else:
        player.done.append("next stage")
    yield from player.turn_both_ways()
    yield from player.fly(player.linger // 2)
    yield from player.crash()


def explore(player: Player) -> Steps:
    """The same, with time for whatever job it has."""
    return cross(player, JOB_ROUNDS)


def career(player: Player) -> Steps:
    yield from skirmish(player)
    yield from cross(player) if player.run.stage else win(player)


def career_after_screens(player: Player) -> Steps:
    """The run starts from the store that they left."""
    player.done.append("all pressed")
    return career(player)


def gain_upgrades(names: Sequence[str], player: Player) -> Steps:
    top = min(MOST_LEVELS, max(player.run.catalogue.upgrades[name].levels for name in names))
    for level in range(1, top + 1):
        for name in names:
            for _ in range(player.run.catalogue.upgrades[name].levels if level == top else 1):
                raise_level(name)
        if level < top:
            yield from skirmish(player)
    player.done.append(counted(max(map(upgrade_level, names)), "level"))
    yield from career(player)


def gain_family(name: str, player: Player) -> Steps:
    catalogue = player.run.catalogue
    members = [one.name for one in catalogue.upgrades.values() if one.family == name]
    for size, bonus in zip(SET_SIZES, catalogue.families[name].bonuses, strict=False):
        for member in members[:size]:
            raise_level(member)
        if len(members) < size:
            player.gaps.append(f"no player can earn {bonus.name}, which needs {size} upgrades")
            give_bonus(bonus.name, True, player.run.seats.flying[0])
        player.done.append(bonus.name)
        yield from skirmish(player)
    yield from career(player)


def fly_line(design: Design, player: Player) -> Steps:
    if not design.line:
        player.gaps.append("it has no line, so nothing shows that it can be cleared")
        yield from player.fly()
        return
    script = Script(design.line)
    player.done.append(f"its line of {counted(len(design.line), 'turn')}")
    for tick in range(last_tick(design.line)):
        yield script.take(tick)


def let_pilot_play(player: Player) -> Steps:
    """It flies, and in a Raid it also chooses at each stop."""
    run, world = player.run, player.run.world
    yield from player.fly(player.linger * 4)
    if run.stage:
        yield from _clear_stage(player, 1)
        yield from takewhile(lambda _: run.world == world, player.fly(LEAVE_AFTER + MOST_CHOICES))
        if run.world == world:
            player.gaps.append(f"it had not left after {MOST_CHOICES} choices")
        else:
            player.done += ["its own choices", "next stage"]
            yield from player.fly()
    yield from player.crash()


def paint(player: Player) -> Steps:
    """A shader is compiled by the first frame that is really painted."""
    yield from player.fly(player.linger // 2)
    if player.drawn:
        try:
            picture_of(player.run, 1)
        except NoDisplayError as error:
            player.gaps.append(f"it was not compiled: {error}")
        else:
            player.done += [] if player.run.failures else ["compiled, and painted a frame"]


def party_round(player: Player) -> Steps:
    """Each seat in turn goes out, until that decides the round."""
    run, world = player.run, player.run.world
    yield from _begin_round(player)
    yield from player.fly()
    yield from player.touch_new_things()
    for ship in reversed(run.seats.ships):
        if run.world == world and the(Match).phase == "flying":
            yield from player.crash(ship)
    if run.world == world:
        yield from _end_round(player)
    player.done.append("next round")
    yield from player.fly(player.linger // 2)


def party_match(player: Player) -> Steps:
    for _ in range(MOST_ROUNDS):
        yield from _begin_round(player)
        yield from _end_round(player)


def _begin_round(player: Player) -> Steps:
    match = the(Match)
    match.ticks_left = min(match.ticks_left, player.linger // 4)
    yield from player.wait(match.ticks_left + 1)
    yield from player.turn_both_ways()
    yield from player.fly()


def _end_round(player: Player) -> Steps:
    match, run, world = the(Match), player.run, player.run.world
    if match.phase == "flying":
        end_round(run.seats.ships[0])
    match.ticks_left = min(match.ticks_left, player.linger // 2 + 1)
    yield from player.wait(ticks(2), lambda: run.world != world)


def _clear_stage(player: Player, job_rounds: int) -> Steps:
    bays, stage = player.run.level.bays, player.run.stage
    assert stage
    for boss in sorted(one for one, _ in esper.get_component(Creature) if is_boss(one)):
        yield from fight_boss(boss, player)
    walls = [0.0, *(bay.doorway[0] for bay in bays)]
    for circuit, (bay, span) in enumerate(zip(bays, pairwise(walls), strict=True)):
        yield from _clear_bay(player, circuit, bay, span, job_rounds)
    if doorways := places_of(Bulkhead):
        yield from player.fly(0 if bays else player.linger)  # A boss has opened a way out.
        x, y = max(doorways)
        teleport(player.run.seats.flying[0], x + EXIT_RUN + 4, y)
    yield from player.wait(ticks(1), lambda: stage.cleared_ticks is not None)
    if stage.cleared_ticks is not None:
        player.done.append("cleared")
        stage.cleared_ticks = max(stage.cleared_ticks, LEAVE_AFTER - player.linger)


def _clear_bay(
    player: Player, circuit: int, bay: Bay, span: tuple[float, float], rounds: int
) -> Steps:
    """The generator goes last, and only once nothing shields it."""
    generators = [one for one, its in esper.get_component(Generator) if its.circuit == circuit]
    player.go_to(*(bay.spots[0] if bay.spots else bay.generator))
    yield from player.fly(player.linger if rounds > 1 else player.linger // 2)
    for _ in range(rounds):
        yield from player.touch_new_things()
        yield from player.destroy([one for one in player.targets(*span) if one not in generators])
        if not any(map(_is_shielded, generators)):
            break
        for generator in generators:
            player.approach(generator, 60)
        yield from player.wait(ticks(1))
    for generator in generators:
        if _is_shielded(generator):
            player.gaps += ["its job was not finished"] * (rounds > 1)
        elif health := find(generator, Health):
            yield from player.shoot([generator])
            health.points = 0
    yield from player.wait(2)
    yield from player.fly(player.linger // 2)


def _is_shielded(generator: int) -> bool:
    opening = find(generator, Opening)
    return bool(opening and not opening.open)


def _shop(player: Player) -> Steps:
    """It sells what it has just bought, or else the last of the upgrades that it came with."""
    the(Scrap).amount += SCRAP_TO_SPEND
    yield from (Input(choice=choice) for choice in (REROLL, REPAIR, BUY))
    yield Input(choice=SELL + max(0, len(the(Upgrades).names) - 1))
    yield Input(choice=LEAVE)
