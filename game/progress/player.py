"""All that belongs to the person at the controls: options, bindings, scores and saves."""

from game.input.keymap import Keymap
from game.progress.raids import Raids
from game.start import DIFFICULTIES, Difficulty
from game.storage.database import Database
from game.storage.files import cause_of
from game.storage.home import home
from game.storage.options import OPTIONS, Options, read_options, template
from game.storage.report import Reporter
from game.storage.scores import Scores
from game.storage.settings import Settings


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

    @property
    def difficulty(self) -> Difficulty:
        """For the next Raid."""
        chosen = self.scores.fact("difficulty")
        return next((each for each in DIFFICULTIES if each == chosen), "normal")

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
        self.database.close()

    def _report(self) -> None:
        for problem in self.settings.problems if self.settings else ():
            self.reporter.tell(problem)
