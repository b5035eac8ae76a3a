"""Through SDL, whose `disk` driver writes to a file what a device would play."""

import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest

from game.audio.mixer import MUSIC_LEVEL
from game.audio.speaker import Speaker
from game.audio.tape import Tape
from game.own_command import mixer_command
from resources.sound.song import read_song
from resources.sound.tone import RATE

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
    out = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(out))

    def read():
        data = out.read_bytes() if out.exists() else b""
        samples = np.frombuffer(data, "<i2", len(data) // 4 * 2).reshape(-1, 2).T / 32768
        return samples[:, np.maximum.accumulate(np.abs(samples).max(axis=0) > 0.01)]

    return read


def test_a_song_reaches_the_device_whole_through_the_seam_of_its_loop(recording, start_run):
    song = read_song(ONE_SECOND_SONG)
    frame = start_run().run.frame
    frame.bank.songs["short"], frame.mood.music = song, "short"
    with closing(Speaker()) as speaker:
        speaker.start(mixer_command())
        speaker.play_frame(frame)
        until(lambda: without_gaps(recording()).shape[1] > 3.4 * RATE)
    assert speaker.process.poll() is not None

    # A busy machine may starve the device, which then plays silence. Nothing may be lost for it.
    heard, tape = recording(), Tape(song)
    written = np.hstack([tape.play(np.ones(RATE // 10), 0.0) for _ in range(32)]) * MUSIC_LEVEL
    loops = written[0, RATE * 9 // 10 :][: RATE * 22 // 10]
    heard = without_gaps(heard)[0]
    size = 1 << 20
    likeness = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(loops, size).conj())
    found = heard[likeness.argmax() :][: len(loops)]
    assert np.abs(found - loops).max() < 0.02 < loops.std()


def without_gaps(samples):
    """Less each run of silence that is too long for a wave crossing zero."""
    edges = np.flatnonzero(np.diff(~samples.any(axis=0), prepend=0, append=0)).reshape(-1, 2)
    kept = np.ones(samples.shape[1], bool)
    for start, end in edges[edges[:, 1] - edges[:, 0] > 2]:
        kept[start:end] = False
    return samples[:, kept]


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


def test_sound_begins_when_a_device_comes_and_again_after_it_has_gone(
    recording, start_run, monkeypatch, tmp_path, capfd, home
):
    """The device is a named pipe. Without its folder it cannot open, and unread it fails."""
    jack = tmp_path / "plugged/headphones"
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(jack))
    (tmp_path / "unplugged").mkdir()
    os.mkfifo(tmp_path / "unplugged/headphones")
    frame = start_run().run.frame
    with closing(Speaker()) as speaker:
        speaker.start(mixer_command())
        speaker.play_frame(frame, "title")
        time.sleep(1)
        for _ in range(2):
            (tmp_path / "unplugged").rename(jack.parent)
            with jack.open("rb") as headphones:
                until(lambda: np.frombuffer(headphones.read(RATE), "<i2").std() > 300)
                jack.parent.rename(tmp_path / "unplugged")
            time.sleep(0.5)
    assert capfd.readouterr() == ("", "")
    assert not home.exists()


@pytest.mark.parametrize("program", ["import time; time.sleep(99)", None])
def test_a_mixer_that_hangs_or_cannot_start_holds_up_no_frame(start_run, program):
    frame = start_run().run.frame
    with closing(Speaker()) as speaker:
        speaker.start([sys.executable, "-c", program] if program else [os.devnull])
        for _ in range(5000):
            frame.play("shot")
            speaker.play_frame(frame)
        assert speaker._queue.qsize() < 200
    assert not speaker._thread.is_alive()
