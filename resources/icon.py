"""The game's icon, which `scripts/art/icon.py` paints in two sizes."""

from PIL import Image

from resources.pictures import built_in


def icon(size: int) -> Image.Image:
    """Sharp at 32 pixels, and at any multiple of 64."""
    [picture] = built_in("icon_32" if size <= 32 else "icon_64")
    return picture.image.resize((size, size), Image.Resampling.NEAREST)
