"""The shop's screen. LEFT and RIGHT go through all that can be chosen, and confirm chooses it."""

from functools import partial

from components import Hull, Shop, Upgrades
from components.shop import BUY, LEAVE, REPAIR, REROLL, SELL
from game.interface.flight.stop import Stop
from game.interface.navigation import Navigator
from game.interface.shop.details import BAR
from game.interface.shop.keeper import Keeper
from game.interface.shop.view import draw_shop, places
from game.interface.widgets import STEPS, Confirm, Item, Menu, Ui, caption
from game.progress.session import Session
from game.simulation.tick_driver import TickDriver
from systems import stats, the
from systems.raid.shop import prices

LABELS = {LEAVE: "LAUNCH", REROLL: "REROLL", REPAIR: "REPAIR"}


class ShopMenu(Menu):
    """Its items are in the order of `places()`."""

    def neighbour(self, index: int, command: str) -> int | None:
        choices = list(places())
        if command in ("left", "right"):
            return (index + STEPS[command]) % len(choices)
        if command not in STEPS:
            return None
        if choices[index] in (REROLL, REPAIR):
            column = REROLL, REPAIR, LEAVE
            return choices.index(column[column.index(choices[index]) + STEPS[command]])
        return choices.index(LEAVE) if index < choices.index(LEAVE) else _first_offer()

    def command(self, command: str) -> None:
        """Each trade has a sound of its own."""
        if command == "confirm" and self.item.choose:
            self.item.choose()
        else:
            super().command(command)


class ShopScreen(Stop):
    notice_y = BAR.y + 4

    def __init__(self, ui: Ui, go: Navigator, session: Session, driver: TickDriver) -> None:
        super().__init__(ui, go, session, driver)
        self.menu = ShopMenu(ui, self.items)
        self.menu.index = _first_affordable()
        self.keeper = Keeper()
        self.dealt_at = self.dark_at

    def items(self) -> list[Item]:
        return [Item(_label(choice), partial(self._ask, choice)) for choice in places()]

    def command(self, command: str) -> None:
        super().command(command)
        self.menu.command(command)

    def draw_stop(self) -> None:
        boxes = places()
        chosen = list(boxes)[self.menu.index]
        draw_shop(self.ui, self.keeper, chosen, not self.guarded, self.dealt_at)
        for index, box in enumerate(() if self.guarded else boxes.values()):
            self.menu.clickable(index, box)

    def _ask(self, choice: int) -> None:
        if topic := _refusal(choice):
            self.ui.sound("menu_deny")
            self.keeper.say(topic, self.age)
        elif choice == LEAVE:
            self.ui.sound("menu_confirm")
            self.choose(LEAVE)
        elif choice >= SELL:
            name = the(Upgrades).names[choice - SELL]
            cost = f"{caption(name)} goes, with its levels, for {prices.sale_value(name)} scrap."
            self.ui.sound("menu_confirm")
            Confirm(self, "SELL", cost, partial(self._trade, choice, "sold")).open()
        else:
            self._trade(choice, {REROLL: "rerolled", REPAIR: "repaired"}.get(choice, "bought"))

    def _trade(self, choice: int, topic: str) -> None:
        bonuses = len(the(Upgrades).bonuses)
        self.choose(choice)
        if self.driver.run.stop != "shop":
            return
        topic = "set" if len(the(Upgrades).bonuses) > bonuses else topic
        self.ui.sound(f"shop_{topic}")
        self.keeper.say(topic, self.age)
        self.menu.refresh()
        if choice == REROLL:
            self.dealt_at = self.age


def _first_offer() -> int:
    """Its index among the items. With nothing on offer, LAUNCH has it."""
    return list(places()).index(REPAIR) + 1


def _first_affordable() -> int:
    """Its index among the items. If there is none, the first offer's."""
    choices = enumerate(places())
    return next(
        (n for n, one in choices if BUY <= one < SELL and not _refusal(one)), _first_offer()
    )


def _label(choice: int) -> str:
    if choice >= SELL:
        return f"SELL {caption(the(Upgrades).names[choice - SELL])}"
    return LABELS.get(choice) or caption(the(Shop).offers[choice - BUY]) or "SOLD"


def _refusal(choice: int) -> str:
    """The keeper's topic, if it cannot be done."""
    if choice == REROLL:
        return "" if prices.can_reroll() else "poor"
    if choice == REPAIR:
        return "" if prices.can_repair() else "poor" if the(Hull).points < stats().hull else "whole"
    if choice == LEAVE or choice >= SELL or prices.can_buy(name := the(Shop).offers[choice - BUY]):
        return ""
    return "gone" if not name else "poor" if prices.has_room_for(name) else "full"
