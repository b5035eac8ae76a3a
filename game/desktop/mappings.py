"""Starts SDL's gamepads, with the mappings that the player adds."""

import re
from typing import Any

from game.storage.home import home

MAPPINGS = "gamecontrollerdb.txt"
MAX_MAPPINGS = 5_000_000
"""Bytes: ten times the community's whole database."""
BINDING = re.compile(r"[+-]?\w+:([+-]?[ab]\d+~?|h\d+\.\d+)?")
CONDITION = re.compile(r"(platform|crc|hint|sdk[<>]=|type|face):.*", re.IGNORECASE)


def start_gamepads(sdl: Any) -> list[str]:
    """Returns what is wrong, with SDL or with the player's mappings."""
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_GAMECONTROLLER):
        return [f"gamepads cannot be used: {sdl.SDL_GetError().decode(errors='replace')}"]
    path = home() / MAPPINGS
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
    problems = []
    for number, line in enumerate(lines, 1):
        if line.strip() and not line.lstrip().startswith("#") and (problem := _add(sdl, line)):
            problems.append(f"{MAPPINGS}: line {number} {problem}; skipped")
    return problems[:5]


def _add(sdl: Any, line: str) -> str | None:
    """SDL's own reader of files would pass over a typing error, or a line with no `platform:`."""
    guid, name, *rest = [part.strip() for part in f"{line},".split(",")]
    fields = [re.sub(r"\s*:\s*", ":", part) for part in rest if part]
    conditions = [field for field in fields if CONDITION.fullmatch(field)]
    bindings = [field.lower() for field in fields if field not in conditions]
    platforms = {field.lower() for field in conditions if field.lower().startswith("platform:")}
    if platforms - {f"platform:{sdl.SDL_GetPlatform().decode().lower()}"}:
        return None
    if not re.fullmatch(r"[0-9a-f]{32}|xinput", guid.lower()) or not bindings or ":b" in name:
        return "is not GUID,name,a:b0,b:b1,..."
    if bad := [binding for binding in bindings if not BINDING.fullmatch(binding)]:
        return f"has {bad[0][:30]!r}, unlike a:b0"
    mapping = ",".join([guid.lower(), name, *bindings, *conditions, ""])
    if sdl.SDL_GameControllerAddMapping(mapping.encode()) < 0:
        return f"is refused by SDL ({sdl.SDL_GetError().decode(errors='replace')[:60]})"
    return None
