"""What the Party's screens share: the seats, and the ways into a match and out of it."""

from functools import cached_property

from msgspec.structs import replace

from game.input.bindings import name_of
from game.input.keymap import title_of
from game.input.pad import Pad
from game.input.seating import Seating
from game.interface.announcing import announce
from game.interface.navigation import Navigator
from game.interface.widgets import Ui
from game.levels.arenas import own_arenas
from game.names import clock_seed
from game.progress.party import Lobby
from game.progress.session import Session
from game.simulation.run import Run

PARTY = "party"
"""The name of its page."""


class PartyController:
    def __init__(self, ui: Ui, go: Navigator, session: Session) -> None:
        self.ui, self.go, self.session = ui, go, session
        self.seating = Seating()
        """Of the latest match."""

    @cached_property
    def lobby(self) -> Lobby:
        return Lobby(self.session.player.scores)

    def begin(self) -> None:
        self.lobby.save()
        self.seating = self.lobby.seating
        self.go.fly(self.session.start(self.lobby.start(clock_seed(), own_arenas())))

    def tell_of_lost_keys(self) -> None:
        """A seat's own buttons win over a mod's action."""
        ui = self.ui
        for person in self.seating.people:
            for control in person.buttons:
                if (action := ui.action(control)) and action in ui.keymap.of_mods:
                    key, seat = name_of(control, person.pad), self.seating.number_of(person)
                    ui.notice(
                        f"In this match {key} turns ship {seat}, and is not {title_of(action)}."
                    )

    def rematch(self, run: Run) -> None:
        self.go.fly(self.session.start(replace(run.start.beginning(), seed=clock_seed())))

    def finish(self, run: Run) -> None:
        if run.match and run.match.winner:
            self.seating.entrants[run.match.winner - 1].matches_won += 1
        announce(self.ui, self.session.match_awards.award())

    def leave(self) -> None:
        """To the seats."""
        self.go.title()
        self.go.open_page(PARTY)

    def unplug(self, pad: Pad) -> bool:
        """Whether it had a seat in the match that is being flown."""
        seated = self.seating.unplug(pad)
        self.lobby.seating.unplug(pad)
        return bool(seated and self.session.run.match)
