"""My levels: the files in the player's folder, and what can be done with each."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from components.level import Design
from game.editor.document import new_arena
from game.interface.navigation import Navigator
from game.interface.trials.controller import OWN, TrialsController
from game.interface.trials.panel import PANEL, draw_panel
from game.interface.widgets import (
    Box,
    Confirm,
    Item,
    Page,
    Screen,
    footer,
    page_picture,
    plate,
)
from game.interface.widgets.theme import BODY, PINK, TEAL
from game.levels.arenas import is_arena
from game.levels.file import read_draft, read_level, tidy
from game.levels.limits import LevelError
from game.levels.packs import free_path, own_pack
from game.storage.files import cause_of
from game.words import sentence

LIST = Box(BODY.x, PANEL.y, PANEL.x - BODY.x - 4, PANEL.height)
ARENA = "A level for two to four ships. Choose it under PARTY."


class LevelPage(Page):
    """A list beside the level that is `shown`."""

    hue = TEAL
    picture = "ui_workbench"

    def __init__(self, parent: Screen, go: Navigator, trials: TrialsController) -> None:
        self.go, self.trials, self.bests = go, trials, trials.bests()
        super().__init__(parent)

    def shown(self) -> Design | None:
        raise NotImplementedError

    def draw(self) -> None:
        ui = self.ui
        self.draw_header()
        plate(ui, LIST)
        self.draw_items(LIST.inset(2, 1))
        if design := self.shown():
            size = f"{len(design.rows[0])} x {len(design.rows)}"
            draw_panel(ui, design, self.bests, size, self.hue)
        else:
            page_picture(ui, self.picture, self.hue, PANEL.inset(12, 0))
        footer(ui, self.menu.item.note, self.prompts())


class OwnPage(LevelPage):
    heading = "MY LEVELS"
    takes_paste = True

    def __init__(self, parent: Screen, go: Navigator, trials: TrialsController) -> None:
        self.designs: list[Design | None] = []
        """One for each item."""
        super().__init__(parent, go, trials)
        self._go_to_chosen()

    def items(self) -> list[Item]:
        new = "Build one in the editor. Clear it, and it has a code to share."
        paste = "A code begins with wb1. You can also drop a level's file on the window."
        items = [
            Item("NEW LEVEL", lambda: self.go.edit(free_path("")), new, "icon_pen"),
            Item(
                "NEW ARENA",
                lambda: self.go.edit(free_path("arena"), new_arena()),
                ARENA,
                "icon_pen",
            ),
            Item("PASTE A CODE", self.trials.paste, paste, "icon_share"),
        ]
        self.designs = [None] * len(items)
        for path in own_pack().files():
            design, problem = read_own(path)
            item = Item(design.name if design else tidy(path.name), note=problem)
            item.other = "MORE", partial(self._open, path)
            if design and not problem and is_arena(design):
                item.choose, item.note, item.icon = item.other[1], ARENA, "icon_party"
            elif design and not problem:
                medal = self.bests.medal(design)
                item.choose, item.note = partial(self.trials.fly, design, OWN), design.hint
                item.icon = f"icon_{medal}" if medal else "icon_pod"
            else:
                item.choose, item.icon, item.hue = item.other[1], "icon_notice", PINK
            items.append(item)
            self.designs.append(design)
        return items

    def shown(self) -> Design | None:
        return self.designs[self.menu.index]

    def draw(self) -> None:
        super().draw()
        if self.menu.item.other:
            # The mouse cannot reach the footer's MORE without choosing the levels on its way.
            self.ui.pointer.spot(PANEL, partial(self.command, "other"), label="PICTURE")

    def prompts(self) -> dict[str, str]:
        design = self.shown()
        self.verb = "FLY" if design and not (self.menu.item.hue or is_arena(design)) else "CHOOSE"
        return super().prompts()

    def text(self, typed: str) -> None:
        if self.trials.add_pasted(typed):
            self.refresh()
            self._go_to_chosen()

    def _go_to_chosen(self) -> None:
        if self.trials.chosen and self.trials.chosen in self.designs:
            self.menu.index = self.designs.index(self.trials.chosen)

    def _open(self, path: Path) -> None:
        ActionsPage(self, self.go, self.trials, path).open()


class ActionsPage(LevelPage):
    def __init__(self, parent: Screen, go: Navigator, trials: TrialsController, path: Path) -> None:
        self.path = path
        super().__init__(parent, go, trials)

    def items(self) -> list[Item]:
        design, problem = read_own(self.path)
        self.design, self.heading = design, design.name if design else tidy(self.path.name)
        trials, items = self.trials, []
        if design and not problem and not is_arena(design):
            items.append(Item("FLY", partial(trials.fly, design, OWN), design.hint, "icon_classic"))
        if design:
            edit = partial(self.go.edit, self.path)
            items.append(Item("EDIT", edit, problem or "Open it in the editor.", "icon_pen"))
        if design and not problem:
            has_code = bool(design.line) or is_arena(design)
            note = "The whole level, as one word." if has_code else "Clear it in the editor first."
            copy = partial(trials.copy_code, design)
            items.append(Item("COPY CODE", copy, note, "icon_share", dim=not has_code))
        cost = f"{tidy(self.path.name)} is deleted for good."
        delete = Confirm(self, "DELETE", cost, self._delete).open
        return [*items, Item("DELETE", delete, problem or "Its file.", "icon_crashed", hue=PINK)]

    def shown(self) -> Design | None:
        return self.design

    def _delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            self.ui.notice(sentence(f"Cannot delete it: {cause_of(error)}"))
        else:
            self.back()


def read_own(path: Path) -> tuple[Design | None, str]:
    """As much of it as can be read, and why it cannot be flown, if it cannot."""
    try:
        return read_level(path), ""
    except LevelError as error:
        with suppress(LevelError):
            return read_draft(path), sentence(str(error))
        return None, sentence(str(error))
