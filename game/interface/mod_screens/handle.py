"""The `screen` that a mod's function is given. It notes where a press should lead."""

from game.interface.mod_screens.visit import Visit
from game.interface.widgets import Ui
from game.modes import MODES, TRIALS, mode_named
from game.mods.failure import ModError
from game.names import MAX_SEED, clean_seed, clock_seed, plain_name
from game.progress.unlocks import FIRST_SHIP, raid_start
from game.start import Start
from game.suggest import nearest
from resources.sound.cue import checked

BACK = ""


class Handle:
    """Each call is checked at once, so a mistake is reported on its own line."""

    def __init__(self, ui: Ui, visit: Visit) -> None:
        self._ui, self._session, self._visit = ui, visit.session, visit
        self.pressing = False
        self.leads_to: Start | str | None = None
        """A run, the name of a screen, or BACK."""

    def play(self, sound: str, pitch: float = 1.0) -> None:
        self._ui.sound(sound, checked(self._session.run.frame.bank, sound, 0, pitch, 1)[2])

    def notice(self, text: str) -> None:
        self._ui.notice(str(text))

    def open(self, name: str) -> None:
        screens = self._visit.member.screens
        if plain_name(name) not in screens:
            raise ValueError(f"this mod has no screen {name!r}: {nearest(name, screens)}")
        self._lead_to(plain_name(name))

    def back(self) -> None:
        self._lead_to(BACK)

    def start(self, mode: str = "classic", seed: str | None = None) -> None:
        run, row = self._session.run, mode_named(plain_name(mode))
        apart = {name for name, one in MODES.items() if one is TRIALS or one.party or one.tutorial}
        if row.name not in (modes := run.loaded.modes.keys() - apart):
            raise ValueError(f"a screen cannot start {mode!r}: {nearest(mode, modes)}")
        seed = clock_seed() if seed is None else clean_seed(str(seed))[:MAX_SEED]
        start = Start(row.seed_today() if row.seed_today else seed, row.name)
        if row.staged:
            ship, rung = self._session.player.last_choice()
            unlocks = self._session.player.unlocks().with_locks(run.catalogue.ships)
            is_open = ship in run.catalogue.ships and unlocks.has_ship(ship)
            start = raid_start(seed, ship if is_open else FIRST_SHIP, rung)
        self._lead_to(start)

    def _lead_to(self, place: Start | str) -> None:
        if not self.pressing:
            raise ModError("a screen is left only by a press: write `lambda: screen.open(...)`")
        self.leads_to = place
