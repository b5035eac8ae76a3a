"""Small faceted models. A model's +x is forward, +y is to its right, and +z is up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from math import cos, radians, sin

import numpy as np
from numpy.typing import NDArray

from scripts.art.kit.colors import Color, Ramp
from scripts.art.kit.pixels import NEIGHBOURS, Mask, facing, shifted
from scripts.art.kit.shapes import Field, Point
from scripts.art.kit.sheet import LIGHT, Sheet

Points = NDArray[np.float64]
"""An (x, y, z) in each row."""
Region = Callable[[Field, Field, Field], Mask]
"""Says which places on a model, given as x, abs(y) and z, belong to it."""
NOTHING = -1e6
"""The depth of a pixel that no face covers."""


@dataclass(frozen=True)
class Paint:
    ramp: Ramp
    markings: Sequence[tuple[Ramp, Region]] = ()
    seams: Sequence[float] = ()
    """A panel's edge runs round the part at each of these x."""
    tone: float = 0.0
    """Added to the light. At 1 the part is a lamp."""


@dataclass(frozen=True)
class Part:
    faces: Sequence[Points]
    """Each is convex, and about flat."""
    paint: Paint


@dataclass(frozen=True)
class View:
    """Where a model stands on the sheet. With no angles it is seen from above, flying right."""

    x: float
    y: float
    scale: float = 1.0
    yaw: float = 0.0
    """Turns its nose clockwise."""
    tilt: float = 0.0
    """Lowers the camera: at 90 it sees the model from the side."""
    pitch: float = 0.0
    """Raises its nose."""
    roll: float = 0.0
    """Raises its right wing."""

    @property
    def rotation(self) -> Points:
        attitude = _rotation(self.pitch, 0, 2) @ _rotation(self.roll, 1, 2)
        return _rotation(self.tilt, 1, 2) @ _rotation(self.yaw, 0, 1) @ attitude

    def project(self, points: Points | Point) -> Points:
        """Places on the model as places on the sheet, with z towards the viewer."""
        return np.asarray(points, float) @ self.rotation.T * self.scale + (self.x, self.y, 0)


def loft(
    sections: Sequence[Point], paint: Paint, y: float = 0, z: float = 0, sides: int = 8
) -> Part:
    """A body along x. A section is (x, half width, half height), and may add a rise in z."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    rings = [
        np.array([(x, y + wide * cos(a), z + sum(raised) + high * sin(a)) for a in angles])
        for x, wide, high, *raised in sections
    ]
    return Part(_skin(rings), paint)


def slab(outline: Sequence[Point], paint: Paint, thickness: Point = (0, 0, 1.2)) -> Part:
    """A wing or a fin: a convex outline of (x, y, z), with bevelled edges."""
    edge = np.array(outline, float)
    inner = edge + (edge.mean(axis=0) - edge) * 0.14
    return Part(_skin([inner - thickness, edge, inner + thickness]), paint)


def block(low: Point, high: Point, paint: Paint, bevel: float = 1.0) -> Part:
    """A box between two corners, with its top edges cut off."""

    def ring(z: float, inset: float) -> Points:
        x1, y1, x2, y2 = low[0] + inset, low[1] + inset, high[0] - inset, high[1] - inset
        return np.array([(x1, y1, z), (x2, y1, z), (x2, y2, z), (x1, y2, z)], float)

    return Part(_skin([ring(low[2], 0), ring(high[2] - bevel, 0), ring(high[2], bevel)]), paint)


def mirrored(*parts: Part) -> list[Part]:
    """The parts, and their twins on the left."""
    twins = (replace(part, faces=[face * (1, -1, 1) for face in part.faces]) for part in parts)
    return [*parts, *twins]


def draw_model(
    sheet: Sheet, parts: Sequence[Part], view: View, rim: Color | None = None, lines: bool = True
) -> Mask:
    """Returns its pixels. Leave out the `lines` between parts when it is under 30 pixels long."""
    depths, owners, light = _rasterize(sheet, parts, view)
    mask = owners >= 0
    from_view = np.dstack([sheet.x - view.x, sheet.y - view.y, depths]) / view.scale
    x, y, z = (from_view @ view.rotation).transpose(2, 0, 1)
    tone = 0.3 + 0.56 * light
    if lines:
        in_shadow = shifted(depths, 1, 3) - depths > 5 * view.scale
        on_ridge = (light > 0.6) & (light - shifted(light, 0, -1) > 0.3)
        tone += 0.2 * on_ridge - 0.2 * in_shadow
    sheet.outline(mask)
    for number, part in enumerate(parts):
        own, paint = owners == number, part.paint
        part_tone = tone + paint.tone
        for seam in paint.seams if lines else ():
            behind = x < seam
            crossed = (behind != shifted(behind, 1, 0)) & shifted(own, 1, 0)
            part_tone = part_tone - 0.2 * crossed
        sheet.shade(own, paint.ramp, part_tone, 0)
        for ramp, region in paint.markings:
            sheet.shade(own & region(x, abs(y), z), ramp, part_tone - 0.1, 0)
        for step in NEIGHBOURS if lines else ():
            nearer = shifted(depths, *step) > depths + 0.7
            sheet.fill(own & nearer & (shifted(owners, *step) != number), paint.ramp[0])
    if rim is not None:
        sheet.fill(facing(mask, 0, 1) & shifted(mask, 0, 2), rim)
    return mask


def _rasterize(sheet: Sheet, parts: Sequence[Part], view: View) -> tuple[Field, Field, Field]:
    """For each pixel: the nearest face's depth, its part's number or -1, and its light."""
    depths = np.full(sheet.x.shape, NOTHING)
    owners = np.full(sheet.x.shape, -1)
    light = np.zeros(sheet.x.shape)
    for number, part in enumerate(parts):
        for face in map(view.project, part.faces):
            centre = face.mean(axis=0)
            normal = np.cross(face - centre, np.roll(face, -1, axis=0) - centre).sum(axis=0)
            if abs(normal[2]) < 1e-6:
                continue
            winding = np.sign(normal[2])
            normal *= winding / np.linalg.norm(normal)
            rise = (sheet.x - centre[0]) * normal[0] + (sheet.y - centre[1]) * normal[1]
            z = np.clip(centre[2] - rise / normal[2], face[:, 2].min(), face[:, 2].max())
            shown = z > depths
            for (x1, y1, _), (x2, y2, _) in pairwise([*face, face[0]]):
                shown &= winding * ((x2 - x1) * (sheet.y - y1) - (y2 - y1) * (sheet.x - x1)) >= 0
            depths[shown], owners[shown], light[shown] = z[shown], number, normal @ LIGHT
    return depths, owners, light


def _skin(rings: Sequence[Points]) -> list[Points]:
    """Faces that join each ring to the next, and close both ends."""
    sides = [
        np.array([near[i - 1], near[i], far[i], far[i - 1]])
        for near, far in pairwise(rings)
        for i in range(len(near))
    ]
    return [rings[0], *sides, rings[-1]]


def _rotation(angle: float, first: int, second: int) -> Points:
    """Turns one axis towards another."""
    matrix = np.eye(3)
    matrix[first, first] = matrix[second, second] = cos(radians(angle))
    matrix[second, first] = sin(radians(angle))
    matrix[first, second] = -sin(radians(angle))
    return matrix
