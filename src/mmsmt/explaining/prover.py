"""Find a chain of deductions, taking the simplest kind of argument that helps each time."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import comb

from mmsmt.codesets import CodeSets, is_listable
from mmsmt.deadline import Deadline
from mmsmt.explaining.knowledge import AT, AT_LEAST, AT_MOST, NOT_AT, Claim, Deduction, Knowledge
from mmsmt.explaining.pools import Pools
from mmsmt.explaining.reasoner import Reasoner
from mmsmt.puzzle import Puzzle
from mmsmt.symbols import Code

_MOST_GROUPS = 70
_LONGEST_CASE = 12
_SHORTLIST = 12
# Past this many case splits, a person would rather look through a list.
_MOST_CASES = 14
_MOST_CASES_IF_OPEN = 3


class Prover:
    def __init__(
        self, puzzle: Puzzle, clues: Sequence[int], solutions: Sequence[Code], deadline: Deadline
    ) -> None:
        self.puzzle, self.clues = puzzle, clues
        self.solutions = [[puzzle.symbols.index(symbol) for symbol in code] for code in solutions]
        self.known = Knowledge(puzzle)
        self.reasoner = Reasoner(puzzle, clues, deadline)
        self.pools = Pools(CodeSets(puzzle, deadline), self.reasoner.words) if is_listable(puzzle) else None
        self._cases_left = _MOST_CASES_IF_OPEN if len(solutions) > 1 else _MOST_CASES
        self._promising: list[tuple[Claim, Sequence[int]]] = []

    def deduce(self) -> None:
        """Add to `known` until it is finished, or no argument is left."""
        known = self.known
        known.contradiction = self.reasoner.outright_contradiction(known)
        self.reasoner.propagate(known)
        while not known.is_finished:
            options = next(filter(None, self._options()), [])
            if not options:
                return
            options.sort(key=_effort)
            best = max(
                options[:_SHORTLIST], key=lambda found: self.reasoner.gain(known, found) / _effort(found)
            )
            self._cases_left -= bool(best[0].case)
            known.learn(best)
            self.reasoner.propagate(known)

    def _options(self) -> Iterator[list[list[Deduction]]]:
        if self.puzzle.words is None:
            for width in (1, 2, 3):
                if width == 2 or (width == 3 and comb(len(self.clues), 3) <= 4 * _MOST_GROUPS):
                    yield list(self.reasoner.comparisons(self.known, width))
                if self.pools and comb(len(self.clues), width) <= _MOST_GROUPS:
                    yield self._cases(
                        [(claim, group) for claim, group in self._promising if len(group) == width]
                    )
                    yield self._cases(self._provable(self.pools, width))
            claims = self._wanted()
            if self.pools:
                claims = self.pools.implied(self.pools.narrowed(self.pools.sets.legal, self.clues), claims)
            yield self._cases([(claim, self.clues) for claim in claims])
        if self.pools and len(self.solutions) < 2:
            yield [self.pools.by_elimination(self.known, self.clues)]

    def _wanted(self) -> list[Claim]:
        """Open claims that might be true. In an open game, only those that are worth a case split."""
        if not self._cases_left:
            return []
        claims = [
            claim for claim in self.known.open_claims() if all(_holds(claim, code) for code in self.solutions)
        ]
        return [claim for claim in claims if is_certainty(claim)] if len(self.solutions) > 1 else claims

    def _provable(self, pools: Pools, width: int) -> list[tuple[Claim, Sequence[int]]]:
        claims, pool = self._wanted(), pools.given(self.known.sources)
        return [
            (claim, group)
            for group in combinations(self.clues, width)
            for claim in pools.implied(pools.narrowed(pool, group), claims)
        ]

    def _cases(self, attempts: list[tuple[Claim, Sequence[int]]]) -> list[list[Deduction]]:
        proved: dict[Claim, tuple[Deduction, Sequence[int]]] = {}
        # Ruling out one cell is the weakest thing to learn, so it is tried only if nothing else works.
        for claim, group in sorted(attempts, key=lambda attempt: attempt[0].says is NOT_AT):
            if claim.says is NOT_AT and any(other.says is not NOT_AT for other in proved):
                break
            if not self._cases_left or self.known.knows(claim) or self.known.knows(claim.opposite):
                continue
            found = self.reasoner.by_cases(self.known, claim, group)
            if found and _effort([found]) <= min(_LONGEST_CASE, _effort([proved.get(claim, (found,))[0]])):
                proved[claim] = found, group
        self._promising = [(claim, group) for claim, (_, group) in proved.items()] or self._promising
        return [[found] for found, _ in proved.values()]


def is_certainty(claim: Claim) -> bool:
    """Whether a player would count this as something learnt for sure about the secret."""
    return claim.says in (AT, AT_LEAST) or (claim.says is AT_MOST and claim.n == 0)


def _effort(deductions: list[Deduction]) -> int:
    """Roughly the sentences that it takes to write them out."""
    first = deductions[0]
    return (
        2
        + len({(step.clues, step.premises, step.gloss) for step in first.case or deductions})
        + len(first.clues) // 3
    )


def _holds(claim: Claim, code: list[int]) -> bool:
    says, symbol, n = claim
    if says in (AT, NOT_AT):
        return (code[n] == symbol) == (says is AT)
    return code.count(symbol) >= n if says is AT_LEAST else code.count(symbol) <= n
