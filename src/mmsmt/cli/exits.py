"""Exit codes, which scripts rely on."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum


class Exit(IntEnum):
    OK = 0
    NO = 1
    BAD_INPUT = 2
    UNDECIDED = 3
    BUG = 70
    INTERRUPTED = 130
    PIPE_CLOSED = 141


def gravest(exits: Iterable[Exit]) -> Exit:
    order = (Exit.OK, Exit.NO, Exit.UNDECIDED, Exit.BAD_INPUT, Exit.BUG)
    return max(exits, key=order.index, default=Exit.OK)
