"""Paints all of a canvas's marks in one draw."""

from array import array

from arcade import ArcadeContext
from arcade.gl import BufferDescription

from systems.frame.canvas import Canvas
from systems.render.atlas import Atlas
from systems.render.gl import SIZE, program


class MarkPass:
    def __init__(self, ctx: ArcadeContext, atlas: Atlas) -> None:
        self.ctx = ctx
        self.atlas = atlas
        self.shader = program(ctx, "marks", ("atlas", "atlas_places"))
        self.shader["canvas"] = SIZE
        self.numbers = ctx.buffer(reserve=32, usage="stream")
        self.kinds = ctx.buffer(reserve=4, usage="stream")
        content = [
            BufferDescription(self.numbers, "4f 4f", ["in_points", "in_color"]),
            BufferDescription(self.kinds, "1f", ["in_kind"]),
        ]
        self.points = ctx.geometry(content, mode=ctx.POINTS)

    def paint(self, canvas: Canvas, origin: tuple[float, float] = (0, 0)) -> None:
        marks, numbers = canvas.take()
        if not marks:
            return
        entry = self.atlas.entry
        kind_of = {
            mark: mark if isinstance(mark, int) else entry(mark)[1] for mark in dict.fromkeys(marks)
        }
        kinds = array("f", list(map(kind_of.__getitem__, marks)))
        for buffer, data in ((self.numbers, bytes(numbers)), (self.kinds, kinds.tobytes())):
            buffer.orphan(len(data))
            buffer.write(data)
        self.shader["origin"] = origin
        self.atlas.use()
        blend_premultiplied(self.ctx)
        self.points.render(self.shader, vertices=len(marks))


def blend_premultiplied(ctx: ArcadeContext) -> None:
    ctx.enable(ctx.BLEND)
    ctx.blend_func = ctx.ONE, ctx.ONE_MINUS_SRC_ALPHA
