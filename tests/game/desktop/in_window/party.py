"""Two people at the keyboard and two on pads, through the real window."""

from random import Random

import pytest

from components import LEFT, RIGHT
from game.replay.playback import verify
from game.start import ShipStart, Start
from systems import hurt_ship, ships
from tests.game.desktop.pad import VirtualPad
from tests.game.interface.test_party import seats, turns

KEYS = ({LEFT: "a", RIGHT: "d"}, {LEFT: "Left", RIGHT: "Right"})
BUTTONS = {LEFT: "dpleft", RIGHT: "dpright"}


def tap(pad, control):
    pad.set(control, 1)
    pad.set(control, 0)


def join(rig, *pads):
    """With several, they are one pad that is listed more than once."""
    for control in BUTTONS.values():
        for pad in pads:
            tap(pad, control)
        rig.wait(0.4)


@pytest.fixture
def party(open_rig):
    """Four seats are taken, and the first round is counting down."""
    rig = open_rig()
    rig.choose("SKIP", "PARTY")
    rig.pads = [rig.plug(), rig.plug(pad=VirtualPad("playstation"))]
    rig.x("key", "--delay", 0, "a", "d", "Left", "Right")
    for pad in rig.pads:
        join(rig, pad)
    rig.do("confirm", "confirm")
    return rig


def test_presses_in_the_same_frames_all_reach_their_own_seats_and_the_replay_verifies(party):
    party.wait(3)
    chance, pressed = Random(17), [[], [], [], []]
    for frame in range(40):
        # At first all four press the same side, which one seat would count once.
        sides = [LEFT] * 4 if frame < 5 else [chance.choice([LEFT, RIGHT]) for _ in range(4)]
        party.x("key", "--delay", 0, KEYS[0][sides[0]], KEYS[1][sides[1]])
        for pad, side in zip(party.pads, sides[2:], strict=True):
            tap(pad, BUTTONS[side])
        for seat, side in enumerate(sides):
            pressed[seat].append(side)
        party.frame()
    party.wait(2)
    assert turns(party) == pressed
    verify(party.shell.session.driver.recorder.replay())


def test_two_controls_of_one_pad_are_one_press(party):
    for control in ("dpleft", "stickleft"):
        tap(party.pads[0], control)
    party.wait(0.2)
    assert turns(party) == [[], [], [LEFT], []]


def test_unplugged_pads_pause_and_get_their_own_seats_back_in_any_order(party):
    party.do("left")
    for pad in party.pads:
        party.plug(False, pad)
        assert party.at == "MatchPaused"
    assert party.words().count("PRESS ITS PAD") == 2
    for pad in reversed(party.pads):
        tap(party.plug(pad=pad), "a")
        party.wait(0.4)
    assert party.at == "MatchPaused" and "PRESS ITS PAD" not in party.words()
    tap(party.pads[0], "start")
    party.until("MatchPlaying")
    tap(party.pads[0], "dpleft")
    tap(party.pads[1], "dpright")
    party.wait(0.2)
    assert turns(party) == [[], [LEFT], [LEFT], [RIGHT]]


def test_only_the_pad_whose_ship_crashes_rumbles(party):
    party.wait(3.1)
    hurt_ship(damage=9, ship=ships()[3])
    party.shell.session.run.pass_events_to_frame()
    party.frame()
    assert [bool(pad.rumbles) for pad in party.pads] == [False, True]


def test_a_pad_that_is_listed_twice_takes_one_seat(open_rig):
    rig = open_rig()
    rig.choose("SKIP", "PARTY")
    join(rig, rig.plug(), rig.plug(pad=VirtualPad()))
    assert seats(rig) == [("pad:dpleft", "pad:dpright")]


def test_people_from_the_command_line_have_the_usual_keys_and_the_third_the_first_pad(open_rig):
    rig = open_rig()
    rig.plug()
    rig.shell.play(Start("usual", "swarm", ships=(ShipStart(pilot="hold"), *[ShipStart()] * 3)))
    rig.x("key", "--delay", 0, "a", "Right", "j")
    tap(rig.pad, "dpright")
    rig.wait(0.2)
    assert turns(rig)[1:] == [[LEFT], [RIGHT], [LEFT, RIGHT]]
