"""Replays the referee's transcripts. The README beside them gives their format."""

import zlib
from collections.abc import Iterable
from pathlib import Path

import pytest

import parlor

FOLDER = Path(__file__).parents[3] / "cmd/internal/referee/testdata/transcripts"
VARIANTS = [(game.name, variant) for game in parlor.games().values() for variant in game.variants]
KINDS = {parlor.IllegalMoveError: "illegal", parlor.GameOverError: "over", parlor.HiddenError: "hidden"}


def listed(items: Iterable[object]) -> str:
    return f"[{' '.join(map(str, items))}]"


def refusal(state: parlor.State, move: str) -> str:
    with pytest.raises((parlor.IllegalMoveError, parlor.HiddenError)) as caught:
        state.play(move)
    return f"refused {move} {KINDS[caught.type]} {caught.value.reason or ''}".strip()


def decision(state: parlor.State, move: str) -> str:
    moves = state.moves()
    facts = f"{state} {listed(state.scores)} {listed(moves)} {listed(state.weights())}"
    return f"{state.turn} {move} of {len(moves)} {zlib.crc32(facts.encode()):08x}"


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_a_transcript_replays_exactly(game: str, variant: str) -> None:
    name = "standard" if variant == game else variant.removeprefix(f"{game}:")
    lines = (FOLDER / f"{game}-{name}.txt").read_text().splitlines()
    state = parlor.start(variant)
    assert lines[0] == f"start {state}"
    for line in filter(None, lines):
        match line.split():
            case ["start", *position]:
                state = parlor.State(" ".join(position))
                assert line == f"start {state}"
            case ["refused", move, *_]:
                assert line == refusal(state, move)
            case ["end", *_]:
                assert line == f"end {state.result or 'playing'} {listed(state.scores)} {state}"
            case words:
                assert line == decision(state, words[1])
                state = state.play(words[1])
