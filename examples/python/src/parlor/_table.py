"""What the environments for Gymnasium and PettingZoo share."""

from typing import Any, Literal, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from ._errors import InvalidError
from ._players import require_positive
from ._state import State, start_of

RenderMode: TypeAlias = Literal["ansi", "human"]
RENDER_MODES = ["ansi", "human"]


class Table:
    """One game at a time, played by actions. It makes the chance moves."""

    def __init__(self, game: str | State, max_decisions: int, turned: bool, render_mode: RenderMode | None) -> None:
        require_positive("max_decisions", max_decisions)
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidError(f"invalid render_mode: it is {render_mode!r}, and must be one of {RENDER_MODES}")
        self.start = self.state = start_of(game)
        if self.start.over:
            raise InvalidError("invalid start: the game is over")
        self.num_actions = self.start.num_actions
        self._max_decisions, self._turned, self._render_mode = max_decisions, turned, render_mode
        self._decisions = 0
        self._dice = np.random.default_rng()

    def observation_space(self) -> spaces.Box:
        # Most numbers are from 0 to 1, but scores and tokens have no bound.
        largest = float(np.finfo(np.float32).max)
        return spaces.Box(-largest, largest, self.start.observation_shape, np.float32)

    def reset(self, dice: np.random.Generator) -> None:
        self._dice, self._decisions = dice, 0
        self.state = self.start.redeal(dice).settle(dice)

    def act(self, action: int | np.integer[Any]) -> None:
        self.play(self.state.move_of(action, turned=self._turned))

    def play(self, move: str) -> None:
        self.state = self.state.play(move).settle(self._dice)
        self._decisions += 1

    @property
    def truncated(self) -> bool:
        return self._decisions >= self._max_decisions and not self.state.over

    @property
    def ended(self) -> bool:
        return self.state.over or self.truncated

    def reward(self, seat: int) -> float:
        result = self.state.result
        return result.payoffs[seat] if result else 0.0

    def observation(self, seat: int) -> NDArray[np.float32]:
        return self.state.observation(seat, turned=self._turned)

    def mask(self, seat: int) -> NDArray[np.int8]:
        """Is all zeros unless the seat is to move. Spaces take int8 for `sample`."""
        mask = np.zeros(self.num_actions, np.int8)
        if seat == self.state.turn:
            mask[self.state.legal_actions(turned=self._turned)] = 1
        return mask

    def render(self, seat: int) -> str | None:
        if self._render_mode == "ansi":
            return self.state.view(seat).diagram()
        self.show(seat)
        return None

    def show(self, seat: int) -> None:
        if self._render_mode == "human":
            print(self.state.view(seat).diagram())
