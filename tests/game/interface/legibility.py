"""Watches what is drawn on the HUD's canvas, and finds words that cannot be read."""

from typing import NamedTuple

from game.interface.widgets.theme import SCREEN, Box
from resources.font import ELLIPSIS, composed, has_glyph
from systems import Canvas

HIDES = 0.6
"""A mark as opaque as this hides what is under it."""


class Words(NamedTuple):
    text: str
    box: Box


def overlap(a, b):
    x, y = max(a.x, b.x), max(a.y, b.y)
    width, height = min(a.right, b.right) - x, min(a.top, b.top) - y
    return Box(x, y, width, height) if width > 0 and height > 0 else None


class Proofreader:
    """`faults(game)` draws a frame, and says what is wrong with its words."""

    def __init__(self, monkeypatch):
        self.hud = None
        for name in ("text", "rect", "picture", "take"):
            monkeypatch.setattr(Canvas, name, self._watching(name, getattr(Canvas, name)))

    def faults(self, game):
        self.hud, self.words, self.found, self.kept = game.shell.session.run.frame.hud, [], [], []
        game.frame()
        self.hud = None
        return self.kept

    def _watching(self, name, draw):
        def watched(canvas, *how, **more):
            if canvas is self.hud:
                getattr(self, f"_{name}")(*how, **more)
            return draw(canvas, *how, **more)

        return watched

    def _take(self):
        """The frame's last `take` is the painter's: what was found before that one counts."""
        self.kept, self.found, self.words = self.found, [], []

    def _text(
        self, text, x, y, color=None, align="left", scale=1, alpha=1, face=None, outline=True
    ):
        face = face or self.hud.face
        if not text.strip() or alpha <= 0:
            return
        width = face.width(text) * scale
        left = x - {"left": 0, "center": width // 2, "right": width}[align]
        box = Box(int(left), int(y), width, face.cap_height * scale)
        if overlap(box, SCREEN) != box:
            self.found.append(f"{text!r} runs off the screen")
        if text.endswith(ELLIPSIS):
            self.found.append(f"{text!r} is cut short")
        if not all(map(has_glyph, composed(text))):
            self.found.append(f"{text!r} lacks a glyph")
        touched = [other for other in self.words if overlap(box.inset(-1), other.box)]
        self.found += [f"{text!r} runs into {other.text!r}" for other in touched]
        self.words.append(Words(text, box))

    def _rect(self, x, y, width, height, color, alpha=1.0):
        if alpha >= HIDES:
            self._cover(Box(int(x), int(y), int(width), int(height)), lambda part: True, alpha)

    def _picture(self, picture, x, y, scale=1.0, tint=None, alpha=1.0):
        image = picture.image
        if scale != 1 or alpha < HIDES:
            return
        box = Box(int(x - image.width / 2 + 0.5), int(y - image.height / 2 + 0.5), *image.size)

        def solid(part):
            left, top = part.x - box.x, box.top - part.top
            piece = image.crop((left, top, left + part.width, top + part.height))
            return piece.getchannel("A").getextrema()[1] >= 255 * HIDES

        self._cover(box, solid, 0)

    def _cover(self, box, solid, alpha):
        """Only an opaque bar may hide words, and then only whole ones."""
        for words in list(self.words):
            if (part := overlap(words.box, box)) and solid(part):
                self.words.remove(words)
                if part != words.box or alpha < 1:
                    self.found.append(f"{words.text!r} is covered")
