"""Where a mod's systems and listeners stand among the game's."""

import esper
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components import LEFT, Bullet, Hit
from game import base
from game.mods.app import App
from game.mods.declared import Declared
from game.mods.mod import BASE, Mod
from game.mods.schedule import OrderError, arrange
from game.start import Start
from systems import Collision, Movement, Render, Wrap, ship_position, spawn_pod

GAME = Declared(BASE)
base.setup(App(GAME, Start("test")))
OURS = [slot.system for slot in arrange([GAME]) if slot.phase == "tick"]


def idle(name):
    return type(name, (esper.Processor,), {"process": lambda self, dt: None})


A, B, C = map(idle, "ABC")


def order(*setups, phase="tick"):
    mods = [Declared(Mod(f"mod{number}", BASE.file)) for number in range(len(setups))]
    for declared, setup in zip(mods, setups, strict=True):
        setup(App(declared, Start("test")))
    return [slot.system for slot in arrange([GAME, *mods]) if slot.phase == phase]


def test_systems_go_right_beside_their_anchor_in_the_order_of_adding():
    systems = order(
        lambda app: app.add_system(A, before=Movement),
        lambda app: app.add_system(B, before=Movement),
        lambda app: app.add_system(C, after="Movement"),
    )
    assert systems[systems.index(A) :][:4] == [A, B, Movement, C]


def test_a_system_with_no_anchor_goes_last():
    assert order(lambda app: app.add_system(A)) == [*OURS, A]


def test_a_system_may_name_one_that_a_later_mod_adds():
    systems = order(
        lambda app: app.add_system(A, after="mod1.B"),
        lambda app: app.add_system(B, before=Wrap),
    )
    assert systems[systems.index(B) :][:3] == [B, A, Wrap]


def test_a_replaced_or_removed_system_keeps_its_place_under_either_name():
    systems = order(
        lambda app: (app.replace_system(Movement, A), app.remove_system(Wrap)),
        lambda app: (app.add_system(B, before=A), app.add_system(C, after=Wrap)),
    )
    swaps = {Movement: [B, A], Wrap: [C]}
    assert systems == [new for old in OURS for new in swaps.get(old, [old])]


def test_ticks_come_before_frames_anyway():
    assert order(lambda app: app.add_system(A, before=Render))[-1] is A
    assert (
        order(lambda app: app.add_system(A, after=Collision, phase="frame"), phase="frame")[-1] is A
    )


def test_systems_of_one_name_from_one_factory_keep_their_own_places():
    one, other = idle("Same"), idle("Same")
    systems = order(
        lambda app: (app.add_system(one, before=Movement), app.add_system(other, after=Wrap)),
        lambda app: app.add_system(A, after=other),
    )
    assert systems[systems.index(Wrap) :][:3] == [Wrap, other, A]


NEW = [idle(f"New{number}") for number in range(5)]
anchors = st.lists(st.sampled_from([Movement, Wrap, Collision, *NEW]), max_size=1)


@given(st.lists(st.tuples(anchors, anchors), min_size=5, max_size=5))
def test_every_constraint_holds_or_the_order_is_refused(wishes):
    def setup(app):
        for system, (before, after) in zip(NEW, wishes, strict=True):
            app.add_system(system, before=before, after=after)

    try:
        systems = order(setup)
    except OrderError as error:
        assert "circle" in str(error)
        return
    assert [system for system in systems if system not in NEW] == OURS
    for system, (before, after) in zip(NEW, wishes, strict=True):
        assert all(systems.index(system) < systems.index(other) for other in before)
        assert all(systems.index(system) > systems.index(other) for other in after)


def test_a_mod_hears_a_hit_while_the_bullet_still_exists(mod, start_run):
    source = """
        heard = []
        def setup(app):
            app.on(Hit, lambda hit: heard.append(esper.has_component(hit.entity, Bullet)))
    """
    trial = start_run(mod(source))
    spawn_pod(ship_position().x + 20, ship_position().y + 20)
    trial.step(8, turn=LEFT)
    assert trial.module().heard == [True] == [True for _ in trial.events(Hit)]
    assert not esper.get_component(Bullet)


@pytest.mark.parametrize("mistake", ["app.add_system(5)", "app.on(print, Hit)"])
def test_a_wrong_argument_is_reported_on_its_line(mod, fly, mistake):
    [failure] = fly(mod(f"def setup(app):\n    {mistake}")).loaded.failures
    assert (failure.line, failure.cause[:9]) == (3, "TypeError")
