"""The other seven ships, as models in the dart's units."""

from math import cos, sin, tau

import numpy as np

from scripts.art.kit.colors import COBALT, GLASS, HULL, METAL, PLASMA
from scripts.art.kit.models import Paint, Part, Region, block, loft, mirrored, slab
from scripts.art.subjects.dart import DART, LAMP

DARK = Paint(METAL, tone=0.1)
BLUE = Paint(COBALT)
WHITE = Paint(HULL)
UPRIGHT = (0, 1.1, 0)
"""A fin's thickness."""


def white(blue: Region, *seams: float) -> Paint:
    return Paint(HULL, [(COBALT, blue)], seams)


def blue(white: Region, *seams: float) -> Paint:
    return Paint(COBALT, [(HULL, white)], seams)


def canopy(back: float, front: float, half: float, z: float, y: float = 0) -> Part:
    length = front - back
    shape = (0, 0.4, 0), (0.2, 1, 0), (0.55, 1, -0.8), (0.8, 0.7, -2), (1, 0.2, -3)
    sections = [(back + along * length, half * size, half * size, up) for along, size, up in shape]
    middle = back + length * 0.6
    glint = PLASMA[2:], lambda x, _, high: (abs(x - middle + (high - z) * 0.6) < 1.5) & (high > z)
    return loft(sections, Paint(GLASS, [glint], tone=-0.24), y, z, sides=10)


def nozzle(x: float, size: float, y: float = 0, z: float = 0) -> list[Part]:
    """With a short flame. Its front is at `x`."""
    bell = loft(
        [(x - 8, size, size), (x - 4, size, size), (x, size * 0.75, size * 0.75)], DARK, y, z
    )
    flame = [(x - 8 - size * 2.4, 0.2, 0.2), (x - 8, size * 0.72, size * 0.72)]
    core = PLASMA[3:], lambda along, *_: along > x - 8 - size
    return [bell, loft(flame, Paint(PLASMA[:3], [core], tone=1), y, z)]


def barrel(back: float, front: float, size: float, y: float = 0, z: float = 0) -> list[Part]:
    tube = loft([(back, size, size), (front - 6, size, size)], Paint(HULL, tone=-0.1), y, z)
    muzzle = loft(
        [(front - 6, size + 0.8, size + 0.8), (front, size + 0.8, size + 0.8)], BLUE, y, z
    )
    return [tube, muzzle, loft([(front, size, size), (front + 2, size / 2, size / 2)], LAMP, y, z)]


def ring(radius: float, size: float, paint: Paint, arc: range = range(24), x: float = 0) -> Part:
    """Lying flat. `arc` counts steps of 15 degrees from ahead."""

    def section(step: int) -> np.ndarray:
        out = [(radius + size * cos(a), size * sin(a)) for a in np.arange(0.5, 6) * tau / 6]
        angle = step * tau / 24
        return np.array([(x + far * cos(angle), far * sin(angle), z) for far, z in out])

    faces = [section(arc.start), section(arc.stop)]
    for step in arc:
        near, far = section(step), section(step + 1)
        faces += [np.array([near[i - 1], near[i], far[i], far[i - 1]]) for i in range(6)]
    return Part(faces, paint)


def dome(x: float, radius: float, height: float, paint: Paint, z: float = 0) -> Part:
    angles = np.linspace(0.04, 0.96, 11) * np.pi
    sections = [(x - radius * cos(a), radius * sin(a), height * sin(a)) for a in angles]
    return loft(sections, paint, z=z, sides=16)


ROOK = [
    loft(
        [(-30, 11, 8), (-24, 15, 11), (2, 15, 11), (18, 11, 7.5, -1), (27, 8, 4.5, -2)],
        white(lambda x, y, z: (abs(x + 10.5) < 2.5) | (x > 22), -22, 4),
    ),
    canopy(-4, 21, 6.4, 9.5),
    loft([(20, 1.8, 1.8), (54, 1.2, 1.2)], LAMP, 0, -2),
    loft([(27, 9.5, 5.2), (31, 9.5, 5.2)], DARK, 0, -2),
    *mirrored(
        loft(
            [(20, 3.2, 3.8), (50, 3, 3.4), (62, 0.8, 1.2)], white(lambda x, y, z: x > 50), 7, -2, 4
        ),
        slab([(4, 12, 0), (-3, 28, 0), (-22, 28, 0), (-22, 12, 0)], DARK, (0, 0, 2.5)),
        loft(
            [(-32, 8, 9), (-28, 10, 11.5), (4, 10, 11.5), (14, 7, 7)],
            blue(lambda x, y, z: (abs(x + 0.5) < 2.5) | (abs(x + 7) < 1), -13),
            29,
            sides=4,
        ),
        loft([(14, 3.6, 3.6), (17, 3.4, 3.4)], DARK, 29),
        loft([(17, 2.3, 2.3), (17.6, 2, 2)], LAMP, 29),
        *nozzle(-32, 6, 29),
        loft([(-38, 5.5, 5.5), (-30, 4.5, 4.5)], DARK, 6),
        slab(
            [(0, 35, -2), (-16, 47, -4), (-28, 47, -4), (-26, 35, -2)],
            white(lambda x, y, z: y > 43),
        ),
        slab(
            [(-13, 8, 9), (-25, 10, 24), (-33, 10, 24), (-29, 8, 9)],
            white(lambda x, y, z: z > 19),
            UPRIGHT,
        ),
        *(block((x, 23, 7), (x + 5, 35, 13), WHITE) for x in (-28, -20)),
    ),
]

RATCHET = [
    loft(
        [(-30, 5, 4), (-20, 8.5, 7), (4, 9, 7.5), (24, 6, 4.6), (42, 0.8, 0.8, -2)],
        white(lambda x, y, z: (x > 31) | (abs(x + 14) < 2), -4, 24),
        -8,
    ),
    canopy(-3, 24, 5, 6.4, -8),
    *nozzle(-30, 5, -8),
    slab(
        [(10, -14, -1), (-14, -44, -2), (-25, -45, -2), (-20, -14, -1)],
        white(lambda x, y, z: (abs(y - 35) < 3.5) | (abs(y - 29) < 0.8), -15),
        (0, 0, 1.5),
    ),
    loft([(-29, 1, 1), (-25, 2.2, 2.2), (-12, 2.2, 2.2)], BLUE, -45, -2),
    *barrel(-12, 8, 1, -45, -2),
    slab(
        [(-12, -8, 6), (-27, -8, 24), (-35, -8, 24), (-29, -8, 5)],
        white(lambda x, y, z: z > 18),
        UPRIGHT,
    ),
    block((-20, 0, -3), (6, 16, 4), DARK),
    # The heavy gun, on the right, with the toothed drum that feeds it.
    loft(
        [(-30, 8, 8), (-26, 11, 11), (8, 11, 11), (16, 7.5, 7.5)],
        blue(lambda x, y, z: (abs(x - 3) < 2.4) | (abs(x + 23) < 1), -2),
        23,
    ),
    loft([(-18, 12.6, 12.6), (-7, 12.6, 12.6)], DARK, 23, sides=12),
    *(
        loft([(-17, 3, 3), (-8, 3, 3)], WHITE, 23 + 13 * cos(a), 13 * sin(a), sides=4)
        for a in np.arange(8) * tau / 8
    ),
    *(loft([(x, 6.4, 6.4), (x + 2.5, 6.4, 6.4)], DARK, 23) for x in (19, 25)),
    *barrel(16, 50, 5, 23),
    *nozzle(-30, 7, 23),
]

SKIFF = [
    loft(
        [(-36, 4, 3.5), (-24, 8.5, 6.5), (-4, 9, 7), (14, 5.5, 4.4), (24, 3.4, 3)],
        white(lambda x, y, z: (x > 17) | ((y < 2.2) & (x < -16)), -14, 12),
    ),
    canopy(-17, 11, 5.2, 6),
    *barrel(24, 58, 1.7),
    *(loft([(x, 3, 3), (x + 1.6, 3, 3)], DARK) for x in (28, 33, 38)),
    *nozzle(-35, 5.6),
    slab(
        [(-18, 0, 6), (-34, 0, 25), (-42, 0, 25), (-35, 0, 4)],
        white(lambda x, y, z: z > 18),
        UPRIGHT,
    ),
    *mirrored(
        slab(
            [(-6, 7, -1), (-2, 26, -1), (-22, 30, -1), (-32, 7, -1)],
            white(lambda x, y, z: abs(y - 21) < 1, -20),
            (0, 0, 1.8),
        ),
        slab(
            [(-2, 25, -1), (36, 39, -3), (4, 42, -2), (-23, 30, -1)],
            blue(lambda x, y, z: (x > 19) | (abs(x - 14) < 1)),
            (0, 0, 1.8),
        ),
        loft([(-27, 2.4, 2.4), (-22, 3.8, 3.8), (0, 3.8, 3.8), (6, 2, 2)], WHITE, 27, 1),
        loft([(6, 2, 2), (9, 1, 1)], LAMP, 27, 1),
        *nozzle(-25, 3, 27, 1),
    ),
]

MISER = [
    loft(
        [(-38, 3, 3), (-22, 4, 4), (-12, 8, 7), (8, 8, 7), (22, 3.6, 3.4), (26, 2.6, 2.6)],
        white(lambda x, y, z: (abs(x + 15) < 2) | (x > 19), -6, 12),
    ),
    canopy(-10, 15, 4.8, 6),
    *barrel(26, 62, 1.4),
    # The sight, on its stalk.
    block((27, -1, 1), (31, 1, 9), DARK, 0.2),
    loft([(22, 2.2, 2.2), (33, 2.4, 2.4), (36, 3.8, 3.8), (40, 3.8, 3.8)], BLUE, 0, 10),
    loft([(40, 2.8, 2.8), (40.8, 2.4, 2.4)], LAMP, 0, 10),
    *nozzle(-37, 4.4),
    *mirrored(
        loft([(-26, 20, 1.4), (-23, 20, 1.4)], DARK, 22, sides=4),
        *(
            block(
                (-38, y, 0.5),
                (-11, y + 13, 2.6),
                Paint(
                    COBALT,
                    [
                        (GLASS[1:5], lambda x, y, z: ((x + 38) % 9 > 1.4) & (x < -12)),
                        (HULL, lambda x, y, z: x > -13),
                    ],
                    tone=0.1,
                ),
                0.5,
            )
            for y in (10, 25)
        ),
        slab(
            [(-8, 40, 0), (-24, 41, 14), (-36, 41, 14), (-41, 40, 0)],
            white(lambda x, y, z: z > 9),
            UPRIGHT,
        ),
        slab([(16, 5, -1), (4, 16, -2), (-1, 16, -2), (0, 5, -1)], BLUE),
    ),
]

BILLIARD = [
    dome(0, 25, 15, white(lambda x, y, z: (z < 6) & (z > 2) | ((y < 2.6) & (x < -8)), -14)),
    canopy(-6, 22, 7.4, 13),
    ring(33, 2.2, DARK),
    ring(27, 1.2, LAMP),
    *(ring(36, 5.6, BLUE, range(step, step + 3)) for step in (1, 8, 13, 20)),
    *(ring(36, 6.6, WHITE, range(step, step + 2)) for step in (5, 17)),
    loft([(20, 7, 6), (38, 5.6, 5), (44, 3.4, 3.2)], white(lambda x, y, z: abs(x - 33) < 2)),
    *barrel(44, 54, 2),
    *nozzle(-34, 6),
    loft([(-35, 5, 5), (-20, 6.5, 6.5)], WHITE),
    *mirrored(
        slab(
            [(-8, 9, 11), (-20, 13, 25), (-27, 13, 25), (-22, 9, 5)],
            white(lambda x, y, z: z > 20),
            UPRIGHT,
        )
    ),
]

COMET = [
    loft(
        [(-16, 9, 8), (6, 15, 12), (24, 16, 12.5), (38, 12, 9), (47, 6, 4.6), (50, 2, 1.6)],
        white(lambda x, y, z: (x + y * 0.5 > 43) | (abs(x + y * 0.9 - 6) < 2.2), 14),
        sides=12,
    ),
    canopy(10, 40, 6.6, 10),
    loft([(50, 2, 1.6), (54, 0.8, 0.8)], LAMP),
    loft([(-32, 10, 10), (-16, 8, 8)], blue(lambda x, y, z: abs(x + 27) < 1.5), sides=10),
    *(loft([(x, 10.6, 10.6), (x + 1.6, 10.2, 10.2)], LAMP, sides=10) for x in (-23, -18)),
    *nozzle(-32, 10.5),
    slab(
        [(12, 0, 10), (-16, 0, 23), (-44, 0, 27), (-12, 0, 8)],
        blue(lambda x, y, z: x > -12),
        UPRIGHT,
    ),
    *mirrored(
        slab(
            [(34, 12, -1), (10, 29, -2), (-52, 40, -3), (-2, 12, -1)],
            blue(lambda x, y, z: (x > 4) | (abs(x + 1) < 1.2), -24),
            (0, 0, 2),
        ),
        slab([(0, 10, 2), (-20, 20, 3), (-54, 23, 4), (-16, 8, 2)], white(lambda x, y, z: x < -34)),
        loft([(12, 3.4, 3.4), (22, 4.2, 4.2), (26, 3, 3)], DARK, 18, 2),
        loft([(26, 2.2, 2.2), (27, 1.8, 1.8)], LAMP, 18, 2),
    ),
]


def twin_hull(y: float) -> list[Part]:
    return [
        loft(
            [(-30, 5, 5), (-20, 7.5, 7), (10, 7.5, 7), (30, 4.4, 4), (48, 0.7, 0.7, -2)],
            white(lambda x, y, z: (x > 33) | (abs(x + 15) < 2.2), -6, 22),
            y,
        ),
        canopy(0, 25, 4.4, 6, y),
        *nozzle(-30, 5.4, y),
        slab(
            [(-12, y, 6), (-26, y + 3, 22), (-34, y + 3, 22), (-29, y, 5)],
            white(lambda x, y, z: z > 16),
            UPRIGHT,
        ),
        slab(
            [(4, y + 5, -1), (-16, y + 20, -3), (-27, y + 20, -3), (-22, y + 5, -1)],
            blue(lambda x, across, z: abs(across - y - 15) < 1),
        ),
    ]


def moved(parts: list[Part], scale: float, by: tuple[float, float, float]) -> list[Part]:
    return [Part([face * scale + by for face in part.faces], part.paint) for part in parts]


DRONE = [
    loft([(-10, 3, 3), (-4, 5, 4.4), (6, 4, 3.4), (17, 0.6, 0.6)], BLUE),
    dome(2, 4.4, 3, LAMP, 3),
    *nozzle(-8, 3),
    *mirrored(slab([(7, 3, 0), (-8, 15, -1), (-14, 15, -1), (-8, 3, 0)], WHITE)),
]

TWIN = [
    *mirrored(*twin_hull(16)),
    block((-22, -12, -2), (2, 12, 3), blue(lambda x, y, z: y < 2.5, -10), 1.5),
    *barrel(2, 20, 1.6),
    *moved(DRONE, 1, (36, -52, 0)),
]

MODELS = {
    "dart": DART,
    "rook": ROOK,
    "ratchet": RATCHET,
    "skiff": SKIFF,
    "miser": MISER,
    "billiard": BILLIARD,
    "comet": COMET,
    "twin": TWIN,
}
