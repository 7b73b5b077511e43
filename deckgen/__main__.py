"""The `deckgen` program."""

import atexit
import gc
import os
import sys
from contextlib import suppress


def run() -> None:
    # Outlines are tens of thousands of small tuples with no cycles. Walking them less often, and
    # not freeing them one by one on the way out, saves a seventh of a short run.
    gc.set_threshold(300_000)
    from deckgen.cli import main

    code = None

    @atexit.register  # first, so that it runs after the libraries' own handlers
    def leave_at_once() -> None:
        if isinstance(code, int):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError):  # the write that failed has been reported
                    stream.flush()
            os._exit(code)

    try:
        main(prog_name="deckgen")
    except SystemExit as stop:
        code = stop.code
        raise


if __name__ == "__main__":
    run()
