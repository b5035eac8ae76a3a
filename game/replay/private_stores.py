"""Keeps the player's own text in mods' stores, keys too, out of the replays that they share."""

import ast
import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from components import Catalogue
from game.modes import MODES
from game.mods.mod import Mod
from game.start import DIFFICULTIES
from game.storage.store_data import Data, checked
from game.storage.texts import keep_private, kept_text

STAND_IN = re.compile(r"<private ([0-9]{1,9})>")
KEY_PARTS = re.compile(r"[_:/.]")
"""What joins the words of a key such as "best:raid" or "level_2"."""


def public_texts(mods: Sequence[Mod], catalogue: Catalogue) -> set[str]:
    """Text that says nothing about the player: what the mods' code spells out, and rows' names."""
    rows = (rows for rows in vars(catalogue).values() if isinstance(rows, dict))
    texts = {"", *MODES, *DIFFICULTIES, *(str(name) for names in rows for name in names)}
    for mod in mods:
        for file in mod.files(".py"):
            with suppress(OSError, SyntaxError, ValueError):
                texts.update(_spelt_out(ast.parse(mod.read(file))))
    return texts


def concealed(stage: dict[str, Any], public: set[str]) -> dict[str, Any]:
    """A stage's record, with stand-ins for private text, which is kept in the player's folder."""
    words = {word for text in public if " " not in text for word in KEY_PARTS.split(text)}
    numbers: dict[str, int] = {}

    def stand_in(text: str, is_key: bool) -> str:
        parts = (part for part in KEY_PARTS.split(text) if not re.fullmatch(r"[0-9]{1,2}", part))
        if (text in public or (is_key and words.issuperset(parts))) and not STAND_IN.match(text):
            return text
        return f"<private {numbers.setdefault(text, len(numbers))}>"

    stores = {mod: _rewritten(data, stand_in) for mod, data in stage["stores"].items()}
    texts = {"store_texts": keep_private(json.dumps(list(numbers)))} if numbers else {}
    return stage | {"stores": stores} | texts


def revealed(stage: dict[str, Any]) -> dict[str, Any]:
    """On another computer the stand-ins stay. Raises ValueError for a store that is damaged."""
    stage = dict(stage)
    texts = _kept_texts(stage.pop("store_texts", None))
    if isinstance(stores := stage.get("stores"), dict):
        real = partial(_real_text, texts)
        try:
            # Stand-ins may be longer than the text that they replace.
            stage["stores"] = {mod: _rewritten(data, real) for mod, data in stores.items()}
            for data in stage["stores"].values():
                checked(_rewritten(data, lambda text, _: STAND_IN.sub("", text)))
        except (ValueError, RecursionError) as error:
            raise ValueError(f"a store {error}") from None
    return stage


def lacks_text(stage: dict[str, Any]) -> bool:
    """Whether its stores have private text that this player's folder does not."""
    return "store_texts" in stage and not _kept_texts(stage["store_texts"])


def has_stand_ins(data: Data) -> bool:
    return bool(STAND_IN.search(json.dumps(data)))


def _kept_texts(digest: object) -> list[str]:
    with suppress(ValueError, TypeError):
        return [str(text) for text in json.loads(kept_text(str(digest)) or "[]")]
    return []


def _real_text(texts: list[str], text: str, is_key: bool) -> str:
    match = STAND_IN.fullmatch(text)
    return texts[int(match[1])] if match and int(match[1]) < len(texts) else text


def _rewritten(value: Any, rewrite: Callable[[str, bool], str]) -> Any:
    match value:
        case str():
            return rewrite(value, False)
        case list():
            return [_rewritten(item, rewrite) for item in value]
        case dict():
            return {rewrite(key, True): _rewritten(item, rewrite) for key, item in value.items()}
    return value


def _spelt_out(tree: ast.AST) -> Iterator[str]:
    """Its strings, and the names that `dict(coins=0)` and `asdict` turn into keys."""
    for node in ast.walk(tree):
        match node:
            case ast.Constant(str(text)) | ast.keyword(str(text)) | ast.AnnAssign(ast.Name(text)):
                yield text
