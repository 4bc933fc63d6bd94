"""Measures the package on one thread, in CPU time. The steps include picking random actions."""

import time
from collections.abc import Callable

import numpy as np

import parlor


def report(name: str, work: Callable[[], object], count: int = 1) -> None:
    calls, began = 0, time.process_time()
    while (spent := time.process_time() - began) < 2:
        work()
        calls += 1
    print(f"{name:48}{calls * count / spent:12,.0f} a second")


def report_steps(name: str, env: parlor.VectorEnv) -> None:
    env.reset()
    report(f"steps of {name}", lambda: env.step(env.random_actions()), env.size)


def main() -> None:
    for game in parlor.games():
        report_steps(game, parlor.VectorEnv(game, 256, seed=1))
    report_steps("quoridor, turned", parlor.VectorEnv("quoridor", 256, seed=1, turned=True))
    report_steps("quoridor, first 20 moves", parlor.VectorEnv("quoridor", 256, seed=1, max_moves=20))
    report_steps("quinto, no masks", parlor.VectorEnv("quinto", 256, seed=1, masks=False))

    state = parlor.start("quoridor")
    report("State.play of quoridor", lambda: state.play("e2"))
    report("State.moves of quoridor", state.moves)

    player = parlor.PUCT(lambda batch: (np.zeros((len(batch), 36)), np.zeros(len(batch))), 32, batch=256, gumbel=8)
    simulations = 256 * 36 * player.simulations
    report("simulations of linksix, with no net", lambda: list(parlor.self_play("linksix", player, 256)), simulations)


if __name__ == "__main__":
    main()
