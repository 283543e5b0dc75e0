"""The process that runs the checks. It ends when its input does, so it never outlives the server."""

from __future__ import annotations

import gc
import pickle
import signal
import sys
import traceback
from contextlib import suppress

from splitlint.config import ConfigError
from splitlint.frontends.server.analysis import Analysis
from splitlint.frontends.server.messages import Action, NotChecked, Note, Request


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    requests, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    gc.freeze()
    analysis = Analysis()
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(_answer(analysis, pickle.load(requests)), answers)
            answers.flush()
            gc.collect(1)  # a check leaves cycles behind, and nobody is waiting now


def _answer(analysis: Analysis, request: Request) -> list[Note] | list[Action] | str | NotChecked:
    try:
        if request.trace is not None:
            return analysis.trace(request, request.trace)
        return analysis.notes(request) if request.notes is None else analysis.actions(request)
    except ConfigError as error:
        return NotChecked(str(error))
    except Exception as error:
        traceback.print_exc()
        return NotChecked(f"this is a bug in splitlint: {error!r}")
