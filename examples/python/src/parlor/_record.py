"""A game's moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ._library import call
from ._state import State


@dataclass(frozen=True, slots=True)
class Record:
    """A start and the moves from it, chance included. It prints as the `parlor` command reads it."""

    start: State
    moves: tuple[str, ...]

    @staticmethod
    def parse(text: str) -> "Record":
        """Reads a record that begins with a position, or the main line of a saved game."""
        return record_of(call("record", text=text).fields)

    @property
    def end(self) -> State:
        """The position after the last move."""
        return self.start.play(*self.moves)

    def __iter__(self) -> Iterator[tuple[State, str]]:
        """Yields each move with the position before it."""
        state = self.start
        for move in self.moves:
            yield state, move
            state = state.play(move)

    def __str__(self) -> str:
        return f"{self.start}\n{' '.join(self.moves)}\n"


def record_of(fields: dict[str, Any]) -> Record:
    return Record(State._of(fields["start"]), tuple(fields["moves"]))
