"""A shop on the main menu. Kills pay coins that you keep, for gear that fits every later run."""

from functools import partial

from components import RunStarted, Scored, Tuning
from game import App, Button, Card, Title
from systems import Frame, the

COIN = "..yyy..\n.ywwyY.\nywyYyyY\nywyYyyY\nyyyYyYY\n.yyyYY.\n..YYY.."
GEAR = {  # The number that each changes, and by what share for each level.
    "barrel": ("bullet_life", 0.25, "Shots fly 25% further.", "up_long_barrel", "blue"),
    "coolant": ("speed_per_turn", -0.2, "20% less speed a turn.", "up_vent", "teal"),
    "fuse": ("chain_time", 0.3, "Chains last 30% longer.", "up_domino", "orange"),
}


def setup(app: App) -> None:
    store = app.store  # A run has its own copy, and the game saves what a person's run changes.
    store.setdefault("coins", 0)
    levels = store.setdefault("levels", {})

    def earn(event: Scored) -> None:
        store["coins"] += event.at is not None

    def fit(event: RunStarted) -> None:
        tuning = the(Tuning)
        for name, (number, share, *_) in GEAR.items():
            setattr(tuning, number, getattr(tuning, number) * (1 + share * levels.get(name, 0)))

    def purse() -> None:
        hud = the(Frame).hud
        hud.sprite("coin", 7, 19)
        hud.text(str(store["coins"]), 14, 17, (255, 208, 64))

    def shop(screen):
        def buy(name: str, price: int) -> None:
            store["coins"] -= price
            levels[name] = levels.get(name, 0) + 1
            screen.play("shop_bought")

        yield Title("OUTFITTER", f"{store['coins']:,}", "coin", "ui_ship", "gold")
        for name, (_, _, text, icon, color) in GEAR.items():
            level = levels.get(name, 0)
            price = 10 * 3**level
            press, can = partial(buy, name, price), store["coins"] >= price
            yield Card(name.upper(), press, text, price, level, 3, color, icon=icon, enabled=can)
        yield Button("FLY CLASSIC", screen.start, icon="icon_classic", note="A kill pays a coin.")

    app.add_sprite("coin", COIN)
    app.add_screen("outfitter", shop, "Spend your coins on gear that lasts.", icon="coin")
    app.add_system(purse, phase="frame")
    app.on(Scored, earn)
    app.on(RunStarted, fit)
