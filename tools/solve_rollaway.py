"""Solves Rollaway's levels by search through the Bridge, and records each route as a replay.

It knows none of the rules. It tries each move from each place that it has reached, going back by
snapshot and restore, and reads where the ball ends up.

Usage: PYTHONPATH=clients/python/src python3 tools/solve_rollaway.py [--pawl FILE] [-o DIR] [N...]
"""

from __future__ import annotations

import argparse
import heapq
import itertools
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from pawl_bridge import Bridge, launch

ROOT = Path(__file__).resolve().parents[1]
GAME = ROOT / "examples" / "rollaway"
LONGEST_MOVE = 900  # steps
CELL_STEPS = 31  # to roll across one block


class Move(NamedTuple):
    held: str = ""
    tap: str = ""
    jumps_after: int = 0  # steps of sliding


ROLL = Move("Up")
MOVES = [ROLL, Move(tap="Left"), Move(tap="Right"), Move("Up", "Space")]


@contextmanager
def level(program: Path, number: int) -> Iterator[Bridge]:
    with (
        tempfile.TemporaryDirectory() as saves,
        launch(GAME, "--saves", saves, program=program) as game,
    ):
        game.set("Progress.Cleared", number - 1)
        game.step()
        game.click("play")
        game.step(until='Phase == "Playing"')
        yield game


def perform(game: Bridge, move: Move) -> int:
    """Returns the step at which the ball is still again."""
    game.step(held=move.held or (), tap=move.tap or ())
    if move.jumps_after:
        game.step(move.jumps_after)
        game.step(tap="Space")
    still = (
        "Round.Ball.Turning == 0"
        if move.tap in ("Left", "Right")
        else 'Round.Ball.Move.Kind == "Rest"'
    )
    return game.step(LONGEST_MOVE, until=still)["steps"]


def solve(game: Bridge) -> list[Move]:
    """Goes on from wherever has the fewest keys left, and of those the soonest."""
    order = itertools.count()
    start = game.hello()["steps"]
    waiting: list[tuple[int, int, int, int, list[Move]]] = [(0, start, 0, game.snapshot(), [])]
    seen: set[str] = set()
    spare: list[int] = []
    while waiting:
        _, before, _, snapshot, route = heapq.heappop(waiting)
        moves = list(MOVES)
        for move in moves:
            game.restore(snapshot)
            after = perform(game, move)
            if move in (ROLL, MOVES[3]):  # a long move may be a slide, which can be jumped out of
                moves += [
                    move._replace(jumps_after=n)
                    for n in range(
                        CELL_STEPS + 34 * bool(move.tap),
                        min(after - before, 240) - CELL_STEPS // 2,
                        CELL_STEPS,
                    )
                ]
            phase = game.state("Phase")
            if phase == "Cleared":
                return [*route, move]
            keys = game.state("Round.KeysLeft")
            gathered = [
                thing["GoneAt"] > 0
                for thing in game.state("Round.Things")
                if thing["Kind"] == "Key"
            ]
            rubble = sorted(str(each["Face"]["Cell"]) for each in game.state("Round.Rubble") or ())
            place = str((game.state("Round.Ball.Pose"), gathered, rubble))
            if phase == "Playing" and place not in seen:
                seen.add(place)
                kept = game.snapshot(spare.pop() if spare else None)
                heapq.heappush(waiting, (keys, after, next(order), kept, [*route, move]))
        spare.append(snapshot)
    raise SystemExit("there is no way to the exit")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", type=int, nargs="*", default=range(1, 11))
    parser.add_argument("--pawl", type=Path, default=ROOT / "build" / "pawl")
    parser.add_argument("-o", "--out", type=Path, default=GAME / "replays")
    arguments = parser.parse_args()
    for number in arguments.levels:
        with level(arguments.pawl, number) as game:
            start = game.snapshot()
            route = solve(game)
            game.restore(start)
            for move in route:
                perform(game, move)
            seconds = game.state("Round.Time")
            game.step(100)
            game.record(arguments.out / f"level-{number:02}.replay")
        print(f"level {number}: {len(route)} moves in {seconds:.1f} s", flush=True)


if __name__ == "__main__":
    main()
