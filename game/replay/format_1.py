"""Reads format 1, which Warpbrood 0.1.0 wrote, by making it into format 2."""

from typing import Any

import msgspec

from game.replay.format import NO_CHECKSUM
from game.start import Count


class ChangedFields(msgspec.Struct):
    rules: Count
    checksums: str
    result: dict[str, Any]
    stages: list[dict[str, Any]]


def upgraded(document: dict[str, Any]) -> dict[str, Any]:
    """Its checksums are dropped: they covered the names and fields of 0.1.0's classes."""
    old = msgspec.convert(document, ChangedFields)
    return {name: value for name, value in document.items() if name != "rules"} | {
        "edition": old.rules,
        "alert": 0,
        "level": None,
        "continued": False,
        "other_seats": [],
        "checksums": " ".join([NO_CHECKSUM] * len(old.checksums.split())),
        "result": old.result | {"checksum": None},
        "stages": [upgraded_stage(stage) for stage in old.stages],
    }


def upgraded_stage(stage: dict[str, Any]) -> dict[str, Any]:
    """0.1.0 had one ship, whose upgrades stood among the stage's own fields."""
    record = dict(stage)
    if "upgrades" in record:
        record["ships"] = [{"upgrades": record.pop("upgrades")}]
    return record
