"""The environments for Gymnasium and PettingZoo. The latter's tests are skipped if it is not installed."""

from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import parlor
from parlor.gymnasium import Env


@pytest.mark.filterwarnings("error")
def test_gymnasiums_checker_passes(game: str) -> None:
    check_env(gymnasium.make("parlor.gymnasium:Parlor-v0", game=game, render_mode="ansi").unwrapped)


def test_a_game_against_a_bot_ends_with_your_payoff(game: str) -> None:
    env = Env(game, "easy", turned=True)
    observation, info = env.reset(seed=1)
    env.action_space.seed(1)
    terminated = False
    while not terminated:
        assert info["seat"] == env.position.turn
        assert np.array_equal(observation, env.position.observation(turned=True))
        assert np.array_equal(env.action_masks(), info["action_mask"])
        observation, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert env.position.result is not None
    assert reward == env.position.result.payoffs[info["seat"]]
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_seat_is_random_unless_it_is_given() -> None:
    assert {Env("linksix").reset(seed=seed)[1]["seat"] for seed in range(8)} == {0, 1}
    assert {Env("linksix", seat=1).reset(seed=seed)[1]["seat"] for seed in range(8)} == {1}


def test_an_illegal_action_loses_or_raises() -> None:
    south = 2
    env = Env("quoridor", seat=0)
    env.reset()
    _, reward, terminated, _, info = env.step(south)
    assert (reward, terminated, info["illegal"]) == (-1, True, "unlisted")
    env = Env("quoridor", seat=0, illegal="raise")
    env.reset()
    with pytest.raises(parlor.IllegalMoveError):
        env.step(south)
    assert env.position == parlor.start("quoridor")


def test_a_long_game_is_truncated() -> None:
    env = Env("quoridor", seat=0, max_decisions=2)
    env.reset()
    assert env.step(0)[1:4] == (0, False, True)


def aec(game: str, **options: Any) -> Any:
    pytest.importorskip("pettingzoo")
    from parlor.pettingzoo import Env

    return Env(game, **options)


# PettingZoo spares only its own classic games these warnings about a dict with a mask.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array", "ignore:Observation space for each agent")
def test_pettingzoos_tests_pass(game: str) -> None:
    tests = pytest.importorskip("pettingzoo.test")
    tests.api_test(aec(game))
    tests.api_test(aec(game, max_decisions=5, turned=True))
    tests.seed_test(lambda: aec(game))


def test_every_agent_gets_its_payoff() -> None:
    env = aec("quoridor size=3x3")
    env.reset()
    for move in ("b2", "a3", "b3"):
        env.step(env.position.action_of(move))
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {"player_0": 1, "player_1": -1}
