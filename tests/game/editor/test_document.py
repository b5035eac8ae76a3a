from contextlib import closing

import pytest
from msgspec.structs import replace

from components import LEFT, RIGHT
from components.level import Design
from game.editor import grid
from game.editor.document import Document
from game.input.script import Script
from game.levels.file import read_draft, text_of
from game.levels.limits import LevelError
from game.levels.packs import own_pack
from game.modes.trial import trial_start
from game.simulation.run import Run
from game.simulation.trace import TraceRecorder

ROOM = Design(("." * 24,) * 12, "Room")
ROOM = replace(ROOM, rows=grid.pasted(grid.pasted(ROOM.rows, ("@",), (2, 8)), ("o",), (9, 4)))
CLEARED = replace(ROOM, line=((30, LEFT),))


class Desk:
    """A document, with time and another program."""

    def __init__(self, path, shown):
        self.path, self.shown, self.told = path, shown, []

    def open(self, text):
        self.path.write_bytes(text.encode())
        self.document = Document(self.path, None, self.told.append)
        return self.document

    def draw(self, letter, cell):
        self.document.change(rows=grid.pasted(self.document.design.rows, (letter,), cell))
        self.document.update(0.0, self.shown)

    def wait(self):
        self.document.update(1.0, self.shown)
        self.document.update(1.0, self.shown)
        while self.document.line.unchecked:
            self.document.update(0.1, self.shown)
        self.document.update(0.1, self.shown)

    def fly(self, *turns):
        with closing(Run(trial_start(self.document.design))) as run:
            script, tracer = Script(turns), TraceRecorder(run)
            while run.outcome == "running":
                tracer.step(script.take(run.progress.ticks))
        self.shown.enter()
        return self.document.record(tracer.trace)


@pytest.fixture
def desk(tmp_path):
    with closing(Run(trial_start(ROOM))) as shown:
        yield Desk(tmp_path / "room.toml", shown)


def rescued():
    return [read_draft(path) for path in own_pack().files()]


def test_opening_a_file_does_not_rewrite_it_even_if_its_line_is_wrong(desk):
    text = "\ufeff# Mine\r\n" + text_of(replace(ROOM, line=((1, RIGHT),))).replace("\n", " \r\n")
    document = desk.open(text)
    desk.wait()
    document.settle(desk.shown)
    assert desk.path.read_bytes() == text.encode() and not document.line.clears


def test_each_edit_is_in_the_file_by_the_next_frame_with_the_comments(desk):
    document = desk.open("# Keep this\n" + text_of(ROOM).replace('"Room"', '"Room" # and this'))
    desk.draw("%", (0, 0))
    desk.draw("%", (1, 0))
    assert read_draft(desk.path) == document.design != ROOM
    assert desk.path.read_text().startswith("# Keep this\n# and this\nversion")


def test_a_name_is_text_and_never_a_path(desk, tmp_path):
    name = "../../x\" '''\\ é"
    desk.open(text_of(ROOM)).change(name=name)
    desk.wait()
    assert read_draft(desk.path).name == name and list(tmp_path.iterdir()) == [desk.path]


@pytest.mark.parametrize(
    ("letter", "cell", "cause", "where"),
    [
        (".", (2, 8), "no ship", None),
        (".", (9, 4), "no pod", None),
        ("q", (5, 1), "two ends", (5, 1)),
        ("d", (6, 2), "needs a generator", (6, 2)),
    ],
)
def test_an_unfinished_level_says_why_and_is_saved_whole(desk, letter, cell, cause, where):
    document = desk.open(text_of(CLEARED))
    desk.draw(letter, cell)
    desk.wait()
    assert cause in document.problem.cause and document.problem.cell == where
    assert Document(desk.path, None, print).design == document.design
    assert not document.design.line


def test_a_bad_file_is_refused_and_left_alone(desk):
    with pytest.raises(LevelError, match="not TOML"):
        desk.open("Dear diary")
    with pytest.raises(LevelError, match="ordinary file"):
        Document(desk.path.parent, None, print)


def test_a_change_from_outside_is_a_step_that_can_be_undone(desk):
    document = desk.open(text_of(ROOM))
    desk.path.write_text(theirs := text_of(replace(ROOM, sky="dusk")) + "\n\n")
    desk.wait()
    assert document.design.sky == "dusk" and desk.path.read_text() == theirs and desk.told
    document.tools.undo()
    desk.wait()
    assert read_draft(desk.path) == ROOM and not rescued()


def test_when_both_sides_change_at_once_neither_is_lost(desk):
    document = desk.open(text_of(ROOM))
    desk.path.write_text(text_of(theirs := replace(ROOM, hint="Theirs")))
    desk.draw("#", (0, 0))
    assert read_draft(desk.path) == document.design == theirs
    assert rescued() == [document.history.past[-1]] and rescued()[0].rows[0][0] == "#"


def test_a_broken_file_is_never_written_over_and_work_is_saved_beside_it(desk):
    document = desk.open(text_of(ROOM))
    desk.path.write_text(broken := text_of(ROOM).replace("@", "5"))
    desk.wait()
    assert "row 9, column 3" in document.file.trouble and not rescued()
    desk.draw("#", (0, 0))
    desk.draw("#", (1, 0))
    assert desk.path.read_text() == broken and rescued() == [document.design]
    assert "room-rescued.toml" in document.file.trouble
    desk.path.write_text(text_of(ROOM))
    desk.wait()
    assert read_draft(desk.path) == document.design != ROOM and not document.file.trouble


def test_work_on_a_read_only_file_is_saved_among_the_players_levels(desk):
    document = desk.open(text_of(ROOM))
    desk.path.chmod(0o444)
    desk.draw("#", (0, 0))
    assert "read-only" in document.file.trouble and rescued() == [document.design]
    assert read_draft(desk.path) == ROOM


def test_a_clear_is_recorded_and_only_a_better_one_replaces_it(desk):
    document = desk.open(text_of(ROOM))
    assert not desk.fly((1, RIGHT))
    assert desk.fly((1, RIGHT), (2, LEFT), (32, LEFT))
    assert desk.fly((31, LEFT))
    assert not desk.fly((33, LEFT)) and not desk.fly((1, RIGHT), (2, LEFT), (26, LEFT))
    assert desk.fly((29, LEFT))
    assert read_draft(desk.path).line == ((29, LEFT),) and document.line.clears


def test_only_an_edit_that_breaks_the_line_clears_it_and_undo_brings_it_back(desk):
    document = desk.open(text_of(CLEARED))
    desk.draw("#", (20, 1))
    desk.wait()
    assert document.line.clears
    desk.draw("#", (7, 6))
    assert document.design.line and not document.line.clears
    desk.wait()
    assert not read_draft(desk.path).line and "breaks the line" in desk.told[0]
    document.tools.undo()
    desk.wait()
    assert read_draft(desk.path).line == CLEARED.line and document.line.clears


def test_the_check_takes_a_slice_of_a_frame_and_waits_for_a_stroke_to_end(desk, monkeypatch):
    monkeypatch.setattr("game.editor.document.CHECK_SLICE", 0.0)
    document = desk.open(text_of(CLEARED))
    document.tools.begin()
    document.update(1.0, desk.shown)
    assert not document.line.checking
    document.tools.cancel()
    document.update(1.0, desk.shown)
    assert document.line.checking and document.line.unchecked
    document.settle(desk.shown)
    assert document.line.clears


def test_a_trace_follows_a_shot_off_a_mirror_and_the_ship_through_a_portal(desk):
    rows = ROOM.rows
    for part, cell in (
        (("-" * 5,), (16, 3)),
        (("p",), (7, 9)),
        (("p",), (3, 10)),
        (("@",), (1, 9)),
    ):
        rows = grid.pasted(grid.swapped(rows, "@o", "."), part, cell)
    document = desk.open(text_of(replace(ROOM, rows=grid.pasted(rows, ("o",), (22, 0)))))
    desk.fly((60, LEFT))
    trace = document.line.trace
    assert [len(path) for path in trace.paths] == [2, 3] and trace.paths[1][0] == 60 + 20j
    [(start, bounce, end)] = trace.shots
    assert start == trace.turns[0] and bounce.imag == pytest.approx(68) and end.imag < 68
