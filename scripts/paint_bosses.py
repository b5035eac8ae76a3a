"""Paints the bosses as text sprites, from shaded ovals and jointed limbs. It overwrites them."""

from math import sin, tau

import numpy as np

from resources import FOLDER

FRAMES = 4


class Sheet:
    """The right half is drawn and mirrored. The origin is the centre, with +y up."""

    def __init__(self, radius):
        self.y, self.x = np.mgrid[radius : -radius - 1 : -1, -radius : radius + 1]
        self.letters = np.full(self.x.shape, ".")

    def oval(self, x, y, wide, tall, ramp, bands=0):
        """Lit from the top left, in a ramp of letters from dark to light, inside a dark line."""
        for side in {x, -x}:
            dx, dy = self.x - side, self.y - y
            reach = (dx / wide) ** 2 + (dy / tall) ** 2
            rim = (dx / (wide + 1)) ** 2 + (dy / (tall + 1)) ** 2 <= 1
            height = np.sqrt((1 - reach).clip(0))
            light = 0.3 + 0.42 * height + 0.3 * dy / tall - 0.16 * dx / wide
            light += 0.04 * ((self.x + self.y) % 2)
            if bands:
                light -= 0.3 * ((dy + 3 * height).round() % bands == 0)
            shade = (light * len(ramp)).clip(0, len(ramp) - 1).astype(int)
            self.letters[rim & (self.letters != ".")] = "k"
            self.letters = np.where(reach <= 1, np.array(list(ramp))[shade], self.letters)

    def limb(self, joints, girth, ramp):
        """It tapers to a point, which has the ramp's last letter."""
        for letter, lift, share in ((ramp[0], 0, 1), (ramp[1], 0.6, 0.55)):
            for step in np.linspace(0, 1, 60):
                x, y = (
                    np.interp(step, np.linspace(0, 1, len(joints)), axis)
                    for axis in zip(*joints, strict=True)
                )
                radius = max(0.6, girth * (1 - step * 0.8) * share)
                near = np.hypot(np.abs(self.x) - x, self.y - y - lift) <= radius
                self.letters[near] = ramp[2] if step > 0.85 else letter


def warden(sway):
    sheet = Sheet(22)
    for leg, y in enumerate((8, 2, -4)):
        step = sway * (-1) ** leg * 1.5
        sheet.limb([(10, y), (17, y + 5 + step), (21, y - 2 + step)], 2, "Bbc")
    sheet.limb([(8, -6), (14, -12), (10 + sway, -18), (4 + sway * 2, -20)], 3.6, "Ssw")
    sheet.limb([(5, 10), (8, 16), (6, 20)], 2.4, "Ssw")
    sheet.oval(0, 2, 14, 12.5, "dBBbbc", bands=5)
    sheet.oval(0, 6, 3, 8, "dSsw")
    sheet.oval(8, 5, 2, 2, "Ssw")
    sheet.oval(0, -7, 8.5, 5.5, "dSSsw")
    sheet.limb([(1.5, -8), (6, -6)], 1.3, "rrm")
    sheet.limb([(2, -11), (2.5, -14)], 1.2, "sww")
    return sheet


def wyrm(sway):
    sheet = Sheet(16)
    for spike in range(5):
        x, y = np.cos((spike - 2) * 0.66 + 0.3), np.sin((spike - 2) * 0.66 + 0.3)
        sheet.limb([(x * 9, y * 9), (x * 15, y * 15 + sway * 0.7)], 2.6, "Osw")
    sheet.oval(0, 0, 11.5, 11.5, "RROOoo", bands=4)
    sheet.oval(0, -2, 7, 6.5 + sway, "rRkkk")
    for x, y in ((1.5, 6), (6, 3), (7, -2), (4.5, -7.5), (0, -9)):
        sheet.limb([(x, y - 0.5), (x * 0.5, y * 0.5 - 1 + sway * y / 12)], 1.3, "sww")
    sheet.oval(5, 7.5, 1.7, 1.4, "ylw")
    return sheet


def queen(sway):
    sheet = Sheet(30)
    sheet.limb([(6, 4), (18, 16 + sway), (27, 23 + sway * 2)], 5, "Bbc")
    sheet.limb([(6, 2), (20, 7 + sway), (29, 9 + sway * 2)], 3.5, "Bbc")
    for leg, y in enumerate((0, -5, -10)):
        step = sway * (-1) ** leg * 1.5
        sheet.limb([(8, y), (20, y + 2 + step), (26 - leg * 2, y - 9 + step)], 2.4, "Ppm")
    sheet.oval(0, -12, 15 + sway * 0.5, 16, "PRRrrm", bands=5)
    for x, y in ((0, -21), (7, -16), (0, -12)):
        sheet.oval(x, y, 2.2, 2.6, "Ggl")
    sheet.oval(0, 3, 11, 8, "dPPppm")
    sheet.limb([(9, 5), (15, 1), (11, -5 + sway), (7, -7 + sway)], 2.8, "Ssw")
    for x, y in ((0, 30), (6, 28), (12, 24)):
        sheet.limb([(x * 0.5, 17), (x, y)], 2.4, "oyw")
    sheet.oval(0, 14, 9, 7, "dPPppm")
    sheet.limb([(2, 13), (7, 16)], 1.7, "yyw")
    sheet.limb([(4, 9), (4 + sway * 0.6, 5), (1.5, 3)], 1.6, "sww")
    return sheet


for boss in (warden, wyrm, queen):
    frames = [boss(sin(frame / FRAMES * tau)).letters for frame in range(FRAMES)]
    rows = (" ".join("".join(row) for row in line) for line in zip(*frames, strict=True))
    (FOLDER / f"sprites/bugs/{boss.__name__}.txt").write_text("\n".join(rows) + "\n")
