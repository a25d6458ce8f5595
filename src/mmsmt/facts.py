"""The two kinds of statement about the secret that a step of a proof can make."""

from __future__ import annotations

from dataclasses import dataclass

from mmsmt.symbols import Code


@dataclass(frozen=True, slots=True)
class PositionFact:
    """This position, counted from 1, holds one of these symbols."""

    position: int
    symbols: Code

    def holds(self, code: Code) -> bool:
        return code[self.position - 1] in self.symbols


@dataclass(frozen=True, slots=True)
class CountFact:
    """From `min` to `max` positions hold any of these symbols."""

    symbols: Code
    min: int
    max: int

    def holds(self, code: Code) -> bool:
        return self.min <= sum(map(code.count, self.symbols)) <= self.max


Fact = PositionFact | CountFact
