"""What the options of `play`, `sim`, `shot` and `start_run` mean: the record of a run's start."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from components.level import Design
from game.levels.arenas import is_arena
from game.levels.building import build
from game.modes import CLASSIC, DOGFIGHT, MODES, RAID, SWARM, TRIALS, mode_named
from game.modes.raid import HARD_ALERT
from game.modes.trial import trial_start
from game.mods.mod import Mod
from game.names import MAX_SEED, clean_seed, clock_seed, plain_name
from game.scripting.any_run import any_run
from game.scripting.finding_levels import find_level
from game.scripting.request import PERSON, check_name
from game.start import DIFFICULTIES, MAX_SHIPS, Difficulty, Party, ShipStart, Start
from game.storage.report import Reporter
from game.suggest import nearest

OPPONENT = "steady"


class OptionError(ValueError):
    """An option is wrong, or two do not go together. It names them as the command line does."""


@dataclass(frozen=True)
class RunOptions:
    """None is an option that was left out."""

    mode: str | None = None
    difficulty: Difficulty | None = None
    ship: str | None = None
    alert: int | None = None
    stage: str | None = None
    upgrade: tuple[str, ...] | None = None
    level: str | None = None
    players: Sequence[str] | None = None
    seed: str | None = None
    pilot: str | None = None

    def given(self, *names: str) -> list[str]:
        return [name for name in names if getattr(self, name) is not None]


def start_for(options: RunOptions, mods: Sequence[Mod], reporter: Reporter) -> Start:
    """Raises OptionError, or LevelError. Whether its names exist shows only once it is opened."""
    start = _as_party_game(options, _plain_start(options), mods, reporter)
    design = None if options.level is None else find_level(options.level, mods, reporter)
    if design and not is_arena(design):
        fixed = ["mode"] * (start.mode != TRIALS.name)
        for name in options.given(*fixed, "ship", "alert", "stage", "upgrade", "players"):
            raise OptionError(f"A level has its own rules: leave --{name} out.")
        return trial_start(design)
    if start.mode == TRIALS.name and not design:
        raise OptionError("Choose a Trial with --level: `warpbrood list levels` has them.")
    if design or options.players is not None or mode_named(start.mode).party:
        return _match_start(options, start, design)
    return _raid_start(options, start) if options.given("stage", "alert") else start


def _plain_start(options: RunOptions) -> Start:
    mode = CLASSIC.name if options.mode is None else plain_name(options.mode)
    seed, difficulty = options.seed, options.difficulty or "normal"
    if seed is None:
        seed = (mode_named(mode).seed_today or clock_seed)()
    if len(seed) > MAX_SEED:
        raise OptionError(f"A seed may be {MAX_SEED} letters long, not {len(seed)}.")
    if difficulty not in DIFFICULTIES:
        advice = nearest(str(difficulty), DIFFICULTIES)
        raise OptionError(f"There is no difficulty {difficulty!r}: {advice}")
    kind = ShipStart().kind if options.ship is None else options.ship
    return Start(
        clean_seed(seed), mode, difficulty, ships=(ShipStart(kind, options.upgrade or ()),)
    )


def _as_party_game(
    options: RunOptions, start: Start, mods: Sequence[Mod], reporter: Reporter
) -> Start:
    """A mod's Party game is flown in the mode whose rules it starts from."""
    if start.mode in MODES or not mods:
        return start
    with any_run(mods, reporter) as run:
        games, modes = run.loaded.party_games, run.loaded.modes
        if options.players is not None and start.mode not in modes:
            check_name(run, "game", start.mode, games)
    game = games.get(start.mode)
    if not game:
        return start
    return replace(start, mode=game.rules, party=Party(game=start.mode), level=game.level)


def _raid_start(options: RunOptions, start: Start) -> Start:
    if options.mode is not None and not mode_named(start.mode).staged:
        name = options.given("stage", "alert")[0]
        raise OptionError(f"--{name} is for the Raid: leave --mode out.")
    if options.stage is not None:
        if not options.stage.strip():
            raise OptionError("--stage takes a name from `warpbrood list places` or `bosses`.")
        start = replace(start, stage_name=options.stage, alone=True)
    if (alert := options.alert) is not None:
        if not isinstance(alert, int) or alert < 0:
            raise OptionError(f"--alert is a whole number from 0 up, not {alert!r}.")
        rungs = {"easy": "below alert 0", "normal": "alert 0", "hard": f"alert {HARD_ALERT}"}
        if options.difficulty and (rung := rungs[start.difficulty]) != f"alert {alert}":
            raise OptionError(
                f"--difficulty {start.difficulty} is {rung}, not alert {alert}: "
                "leave one of them out."
            )
        start = replace(start, alert=alert)
    return replace(start, mode=RAID.name)


def _match_start(options: RunOptions, start: Start, arena: Design | None) -> Start:
    """Every seat gets the record's ship. With no `players`, one pilot flies against seat 1."""
    mode = DOGFIGHT if options.mode is None else mode_named(start.mode)
    if not mode.party:
        asking = "An arena" if arena else "--players"
        raise OptionError(f"{asking} is for a Party: use --mode dogfight or --mode swarm.")
    for name in options.given("alert", "stage"):
        raise OptionError(f"--{name} is for the Raid: leave it out of a Party.")
    if options.difficulty and mode is not SWARM:
        raise OptionError("--difficulty is for the Raid or a swarm: leave it out of a dogfight.")
    if options.players is None:
        names = [options.pilot or PERSON, OPPONENT]
    elif options.pilot:
        raise OptionError("--players says who flies each seat: leave --pilot out.")
    else:
        names = [plain_name(name) for name in options.players]
    if not (2 <= len(names) <= MAX_SHIPS and all(names)):
        raise OptionError("--players takes two to four seats, such as person,expert.")
    ships = tuple(
        replace(start.ships[0], color=seat, pilot="" if name == PERSON else name)
        for seat, name in enumerate(names)
    )
    return replace(start, mode=mode.name, ships=ships, level=build(arena) if arena else start.level)
