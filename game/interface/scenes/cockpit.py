"""The pilot at the controls, beside a panel that says which of them work."""

from math import sin

from game.interface.scenes.canvas import MIDDLE, SceneCanvas
from resources.font import BOLD
from resources.palette import HURTS, STEEL, YOURS

AHEAD, AT_LEVER, AT_PANEL, SMILING = range(4)
"""The frames of the pilot's eyes."""
PILOT = complex(130, 92)
CONTROLS = ("BRAKE", "TRIGGER", "TURN")
PANEL_LEFT, PANEL_RIGHT, PANEL_TOP, ROW_HEIGHT = 224, 300, 122, 18


def cockpit(canvas: SceneCanvas, time: float, eyes: int, working: list[bool | None]) -> None:
    """`working` has an entry for each of CONTROLS: None until the panel has tested it."""
    hud = canvas.hud
    hud.sprite("cockpit", MIDDLE, 100)
    breath = round(sin(time * 2.2) * 0.8)
    canvas.subject("cockpit_pilot", PILOT.real, PILOT.imag + breath)
    hud.sprite("cockpit_eyes", PILOT.real, PILOT.imag + 17 + breath, eyes)
    for row, (name, works) in enumerate(zip(CONTROLS, working, strict=True)):
        y = PANEL_TOP - row * ROW_HEIGHT
        color = {None: STEEL, True: YOURS, False: HURTS}[works]
        hud.rect(PANEL_LEFT - 3, y - 4, PANEL_RIGHT - PANEL_LEFT + 6, 15, color, 0.2)
        hud.text(name, PANEL_LEFT, y, color, face=BOLD)
        if works is not None:
            hud.text("✓" if works else "✕", PANEL_RIGHT, y, color, "right", face=BOLD)
