"""What players and solvers make of a position."""

from dataclasses import dataclass
from typing import Any

from ._result import Result, result_in


@dataclass(frozen=True, slots=True)
class Line:
    """A move, its worth, and the play that is expected after it."""

    move: str
    value: float
    """For the mover, from -1 (lost) to 1 (won)."""
    exact: bool
    """Whether the value is proved."""
    visits: int
    """The simulations or nodes spent on it. With none, the value means nothing."""
    then: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    """The best lines, best first, and how deep and long the search was."""

    lines: tuple[Line, ...]
    depth: int
    nodes: int


@dataclass(frozen=True, slots=True)
class Solution:
    """What best play makes of a position."""

    result: Result | None
    """None where chance decides. Then `chances` has each seat's chance to win."""
    chances: tuple[float, ...]
    measure: int
    """The size of the outcome, in the `unit`: the points that it is won by, or the moves that it takes."""
    unit: str
    line: tuple[str, ...]
    """A best move, and as much of best play as the solver has at hand."""
    summary: str

    def __str__(self) -> str:
        return self.summary


def analysis_of(fields: dict[str, Any]) -> Analysis:
    lines = (
        Line(line["move"], float(line["value"]), line["exact"], line["visits"], tuple(line["then"]))
        for line in fields["lines"]
    )
    return Analysis(lines=tuple(lines), depth=fields["depth"], nodes=fields["nodes"])


def solution_of(fields: dict[str, Any]) -> Solution:
    return Solution(
        result=result_in(fields),
        chances=tuple(map(float, fields.get("chances", ()))),
        measure=fields["measure"],
        unit=fields["unit"],
        line=tuple(fields["line"]),
        summary=fields["summary"],
    )
