"""The list of games."""

from dataclasses import dataclass

from ._library import call


@dataclass(frozen=True, slots=True)
class Game:
    """What there is to know about a game before starting it."""

    name: str
    title: str
    rules: str
    notation: str
    """How to write a move."""
    variants: list[str]
    """Names that `start` takes."""
    settings: dict[str, str]
    """The keywords that `start` takes, each with its range and default."""
    players: list[str]
    """Its bots, weakest first, and then its engines."""


def games() -> dict[str, Game]:
    """Returns the games by name."""
    return {game["name"]: Game(**game) for game in call("games").fields["value"]}
