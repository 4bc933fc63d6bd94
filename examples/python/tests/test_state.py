import copy
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest
from helpers import decisions

import parlor


def test_a_state_is_a_value(game: str) -> None:
    states = list(decisions(game, 10))
    for state in states:
        twins = [parlor.State(str(state)), pickle.loads(pickle.dumps(state)), copy.deepcopy(state)]
        assert {state, *twins} == {state}
        assert {(twin.game, twin.turn, twin.scores) for twin in twins} == {(game, state.turn, state.scores)}
    assert states[0] != states[1]
    with pytest.raises(AttributeError):
        states[0].turn = 1  # type: ignore[misc]


def test_a_stored_pickle_opens() -> None:
    frozen = b"cparlor\nState\np0\n(Vlinksix/1 size=3x3 points=1,3,10,20 marks=b2/-\np1\ntp2\nRp3\n."
    assert pickle.loads(frozen) == parlor.start("linksix size=3x3").play("b2")


def test_transpositions_are_equal() -> None:
    start = parlor.start("linksix")
    assert start.play("a1", "b1", "c1") == start.play("c1").play("b1").play("a1")


def test_settings_are_keywords_or_words() -> None:
    state = parlor.start("linksix", size="4x3", points=(1, 2))
    assert state == parlor.start("Link ThreeSix size=4x3 points=1,2")
    assert state.position == "linksix/1 size=4x3 points=1,2 marks=-/-"
    assert "deduct=true" in parlor.start("quinto:four", deduct=True).position
    with pytest.raises(TypeError, match="both"):
        parlor.start("linksix size=4x3", points=(1, 2))


def test_a_refusal_carries_its_reason_through_a_pickle() -> None:
    with pytest.raises(parlor.IllegalMoveError, match="crosses the wall a1h") as caught:
        parlor.start("quoridor").play("a1h", "a1v")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.reason, error.cells) == ("wall-cross", ("a1", "b1", "a2", "b2"))


def test_is_legal() -> None:
    assert [parlor.start("quoridor").is_legal(move) for move in ("e2", " E2", "e3", "?")] == [True, True, False, False]


def test_the_end_of_a_game() -> None:
    state = parlor.start("quoridor", size="3x3").play("b2", "a3", "b3")
    assert (state.over, state.turn, state.moves()) == (True, parlor.NOBODY, [])
    assert state.result == parlor.Result("win=0", (1, -1))
    assert state.result.winner == 0
    assert parlor.Result("draw", (0, 0)).winner is None
    with pytest.raises(parlor.GameOverError):
        state.play("a2")
    with pytest.raises(parlor.NoChoiceError):
        state.choose()


def test_seeds_repeat_and_generators_move_on() -> None:
    start, rng = parlor.start("quinto"), np.random.default_rng(1)
    assert start.settle(1) == start.settle(1) != start.settle(2)
    assert start.settle(rng) != start.settle(rng)
    assert start.settle() != start.settle()


def test_a_seat_learns_nothing_of_another_hand() -> None:
    state = parlor.start("quinto").settle(1)
    view = state.view(0)
    other = view.redeal(2)
    assert other != state
    assert other.view(0) == view
    assert np.array_equal(other.observation(0), state.observation(0))
    assert other.analyze("hard", lines=3, seed=1) == state.analyze("hard", lines=3, seed=1)
    assert state.view(1).moves() == []
    with pytest.raises(parlor.HiddenError):
        state.view(1).play(state.moves()[0])
    with pytest.raises(TypeError):
        state.view(None)  # type: ignore[arg-type]


def test_pictures(game: str) -> None:
    *_, state = decisions(game, 3)
    assert ElementTree.fromstring(state._repr_svg_()).tag.endswith("svg")
    assert state.diagram().count("\n") > 1


def test_a_marked_move_shows() -> None:
    assert parlor.start("quoridor").svg("e2") != parlor.start("quoridor").svg()


@pytest.mark.parametrize("turned", [False, True])
def test_actions_and_moves_correspond(game: str, turned: bool) -> None:
    for state in decisions(game, 4):
        assert state.observation(turned=turned).shape == state.observation_shape
        for move, action in list(zip(state.moves(), state.legal_actions(turned=turned), strict=True))[:20]:
            assert state.action_of(move, turned=turned) == action < state.num_actions
            assert state.move_of(action, turned=turned) == move


def test_north_is_forward_on_a_turned_board() -> None:
    state = parlor.start("quoridor").play("e2")
    assert state.move_of(0, turned=True) == state.move_of(2) == "e8"
    with pytest.raises(parlor.IllegalMoveError, match="action 2:"):
        state.move_of(2, turned=True)


def test_symmetries_move_observations_and_policies_alike() -> None:
    start = parlor.start("linksix")
    played = np.eye(start.num_actions)[start.action_of("b1")]
    images = set()
    for symmetry in start.symmetries():
        image = start.move_of(symmetry.policies(played).argmax())
        observations = np.stack([start.play("b1").observation()] * 2)
        assert np.array_equal(symmetry.observations(observations)[1], start.play(image).observation())
        images.add(image)
    assert images == {"e1", "a2", "f2", "a5", "f5", "b6", "e6"}


def test_analysis_and_proof_agree() -> None:
    state = parlor.start("quoridor", size="3x3", walls=0).play("b2")
    (line,) = state.analyze("minimax", depth=4).lines
    assert (line.move, line.value > 0, line.exact) == ("b1", True, True)
    solution = state.solve()
    assert (solution.result, solution.line[0]) == (parlor.Result("win=1", (-1, 1)), "b1")


def test_limits_bound_the_work() -> None:
    state = parlor.start("linksix")
    analysis = state.analyze("mcts", nodes=50, lines=3)
    assert (analysis.nodes, len(analysis.lines)) == (50, 3)
    assert state.analyze("minimax", depth=2).depth == 2
    assert state.analyze("minimax", seconds=0.01).depth < 36
    with pytest.raises(parlor.LimitError):
        parlor.start("linksix:small").solve(nodes=10)
    with pytest.raises(parlor.UnsupportedError):
        parlor.start("quinto").settle(1).solve()


def test_a_record_reads_back() -> None:
    record = parlor.Record(parlor.start("quoridor"), ("e2", "e8"))
    assert parlor.Record.parse(str(record)) == record
    assert list(record) == [(record.start, "e2"), (record.start.play("e2"), "e8")]
    assert record.end == record.start.play("e2", "e8")
