"""What a Party draws in place of a lone ship's camera and HUD."""

from game.mods.app import App
from systems import EdgeMarker, Minimap
from systems.draw.still_camera import StillCamera


def set_up_looks(app: App) -> None:
    app.add_system(StillCamera, after="Camera", phase="frame")
    app.remove_system(Minimap)
    app.remove_system(EdgeMarker)
