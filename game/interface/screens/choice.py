"""Between a Raid's stages: one upgrade of three."""

from functools import partial
from typing import TYPE_CHECKING

from components import CANVAS_HEIGHT, CANVAS_WIDTH, Upgrades
from game.input.bindings import MENU, action_of
from game.interface.screens.menu import STEPS
from game.interface.screens.playing import Countdown, InFlight
from game.interface.screens.widgets import MIDDLE, footer, lines_of, panel, paragraph, spoken
from game.simulation.tick_driver import TickDriver
from resources.palette import INK, LIME, NAVY, SILVER, SLATE, WHITE, YELLOW
from systems import Canvas, Frame, the

if TYPE_CHECKING:
    from game.interface.shell import Shell

GUARD = 0.5
"""Seconds for which a press is taken for a turn that was already on its way."""
CARD_WIDTH, CARD_HEIGHT, GAP, BOTTOM = 96, 98, 6, 41


class Choice(InFlight):
    def __init__(self, shell: "Shell", driver: TickDriver) -> None:
        super().__init__(shell, driver)
        self.offer = driver.run.offer
        self.index = len(self.offer) // 2

    def press(self, control: str) -> None:
        if self.age < GUARD:
            return
        action, command = self.shell.action(control), action_of(control, MENU)
        if action == "pause" and command not in ("up", "down"):
            self.shell.pause(self.driver)
        elif action in ("left", "right") and command != "confirm":
            self.command(action)
        else:
            super().press(control)

    def command(self, command: str) -> None:
        if command == "confirm":
            self.take(self.index)
        elif command == "pause":
            self.shell.pause(self.driver)
        elif command in STEPS:
            self.point((self.index + STEPS[command]) % len(self.offer))

    def point(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self.shell.sound("menu_move")

    def take(self, index: int) -> None:
        """Deal the tick that takes it now: the next stage is then saved, and shows at once."""
        shell, driver = self.shell, self.driver
        shell.sound("menu_confirm")
        driver.controls.turns.clear()
        driver.choice = index
        driver.tick()
        if shell.session.attempt:
            shell.session.attempt.follow()
        shell.screen = Countdown(shell, driver)

    def backdrop(self, dt: float) -> Frame:
        frame = super().backdrop(dt)
        frame.hud.take()
        return frame

    def draw(self, hud: Canvas) -> None:
        run, shown = self.driver.run, min(1.0, self.age / GUARD)
        hud.rect(0, 0, CANVAS_WIDTH, CANVAS_HEIGHT, INK, 0.55 * shown)
        stage = run.stage_start.stage
        hud.text(
            f"{spoken(run.route[stage].name)}: CLEARED", MIDDLE, 168, LIME, "center", alpha=shown
        )
        hud.text("CHOOSE AN UPGRADE", MIDDLE, 149, WHITE, "center", 2, shown)
        slide = 0 if self.shell.options.reduced_motion else round(40 * (1 - shown) ** 3)
        left = MIDDLE - (len(self.offer) * (CARD_WIDTH + GAP) - GAP) // 2
        for index in range(len(self.offer)):
            self._card(hud, index, left + index * (CARD_WIDTH + GAP), BOTTOM - slide, shown)
        ahead = [f"Next: {spoken(sector.name)}." for sector in run.route[stage + 1 : stage + 2]]
        names = ", ".join(map(spoken, the(Upgrades).names))
        footer(hud, " ".join(ahead + [f"You have {names}."] * bool(names)))
        if shown == 1:
            self.prompt(hud, {"confirm": "TAKE IT", "pause": "PAUSE"})

    def _card(self, hud: Canvas, index: int, x: int, y: int, shown: float) -> None:
        upgrade, chosen = self.offer[index], index == self.index and shown == 1
        y += 3 * chosen
        top, middle = y + CARD_HEIGHT, x + CARD_WIDTH // 2
        panel(hud, x, y, CARD_WIDTH, CARD_HEIGHT, shown, YELLOW if chosen else SLATE)
        hud.rect(x + 2, top - 34, CARD_WIDTH - 4, 32, NAVY if chosen else SLATE, 0.6 * shown)
        hud.sprite(upgrade.icon, middle, top - 18, scale=2, alpha=shown)
        name = lines_of(hud, spoken(upgrade.name), CARD_WIDTH - 4)[0]
        hud.text(name, middle, top - 44, YELLOW if chosen else WHITE, "center")
        color = WHITE if chosen else SILVER
        paragraph(hud, upgrade.line[:90], x + 3, top - 55, CARD_WIDTH - 6, color, centred=True)
        if chosen:
            hud.sprite("arrow", middle, y - 2, 2, tint=YELLOW)
        if shown == 1:
            click, hover = partial(self.take, index), partial(self.point, index)
            self.shell.pointer.spot(x, y, CARD_WIDTH, CARD_HEIGHT, click, hover)
