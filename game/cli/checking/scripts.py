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
from game.cli.checking.tester import Steps, Tester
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


def win(tester: Tester) -> Steps:
    """A mod's mode may have a goal of its own, which the check cannot know."""
    yield from tester.turn_both_ways()
    for _ in range(MOST_VOLLEYS):
        yield from tester.touch_new_things()
        # Pods go last, since the last of them ends the run.
        targets = sorted(tester.targets(), key=lambda target: bool(find(target, EggPod)))
        yield from tester.destroy(targets[:KILLS_AT_ONCE])
    end_run("won")


def crash(tester: Tester) -> Steps:
    yield from skirmish(tester)
    yield from tester.crash()


def cross(tester: Tester, job_rounds: int = 1) -> Steps:
    """Clear this stage, use each of its stops, and crash in the next."""
    run, world = tester.run, tester.run.world
    yield from _clear_stage(tester, job_rounds)
    yield from tester.wait(LEAVE_AFTER * 2, lambda: run.stop or run.world != world)
    while run.stop and run.stop not in tester.done and run.world == world:
        tester.done.append(run.stop)
        yield from _shop(tester) if run.stop == "shop" else [Input(), Input(choice=0)]
    if run.world == world:
        tester.gaps.append("the next stage was not reached")
    else:
        tester.done.append("next stage")
    yield from tester.turn_both_ways()
    yield from tester.fly(tester.linger // 2)
    yield from tester.crash()


def explore(tester: Tester) -> Steps:
    """As `cross`, with time to do whatever job the stage has."""
    return cross(tester, JOB_ROUNDS)


def play_through(tester: Tester) -> Steps:
    """A skirmish, and then on to the next stage, or else to a win."""
    yield from skirmish(tester)
    yield from cross(tester) if tester.run.stage else win(tester)


def play_after_screens(tester: Tester) -> Steps:
    """For a run that starts from the store that the mod's screens left."""
    tester.done.append("all pressed")
    return play_through(tester)


def gain_upgrades(names: Sequence[str], tester: Tester) -> Steps:
    top = min(MOST_LEVELS, max(tester.run.catalogue.upgrades[name].levels for name in names))
    for level in range(1, top + 1):
        for name in names:
            for _ in range(tester.run.catalogue.upgrades[name].levels if level == top else 1):
                raise_level(name)
        if level < top:
            yield from skirmish(tester)
    tester.done.append(counted(max(map(upgrade_level, names)), "level"))
    yield from play_through(tester)


def gain_family(name: str, tester: Tester) -> Steps:
    catalogue = tester.run.catalogue
    members = [one.name for one in catalogue.upgrades.values() if one.family == name]
    for size, bonus in zip(SET_SIZES, catalogue.families[name].bonuses, strict=False):
        for member in members[:size]:
            raise_level(member)
        if len(members) < size:
            tester.gaps.append(f"no player can earn {bonus.name}, which needs {size} upgrades")
            give_bonus(bonus.name, True, tester.run.seats.flying[0])
        tester.done.append(bonus.name)
        yield from skirmish(tester)
    yield from play_through(tester)


def fly_line(design: Design, tester: Tester) -> Steps:
    if not design.line:
        tester.gaps.append("it has no line, so nothing shows that it can be cleared")
        yield from tester.fly()
        return
    script = Script(design.line)
    tester.done.append(f"its line of {counted(len(design.line), 'turn')}")
    for tick in range(last_tick(design.line)):
        yield script.take(tick)


def let_pilot_play(tester: Tester) -> Steps:
    """It flies, and in a Raid it also chooses at each stop."""
    run, world = tester.run, tester.run.world
    yield from tester.fly(tester.linger * 4)
    if run.stage:
        yield from _clear_stage(tester, 1)
        yield from takewhile(lambda _: run.world == world, tester.fly(LEAVE_AFTER + MOST_CHOICES))
        if run.world == world:
            tester.gaps.append(f"it had not left after {MOST_CHOICES} choices")
        else:
            tester.done += ["its own choices", "next stage"]
            yield from tester.fly()
    yield from tester.crash()


def paint(tester: Tester) -> Steps:
    """A shader is compiled by the first frame that is really painted."""
    yield from tester.fly(tester.linger // 2)
    if tester.drawn:
        try:
            picture_of(tester.run, 1)
        except NoDisplayError as error:
            tester.gaps.append(f"it was not compiled: {error}")
        else:
            tester.done += [] if tester.run.failures else ["compiled, and painted a frame"]


def party_round(tester: Tester) -> Steps:
    """Each seat in turn goes out, until that decides the round."""
    run, world = tester.run, tester.run.world
    yield from _begin_round(tester)
    yield from tester.fly()
    yield from tester.touch_new_things()
    for ship in reversed(run.seats.ships):
        if run.world == world and the(Match).phase == "flying":
            yield from tester.crash(ship)
    if run.world == world:
        yield from _end_round(tester)
    tester.done.append("next round")
    yield from tester.fly(tester.linger // 2)


def party_match(tester: Tester) -> Steps:
    for _ in range(MOST_ROUNDS):
        yield from _begin_round(tester)
        yield from _end_round(tester)


def _begin_round(tester: Tester) -> Steps:
    match = the(Match)
    match.ticks_left = min(match.ticks_left, tester.linger // 4)
    yield from tester.wait(match.ticks_left + 1)
    yield from tester.turn_both_ways()
    yield from tester.fly()


def _end_round(tester: Tester) -> Steps:
    match, run, world = the(Match), tester.run, tester.run.world
    if match.phase == "flying":
        end_round(run.seats.ships[0])
    match.ticks_left = min(match.ticks_left, tester.linger // 2 + 1)
    yield from tester.wait(ticks(2), lambda: run.world != world)


def _clear_stage(tester: Tester, job_rounds: int) -> Steps:
    bays, stage = tester.run.level.bays, tester.run.stage
    assert stage
    for boss in sorted(one for one, _ in esper.get_component(Creature) if is_boss(one)):
        yield from fight_boss(boss, tester)
    walls = [0.0, *(bay.doorway[0] for bay in bays)]
    for circuit, (bay, span) in enumerate(zip(bays, pairwise(walls), strict=True)):
        yield from _clear_bay(tester, circuit, bay, span, job_rounds)
    if doorways := places_of(Bulkhead):
        yield from tester.fly(0 if bays else tester.linger)  # A boss has opened a way out.
        x, y = max(doorways)
        teleport(tester.run.seats.flying[0], x + EXIT_RUN + 4, y)
    yield from tester.wait(ticks(1), lambda: stage.cleared_ticks is not None)
    if stage.cleared_ticks is not None:
        tester.done.append("cleared")
        stage.cleared_ticks = max(stage.cleared_ticks, LEAVE_AFTER - tester.linger)


def _clear_bay(
    tester: Tester, circuit: int, bay: Bay, span: tuple[float, float], rounds: int
) -> Steps:
    """The generator goes last, and only once nothing shields it."""
    generators = [one for one, its in esper.get_component(Generator) if its.circuit == circuit]
    tester.go_to(*(bay.spots[0] if bay.spots else bay.generator))
    yield from tester.fly(tester.linger if rounds > 1 else tester.linger // 2)
    for _ in range(rounds):
        yield from tester.touch_new_things()
        yield from tester.destroy([one for one in tester.targets(*span) if one not in generators])
        if not any(map(_is_shielded, generators)):
            break
        for generator in generators:
            tester.approach(generator, 60)
        yield from tester.wait(ticks(1))
    for generator in generators:
        if _is_shielded(generator):
            tester.gaps += ["its job was not finished"] * (rounds > 1)
        elif health := find(generator, Health):
            yield from tester.shoot([generator])
            health.points = 0
    yield from tester.wait(2)
    yield from tester.fly(tester.linger // 2)


def _is_shielded(generator: int) -> bool:
    opening = find(generator, Opening)
    return bool(opening and not opening.open)


def _shop(tester: Tester) -> Steps:
    """It sells what it has just bought, or else the last of the upgrades that it came with."""
    the(Scrap).amount += SCRAP_TO_SPEND
    yield from (Input(choice=choice) for choice in (REROLL, REPAIR, BUY))
    yield Input(choice=SELL + max(0, len(the(Upgrades).names) - 1))
    yield Input(choice=LEAVE)
