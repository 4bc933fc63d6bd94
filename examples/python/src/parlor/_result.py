"""How a game ended."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended. It prints as win=0, draw, draw=0,2 or loss."""

    text: str
    payoffs: tuple[float, ...]
    """For each seat: 1 if it won, 0 if it tied and -1 if it lost."""

    @property
    def winner(self) -> int | None:
        """The seat that won, if exactly one did."""
        return self.payoffs.index(1) if self.payoffs.count(1) == 1 else None

    def __str__(self) -> str:
        return self.text


def result_in(fields: dict[str, Any]) -> Result | None:
    result = fields.get("result")
    return None if result is None else Result(result["text"], tuple(map(float, result["payoffs"])))
