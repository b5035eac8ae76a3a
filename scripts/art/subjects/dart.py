"""The player's ship, as a model about 90 units long and 76 across."""

from scripts.art.kit.colors import BLUE, COBALT, GLASS, HULL, METAL, PLASMA, Color
from scripts.art.kit.models import Paint, Part, View, draw_model, loft, mirrored, slab
from scripts.art.kit.shapes import rod
from scripts.art.kit.sheet import Sheet

LAMP = Paint(PLASMA[:4], tone=1)
NOZZLES = ((-39, 12.5, 2), (-39, -12.5, 2))

FUSELAGE = loft(
    [(-31, 5, 4), (-20, 9, 7.5), (2, 10.5, 8), (20, 8, 6), (36, 4.6, 3.6, -1), (50, 0.7, 0.7, -2)],
    Paint(HULL, [(COBALT, lambda x, y, z: (x > 37) | ((y < 2.4) & (x < -3)))], seams=(-12, 3, 29)),
)
CANOPY = loft(
    [(-5, 2, 1, 7), (2, 5.4, 5.2, 6.2), (13, 5.4, 5.4, 5.4), (22, 3.6, 3.2, 4), (29, 1, 0.8, 3.2)],
    Paint(
        GLASS,
        [
            (PLASMA[2:], lambda x, y, z: (abs(x - 19 + z * 0.6) < 1.6) & (z > 7.5)),
            (HULL, lambda x, y, z: abs(x - 4.5) < 0.7),
        ],
        tone=-0.24,
    ),
    sides=10,
)
WING = [
    slab(
        [(16, 7, -1), (-17, 35, -3), (-31, 36, -3), (-22, 7, -1)],
        Paint(
            HULL,
            [
                (COBALT, lambda x, y, z: (y > 24) & (y < 31)),
                (COBALT, lambda x, y, z: (y > 21) & (y < 22.4)),
            ],
            seams=(-20,),
        ),
        (0, 0, 1.6),
    ),
    loft(
        [(-36, 1.2, 1.2), (-32, 2.8, 2.8), (-14, 2.8, 2.8), (-9, 1.6, 1.6)], Paint(COBALT), 36, -3
    ),
    loft([(-9, 1.3, 1.3), (1, 1.2, 1.2)], Paint(HULL), 36, -3),
    loft([(1, 1.5, 1.5), (4, 1.1, 1.1)], LAMP, 36, -3),
]
ENGINE = [
    loft([(-38, 6, 6), (-34, 5.6, 5.6), (-30, 4.2, 4.2)], Paint(METAL, tone=0.1), 12.5, 2),
    loft(
        [(-30, 5.8, 5.8), (-14, 6.4, 6.4), (-6, 5.4, 5.4)],
        Paint(COBALT, [(HULL, lambda x, y, z: (abs(x + 24) < 1.6) | (x > -9))], (-17,), -0.08),
        12.5,
        2,
    ),
    loft([(-6, 4.2, 4.2), (-4, 3.4, 3.4)], Paint(METAL, tone=-0.2), 12.5, 2),
]
FIN = slab(
    [(-13, 12, 7), (-29, 17, 22), (-36, 17, 22), (-29, 12, 7)],
    Paint(HULL, [(COBALT, lambda x, y, z: z > 17)], tone=0.14),
    (0, 1, 0),
)
CANARD = slab([(33, 4, -1), (21, 15, -2), (16, 15, -2), (18, 5, -1)], Paint(COBALT, tone=-0.1))

DART: list[Part] = [FUSELAGE, CANOPY, *mirrored(*WING, *ENGINE, FIN, CANARD)]


def dart(sheet: Sheet, view: View, thrust: float = 0, rim: Color | None = None) -> None:
    """`thrust` is the length of its flames, in the model's units."""
    for x, y, z in NOZZLES if thrust else ():
        flame(sheet, view.project((x + 2, y, z)), view.project((x - thrust, y, z)), 5 * view.scale)
    draw_model(sheet, DART, view, rim, lines=view.scale > 0.45)


def flame(sheet: Sheet, start: list[float], end: list[float], radius: float) -> None:
    """White at its core, and tapering to its end."""
    shape = rod((*start[:2], radius), (*end[:2], 0.4))
    sheet.halo(shape, BLUE, 3, 0.9)
    sheet.shade(shape, PLASMA, 0.15 - sheet.distance(shape) / radius * 1.25, 0.5)
