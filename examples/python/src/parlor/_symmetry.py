"""Turns and reflections of a board."""

from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

T = TypeVar("T", bound=np.generic)


@dataclass(frozen=True, slots=True, eq=False)
class Symmetry:
    """A turn or a reflection under which a game plays alike. It multiplies a learner's data."""

    observation_order: NDArray[np.intp]
    """In the shape of an observation: the flat index that each number of the image comes from."""
    action_order: NDArray[np.intp]
    """Playing `a` in the image is playing `action_order[a]`."""

    def observations(self, observations: NDArray[T]) -> NDArray[T]:
        """Returns the image of an observation, or of each in a batch."""
        batch = observations.shape[: -self.observation_order.ndim]
        return observations.reshape(*batch, self.observation_order.size).take(self.observation_order, axis=-1)

    def policies(self, policies: NDArray[T]) -> NDArray[T]:
        """Returns the image of a policy or a mask, or of each in a batch."""
        return policies.take(self.action_order, axis=-1)
