"""What could harm the interpreter: bad input, leaks, signals and forks."""

import contextlib
import os
import signal
import subprocess
import sys
import textwrap
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from helpers import ignorant

import parlor

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals, fork or rusage")
ODD: list[Any] = [
    None,
    True,
    -1,
    -3,
    0,
    2**63 - 1,
    2**64,
    1.5,
    np.nan,
    np.inf,
    "",
    "\0",
    "\ud800",
    "é" * 999,
    b"e2",
    [],
    {},
]


def python(program: str) -> str:
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def survives(call: Callable[..., object], *arguments: Any, **keywords: Any) -> None:
    """A panic in Go would be a bare parlor.Error, which fails the test."""
    refusals = (TypeError, ValueError, parlor.HiddenError, parlor.NoChoiceError, parlor.UnsupportedError)
    with contextlib.suppress(*refusals, parlor.LimitError):
        call(*arguments, **keywords)


def test_odd_arguments_are_refused(game: str) -> None:
    start = parlor.start(game)
    state = start.settle(1)
    for s in (start, state, state.view(parlor.NOBODY)):
        methods: list[Callable[..., object]] = [s.play, s.is_legal, s.explain, s.settle, s.view, s.redeal, s.svg]
        for odd in ODD:
            for method in [*methods, s.choose, s.observation, s.action_of, s.move_of]:
                survives(method, odd)
            survives(s.observation, odd, turned=True)
            survives(s.move_of, odd, turned=True)
    for odd in ODD:
        for function in (parlor.start, parlor.State, parlor.Record.parse):
            survives(function, odd)
        for setting in parlor.games()[game].settings:
            survives(parlor.start, game, **{setting: odd})
        for name in ("lines", "depth", "seconds", "threads", "seed"):
            survives(state.analyze, "mcts", nodes=5, **{name: odd})
        for name in ("size", "seed", "opponent", "seat", "max_moves", "turned", "threads"):
            survives(lambda **options: parlor.VectorEnv(game, **options).reset(), **{"size": 1, name: odd})
        for name in ("opening", "workers", "seed"):
            survives(parlor.match, game, "random", games=1, max_moves=20, **{name: odd})
        for name in ("batch", "exploration", "noise", "temperature", "gumbel"):
            survives(lambda **options: state.choose(parlor.PUCT(ignorant(game), 2, **options)), **{name: odd})


def test_damaged_positions_are_refused_or_playable(game: str) -> None:
    rng, text = np.random.default_rng(1), str(parlor.start(game).settle(1))

    def use(position: str) -> None:
        state = parlor.State(position)
        state.play(*state.moves()[:1]).observation(0)

    for _ in range(500):
        at = rng.integers(len(text))
        survives(use, text[:at] + rng.choice([*"0199a-/,=? ", ""]) + text[at + 1 :])


def step_against_a_thinker() -> None:
    parlor.VectorEnv("linksix", 2, opponent="mcts:time=1h", threads=2).reset()


@posix
@pytest.mark.parametrize(
    "endless",
    [
        lambda: parlor.start("quoridor").choose("engine:time=1h"),
        lambda: parlor.start("linksix").analyze("minimax", seconds=3600, threads=2),
        lambda: parlor.start("linksix size=7x7").solve(nodes=10**15),
        lambda: parlor.match("turtle", "random", games=10**15),
        lambda: list(parlor.self_play("linksix", parlor.PUCT(ignorant("linksix"), 10**8), 1)),
        step_against_a_thinker,
    ],
    ids=["choose", "analyze", "solve", "match", "self_play", "VectorEnv"],
)
def test_ctrl_c_stops_a_search(endless: Callable[[], object]) -> None:
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background shell ignores it
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    try:
        with pytest.raises(KeyboardInterrupt):  # noqa: PT012 (the signal may come at once)
            timer.start()
            endless()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, handler)
    assert parlor.start("quoridor").is_legal("e2")


@posix
def test_nothing_leaks_over_a_million_states() -> None:
    growth = python("""
        import random, resource, sys
        import numpy as np
        import parlor

        start = parlor.start("linksix:large")
        player = parlor.PUCT(lambda batch: (np.zeros((len(batch), 64)), np.zeros(len(batch))), 1, batch=1)

        def peak_after(states):
            cells = start.moves()
            for game in range(states // len(cells)):
                state = start
                for cell in random.sample(cells, len(cells)):
                    state = state.play(cell)
                if game % 16 == 0:
                    parlor.VectorEnv(start, 64).reset()
                    next(parlor.self_play(start, player, 2, opening=63))
            return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)

        warm = peak_after(100_000)
        print(peak_after(1_000_000) - warm)
    """)
    assert int(growth) < 16 * 1_000_000, "that is the smallest allocation for each state"


@posix
def test_multiprocessing() -> None:
    printed = python("""
        import multiprocessing
        import parlor

        def start_in(method):
            with multiprocessing.get_context(method).Pool(1) as pool:
                return pool.apply(parlor.start, ["linksix"])

        print(start_in("fork").game)  # before the first call, which unpickling the state then makes
        env = parlor.VectorEnv("linksix", 1)
        try:
            start_in("fork")
        except parlor.ForkError:
            print("refused")
        print(start_in("spawn").game, start_in("forkserver").game)
    """)
    assert printed.split() == ["linksix", "refused", "linksix", "linksix"]


def test_it_needs_only_numpy_and_exits_in_the_middle_of_a_job() -> None:
    printed = python("""
        import sys
        import numpy as np
        before = set(sys.modules)
        import parlor

        player = parlor.PUCT(lambda batch: (np.zeros((len(batch), 36)), np.zeros(len(batch))), 1)
        games = parlor.self_play("linksix", player, 99)
        next(games)
        files = [getattr(sys.modules[name], "__file__", None) or "" for name in set(sys.modules) - before]
        print([file for file in files if "site-packages" in file and "parlor" not in file and "numpy" not in file])
    """)
    assert printed == "[]"
