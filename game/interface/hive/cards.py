"""A chamber in words: its place, its job, its elite and its reward."""

from components import Catalogue, Chamber, Color
from components.hive import MOST_DANGER
from game.interface.hive.picture import job_icon
from game.interface.symbols import stage_icon
from game.interface.widgets import (
    Box,
    Ui,
    caption,
    face_to_fit,
    halo,
    key_cap,
    paragraph,
    plate,
    width_of,
    write,
)
from game.interface.widgets.theme import BLUE, DIM, GOLD, GREY, PINK, PLAIN, WHITE
from resources.font import BOLD

SKULL_PITCH = 8


def draw_card(
    ui: Ui, catalogue: Catalogue, chamber: Chamber, box: Box, key: str = "", lit: bool = False
) -> None:
    """`key` names the control that picks it."""
    sector = chamber.sector
    if lit:
        halo(ui, box)
    plate(ui, box, BLUE if lit else GREY, "chosen" if lit else "panel")
    x, y = box.x + 4, box.top - 11
    if key:
        x += key_cap(ui, key, x - 1, y - 2) + 3
    skulls = MOST_DANGER * bool(chamber.danger)
    room = box.right - 4 - x - skulls * SKULL_PITCH
    name, color = caption(sector.name), PINK.bright if sector.boss else BLUE.pale
    write(ui, name, x, y, color, face=face_to_fit(ui, name, room, BOLD), room=room)
    for skull in range(skulls):
        right = box.right - 7 - (skulls - 1 - skull) * SKULL_PITCH
        ui.hud.sprite("map_skull", right, y + 3, skull >= chamber.danger)
    if sector.boss:
        ui.hud.sprite(stage_icon(sector), box.right - 22, box.middle_y)
        words = Box(box.x + 5, box.y + 3, box.width - 50, box.height - 18)
        paragraph(ui, catalogue.bugs[sector.boss].counter or sector.idea, words, PLAIN, "left")
        return
    ui.hud.sprite(stage_icon(sector), box.right - 12, box.y + 11)
    for row, (icon, color, *wordings) in enumerate(_lines(catalogue, chamber)):
        y, room = box.top - 22 - 10 * row, box.width - (19 if row == 0 else 38)
        ui.hud.sprite(icon, box.x + 8, y + 2, alpha=0.35 if color == DIM else 1)
        text = next((one for one in wordings if width_of(ui, one) <= room), wordings[-1])
        write(ui, text, box.x + 16, y, color, room=room)


def _lines(catalogue: Catalogue, chamber: Chamber) -> list[tuple[str, Color, str, str]]:
    """Each has an icon, a colour, its words, and fewer words for when those do not fit."""
    job = catalogue.jobs.get(chamber.sector.job or "sabotage")
    name = caption(job.name) if job else ""
    lines = [
        (job_icon(chamber), WHITE, f"{name}: {job.brief}" if job and job.brief else name, name)
    ]
    if trait := catalogue.traits.get(chamber.elite):
        kind = "ELITES" if chamber.danger == MOST_DANGER else "ELITE"
        brief = trait.brief or trait.name
        lines.append(("map_elite", PINK.bright, f"{kind}: {brief}", brief))
    else:
        lines.append(("map_elite", DIM, "No elite in its waves", "No elite"))
    if chamber.reward:
        label = caption(chamber.reward.label)
        lines.append((chamber.reward.icon, GOLD.bright, label, label))
    return lines
