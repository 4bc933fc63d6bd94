import copy
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np
import pytest

import parlor


def history(env: parlor.VectorEnv, seed: int | None = None) -> list[str]:
    env.reset(seed)
    for _ in range(15):
        env.step(env.random_actions())
    return [str(env.state(index)) for index in range(env.size)]


@pytest.mark.parametrize("turned", [False, True])
def test_the_arrays_show_the_states(game: str, turned: bool) -> None:
    env = parlor.VectorEnv(game, 3, seed=1, turned=turned)
    step = env.reset()
    for _ in range(20):
        for index, legal in enumerate(env.legal_actions()):
            state = env.state(index)
            assert step.seats[index] == state.turn
            assert np.array_equal(step.observations[index], state.observation(turned=turned))
            assert np.array_equal(legal[legal >= 0], state.legal_actions(turned=turned))
            assert np.array_equal(np.flatnonzero(step.masks[index]), np.sort(legal[legal >= 0]))
        step = env.step(env.random_actions())


def test_a_game_that_ends_pays_and_starts_again() -> None:
    start = parlor.start("quoridor", size="3x3")
    env = parlor.VectorEnv(start, 2)
    first = env.reset()
    for moves in [("b2", "a1"), ("a3", "a3"), ("b3", "b1")]:
        step = env.step([env.state(index).action_of(move) for index, move in enumerate(moves)])
    assert step.rewards.tolist() == [[1, -1], [0, 0]]
    assert step.actor_rewards.tolist() == [1, 0]
    assert (step.terminated.tolist(), step.truncated.tolist()) == ([True, False], [False, False])
    assert np.array_equal(step.final_observations, [start.play("b2", "a3", "b3").observation(0)])
    assert env.state(0) == start
    assert np.array_equal(first.observations[1], start.observation()), "an earlier step's array was overwritten"


def test_a_long_game_is_truncated() -> None:
    env = parlor.VectorEnv("linksix", 1, max_moves=1)
    env.reset()
    step = env.step([0])
    assert (step.truncated[0], step.terminated[0], step.ended[0]) == (True, False, True)
    assert not step.rewards.any()


def test_random_actions_lose_to_a_bot_from_both_seats() -> None:
    env = parlor.VectorEnv("linksix", 8, opponent="medium", seed=1)
    assert set(env.reset().seats) == {0, 1}
    steps = [env.step(env.random_actions()) for _ in range(18)]
    assert sum(step.actor_rewards.sum() for step in steps) == -8
    assert set(parlor.VectorEnv("linksix", 8, opponent="easy", seat=1).reset().seats) == {1}


def test_a_seed_repeats_whatever_the_threads() -> None:
    env = parlor.VectorEnv("turtle", 5, seed=1, opponent="easy")
    games = history(env)
    assert games == history(parlor.VectorEnv("turtle", 5, seed=1, opponent="easy", threads=2))
    assert games != history(env)
    assert games == history(env, seed=1)


def test_an_opening_is_random() -> None:
    assert len(np.unique(parlor.VectorEnv("linksix", 4, opening=4, seed=1).reset().masks, axis=0)) == 4


def test_masks_may_be_left_out() -> None:
    assert parlor.VectorEnv("quinto", 2, masks=False).reset().masks.shape == (2, 0)


@pytest.mark.parametrize("opponent", [None, "easy"])
def test_an_illegal_action_names_its_environment_and_changes_nothing(opponent: str | None) -> None:
    env = parlor.VectorEnv("quoridor", 3, opponent=opponent)
    before, actions = history(env), env.random_actions()
    actions[2] = -1
    with pytest.raises(parlor.IllegalMoveError, match="environment 2") as caught:
        env.step(actions)
    assert (caught.value.index, caught.value.reason) == (2, "unlisted")
    assert [str(env.state(index)) for index in range(3)] == before


@pytest.mark.parametrize("actions", [(3, 5), np.array([3, 5], "u1"), np.array([3, 0, 5])[::2], np.array([3, 5], ">i4")])
def test_actions_are_any_integers(actions: Any) -> None:
    env = parlor.VectorEnv("linksix", 2)
    env.reset()
    assert env.step(actions).masks.argmin(axis=1).tolist() == [3, 5]


def test_misuse_is_named() -> None:
    with parlor.VectorEnv("linksix", 2) as env:
        with pytest.raises(parlor.InvalidError, match="must come first"):
            env.random_actions()
        env.reset()
        with pytest.raises(parlor.InvalidError, match="shape"):
            env.step([1])
        with pytest.raises(TypeError, match="float"):
            env.step([1.0, 2.0])
        with pytest.raises(TypeError, match="copied"):
            copy.copy(env)
    with pytest.raises(parlor.InvalidError, match="closed"):
        env.reset()


def test_threads_may_share_it() -> None:
    env = parlor.VectorEnv("quinto", 16, masks=False)
    with ThreadPoolExecutor(4) as pool:
        steps = list(pool.map(lambda _: env.reset(), range(40)))
    assert len({step.observations.tobytes() for step in steps}) == 40
