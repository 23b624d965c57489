"""hanoi-wasm from Python, on the standard library alone, and with Gymnasium if that is installed.

Copy this file into your project. It runs the command `hanoi`, or the one in the environment variable HANOI, such as
"npx hanoi".
"""

from __future__ import annotations

import atexit
import datetime
import enum
import json
import os
import random
import shlex
import shutil
import subprocess
import threading
from collections.abc import Mapping, Sequence
from typing import Any

try:
    import gymnasium
    import numpy
except ImportError:
    gymnasium = None

Row = dict[str, Any]
_PUZZLE = ("disks", "pegs", "from", "to", "rule", "names")


def _plain(value: Any) -> Any:
    """What JSON can hold, from pandas, numpy and the clients of model APIs. A missing value is None."""
    for method in ("model_dump", "to_dict", "tolist"):
        if hasattr(value, method):
            return _plain(getattr(value, method)())
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return [_plain(item) for item in value]
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    if isinstance(value, enum.Enum):
        return _plain(value.value)
    if isinstance(value, datetime.date):
        return str(value)
    return None if type(value).__name__ == "NAType" or (isinstance(value, float) and value != value) else value


def _puzzle_of(task: Any) -> Row:
    return {key: _plain(task[key]) for key in _PUZZLE if key in task}


def _command(*words: str) -> list[str]:
    program, *rest = shlex.split(os.environ.get("HANOI", "hanoi"), posix=os.name != "nt")
    path = shutil.which(program)
    if path is None:
        raise FileNotFoundError(f"{program} was not found. Install hanoi-wasm, or set HANOI to its command.")
    return [path, *rest, *words]


class _Server:
    """A process that stays open, and answers a line of JSON with a line of JSON."""

    def __init__(self, *words: str) -> None:
        self._words = words
        self._lock = threading.Lock()
        self._process: subprocess.Popen[str] | None = None
        self._owner = 0
        atexit.register(self.close)

    def ask(self, row: Mapping[str, Any]) -> Row:
        line = json.dumps(row)
        with self._lock:
            # A forked worker needs a process of its own.
            if self._process is None or self._owner != os.getpid():
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(_command(*self._words), stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")
                self._owner = os.getpid()
            # If the exchange is cut short, its reply must not go to the next caller.
            process, self._process = self._process, None
            assert process.stdin and process.stdout and process.stderr
            print(line, file=process.stdin, flush=True)
            reply = process.stdout.readline()
            if not reply:
                raise RuntimeError(f"hanoi stopped: {process.stderr.read().strip()}")
            self._process = process
        result: Row = json.loads(reply)
        return result

    def close(self) -> None:
        if self._process and self._owner == os.getpid():
            self._process.kill()
            self._process.communicate()
        self._process = None


_checker = _Server("check", "--batch")
_stepper = _Server("step")


def tasks(count: int, seed: int | str = 0, **flags: int | str | bool) -> list[Row]:
    """The rows of `hanoi tasks`, with its flags as keywords: tasks(10, disks="3..5", answers=True)."""
    given = {"count": count, "seed": seed, **flags}
    words = [f"--{name}" if value is True else f"--{name}={value}" for name, value in given.items() if value is not False]
    run = subprocess.run(_command("tasks", *words), capture_output=True, encoding="utf-8")
    if run.returncode != 0:
        raise ValueError(run.stderr.strip())
    return [json.loads(line) for line in run.stdout.split("\n") if line]


def check(text: Any, task: Any = None, **puzzle: Any) -> Row:
    """The verdict on an answer to a task, or to a puzzle given as keywords: check("A->C", disks=1).

    The answer is a string, a reply as a model's API gives it, or None if it is missing. The task may be a pandas row.
    A puzzle that is missing or bad raises ValueError.
    """
    answer = _plain(text)
    given = {} if task is None else {key: _plain(task[key]) for key in (*_PUZZLE, "id", "pattern") if key in task}
    verdict = _checker.ask({**given, **_plain(puzzle), "text": "" if answer is None else answer})
    # A missing or bad puzzle is the caller's mistake, and must not pass for a wrong answer.
    if not verdict["position"]:
        raise ValueError(verdict["error"]["message"])
    return verdict


def reward(text: Any, task: Any) -> float:
    """1 for a shortest solution, shortest / moves for a longer one, and 0 for anything else."""
    return float(check(text, task)["score"])


def batch_reward(completions: Sequence[Any], **columns: Any) -> list[float]:
    """A reward function for TRL, whose data set has the columns of `tasks`."""
    puzzles = {key: list(columns[key]) for key in _PUZZLE if key in columns}
    return [reward(text, {key: column[row] for key, column in puzzles.items()}) for row, text in enumerate(completions)]


def _most(flag: Any) -> int:
    """The largest number in a flag such as "3..8"."""
    return max(int(number) for number in str(flag).replace("..", " ").replace(",", " ").split())


class _Info(dict):
    """Vector environments cannot merge a None with a dict, so no error is stored as no key, and still reads as None."""

    def __missing__(self, key: str) -> None:
        if key != "error":
            raise KeyError(key)


class HanoiEnv(gymnasium.Env if gymnasium else object):
    """A Gymnasium environment, which also works without Gymnasium. The keywords are those of `tasks`.

    An observation has two rows, with each disk's peg and each disk's goal, smallest disk first. Where sizes vary, a
    disk that the puzzle lacks has the largest number of pegs in both. `info["position"]` has a list for each peg. An
    action is (from, to), (disk, from, to) or a model's text. The move that solves the puzzle earns 1. An illegal one
    changes nothing, and `info["error"]` says why.
    """

    def __init__(self, max_steps: int = 1000, render_mode: None = None, **flags: int | str | bool) -> None:
        if render_mode is not None:
            raise ValueError(f"HanoiEnv draws nothing, so render_mode must be None, not {render_mode!r}.")
        self.max_steps = max_steps
        self._flags = flags
        self._random = random.Random()
        self._waiting: list[Row] = []
        self._task: Row | None = None
        self._goal: list[list[int]] = []
        self._steps = 0
        self._disks, self._pegs = _most(flags.get("disks", 8)), _most(flags.get("pegs", 3))
        if gymnasium:
            self.action_space = gymnasium.spaces.MultiDiscrete([self._pegs, self._pegs])
            self.observation_space = gymnasium.spaces.MultiDiscrete(numpy.full((2, self._disks), self._pegs + 1))

    def reset(self, *, seed: int | None = None, options: Mapping[str, Any] | None = None) -> tuple[Any, Row]:
        """Starts an episode. `options={"task": row}` chooses the puzzle."""
        if gymnasium:
            super().reset(seed=seed)
        if seed is not None:
            self._random.seed(seed)
            self._waiting = []
        task = (options or {}).get("task")
        if task is None and not self._waiting:
            self._waiting = tasks(32, self._random.getrandbits(48), **self._flags)
            self._random.shuffle(self._waiting)
        task = self._waiting.pop() if task is None else task
        self._task = _puzzle_of(task)
        self._steps = 0
        info = self._ask(None)
        info["task"] = task
        # The goal may be a peg's name or be left out, so the checker says where it puts the disks.
        goal = self._task.get("to")
        ends = {**self._task, "disks": sum(map(len, info["position"])), "pegs": len(info["position"])}
        self._goal = check("", {**ends, **dict.fromkeys(("from", "to"), ends["pegs"] - 1 if goal is None else goal)})["position"]
        return self._observe(info["position"]), info

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Row]:
        """Returns the observation, the reward, terminated, truncated and info."""
        info = self._ask(_plain(action) if isinstance(action, (str, Mapping)) else [int(part) for part in action])
        self._steps += 1
        solved = bool(info["solved"])
        truncated = not solved and self._steps >= self.max_steps
        return self._observe(info["position"]), float(solved and not info["error"]), solved, truncated, info

    def _observe(self, position: list[list[int]]) -> Any:
        if sum(map(len, position)) > self._disks or len(position) > self._pegs:
            raise ValueError(f"The task is larger than this environment's {self._disks} disks and {self._pegs} pegs.")
        rows = [[self._pegs] * self._disks for _ in range(2)]
        for row, stacks in zip(rows, (position, self._goal)):
            for peg, stack in enumerate(stacks):
                for disk in stack:
                    row[disk - 1] = peg
        return numpy.array(rows, numpy.int64) if gymnasium else rows

    def _ask(self, move: Any) -> Row:
        if self._task is None:
            raise RuntimeError("Call reset() before step().")
        reply = _stepper.ask({**self._task, "move": move})
        if reply["position"] is None:
            raise ValueError(reply["error"]["message"])
        self._task["from"] = [list(stack) for stack in reply["position"]]
        return _Info(item for item in reply.items() if not (gymnasium and item == ("error", None)))
