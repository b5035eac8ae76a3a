"""Each ship as the hangar shows it."""

from dataclasses import replace
from functools import partial

import numpy as np

from scripts.art.kit.colors import CYAN
from scripts.art.kit.models import Part, View, draw_model
from scripts.art.kit.sheet import Sheet
from scripts.art.subjects.ships import MODELS

SPRITE_FOLDER = "ships"
WIDTH, HEIGHT = 128, 80
POSE = View(0, 0, yaw=30, tilt=52, roll=-6, pitch=5)


def portrait(model: list[Part]) -> Sheet:
    """As large as will fit."""
    corners = POSE.project(np.concatenate([face for part in model for face in part.faces]))[:, :2]
    low, high = corners.min(axis=0), corners.max(axis=0)
    scale = min((WIDTH - 3, HEIGHT - 3) / (high - low))
    x, y = ((WIDTH - 1, HEIGHT - 1) - (low + high) * scale) / 2
    sheet = Sheet(WIDTH, HEIGHT)
    draw_model(sheet, model, replace(POSE, x=x, y=y, scale=scale), rim=CYAN)
    return sheet


PICTURES = {f"portrait_{name}": partial(portrait, model) for name, model in MODELS.items()}
