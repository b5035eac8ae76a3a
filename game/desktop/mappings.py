"""Gamepad mappings that the player adds."""

import re
import sys

from pyglet.input.controller import add_mappings_from_string

from game.storage.home import home

MAPPINGS = "gamecontrollerdb.txt"
MAX_MAPPINGS = 5_000_000
"""Bytes: ten times SDL's whole database."""
PLATFORM = {"win32": "windows", "darwin": "mac os x"}.get(sys.platform, "linux")
BINDING = re.compile(
    r"[+-]?\w+:([+-]?[ab]\d+~?|h\d+\.\d+)?|(platform|crc|hint|sdk[<>]=|type|face):.*"
)


def add_mappings() -> list[str]:
    """Take up the player's own mappings, in SDL's format. Returns what is wrong with them."""
    path, problems = home() / MAPPINGS, []
    try:
        if path.stat().st_size > MAX_MAPPINGS:
            return [f"{MAPPINGS}: it is over 5 MB"]
        lines = path.read_text("utf-8-sig").splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        return [f"{MAPPINGS}: {error.strerror}"]
    except UnicodeError:
        return [f"{MAPPINGS}: it is not UTF-8 text: save it as UTF-8"]
    for number, line in enumerate(lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        guid, name, *rest = [part.strip() for part in f"{line},".split(",")]
        parts = [re.sub(r"\s*:\s*", ":", part.lower()) for part in rest if part]
        # pyglet ignores `platform:`, and one pad's buttons differ from system to system.
        if any(part.startswith("platform:") and part != f"platform:{PLATFORM}" for part in parts):
            continue
        if not re.fullmatch(r"[0-9a-f]{32}|xinput", guid.lower()) or not parts or ":b" in name:
            problems.append(f"{MAPPINGS}: line {number} is not GUID,name,a:b0,b:b1,...; skipped")
        elif bad := [part for part in parts if not BINDING.fullmatch(part)]:
            problems.append(f"{MAPPINGS}: line {number} has {bad[0][:30]!r}, unlike a:b0; skipped")
        else:
            add_mappings_from_string(",".join([guid.lower(), name, *parts]))
    return problems[:5]
