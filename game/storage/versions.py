"""What is installed, for the doctor and for the log of a crash."""

import platform
import sys
from importlib import metadata

from game.doctor import Finding, Findings

LIBRARIES = ("arcade", "pyglet", "esper", "numpy", "pillow", "msgspec")


def versions() -> Findings:
    yield Finding("warpbrood", _version("warpbrood"))
    yield Finding("python", f"{platform.python_version()} ({sys.executable})")
    yield Finding("system", platform.platform())
    yield Finding("libraries", ", ".join(f"{name} {_version(name)}" for name in LIBRARIES))


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "unknown"
