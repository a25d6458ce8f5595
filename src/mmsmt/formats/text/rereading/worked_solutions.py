"""The worked solution under a riddle. It argues from the clues, so its sentences state nothing.

A rule could still hide among them. So it is set aside only where the clues above leave one code, which no
further rule can exchange for another.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mmsmt.errors import Span
from mmsmt.formats.draft import Draft, Row
from mmsmt.formats.inference.true_scores import only_fit
from mmsmt.formats.languages.lexicon import shape_of
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex
from mmsmt.formats.statements.suspicion import names_a_false_clue
from mmsmt.formats.text.cues import Cues
from mmsmt.formats.text.finding.sighting import SHORTEST_INSIDE_A_LINE
from mmsmt.formats.text.rereading.missed_secret import told_in, warn_of
from mmsmt.symbols import Code

_LABEL = regex(r"[\W_]*([^:.!?]{2,90})(?:[:.!]|$)")
_SOLUTION_TO = regex(
    r"(?:[\w-]+ ){0,3}(?:solution|answer)(?: (?:to|of|for) (?!be\b|this\b).*)?", re.IGNORECASE
)
_TO_BE_FILLED_IN = regex(r"__|_ _|[?<]|\.\.\.")
_CITATION = regex(
    r"clue (?:\w+ )?(?:number|ordinal) (?!colon)|ordinal (?:number |filler )?clue (?!colon)|from ordinal "
)
_GAP_IN_A_CODE = regex(r"(?<=(?<![0-9])[0-9])(?:[ -]|, ?)(?=[0-9](?![0-9]))")
_FEWEST_CLUES = 2
_FEWEST_WITH_NO_HEADING = 5  # Citations of a clue, and words that argue.
_NOT_READ = "The worked solution from line {} on was not read, apart from its answer."
_MAY_BE_DEDUCED = "The conditions below line {} were applied. If they are part of a solution, take them out."


@dataclass(frozen=True)
class WorkedSolutions:
    """`first` is a reading of all the `lines`, which may have taken some of the working for clues."""

    lines: Sequence[str]
    first: Draft
    cues: Cues

    def starts(self) -> Iterator[int]:
        """The index of each line that heads a solution or argues from a clue, with more argument below."""
        guesses = set(map("".join, _guesses_in(self.first)))
        signs = [(self._citations(line, guesses), self._deductions(line)) for line in self.lines]
        corrections = (index for index, line in enumerate(self.lines) if self._corrects_a_clue(line))
        earliest = max(_FEWEST_CLUES, max(corrections, default=0) + 1)
        citations, deductions = map(sum, zip(*signs, strict=True))
        for index, (line, (cited, argued)) in enumerate(zip(self.lines, signs, strict=True)):
            if index >= earliest and citations and deductions:
                is_long = min(citations, deductions) > 1 and citations + deductions >= _FEWEST_WITH_NO_HEADING
                if self._heads_one(line) or (is_long and cited and argued):
                    yield index
            citations, deductions = citations - cited, deductions - argued

    def adds_nothing(self, working: Draft, riddle: Draft) -> bool:
        """Whether the riddle has one answer, and the working, read by itself, adds no clue or setting."""
        if "secret" in riddle.settings or _has_a_setting(working) or not (answer := only_fit(riddle)):
            return False
        known, guesses = {*map(_said, riddle.rows), (answer, (len(answer), 0))}, _guesses_in(riddle)
        rows = (_said(row) for row in working.rows if len(row.guess) >= SHORTEST_INSIDE_A_LINE)
        unread = (error for error in working.errors if self.cues.opens_as_feedback(error.sentence or ""))
        codes = {code for error in unread for code in error.guesses if len(code) == len(answer)}
        are_known = all((code, said) in known or (not said and code in guesses) for code, said in rows)
        return bool(guesses) and are_known and codes <= {*guesses, answer}

    def set_aside(self, spans: Sequence[Span], riddle: Draft) -> None:
        """Its answer is checked, whether it fits or not. Of several, none is."""
        guesses = sorted(_guesses_in(riddle))
        told = [each for each in told_in(spans, guesses, self.cues) if each.is_plain]
        if len({each.code for each in told}) == 1:
            riddle.state("secret", told[-1].code, told[-1].span)
        elif told:
            warn_of(told[-1], riddle)
        riddle.unread += spans
        riddle.working.update(span.text for span in spans)
        riddle.assumed.append(_NOT_READ.format(spans[0].line))

    def warn_of_deductions(self, first_line: int) -> None:
        """Under a heading such as "Solution", a condition may only follow from the clues."""
        last_clue = max(row.span.line or 0 for row in self.first.rows)
        numbered = enumerate(self.lines, first_line)
        headings = (number for number, line in numbered if number > last_clue and self._heads_one(line))
        stated = [each.span.line or 0 for each in self.first.conditions if each.may_be_restated]
        if (heading := next(headings, None)) and max(stated, default=0) > heading:
            self.first.warnings.append(_MAY_BE_DEDUCED.format(heading))

    def _heads_one(self, line: str) -> bool:
        """As "Solution", "Explanation: ..." and "The answer is 042." do."""
        cues, found = self.cues, _LABEL.match(line)
        if not found or _TO_BE_FILLED_IN.search(line[: found.end() + 5]):
            return False
        label = found[1].strip("*_ ")
        if cues.has(Role.FRAME, label) or cues.sets_the_task(label):
            return False
        rest = cues.without(Role.SECRET, re.sub("[0-9*_]", "", label))
        only_names_it = rest is not None and cues.adds_nothing(rest) and not cues.has_rule_words(rest)
        return only_names_it or bool(_SOLUTION_TO.fullmatch(label)) or cues.heads_a_gloss(f"{label}: .")

    def _citations(self, line: str, guesses: set[str]) -> int:
        """Of a clue by its number or its guess. "Hint 6:" brings in a new one."""
        by_number = _CITATION.findall(shape_of(self.cues.scores.language.rules.tokens(line)))
        return len(by_number) + len(guesses.intersection(re.findall("[0-9]+", _GAP_IN_A_CODE.sub("", line))))

    def _deductions(self, line: str) -> int:
        return sum(token.role is Role.DEDUCES for token in self.cues.scores.language.working.tokens(line))

    def _corrects_a_clue(self, line: str) -> bool:
        is_false = names_a_false_clue(line, self.cues.scores.language)
        return is_false or self.cues.is_about(Role.CORRECTION, line)


def _has_a_setting(working: Draft) -> bool:
    """One that is written as such is meant, wherever it stands."""
    has_a_condition = not all(each.may_be_restated for each in working.conditions)
    written = working.settings.keys() - working.stated.keys() - {"secret"}
    return has_a_condition or bool(written) or "lies" in working.settings


def _said(row: Row) -> tuple[Code, object]:
    return row.key, row.reported.marks or row.reported.counts


def _guesses_in(draft: Draft) -> set[Code]:
    return {row.key for row in draft.rows if len(row.guess) >= SHORTEST_INSIDE_A_LINE}
