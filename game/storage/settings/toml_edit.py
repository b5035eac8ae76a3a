"""Changes one value in a TOML file, wherever and however the file gives it."""

import json
import re
from datetime import date, time
from typing import Any

from game.names import plain_name
from game.storage.settings.toml_entries import NEWLINE, Entry, Keys, comments_in, leaves, value_span


def edited(entries: list[Entry], path: Keys, value: object) -> str:
    """The file's text with this value at this path of plain names. None removes the value."""
    texts = [entry.text for entry in entries]
    ending = NEWLINE.search("".join(texts))
    newline = ending[0] if ending else "\n"
    holders = _holders(entries, path)
    for index, entry in enumerate(entries):
        if entry.kind == "mistake" and entry.path == path:
            texts[index] = f"# {entry.text}"
        elif index in holders:
            texts[index] = _changed(entry, path, value, newline)
    if holders or value is None:
        return "".join(texts)
    index, lines = _addition(entries, path, as_toml(value))
    before, after = "".join(texts[:index]), "".join(texts[index:])
    if before and not before.endswith(("\n", "\r")):
        before += newline
    return before + "".join(line + newline for line in lines) + after


def as_toml(value: Any) -> str:
    match value:
        case bool() | str():
            # TOML's escapes are JSON's, but that DEL needs one too.
            return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
        case list() | tuple():
            return f"[{', '.join(map(as_toml, value))}]"
        case dict():
            pairs = (f"{_dotted((key,))} = {as_toml(inner)}" for key, inner in value.items())
            return f"{{ {', '.join(pairs)} }}" if value else "{}"
        case date() | time():
            return value.isoformat()
    return repr(value)


def _holders(entries: list[Entry], path: Keys) -> set[int]:
    """The entries that give the value; or if none does, an inline table in which it belongs."""
    above = {
        index: dict(leaves(entry.path, entry.value))
        for index, entry in enumerate(entries)
        if entry.kind == "value" and entry.path and entry.path == path[: len(entry.path)]
    }
    giving = {index for index, held in above.items() if path in held or entries[index].path == path}
    return giving or set(list(above)[:1])


def _changed(entry: Entry, path: Keys, value: object, newline: str) -> str:
    """Comments that have no place in the new value get lines of their own."""
    text, (start, end) = entry.text, value_span(entry.text)
    new = _with(entry.value, path[len(entry.path or ()) :], value)
    if new is None:
        return "".join(comment + newline for comment in comments_in(text))
    displaced = "".join(comment + newline for comment in comments_in(text[start:end]))
    return displaced + text[:start] + as_toml(new) + text[end:]


def _with(old: Any, path: Keys, value: object) -> object:
    if not path:
        return value
    if not isinstance(old, dict):
        return old
    new = dict(old)
    for key in [key for key in old if plain_name(key) == path[0]] or [path[0]]:
        if key in old or value is not None:
            new[key] = _with(old.get(key, {}), path[1:], value)
    return {key: inner for key, inner in new.items() if inner is not None}


def _addition(entries: list[Entry], path: Keys, value: str) -> tuple[int, list[str]]:
    """Where to add which lines: after the last entry of the value's table, or in a new table."""
    parent, name = path[:-1], path[-1]
    for index, entry in reversed(list(enumerate(entries, 1))):
        if entry.table is None or entry.kind not in ("heading", "value"):
            continue
        if len(entry.table) <= len(parent) and (entry.path or ())[: len(parent)] == parent:
            keys = (*entry.keys[: len(parent) - len(entry.table)], name)
            return index, [f"{_dotted(keys)} = {value}"]
    gap = [""] if entries and entries[-1].text.strip() else []
    return len(entries), [*gap, f"[{_dotted(parent)}]", f"{_dotted((name,))} = {value}"]


def _dotted(keys: Keys) -> str:
    return ".".join(key if re.fullmatch(r"[\w-]+", key, re.ASCII) else as_toml(key) for key in keys)
