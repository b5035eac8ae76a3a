"""The file: what is written is read back, and all else is refused in one line."""

import json
from contextlib import suppress
from datetime import UTC
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from components import LEFT, RIGHT, Input
from game.replay.files import MAX_BYTES, decode, encode, read, save
from game.replay.format import (
    CHECK_EVERY,
    MAX_PRESSES,
    MAX_TICKS,
    Assists,
    Replay,
    ReplayError,
    Result,
    Seat,
    UsedMod,
)
from game.replay.presses import read_presses, write_presses
from game.replay.words import summary
from game.start import DIFFICULTIES, ShipStart, one_ship

FIXTURE = Path(__file__).parents[2] / "fixtures/format-1.json"
DATA = FIXTURE.with_name("format-2.json").read_bytes()

names = st.text(min_size=1, max_size=8)
counts = st.integers(0, 10**6)
digests = st.binary(min_size=8, max_size=8).map(bytes.hex)
scalars = st.booleans() | st.integers(-(2**63), 2**63 - 1) | st.floats(allow_nan=False) | names
json_values = st.recursive(
    st.none() | scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(names, inner, max_size=3),
    max_leaves=4,
)
inputs = st.builds(
    Input,
    st.sampled_from([LEFT, RIGHT, 0]),
    st.lists(names, max_size=2).map(tuple),
    st.none() | st.integers(0, 9),
).filter(lambda pressed: pressed != Input())


@st.composite
def replays(draw):
    ticks = draw(st.integers(1, 5000))
    moments = st.lists(st.integers(0, ticks), max_size=4).map(tuple)
    pressed = st.dictionaries(st.integers(0, ticks - 1), inputs, max_size=5).map(write_presses)
    private = st.dictionaries(names, digests.map(lambda half: half * 2), max_size=1)
    mod = st.builds(UsedMod, names, digests, st.dictionaries(names, scalars, max_size=3), private)
    outcomes = st.sampled_from(["won", "crashed", "running"])
    medals = st.none() | names
    return Replay(
        edition=draw(counts),
        alert=draw(counts),
        level=draw(st.none() | st.dictionaries(names, json_values, max_size=2)),
        continued=draw(st.booleans()),
        other_seats=tuple(draw(st.lists(st.builds(Seat, names, pressed, moments), max_size=2))),
        mode=draw(names),
        difficulty=draw(st.sampled_from(DIFFICULTIES)),
        seed=draw(st.text(max_size=20)),
        assists=draw(st.builds(Assists, st.floats(0.5, 1), st.booleans(), counts)),
        mods=tuple(draw(st.lists(mod, max_size=2))),
        pilot=draw(names),
        date=draw(st.none() | st.datetimes(timezones=st.just(UTC))),
        result=draw(
            st.builds(Result, outcomes, st.just(ticks), counts, counts, counts, medals, digests)
        ),
        cut=draw(st.none() | names),
        inputs=draw(pressed),
        checksums=" ".join([draw(digests)[:6]] * (ticks // CHECK_EVERY + 1)),
        kills=draw(moments),
        hits=draw(moments),
        stages=({}, *draw(st.lists(st.dictionaries(names, json_values, max_size=2), max_size=2))),
    )


def refusal(data):
    with pytest.raises(ReplayError) as caught:
        decode(data)
    return str(caught.value)


def changed(**fields):
    return json.dumps(json.loads(DATA) | fields).encode()


def test_the_first_format_is_still_read():
    replay = read(FIXTURE)
    assert (replay.mode, replay.difficulty, replay.seed) == ("raid", "hard", "café 9")
    assert replay.assists == Assists(speed=0.7, practice=True, rewinds=2)
    assert replay.mods[0].settings == {"force": 6.5, "gusts": True, "every": 3, "from": "east"}
    assert (replay.result.outcome, replay.result.score) == ("crashed", 1200)
    assert replay.presses == {
        0: Input(LEFT),
        30: Input(RIGHT),
        45: Input(actions=("boost",)),
        100: Input(choice=2),
        120: Input(LEFT, ("boost", "décoy")),
    }


def test_the_first_format_is_written_again_in_the_second():
    old = read(FIXTURE)
    assert decode(encode(old)) == replace(old, version=2)
    assert old.starts[1].ships == one_ship("pierce")


def test_the_second_format_is_still_read_and_is_what_is_written():
    replay = decode(DATA)
    assert (replay.edition, replay.alert, replay.starts[1].level.par) == (9, 2, 7)
    assert [seat.hits for seat in replay.seats] == [(150, 185), (90,)]
    assert replay.seats[1].presses == {12: Input(RIGHT)}
    assert replay.starts[1].ships[1] == ShipStart("wasp", ("fork", "fork"))
    assert encode(replay).splitlines() == DATA.splitlines()


@given(replays())
def test_any_replay_reads_back_as_it_was_written(replay):
    assert decode(encode(replay)) == replay


@given(st.dictionaries(st.integers(0, MAX_TICKS), inputs))
def test_any_inputs_read_back_as_they_were_written(presses):
    assert read_presses(write_presses(presses)) == presses


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 4, "\t"])
def test_an_editor_may_save_it_again_in_its_own_way(encoding, indent):
    text = json.dumps(json.loads(DATA), indent=indent, sort_keys=True, ensure_ascii=False)
    assert decode(f"\n{text}\n\n".replace("\n", "\r\n").encode(encoding)) == decode(DATA)


@given(st.integers(0, len(DATA.rstrip()) - 1))
def test_a_truncated_file_is_refused(length):
    expected = "cut off" if length > 40 else ""
    assert expected in refusal(DATA[:length])


@given(st.binary(min_size=1).filter(bytes.strip) | json_values.map(json.dumps).map(str.encode))
def test_a_foreign_file_is_refused(data):
    assert refusal(data).startswith("it is not a Warpbrood replay")


@given(st.sampled_from(sorted(json.loads(DATA))), json_values)
def test_a_field_of_another_type_is_refused(field, value):
    optional = {"cut": (str, type(None)), "date": (str, type(None))}
    optional["level"] = dict, type(None)
    if type(value) not in optional.get(field, (type(json.loads(DATA)[field]),)):
        assert refusal(changed(**{field: value}))


@pytest.mark.parametrize("field", sorted(json.loads(DATA).keys() - {"format"}))
def test_a_missing_field_is_named(field):
    document = json.loads(DATA)
    del document[field]
    assert field in refusal(json.dumps(document).encode())


@given(
    st.sampled_from([DATA, FIXTURE.read_bytes()]), st.integers(0, len(DATA)), st.binary(max_size=3)
)
def test_damage_anywhere_gives_a_replay_or_a_refusal_and_no_other_error(data, place, damage):
    with suppress(ReplayError):
        replay = decode(data[:place] + damage + data[place + 1 :])
        assert summary(replay).isprintable()
        assert replay.starts


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"[" * 200_000, "not a Warpbrood replay"),
        (changed(version=99, inputs=[], novelty=1), "format 99"),
        (DATA + b" " * MAX_BYTES, "over 1 MB"),
        (changed(result=json.loads(DATA)["result"] | {"ticks": MAX_TICKS + 1}), "result.ticks"),
        (changed(result=json.loads(DATA)["result"] | {"checksum": None}), "no checksum"),
        (changed(inputs="1L " * (MAX_PRESSES + 1)), "over 100,000 inputs"),
        (changed(inputs="185L"), "after its last tick"),
        (changed(inputs="3L 0R"), "two inputs for tick 3"),
        (changed(inputs="3L 45"), "'45' is not an input"),
        (changed(checksums=""), "take 4 checksums"),
        (changed(sead="x"), "unknown field `sead`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in refusal(data)


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out" / "run.json"
    save(path, decode(DATA))
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(ReplayError, match="No space left"):
        save(path, decode(changed(seed="other")))
    assert list(path.parent.iterdir()) == [path]
    assert read(path) == decode(DATA)


def test_the_manuals_example_is_a_replay():
    manual = (Path(__file__).parents[3] / "docs/replays.md").read_text("utf-8")
    replay = decode(manual.partition("```json")[2].partition("```")[0].encode())
    assert replay.presses == {30: Input(LEFT), 45: Input(RIGHT), 53: Input(actions=("boost",))}
