"""Teaches a small net Link ThreeSix on 5×5 from nothing but the rules, and plays it against Parlor's bots.

    python tutorial.py --seed 1

Each round has two halves, as in AlphaZero:

1. The net plays itself, with a search on top. The search finds better moves than the net would alone.
2. The net learns to predict what the search chose, and who went on to win.

A better net makes a better search, and so on. Parlor plays the games and runs the searches, in Go. It calls the net
with one position from each of many games at once.
"""

import argparse
import time
from collections import deque
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

import parlor

START = parlor.start("linksix", size="5x5")
OPENING = 4  # random first moves, so that no two games are alike
SIMULATIONS = 16  # for each move
GAMES_PER_ROUND = 128
ROUNDS_REMEMBERED = 4
STEPS_PER_ROUND = 100
POSITIONS_PER_STEP = 128


def convolution(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs), nn.ReLU())


class Net(nn.Module):
    """A residual net. It gives a logit for each action, and a value for the mover from -1 (lost) to 1 (won)."""

    def __init__(self, channels: int = 32, depth: int = 3) -> None:
        super().__init__()
        self.stem = convolution(START.observation_shape[0], channels)
        self.layers = nn.ModuleList(convolution(channels, channels) for _ in range(depth))
        # In this game an action is a cell. For another, add nn.LazyLinear(START.num_actions).
        self.policy = nn.Sequential(nn.Conv2d(channels, 1, 1), nn.Flatten())
        self.value = nn.Sequential(nn.Linear(channels, channels), nn.ReLU(), nn.Linear(channels, 1), nn.Tanh())

    def forward(self, observations: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        features = self.stem(observations.contiguous(memory_format=torch.channels_last))  # faster on a CPU
        for layer in self.layers:
            features = features + layer(features)
        return self.policy(features), self.value(features.mean((2, 3))).squeeze(1)

    def predict(self, observations: NDArray[np.float32]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The net as a parlor.Model: arrays in, and arrays out."""
        with torch.inference_mode():
            logits, values = self(torch.from_numpy(observations))
        return logits.numpy(), values.numpy()

    def favourite(self, state: parlor.State) -> str:
        """The net as a player with no search."""
        logits, _ = self.predict(state.observation()[np.newaxis])
        legal = state.legal_actions()
        return state.move_of(legal[logits[0, legal].argmax()])


class Examples(NamedTuple):
    """Positions, and what the net should say of each."""

    observations: NDArray[np.float32]
    masks: NDArray[np.bool_]
    policies: NDArray[np.float32]
    values: NDArray[np.float32]


def join(parts: list[Examples]) -> Examples:
    return Examples(*(np.concatenate(column) for column in zip(*parts, strict=True)))


def play_itself(net: Net, rng: np.random.Generator) -> Examples:
    # Gumbel selection improves on the net even with so few simulations, and the temperature makes it explore.
    player = parlor.PUCT(net.predict, SIMULATIONS, batch=GAMES_PER_ROUND, gumbel=8, temperature=1)
    games = []
    for episode in parlor.self_play(START, player, GAMES_PER_ROUND, opening=OPENING, seed=rng):
        # Who won is true but noisy, and the search's estimate is steady but biased. Take their mean.
        values = np.mean([episode.payoffs[:, 0], episode.values], axis=0)
        games.append(Examples(episode.observations, episode.masks, episode.policies, values))
    return join(games)


def with_images(examples: Examples) -> Examples:
    """Adds the seven turns and reflections of each position."""
    observations, masks, policies, values = examples
    images = [
        Examples(symmetry.observations(observations), symmetry.policies(masks), symmetry.policies(policies), values)
        for symmetry in START.symmetries()
    ]
    return join([examples, *images])


def learn(net: Net, optimizer: torch.optim.Optimizer, examples: Examples, rng: np.random.Generator) -> float:
    """Takes steps of gradient descent, and returns their mean loss."""
    net.train()
    total = 0.0
    for _ in range(STEPS_PER_ROUND):
        rows = rng.integers(len(examples.values), size=POSITIONS_PER_STEP)
        observations, masks, policies, values = (torch.from_numpy(column[rows]) for column in examples)
        logits, estimates = net(observations)
        loss = nn.functional.cross_entropy(logits.masked_fill(~masks, -1e9), policies)
        loss = loss + nn.functional.mse_loss(estimates, values)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        total += loss.item()
    net.eval()
    return total / STEPS_PER_ROUND


def score(player: parlor.Player, bot: str, games: int, rng: np.random.Generator) -> parlor.Standing:
    """Plays each random opening from both seats."""
    return parlor.match(START, player, bot, games=games, opening=OPENING, seed=rng).players[0]


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains a net by self-play, and plays it against the bots.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=30, help="of self-play and learning")
    parser.add_argument("--games", type=int, default=400, help="in each match at the end")
    parser.add_argument("--save", metavar="FILE", help="where to write the net's weights")
    args = parser.parse_args()

    torch.set_num_threads(1)  # so small a net gains little from more
    torch.manual_seed(args.seed)
    rng = np.random.default_rng(args.seed)
    net = Net().eval()
    optimizer = torch.optim.AdamW(net.parameters(), lr=5e-3)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0.1, args.rounds)
    memory: deque[Examples] = deque(maxlen=ROUNDS_REMEMBERED)

    for number in range(1, args.rounds + 1):
        memory.append(with_images(play_itself(net, rng)))
        loss = learn(net, optimizer, join(list(memory)), rng)
        schedule.step()
        print(f"round {number:2}: loss {loss:.3f}, after {time.process_time():.0f} s of CPU time", flush=True)
    if args.save:
        torch.save(net.state_dict(), args.save)

    searcher = parlor.PUCT(net.predict, simulations=64, batch=8)
    print("the net alone against medium:", score(net.favourite, "medium", args.games, rng), flush=True)
    for bot in ("medium", "hard"):
        print(f"with a search against {bot}:", score(searcher, bot, args.games, rng), flush=True)
    print(f"{time.process_time():.0f} s of CPU time in all")


if __name__ == "__main__":
    main()
