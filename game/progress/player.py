"""All that belongs to the person at the controls: options, bindings, scores and saves."""

from game.input.keymap import Keymap
from game.progress.raids import Raids
from game.progress.unlocks import FIRST_SHIP, NORMAL, Unlocks, rung_of
from game.start import DIFFICULTIES, Difficulty, Start
from game.storage.database import Database
from game.storage.files import cause_of
from game.storage.history import History
from game.storage.home import home
from game.storage.report import Reporter
from game.storage.scores import Scores
from game.storage.settings import Settings
from game.storage.settings.options import OPTIONS, Options, read_options, template
from game.storage.stores import Stores


class Player:
    """With no settings it has the defaults, and neither reads the disk nor writes to it."""

    def __init__(self, reporter: Reporter, settings: Settings | None = None) -> None:
        self.reporter = reporter
        self.settings = settings
        self.saving = settings is not None
        self.options = read_options(settings) if settings else Options()
        self.keymap = Keymap(self.save)
        if settings:
            self.keymap.read(settings)
        self._report()
        self.database = Database(home() / "scores.db" if settings else None, reporter.tell)
        self.scores = Scores(self.database)
        self.raids = Raids(self.database)
        self.history = History(self.database)
        self.stores = Stores(reporter.tell, on_disk=self.saving)

    @property
    def difficulty(self) -> Difficulty:
        """For the next Raid."""
        chosen = self.scores.fact("difficulty")
        return next((each for each in DIFFICULTIES if each == chosen), "normal")

    def unlocks(self) -> Unlocks:
        return Unlocks.read(self.history, self.options.open_everything)

    def last_choice(self) -> tuple[str, int]:
        """The ship and the rung of the last Raid that was begun, or the nearest that are open."""
        unlocks, fact = self.unlocks(), self.scores.fact
        ship = fact("ship") if fact("ship") and unlocks.has_ship(fact("ship")) else FIRST_SHIP
        alert = int(fact("alert")) if fact("alert").isdecimal() else NORMAL
        return ship, min(rung_of(self.difficulty, alert), unlocks.top_rung(ship))

    def remember_choice(self, start: Start) -> None:
        facts = {"ship": start.ships[0].kind, "difficulty": start.difficulty, "alert": start.alert}
        for name, value in facts.items():
            if self.scores.fact(name) != str(value):
                self.scores.remember(name, str(value))

    def set(self, name: str, value: object) -> None:
        """Change an option, and save it."""
        setattr(self.options, name, value)
        self.save(OPTIONS[name].table, name, value=value)

    def save(self, *path: str, value: object) -> None:
        """Write one value to settings.toml, or say why not."""
        if not self.settings:
            return
        try:
            if not self.settings.path.exists():
                self.settings.write(template())
            self.settings.save(*path, value=value)
        except OSError as error:
            self.reporter.tell(f"Cannot save settings: {cause_of(error)}.")
        self._report()

    def close(self) -> None:
        self.stores.close()
        self.database.close()

    def _report(self) -> None:
        for problem in self.settings.problems if self.settings else ():
            self.reporter.tell(problem)
