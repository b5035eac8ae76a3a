"""The meter itself, on films whose verdict is known."""

from math import sin, tau

import pytest
from PIL import Image

SIZE = 96, 54
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def strobe(flashes_a_second, dark=BLACK, light=WHITE, box=(0, 0, *SIZE)):
    for number in range(120):
        image = Image.new("RGB", SIZE, dark)
        if number * flashes_a_second * 2 // 60 % 2:
            image.paste(light, box)
        yield image


def throb(flashes_a_second):
    """No single frame differs from the last by as much as the threshold."""
    for number in range(120):
        grey = round(95 + 35 * sin(tau * flashes_a_second * number / 60))
        yield Image.new("RGB", SIZE, (grey, grey, grey))


def blinds():
    """A strobe that takes five frames to reach every column."""
    for number in range(120):
        lit = [(number - column % 5) // 6 % 2 * 255 for column in range(SIZE[0])]
        yield Image.frombytes("L", SIZE, bytes(lit * SIZE[1]))


UNSAFE = {
    "four a second": lambda: strobe(4),
    "every other frame": lambda: strobe(30),
    "just deep enough": lambda: strobe(8, light=(92, 92, 92)),
    "just large enough, across two ninths": lambda: strobe(8, box=(25, 12, 38, 24)),
    "red of the same luminance": lambda: strobe(8, dark=(127, 127, 127), light=(255, 0, 0)),
    "gradual": lambda: throb(4),
    "a chequerboard that reverses": lambda: (
        Image.frombytes("L", (12, 6), bytes((n // 6 + i + i // 12) % 2 * 255 for i in range(72)))
        for n in range(120)
    ),
    "four in an eighth of a second": lambda: [*strobe(0), *list(strobe(30))[:9]],
    "slightly out of step": blinds,
}
SAFE = {
    "three a second": lambda: strobe(3),
    "too faint": lambda: strobe(8, light=(86, 86, 86)),
    "too small": lambda: strobe(8, box=(25, 12, 36, 24)),
    "both states bright": lambda: strobe(8, dark=(235, 235, 235)),
    "gradual and slow": lambda: throb(2),
}


@pytest.mark.parametrize("name", UNSAFE)
def test_meter_fails_a_strobe(flash_meter, name):
    with pytest.raises(AssertionError, match="flashes more than three times"):
        flash_meter(UNSAFE[name]())


@pytest.mark.parametrize("name", SAFE)
def test_meter_passes_what_stays_under_a_threshold(flash_meter, name):
    assert flash_meter(SAFE[name]()) < 0.25


def test_meter_refuses_a_film_too_short_to_judge(flash_meter):
    with pytest.raises(AssertionError, match="more than a second"):
        flash_meter(list(strobe(8))[:5])
