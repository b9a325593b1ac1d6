"""Runs a program with some of its edits. mod.rs describes the arguments."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # Importing `typing` would double start-up.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import FrameType

NAME = "<edited>"
CODE, DEPTH = 1, 2


def mark(*numbers: int) -> None:
    os.write(1, b"\x01%s\x02" % " ".join(map(str, numbers)).encode())


def watch_code() -> None:
    seen: set[int] = set()

    def note(frame: FrameType, event: str, _: object) -> Callable[..., None] | None:
        if frame.f_code.co_filename != NAME:
            return None
        if event == "line" and frame.f_lineno not in seen:
            seen.add(frame.f_lineno)
            mark(frame.f_lineno)
        return note  # type: ignore[return-value]

    sys.settrace(note)
    __import__("threading").settrace(note)


def watch_depth() -> None:
    depth, next_mark = 0, 100

    def note(frame: FrameType, event: str, _: object) -> None:
        nonlocal depth, next_mark
        if frame.f_code.co_filename == NAME:
            depth += (event == "call") - (event == "return")
        if depth > next_mark:
            mark(next_mark, frame.f_code.co_firstlineno)
            next_mark += 10 ** (len(str(next_mark)) - 2)

    sys.setprofile(note)
    __import__("threading").setprofile(note)


def limit_time(microseconds: int) -> None:
    """The signal's default is to end the process, even in the middle of a long power."""
    signal = __import__("_signal")
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, microseconds / 1e6)


def join_threads() -> None:
    threading = sys.modules.get("threading")
    if threading:
        for thread in threading.enumerate():
            if not thread.daemon and thread is not threading.current_thread():
                thread.join()


def run(source: str, edits: str) -> None:
    microseconds, watch, *chosen = map(int, sys.argv[1:])
    del sys.argv[1:]
    text, listed = source.encode(), edits.split("\0")
    changes = [listed[number].split(" ", 2) for number in chosen]
    for start, end, new in sorted(changes, key=lambda change: -int(change[0])):
        text = text[: int(start)] + new.encode() + text[int(end) :]
    code = compile(text, NAME, "exec", dont_inherit=True)
    limit_time(microseconds)
    if watch == CODE:
        watch_code()
    if watch == DEPTH:
        watch_depth()
    try:
        exec(code, {"__name__": "__main__", "__file__": __file__})  # noqa: S102
    finally:
        # The process may go on to another run.
        join_threads()
        limit_time(0)
