"""The parts that screens are drawn from. They take the size of their text from the canvas."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from components import CANVAS_HEIGHT, CANVAS_WIDTH, TICK_RATE, Color
from resources import font
from resources.palette import CYAN, INK, PINK, SILVER, SLATE, STEEL, WHITE
from systems import Canvas

MIDDLE = CANVAS_WIDTH // 2
FOOTER = 34

# Menus measure the same words in every frame.
_width = lru_cache(maxsize=512)(font.text_width)
_shortened = lru_cache(maxsize=512)(font.shortened)
_wrapped = lru_cache(maxsize=64)(font.wrapped)


def width_of(hud: Canvas, text: str) -> int:
    return _width(text, hud.large)


def fitted(hud: Canvas, text: str, width: int) -> str:
    return _shortened(text, width, hud.large)


def lines_of(hud: Canvas, text: str, width: int) -> list[str]:
    return _wrapped(text[:400], width, " ", hud.large)


def line_height(hud: Canvas) -> int:
    return 10 if hud.large else font.LINE_HEIGHT


def clock(ticks: int) -> str:
    tenths = ticks * 10 // TICK_RATE
    return f"{tenths // 600}:{tenths % 600 / 10:04.1f}"


def spoken(name: str) -> str:
    """A name such as "time_attack", for the screen."""
    return name.replace("_", " ").upper()


def panel(
    hud: Canvas, x: int, y: int, width: int, height: int, alpha: float = 1.0, edge: Color = SLATE
) -> None:
    """A dark box with a thin frame and bright corners, by its bottom-left corner."""
    hud.rect(x, y, width, height, INK, 0.94 * alpha)
    corner = STEEL if edge == SLATE else edge
    for edge_y in (y - 1, y + height):
        hud.rect(x, edge_y, width, 1, edge, alpha)
        hud.rect(x, edge_y, 4, 1, corner, alpha)
        hud.rect(x + width - 4, edge_y, 4, 1, corner, alpha)
    for edge_x in (x - 1, x + width):
        hud.rect(edge_x, y, 1, height, edge, alpha)
        hud.rect(edge_x, y, 1, 4, corner, alpha)
        hud.rect(edge_x, y + height - 4, 1, 4, corner, alpha)


def banner(hud: Canvas, text: str, y: int, color: Color = WHITE, alpha: float = 1.0) -> None:
    """Centred words on a dark strip. A second line goes below the first."""
    for line in lines_of(hud, text, 300):
        width, height = width_of(hud, line) + 10, line_height(hud) + 2
        hud.rect(MIDDLE - width // 2, y - 3, width, height, INK, 0.8 * alpha)
        hud.text(line, MIDDLE, y, color, "center", alpha=alpha)
        y -= height


def paragraph(
    hud: Canvas, text: str, x: int, y: int, width: int, color: Color = WHITE, centred: bool = False
) -> int:
    """Wrapped words, from a first line at `y`. Returns where a next line would stand."""
    for line in lines_of(hud, text, width):
        hud.text(line, x + width // 2 * centred, y, color, "center" if centred else "left")
        y -= line_height(hud)
    return y


def figures(hud: Canvas, rows: Mapping[str, object], x: int, y: int, width: int) -> int:
    """Names down the left and values down the right. Returns where a next row would stand."""
    for name, value in rows.items():
        room = width - hud.text(name, x, y, SILVER) - 4
        hud.text(fitted(hud, str(value), room), x + width, y, WHITE, "right")
        y -= line_height(hud)
    return y


def footer(hud: Canvas, note: str, color: Color = WHITE) -> None:
    """The strip along the bottom: a line or two about what is chosen, and room for prompts."""
    hud.rect(0, 0, CANVAS_WIDTH, FOOTER, INK)
    hud.rect(0, FOOTER, CANVAS_WIDTH, 1, SLATE)
    first, *rest = lines_of(hud, note, 308)
    hud.text(first, MIDDLE, 25 if rest else 21, color, "center")
    hud.text(fitted(hud, " ".join(rest), 308), MIDDLE, 16, color, "center")


def prompts(hud: Canvas, pairs: Sequence[tuple[str, str]], y: int) -> list[tuple[int, int]]:
    """A centred row of controls, each with what it does. Returns each one's left and width."""
    caps = [width_of(hud, key) + 9 if key else 0 for key, _ in pairs]
    widths = [cap + width_of(hud, does) for cap, (_, does) in zip(caps, pairs, strict=True)]
    x, boxes = MIDDLE - (sum(widths) + 10 * len(pairs) - 10) // 2, []
    for (key, does), cap, width in zip(pairs, caps, widths, strict=True):
        if key:
            hud.rect(x, y - 2, cap - 3, line_height(hud) + hud.large, SLATE)
            hud.text(key, x + 3, y, CYAN)
        hud.text(does, x + cap, y, SILVER if key else CYAN)
        boxes.append((x, width))
        x += width + 10
    return boxes


def notices(hud: Canvas, texts: Sequence[str]) -> None:
    """The latest messages, under the top of the HUD."""
    lines = [line for text in texts[-2:] for line in lines_of(hud, text[:240], 252)[:3]]
    for row, line in enumerate(lines):
        y = CANVAS_HEIGHT - 26 - row * line_height(hud)
        hud.rect(3, y - 2, 258, line_height(hud), INK, 0.95)
        hud.rect(3, y - 2, 1, line_height(hud), PINK)
        hud.text(line, 7, y, WHITE)
