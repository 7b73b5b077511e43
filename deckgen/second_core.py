"""Share work with one more Python process, where there is a core for it.

`multiprocessing` would import the caller's script again on Windows and macOS, and so run it again
unless it is guarded. This starts a plain interpreter that imports only what its tasks name.
"""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from subprocess import Popen

T = TypeVar("T")

# It takes the caller's import path first, so that both run the same deckgen.
_WORKER = """
import gc, importlib, pickle, sys
gc.set_threshold(300_000)
tasks, results = sys.stdin.buffer, sys.stdout.buffer
sys.stdout = sys.stderr
sys.path[:], modules = pickle.load(tasks)
for name in modules:
    importlib.import_module(name)
while True:
    pickle.dump(pickle.load(tasks)(), results)
    results.flush()
"""


def is_available() -> bool:
    """False on one core, and in a frozen or embedded Python, whose program is no interpreter."""
    affinity = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    is_python = Path(sys.executable or "").name.lower().startswith("python")
    return cores > 1 and is_python and not getattr(sys, "frozen", False)


class SecondCore:
    """Runs picklable tasks in turn. With `wanted` false, or if it fails, the caller runs them.

    `modules` are imported at once, while the caller prepares the first task.
    """

    def __init__(self, wanted: bool, modules: tuple[str, ...] = ()) -> None:
        self._process: Popen[bytes] | None = None
        if wanted and is_available():
            import subprocess
            from concurrent.futures import ThreadPoolExecutor

            self._feeder = ThreadPoolExecutor(1)
            with suppress(OSError):
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-c", _WORKER],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env={"OPENBLAS_NUM_THREADS": "1", **os.environ},
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
                self._send((sys.path, modules))

    def submit(self, task: Callable[[], T]) -> Callable[[], T]:
        """A function that waits for the task's result.

        It runs the task here if that has not begun there. Ask for the last task's result first,
        and the two processes meet in the middle.
        """
        if self._process is None:
            return task
        future = self._feeder.submit(self._run_there, task)

        def result() -> T:
            # A task that raised an error there raises it again here, with its own traceback.
            here = future.cancel() or future.exception()
            value: T = task() if here else future.result()
            return value

        return result

    def _send(self, message: object) -> None:
        assert self._process is not None
        assert self._process.stdin is not None
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()

    def _run_there(self, task: Callable[[], Any]) -> Any:
        assert self._process is not None
        assert self._process.stdout is not None
        self._send(task)
        return pickle.load(self._process.stdout)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: object, trace: TracebackType | None
    ) -> None:
        if self._process is not None:
            self._process.kill()  # it holds nothing but copies
            self._feeder.shutdown(cancel_futures=True)
            with suppress(OSError), self._process:  # closes the pipes, and waits
                pass
