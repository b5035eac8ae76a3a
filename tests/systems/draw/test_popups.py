import pytest

from systems import add_score
from tests.systems.helpers import MIDDLE


@pytest.fixture
def shown(parked, monkeypatch):
    """Gives the pop-ups of the next frame, after adding points at these offsets."""
    texts = []
    monkeypatch.setattr(parked.run.frame.world, "text", lambda text, *_, **__: texts.append(text))

    def frame(*scores):
        texts.clear()
        parked.step()
        for points, x, y in scores:
            add_score(points, (MIDDLE + x, MIDDLE + y))
        parked.draw()
        return sorted(texts)

    return frame


def test_popups_that_meet_add_up(shown):
    assert shown((500, 0, 0), (400, 6, 2)) == ["+900"]
    assert shown((300, 10, 0), (600, -4, 5)) == ["+1800"]


def test_popups_apart_stay_apart(shown):
    assert shown((500, 0, 0), (400, 40, 0), (300, 0, 40)) == ["+300", "+400", "+500"]


def test_a_popup_that_would_rise_into_another_joins_it(shown):
    shown((500, 0, 14))
    assert shown((400, 0, 0)) == ["+900"]


def test_a_sum_that_grows_into_a_third_takes_that_in_too(shown):
    assert len(shown((900, 0, 0), (100, 24, 0))) == 2
    assert shown((900, 0, 0)) == ["+1900"]
