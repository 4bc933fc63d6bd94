"""A PettingZoo environment: every seat is an agent."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._errors import InvalidError
from ._state import NOBODY, State
from ._table import RENDER_MODES, RenderMode, Table

__all__ = ["Env"]


class Env(AECEnv):
    """The agents are "player_0" and so on. As in PettingZoo's classic games, each observes a dict of its
    "observation" and its "action_mask", and is rewarded with 1, 0 or -1 at the end.

    An illegal action raises IllegalMoveError, and changes nothing. A game is truncated after `max_decisions` by all
    seats. `turned` shows each seat the board from its side, in observations and actions alike.
    """

    def __init__(
        self,
        game: str | State,
        *,
        max_decisions: int = 1000,
        turned: bool = False,
        render_mode: RenderMode | None = None,
    ) -> None:
        super().__init__()
        self._table = table = Table(game, max_decisions, turned, render_mode)
        self._dice = np.random.default_rng()
        self.render_mode = render_mode
        self.metadata = {"name": f"{table.start.game}_v0", "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(table.start.players)]
        self.agents: list[str] = []
        self.action_spaces: dict[str, spaces.Discrete[np.int64]] = {}
        self.observation_spaces: dict[str, spaces.Dict] = {}
        for agent in self.possible_agents:
            mask = spaces.Box(0, 1, (table.num_actions,), np.int8)
            self.action_spaces[agent] = spaces.Discrete(table.num_actions)
            self.observation_spaces[agent] = spaces.Dict(
                {"observation": table.observation_space(), "action_mask": mask}
            )

    @property
    def position(self) -> State:
        """The whole position, hidden parts included."""
        return self._table.state

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = np.random.default_rng(seed)
        self._table.reset(self._dice)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_stock()

    def step(self, action: int | np.integer[Any] | None) -> None:
        if not self.agents:
            raise InvalidError("invalid step: no game is going on, so reset must come first")
        if self._table.ended:
            self._was_dead_step(action)
            return
        if action is None:
            raise InvalidError("invalid action: None is only for an agent whose game has ended")
        self._table.act(action)
        self._take_stock()

    def _take_stock(self) -> None:
        table = self._table
        self.rewards = {agent: table.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, table.state.over)
        self.truncations = dict.fromkeys(self.agents, table.truncated)
        self._accumulate_rewards()
        if not table.state.over:
            self.agent_selection = self.agents[table.state.turn]
        table.show(NOBODY)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self.possible_agents.index(agent)
        return {"observation": self._table.observation(seat), "action_mask": self._table.mask(seat)}

    def render(self) -> str | None:
        """Returns or prints a diagram of what a spectator sees."""
        return self._table.render(NOBODY)

    def close(self) -> None:
        """Does nothing, since nothing is held."""
