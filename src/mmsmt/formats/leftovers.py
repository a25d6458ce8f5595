"""Account for each line that is no clue: it states a rule, it is an error, or it is passed over by number."""

from __future__ import annotations

import re
from collections import Counter

from mmsmt import limits
from mmsmt.errors import InputError
from mmsmt.formats.alphabet import folded
from mmsmt.formats.draft import Draft
from mmsmt.formats.phrases import is_feedback_word, unknown_word
from mmsmt.formats.prose import stated_rules
from mmsmt.formats.scores import looks_like_marks, why_no_score
from mmsmt.formats.settings import misspelt_setting
from mmsmt.formats.splitting import Splitter
from mmsmt.formats.turns import Line
from mmsmt.symbols import split_code

_DIGITS = re.compile(r"(?<!\w)[\[(\"']{0,2}(?:[0-9]{2,}+|[0-9](?:(?:, ?|[ -])[0-9](?![0-9]))++)[\])\"']?")
_END_OF_GUESS = re.compile(r" ?(?:[:;|=→\t]|->| - | (?=[0-9(\[]))")
_SCORING_WORD = re.compile(
    r"\b(?:correct|right|wrong|placed|misplaced|bulls?|cows?|[0-9]a[0-9]b)\b|[🟩🟨⬛⬜●○]"
)
_MOST_ERRORS = 50


class Leftovers:
    def __init__(self, draft: Draft, splitter: Splitter) -> None:
        self.draft, self.splitter = draft, splitter
        guesses = [split_code(row.guess) if isinstance(row.guess, str) else row.guess for row in draft.rows]
        self.seen = splitter.symbols | {folded(symbol) for guess in guesses for symbol in guess}
        self.numeric = not self.seen or any(symbol.isdecimal() for symbol in self.seen)
        self.length = Counter(map(len, guesses)).most_common(1)[0][0] if guesses else splitter.length

    def account_for(self, lines: list[Line]) -> None:
        for line in lines:
            if len(self.draft.errors) >= _MOST_ERRORS:
                return
            try:
                self._account_for(line)
            except InputError as error:
                self.draft.fail(error, line.span)

    def _account_for(self, line: Line) -> None:
        if error := misspelt_setting(line.text):
            raise error
        is_title = line.is_heading or line.is_date
        if not is_title:
            self._refuse_if_it_starts_with_a_guess(line)
        rules = list(stated_rules(line.text))
        for name, value in rules:
            self.draft.state(name, value, line.span)
        if not rules:
            if not is_title:
                self._refuse_if_it_has_feedback(line.text)
            if line.span.column:
                self.draft.passed_over.append(line.span.line or 0)

    def _refuse_if_it_starts_with_a_guess(self, line: Line) -> None:
        for text, doubtful in self.splitter.without_prefixes(line.text):
            if start := self._leading_digits(text, doubtful) or self._leading_symbols(text):
                rest = re.sub(r"^[\s:;|=,→]*(?:-+>|- )?", "", text[len(start) :]).strip()
                if not rest:
                    advice = "Add it, such as `: 1 2`, or put # first."
                    raise InputError("this guess has no feedback", advice=advice)
                error = why_no_score(rest, len(self.splitter.guess(start) or ""))
                stranger = unknown_word(rest) if len(rest.split()) > 2 else None
                error.span = line.span.narrowed_to(stranger if stranger and stranger.isalpha() else rest)
                raise error

    def _leading_digits(self, text: str, doubtful: bool) -> str | None:
        if not self.numeric or not (digits := _DIGITS.match(text)):
            return None
        size, rest = len(re.findall("[0-9]", digits[0])), text[digits.end() :].casefold().split()
        limits.enforce(size, limits.POSITIONS, "positions")
        near = (
            size > 2 if self.length is None else -(not doubtful) <= size - self.length <= 3 * (not doubtful)
        )
        is_prose = len(rest) > 1 and all(word.isalpha() and not is_feedback_word(word) for word in rest)
        return digits[0] if near and not is_prose else None

    def _leading_symbols(self, text: str) -> str | None:
        start = _END_OF_GUESS.split(text, maxsplit=1)[0]
        for candidate in (start, start.split(" ")[0]):
            guess, rest = self.splitter.guess(candidate) or (), text[len(candidate) :].strip()
            if len(guess) > 1 and looks_like_marks(rest.strip(" :"), len(guess)):
                return candidate
            if guess and self.length and abs(len(guess) - self.length) <= (len(guess[0]) > 1):
                known = sum(folded(symbol) in self.seen for symbol in guess)
                scored = re.match(r"\W*[0-9]|[:|;=→]", rest)
                if (known == len(guess) and (scored or not rest)) or (scored and 2 * known >= len(guess)):
                    return candidate
        return None

    def _refuse_if_it_has_feedback(self, text: str) -> None:
        reported = self.splitter.score(text, self.length or 0)
        if reported and (reported.marks or (reported.labels and any(reported.numbers))):
            raise InputError("this feedback has no guess", advice="Put the guess before it, or put # first.")
        words = re.findall(r"\w+", text.casefold())
        runs = [len(re.findall("[0-9]", run)) for run in _DIGITS.findall(text)]
        has_code = any(size == self.length or (not self.length and size > 2) for size in runs)
        if self.length and self.length > 2:
            has_code |= sum(len(word) > 1 and folded(word) in self.seen for word in words) >= self.length - 1
        *_, last = _END_OF_GUESS.split(text, maxsplit=1)
        ending = self.splitter.score(last, self.length or 0) if last != text else None
        ends_scored = (
            ending and (ending.marks or len(ending.numbers) > 1) and max(ending.numbers, default=0) <= 20
        )
        if ends_scored or (
            has_code
            and (
                _SCORING_WORD.search(text.casefold())
                or len(re.findall("[0-9]+", _DIGITS.sub("", text, 1))) > 1
            )
        ):
            raise InputError(
                "this looks like a clue, but it cannot be read as one",
                advice="Write one clue a line, such as `682 : 1 0`, or put # first.",
            )
