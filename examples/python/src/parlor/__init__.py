"""Five tabletop games, with bots, solvers, batched environments and self-play.

>>> import parlor
>>> parlor.start("quoridor").play("e2").moves()[:3]
['e8', 'd9', 'f9']

The modules parlor.gymnasium and parlor.pettingzoo hold environments for those libraries.
"""

from ._analysis import Analysis, Line, Solution
from ._arena import Estimate, Report, Standing, match
from ._errors import (
    Error,
    ForkError,
    GameOverError,
    HiddenError,
    IllegalMoveError,
    InvalidError,
    LimitError,
    NoChoiceError,
    NotationError,
    UnsupportedError,
)
from ._games import Game, games
from ._players import PUCT, Model, Player, Sparse
from ._record import Record
from ._result import Result
from ._seed import Seed
from ._selfplay import Episode, self_play
from ._state import CHANCE, NOBODY, State, start
from ._symmetry import Symmetry
from ._vector import Step, VectorEnv

__all__ = [
    "CHANCE",
    "NOBODY",
    "PUCT",
    "Analysis",
    "Episode",
    "Error",
    "Estimate",
    "ForkError",
    "Game",
    "GameOverError",
    "HiddenError",
    "IllegalMoveError",
    "InvalidError",
    "LimitError",
    "Line",
    "Model",
    "NoChoiceError",
    "NotationError",
    "Player",
    "Record",
    "Report",
    "Result",
    "Seed",
    "Solution",
    "Sparse",
    "Standing",
    "State",
    "Step",
    "Symmetry",
    "UnsupportedError",
    "VectorEnv",
    "games",
    "match",
    "self_play",
    "start",
]

# Tracebacks, help() and pickles should name parlor.State, and not its private module.
for _name in __all__:
    if isinstance(_public := globals()[_name], type):
        _public.__module__ = __name__
