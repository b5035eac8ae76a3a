"""SDL's virtual pads, through the real window."""

import pytest

from components import Ship
from game.input.pad import Pad
from game.start import Start
from systems import the
from tests.game.desktop.pad import VirtualPad


def presses_of(rig):
    """From now on, each press that the shell gets, with its pad."""
    presses, press = [], rig.shell.press
    rig.shell.press = lambda *given: (presses.append(given), press(*given))
    return presses


def tap(rig, pad, control):
    pad.set(control, 1)
    pad.set(control, 0)
    return rig.turns()


def test_every_pad_control_turns_its_way(rig):
    for number, control in enumerate(("dp{}", "stick{}", "{}shoulder", "{}trigger")):
        rig.push(control.format("left"))
        assert (rig.turns(), the(Ship).heading) == (2 * number + 1, 1)
        rig.push(control.format("right"))
        assert (rig.turns(), the(Ship).heading) == (2 * number + 2, 0)


def test_a_stick_has_a_dead_zone_and_one_wobbly_push_is_one_turn(rig):
    rig.push("stickleft", 0.2, 0.45, 0)
    assert rig.turns() == 0
    rig.push("stickleft", 0.55, 0.45, 0.6, 0.35, 0.9, 0.2)
    assert rig.turns() == 1
    rig.shell.options.dead_zone = 20
    rig.frame()
    rig.push("stickleft", 0.25, 0)
    assert rig.turns() == 2


def test_unplugging_the_pad_in_use_pauses_and_it_works_when_it_is_back(rig):
    rig.push("dpleft", 1)
    assert (rig.turns(), rig.shell.ui.label("confirm")) == (1, "A")
    rig.plug(False)
    assert (rig.at, rig.shell.ui.label("confirm")) == ("Paused", "ENTER")
    rig.plug()
    rig.push("start")
    rig.frame()
    rig.until("Playing")
    assert rig.turns(30) == 1
    rig.push("dpleft")
    assert rig.turns() == 2


def test_unplugging_a_pad_that_is_not_in_use_does_not_pause(rig):
    rig.push("dpleft")
    rig.frame()
    rig.do("right")
    rig.plug(False)
    assert rig.at == "Playing"


def test_four_pads_are_four_devices_and_a_free_number_is_given_again(rig):
    pads = [rig.pad, *(rig.plug(pad=VirtualPad()) for _ in range(3))]
    presses = presses_of(rig)
    for pad in pads:
        tap(rig, pad, "a")
    for pad in pads:
        pad.set("dpleft", 1)
    rig.frame()
    assert [pad.number for _, pad in presses] == [1, 2, 3, 4] * 2

    for pad in pads[1:]:
        pad.set("dpleft", 0)
    before = rig.turns()
    assert rig.turns(30) > before, "the first pad still holds its turn"
    rig.plug(False, pads[1])
    assert rig.at == "Playing"
    tap(rig, rig.plug(pad=VirtualPad("nintendo")), "a")
    assert presses[-1] == ("pad:a", Pad(2, "nintendo"))


@pytest.mark.parametrize("lag", [0, 1, 2])
@pytest.mark.parametrize("control", ["dpleft", "stickleft"])
def test_a_pad_that_is_listed_twice_counts_once(rig, lag, control):
    real, copy = rig.plug(pad=VirtualPad("playstation")), rig.plug(pad=VirtualPad())
    presses = presses_of(rig)
    for first, second in [(real, copy), (real, copy), (copy, real), (real, copy)]:
        for pad in (first, second):
            pad.set(control, 1)
            pad.set(control, 0)
            rig.turns(lag)
        rig.wait(0.1)
    assert (rig.turns(20), len(presses)) == (4, 4)
    assert presses[-1][1] == Pad(1, "playstation")
    rig.plug(False, real)
    assert (tap(rig, copy, control), rig.at) == (5, "Playing")


def test_unplugging_a_pad_that_is_listed_twice_pauses(rig):
    copy = rig.plug(pad=VirtualPad())
    for pad in (rig.pad, copy):
        pad.set("dpleft", 1)
    assert rig.turns() == 1
    rig.plug(False)
    rig.plug(False, copy)
    assert rig.at == "Paused"


def test_a_pad_does_nothing_while_the_window_lacks_the_focus(rig):
    rig.push("dpleft", 1)
    assert rig.turns() == 1
    rig.lose_focus()
    presses = presses_of(rig)
    rig.push("start")
    rig.push("a", 1)
    rig.frame()
    rig.focus()
    rig.frame()
    assert (rig.at, presses) == ("Paused", [])
    rig.push("start")
    rig.until("Playing")
    assert rig.turns(30) == 1


@pytest.mark.parametrize(
    ("model", "labels"),
    [("xbox", ["A", "B"]), ("playstation", ["✕", "○"]), ("nintendo", ["A", "B"])],
)
def test_prompts_show_the_symbols_of_the_pad_used_last(rig, model, labels):
    rig.shell.player.keymap.add("left", "pad:lefttrigger")
    tap(rig, rig.pad, "a")
    tap(rig, rig.plug(pad=VirtualPad(model)), "a")
    trigger = {"xbox": "LT", "playstation": "L2", "nintendo": "ZL"}[model]
    assert [rig.shell.ui.label(each) for each in ("confirm", "back", "left")] == [*labels, trigger]


@pytest.mark.parametrize("on", [True, False])
def test_a_crash_rumbles_the_pad_in_use_unless_that_is_off(rig, on):
    other = rig.plug(pad=VirtualPad())
    rig.shell.options.rumble = on
    rig.shell.play(Start("wall"))
    rig.push("a")
    rig.until("Result")
    assert (bool(rig.pad.rumbles), other.rumbles) == (on, [])


def test_a_players_mapping_is_used_with_its_inverted_and_half_axes(open_rig, home):
    stick = VirtualPad(None)
    stick.sdl.SDL_InitSubSystem(stick.sdl.SDL_INIT_JOYSTICK)
    stick.plug()
    home.mkdir()
    lines = [
        f"\ufeff {stick.guid.upper()}, Odd pad, A:B3, leftx : a2~, dpleft:-a3, dpright:+a3, "
        "-lefty:h0.1, platform:Linux,",
        "# a comment",
        f"{stick.guid},Odd pad,a:b1,platform:Windows,",
        f"{stick.guid},Odd pad,a:button1",
    ]
    stick.plug(False)
    stick.sdl.SDL_QuitSubSystem(stick.sdl.SDL_INIT_JOYSTICK)
    (home / "gamecontrollerdb.txt").write_text("\r\n".join(lines), encoding="utf-8")
    rig = open_rig()
    rig.plug(pad=stick)
    rig.shell.play(Start("room", "training"))
    presses = presses_of(rig)
    for kind, number, value in [
        ("Button", 3, 1),
        ("Axis", 2, 32767),
        ("Axis", 2, -32768),
        ("Axis", 3, -32768),
        ("Axis", 3, 32767),
        ("Hat", 0, 1),
    ]:
        stick.raw(kind, number, value)
        stick.raw(kind, number, 0)
    rig.frame()
    names = [control.removeprefix("pad:") for control, _ in presses]
    assert names == ["a", "stickleft", "stickright", "dpleft", "dpright", "stickup"]
    [problem] = rig.shell.reporter.told
    assert "line 4" in problem


def test_a_joystick_with_no_mapping_is_passed_over(rig):
    stick = rig.plug(pad=VirtualPad(None))
    stick.raw("Axis", 0, -32768)
    stick.raw("Button", 6, 1)
    assert (rig.turns(), rig.at) == (0, "Playing")
