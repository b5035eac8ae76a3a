"""How the check meets a bug or a boss: it makes each of its moves, and then it dies."""

from collections.abc import Callable

import esper

from components import Attack, Boss, BossFight, Creature, Position, WeakSpot, ticks
from game.cli.checking.stand_in import Spared
from game.cli.checking.tester import Steps, Tester
from game.words import counted
from systems import find, free_spot, ship_position, spawn_bug
from systems.bugs.bosses import weak_points
from systems.parts.elites import make_elite
from systems.raid.stock import place_pack

PLAIN_BUG = "spitter"
"""It is given the moves and the traits that are to be tried."""
NEAR = 60.0
MOVE_TICKS = ticks(3)
"""For a warning and its move, with time to spare."""
LONGEST_PAUSE = ticks(30)
"""Of a boss: its entrance, a rest or its death."""
MOST_PHASES = 20


def meet_bug(name: str, tester: Tester) -> Steps:
    """It is placed as a stage places it, asleep."""
    row, known = tester.run.catalogue.bugs[name], dict(esper.get_component(Creature))
    place_pack(row, *_spot(row.radius))
    new = [one for one, _ in esper.get_component(Creature) if one not in known]
    bug = min(new) if new else spawn_bug(name, *_spot(0))
    tester.approach(bug, NEAR)
    yield from tester.wait(1)
    yield from (fight_boss if is_boss(bug) else _fight)(bug, tester)


def meet_move(name: str, tester: Tester) -> Steps:
    return _meet_changed(lambda bug: esper.add_component(bug, Attack((name,), 1)), tester)


def meet_elite(trait: str, tester: Tester) -> Steps:
    return _meet_changed(lambda bug: make_elite(bug, trait), tester)


def skirmish(tester: Tester) -> Steps:
    """Turns, shots, kills and a wound: what most upgrades wait for."""
    bugs = [spawn_bug(PLAIN_BUG, *_spot(8)) for _ in range(3)]
    yield from tester.turn_both_ways()
    yield from tester.fly()
    yield from tester.destroy(bugs)
    yield from tester.touch_new_things()
    yield from tester.get_hurt()


def is_boss(entity: int) -> bool:
    return bool(find(entity, Boss) or find(entity, BossFight))


def fight_boss(boss: int, tester: Tester) -> Steps:
    phases = 0
    while phases < MOST_PHASES:
        yield from tester.wait(LONGEST_PAUSE, lambda: _is_fighting(boss) or not is_boss(boss))
        if not _is_fighting(boss):
            break
        phases += 1
        yield from _watch_moves(boss, tester)
        yield from tester.fly(tester.linger * (2 if find(boss, BossFight) else 1))
        if fight := find(boss, BossFight):
            yield from tester.shoot([spot for spot, _ in sorted(esper.get_component(WeakSpot))])
            fight.hits = fight.phases[fight.phase] if fight.state == "fighting" else fight.hits
        yield from tester.destroy(weak_points(boss))
    tester.done.append(counted(phases, "phase"))
    _note_death(boss, tester)


def _meet_changed(change: Callable[[int], object], tester: Tester) -> Steps:
    bug = spawn_bug(PLAIN_BUG, *_spot(8))
    change(bug)
    yield from _fight(bug, tester)


def _fight(bug: int, tester: Tester) -> Steps:
    if find(bug, Position):
        esper.add_component(bug, Spared())
    yield from _watch_moves(bug, tester)
    for _ in range(2):
        tester.approach(bug, NEAR)
        yield from tester.turn_both_ways()
        yield from tester.fly()
    yield from tester.touch(bug)
    if find(bug, Spared):
        esper.remove_component(bug, Spared)
    yield from tester.destroy([bug])
    yield from tester.fly(tester.linger // 2)
    _note_death(bug, tester)


def _watch_moves(bug: int, tester: Tester) -> Steps:
    """Until the bug has made each of its moves. Its pauses between them are skipped."""
    if not (attack := find(bug, Attack)):
        return
    for _ in range(MOVE_TICKS * len(attack.moves)):
        if attack.made >= len(attack.moves) or find(bug, Attack) is not attack:
            break
        attack.waited = max(attack.waited, attack.every)
        if not attack.warning_ticks:
            tester.approach(bug, min(attack.reach, NEAR))
        yield from tester.wait(1)
    made = attack.moves[: attack.made]
    tester.done += [move for move in dict.fromkeys(made) if move not in tester.done]
    if not find(bug, BossFight):  # Its own code chooses its moves.
        tester.gaps += [f"it never made {move}" for move in attack.moves if move not in made]


def _is_fighting(boss: int) -> bool:
    ringed, fight = find(boss, Boss), find(boss, BossFight)
    return bool((ringed and ringed.rest_ticks is None) or (fight and fight.state == "fighting"))


def _note_death(bug: int, tester: Tester) -> None:
    if find(bug, Creature):
        tester.gaps.append("it did not die")
    else:
        tester.done.append("died")


def _spot(radius: float) -> tuple[float, float]:
    ship = ship_position()
    return free_spot(radius + 4, furthest=100) or (ship.x, ship.y)
