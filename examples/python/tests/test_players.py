import itertools
from typing import Any

import numpy as np
import pytest
from helpers import ignorant
from numpy.typing import NDArray

import parlor

SMALL = "linksix size=4x3"
Floats = NDArray[np.float32]


def test_puct_follows_the_policy() -> None:
    def model(observations: Floats) -> tuple[Floats, list[float]]:
        return np.tile(9 * np.eye(12, dtype=np.float32)[7], (len(observations), 1)), [0.0] * len(observations)

    assert parlor.start(SMALL).play("a1").choose(parlor.PUCT(model, 4, batch=1)) == "d2"


@pytest.mark.parametrize("for_each_seat", [False, True])
def test_puct_follows_the_values(for_each_seat: bool) -> None:
    def model(observations: Floats) -> tuple[Floats, Floats]:
        values = observations[:, 0, 2, 1] - observations[:, 1, 2, 1]  # whoever has b3 wins
        return np.zeros((len(values), 12), np.float32), np.column_stack([values, -values]) if for_each_seat else values

    (line,) = parlor.start(SMALL).analyze(parlor.PUCT(model, 48, gumbel=12)).lines
    assert (line.move, line.value) == ("b3", 1)


def test_a_sparse_model_plays_as_its_dense_twin() -> None:
    logits = np.random.default_rng(1).normal(size=parlor.start("quinto").num_actions)
    dense = parlor.PUCT(lambda batch: (np.tile(logits, (len(batch), 1)), np.zeros(len(batch))), 12)
    sparse = parlor.PUCT(parlor.Sparse(lambda batch, legal: (logits[legal], np.zeros(len(batch)))), 12)
    state = parlor.start("quinto").settle(1)
    assert state.analyze(sparse, lines=5, seed=1) == state.analyze(dense, lines=5, seed=1)


@pytest.mark.parametrize(
    "option", [{"batch": 1}, {"exploration": 50}, {"noise": 0.5}, {"temperature": 99}, {"gumbel": 4}, {"turned": True}]
)
def test_every_option_of_puct_matters(option: dict[str, Any]) -> None:
    weights = np.random.default_rng(1).normal(size=(9 * 9 * 9, 142)) / 5

    def model(observations: Floats) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        outputs = observations.reshape(len(observations), -1) @ weights
        return outputs[:, 1:], np.tanh(outputs[:, 0])

    state = parlor.start("quoridor").play("e2")
    usual, changed = (state.analyze(parlor.PUCT(model, 60, **o), lines=9, seed=1) for o in ({}, option))
    assert usual != changed


def test_episodes_describe_their_games(game: str) -> None:
    player = parlor.PUCT(ignorant(game), 3, batch=2, gumbel=2, temperature=1, turned=True)
    episodes = list(parlor.self_play(game, player, 3, opening=1, max_moves=40, seed=1))
    assert sorted(episode.index for episode in episodes) == [0, 1, 2]
    for episode in episodes:
        states = [state for state, _ in episode.record if state.turn != parlor.CHANCE][1:]
        result, masks, policies = episode.record.end.result, episode.masks, episode.policies
        assert episode.seats.tolist() == [state.turn for state in states]
        for row, state in enumerate(states):
            legal = state.legal_actions(turned=True)
            assert np.array_equal(episode.observations[row], state.observation(turned=True))
            assert np.array_equal(np.flatnonzero(masks[row]), np.sort(legal))
            assert np.array_equal(policies[row, legal], episode.probabilities[row, : len(legal)])
            assert policies[row].sum() == pytest.approx(1, abs=1e-4)
            payoffs = result.payoffs if result else (0,) * state.players
            assert np.array_equal(episode.payoffs[row], np.roll(payoffs, -state.turn))


def test_a_game_with_no_searched_move_has_empty_arrays() -> None:
    (episode,) = parlor.self_play(SMALL, parlor.PUCT(ignorant(SMALL)), 1, opening=12)
    assert (episode.observations.shape, episode.policies.shape) == ((0, 4, 3, 4), (0, 12))


def test_self_play_repeats_and_may_be_left() -> None:
    def first_games(seed: int) -> list[parlor.Record]:
        endless = parlor.self_play(SMALL, parlor.PUCT(ignorant(SMALL), 4, temperature=1), 10**15, seed=seed)
        return [episode.record for episode in itertools.islice(endless, 3)]

    assert first_games(1) == first_games(1) != first_games(2)


def test_a_models_exception_comes_through() -> None:
    def broken(_: Floats) -> tuple[Floats, Floats]:
        raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        parlor.match(SMALL, parlor.PUCT(broken), "easy", workers=2)


@pytest.mark.parametrize(
    ("answer", "mention"),
    [
        (None, "logits, values"),
        ((np.zeros((1, 11)), [0]), "logits have the shape"),
        ((np.zeros((1, 12)), 0), "values have the shape"),
        ((np.zeros((1, 12)), [[0, 0, 0]]), "3 values"),
        ((np.full((1, 12), np.nan), [0]), "NaN"),
    ],
)
def test_a_bad_answer_is_named(answer: Any, mention: str) -> None:
    with pytest.raises((parlor.InvalidError, TypeError), match=mention):
        parlor.start(SMALL).choose(parlor.PUCT(lambda _: answer))


def test_a_match_finds_the_stronger_player_whatever_the_workers() -> None:
    one, two = (parlor.match("linksix", "medium", lambda s: s.moves()[0], games=20, seed=1, workers=n) for n in (1, 2))
    assert one == two
    assert one.players[0].wins == one.players[1].losses == 20
    assert 0.5 < one.players[0].score.low < 1
    assert [seat.wins for seat in one.seats] == [10, 10]


def test_a_function_sees_only_its_view_and_must_move_legally() -> None:
    def spy(view: parlor.State) -> str:
        assert "?" in view.position
        return "a1=1"

    state = parlor.start("quinto").settle(1)
    with pytest.raises(parlor.IllegalMoveError):
        state.choose(spy)
    with pytest.raises(parlor.IllegalMoveError):
        parlor.match(state, spy)
