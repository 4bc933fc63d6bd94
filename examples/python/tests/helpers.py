from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

import parlor


def decisions(game: str, count: int) -> Iterator[parlor.State]:
    """Yields the first positions of a random game in which a seat is to move."""
    rng = np.random.default_rng(1)
    state = parlor.start(game).settle(rng)
    for _ in range(count):
        if state.over:
            return
        yield state
        state = state.play(state.choose("random", seed=rng)).settle(rng)


def ignorant(game: str) -> parlor.Model:
    """Returns a model with a uniform policy, for which every game is even."""
    actions = parlor.start(game).num_actions

    def model(observations: NDArray[np.float32]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        return np.zeros((len(observations), actions)), np.zeros(len(observations))

    return model
