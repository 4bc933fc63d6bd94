"""Self-play, which yields the data to train a model."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from . import _jobs
from ._players import PUCT, require_positive
from ._record import Record, record_of
from ._seed import Seed, number_of
from ._state import State, start_of


@dataclass(frozen=True, slots=True, eq=False)
class Episode:
    """One game of self-play. Its arrays have a row for each decision that was searched."""

    index: int
    record: Record
    seats: NDArray[np.intp]
    """The mover."""
    observations: NDArray[np.float32]
    legal: NDArray[np.intp]
    """The legal actions. Shorter rows are filled up with -1."""
    probabilities: NDArray[np.float32]
    """The search's policy over `legal`."""
    payoffs: NDArray[np.float32]
    """How the game ended: the mover's payoff first, and then the others' in order of play. Zeros if it was given up."""
    values: NDArray[np.float32]
    """The search's estimate for the mover, which is less noisy than its payoff."""

    @property
    def policies(self) -> NDArray[np.float32]:
        """The search's policy, with a column for each action."""
        return self._spread(self.probabilities)

    @property
    def masks(self) -> NDArray[np.bool_]:
        """True for each legal action."""
        return self._spread(np.ones_like(self.probabilities)) > 0

    def _spread(self, numbers: NDArray[np.float32]) -> NDArray[np.float32]:
        dense = np.zeros((len(self.legal), self.record.start.num_actions), np.float32)
        rows, columns = np.nonzero(self.legal >= 0)
        dense[rows, self.legal[rows, columns]] = numbers[rows, columns]
        return dense


def self_play(
    game: str | State,
    player: PUCT,
    games: int,
    *,
    opening: int = 0,
    max_moves: int = 10_000,
    seed: Seed = None,
) -> Generator[Episode, None, None]:
    """Has the player take every seat, and yields each game as it ends.

    `player.batch` games go on at once, so they end out of order. The model is called on this thread, and never while
    your loop's body runs, so that may train it. The first `opening` decisions are random, and give no rows.
    """
    if not isinstance(player, PUCT):
        raise TypeError(f"self-play takes a PUCT, and this is a {type(player).__name__}")
    require_positive("max_moves", max_moves)
    options = {"games": games, "opening": opening, "maxMoves": max_moves, "seed": number_of(seed)}
    arrays = ("seats", "observations", "legal", "probabilities", "payoffs", "values")
    with closing(_jobs.events("self-play", start_of(game), [player], options=options)) as events:
        for reply in events:
            if fields := reply.fields:
                rows = {name: reply.array(fields[name]) for name in arrays}
                yield Episode(index=fields["index"], record=record_of(fields["record"]), **rows)
