"""Many games, stepped at once."""

import operator
from dataclasses import dataclass
from typing import Any, NoReturn, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _library
from ._errors import InvalidError
from ._library import Handle, call
from ._players import require_positive
from ._seed import Seed, number_of
from ._state import State, start_of


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """What a VectorEnv shows, with a row for each environment. The arrays are new, and yours to keep.

    The first three describe the decision that is now due. Where a game has just ended, that is the next game's first.
    """

    observations: NDArray[np.float32]
    """What the seat to move sees."""
    masks: NDArray[np.bool_]
    """True for each legal action. With `masks=False` it has no columns."""
    seats: NDArray[np.intp]
    """The seat to move."""
    rewards: NDArray[np.float32]
    """A column for each seat: 1, 0 or -1 where a game has just terminated, and otherwise 0."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    actors: NDArray[np.intp]
    """The seat that has just acted. After a reset it is the seat to move."""
    final_observations: NDArray[np.float32]
    """A row only for each game that has `ended`, in order: its last position, as its actor sees it."""

    @property
    def ended(self) -> NDArray[np.bool_]:
        """Terminated or truncated."""
        return self.terminated | self.truncated

    @property
    def actor_rewards(self) -> NDArray[np.float32]:
        """The reward of the seat that has just acted, which against an opponent is yours."""
        return self.rewards[np.arange(len(self.actors)), self.actors]


class VectorEnv:
    """A batch of environments, each of which plays one game after another from the same start.

    It makes the chance moves, and starts a new game as soon as one ends, so every environment waits for a decision.
    You play every seat, unless `opponent` names a bot or an engine. Then you play `seat`, or by default the next
    seat in each new game.

    The first `opening` decisions of a game are random, and it is truncated at `max_moves`, chance included. `turned`
    shows each seat the board from its own side, in observations and actions alike. `masks=False` saves the time of
    the masks, for a game with very many actions: use `legal_actions()`. A seed repeats, whatever the `threads`.
    """

    def __init__(
        self,
        game: str | State,
        size: int,
        *,
        seed: Seed = None,
        opponent: str | None = None,
        seat: int | None = None,
        opening: int = 0,
        max_moves: int = 10_000,
        turned: bool = False,
        masks: bool = True,
        threads: int = 1,
    ) -> None:
        require_positive("max_moves", max_moves)
        self._start, self._size, self._opponent = start_of(game), operator.index(size), opponent
        self._options = {"seat": seat, "opening": opening, "maxMoves": max_moves, "turned": turned, "threads": threads}
        self._batch = self._open(seed)
        self._shape, self._actions = self._start.observation_shape, self._start.num_actions
        self._mask_width = self._actions if masks else 0
        self._final = np.empty((self._size, *self._shape), np.float32)
        self._seats = np.zeros(self._size, np.intp)

    def _open(self, seed: Seed) -> Handle:
        batch, options = Handle(), self._options | {"size": self._size, "seed": number_of(seed)}
        call("batch", handle=batch.number, position=self._start.position, opponent=self._opponent, options=options)
        return batch

    @property
    def size(self) -> int:
        """The number of environments."""
        return self._size

    @property
    def players(self) -> int:
        """The number of seats in a game."""
        return self._start.players

    @property
    def observation_shape(self) -> tuple[int, ...]:
        """The shape of one environment's observation."""
        return self._shape

    @property
    def num_actions(self) -> int:
        """How many action numbers there are."""
        return self._actions

    def reset(self, seed: Seed = None) -> Step:
        """Starts a new game in every environment. With a seed, it is as if the VectorEnv were new."""
        if seed is not None:
            self._batch = self._open(seed)
        return self._advance(None)

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each environment, and then chance and the opponent, up to your next decision.

        An illegal action raises IllegalMoveError, whose `index` names the environment, and changes nothing.
        """
        given = np.asarray(actions)
        if given.shape != (self._size,):
            raise InvalidError(f"invalid actions: they have the shape {given.shape}, and must have ({self._size},)")
        if given.dtype.kind not in "iu":
            raise TypeError(f"actions are integers, and these are {given.dtype}")
        return self._advance(given.astype(np.intp))

    def _advance(self, actions: NDArray[np.intp] | None) -> Step:
        size = self._size
        observations = np.empty((size, *self._shape), np.float32)
        masks = np.empty((size, self._mask_width), np.bool_)
        seats = np.empty(size, np.intp)
        rewards = np.empty((size, self.players), np.float32)
        terminated, truncated = np.empty(size, np.bool_), np.empty(size, np.bool_)
        wanted_masks = masks if self._mask_width else None
        self._fill([actions, observations, wanted_masks, seats, rewards, terminated, truncated, self._final])
        actors = seats.copy() if actions is None else self._seats
        self._seats = seats.copy()
        return Step(
            observations=observations,
            masks=masks,
            seats=seats,
            rewards=rewards,
            terminated=terminated,
            truncated=truncated,
            actors=actors,
            final_observations=self._final[terminated | truncated],
        )

    def _fill(self, buffers: list[NDArray[Any] | None]) -> None:
        if self._opponent is None:
            _library.step(self._batch.number, 0, buffers)
            return
        with Handle(keep=buffers) as job:  # an opponent may think for long
            reply = _library.step(self._batch.number, job.number, buffers)
            while "event" in reply.fields:
                reply = call("resume", handle=job.number)

    def legal_actions(self) -> NDArray[np.intp]:
        """Returns a row of legal actions for each environment. Shorter rows are filled up with -1."""
        reply = call("batch-legal", handle=self._batch.number)
        return reply.array(reply.fields["value"])

    def random_actions(self) -> NDArray[np.intp]:
        """Returns a random legal action for each environment. They follow from the seed."""
        reply = call("batch-sample", handle=self._batch.number)
        return reply.array(reply.fields["value"])

    def state(self, index: int) -> State:
        """Returns the whole position of an environment, hidden parts included."""
        return State._of(call("batch-state", handle=self._batch.number, index=operator.index(index)).fields)

    def close(self) -> None:
        """Frees the batch now, and not when it is collected."""
        self._batch.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a VectorEnv cannot be pickled or copied: make one in each process")
