"""Matches between players."""

from dataclasses import dataclass
from typing import Any

from . import _jobs
from ._players import Player, require_positive
from ._seed import Seed, number_of
from ._state import State, start_of


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured value with its 95% confidence interval."""

    value: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Standing:
    """The results of a player or a seat."""

    wins: int
    draws: int
    losses: int
    unfinished: int
    score: Estimate
    """The share of the finished games that were won, a draw counting half."""
    elo: Estimate

    def __str__(self) -> str:
        score = f"{self.score.value:.1%} [{self.score.low:.1%}, {self.score.high:.1%}]"
        unfinished = f", {self.unfinished} unfinished" if self.unfinished else ""
        return f"{score} (+{self.wins} ={self.draws} -{self.losses}{unfinished})"


@dataclass(frozen=True, slots=True)
class Report:
    """The totals of a match."""

    players: tuple[Standing, ...]
    seats: tuple[Standing, ...]
    repeats: int
    """Games that were the same as an earlier one. They make the intervals too narrow: use a longer opening."""


def match(
    game: str | State,
    *players: Player,
    games: int = 100,
    opening: int = 0,
    max_moves: int = 10_000,
    workers: int = 1,
    seed: Seed = None,
) -> Report:
    """Plays games in the arena. With fewer players than seats, the list repeats.

    The seats rotate, and one rotation shares its dice and its `opening`, which is so many random first decisions.
    `workers` games go on at once, with no effect on the results. Your functions are called on this thread only.
    """
    require_positive("games", games)
    require_positive("max_moves", max_moves)
    options = {"games": games, "opening": opening, "maxMoves": max_moves, "workers": workers, "seed": number_of(seed)}
    report = _jobs.run("match", start_of(game), players, options=options)
    return Report(
        players=tuple(map(_standing_of, report["players"])),
        seats=tuple(map(_standing_of, report["seats"])),
        repeats=report["repeats"],
    )


def _standing_of(fields: dict[str, Any]) -> Standing:
    score, elo = (Estimate(**{end: float(at) for end, at in fields[name].items()}) for name in ("score", "elo"))
    return Standing(fields["wins"], fields["draws"], fields["losses"], fields["unfinished"], score, elo)
