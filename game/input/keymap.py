"""The player's bindings: what they chose, then the defaults, then what mods suggest."""

from collections.abc import Callable

from game.input.bindings import (
    CONTROLS,
    DEFAULTS,
    FIXED,
    MENU,
    Bindings,
    action_of,
    control_named,
    controls_of,
    label,
    name_of,
    on_device,
)
from game.input.pad import Pad
from game.storage.settings import Settings
from game.suggest import nearest

TABLES = {"key": "keys", "pad": "buttons"}
TURNS = ("left", "right")
OVER_MENUS = ("retry", "new", "rewind", "screenshot", "gif")
"""These work while a menu is up, so they cannot share its controls."""
MOST = 4
"""Controls for one action on one device."""
SPARES = controls_of(
    "space f g c v b h k m t u i y 1 2 3 4 5 6 7 8 9 0",
    "a b dpup dpdown leftstick rightstick back",
)
"""For a mod's action whose own control is in use. A Party's usual seats have none of them."""
TITLES = {"left": "TURN LEFT", "right": "TURN RIGHT", "new": "NEW SEED", "gif": "SAVE A GIF"}


def title_of(action: str) -> str:
    return TITLES.get(action, action.replace("_", " ").upper())


class Keymap:
    def __init__(self, save: Callable[..., object] = lambda *path, value: None) -> None:
        self.save = save
        self.chosen: dict[tuple[str, str], tuple[str, ...]] = {}
        """By action and device."""
        self.of_mods: Bindings = {}
        """The controls that mods ask for, by action."""
        self.bindings: Bindings = {}
        self.resolve()

    def read(self, settings: Settings) -> None:
        for device, table in TABLES.items():
            ours = {name: names for name, names in settings.table(table).items() if name != "mods"}
            for action in sorted(ours.keys() - DEFAULTS.keys()):
                settings.complain(f"there is no {table}.{action}: {nearest(action, DEFAULTS)}")
                del ours[action]
            for action, names in (settings.table(table, "mods") | ours).items():
                try:
                    self.chosen[action, device] = self._checked(action, device, names)
                except ValueError as error:
                    settings.complain(f"{table}.{action}: {error}; using the default")
            self.resolve()
            for turn in TURNS:
                if not on_device(self.bindings[turn], device):
                    settings.complain(
                        f"[{table}] leaves nothing to turn {turn}; using the defaults"
                    )
                    self._forget(device)

    def resolve(self) -> None:
        """Give each control to the first action that claims it."""
        actions = {**DEFAULTS, **self.of_mods}
        claims = [*FIXED.items()]
        claims += [(action, controls) for (action, _), controls in self.chosen.items()]
        claims += [(action, self._unchosen(action, DEFAULTS)) for action in DEFAULTS]
        wishes = {
            action: self._unchosen(action, self.of_mods)
            for action in self.of_mods
            if action not in DEFAULTS
        }
        claims += wishes.items()
        owners: dict[str, str] = {}
        for action, controls in claims:
            for control in controls if action in actions else ():
                owners.setdefault(control, action)
        for action, controls in wishes.items():
            for taken in (control for control in controls if owners[control] != action):
                free = (one for one in on_device(SPARES, _device(taken)) if one not in owners)
                if spare := next(free, None):
                    owners[spare] = action
        self.bindings = {
            action: tuple(control for control, owner in owners.items() if owner == action)
            for action in actions
        }

    def refusal(self, action: str) -> str:
        """What a mod's action asked for and did not get, and what it has instead. Else ""."""
        if action in DEFAULTS:
            return f"{title_of(action)} is one of the game's own actions, so a mod cannot have it"
        said = []
        for wish in self._unchosen(action, self.of_mods):
            if (owner := action_of(wish, self.bindings)) and owner != action:
                kind = "key" if _device(wish) == "key" else "button"
                instead = label(self.bindings[action], _device(wish))
                has = f"the {kind} {instead}" if instead else f"no {kind}"
                said.append(f"has {has}, since {name_of(wish)} is {title_of(owner)}")
        return f"{title_of(action)} {', and '.join(said)}" if said else ""

    def add(self, action: str, control: str, pad: Pad | None = None) -> str:
        """Make a control an action's first. Says what else changed; ValueError says why not."""
        _check(action, control, pad)
        name = name_of(control, pad)
        device, owner = _device(control), action_of(control, self.bindings)
        said = f"{name} is now {title_of(action)}."
        if owner and owner != action:
            rest = tuple(each for each in self._movable(owner, device) if each != control)
            if owner in TURNS and not rest:
                raise ValueError(f"{name} is all that {title_of(owner)} has: give it another first")
            self._choose(owner, device, rest)
            said = f"{name} was {title_of(owner)}, and is now {title_of(action)}."
        controls = dict.fromkeys((control, *self._movable(action, device)))
        self._choose(action, device, tuple(controls)[:MOST])
        return said

    def remove_last(self, action: str, device: str, pad: Pad | None = None) -> str:
        controls = self._movable(action, device)
        if len(controls) <= (action in TURNS):
            raise ValueError(f"{title_of(action)} has nothing that it can lose")
        self._choose(action, device, controls[:-1])
        return f"{name_of(controls[-1], pad)} is free."

    def reset(self, device: str) -> None:
        for action in [action for action, its_device in self.chosen if its_device == device]:
            self.save(*_path(action, device), value=None)
        self._forget(device)

    def _unchosen(self, action: str, defaults: Bindings) -> tuple[str, ...]:
        """Its defaults on the devices for which the player has chosen nothing."""
        return tuple(one for one in defaults[action] if (action, _device(one)) not in self.chosen)

    def _forget(self, device: str) -> None:
        self.chosen = {slot: each for slot, each in self.chosen.items() if slot[1] != device}
        self.resolve()

    def _movable(self, action: str, device: str) -> tuple[str, ...]:
        controls = on_device(self.bindings[action], device)
        return tuple(control for control in controls if not action_of(control, FIXED))

    def _choose(self, action: str, device: str, controls: tuple[str, ...]) -> None:
        self.chosen[action, device] = controls
        self.resolve()
        self.save(*_path(action, device), value=[each.partition(":")[2] for each in controls])

    def _checked(self, action: str, device: str, names: object) -> tuple[str, ...]:
        listed = names if isinstance(names, list) else [names]
        controls = [control_named(device, str(name)) for name in listed]
        controls = [each for each in controls if each not in FIXED.get(action, ())]
        for control in controls:
            _check(action, control)
            for (other, _), taken in self.chosen.items():
                if control in taken and action in DEFAULTS and other in DEFAULTS:
                    raise ValueError(f"{name_of(control)} is taken by {other}")
        return tuple(controls)


def _check(action: str, control: str, pad: Pad | None = None) -> None:
    device, _, name = control.partition(":")
    if action_of(control, FIXED):
        raise ValueError(f"{name_of(control, pad)} always pauses")
    if name not in CONTROLS[device]:
        raise ValueError("that one cannot be bound")
    if action in OVER_MENUS and action_of(control, MENU) not in (None, "other"):
        raise ValueError(f"{name_of(control, pad)} is needed in the menus")


def _device(control: str) -> str:
    return control.partition(":")[0]


def _path(action: str, device: str) -> tuple[str, ...]:
    return (TABLES[device], action) if action in DEFAULTS else (TABLES[device], "mods", action)
