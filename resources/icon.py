"""The game's icon, made from its sprites: the ship shoots at a pod."""

from PIL import Image, ImageDraw

from resources.palette import BLUE, CYAN, INK, NAVY, PLUM, STEEL, YELLOW
from resources.pictures import built_in

SIDE = 32


def icon(size: int) -> Image.Image:
    """Sharp at any multiple of 32 pixels."""
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((1, 1, 30, 30), radius=5, fill=NAVY, outline=INK)
    pen.polygon([(29, 17), (29, 26), (26, 29), (17, 29)], fill=PLUM)
    for x, y, length in ((5, 6, 5), (11, 10, 2), (4, 13, 1)):
        pen.line((x, y, x + length, y), STEEL)
    pen.line((4, 27, 6, 25), BLUE)
    pen.line((6, 25, 8, 23), CYAN)
    pen.line((17, 14, 18, 13), YELLOW)
    image.alpha_composite(built_in("ship")[1].image, (5, 14))
    image.alpha_composite(built_in("pod")[0].image, (18, 2))
    return image.resize((size, size), Image.Resampling.NEAREST)
