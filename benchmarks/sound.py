"""Measures the sound in the real window and SDL: `xvfb-run -a python benchmarks/sound.py`."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path
from shutil import which
from statistics import median
from threading import Event, Thread
from unittest.mock import patch

import click
import numpy as np

from game.audio.speaker import Speaker
from game.own_command import mixer_command
from game.simulation.run import Run
from game.simulation.tick_driver import TickDriver
from game.start import Start
from resources.sound.cue import Mood
from resources.sound.tone import RATE
from systems import Sounds, Soundtrack

TIMED_GAME = """
import json, sys, time
from game.cli import main
from game.interface.shell import Shell
clocks = lambda: (time.time(), time.process_time())
times, show = [], Shell.show
Shell.show = lambda *given: (show(*given), times.append(clocks()))
try:
    main()
finally:
    print(json.dumps(times))
"""


def record_into(folder):
    out = folder / "out.raw"
    os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(out))
    os.environ.update(WARPBROOD_HOME=str(folder))
    return out


def samples_in(path):
    return np.fromfile(path, "<i2", path.stat().st_size // 4 * 2).reshape(-1, 2) / 32768


def play(audio, frames, *options):
    """For each frame, the seconds since the launch, and those of CPU."""
    command = [sys.executable, "-c", TIMED_GAME, "play", "--frames", str(frames), *options]
    launched, env = time.time(), os.environ | {"SDL_AUDIODRIVER": audio}
    printed = subprocess.run(command, env=env, capture_output=True, check=True).stdout
    return np.array(json.loads(printed)) - (launched, 0)


def start_up(rounds):
    runs = {"dummy": [], "disk": []}
    for _ in range(rounds):
        for audio, times in runs.items():
            times.append(play(audio, 180, "--seed", "bench"))
    for audio, times in runs.items():
        first, cpu = np.median([each[0] for each in times], axis=0) * 1000
        late = median((np.diff(each[1:, 0]) > 1.5 / 60).sum() for each in times)
        sound = "off" if audio == "dummy" else "on"
        print(f"sound {sound}: first frame {first:.0f} ms ({cpu:.0f} of CPU); {late:g} of 178 late")


def levels(out, seconds):
    play("disk", seconds * 60, "--mode", "raid", "--pilot", "expert")
    heard = samples_in(out)
    heard = heard[(np.abs(heard).max(axis=1) > 0.01).argmax() :]
    edges = np.flatnonzero(np.diff(np.abs(heard).max(axis=1) < 2 / 32768, prepend=0, append=0))
    gaps = (np.diff(edges)[::2] > RATE / 1000).sum()
    peak, rms = 20 * np.log10([np.abs(heard).max(), heard.std()])
    print(f"{len(heard) / RATE:.0f} s of a Raid: peak {peak:.1f} dBFS, RMS {rms:.1f}, {gaps} gaps")


@contextmanager
def sound_server(folder):
    """A PulseAudio of our own. Gives an event that is set whenever its one device is not silent."""
    env = {"PULSE_SERVER": f"unix:{folder}/pulse.socket", "SDL_AUDIODRIVER": "pulseaudio"}
    env |= {"XDG_RUNTIME_DIR": str(folder), "XDG_CONFIG_HOME": str(folder)}
    serve = ["pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1"]
    serve += ["-L", f"module-native-protocol-unix socket={folder}/pulse.socket auth-anonymous=1"]
    serve += ["-L", "module-null-sink sink_name=speakers norewinds=1"]
    record, heard = ["parec", "--device=speakers.monitor", "--latency-msec=3"], Event()

    def listen():
        while data := recorder.stdout.read(512):
            if np.abs(np.frombuffer(data, "<i2")).max() > 300:
                heard.set()

    with patch.dict(os.environ, env), subprocess.Popen(serve, stderr=subprocess.DEVNULL) as server:
        try:
            time.sleep(2)
            recorder = subprocess.Popen(record, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            Thread(target=listen, daemon=True).start()
            yield heard
        finally:
            server.terminate()


def delay(folder):
    """Through a sound server, since the disk driver's file is buffered, and so is written late."""
    if not (which("pulseaudio") and which("parec")):
        print("from a frame to the device: not measured without pulseaudio and pulseaudio-utils")
        return
    frame, delays = Run(Start("bench")).frame, []
    with sound_server(folder) as heard, closing(Speaker()) as speaker:
        speaker.start(mixer_command())
        time.sleep(5)
        for pause in np.linspace(0.3, 0.33, 25):
            time.sleep(pause)
            heard.clear()
            sent = time.perf_counter()
            speaker.play("menu_move")
            speaker.play_frame(frame)
            assert heard.wait(2)
            delays.append((time.perf_counter() - sent) * 1000)
    print(f"from a frame to the device: median {median(delays):.0f} ms, worst {max(delays):.0f}")


def frame_work():
    run = Run(Start("bench", "raid"))
    with closing(Speaker()) as speaker:
        speaker.start(mixer_command())
        driver, systems, costs = TickDriver(run, "expert"), (Sounds(), Soundtrack()), []
        for _ in range(1200):
            driver.advance(1 / 60)
            run.frame.sounds, run.frame.mood = [], Mood()
            start = time.thread_time()
            for system in systems:
                system.process(1 / 60)
            speaker.play_frame(run.frame)
            costs.append((time.thread_time() - start) * 1000)
            run.frame.finish()
            time.sleep(1 / 120)
        print(f"a frame's sound work: median {median(costs):.3f} ms of CPU, worst {max(costs):.3f}")


@click.command()
@click.option("--rounds", default=5, help="Of start-up, with sound and without in turn.")
@click.option("--seconds", default=60, help="Of a Raid to record.")
@click.option("--keep", type=Path, help="Save that recording here.")
def main(rounds, seconds, keep):
    with tempfile.TemporaryDirectory() as folder:
        out = record_into(Path(folder))
        delay(Path(folder))
        frame_work()
        start_up(rounds)
        levels(out, seconds)
        if keep:
            keep.write_bytes(out.read_bytes())


if __name__ == "__main__":
    main()
