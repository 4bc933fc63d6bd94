"""Work that may take long. It runs in Go while this thread polls it, so Ctrl-C gets through."""

from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any, cast

from ._library import Handle, Reply, call
from ._players import PUCT, Player, consult, spec_of

if TYPE_CHECKING:
    from ._state import State


def events(op: str, state: "State", players: Sequence[Player], **task: object) -> Generator[Reply, None, None]:
    """Runs a job and answers for its players. Yields its other events, and last its result."""
    task |= {"position": state.position, "players": [spec_of(player) for player in players]}
    actions = state.num_actions if any(isinstance(player, PUCT) for player in players) else 0
    with Handle() as job:
        reply = call(op, handle=job.number, task=task)
        while "event" in reply.fields:
            fields, data, move = reply.fields, b"", ""
            match fields["event"]:
                case "busy":
                    pass
                case "evaluate":
                    model = cast(PUCT, players[fields["player"]]).model
                    data = consult(model, reply.array(fields["observations"]), reply.array(fields["legal"]), actions)
                case "choose":
                    function = cast(Callable[["State"], str], players[fields["player"]])
                    move = function(state._of(fields["state"]))
                    if not isinstance(move, str):
                        raise TypeError(f"a player returns a move's text, and this one returned {move!r}")
                case _:
                    yield reply
            reply = call("resume", data, handle=job.number, move=move)
    yield reply


def run(op: str, state: "State", players: Sequence[Player], **task: object) -> dict[str, Any]:
    """Returns the result of a job that has no other events."""
    (result,) = events(op, state, players, **task)
    return result.fields
