"""A position of any game."""

import operator
from collections.abc import Sequence
from typing import Any, Final, Self, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from . import _jobs
from ._analysis import Analysis, Solution, analysis_of, solution_of
from ._errors import IllegalMoveError, InvalidError, NotationError
from ._library import call
from ._players import Player, require_positive
from ._result import Result, result_in
from ._seed import Seed, number_of
from ._symmetry import Symmetry

CHANCE: Final = -1
"""The turn when a die or a draw is next."""
NOBODY: Final = -2
"""The turn of a finished game, and the seat of a spectator."""


@final
class State:
    """A position: immutable, hashable and picklable. Playing a move returns a new one.

    `State(text)` reads the line that `str(state)` gives. To begin a game, use `start`.
    """

    __slots__ = ("_summary",)
    _summary: dict[str, Any]

    def __new__(cls, position: str) -> Self:
        return cls._of(call("parse", position=position).fields)

    @classmethod
    def _of(cls, summary: dict[str, Any]) -> Self:
        state = object.__new__(cls)
        state._summary = summary
        return state

    def _after(self, op: str, **request: object) -> "State":
        return self._of(call(op, position=self.position, **request).fields)

    def _ask(self, op: str, **request: object) -> Any:
        return call(op, position=self.position, **request).fields["value"]

    def _array(self, op: str, **request: object) -> NDArray[Any]:
        reply = call(op, position=self.position, **request)
        return reply.array(reply.fields["value"])

    def __eq__(self, other: object) -> bool:
        return self.position == other.position if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.position)

    def __reduce__(self) -> tuple[type["State"], tuple[str]]:
        return State, (self.position,)

    def __str__(self) -> str:
        return self.position

    def __repr__(self) -> str:
        return f"State({self.position!r})"

    def _repr_svg_(self) -> str:
        return self.svg()

    @property
    def position(self) -> str:
        """The whole position, as one line of text."""
        return str(self._summary["position"])

    @property
    def game(self) -> str:
        """The game's name, such as "quoridor"."""
        return self.position.partition("/")[0]

    @property
    def players(self) -> int:
        """The number of seats."""
        return int(self._summary["players"])

    @property
    def turn(self) -> int:
        """The seat to move, from 0, or CHANCE, or NOBODY."""
        return int(self._summary["turn"])

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self.turn == NOBODY

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        return result_in(self._summary)

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score. It is empty if the game has none."""
        return tuple(self._summary.get("scores", ()))

    def moves(self) -> list[str]:
        """Returns the legal moves, in a fixed order. A view lists none that it hides."""
        return list(self._ask("moves"))

    def weights(self) -> list[int]:
        """Returns the odds of each of `moves()` when chance is to move, and otherwise nothing."""
        return list(self._ask("weights"))

    def play(self, *moves: str) -> "State":
        """Returns the position after the moves, or raises IllegalMoveError or NotationError."""
        return self._after("play", moves=moves)

    def is_legal(self, move: str) -> bool:
        """Returns whether the text is a legal move."""
        try:
            self.play(move)
        except (IllegalMoveError, NotationError):
            return False
        return True

    def explain(self, move: str) -> str:
        """Says in English what a legal move does, if there is more to it than its text."""
        return str(self._ask("explain", move=move))

    def settle(self, seed: Seed = None) -> "State":
        """Throws the dice and makes the draws that are due, until a seat is to move or the game is over."""
        return self._after("settle", seed=number_of(seed)) if self.turn == CHANCE else self

    def view(self, seat: int) -> "State":
        """Returns the position with what the seat may not see masked. NOBODY is a spectator."""
        return self._after("view", seat=operator.index(seat))

    def redeal(self, seed: Seed = None) -> "State":
        """Fills in at random what a view hides."""
        return self._after("redeal", seed=number_of(seed))

    def diagram(self) -> str:
        """Draws the position in lines of text."""
        return str(self._ask("diagram"))

    def svg(self, *marked: str) -> str:
        """Draws the position as an SVG document, with the marked moves highlighted."""
        return str(self._ask("svg", moves=marked))

    def choose(self, player: Player = "hard", *, seed: Seed = None) -> str:
        """Returns a player's move. It sees only the mover's view."""
        return str(_jobs.run("choose", self, [player], seed=number_of(seed))["value"])

    def analyze(
        self,
        player: Player = "expert",
        *,
        lines: int = 1,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        threads: int = 1,
        seed: Seed = None,
    ) -> Analysis:
        """Returns a player's best lines. The limits replace an engine's own, and can only cut a bot's work short."""
        for name, value in {"lines": lines, "depth": depth, "nodes": nodes, "seconds": seconds}.items():
            if value is not None:
                require_positive(name, value)
        longest = 1e9  # seconds, so that nanoseconds fit 64 bits
        time = None if seconds is None else max(1, round(min(seconds, longest) * 1e9))
        limits = {"depth": depth, "nodes": nodes, "time": time}
        task = {"limits": limits, "lines": lines, "threads": threads, "seed": number_of(seed)}
        return analysis_of(_jobs.run("analyze", self, [player], **task))

    def solve(self, *, nodes: int | None = None) -> Solution:
        """Proves the outcome of best play, or raises LimitError, or UnsupportedError if no solver takes it."""
        if nodes is not None:
            require_positive("nodes", nodes)
        return solution_of(_jobs.run("solve", self, [], nodes=nodes))

    @property
    def observation_shape(self) -> tuple[int, ...]:
        """The shape of an observation, which is the same throughout a game."""
        return tuple(call("layout", position=self.position).fields["shape"])

    @property
    def num_actions(self) -> int:
        """How many action numbers there are, which is the same throughout a game."""
        return int(call("layout", position=self.position).fields["actions"])

    def observation(self, seat: int | None = None, *, turned: bool = False) -> NDArray[np.float32]:
        """Returns what a seat sees, by default the mover. `turned` shows the board from its side."""
        if seat is None and self.turn < 0:
            raise InvalidError("invalid seat: none is to move, so name the one that observes")
        return self._array("observe", seat=self.turn if seat is None else seat, turned=turned)

    def legal_actions(self, *, turned: bool = False) -> NDArray[np.intp]:
        """Returns the action of each of `moves()`."""
        return self._array("actions", turned=turned)

    def action_of(self, move: str, *, turned: bool = False) -> int:
        """Returns the action of a legal move."""
        return int(self._ask("encode", move=move, turned=turned))

    def move_of(self, action: int | np.integer[Any], *, turned: bool = False) -> str:
        """Returns the move of a legal action."""
        return str(self._ask("decode", action=operator.index(action), turned=turned))

    def symmetries(self) -> list[Symmetry]:
        """Returns the game's symmetries, but for the identity. They are for boards that are not turned."""
        reply, shape = call("symmetries", position=self.position), self.observation_shape
        return [
            Symmetry(reply.array(image["observation"]).reshape(shape), reply.array(image["actions"]))
            for image in reply.fields["value"]
        ]


Setting: TypeAlias = str | int | bool | Sequence[int]


def start(game: str, /, **settings: Setting) -> State:
    """Returns a game's first position: `start("quinto")`, `start("quoridor:four", walls=3)`.

    Without keywords, the settings may follow the name, as in `start("linksix size=5x5")`. `games()` lists them.
    """
    if settings and "=" in game:
        raise TypeError(f"give the settings either in {game!r} or as keywords, and not both ways")
    return State._of(call("start", game=game, settings=settings).fields)


def start_of(game: str | State) -> State:
    return game if isinstance(game, State) else start(game)
