"""Through pyglet and OpenAL, whose `wave` driver writes to a file what a device would play."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest

from game.own_command import own_command
from resources.sound.song import read_song
from resources.sound.tone import RATE
from systems.audio.mixer import MUSIC_LEVEL
from systems.audio.speaker import Speaker
from systems.audio.tape import Tape

ONE_SECOND_SONG = """
tempo = 240
key = "Am"
form = "one"
sections.one = { chords = "Am", lead = "a4 c5 e5 a5", bass = "1 4", drums = "k h s h" }
"""


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture
def recording(tmp_path, monkeypatch):
    """Gives what has been played so far, from its first sound."""
    out = tmp_path / "out.wav"
    (tmp_path / "al.conf").write_text(
        f"[general]\nsample-type=int16\nfrequency={RATE}\nchannels=stereo\n[wave]\nfile={out}\n"
    )
    monkeypatch.setenv("ALSOFT_CONF", str(tmp_path / "al.conf"))
    monkeypatch.setenv("ALSOFT_DRIVERS", "wave")
    monkeypatch.setenv("PYGLET_AUDIO", "openal")

    def read():
        # Python 3.11's `wave` rejects the header.
        data = out.read_bytes().partition(b"data")[2][4:] if out.exists() else b""
        samples = np.frombuffer(data, "<i2", len(data) // 4 * 2).reshape(-1, 2).T / 32768
        return samples[:, np.maximum.accumulate(np.abs(samples).max(axis=0) > 0.01)]

    return read


def test_the_seam_of_a_loop_reaches_the_device_whole(recording, start_run):
    song = read_song(ONE_SECOND_SONG)
    frame = start_run().run.frame
    frame.bank.songs["short"], frame.mood.music = song, "short"
    with closing(Speaker()) as speaker:
        speaker.start(own_command("speaker"))
        speaker.hear(frame)
        until(lambda: recording().shape[1] > 4.2 * RATE)
    assert speaker.process.poll() is not None

    tape = Tape(song)
    written = np.hstack([tape.play(np.ones(RATE // 10), 0.0) for _ in range(21)]) * MUSIC_LEVEL
    seam, heard = written[0, -RATE // 5 :], recording()[0]
    size = 1 << 19
    likeness = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(seam, size).conj())
    found = heard[likeness.argmax() :][: len(seam)]
    assert np.abs(found - seam).max() < 0.02 < seam.std()


def test_the_real_game_is_heard_in_stereo_with_no_clipping_and_leaves_no_mixer_behind(
    recording, tmp_path
):
    command = [sys.executable, "-m", "game", "play", "--pilot", "expert", "--window", "320x180"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as game:
        try:
            until(lambda: recording().shape[1] > 3 * RATE or game.poll() is not None)
        finally:
            game.send_signal(signal.SIGKILL)
        assert game.stderr.read() == ""

    def stopped():
        before = recording().size
        time.sleep(0.3)
        return recording().size == before

    until(stopped)
    left, right = heard = recording()
    assert 0.15 < np.abs(heard).max() < 0.9
    assert 0.02 < heard.std() < 0.2
    assert (left - right).std() > 0.002
    power = np.abs(np.fft.rfft(left[-2 * RATE :])) ** 2
    for low, high in ((40, 200), (200, 2000), (2000, 16000)):
        assert power[2 * low : 2 * high].sum() > power.sum() / 200


def test_with_no_device_the_mixer_leaves_quietly_and_the_game_goes_on(
    start_run, monkeypatch, capfd, home
):
    monkeypatch.setenv("ALSOFT_DRIVERS", "none")
    monkeypatch.setenv("PYGLET_AUDIO", "openal")
    frame = start_run().run.frame
    with closing(Speaker()) as speaker:
        speaker.start(own_command("speaker"))
        until(lambda: speaker.process and speaker.process.poll() == 0)
        for _ in range(1000):
            speaker.play("menu_move")
            speaker.hear(frame)
    assert capfd.readouterr() == ("", "")
    assert not home.exists()


@pytest.mark.parametrize("program", ["import time; time.sleep(99)", None])
def test_a_mixer_that_hangs_or_cannot_start_holds_up_no_frame(start_run, monkeypatch, program):
    monkeypatch.delenv("PYGLET_AUDIO", raising=False)
    frame = start_run().run.frame
    with closing(Speaker()) as speaker:
        speaker.start([sys.executable, "-c", program] if program else [os.devnull])
        for _ in range(5000):
            frame.play("shot")
            speaker.hear(frame)
        assert speaker._queue.qsize() < 200
    assert not speaker._thread.is_alive()
