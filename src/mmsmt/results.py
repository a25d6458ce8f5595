"""The values that several commands share. In all of them, clues are numbered from 1."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from mmsmt.errors import Stop
from mmsmt.puzzle import Extended, Feedback, Mark
from mmsmt.rules import Rule
from mmsmt.showing import ShownResult
from mmsmt.symbols import Code


class Encoding(StrEnum):
    AUTO = "auto"
    INT = "int"
    PB = "pb"


class Method(StrEnum):
    AUTO = "auto"
    Z3 = "z3"


class EngineName(StrEnum):
    Z3_INT = "z3-int"
    Z3_PB = "z3-pb"
    CODE_SETS = "code-sets"
    LP = "lp"
    SWEEP = "sweep"
    PLAIN_SCORER = "plain-scorer"


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Verdict(StrEnum):
    UNIQUE = "unique"
    AMBIGUOUS = "ambiguous"
    CONTRADICTORY = "contradictory"
    UNDECIDED = "undecided"


def verdict_of(solutions: int) -> Verdict:
    """The verdict on a puzzle with exactly so many solutions, or with at least two."""
    return (Verdict.CONTRADICTORY, Verdict.UNIQUE, Verdict.AMBIGUOUS)[min(solutions, 2)]


@dataclass(frozen=True)
class Conflict(Extended):
    """Clues that cannot all hold under these rules and conditions. If `minimal`, none is spare."""

    clues: tuple[int, ...]
    rules: tuple[Rule, ...]
    minimal: bool
    conditions: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Correction:
    """The feedback that a clue should have had."""

    clue: int
    exact: int | None = None
    partial: int | None = None
    total: int | None = None
    marks: tuple[Mark, ...] | None = None

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.exact, self.partial, self.total, self.marks)


@dataclass(frozen=True)
class SecretCheck(Extended):
    """The rules and conditions that a claimed secret breaks, and the clues that it scores differently.

    Where clues may lie, `lies` is how many of them should be `wrong`.
    """

    rules: tuple[Rule, ...]
    wrong: tuple[Correction, ...]
    conditions: tuple[int, ...] = ()
    lies: tuple[int, int] | None = None

    @property
    def fits(self) -> bool:
        fewest, most = self.lies or (0, 0)
        return not (self.rules or self.conditions) and fewest <= len(self.wrong) <= most


@dataclass(frozen=True)
class Check(ShownResult):
    """A proved verdict and its evidence: up to two solutions, or a conflict.

    Where clues may lie, `false_clues` has those that each of the solutions does not fit.
    `engine` decided it. `confirmed_by` agreed that no code fits, or no other. Equality ignores both.
    """

    verdict: Verdict
    solutions: tuple[Code, ...]
    conflict: Conflict | None
    secret: SecretCheck | None
    warnings: tuple[str, ...]
    stopped: Stop | None
    false_clues: tuple[tuple[int, ...], ...] = field(default=(), kw_only=True)
    engine: EngineName | None = field(default=None, kw_only=True, compare=False)
    confirmed_by: EngineName | None = field(default=None, kw_only=True, compare=False)

    @property
    def consistent(self) -> bool:
        return self.verdict is not Verdict.CONTRADICTORY

    @property
    def complete(self) -> bool:
        """False if the evidence was cut short. The verdict is proved either way."""
        return self.stopped is None
