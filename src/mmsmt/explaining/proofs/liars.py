"""With lies: which clues are false and why, and then an ordinary proof from the others.

Clues that cannot all hold must have a lie among them. Each such conflict is shown once, and rules out
every choice of lies that leaves it whole.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

from mmsmt.conditions import Position
from mmsmt.deadline import Deadline
from mmsmt.deciding.cores import first_conflict
from mmsmt.engines.dispatch import some_solutions
from mmsmt.errors import SelfCheckError, Stop, Undecided
from mmsmt.explaining.proofs.assembly import Proof, proof
from mmsmt.explaining.proofs.last_resorts import what_each_place_holds
from mmsmt.puzzle import Puzzle, altered, with_clues
from mmsmt.results import Encoding
from mmsmt.scoring.reference import misfits
from mmsmt.symbols import Code

Clues = tuple[int, ...]
_MOST_CHOICES_OF_LIES = 300
_SHORT_LIST = 4


@dataclass(frozen=True)
class Incompatible:
    """These clues cannot all hold, as the proof shows."""

    clues: Clues
    proof: Proof


@dataclass(frozen=True)
class NoLie:
    """Every code that fits the other clues fits one of these too. The codes are named if they are few."""

    clues: Clues
    codes: tuple[Code, ...]


@dataclass(frozen=True)
class ProofWithLies:
    """Clues are indices. With one solution, `from_the_rest` is a proof from the clues that are true.

    There is none if they leave more codes, which fit a clue that must be false. `places` is what each place
    can hold, where no single choice of lies could be argued for.
    """

    solutions: tuple[Code, ...]
    lemmas: tuple[Incompatible | NoLie, ...] = ()
    from_the_rest: Proof | None = None
    places: tuple[Position, ...] | None = None
    stopped: Stop | None = None


def proof_with_lies(puzzle: Puzzle, solutions: Sequence[Code], deadline: Deadline) -> ProofWithLies:
    assert puzzle.lies
    found, clues = tuple(solutions), range(len(puzzle.clues))
    sizes = range(puzzle.lies[0], min(puzzle.lies[1], len(clues)) + 1)
    lemmas: list[Incompatible | NoLie] = []
    try:
        if len(found) > 1 or sum(comb(len(clues), size) for size in sizes) > _MOST_CHOICES_OF_LIES:
            return ProofWithLies(
                found, places=what_each_place_holds(puzzle, found, deadline) if found else ()
            )
        false = tuple(misfits(puzzle, found[0])) if found else None
        for lies in (lies for size in sizes for lies in combinations(clues, size) if lies != false):
            if not any(
                isinstance(lemma, Incompatible) and set(lies).isdisjoint(lemma.clues) for lemma in lemmas
            ):
                lemmas.append(_ruled_out(puzzle, lies, deadline))
        if false is None:
            return ProofWithLies(found, _needed(lemmas), stopped=_stop_of(lemmas))
        rest = _all_but(puzzle, false)
        left = some_solutions(_truthful(puzzle, rest), 2, deadline)
        sources = [*rest, *range(len(clues), len(clues) + len(puzzle.conditions))]
        if len(left) > 1:
            return ProofWithLies(found, _needed(lemmas), stopped=_stop_of(lemmas))
        final = proof(altered(puzzle, lies=None), sources, left, deadline)
        return ProofWithLies(found, _needed(lemmas), final, stopped=_stop_of(lemmas) or final.stopped)
    except Undecided as undecided:
        return ProofWithLies(found, tuple(lemmas), stopped=undecided.stopped)


def _all_but(puzzle: Puzzle, lies: Clues) -> list[int]:
    return [index for index in range(len(puzzle.clues)) if index not in lies]


def _truthful(puzzle: Puzzle, clues: Sequence[int]) -> Puzzle:
    return altered(with_clues(puzzle, clues), lies=None)


def _ruled_out(puzzle: Puzzle, lies: Clues, deadline: Deadline) -> Incompatible | NoLie:
    """Why just these clues cannot be the false ones."""
    rest = _all_but(puzzle, lies)
    if codes := some_solutions(_truthful(puzzle, rest), _SHORT_LIST + 1, deadline):
        if any(tuple(misfits(puzzle, code)) == lies for code in codes):
            raise SelfCheckError("a choice of lies was to be ruled out, but has a solution")
        return NoLie(lies, tuple(codes) if len(codes) <= _SHORT_LIST else ())
    conflict, _ = first_conflict(_truthful(puzzle, rest), deadline, Encoding.AUTO)
    clues = tuple(rest[number - 1] for number in conflict.clues)
    conditions = (len(puzzle.clues) + number - 1 for number in conflict.conditions)
    return Incompatible(clues, proof(altered(puzzle, lies=None), [*clues, *conditions], (), deadline))


def _needed(lemmas: Sequence[Incompatible | NoLie]) -> tuple[Incompatible | NoLie, ...]:
    """Conflicts first, and none with a smaller one inside it."""
    conflicts = [lemma for lemma in lemmas if isinstance(lemma, Incompatible)]
    smallest = [one for one in conflicts if not any(set(other.clues) < set(one.clues) for other in conflicts)]
    return (*smallest, *(lemma for lemma in lemmas if isinstance(lemma, NoLie)))


def _stop_of(lemmas: Sequence[Incompatible | NoLie]) -> Stop | None:
    return next(
        (lemma.proof.stopped for lemma in lemmas if isinstance(lemma, Incompatible) and lemma.proof.stopped),
        None,
    )
