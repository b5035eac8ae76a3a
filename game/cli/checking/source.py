"""Reads the mods' source, for the line of a word and for code that no flight reaches."""

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.mods.mod import Mod, Where

UNSTEADY = {"random", "time", "datetime", "secrets", "uuid"}


class Source:
    def __init__(self, mods: Sequence[Mod]) -> None:
        self.mods = mods
        self.nodes: list[tuple[ast.AST, Where]] = []
        """In the order of files and lines."""
        self.constants: dict[tuple[str, str], ast.expr] = {}
        """By file and name: those that are given at the top level."""
        for mod in mods:
            for file in mod.files(".py"):
                # A file that cannot be parsed fails as it is imported, with its line.
                with suppress(OSError, SyntaxError, ValueError, RecursionError):
                    self._add(str(file), ast.parse(mod.read(file)))
        self.words: dict[str, Where] = {}
        """The first line of each string."""
        for node, where in self.nodes:
            if isinstance(node, ast.Constant) and isinstance(node.value, str):
                self.words.setdefault(node.value, where)

    def owner(self, file: str) -> Mod | None:
        return next((mod for mod in self.mods if mod.owns(file)), None)

    def place(self, where: Where) -> str:
        """Such as "wind.py:3", or "nest/__init__.py:3"."""
        file, mod = Path(where[0]), self.owner(where[0])
        short = file.relative_to(mod.file.parents[1]) if mod and mod.is_package else file.name
        return f"{Path(short).as_posix()}:{where[1]}"

    def calls(self) -> Iterator[tuple[str, ast.Call, Where]]:
        """Each with the last part of its name. The mods' own functions are left out."""
        own = {
            node.name for node, _ in self.nodes if isinstance(node, ast.FunctionDef | ast.ClassDef)
        }
        for node, where in self.nodes:
            if isinstance(node, ast.Call) and name_of(node.func) not in own:
                yield name_of(node.func), node, where

    def strings(self, node: ast.AST | None, file: str) -> Iterator[tuple[str, Where]]:
        """Those that an expression plainly is, or holds."""
        match self.constants.get((file, node.id)) if isinstance(node, ast.Name) else node:
            case ast.Constant(str(word)) as constant:
                yield word, (file, constant.lineno)
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                for item in items:
                    yield from self.strings(item, file)
            case ast.IfExp(_, one, other):
                yield from self.strings(one, file)
                yield from self.strings(other, file)

    def unused(self) -> list[str]:
        """Systems and functions that nothing names again: `setup` may have left them out."""
        named = Counter(name_of(node) for node, _ in self.nodes)
        texts = " ".join(self.words)
        return [
            node.name
            for node, _ in self.nodes
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
            and node.col_offset == 0
            and (isinstance(node, ast.FunctionDef) or node.bases)
            and not named[node.name]
            and not re.search(rf"\b{node.name}\b", texts)
            and all(node.name != mod.setup for mod in self.mods)
        ]

    def imports(self) -> Iterator[tuple[str, Where]]:
        """Each word of each import."""
        for node, where in self.nodes:
            if isinstance(node, ast.Import | ast.ImportFrom):
                words = set(re.findall(r"\w+", ast.unparse(node)))
                yield from ((word, where) for word in sorted(words))

    def unsteady_lines(self) -> list[str]:
        """Those that import a source of chance or the clock, or take an object's address."""
        imports = [(at, f"imports {name}") for name, at in self.imports() if name in UNSTEADY]
        ids = [(at, "calls id(), an address") for name, _, at in self.calls() if name == "id"]
        return [f"{self.place(at)} {what}" for at, what in imports + ids]

    def sets(self) -> list[Where]:
        """The lines that make a set, or take a hash."""
        return [
            where
            for node, where in self.nodes
            if isinstance(node, ast.Set | ast.SetComp)
            or (isinstance(node, ast.Call) and name_of(node.func) in ("set", "frozenset", "hash"))
        ]

    def word_lists(self) -> list[list[str]]:
        """Each set of several strings; and then each text that is split, each list and tuple."""

        def listed(*kinds: type) -> list[list[str]]:
            found = ((node, file) for node, (file, _) in self.nodes if isinstance(node, kinds))
            return [[word for word, _ in self.strings(*one)] for one in found]

        split = [
            re.findall(r"\w+", text)
            for node, (file, _) in self.nodes
            if isinstance(node, ast.Attribute) and node.attr == "split"
            for text, _ in self.strings(node.value, file)
        ]
        lists = listed(ast.Set) + split + listed(ast.List, ast.Tuple)
        return [words for words in lists if len(set(words)) > 1]

    def _add(self, file: str, tree: ast.Module) -> None:
        nodes = [(node, (file, getattr(node, "lineno", 0))) for node in ast.walk(tree)]
        self.nodes += sorted(nodes, key=lambda row: row[1])
        for statement in tree.body:
            match statement:
                case ast.Assign([ast.Name(name)], value) if not any(
                    isinstance(node, ast.Name) for node in ast.walk(value)
                ):
                    self.constants[file, name] = value


def name_of(node: ast.AST) -> str:
    """ "text" for `text`, for `hud.text` and for `import text`."""
    match node:
        case ast.Name(name) | ast.Attribute(_, name) | ast.alias(name):
            return name
    return ""


def argument(call: ast.Call, position: int, keyword: str) -> ast.expr | None:
    given = [one.value for one in call.keywords if one.arg == keyword]
    unpacked = any(isinstance(one, ast.Starred) for one in call.args[:position])
    return next(iter(given or ([] if unpacked else call.args[position : position + 1])), None)
