import pytest

from game.input.listings import Listing, Listings


class Desk:
    """Two devices, 0 and 1."""

    def __init__(self):
        self.listings, self.now = Listings(), 0.0
        self.listings.by_id = {0: Listing("xbox"), 1: Listing("xbox")}

    def hold(self, device, control):
        """The number of the pad that the press counts for, or None."""
        pad = self.listings.press(self.listings.by_id[device], control, self.now)
        return pad and pad.number

    def tap(self, control, *devices):
        numbers = [self.hold(device, control) for device in devices]
        for listing in self.listings.by_id.values():
            listing.down.discard(control)
        return numbers

    def wait(self, seconds):
        self.now += seconds
        self.listings.separate(self.now)


@pytest.fixture
def desk():
    return Desk()


def test_two_players_who_begin_with_one_press_are_parted_by_the_next_and_stay_so(desk):
    assert desk.tap("a", 0, 1) == [1, None]
    desk.tap("dpleft", 0)
    desk.wait(1)
    assert desk.tap("dpright", 1) == [2]
    for _ in range(5):
        desk.wait(1)
        assert desk.tap("a", 0, 1) == [1, 2]


def test_a_copy_that_was_silent_for_a_while_is_known_again(desk):
    desk.tap("a", 0, 1)
    desk.tap("b", 0)
    desk.wait(1)
    assert desk.tap("dpleft", 0, 1) == [1, None]


def test_a_copy_with_a_larger_dead_zone_still_counts_once(desk):
    for _ in range(2):
        assert desk.hold(0, "stickleft") == 1
        desk.wait(0.4)
        assert desk.tap("stickleft", 1) == [None]
        desk.wait(1)
    assert desk.tap("a", 1, 0) == [1, None]


def test_two_quick_taps_count_twice_though_the_copy_lags_behind_both(desk):
    desk.tap("a", 0, 1)
    counted = [desk.tap("dpleft", device) for device in (0, 0, 1, 1)]
    assert counted == [[1], [1], [None], [None]]
