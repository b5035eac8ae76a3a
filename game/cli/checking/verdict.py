"""What `warpbrood mods check` says."""

from collections.abc import Iterator, Sequence

import click

from game.cli.checking.flying import Flown, declared_by, fly, forgotten, suspects
from game.mods.declared import Declared
from game.mods.mod import Mod
from game.names import clean_seed
from game.start import Start
from game.suggest import nearest

FRAME_MILLISECONDS = 1000 / 60


def verdict(
    mod: Mod, mods: Sequence[Mod], mode: str | None, seed: str, limit: int
) -> tuple[list[str], bool]:
    """The lines to print, and whether the mod passed."""
    seed = clean_seed(seed)
    declared, known = declared_by(mod, mods, seed)
    if declared and mode and mode not in known:
        raise click.UsageError(f"There is no mode {mode!r}: {nearest(mode, known)}")
    lines, passed = [f"{mod.name}: {mod.description}".rstrip(": "), f"  {mod.file}"], True
    if declared:
        lines += _offers(declared)
        unused = [name for name in forgotten(mod) if name != mod.setup]
        lines += [f"  note      {name} is never used: should setup add it?" for name in unused]
    for name in [mode] if mode and declared else _modes(declared):
        start = Start(seed, name)
        first = fly(mod, mods, start, limit, drawing=True)
        problems = [f"{failure}\n\n{failure.traceback}" for failure in first.failures]
        if first.draws_in_ticks:
            problems.append('it draws in a tick: draw in a system with phase="frame"')
        if first.declared:
            lines += _figures(name, first)
        if not problems:
            second = fly(mod, mods, start, limit, drawing=False)
            problems += [f"{failure}\n\n{failure.traceback}" for failure in second.failures]
            if second.repeats(first):
                lines.append(f"  runs      the same twice, checksum {first.checksum}")
            elif fly(mod, mods, start, limit, drawing=False).repeats(second):
                problems.append("the two runs differed: a frame system changes the rules' state")
            else:
                hints = "".join(f"; {hint}" for hint in suspects(mod))
                problems.append(
                    "the two runs differed, so replays will not play: take chance from rng() "
                    f"and time from the(Progress).ticks{hints}"
                )
        lines += [f"  PROBLEM   {problem.rstrip()}" for problem in problems]
        passed &= not problems
    return [*lines, "OK" if passed else "FAILED"], passed


def _modes(declared: Declared | None) -> list[str]:
    if declared is None:
        return ["classic"]
    raids = declared.bugs or declared.upgrades or declared.sectors
    return list(dict.fromkeys(["classic", *declared.modes, *(["raid"] if raids else [])]))


def _offers(declared: Declared) -> Iterator[str]:
    for name, setting in declared.settings.items():
        yield f"  setting   {name} = {setting.value!r}  {setting.help}".rstrip()
    for name, controls in declared.actions.items():
        yield f"  action    {name}  {', '.join(controls)}".rstrip()
    for warning in declared.warnings:
        yield f"  warning   settings.toml: {warning}"


def _figures(mode: str, flown: Flown) -> Iterator[str]:
    tick, frame = flown.milliseconds("tick"), flown.milliseconds("frame")
    share = (tick + frame) / FRAME_MILLISECONDS
    yield f"{mode}: {flown.ticks} ticks, {flown.outcome}"
    yield f"  cost      {tick:.3f} ms a tick, {frame:.3f} ms a frame: {share:.1%} of 1/60 s"
