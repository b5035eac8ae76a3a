"""A small library for painting pixel art from shapes and models.

Paint on a `Sheet`, back to front. Places are pixels from its top left, with +y down, and angles
are degrees clockwise. There is one light, above and to the left.

**Colour** comes from a ramp: a few colours from dark to light (`colors.py`). A tone from 0 to 1
picks one of them, and tones that fall between two are dithered.

**The brood is curved and jointed.** Build a `Shape` from ellipses and tubes (`shapes.py`), and
`solid` inflates it into a height map, lights it and outlines it. Lay part over part:

    sheet = Sheet(48, 48)
    with sheet.at(24, 24, angle=30):                    # the bug's own coordinates
        for _ in sheet.both_sides():                    # x, then mirrored
            sheet.solid(tube((4, 0, 2), (12, -4, 2), (16, 6, 0.5)), BONE)   # x, y, radius
        sheet.solid(ellipse(0, 4, 8, 11), CHITIN, shadow=2)
        sheet.solid(circle(0, -8, 5) | circle(0, -12, 3), CHITIN, rim=HOT)
    sheet.glow(24, 16, 10, HOT, 0.4)

**Machines are faceted.** A model is a list of parts (`models.py`), seen through a `View`:

    body = loft([(-20, 5, 4), (0, 6, 5), (24, 1, 1)], Paint(HULL))     # x, half width, half height
    wing = slab([(4, 5, 0), (-14, 20, 0), (-18, 5, 0)], Paint(COBALT))
    draw_model(sheet, [body, *mirrored(wing)], View(24, 24, scale=0.8, yaw=20, tilt=50))

**Anything else** is a mask and a tone for each pixel, made with numpy from `sheet.x`, `sheet.y`,
`sheet.mask(shape)` and `textures.py`, and painted with `fill` or `shade`.

To make a sprite, write a function that returns a sheet, or a list of them for its frames, in any
module of `scripts/art/`. Name it in that module's PICTURES, and set its SPRITE_FOLDER, as `logo.py`
does. `python -m scripts.art NAME --preview out.png` paints it, and shows it enlarged.
"""
