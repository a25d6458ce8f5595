"""One time budget for a whole call, however many solver runs it takes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from time import monotonic

from mmsmt.errors import InputError, Stop, Undecided


@dataclass(frozen=True, slots=True)
class Deadline:
    at: float = math.inf

    @classmethod
    def after(cls, seconds: float | None) -> Deadline:
        """None and 0 both mean no deadline, as `--timeout 0` does."""
        if seconds is not None and not 0 <= seconds < math.inf:
            raise InputError(f"the timeout must be a number of seconds, 0 or more, not {seconds}")
        return cls(monotonic() + seconds) if seconds else cls()

    @property
    def remaining(self) -> float:
        return self.at - monotonic()

    def within(self, seconds: float) -> Deadline:
        """The earlier of this deadline and one so many seconds from now."""
        return Deadline(min(self.at, monotonic() + seconds))

    def check(self) -> None:
        if monotonic() >= self.at:
            raise Undecided(Stop.TIME)
