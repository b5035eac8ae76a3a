"""One measurement a process: `python -m benchmarks.probes frames.classic 1920x1080`."""

import os
import sys
import tempfile
from importlib import import_module

module, _, name = sys.argv[1].partition(".")
with tempfile.TemporaryDirectory() as os.environ["WARPBROOD_HOME"]:
    # SDL mixes in real time for this driver, and needs no device.
    os.environ["SDL_AUDIODRIVER"] = "disk"
    os.environ["SDL_DISKAUDIOFILE"] = os.environ["WARPBROOD_HOME"] + "/sound.raw"
    print(getattr(import_module(f"benchmarks.probes.{module}"), name)(*sys.argv[2:]))
