"""Undo and redo, without limit."""

from components.level import Design


class History:
    def __init__(self, first: Design) -> None:
        self.now = first
        """Assigning to it amends the latest step, and makes no new one."""
        self.past: list[Design] = []
        self.future: list[Design] = []

    def push(self, design: Design) -> None:
        """A new step, unless nothing has changed."""
        if design != self.now:
            self.past.append(self.now)
            self.now, self.future = design, []

    def undo(self) -> None:
        if self.past:
            self.future.append(self.now)
            self.now = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.now)
            self.now = self.future.pop()
