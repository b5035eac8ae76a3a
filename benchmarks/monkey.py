"""Random input to the real window: `xvfb-run -a python -m benchmarks.monkey [INPUTS] [SEED]`."""

import sys
import tempfile
from collections import Counter
from contextlib import closing
from random import Random

import esper
import pytest

from components import Stage
from components.party import Match
from components.shop import LEAVE
from game.interface.mod_screens.page import ModPage
from game.interface.mod_screens.visit import Visit
from game.levels.arenas import stock_arenas
from game.levels.codes import code_of
from game.levels.file import read_level
from game.levels.packs import free_path
from game.mods.finding import EXAMPLES
from game.mods.mod import mod_at
from game.simulation.stages.planning import stock_catalogue
from game.start import Party, ShipStart, Start
from game.storage.stores import Change
from systems import end_round, end_run, ships, the
from tests.game.interface.tour import SCREENS, clear_stage

KEYS = "UP DOWN LEFT RIGHT ENTER " * 5 + "ESCAPE BACKSPACE TAB SPACE P R N X W A _1 F3 LSHIFT"
BUTTONS = "dpup dpdown dpleft dpright a " * 3 + "b x y start back stickleft stickdown righttrigger"
CHECK_EVERY = 60
WAYS_OUT = "TITLE", "SKIP TRAINING", "LEVELS"
PAUSING = "Playing", "Countdown", "Choice", "ShopScreen", "ChoosingChamber"
"""How the names of the screens end that only a pause leads out of."""
OUTFITTER = mod_at(EXAMPLES / "outfitter.py")


def fly_a_stage(rig, rng):
    rig.shell.play(Start("monkey", "raid", stage=rng.randrange(len(stock_catalogue().route))))


def reach_a_shop(rig, rng):
    """Or the map after it."""
    rig.shell.play(Start("monkey", "raid", ships=(ShipStart(scrap=rng.randrange(600)),)))
    clear_stage(rig)
    if rng.random() < 0.4:
        rig.shell.screen.choose(LEAVE)


def open_a_page(rig, rng):
    rig.shell.router.open_page(
        rng.choice([name for name in rig.shell.router.pages if name != "map"])
    )


def open_my_levels(rig, rng):
    rig.shell.router.trials.add_pasted(code_of(any_level(rig, rng)))
    rig.shell.router.trials.leave("my levels")


def fly_a_trial(rig, rng):
    rig.shell.router.trials.fly(any_level(rig, rng), "trials")


def edit_a_level(rig, rng):
    design = rng.choice([None, any_level(rig, rng), stock_arenas()["Colosseum"]])
    rig.shell.router.edit(free_path("monkey"), design)


def fly_a_match(rig, rng):
    seats = tuple(ShipStart(color=n, pilot="casual" * (n > 1)) for n in range(rng.randint(2, 4)))
    mode = rng.choice(["dogfight", "swarm"])
    rig.shell.play(Start("monkey", mode, ships=seats, party=Party(target=1)))
    rig.wait(3)


def any_level(rig, rng):
    return read_level(rng.choice(rng.choice(rig.shell.session.run.loaded.packs).files()))


PLACES = (
    fly_a_stage,
    reach_a_shop,
    *[open_a_page] * 6,
    open_my_levels,
    fly_a_trial,
    edit_a_level,
    fly_a_match,
)


def monkey(rig, inputs, seed):
    """Returns how many inputs each screen got. Raises if a screen has no way out."""
    from pyglet.window import key, mouse

    rng, window, shell, seen = Random(seed), rig.window, rig.shell, Counter()
    window.loop.stop = lambda: None
    send = rig.send

    def press_key():
        symbol = getattr(key, rng.choice(KEYS.split()))
        send("on_key_press", symbol, 0)
        if rng.random() < 0.95:
            send("on_key_release", symbol, 0)

    def click():
        place = rng.randrange(window.width), rng.randrange(window.height)
        button = rng.choice([mouse.LEFT] * 6 + [mouse.RIGHT, mouse.MIDDLE])
        send("on_mouse_press", *place, button, 0)
        send("on_mouse_release", *place, button, 0)

    def finish_something():
        """Random flying never clears a sector or wins."""
        if rig.at == "Playing" and rng.random() < 0.4:
            end_run(rng.choice(["won", "crashed"]))
        elif rig.at == "Playing":
            for _, stage in esper.get_component(Stage):
                stage.cleared_ticks = 10**4
        elif rig.at == "TrialPlaying":
            end_run("won")
        elif rig.at == "MatchPlaying" and the(Match).phase == "flying":
            end_round(rng.choice(ships()))
        elif rig.at == "ShopScreen" and rng.random() < 0.3:
            shell.screen.choose(LEAVE)

    def go_shopping():
        """The example mod's shop, with coins to spend. Every other visit leaves the mod on."""
        if rig.at == "Title":
            others, shell.session.mods = shell.session.mods, [OUTFITTER]
            shell.player.stores.change(OUTFITTER.name, Change({}, {"coins": rng.randrange(60)}))
            shell.title()
            ModPage(
                shell.screen, shell.router, Visit(shell.session, "outfitter"), "outfitter"
            ).open()
            if rng.random() < 0.5:
                shell.session.mods = others

    def go_somewhere():
        """Random presses seldom get far from the title."""
        if rig.at == "Title":
            rng.choice(PLACES)(rig, rng)

    actions = {
        press_key: 40,
        lambda: rig.push(rng.choice(BUTTONS.split())): 25,
        click: 12,
        lambda: send("on_mouse_scroll", 0, 0, 0, rng.choice([-1, 1])): 2,
        lambda: send("on_text", rng.choice(["a", "é", "'", "\r", "{0}", "😀", "W" * 70])): 3,
        lambda: window.set_size(rng.randrange(320, 700), rng.randrange(180, 400)): 1,
        lambda: (send("on_deactivate"), rig.frame(), send("on_activate")): 1,
        lambda: (send("on_hide"), send("on_show")): 0.5,
        lambda: rig.plug(rng.random() < 0.8): 2,
        lambda: rig.wait(rng.uniform(0.1, 1.6)): 4,
        finish_something: 6,
        go_shopping: 3,
        go_somewhere: 15,
    }
    for number in range(1, inputs + 1):
        seen[rig.at] += 1
        shell.options.fullscreen, shell.options.scale = False, 1
        rng.choices(list(actions), list(actions.values()))[0]()
        if rng.random() < 0.7:
            rig.frame(rng.choice([1 / 60, 0.1]))
        if number % CHECK_EVERY == 0:
            find_the_title(rig, rng.choice(["key", "pad"]))
            assert shell.player.stores.read(OUTFITTER.name).get("coins", 0) >= 0
            assert not [told for told in shell.reporter.told if "outfitter" in told]
    return seen


def find_the_title(rig, device):
    """With only the controls that cannot be rebound."""
    back, pause = {"key": ("key:escape", "key:escape"), "pad": ("pad:b", "pad:start")}[device]
    rig.device, path = device, []
    rig.plug()
    while rig.at != "Title":
        path.append(rig.at)
        assert len(path) < 60, f"no way out with the {device}: {path}"
        if rig.at.endswith("Paused"):
            rig.leave(next(label for label in WAYS_OUT if label in rig.labels))
        elif rig.at == "LevelMenu":
            rig.choose("LEAVE")
        else:
            rig.tap(pause if rig.at.endswith(PAUSING) else back)
        rig.wait(0.2)


def main(inputs=20_000, seed=0):
    with tempfile.TemporaryDirectory() as home, pytest.MonkeyPatch.context() as patch:
        patch.setenv("WARPBROOD_HOME", home)
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        from tests.game.desktop.rig import Rig
        from tests.game.interface.driver import launch

        with closing(launch()) as shell:
            shell.title()
            seen = monkey(Rig(shell), int(inputs), int(seed))
    print(f"{inputs} inputs, no exception: {dict(seen.most_common())}")
    print(f"Not reached: {sorted(SCREENS - set(seen))}")


if __name__ == "__main__":
    main(*sys.argv[1:])
