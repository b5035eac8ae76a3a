"""A failure's message says what was probably meant."""

import pytest

GEM = "class Gem:\n    worth: int\n"


def cause_of(fly, mod, source):
    [failure] = fly(mod(f"{source}\ndef setup(app): go(app)")).failures
    return failure.cause


@pytest.mark.parametrize(
    ("line", "ending"),
    [
        (
            "from systems import Position",
            "'systems': it is in components: from components import Position",
        ),
        ("from components import App", "it is in game: from game import App"),
        ("import game; game.despawn", "it is in systems: from systems import despawn"),
        ("from systems import despwan", "from 'systems': did you mean 'despawn'?"),
        ("from systems import Velocty", "did you mean 'Velocity', from components?"),
        ("from warpbrood import App", "the game's packages are components, systems and game"),
        ("esper.get_componets(Ship)", "did you mean 'get_components'?"),
        ("app.add_sytem(1)", "no attribute 'add_sytem': did you mean 'add_system'?"),
        ("Canvas({}).txt('a')", "did you mean 'text'?"),
        ("Tone('sine')", "add: from game import Tone"),
        ("add_scor(1)", "is not defined: did you mean 'add_score'?"),
        ("Gem(5)", "takes no arguments: put @dataclass above class Gem"),
        ("Gem().worth", "put @dataclass above class Gem"),
        ("app.add_system(Hud, befor=Hud)", "'befor': did you mean 'before'?"),
        ("Hitbox(3, hit=())", "did you mean 'hits'?"),
        ("Canvas({}).text('a', 1, 1, colour=1)", "did you mean 'color'?"),
        ("despawn(now=True)", "it takes entity"),
        ("Level(rowz=())", "did you mean 'rows'?"),
    ],
)
def test_a_slip_gets_its_hint(fly, mod, line, ending):
    assert cause_of(fly, mod, f"{GEM}def go(app): {line}").endswith(ending)


def test_an_event_that_can_be_cancelled_needs_dataclass_too(fly, mod):
    source = "class Zapping(Cancellable):\n    x: int\ndef go(app): Zapping(1)"
    assert cause_of(fly, mod, source).endswith("put @dataclass above class Zapping")


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("class Marker: pass\ndef go(app): Marker(1)", "Marker() takes no arguments"),
        (GEM + "def go(app): len(1, 2)", "(2 given)"),
        ("def go(app): app.qqq", "has no attribute 'qqq'"),
    ],
)
def test_no_hint_is_given_where_none_fits(fly, mod, source, ending):
    assert cause_of(fly, mod, source).endswith(ending)
