"""The player's folder."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """It may not exist yet: whatever writes there makes it."""
    named = os.environ.get("WARPBROOD_HOME")
    return Path(named).expanduser() if named else user_data_path("warpbrood", appauthor=False)
