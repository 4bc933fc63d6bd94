"""A Gymnasium environment: one seat against bots.

`gymnasium.make("parlor.gymnasium:Parlor-v0", game="quoridor")` takes the arguments of Env.
"""

from typing import Any, Literal, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._errors import IllegalMoveError, InvalidError
from ._players import Player
from ._state import State
from ._table import RENDER_MODES, RenderMode, Table

__all__ = ["Env"]

_Observation: TypeAlias = NDArray[np.float32]
_Action: TypeAlias = int | np.integer[Any]

_MAX_RESTARTS = 1000


class Env(gymnasium.Env[_Observation, _Action]):
    """You play `seat`, or by default a random one in each game, and the `opponent` plays all others.

    The reward is 1, 0 or -1 at the end. `info` has the "action_mask" and your "seat". A game is truncated after
    `max_decisions` by all seats. `turned` shows you the board from your side, in observations and actions alike.

    Gymnasium's tools sample actions with no mask. So an illegal one loses the game, with its reason in
    `info["illegal"]`, unless `illegal` is "raise".
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012 (the base class declares it so)

    def __init__(
        self,
        game: str | State,
        opponent: Player = "medium",
        *,
        seat: int | None = None,
        max_decisions: int = 1000,
        turned: bool = False,
        illegal: Literal["lose", "raise"] = "lose",
        render_mode: RenderMode | None = None,
    ) -> None:
        self._table = Table(game, max_decisions, turned, render_mode)
        if seat is not None and seat not in range(self._table.start.players):
            raise InvalidError(f"invalid seat: it is {seat}, and must be from 0 to {self._table.start.players - 1}")
        if illegal not in ("lose", "raise"):
            raise InvalidError(f'invalid illegal: it is {illegal!r}, and must be "lose" or "raise"')
        self._opponent, self._fixed_seat, self._illegal = opponent, seat, illegal
        self._seat, self._playing = seat or 0, False
        self.render_mode = render_mode
        self.observation_space = self._table.observation_space()
        self.action_space = gymnasium.spaces.Discrete(self._table.num_actions)

    @property
    def position(self) -> State:
        """The whole position, hidden parts included."""
        return self._table.state

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, dict[str, Any]]:
        """Starts a game. One that ends before your first decision is passed over."""
        super().reset(seed=seed)
        for _ in range(_MAX_RESTARTS):
            if self._fixed_seat is None:
                self._seat = int(self.np_random.integers(self._table.start.players))
            self._table.reset(self.np_random)
            self._play_opponent()
            if self._playing:
                return self._table.observation(self._seat), self._info()
        raise InvalidError(f"invalid start: {_MAX_RESTARTS} games in a row ended before your first move")

    def step(self, action: _Action) -> tuple[_Observation, float, bool, bool, dict[str, Any]]:
        """Plays an action, and then chance and the opponent, up to your next decision."""
        if not self._playing:
            raise gymnasium.error.ResetNeeded("no game is going on: call reset")
        table = self._table
        try:
            table.act(action)
        except IllegalMoveError as refusal:
            if self._illegal == "raise":
                raise
            self._playing = False
            return table.observation(self._seat), -1.0, True, False, self._info() | {"illegal": refusal.reason}
        self._play_opponent()
        return table.observation(self._seat), table.reward(self._seat), table.state.over, table.truncated, self._info()

    def _play_opponent(self) -> None:
        table = self._table
        self._playing = False  # if the opponent is interrupted, it is not your turn
        while not table.ended and table.state.turn != self._seat:
            table.play(table.state.choose(self._opponent, seed=self.np_random))
        self._playing = not table.ended
        table.show(self._seat)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._table.mask(self._seat), "seat": self._seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns True for each legal action, under the name that MaskablePPO looks for."""
        return self._table.mask(self._seat) > 0

    def render(self) -> Any:
        """Returns or prints a diagram of your view."""
        return self._table.render(self._seat)


gymnasium.register("Parlor-v0", entry_point="parlor.gymnasium:Env")
