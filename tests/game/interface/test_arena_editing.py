from game.levels.arenas import is_arena
from game.levels.codes import design_in
from tests.game.interface.editing import Buttons


def test_four_starts_make_an_arena_that_flies_against_pilots_and_has_a_code(game):
    hands = Buttons(game, "key")
    editor = hands.open()
    hands.take("START")
    hands.stroke((18, 9), (22, 9), (22, 13))
    assert "4 starts" in str(editor.document.problem)
    hands.stroke((18, 13))
    hands.take("CRATE")
    hands.stroke((20, 11))
    assert is_arena(design := editor.document.design) and not editor.document.problem

    hands.command("fly")
    driver = game.shell.screen.driver
    assert driver.run.level.design == design
    assert [bool(pilot) for pilot in driver.pilots] == [False, True, True, True]
    hands.command("fly")
    copied = []
    editor.ui.copy = copied.append
    hands.command("code")
    assert list(map(design_in, copied)) == [design]
