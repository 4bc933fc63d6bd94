"""Seeds, as every random call takes them."""

import operator
import secrets
from typing import TypeAlias

import numpy as np

from ._errors import InvalidError

Seed: TypeAlias = int | np.random.Generator | None
"""A number repeats a call's result, a Generator is drawn from, and None is unpredictable."""


def number_of(seed: Seed) -> int:
    if seed is None:
        return secrets.randbits(64)
    if isinstance(seed, np.random.Generator):
        return int(seed.integers(2**64, dtype=np.uint64))
    number = operator.index(seed)
    if not 0 <= number < 2**64:
        raise InvalidError("invalid seed: it must be from 0 to 2**64 - 1")
    return number
