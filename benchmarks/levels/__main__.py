"""Checks the campaign: `python -m benchmarks.levels [FILE, FOLDER or WORLD'S NUMBER...]`."""

import sys
from pathlib import Path

import click

from benchmarks.levels.arrays import LevelArrays
from benchmarks.levels.check import line_without, shortest, terrains_of, trimmed
from benchmarks.levels.judging import NEEDED, TRIES, blind_winners, jittered_clears
from benchmarks.levels.search import BEAM, centred
from components import DT
from game.levels.building import fits_screen
from game.levels.codes import code_of
from game.levels.file import line_text, read_level
from game.levels.limits import LevelError
from game.levels.packs import Pack
from game.modes.trial import WORLDS
from game.simulation.lines import fly_line

LONGEST_CODE = 499


def files_of(names):
    numbers = {str(number): folder for number, (_, folder, _) in enumerate(WORLDS, 1)}
    for path in (numbers.get(name, Path(name)) for name in names or numbers):
        yield from Pack(path.name, path).files() if path.is_dir() else [path]


def check(design, beam):
    """What to say of it, its faults, and whether the search alone matched the author."""
    flown, turns = fly_line(design), len(design.line)
    if not flown.cleared:
        return "", [f"its line does not clear it: {flown}"], False
    won, code = jittered_clears(design, design.line), len(code_of(design))
    faults = [f"the pilot {name!r} clears it" for name in blind_winners(design)]
    if won < NEEDED:
        faults.append("its line is too tight")
    if code > LONGEST_CODE and fits_screen(design.rows):
        faults.append("its code is too long")
    found = shortest(design, turns, beam=beam)
    shorter = found if found is not None and len(found) < turns else trimmed(design)
    if shorter is not None:
        faults.append(f'{len(shorter)} turns will do: line = "{line_text(shorter)}"')
    needed = []
    for terrain in terrains_of(design):
        if (line := line_without(design, terrain, beam)) is None:
            needed.append(terrain)
        else:
            faults.append(f'with {terrain} inert, {len(line)} turns will do: "{line_text(line)}"')
    facts = (
        f"{turns} turns, {flown.ticks * DT:.1f} s, {won}/{TRIES} jittered, code of {code}, "
        f"search: {'nothing' if found is None else len(found)}, needs: {', '.join(needed) or '-'}"
    )
    return facts, faults, found is not None


@click.command()
@click.argument("names", nargs=-1)
@click.option("--beam", default=BEAM, help="The ships that the search keeps after each turn.")
@click.option("--solve", type=int, help="Only print the shortest line of up to so many turns.")
@click.option("--centre", is_flag=True, help="Only print the line with its presses centred.")
def main(names, beam, solve, centre):
    levels = faulty = matched = 0
    for path in files_of(names):
        try:
            design = read_level(path)
        except LevelError as error:
            raise click.ClickException(f"{path}: {error}") from None
        if solve or centre:
            found = [shortest(design, solve, beam=beam)] if solve else []
            line = next(iter(found or centred(LevelArrays(design), [design.line])), None)
            print(f"{path.stem}:", "nothing" if line is None else f'line = "{line_text(line)}"')
            continue
        facts, faults, was_matched = check(design, beam)
        print(f"{path.stem}: {facts}", *faults, sep="\n  FAULT: ", flush=True)
        levels, faulty, matched = levels + 1, faulty + bool(faults), matched + was_matched
    if levels:
        print(f"{faulty} of {levels} levels have a fault. The search matched or beat {matched}.")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
