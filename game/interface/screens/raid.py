"""The Raid's menu: continue one, begin one, or practise a sector."""

from functools import partial

from game.interface.screens.menu import Item
from game.interface.screens.page import Confirm, Page
from game.interface.screens.widgets import clock, spoken
from game.names import clock_seed
from game.progress.raids import SavedRaid
from game.start import DIFFICULTIES, Start, one_ship
from resources.palette import STEEL

NOTES = {
    "easy": "A gentler hive, to learn the sectors in.",
    "normal": "The Raid as it is meant to be flown.",
    "hard": "For those who have beaten the Queen.",
}


class RaidPage(Page):
    heading = "RAID"

    def items(self) -> list[Item]:
        shell, difficulty = self.shell, self.shell.player.difficulty
        new = partial(shell.ready, Start(shell.session.run.start.seed, "raid", difficulty))
        items = [
            *map(self._saved, shell.player.raids.saved()),
            Item("NEW RAID", new, "10 to 15 minutes, saved at the start of each sector."),
            Item(
                "DIFFICULTY", None, NOTES[difficulty], spoken(difficulty), self._change_difficulty
            ),
            Item("PRACTISE", heading=True),
        ]
        reached = shell.player.raids.reached()
        for stage, sector in enumerate(shell.session.run.route):
            if sector.name not in reached:
                name = "A BOSS" if sector.boss else "A SECTOR"
                note = "Reach it in a Raid to practise it."
                items.append(Item(name, note=note, icon="star_locked", color=STEEL))
                continue
            upgrades = tuple(filter(shell.session.run.catalogue.upgrades.get, reached[sector.name]))
            start = Start(clock_seed(), "raid", difficulty, stage=stage, ships=one_ship(*upgrades))
            fly = partial(shell.ready, start, {"drill"})
            items.append(Item(spoken(sector.name), fly, sector.idea, "BOSS" if sector.boss else ""))
        return items

    def _saved(self, raid: SavedRaid) -> Item:
        shell, stage = self.shell, raid.stage
        note = f"{stage.score:,} points in {clock(stage.tally.ticks)}. Seed {stage.seed[:24]}."
        item = Item("CONTINUE", partial(shell.continue_raid, raid), note)
        item.value = spoken(f"{raid.stage_name}, {stage.difficulty}")
        discard = partial(shell.player.raids.discard, raid.id)
        item.other = (
            "DISCARD",
            Confirm(shell, self, "DISCARD", "It cannot be continued after that.", discard).open,
        )
        if set(raid.mods) != {mod.name for mod in shell.session.mods}:
            item.choose, item.color = None, STEEL
            item.note = f"It needs the mods that it began with: {', '.join(raid.mods) or 'none'}."
        return item

    def _change_difficulty(self, step: int) -> None:
        index = (DIFFICULTIES.index(self.shell.player.difficulty) + step) % len(DIFFICULTIES)
        self.shell.player.scores.remember("difficulty", DIFFICULTIES[index])
