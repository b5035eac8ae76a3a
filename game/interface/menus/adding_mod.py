"""A mod has been dropped on the window: say what it may do, ask, and only then install it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.interface.widgets import (
    Box,
    Grid,
    Item,
    MenuOverlay,
    Screen,
    button_row,
    caption,
    footer,
    header,
    page_picture,
    paragraph,
    plate,
    write,
)
from game.interface.widgets.theme import CONTENT, DIM, GREEN, ORANGE, PLAIN, WHITE
from game.mods.finding import known_mods, switched, with_needs
from game.mods.installing import KEPT, RIGHTS, earlier_versions, install, installed_as
from game.mods.installing.downloads import Download, downloads_in
from game.mods.installing.unpacking import InstallError
from game.progress.session import Session
from game.storage.settings import Settings
from game.words import counted
from resources.font import BOLD

INSIDE = CONTENT.inset(6, 5)
ABOUT = Box(INSIDE.x, INSIDE.top - 33, INSIDE.width, 21)
WARNING = Box(INSIDE.x, INSIDE.y + 21, INSIDE.width, 46)
ANSWERS = Box(INSIDE.x + 4, INSIDE.y, INSIDE.width - 8, 17)


def offer_mods(
    screen: Screen, session: Session, paths: Iterable[Path], added: Callable[[str], object]
) -> None:
    """Ask about each new mod in turn. `added` gets the name of each that is then on."""
    ui, new = screen.ui, []
    for path in paths:
        try:
            downloads = downloads_in(path)
        except InstallError as error:
            ui.sound("menu_deny")
            ui.reporter.notice(f"Cannot add {path.name}: {error}.")
            continue
        for download in downloads:
            if name := installed_as(download):
                ui.notice(f"You have that mod already: it is {caption(name)}, under MODS.")
            else:
                new.append(download)
    if new:
        screen.interrupt()
        AddingMod(ui.screen, session, new, added).open()


class AddingMod(MenuOverlay):
    """The safe answer is chosen at first."""

    hue = GREEN

    def __init__(
        self,
        parent: Screen,
        session: Session,
        downloads: list[Download],
        added: Callable[[str], object],
    ) -> None:
        super().__init__(parent)
        self.session, self.added = session, added
        self.download, *self.waiting = downloads
        update = bool(earlier_versions(self.download))
        self.heading = "REPLACE A MOD?" if update else "ADD A MOD?"
        effect = (
            f"Your present copy, with any edits, is kept in {KEPT}."
            if update
            else "It is copied to your mods folder, and switched on."
        )
        answers = [
            Item("GO BACK", self.back, "Nothing of it has been run, and nothing is copied."),
            Item("REPLACE IT" if update else "ADD IT", self.agree, effect, hue=ORANGE),
        ]
        self.menu = Grid(self.ui, lambda: answers)

    def back(self) -> None:
        super().back()
        self._ask_the_next()

    def agree(self) -> None:
        session, name = self.session, self.download.name
        self.ui.go(self.parent)
        if session.flying and session.run.loaded.member(name):
            # The run reads the old version's files again at each stage.
            session.closing.callback(self._install)
            self.ui.notice(f"{caption(name)} will be replaced when you leave this run.")
        elif self._install():
            self.added(name)
        self._ask_the_next()

    def repeat(self, command: str) -> None:
        """One move for each press."""

    def draw(self) -> None:
        ui, download = self.ui, self.download
        header(ui, self.heading, self.hue)
        page_picture(ui, "ui_workbench", self.hue)
        plate(ui, CONTENT)
        y, files = INSIDE.top - 9, len(download.files)
        taken = write(ui, counted(files, "file").upper(), INSIDE.right, y, DIM, "right")
        room = INSIDE.width - taken - 6
        write(ui, caption(download.name), INSIDE.x, y, GREEN.bright, face=BOLD, room=room)
        paragraph(ui, download.mod.description or "It has no description.", ABOUT, PLAIN, "left")
        self._draw_warning()
        button_row(self.menu, ANSWERS)
        footer(ui, self.menu.item.note, {"confirm": "CHOOSE", "back": "BACK"})

    def _draw_warning(self) -> None:
        ui, box = self.ui, WARNING
        plate(ui, box, ORANGE)
        ui.hud.sprite("icon_notice", box.x + 10, box.top - 8)
        write(ui, "DO YOU TRUST ITS AUTHOR?", box.x + 19, box.top - 12, ORANGE.bright, face=BOLD)
        paragraph(ui, RIGHTS, Box(box.x + 6, box.y + 2, box.width - 10, 30), WHITE, "left")

    def _install(self) -> bool:
        session, name = self.session, self.download.name
        try:
            kept = install(self.download).kept
        except InstallError as error:
            self.ui.reporter.notice(f"Cannot add {caption(name)}: {error}.")
            return False
        known = known_mods(Settings())
        # An earlier version may have had another name, such as wind-main.
        session.mods = [mod for mod in session.mods if mod.source != "user" or mod.name in known]
        for mod in with_needs([known[known[name].copy_of or name]], known):
            session.player.save("mods", mod.name, "enabled", value=True)
            session.mods = switched(session.mods, mod, True)
        when = " from your next run" if session.flying else ""
        old = f" What it replaced is in {KEPT}/{kept.name}." if kept else ""
        self.ui.reporter.notice(f"{caption(name)} is on{when}.{old}")
        return True

    def _ask_the_next(self) -> None:
        if self.waiting:
            AddingMod(self.ui.screen, self.session, self.waiting, self.added).open()
