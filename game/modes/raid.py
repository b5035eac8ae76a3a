"""The Raid: sectors and bosses, one after another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from components import Leaving, RunStarted, StageCleared
from game.modes import classic, second_content, second_route
from game.modes.rows import Mode, and_new_content
from game.mods.app import App
from game.start import DIFFICULTIES, Difficulty
from systems import content
from systems.draw.coins import Coins
from systems.raid import damage, heat, junction, ladder, offer, rewards, scrap, shelling, waves
from systems.raid.shop import offers, trading


def by_difficulty(table: Mapping[str, Sequence[float]]) -> dict[Difficulty, dict[str, float]]:
    """A difficulty with no column of its own has the last."""
    return {
        difficulty: {name: row[min(column, len(row) - 1)] for name, row in table.items()}
        for column, difficulty in enumerate(DIFFICULTIES)
    }


FIRST_NUMBERS: dict[str, tuple[float, float, float]] = {
    # easy, normal, hard
    "hull": (5, 3, 3),
    "speed_per_turn": (0.15, 0.3, 0.4),
    "top_speed": (75, 110, 125),
    "bug_share": (0.6, 1, 1.4),
    "bug_tempo": (0.6, 1.2, 1.6),
    "boss_health": (0.5, 1.25, 1.4),
}

FIRST_EDITION = replace(
    classic.FIRST_EDITION,
    systems=tuple(name for name in classic.FIRST_EDITION.systems if name != "Clearance"),
    later_rows=False,
    numbers=by_difficulty(FIRST_NUMBERS),
    setup=lambda app: app.on(Leaving, offer.offer_upgrades),
)

SECOND_NUMBERS: dict[str, tuple[float, float]] = {
    # easy, normal. Hard is normal at HARD_ALERT: systems/raid/ladder.py has the alerts.
    "hull": (7, 5),
    "speed_per_turn": (0.4, 0.6),
    "top_speed": (85, 105),
    "bug_share": (0.7, 1),
    "bug_tempo": (0.7, 1),
    "boss_health": (0.7, 1),
    "sleep_guard": (1, 1),
    "repair_price": (5, 10),
    "crate_chance": (0.4, 0.2),
    "mends_per_level": (1, 1),
}
HARD_ALERT = 6


def set_up_second(app: App) -> None:
    def begin(event: RunStarted) -> None:
        scrap.begin_stage([ship.scrap for ship in app.start.ships])
        damage.begin_stage([ship.damage for ship in app.start.ships])

    app.on(RunStarted, begin)
    scrap.setup(app)
    app.add_system(Coins, after="Render", phase="frame")
    damage.setup(app)
    app.on(Leaving, offer.run_offers)
    app.on(Leaving, trading.run_shop)
    content.set_up_families(app, RAID.edition(app.start.edition).files)
    app.on(StageCleared, rewards.pay_reward)
    app.on(Leaving, junction.pick_chamber)
    ladder.setup(app)
    heat.setup(app)
    shelling.setup(app)
    waves.setup(app)


SECOND_EDITION = replace(
    FIRST_EDITION,
    number=2,
    systems=tuple(name for name in FIRST_EDITION.systems if name != "Alarm"),
    sectors=(),
    files=second_content.FILES,
    hive=second_route.hive,
    hard_alert=HARD_ALERT,
    keeps_hull=True,
    open_crate=offers.open_crate,
    numbers=by_difficulty(SECOND_NUMBERS),
    setup=set_up_second,
)

RAID = Mode(
    "raid",
    "Fly in. Kill the Queen.",
    (FIRST_EDITION, *and_new_content(SECOND_EDITION)),
    staged=True,
    graded=True,
    won="hive destroyed",
)
