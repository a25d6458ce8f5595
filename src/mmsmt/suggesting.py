"""The next guess, by Knuth's rule: the smallest worst case; then one that could win; then the first."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, product
from random import Random

from mmsmt.checking import check_by
from mmsmt.deadline import Deadline
from mmsmt.isolating import random_code
from mmsmt.puzzle import Clue, Feedback, Kind, Mark, Puzzle, Scoring, altered
from mmsmt.results import Conflict, Verdict, verdict_of
from mmsmt.scoring import feedback_for, misfits
from mmsmt.solving import count_by, solution_batches
from mmsmt.symbols import Code

_MOST_LISTED_SYMBOLS = 6_000_000
_SAMPLE = 2000


@dataclass(frozen=True)
class Suggestion:
    """At most `worst_case` of the `count` solutions are left after `guess`.

    A contradictory game has no guess, and a `conflict` instead.
    """

    count: int
    guess: Code | None
    worst_case: int
    optimal: bool
    could_win: bool
    conflict: Conflict | None = None

    @property
    def verdict(self) -> Verdict:
        return verdict_of(self.count)


def suggest(puzzle: Puzzle, timeout: float | None = None) -> Suggestion:
    """The guess that leaves the fewest solutions at worst; on a large board, the best of a sample."""
    return suggest_by(puzzle, Deadline.after(timeout))


def suggest_by(puzzle: Puzzle, deadline: Deadline) -> Suggestion:
    count = count_by(puzzle, deadline)
    if count == 0:
        return Suggestion(0, None, 0, False, False, check_by(puzzle, deadline).conflict)
    from mmsmt.minimax import best_guess

    listed = chain.from_iterable(solution_batches(puzzle, deadline))
    if count * puzzle.length <= _MOST_LISTED_SYMBOLS:
        solutions = list(listed)
        guess, worst, optimal = best_guess(puzzle, solutions, deadline)
        return Suggestion(count, guess, worst, optimal, guess in solutions)

    random = Random(0)
    drawn = (random_code(puzzle, random) for _ in range(10 * _SAMPLE))
    sample = list(islice((code for code in drawn if not misfits(puzzle, code)), _SAMPLE))
    if len(sample) < _SAMPLE // 10:
        sample += islice(listed, 0, 50 * _SAMPLE, 50)
    guess, _, _ = best_guess(puzzle, sample, deadline, among_solutions=True)
    return Suggestion(count, guess, _true_worst_case(puzzle, guess, count, sample, deadline), False, True)


def _true_worst_case(puzzle: Puzzle, guess: Code, count: int, sample: list[Code], deadline: Deadline) -> int:
    """Count the solutions behind each feedback, the commonest first, until the rest cannot be more."""
    common = Counter(feedback_for(guess, code, puzzle.feedback, puzzle.scoring) for code in sample)
    rare = (feedback for feedback in _all_feedback(puzzle) if feedback not in common)
    worst = 0
    for feedback in chain((feedback for feedback, _ in common.most_common()), rare):
        if count <= worst:
            break
        deadline.check()
        left = count_by(altered(puzzle, clues=(*puzzle.clues, Clue(guess, *feedback))), deadline)
        worst, count = max(worst, left), count - left
    return worst


def _all_feedback(puzzle: Puzzle) -> Iterator[Feedback]:
    highest = puzzle.length ** (2 if puzzle.scoring is Scoring.ALL_PAIRS else 1)
    if puzzle.feedback is Kind.MARKS:
        return (Feedback(marks=marks) for marks in product(Mark, repeat=puzzle.length))
    if puzzle.feedback is Kind.PEGS:
        return (
            Feedback(e, total - e)
            for total in range(highest + 1)
            for e in range(min(total, puzzle.length) + 1)
        )
    return (Feedback(n) if puzzle.feedback is Kind.EXACT else Feedback(total=n) for n in range(highest + 1))
