"""Real keys. A number given to xdotool is a keycode: a place on the keyboard."""

import signal
import subprocess
import time
from contextlib import contextmanager

import pytest

from components import Ship
from systems import the

ONE, Q, P, A, D, V, PAD_4 = 10, 24, 33, 38, 40, 55, 83


@pytest.fixture
def layout():
    yield lambda *names: subprocess.run(["setxkbmap", *names], check=True)
    subprocess.run(["setxkbmap", "us", "-option", ""], check=True)


@contextmanager
def clipboard_holding(data):
    """Another program owns the clipboard."""
    command = ["xclip", "-quiet", "-selection", "clipboard"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as owner:
        try:
            owner.stdin.write(data)
            owner.stdin.close()
            read = ["xclip", "-out", "-selection", "clipboard"]
            while subprocess.run(read, capture_output=True).stdout != data:
                assert owner.poll() is None
            yield owner
        finally:
            owner.kill()


def test_taps_shorter_than_a_frame_all_count_in_order(rig):
    rig.x("key", "--delay", 0, "Left", "Left", "d", "Left")
    assert (rig.turns(1), rig.turns(), the(Ship).heading) == (1, 4, 2)


def test_a_held_key_repeats_at_the_games_pace_and_not_the_desktops(rig):
    rig.x("keydown", "Left", "sleep", 0.8)
    assert rig.turns(12) == 1
    rig.shell.options.key_repeat = False
    assert rig.turns(30) == 1
    rig.shell.options.key_repeat = True
    rig.wait(1)
    rig.x("keyup", "Left")
    assert rig.turns(30) in (7, 8)


def test_alt_tab_pauses_and_no_key_sticks_or_is_swallowed(rig):
    rig.x("keydown", "Left")
    assert rig.turns() == 1
    rig.x("keydown", "alt")
    rig.lose_focus()
    rig.x("keyup", "Left", "keyup", "alt")
    rig.frame()
    assert rig.at == "Paused"
    rig.focus()
    rig.do("confirm")
    rig.until("Playing")
    assert rig.turns(30) == 1
    rig.do("left")
    assert rig.turns() == 2


def test_a_digit_let_go_under_shift_does_not_stick(rig):
    rig.shell.player.keymap.add("left", "key:1")
    rig.x("keydown", ONE, "keydown", "shift", "keyup", ONE, "keyup", "shift")
    assert rig.turns(30) == 1
    rig.x("key", ONE)
    assert rig.turns() == 2


@pytest.mark.parametrize("name", ["us", "fr", "ru", "gr", "il", "dvorak"])
def test_the_keys_where_a_d_and_q_lie_turn_on_every_layout(rig, layout, name):
    layout(name)
    rig.x("key", A, A, D)
    assert (rig.turns(), the(Ship).heading) == (3, 1)
    if name != "dvorak":
        rig.x("key", Q)
        assert (rig.turns(30), the(Ship).heading) == (4, 2)
        rig.x("key", P)
        assert rig.at == "Paused"


def test_on_a_latin_layout_a_binding_goes_by_its_letter_and_a_digit_needs_no_shift(rig, layout):
    layout("fr")
    rig.shell.player.keymap.add("right", "key:a")
    rig.shell.player.keymap.add("right", "key:1")
    rig.x("key", Q, Q)
    assert (rig.turns(), the(Ship).heading) == (2, 6)
    rig.x("key", ONE)
    assert (rig.turns(), the(Ship).heading) == (3, 5)


@pytest.mark.parametrize("modifier", ["Num_Lock", "Caps_Lock"])
@pytest.mark.parametrize("code", [PAD_4, A])
def test_a_lock_key_changes_no_binding_and_makes_no_key_stick(rig, modifier, code):
    rig.shell.player.keymap.add("left", "key:num_4")
    for turns in (1, 2):
        rig.x("keydown", code, "key", modifier, "keyup", code)
        assert rig.turns(20) == turns


def test_a_key_that_is_held_while_the_layout_changes_does_not_stick(rig, layout):
    layout("fr,ru", "-option", "grp:caps_toggle")
    for turns in (1, 2):
        rig.x("keydown", A, "key", 66, "keyup", A)
        assert rig.turns(20) == turns


def test_a_seed_is_typed_corrected_and_pasted(at_seed):
    rig = at_seed
    rig.x("key", "space", "type", "--delay", 0, "Wads, NQx")
    rig.window.set_clipboard_text("é!\n")
    rig.x("key", "BackSpace", "ctrl+v")
    rig.frame()
    rig.x("key", "Return")
    assert (rig.at, rig.shell.session.run.start.seed) == ("Title", "wads, nqé!")


def test_a_russian_keyboard_types_its_own_letters_and_pastes_from_another_program(at_seed, layout):
    rig = at_seed
    layout("ru")
    with clipboard_holding("-é".encode() + b"\xff"):
        rig.x("key", "Return", A, D, "keydown", "ctrl", "key", V, "keyup", "ctrl")
        deadline = time.monotonic() + 30
        rig.window.backend.paste_deadline = deadline
        while rig.shell.screen.value == "фв" and time.monotonic() < deadline:
            rig.frame()
    assert rig.shell.screen.value == "фв-é\ufffd"


def test_a_paste_from_a_stalled_program_holds_nothing_up_and_is_not_taken_late(at_seed):
    rig = at_seed
    with clipboard_holding(b"late") as owner:
        owner.send_signal(signal.SIGSTOP)
        rig.x("key", "Return", "ctrl+v", "type", "on")
        rig.frame()
        assert rig.shell.screen.value == "on"
        rig.window.backend.paste_deadline = time.monotonic()
        owner.send_signal(signal.SIGCONT)
        subprocess.run(["xclip", "-out", "-selection", "clipboard"], capture_output=True)
        rig.frame()
    assert rig.shell.screen.value == "on"
