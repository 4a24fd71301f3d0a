#!/usr/bin/env python3
"""drive.py PROGRAM LONG_REPLAY: prints table rows of `drive`'s requests a second, from Python.

Each request waits for its answer, so the rate includes both programs and the pipes between them.
"""

import itertools
import sys
import time

from faultwarden_drive import Drive

SECONDS = 1.0
MIDDLE_TICKS = 1500

# A `load` goes back to the middle of the match, so that the match never ends.
CASES = {
    "A step of one tick": ["1 left", "1 right"] * 100 + ["load middle"],
    "`save` and `load`": ["save other", "load middle"],
    "`predict`": ["predict 3 up"],
    "`state player`": ["state player"],
    "`state`": ["state"],
}


def requests_a_second(game: Drive, requests: list[str]) -> float:
    start = time.perf_counter()
    count = 0
    for count, request in enumerate(itertools.cycle(requests), 1):
        game.ask(request)
        if time.perf_counter() - start >= SECONDS:
            break
    return count / (time.perf_counter() - start)


def main(program: str, long_replay: str) -> None:
    print("| `drive`: requests a second | In the first minute | After an hour |\n|---|--:|--:|")
    with Drive(program, "--island", "5") as short, Drive(
        program, "--from", long_replay, "--tick", str(3600 * 60)
    ) as long:
        for game in (short, long):
            game.ask(f"bot careful {MIDDLE_TICKS}")
            game.ask("save middle")
        for name, requests in CASES.items():
            rates = [f"{requests_a_second(game, requests):.0f}" for game in (short, long)]
            print(f"| {name} | {' | '.join(rates)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
