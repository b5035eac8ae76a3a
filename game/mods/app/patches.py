"""The `app`'s calls for reading rows, and for changing those of the game and of other mods."""

from copy import deepcopy
from typing import Any, TypeVar

from components import Alert, Bug, Family, Job, Move, Sector, ShipKind, Terrain, Trait, Upgrade
from game.mods.app.base import caller
from game.mods.app.rows import RowCalls
from game.mods.mod import Where
from game.mods.rows.checks import check_row
from game.mods.rows.kinds import KINDS, Key, RowKind, no_such
from game.mods.rows.patches import EVERY, Patch

R = TypeVar("R")
Part = type | None

CODE = ("on", "systems", "looks")
"""What a patch gives for these is run as well as the row's own."""


class PatchCalls(RowCalls):
    def rows(self, kind: type[R]) -> dict[Any, R]:
        """Copies of this run's rows of a class, by name, as added and patched so far."""
        return deepcopy(_kind(kind).rows(next(self._declared.catalogues())))

    def row(self, kind: type[R], name: str | int) -> R:
        """A copy of one of those: `app.row(Bug, "spitter")`. Else that of another edition."""
        for catalogue in self._declared.catalogues():
            if name in (rows := _kind(kind).rows(catalogue)):
                row: R = deepcopy(rows[name])
                return row
        raise ValueError(no_such(kind, name, *self._declared.catalogues()))

    def patch_bug(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change fields of a bug, of all for `"*"`, or of its `part`: `Attack`, `BossFight`.

        A value may be a function of the current one. The other patches work in the same way.
        """
        self._patch(Bug, name, part, changes, caller())

    def patch_move(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a move."""
        self._patch(Move, name, part, changes, caller())

    def patch_ship(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a ship, its `Handling`, or each `Turn` or `Gun` of it."""
        self._patch(ShipKind, name, part, changes, caller())

    def patch_trait(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change an elite's trait."""
        self._patch(Trait, name, part, changes, caller())

    def patch_terrain(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a terrain."""
        self._patch(Terrain, name, part, changes, caller())

    def patch_job(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a job."""
        self._patch(Job, name, part, changes, caller())

    def patch_upgrade(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change an upgrade, a bonus or a ship's rule, or each `Boost` of it.

        `on`, `systems` and `looks` are added to its own.
        """
        self._patch(Upgrade, name, part, changes, caller())

    def patch_family(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a family."""
        self._patch(Family, name, part, changes, caller())

    def patch_alert(self, rung: int | str, part: Part = None, /, **changes: Any) -> None:
        """Change the alert of a rung, or each `Boost` of it. `on` is added to its own."""
        if type(rung) is not int and rung != EVERY:
            raise TypeError(f"an alert is given by its rung, such as 6: got {rung!r}")
        self._patch(Alert, rung, part, changes, caller())

    def patch_sector(self, name: str, part: Part = None, /, **changes: Any) -> None:
        """Change a place, or a boss's stage."""
        self._patch(Sector, name, part, changes, caller())

    def _patch(
        self, kind: type, key: Key, part: Part, changes: dict[str, Any], where: Where
    ) -> None:
        if not isinstance(key, str | int):
            raise TypeError(f"a patch takes its row's name, and not a {type(key).__name__}")
        if not changes:
            raise TypeError('a patch needs a field to change: app.patch_bug("spitter", health=5)')
        Patch(kind, key, part, changes, where).check()
        if not part:
            changes = self._registered(kind, key, changes, where)
        self._declared.patches.append(Patch(kind, key, part, changes, where))

    def _registered(
        self, kind: type, key: Key, changes: dict[str, Any], where: Where
    ) -> dict[str, Any]:
        """Registers the listeners, systems and files among these changes. Gives those to apply."""
        for name in (*CODE, "rule", "bonuses", "scenery"):
            if callable(changes.get(name)):
                raise TypeError(f"give {name} itself, and not a function of the current one")
        if code := {name: changes.pop(name) for name in CODE if name in changes}:
            if key == EVERY:
                raise ValueError(f"{next(iter(code))} is added to one row at a time: name it")
            if kind is Alert:
                self._add_listeners_of(Alert(int(key), "", "", **code))
            else:
                self._add_code_of(Upgrade(str(key), "", "", **code), [], where)
        for bonus in filter(None, (changes.get("rule"), *changes.get("bonuses", ()))):
            check_row(bonus, Upgrade)
            self._add_code_of(bonus, self._declared.bonuses, where)
        if "scenery" in changes:
            changes["scenery"] = self._sky_table(changes["scenery"])
        return changes | self._guarded(changes)


def _kind(kind: type) -> RowKind:
    if not isinstance(kind, type) or kind not in KINDS:
        classes = ", ".join(one.__name__ for one in KINDS)
        raise TypeError(f"rows are asked for by class, one of {classes}: got {kind!r}")
    return KINDS[kind]
