"""Players: a bot's name, a search with a model, or a function."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._errors import InvalidError

if TYPE_CHECKING:
    from ._state import State

Model: TypeAlias = Callable[[NDArray[np.float32]], tuple[ArrayLike, ArrayLike]]
"""A function from a batch of observations to `(logits, values)`.

The logits have a column for each action; those of illegal ones are ignored. The values are from -1 to 1. They are one
for each position, the mover's, or a column for each seat: the mover's first, and then the others' in order of play.
"""


@dataclass(frozen=True, slots=True)
class Sparse:
    """A model that scores only the legal actions, for a game with very many.

    Its function takes the observations and a table of legal actions, whose shorter rows are filled up with -1. It
    returns logits in the shape of that table, and values as any model does.
    """

    function: Callable[[NDArray[np.float32], NDArray[np.intp]], tuple[ArrayLike, ArrayLike]]


@dataclass(frozen=True, slots=True)
class PUCT:
    """A player that searches with your model, as AlphaZero does. By default it plays its best.

    For self-play, try `gumbel=16, temperature=1`, or with hundreds of simulations, `noise=0.25, temperature=1`.
    """

    model: Model | Sparse
    simulations: int = 800
    _: KW_ONLY
    batch: int = 16
    """The most positions that the model is asked about at once. In self-play it is the number of games in play."""
    exploration: float = 1.5
    """Weighs the policy against the values found so far."""
    noise: float = 0
    """The share, from 0 to 1, of Dirichlet noise in the root's policy."""
    temperature: float = 0
    """Makes the choice random, in proportion to visits ** (1 / temperature). With `gumbel` it scales that noise."""
    gumbel: int = 0
    """If not 0, how many moves to draw from the policy and narrow down by halving. It suits few simulations."""
    turned: bool = False
    """Shows the model each board from the mover's side, in observations and actions alike."""

    def __post_init__(self) -> None:
        if not (callable(self.model) or isinstance(self.model, Sparse)):
            raise TypeError(f"a model is a function, and this is a {type(self.model).__name__}")
        for name in ("simulations", "batch", "exploration"):
            require_positive(name, getattr(self, name))


Player: TypeAlias = str | PUCT | Callable[["State"], str]
"""A name such as "hard" or "mcts:nodes=1000", a PUCT, or a function from the mover's view to a move."""


def require_positive(name: str, value: float) -> None:
    """Refuses a 0 that Go would take for its default."""
    if not value > 0:
        raise InvalidError(f"invalid {name}: it is {value}, and must be above 0")


def spec_of(player: Player) -> dict[str, object]:
    if isinstance(player, str):
        return {"name": player}
    if isinstance(player, PUCT):
        options = ("simulations", "batch", "exploration", "noise", "temperature", "gumbel", "turned")
        return {"puct": {name: getattr(player, name) for name in options}}
    if callable(player):
        return {}
    raise TypeError(f"a player is a name, a PUCT or a function, and this is a {type(player).__name__}")


def consult(model: Model | Sparse, observations: NDArray[np.float32], legal: NDArray[np.intp], actions: int) -> bytes:
    """Returns a row for each position: the logits of its legal actions, and then its values."""
    answer = model.function(observations, legal) if isinstance(model, Sparse) else model(observations)
    if not isinstance(answer, tuple | list) or len(answer) != 2:
        raise TypeError(f"a model returns (logits, values), and this one returned a {type(answer).__name__}")
    logits, values = (np.asarray(part, np.float32) for part in answer)
    rows = len(legal)
    wanted = legal.shape if isinstance(model, Sparse) else (rows, actions)
    if logits.shape != wanted:
        raise InvalidError(f"invalid model: its logits have the shape {logits.shape}, and must have {wanted}")
    if values.shape[:1] != (rows,) or values.ndim > 2:
        raise InvalidError(f"invalid model: its values have the shape {values.shape}, and must have ({rows},)")
    if not isinstance(model, Sparse):
        logits = np.take_along_axis(logits, legal, axis=1)
    return np.column_stack([logits, values]).tobytes()
