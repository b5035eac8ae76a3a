"""While a run is flown again, unseen, up to the moment from which the player takes over."""

from collections.abc import Callable

from game.input.bindings import MENU, action_of
from game.interface.widgets import Box, Overlay, Screen, halo, meter, plate, write
from game.interface.widgets.theme import BLUE, MIDDLE, WHITE
from game.progress.session import Session
from game.replay.background import WAITING_SLICE
from game.replay.catch_up import CatchUp
from resources.font import BOLD
from systems import Frame

BOX = Box(MIDDLE - 62, 112, 124, 32)


class CatchingUp(Screen):
    music = "paused"
    fades_in = False

    def __init__(
        self,
        parent: Screen,
        session: Session,
        work: CatchUp,
        words: str,
        done: Callable[[], object],
        cancel: Callable[[], object] = lambda: None,
    ) -> None:
        """`done` must put another screen up, whether or not the work had a problem."""
        super().__init__(parent.ui)
        self.parent, self.session, self.work, self.words = parent, session, work, words
        self.done, self.cancel = done, cancel
        self.unattended = False

    def press(self, control: str) -> None:
        if action_of(control, MENU) == "back":
            self.cancel()
            self.ui.go(self.parent)

    def interrupt(self) -> None:
        self.unattended = True

    def backdrop(self, dt: float) -> Frame:
        """Over a flight, the last picture stays up."""
        work = self.work
        work.background.work(WAITING_SLICE, self.session.run)
        if work.background.done:
            self.done()
            if self.unattended:
                self.ui.screen.interrupt()
        if isinstance(self.parent, Overlay):
            self.parent.backdrop(0.0)
        return self.ui.frame

    def draw(self) -> None:
        if self.ui.screen is self:
            halo(self.ui, BOX)
            plate(self.ui, BOX, BLUE)
            write(self.ui, self.words, MIDDLE, BOX.top - 13, WHITE, "center", BOLD)
            meter(self.ui, Box(MIDDLE - 51, BOX.y + 7, 100, 6), self.work.share, pips=20)
