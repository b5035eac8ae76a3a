"""Paints the clouds, stars and rock textures in resources/sky/ again, over any edits."""

import numpy as np
from PIL import Image

from resources import FOLDER
from resources.scenery import IMAGE_SIDE

rng = np.random.default_rng(11)


def fractal(roughness, lowest=1.5):
    """Noise that tiles, because it is a sum of whole waves."""
    waves = np.fft.fftfreq(IMAGE_SIDE, 1 / IMAGE_SIDE)
    frequency = np.hypot(*np.meshgrid(waves, waves))
    weights = (frequency >= lowest) / np.maximum(frequency, 1) ** roughness
    field = np.fft.ifft2(np.fft.fft2(rng.normal(size=frequency.shape)) * weights).real
    return field / field.std()


def swirled(field, pixels):
    y, x = np.indices(field.shape)
    y, x = ((axis + fractal(2.6) * pixels).round().astype(int) % IMAGE_SIDE for axis in (y, x))
    return field[y, x]


def save(name, values):
    Image.fromarray((values.clip(0, 1) * 255).round().astype(np.uint8)).save(FOLDER / name)


def stars():
    sky = np.zeros((IMAGE_SIDE, IMAGE_SIDE))
    y, x = rng.integers(IMAGE_SIDE, size=(2, 150))
    sky[y, x] = 0.2 + 0.8 * rng.random(150) ** 3
    return sky


def pillars():
    """Far-off columns of the hive, full of holes."""
    y, x = np.indices((IMAGE_SIDE, IMAGE_SIDE)) * (2 * np.pi / IMAGE_SIDE)
    columns = np.cos(2 * x + 0.9 * np.sin(y + x) + 0.3 * fractal(2.4)) + 0.3 * np.cos(3 * y + 2 * x)
    struts = np.cos(2 * y - x + 0.35 * fractal(2.4)) - 0.33
    thickness = np.maximum(columns, struts) - 0.64 + 0.035 * fractal(1.3)
    holes = (fractal(1.0, lowest=14) - 1.0) * 0.25
    return np.minimum(thickness, np.where(thickness > 0.08, -holes, 1)) * 30


def stones(rows=14, columns=14, jitter=0.9, stagger=0.0, squash=1.0, power=2, side=128):
    """Cobbles. Red is their shading, green and blue point to each one's centre."""
    grid = np.indices((rows, columns)).reshape(2, -1).T
    centres = grid + 0.5 + jitter * (rng.random(grid.shape) - 0.5)
    centres[:, 1] += grid[:, 0] % 2 * stagger
    centres *= side / np.array([rows, columns])
    pixels = np.indices((side, side)).reshape(2, -1).T
    offsets = (centres - pixels[:, None] + side / 2) % side - side / 2
    owner = (np.abs(offsets * [squash, 1]) ** power).sum(axis=2).argmin(axis=1)
    offset = offsets[np.arange(len(owner)), owner].reshape(side, side, 2)
    owner = owner.reshape(side, side)

    crack = (owner != np.roll(owner, -1, 0)) | (owner != np.roll(owner, -1, 1))
    shade = 0.5 + 0.14 * (rng.random(len(centres))[owner] - 0.5)
    shade += 0.2 * (np.roll(crack, 1, 0) | np.roll(crack, 1, 1))
    shade -= 0.1 * np.roll(crack, -1, 0)
    shade[crack] = 0
    return np.dstack([shade, 0.5 + offset[..., 1] / 32, 0.5 - offset[..., 0] / 32])


def plates():
    """Riveted steel."""
    image = stones(8, 8, jitter=0, stagger=0.5, squash=50)
    across, up = np.abs(image[..., 1:].transpose(2, 0, 1) - 0.5) * 32
    image[(across == 5) & (up == 5), 0] = 0.85
    return image


def rounded(image, axes, depth):
    """Shade each stone as a dome, or along one axis as a pipe, lit from above."""
    offset = (image[..., 1:] - 0.5) * 32 + [-1, 1.5]
    bulge = 0.78 - depth * np.sqrt(np.square(offset * axes).sum(axis=2))
    image[..., 0] = np.where(image[..., 0] > 0, bulge.clip(0.15), 0)
    return image


save("sky/clouds.png", (0.36 + 0.27 * swirled(fractal(1.65), 5)).clip(0) ** 1.6)
ridges = np.exp(-1.5 * np.abs(swirled(fractal(1.85), 8)))
save("sky/wisps.png", ridges**1.5 * (0.42 + 0.36 * fractal(2.2)).clip(0))
save("sky/stars.png", stars())
save("sky/stones.png", stones())
save("sky/plates.png", plates())
save("sky/cells.png", rounded(stones(12, 11, jitter=0.45, stagger=0.5), [1, 1], 0.075))
save("sky/pipes.png", rounded(stones(16, 5, jitter=0, stagger=0.4, squash=50), [0, 1], 0.11))
save("sky/strata.png", stones(26, 6, squash=3.5))
save("sky/scales.png", rounded(stones(16, 8, jitter=0, stagger=0.5, power=1), [0.6, 1], 0.07))
save("sky/pillars.png", pillars())
