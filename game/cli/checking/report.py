"""What is asked of a flight of the tour, and what it found. Both cross between processes."""

from typing import Literal

from msgspec import Struct

Severity = Literal["PROBLEM", "warning", "note"]


class Request(Struct, frozen=True):
    paths: tuple[str, ...]
    seed: str
    ticks: int
    mode: str | None = None
    drawn: bool = True
    """Whether the frame systems run, and mistakes are looked for."""
    rehearsed: bool = False
    """Whether a run is flown first and thrown away, as a player's earlier tries are."""
    visits: int | None = None
    """Stop after so many."""


class Finding(Struct, frozen=True):
    severity: Severity
    text: str
    met_in: str = ""
    """The title of the visit."""
    traceback: str = ""


class Visited(Struct):
    mode: str
    kind: str
    name: str
    ticks: int = 0
    outcome: str = ""
    done: list[str] = []
    """What happened, in a few words each."""
    failed: bool = False
    checksum: str = ""
    """Of the whole world at the end."""
    trace: int = 0
    """Of how things went on the way, since what differed may be gone by the end."""
    tick_seconds: float = 0.0
    frame_seconds: float = 0.0
    """These two are the time that the mods took, in all."""

    @property
    def title(self) -> str:
        return f"{self.mode}, {self.kind}" + f" ({self.name})" * bool(self.name)

    def repeats(self, other: "Visited") -> bool:
        return (self.checksum, self.trace) == (other.checksum, other.trace)


class Report(Struct):
    offers: dict[str, list[tuple[str, str]]] = {}
    """Each mod's settings and actions: a label, and a line."""
    visited: list[Visited] = []
    findings: list[Finding] = []
    frame_systems: list[str] = []
    """The mods' own, each with its line."""
    misuse: str = ""
    """What is wrong with the request, if anything is."""
    flying: str = "loading"
    """What it is doing now, or "" once it has finished."""

    @property
    def problems(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "PROBLEM"]

    def add(self, finding: Finding) -> None:
        """Once, however many visits meet it. A problem takes the place of the same warning."""
        same = [other for other in self.findings if other.text == finding.text]
        if same and finding.severity == "PROBLEM" != same[0].severity:
            self.findings.remove(same.pop())
        if not same:
            self.findings.append(finding)
