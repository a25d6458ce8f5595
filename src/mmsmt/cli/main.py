"""The process around the commands: signals, streams, and crashes that must not read as a verdict."""

from __future__ import annotations

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from mmsmt.cli.exits import Exit


def main() -> None:
    signal.signal(signal.SIGINT, _interrupted)
    # NumPy's linear algebra is never used, and its threads cost start-up time and address space.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        gc.disable()  # Imports make many objects and little garbage.
        from mmsmt.cli.commands import app

        gc.freeze()
        gc.enable()
        app(prog_name="mmsmt")
    except SystemExit as done:
        gc.freeze()  # Spares a last collection over all of z3.
        if done.code == Exit.PIPE_CLOSED:  # Python would try to flush once more, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
    except OSError as error:
        print(f"error: {error}", file=sys.stderr)
        os._exit(Exit.BAD_INPUT)
    except Exception:
        import traceback

        traceback.print_exc()
        print("This is a bug in mmsmt. Please report it, with the command and the puzzle.", file=sys.stderr)
        sys.exit(Exit.BUG)


def _interrupted(*_: object) -> NoReturn:
    # A KeyboardInterrupt is lost if it is raised in one of z3's many destructors, so leave at once.
    if workers := sys.modules.get("mmsmt.cli.workers"):
        workers.stop_workers()
    with suppress(OSError):
        os.write(2, b"\nInterrupted.\n")
    os._exit(Exit.INTERRUPTED)
