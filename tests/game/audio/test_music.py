import numpy as np
import pytest

from game.audio.mixer import CEILING, MUSIC_LEVEL
from game.audio.tape import HURRY, Tape
from resources.sound.band import PARTS
from resources.sound.bank import MUSIC, Bank, song_names
from resources.sound.song import read_song
from resources.sound.tone import RATE

SONG = """
version = 1
tempo = 240
key = "Am"
form = "one two"

[sections.one]
chords = "Am"
lead = "a4 - c5 e5"
bass = "1 1 4 1"
drums = "k h s h"

[sections.two]
chords = "E"
lead = "g#4 b4 - -"
"""


def drone(pitch="a4"):
    """One long note, so that the tape's speed can be read off its pitch."""
    return read_song(f"""
        tempo = 60
        key = "Am"
        form = "one"
        instruments = {{ lead = "organ" }}
        patterns = {{ pad = ".", fills = "." }}
        sections.one = {{ chords = "Am", lead = "{pitch} {pitch}" }}
    """)


def test_every_song_is_its_own_and_has_bass_lead_and_drums_in_every_section():
    songs = [Bank().song(name) for name in song_names()]
    for song in songs:
        assert song.bars * 240 / song.tempo > 55
        for start in range(0, song.bars, 8):
            assert {note.part for note in song.notes if start <= note.bar < start + 8} == {*PARTS}
    tunes = {tuple(n.sound.pitch for n in song.notes if n.part == "lead") for song in songs}
    assert len(tunes) == len(songs) >= 8


@pytest.mark.parametrize("name", song_names())
def test_a_song_is_as_loud_as_the_others_with_headroom_and_no_gap_at_its_seam(name):
    song = Bank().song(name)
    tape = Tape(song)
    tape.next = next(n for n, note in enumerate(song.notes) if note.bar >= song.bars - 1)
    played = np.hstack([tape.play(np.ones(441), 1.0) for _ in range(350)])
    assert 0 < tape.song.notes[tape.next].bar < 2
    assert 0.12 < played.std() < 0.22
    assert np.abs(played).max() * MUSIC_LEVEL < CEILING
    assert played.reshape(2, -1, 441).std(axis=(0, 2))[5:].min() > 0.015


def test_each_time_round_is_the_same_to_the_sample():
    tape = Tape(read_song(SONG))
    played = np.hstack([tape.play(np.ones(700), 0.0) for _ in range(63 * 6)])
    _, second, third = np.split(played, 3, axis=1)
    assert second.std() > 0.05
    assert np.abs(second - third).max() < 1e-4


def test_with_speed_the_music_hurries_and_gains_parts():
    slow, fast = Tape(Bank().song("classic")), Tape(Bank().song("classic"))
    for _ in range(100):
        slow.play(np.ones(4410), 0.0)
        fast.play(np.ones(4410), 1.0)
    bars = [tape.song.notes[tape.next].bar for tape in (slow, fast)]
    assert bars[1] / bars[0] == pytest.approx(1 + HURRY, abs=0.02)
    heard = [{sound.instrument for sound in tape.samples} for tape in (slow, fast)]
    assert heard[1] - heard[0] == {"pluck", "brass", "bell", "o"}


def test_the_music_winds_down_with_the_power_and_up_again(studio, pitch_of):
    studio.mixer.receive(Bank(songs={"drone": drone()}))

    def heard(seconds, power):
        return studio.play(seconds, music="drone", power=power)[:, -RATE // 10 :]

    assert pitch_of(heard(0.3, 1.0)) == pytest.approx(440, abs=3)
    assert 400 > pitch_of(heard(0.4, 0.05)) > pitch_of(heard(0.4, 0.1)) > 100
    assert not heard(1.0, 0.25).any()
    assert 100 < pitch_of(heard(0.3, 0.5)) < pitch_of(heard(0.3, 0.8)) < 400
    assert pitch_of(heard(0.3, 1.0)) == pytest.approx(440, abs=3)


def test_when_the_power_is_back_the_chorus_starts_on_its_first_beat(studio):
    for power in (1.0, 0.1, 0.9):
        studio.play(0.2, music="classic", power=power)
    studio.play(1 / 60, music="classic", power=1.0)
    tape = studio.mixer.music.tape
    assert 16 < tape.song.notes[tape.next].bar < 16.1


def test_one_song_fades_out_before_the_next_comes_in(studio, pitch_of):
    studio.mixer.receive(Bank(songs={"low": drone("a4"), "high": drone("e5")}))
    studio.play(0.3, music="low")
    change = studio.play(0.6, music="high")
    assert pitch_of(change[:, : RATE // 10]) == pytest.approx(440, abs=3)
    assert pitch_of(change[:, RATE // 3 :]) == pytest.approx(659, abs=3)
    assert np.abs(np.diff(change)).max() < 0.05


def test_paused_music_is_dull(studio):
    def treble(muffled):
        played = studio.play(1.0, music="classic", muffled=muffled)[0, RATE // 2 :]
        return np.abs(np.fft.rfft(played * np.hanning(len(played)), RATE))[3000:].mean()

    assert treble(False) > 20 * treble(True) > 0


def test_a_song_as_people_save_and_type_it_is_the_same_song(tmp_path):
    text = (MUSIC / "bay.toml").read_text()
    typed = "\ufeff" + text.upper().replace("\n", "  \r\n\r\n").replace(" | ", "\t|  ")
    (tmp_path / "song.toml").write_bytes(typed.encode())
    bank = Bank()
    bank.add_song("mine", tmp_path / "song.toml")
    assert bank.song("mine") == bank.song("bay")


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("a4 - c5 e5", "a4 - c5 e5 e5", "section one, lead: bar 1 has 5 steps"),
        ("a4 - c5 e5", "a4 | c5", "2 bars, and there are 1 chords"),
        ("c5", "h5", "'h5' is not a note"),
        ('chords = "E"', 'chords = "E9"', "section two, 'e9' is not a chord"),
        ('chords = "E"', "", "section two, there are no chords"),
        ("k h s h", "k z", "no drum 'z'"),
        ("bass =", "base =", "no part 'base'"),
        ("one two", "one three", "no section 'three'"),
        ("one two", "one " * 300, "256 bars"),
        ("version = 1", "climax = 'six'", "no section 'six'"),
        ("240", "9000", "tempo"),
        ("version = 1", "version = 2", "newer Warpbrood"),
        ("[sections.two]", "[sections.two", "line 13"),
    ],
    ids=range(13),
)
def test_a_mistake_in_a_song_is_named(tmp_path, right, wrong, message):
    (tmp_path / "song.toml").write_text(SONG.replace(right, wrong))
    with pytest.raises(ValueError, match=f"song.toml: .*{message}"):
        Bank().add_song("mine", tmp_path / "song.toml")
