"""What screens are built from. Nothing here knows a particular screen, or the run."""

from game.interface.widgets.backdrops import page_picture, room_backdrop, star_backdrop
from game.interface.widgets.bars import (
    banner,
    blank_footer,
    blank_header,
    footer,
    header,
    header_note,
    key_cap,
    key_width,
    prompts,
)
from game.interface.widgets.cards import button, button_row, card, scroll_arrows, side_by_side
from game.interface.widgets.diagram import diagrams, draw_diagram
from game.interface.widgets.menu import STEPS, Grid, Item, Menu, cycled
from game.interface.widgets.motion import ease_out
from game.interface.widgets.page import Confirm, MenuOverlay, Overlay, Page, TabbedPage
from game.interface.widgets.plates import (
    blueprint,
    fill,
    halo,
    meter,
    outline,
    plate,
)
from game.interface.widgets.rows import Rows
from game.interface.widgets.screen import Screen, Ui
from game.interface.widgets.tabs import Tab, draw_tabs
from game.interface.widgets.text import (
    baseline,
    caption,
    face_to_fit,
    figures,
    paragraph,
    width_of,
    write,
)
from game.interface.widgets.text_entry import TextEntry
from game.interface.widgets.theme import Box
from resources.hues import Hue

__all__ = [
    "STEPS",
    "Box",
    "Confirm",
    "Grid",
    "Hue",
    "Item",
    "Menu",
    "MenuOverlay",
    "Overlay",
    "Page",
    "Rows",
    "Screen",
    "Tab",
    "TabbedPage",
    "TextEntry",
    "Ui",
    "banner",
    "baseline",
    "blank_footer",
    "blank_header",
    "blueprint",
    "button",
    "button_row",
    "caption",
    "card",
    "cycled",
    "diagrams",
    "draw_diagram",
    "draw_tabs",
    "ease_out",
    "face_to_fit",
    "figures",
    "fill",
    "footer",
    "halo",
    "header",
    "header_note",
    "key_cap",
    "key_width",
    "meter",
    "outline",
    "page_picture",
    "paragraph",
    "plate",
    "prompts",
    "room_backdrop",
    "scroll_arrows",
    "side_by_side",
    "star_backdrop",
    "width_of",
    "write",
]
