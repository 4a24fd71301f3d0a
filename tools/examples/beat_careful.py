#!/usr/bin/env python3
"""Searches for a faster win on island 1 than the careful bot's, and writes it as a replay."""

import argparse
import math
import sys

from faultwarden_drive import Drive

TURN_TICKS = 120

# At the start of each turn the search tries each of these, and then lets the bot finish.
DETOURS = [
    f"bot hasty {TURN_TICKS}",
    f"bot spendthrift {TURN_TICKS}",
    f"bot nibbler {TURN_TICKS}",
    "1 dash",
    "1 lure",
    "20 wait",
]


def finish(game: Drive) -> float:
    """Lets the careful bot play to the end. Returns its time in ticks, or infinity for a loss."""
    end = game.ask("bot careful")
    return int(end["time"]) if end["result"] == "won" else math.inf


def search(game: Drive, goal: float) -> float:
    """Returns the best time found, and leaves its run in the snapshot `best`.

    The search stops early when a time is below `goal`.
    """
    position = game.ask("save turn")
    best = finish(game)
    game.ask("save best")
    while position["result"] == "unfinished" and best >= goal:
        # `chosen` is always a point from which the careful bot reaches the best time.
        game.ask("load turn")
        game.ask("save chosen")
        for detour in DETOURS:
            game.ask("load turn")
            game.ask(detour)
            game.ask("save tried")
            time = finish(game)
            if time < best:
                best = time
                print(f"after tick {position['tick']}, {detour}: {best} ticks")
                game.ask("save best")
                game.ask("load tried")
                game.ask("save chosen")
        game.ask("load chosen")
        game.ask(f"bot careful {TURN_TICKS}")
        position = game.ask("save turn")
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="faultwarden or faultwarden-headless")
    parser.add_argument("replay", help="where to write the best run")
    parser.add_argument("--first", action="store_true", help="stop at the first faster win")
    parser.add_argument("--skip", type=int, default=0, metavar="PERCENT",
                        help="leave this share of the careful bot's run as it is")
    arguments = parser.parse_args()

    with Drive(arguments.program, "--island", "1") as game:
        game.ask("save start")
        careful = finish(game)
        print(f"careful: {careful} ticks")
        game.ask("load start")
        if arguments.skip > 0 and careful < math.inf:
            game.ask(f"bot careful {math.ceil(careful * arguments.skip / 100)}")
        best = search(game, careful if arguments.first else 0)
        game.ask("load best")
        game.ask(f"write {arguments.replay}")
    print(f"best: {best} ticks")
    return 0 if best < careful else 1


if __name__ == "__main__":
    sys.exit(main())
