"""One level beside a menu: its picture, its name, its medals and the player's best."""

from components.level import Design
from game.interface.trials.picture import Sketch, sketch_of
from game.interface.widgets import Box, Hue, Ui, face_to_fit, fill, plate, write
from game.interface.widgets.plates import blit
from game.interface.widgets.theme import BLACK, DIM, GOLD, PLAIN, WHITE
from game.levels.arenas import is_arena
from game.levels.medals import most_turns
from game.progress.trials import Best, Bests
from game.words import clock
from resources.font import BOLD, SMALL

PANEL = Box(196, 42, 120, 113)
PICTURE_HEIGHT = 63


def draw_picture(ui: Ui, design: Design, box: Box) -> Sketch:
    sketch = sketch_of(design, box.width, box.height)
    fill(ui, box.inset(-1), BLACK)
    blit(ui, sketch.picture, box)
    return sketch


def draw_panel(ui: Ui, design: Design, bests: Bests, heading: str, hue: Hue) -> None:
    box = PANEL.moved(ui.slide(3))
    plate(ui, box, hue, "raised")
    write(ui, heading, box.middle_x, box.top - 10, hue.bright, "center", room=box.width - 6)
    draw_picture(ui, design, Box(box.x + 3, box.y + 37, box.width - 6, PICTURE_HEIGHT))
    face = face_to_fit(ui, design.name, box.width - 6, BOLD, SMALL)
    write(ui, design.name, box.middle_x, box.y + 26, WHITE, "center", face, box.width - 6)
    fill(ui, Box(box.x + 1, box.y + 2, box.width - 2, 21), hue.deep)

    if is_arena(design):
        write(ui, "AN ARENA", box.middle_x, box.y + 9, DIM, "center")
        return
    x, medals = box.x + 5, most_turns(len(design.line))
    x += write(ui, "TURNS" if medals else "NO LINE YET", x, box.y + 14, DIM) + 6
    for medal, most in medals.items():
        ui.hud.sprite(f"icon_{medal}", x + 3.5, box.y + 17.5)
        write(ui, str(most), x + 9, box.y + 14, PLAIN)
        x += 26
    write(ui, "BEST", box.x + 5, box.y + 4, DIM)
    best = bests.of(design)
    shown, color = (best_words(best), GOLD.bright) if best else ("NONE YET", DIM)
    write(ui, shown, box.right - 5, box.y + 4, color, "right")


def best_words(best: Best) -> str:
    return f"{best.turns} IN {clock(best.ticks)}"
