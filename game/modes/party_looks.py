"""What a Party draws and plays in place of a lone ship's camera, HUD and music."""

from game.mods.app import App
from systems import EdgeMarker, Hud, Minimap, RaidHud, Soundtrack
from systems.audio.party import PartySounds
from systems.draw.still_camera import StillCamera
from systems.hud.party.callouts import Callouts, SeatNumbers
from systems.hud.party.race import Race
from systems.hud.party.scoreboard import Scoreboard
from systems.party.deciding_moment import DecidingMoment


def set_up_looks(app: App) -> None:
    app.add_system(StillCamera, after="Camera", phase="frame")
    for look in (DecidingMoment, SeatNumbers, Scoreboard, Callouts, Race):
        app.add_system(look, before=Hud, phase="frame")
    app.add_system(PartySounds, after=Soundtrack, phase="frame")
    for unwanted in (Minimap, EdgeMarker, Hud, RaidHud, Soundtrack):
        app.remove_system(unwanted)
