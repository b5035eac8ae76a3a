"""An arcade monitor: scanlines, glowing phosphor and curved glass."""

from game import App


def setup(app: App) -> None:
    app.add_shader(
        "crt.glsl",
        scanlines=app.setting("scanlines", 0.6, "How dark the gaps are.", range=(0, 1), step=0.1),
        glow=app.setting("glow", 0.5, "How far light spreads.", range=(0, 1), step=0.1),
        curve=app.setting("curve", 0.5, "How round the glass is.", range=(0, 1), step=0.1),
    )
