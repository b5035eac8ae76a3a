import string
import unicodedata
from itertools import combinations

import pytest

from resources.font import BOLD, HEADING, LARGE, MISSING, SMALL, glyph, has_glyph
from resources.glyphs import shape_of
from resources.pictures import Art
from systems.frame.canvas import Canvas

FACES = {"small": SMALL, "large": LARGE, "bold": BOLD, "heading": HEADING}
SHEETS = ("small", "large", "bold")
GREEK = "αβγδεζηθικλμνξοπρςστυφχψω"
CYRILLIC = "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґўђјљњћџѓќѕ"
ALPHABETS = {
    "latin": string.ascii_letters,
    "greek": GREEK + GREEK.upper(),
    "cyrillic": CYRILLIC + CYRILLIC.upper(),
}
ACCENTED = [letter for letter in map(chr, range(0xC0, 0x180)) if letter.isalpha()]
VIETNAMESE = [chr(code) for code in range(0x1EA0, 0x1EFA)]

every_face = pytest.mark.parametrize("face", FACES.values(), ids=FACES)


def difference(first, second, sheet):
    """How many pixels tell two letters apart, when they are slid to where they match best."""
    one, other = shape_of(first, sheet).pixels, shape_of(second, sheet).pixels
    return min(len(one ^ {(x + slide, y) for x, y in other}) for slide in range(-2, 3))


def marks(text, **options):
    canvas = Canvas(Art())
    canvas.text(text, 10, 20, **options)
    return canvas.take()


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_no_two_letters_or_digits_can_be_confused(alphabet, sheet):
    alike = [
        first + second
        for first, second in combinations(sorted({*ALPHABETS[alphabet], *string.digits}), 2)
        if difference(first, second, sheet) < (3 if first.isdigit() else 2)
    ]
    assert " ".join(alike) == ""


@pytest.mark.parametrize("sheet", SHEETS)
def test_every_accent_makes_a_letter_of_its_own(sheet):
    # The capital eth and the D with a stroke are one shape in any font.
    letters = {*string.ascii_letters, *ACCENTED, *VIETNAMESE} - {"Ð"}
    by_shape = {}
    for letter in sorted(letters):
        by_shape.setdefault(shape_of(letter, sheet), []).append(letter)
    assert [same for same in by_shape.values() if len(same) > 1] == []


@pytest.mark.parametrize("sheet", SHEETS)
def test_font_covers_latin_greek_cyrillic_arrows_and_pad_symbols(sheet):
    wanted = [*string.printable, *ACCENTED, *VIETNAMESE, *"".join(ALPHABETS.values())]
    wanted += "ȘșȚțάέήίόύώϊϋΐΰΆΈΉΊΌΎΏ←↑→↓✕○□△"
    assert [letter for letter in wanted if shape_of(letter, sheet) is None] == []


def test_every_face_has_the_letters_that_has_glyph_promises():
    for letter in map(chr, range(0x2800)):
        assert {shape_of(letter, sheet) is not None for sheet in SHEETS} == {has_glyph(letter)}


@every_face
@pytest.mark.parametrize("letter", ["洞", "🐛", "\0", "\ud800", "\u0301", "ȁ"], ids=ascii)
def test_any_other_letter_is_a_visible_box(letter, face):
    image = glyph(letter, face).picture.image
    assert not has_glyph(letter)
    assert image == glyph(MISSING, face).picture.image
    assert image.height - 2 == face.cap_height


@every_face
def test_capitals_stand_on_the_baseline_and_tails_hang_below_it(face):
    for letter in string.ascii_uppercase + string.digits:
        picture, bottom = glyph(letter, face, outline=False)
        _, top, _, foot = picture.image.getbbox()
        assert (foot - top, bottom + picture.image.height - foot) == (face.cap_height, 0)
    assert glyph("g", face).bottom == glyph("H", face).bottom - face.descent


def test_accents_typed_apart_from_their_letters_look_the_same():
    assert marks(unicodedata.normalize("NFD", "Łódź й")) == marks("Łódź й")


def test_larger_text_changes_only_text_that_asks_for_no_face():
    canvas = Canvas(Art())
    canvas.large = True
    assert canvas.text("Hive", 0, 0) == LARGE.width("Hive") > SMALL.width("Hive")
    assert canvas.text("Hive", 0, 0, face=SMALL) == SMALL.width("Hive")


def test_text_without_an_outline_has_no_dark_pixel():
    def darkest(**options):
        [picture], _ = marks("A", **options)
        return min(red for _, (red, _, _, alpha) in picture.image.getcolors() if alpha)

    assert darkest() < 50
    assert darkest(outline=False) == 255


@every_face
@pytest.mark.parametrize("width", range(40, 120, 7))
def test_shortened_and_wrapped_text_fits(face, width):
    text = "The ship cannot stop, and fires only when it turns"
    lines = face.wrapped(text, width)
    assert max(map(face.width, [*lines, face.shortened(text, width)])) <= width
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert not any(line.startswith(" ") for line in lines)
