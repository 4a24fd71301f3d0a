"""Talks to `faultwarden drive`. docs/scripting.md lists the requests and their answers."""

import json
import subprocess
from typing import Any

Answer = dict[str, Any]


class Drive:
    """Runs one match. Use it in a `with` statement, which ends the game's process."""

    def __init__(self, program: str, *options: str) -> None:
        self.process = subprocess.Popen(
            [program, "drive", *options],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )

    def __enter__(self) -> "Drive":
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.communicate()

    def ask(self, request: str) -> Answer:
        """Sends one request, and returns its answer. A refused request raises ValueError."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(request + "\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        if not line:
            raise EOFError(f"the game ended with status {self.process.wait()}")
        answer: Answer = json.loads(line)
        if "error" in answer:
            raise ValueError(f"{request}: {answer['error']}")
        return answer
