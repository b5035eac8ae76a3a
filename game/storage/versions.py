"""What is installed, for the doctor and for the log of a crash."""

import platform
import sys
from importlib import metadata

LIBRARIES = ("arcade", "pyglet", "esper", "numpy", "pillow", "msgspec", "pysdl2-dll", "soundfile")


def installed() -> dict[str, str]:
    return {
        "warpbrood": _version("warpbrood"),
        "python": f"{platform.python_version()} ({sys.executable})",
        "system": platform.platform(),
        "libraries": ", ".join(f"{name} {_version(name)}" for name in LIBRARIES),
    }


def _version(package: str) -> str:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return "unknown"
