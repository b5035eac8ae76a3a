"""It makes the walls unsafe to skim."""

from components import Attack, Bug, Crawl
from resources.sound.tone import Tone
from systems.content import Registry

BUG = Bug(
    "crawler",
    "crawler",
    [Crawl(20), Attack(("leap",), every=1.2, reach=95)],
    home="wall",
    line="Creeps along the walls, and leaps.",
    counter="Keep off the rock.",
)
DEATH = (
    Tone("noise", (5000, 1200), 0.28, 0.4, fade=1.5, drive=2, tremolo=(32, 1)),
    Tone("square", (330, 110), 0.1, 0.14, cutoff=2000),
)


def setup(app: Registry) -> None:
    app.add_bug(BUG)
    app.add_sound("kill_crawler", *DEATH)
