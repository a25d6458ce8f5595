"""A proof that a person can follow, with each step verified from only what it cites."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mmsmt.deadline import Deadline
from mmsmt.english import numbered, ordinal
from mmsmt.errors import SelfCheckError, Stop, Undecided
from mmsmt.explaining.knowledge import AT, NOT_AT, Argument, Claim, Deduction, Knowledge
from mmsmt.explaining.prover import Prover, is_certainty
from mmsmt.explaining.steps import Step, as_facts, as_steps
from mmsmt.facts import Fact, PositionFact
from mmsmt.puzzle import Puzzle, Rule, broken_rules, without_rule
from mmsmt.results import Encoding
from mmsmt.scoring import fits
from mmsmt.smt.search import Session
from mmsmt.symbols import Code
from mmsmt.tallies import Cell

# Up to this length, a proof that runs out of short arguments is finished by a search. Beyond it the
# search would be the whole proof, which explains nothing.
_LONGEST_SEARCHED = 8
_SECONDS_TO_DEDUCE = 2.5
_SECONDS_TO_VERIFY = 2.5


def proof(
    puzzle: Puzzle, clues: Sequence[int], solutions: Sequence[Code], deadline: Deadline
) -> tuple[tuple[Step, ...], Stop | None]:
    """Steps from these clues, and why they stop short of the conclusion, if they do."""
    prover = Prover(
        puzzle, clues, solutions, deadline if _is_small(puzzle) else deadline.within(_SECONDS_TO_DEDUCE)
    )
    stopped = None
    try:
        prover.deduce()
    except Undecided as undecided:
        stopped = undecided.stopped
    verified: list[Step] = []
    try:
        verifier = _Verifier(puzzle, deadline if _is_small(puzzle) else deadline.within(_SECONDS_TO_VERIFY))
        known = prover.known
        if len(solutions) < 2 and not known.is_finished:
            if puzzle.length <= _LONGEST_SEARCHED and puzzle.words is None:
                known.learn(_closing_search(prover, verifier))
            stopped = None if known.is_finished else stopped or Stop.LIMIT
        for step in as_steps(known.behind(_goals(known)), prover.reasoner.words):
            verified.append(verifier.verified(step, verified))
        if len(solutions) > 1:
            verified.append(verifier.verified(_possibilities(prover, verified, verifier), verified))
    except Undecided as undecided:
        stopped = undecided.stopped
    return tuple(verified), stopped


def _is_small(puzzle: Puzzle) -> bool:
    """On a small board the proof is the same however slow the machine, so difficulty is too."""
    return puzzle.length <= 6 and len(puzzle.clues) <= 30 and len(puzzle.symbols) <= 30


def _goals(known: Knowledge) -> Iterator[Deduction | None]:
    if known.contradiction:
        yield known.contradiction
        return
    for claim, source in known.sources.items():
        if known.is_finished:
            wanted = claim.says is AT
        elif claim.says is NOT_AT:
            wanted = known.grounds([claim]) == (claim,)
        else:
            wanted = is_certainty(claim)
        if wanted:
            yield source


class _Verifier:
    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self.puzzle, self.deadline = puzzle, deadline
        self.session = Session(without_rule(puzzle, Rule.WORDS), deadline, Encoding.PB)

    def verified(self, step: Step, earlier: Sequence[Step]) -> Step:
        if code := self.counterexample(step, earlier):
            raise SelfCheckError(f"{' '.join(code)} disproves the step: {step.text}")
        return step

    def counterexample(self, step: Step, earlier: Sequence[Step]) -> Code | None:
        known = [fact for number in step.uses for fact in earlier[number - 1].facts]
        clues, claimed = [number - 1 for number in step.clues], None if step.contradiction else step.facts
        if self.puzzle.words is None or step.argument is not Argument.SEARCH:
            return self.session.counterexample(clues, known, claimed)
        return self._among_words(clues, known, claimed)

    def _among_words(
        self, clues: list[int], known: list[Fact], claimed: Sequence[Fact] | None
    ) -> Code | None:
        puzzle, words = self.puzzle, self.puzzle.words or ()
        for fact in known:
            self.deadline.check()
            words = tuple(filter(fact.holds, words))
        for index in clues:
            self.deadline.check()
            words = tuple(word for word in words if fits(puzzle.clues[index], word, puzzle.scoring))
        against = (word for word in words if claimed is None or not all(fact.holds(word) for fact in claimed))
        return next((word for word in against if not broken_rules(puzzle, word)), None)


def _closing_search(prover: Prover, verifier: _Verifier) -> list[Deduction]:
    known, puzzle = prover.known, prover.puzzle
    goals = [Claim(AT, symbol, position) for code in prover.solutions for position, symbol in enumerate(code)]
    premises = tuple(source.conclusion for source in _goals(known) if source and source.conclusion)
    given, claimed = as_facts(premises, puzzle), as_facts(goals, puzzle) or None
    clues = set(prover.clues)
    for index in prover.clues:
        if not verifier.session.counterexample(clues - {index}, given, claimed):
            clues.remove(index)
    cited = numbered("clue", [index + 1 for index in sorted(clues)])
    opening = f"no short argument goes further, so the solver tried every remaining case against {cited}"
    gloss = f"{'leaves' if premises else 'that leaves'} {'one code' if goals else 'no code'}"
    conclusions: Sequence[Claim | None] = goals or [None]
    return [
        Deduction(tuple(sorted(clues)), premises, claim, opening, gloss, Argument.SEARCH)
        for claim in conclusions
    ]


def _possibilities(prover: Prover, earlier: Sequence[Step], verifier: _Verifier) -> Step:
    """The last step of an open game: exactly what each place can still hold."""
    puzzle, words, known = prover.puzzle, prover.reasoner.words, prover.known
    possible = [sorted(symbols) for symbols in _symbols_in_solutions(prover, verifier.session)]
    facts = tuple(
        PositionFact(p, tuple(puzzle.symbols[s] for s in symbols)) for p, symbols in enumerate(possible, 1)
    )
    places = "; ".join(f"{ordinal(p)}, {words.one_of(symbols)}" for p, symbols in enumerate(possible, 1))
    everything = tuple(range(1, len(earlier) + 1))
    step = Step(tuple(i + 1 for i in prover.clues), everything, facts, "", False, Argument.SEARCH)
    if puzzle.words is None and all(symbols == known.symbols_at(p) for p, symbols in enumerate(possible)):
        direct = replace(step, clues=(), argument=Argument.DIRECT)
        if not verifier.counterexample(direct, earlier):
            step = direct
    for number in step.clues if puzzle.words is None or len(puzzle.words) < 2000 else ():
        fewer = replace(step, clues=tuple(other for other in step.clues if other != number))
        step = step if verifier.counterexample(fewer, earlier) else fewer
    for number in step.uses if puzzle.words is None else ():
        fewer = replace(step, uses=tuple(other for other in step.uses if other != number))
        step = step if verifier.counterexample(fewer, earlier) else fewer
    if puzzle.words is not None and prover.pools:
        start = prover.pools.given(known.sources) if earlier else prover.pools.sets.legal
        story = prover.pools.story(start, [number - 1 for number in step.clues], bool(earlier))
        lead = f"{'All that ' * bool(earlier)}{story}. So each place can still hold"
    elif step.clues:
        given = f", with {numbered('step', step.uses)}," * bool(step.uses)
        lead = f"trying each {words.noun} in each place against {numbered('clue', step.clues)}{given} leaves"
    else:
        lead = "nothing more is certain. Each place can still hold"
    return replace(step, text=words.sentence(f"{lead}: {places}"))


def _symbols_in_solutions(prover: Prover, session: Session) -> list[set[int]]:
    puzzle, known = prover.puzzle, prover.known
    cells = [Cell(p, symbol) for p in range(puzzle.length) for symbol in known.symbols_at(p)]
    possible: list[set[int]] = [set(column) for column in zip(*prover.solutions, strict=True)]
    if prover.pools:
        solutions = prover.pools.narrowed(prover.pools.sets.legal, prover.clues)
        for cell in cells:
            if solutions & prover.pools.sets.board.holding(cell):
                possible[cell.position].add(cell.symbol)
        return possible
    for position, symbol in cells:
        if symbol not in possible[position]:
            placed = PositionFact(position + 1, (puzzle.symbols[symbol],))
            for seen, name in zip(
                possible, session.counterexample(prover.clues, [placed], None) or (), strict=False
            ):
                seen.add(puzzle.symbols.index(name))
    return possible
