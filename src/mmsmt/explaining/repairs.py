"""The ways to make a contradictory game consistent by re-scoring as few rows as possible.

With lies, a repair makes false rows true. Where too few are false, any change to a true row would do,
which says nothing of what it should be; so those are not listed.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

from mmsmt.deadline import Deadline
from mmsmt.deciding.cores import shrink
from mmsmt.deciding.hitting_sets import Clues, minimal_sets
from mmsmt.engines.codesets import CodeSets
from mmsmt.engines.dispatch import quickest_prober
from mmsmt.errors import SelfCheckError
from mmsmt.explaining.budgets import Budget, MeteredProber, MeteredSearch
from mmsmt.explaining.slips import misscoring_weight, pegs_changed
from mmsmt.explaining.survivors import UNCOUNTED, survivors
from mmsmt.puzzle import Clue, Extended, Puzzle, altered
from mmsmt.results import Conflict, Correction
from mmsmt.scoring.claimed_codes import corrections
from mmsmt.scoring.reference import solves, true_feedback
from mmsmt.symbols import Code

_WORK = 1_000_000


@dataclass(frozen=True)
class Repair(Extended):
    """Corrected feedback, and a code that then fits. `slips` is the pegs changed; a swap counts as one.

    Where clues may lie, `false_clues` are those that the code still does not fit. `count` is how many
    codes then fit, where that is known.
    """

    changes: tuple[Correction, ...]
    solution: Code
    slips: int
    false_clues: tuple[int, ...] = ()
    count: int | None = None

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(change.clue for change in self.changes)


def all_repairs(puzzle: Puzzle, conflicts: list[Conflict], deadline: Deadline) -> Iterator[Repair]:
    budget, engine = Budget(_WORK), quickest_prober(puzzle, deadline)
    prober = MeteredProber(engine, budget)
    everything = frozenset(range(len(puzzle.clues)))

    def refute(rows: Clues) -> set[int] | None:
        if prober.fitting(everything - rows):
            return None
        core = set(prober.core())
        shrink(prober, core)
        return core

    def rescorings(rows: Clues) -> Iterator[tuple[Code, int | None]]:
        """A code for each way to score these rows, and how many codes score them so."""
        kept = everything - rows
        if isinstance(engine, CodeSets):
            members = engine.members(kept)
            for code in prober.rescorings(kept, rows):
                alike = members
                for clue in _scored_by(puzzle, rows, code):
                    alike &= engine.earning(clue)
                yield code, alike.bit_count()
        elif (left := survivors(puzzle, rows, deadline, budget)).are_all:
            by_scores = defaultdict(list)
            for code in left.codes:
                by_scores[_scored_by(puzzle, rows, code)].append(code)
            yield from ((min(codes), len(codes)) for codes in by_scores.values())
        else:
            yield from ((code, None) for code in prober.rescorings(kept, rows))

    lessons = [[number - 1 for number in conflict.clues] for conflict in conflicts]
    for rows in minimal_sets(refute, MeteredSearch(deadline.at, budget=budget), lessons, only_smallest=True):
        for code, count in rescorings(rows):
            if repair := _repair(puzzle, rows, code, count):
                yield repair


def _scored_by(puzzle: Puzzle, rows: Clues, code: Code) -> tuple[Clue, ...]:
    clues = (puzzle.clues[index] for index in sorted(rows))
    return tuple(Clue(clue.guess, *true_feedback(clue, code, puzzle.scoring)) for clue in clues)


def _repair(puzzle: Puzzle, rows: Clues, code: Code, count: int | None) -> Repair | None:
    wrong = corrections(puzzle, code)
    changes = tuple(change for change in wrong if change.clue - 1 in rows)
    if puzzle.lies and len(wrong) < puzzle.lies[0]:
        return None
    clues = list(puzzle.clues)
    for change in changes:
        clues[change.clue - 1] = Clue(clues[change.clue - 1].guess, *change.feedback)
    if len(changes) != len(rows) or not solves(altered(puzzle, clues=tuple(clues)), code):
        raise SelfCheckError(f"{' '.join(code)} was offered for a repair that it does not fit")
    slips = sum(pegs_changed(puzzle.clues[change.clue - 1].feedback, change.feedback) for change in changes)
    return Repair(
        changes, code, slips, tuple(change.clue for change in wrong if change not in changes), count
    )


def repair_weight(puzzle: Puzzle, repair: Repair) -> float:
    """Bayes' rule, with every code as likely a secret as any other."""
    slips = (misscoring_weight(puzzle.clues[change.clue - 1], change.feedback) for change in repair.changes)
    return prod(slips) * (repair.count or UNCOUNTED)


def likeliest_first(puzzle: Puzzle, repairs: list[Repair]) -> list[Repair]:
    """A repair that holds for the secret, if there is one, leads whatever its weight."""
    for_the_secret = set(corrections(puzzle, puzzle.secret) if puzzle.secret else ())

    def order(repair: Repair) -> tuple[bool, float, tuple[int, ...], str]:
        holds = for_the_secret.issuperset(repair.changes)
        return not holds, -repair_weight(puzzle, repair), repair.clues, repr(repair.changes)

    return sorted(repairs, key=order)
