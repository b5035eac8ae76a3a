"""Makes one Catalogue of the mods' rows: first all that they add, and then all of their patches."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from components import Catalogue
from game.mods.declared import Declared
from game.mods.failure import ModError
from game.mods.mod import Where
from game.mods.rows.kinds import KINDS, Key, named_by, no_such
from game.mods.rows.patches import EVERY, NoSuchPartError, Patch


class Refusal(NamedTuple):
    """A patch that was left out, for the row of this key."""

    owner: Declared
    patch: Patch
    key: Key
    error: BaseException


class NoSuchRowError(LookupError):
    """Its arguments are the row's class and its key."""


def rows_of(members: Sequence[Declared], refusals: list[Refusal] | None = None) -> Catalogue:
    """A later row takes the place of an earlier namesake. A failed mod's patches are left out."""
    catalogue = Catalogue()
    for kind in KINDS.values():
        for table in kind.tables:
            added = [row for member in members for row in member.added(table)]
            setattr(catalogue, table, {getattr(row, kind.key): row for row in added})
    catalogue.alerts = dict(sorted(catalogue.alerts.items()))
    catalogue.replaced = list(_replaced(members, catalogue))
    patches = [(one, patch) for one in members if not one.failed for patch in one.patches]
    # A mod's other patches are not tried after an error, since each might hang in its turn.
    broken: list[Declared] = []
    for owner, patch in patches:
        for key in KINDS[patch.kind].rows(catalogue) if patch.key == EVERY else [patch.key]:
            try:
                if owner not in broken:
                    _apply(patch, key, catalogue)
            except (Exception, SystemExit) as error:
                if not isinstance(error, NoSuchRowError | NoSuchPartError):
                    broken.append(owner)
                if refusals is not None:
                    refusals.append(Refusal(owner, patch, key, error))
    if patches:
        _update_held_bonuses(catalogue)
    return catalogue


def first_mistake(
    members: Sequence[Declared], editions: Callable[[], Sequence[Catalogue]]
) -> tuple[Declared, BaseException, Where] | None:
    """A patch that does not suit this run's rows is no mistake, if it suits another edition's."""
    refusals: list[Refusal] = []
    catalogue = rows_of(members, refusals) if any(one.patches for one in members) else Catalogue()
    for owner, patch, key, error in refusals:
        match error:
            case NoSuchRowError(args=(kind, name)):
                if any(name in KINDS[kind].rows(one) for one in editions()):
                    continue
                error = ModError(no_such(kind, name, catalogue, *editions()))
            case NoSuchPartError():
                others = (KINDS[patch.kind].rows(one).get(key) for one in editions())
                if patch.key == EVERY or any(map(patch.finds_part_in, others)):
                    continue
        return owner, error, patch.where
    return None


def _apply(patch: Patch, key: Key, catalogue: Catalogue) -> None:
    for table in (getattr(catalogue, name) for name in KINDS[patch.kind].tables):
        if key in table:
            new = patch.applied(table[key])
            before = set(named_by(table[key]))
            for kind, name in named_by(new):
                if (kind, name) not in before and name not in KINDS[kind].rows(catalogue):
                    raise NoSuchRowError(kind, name)
            table[key] = new
            return
    raise NoSuchRowError(patch.kind, key)


def _replaced(members: Sequence[Declared], catalogue: Catalogue) -> Iterator[Any]:
    """The upgrades, bonuses and alerts that a later row has displaced. Their code must not run."""
    for member in members:
        for upgrade in (*member.upgrades, *member.bonuses):
            if catalogue.upgrade_or_bonus(upgrade.name) is not upgrade:
                yield upgrade
        yield from (one for one in member.alerts if catalogue.alerts[one.rung] is not one)


def _update_held_bonuses(catalogue: Catalogue) -> None:
    """Families and ships hold their bonuses' rows, which may have been patched."""
    for name, family in catalogue.families.items():
        bonuses = [catalogue.bonuses[bonus.name] for bonus in family.bonuses]
        catalogue.families[name] = replace(family, bonuses=bonuses)
    for name, ship in catalogue.ships.items():
        catalogue.ships[name] = replace(ship, rule=ship.rule and catalogue.bonuses[ship.rule.name])
