"""The exceptions. Their classes and reasons are stable, and their messages are not."""

from typing import Any


class Error(Exception):
    """The base of Parlor's exceptions."""

    reason: str | None = None
    """The code of the rule that a move breaks, such as "wall-overlap"."""
    cells: tuple[str, ...] = ()
    """The cells where it does so."""
    index: int | None = None
    """The environment of a VectorEnv that it happened in."""


class IllegalMoveError(Error, ValueError):
    """A move or an action that the rules forbid."""


class GameOverError(IllegalMoveError):
    """A move in a finished game."""


class NotationError(Error, ValueError):
    """Text that cannot be read as a move, a position, a game's name or a player's."""


class InvalidError(Error, ValueError):
    """An impossible position, an argument out of range, or a model's unusable answer."""


class HiddenError(Error):
    """A question whose answer depends on what a view hides."""


class NoChoiceError(Error):
    """A request for a player's move when chance is to move, or nobody is."""


class LimitError(Error):
    """A proof that needs more nodes or memory than it has."""


class UnsupportedError(Error):
    """A player or a solver that does not take this game."""


class ForkError(Error, RuntimeError):
    """A call in a process that was forked after Parlor had been used. Go's runtime does not survive that."""


_KINDS: dict[str, type[Error]] = {
    "illegal": IllegalMoveError,
    "over": GameOverError,
    "syntax": NotationError,
    "invalid": InvalidError,
    "hidden": HiddenError,
    "no-choice": NoChoiceError,
    "limit": LimitError,
    "unsupported": UnsupportedError,
}


def exception_of(failure: dict[str, Any]) -> Exception:
    if failure["error"] == "type":
        return TypeError(failure["message"])
    error = _KINDS.get(failure["error"], Error)(failure["message"])
    error.reason = failure.get("reason")
    error.cells = tuple(failure.get("cells", ()))
    error.index = failure.get("index")
    return error
