"""Choose one notation for a file's lines, and account for every line that does not follow it."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from mmsmt import limits
from mmsmt.errors import InputError, Span, quoted
from mmsmt.formats.alphabet import folded
from mmsmt.formats.draft import Draft, Row
from mmsmt.formats.phrases import is_feedback_word, unknown_word
from mmsmt.formats.prose import stated_length, stated_rules
from mmsmt.formats.scores import LEAD_IN, looks_like_marks, why_no_score
from mmsmt.formats.settings import misspelt, near_miss
from mmsmt.formats.splitting import LEAD_WORDS, Split, Splitter
from mmsmt.symbols import Code

_HEADING = re.compile(
    rf"(?:{LEAD_WORDS}|game|level|day|puzzle|riddle|page|part) ?#? ?[0-9]{{1,2}}:?", re.IGNORECASE
)
_DATE = re.compile(
    r"(?:\w+:? )?(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4})(?:[ T][0-9:]+)?"
)
_KEY = re.compile(r"([^\W\d][\w -]{2,30}?) ?[:=]")
_LEADING_DIGITS = re.compile(r"[\[(\"']{0,2}(?:[0-9]{2,}|[0-9](?:(?:, ?|[ -])[0-9](?![0-9]))+)[\])\"']?")
_ARROW = re.compile(r"^(?:[-=]?>|[→⇒=•*<]|- )\s*")
_FEEDBACK_PREFIX = re.compile(
    rf"{_ARROW.pattern}|^(?:\[?[0-9:]{{4,8}}\]? )?(?:<\w+>|[^\W\d][\w .]{{0,24}}:)\s*"
)
_MOST_ERRORS = 50


class Line(NamedTuple):
    """`text` is made plain for reading; `span` holds the line as it was written."""

    text: str
    span: Span


class Notation(NamedTuple):
    length: int
    numeric: bool
    bare_numbers: int


def _notation(split: Split) -> Notation:
    bare = 0 if split.reported.labels else min(len(split.reported.numbers), 2)
    return Notation(len(split.guess), any(symbol.isdecimal() for symbol in split.guess), bare)


class LineReader:
    def __init__(self, draft: Draft, splitter: Splitter, from_spreadsheet: bool) -> None:
        self.draft, self.splitter, self.from_spreadsheet = draft, splitter, from_spreadsheet

    def read(self, lines: list[Line]) -> None:
        options: list[tuple[Line, list[Split]]] = []
        clue_lines = 0
        for line in self._joined(lines):
            splits = [] if _DATE.fullmatch(line.text) else self.splitter.splits(line.text)
            clue_lines += bool(splits) and not _HEADING.fullmatch(line.text)
            limits.enforce(clue_lines, limits.CLUES, "clues", line.span)
            options.append((line, splits))
        winners = self._vote(options)
        seen = self.splitter.symbols | {
            folded(s)
            for _, splits in options
            for split in splits
            if _notation(split) in winners
            for s in split.guess
        }
        for line, splits in options:
            if len(self.draft.errors) >= _MOST_ERRORS:
                break
            try:
                split = self._choose(line, splits, winners)
                if split is None:
                    self._pass_over(line, winners[0] if winners else None, seen)
            except InputError as error:
                self.draft.fail(error, line.span)
            else:
                if split:
                    span = line.span.narrowed_to(split.guess_text)
                    lossy = self.from_spreadsheet and split.guess_text.isdecimal()
                    self.draft.add(Row(split.guess, split.reported, span, line.span.text.strip(), lossy))

    def _joined(self, lines: list[Line]) -> list[Line]:
        """Put a turn that is spread over several lines on one."""
        joined: list[Line] = []
        guess: tuple[str, Code] | None = None
        feedback: list[str] = []
        for line in lines:
            more = guess and len(feedback) < 3 and self._feedback_alone(line.text, guess[1], bool(feedback))
            if guess and more:
                feedback.append(more)
                first = joined[-1].span
                span = Span(
                    first.line, f"{first.text.rstrip()}  {line.span.text.strip()}", first.column, first.width
                )
                joined[-1] = Line(f"{guess[0]} : {', '.join(feedback)}", span)
            else:
                guess, feedback = self._guess_alone(line.text), []
                joined.append(line)
        return joined

    def _guess_alone(self, line: str) -> tuple[str, Code] | None:
        if _HEADING.fullmatch(line):
            return None
        for text, doubtful in reversed(list(self.splitter.without_prefixes(line.rstrip(":-> ")))):
            if (guess := self.splitter.guess(text)) and len(guess) > 1 + doubtful:
                return text, guess
        return None

    def _feedback_alone(self, line: str, guess: Code, continues: bool) -> str | None:
        # In a chat log a name comes first. Only after digits, as a name could be a guess of letters.
        prefix = _FEEDBACK_PREFIX if "".join(guess).isdecimal() else _ARROW
        for text in (line, prefix.sub("", line, count=1)):
            reported = self.splitter.score(text, len(guess))
            if reported is None or (continues and reported.style != "words"):
                continue
            # Unannounced bare numbers may be the next guess.
            announced = reported.labels or reported.marks or LEAD_IN.match(text) or text[0] in "(["
            if announced or (
                len(reported.numbers) < min(3, len(guess)) and max(reported.numbers) <= len(guess)
            ):
                return text
        return None

    def _vote(self, options: list[tuple[Line, list[Split]]]) -> list[Notation]:
        """The notations that fit the most lines. More than one is a tie."""
        votes: Counter[Notation] = Counter()
        for line, splits in options:
            if not _HEADING.fullmatch(line.text) and not self._misspelt_key(line.text):
                votes.update(dict.fromkeys(map(_notation, splits), 1))
        stated = next(
            filter(None, (stated_length(line.text) for line, splits in options if not splits)), None
        )

        def merit(notation: Notation) -> tuple[int, bool, bool]:
            return votes[notation], notation.length == stated, notation.numeric

        best = max(map(merit, votes), default=None)
        return [notation for notation in votes if merit(notation) == best]

    def _choose(self, line: Line, splits: list[Split], winners: list[Notation]) -> Split | None:
        fitting = [split for split in splits if _notation(split) in winners]
        if not fitting and winners and not _HEADING.fullmatch(line.text):
            # A clue of another length or shape is still a clue. `settle` reports what is wrong with it.
            usual = winners[0]
            fitting = [split for split in splits if _resembles(split, usual)]
            fitting = [split for split in fitting if len(split.guess) == usual.length] or fitting[:1]
            if fitting and not usual.numeric and self._misspelt_key(line.text):
                return None
        if len(fitting) > 1:
            first, second = (
                f"the guess {quoted(split.guess_text)}" if n else f"{quoted(split.guess_text)}"
                for n, split in enumerate(fitting[:2])
            )
            raise InputError(
                f"this could start with the guess {first} or with {second}",
                advice=f"Put a colon after the guess, or say `length: {len(fitting[0].guess)}`.",
            )
        return fitting[0] if fitting else None

    @staticmethod
    def _misspelt_key(text: str) -> InputError | None:
        key = _KEY.match(text)
        close = near_miss(key[1]) if key else None
        return misspelt(key[1], close) if key and close else None

    def _pass_over(self, line: Line, usual: Notation | None, seen: frozenset[str]) -> None:
        if error := self._misspelt_key(line.text):
            raise error
        if not (_HEADING.fullmatch(line.text) or _DATE.fullmatch(line.text)):
            self._refuse_if_clue(line, usual, seen)
        rules = list(stated_rules(line.text))
        for name, value in rules:
            self.draft.state(name, value, line.span)
        if not rules and line.span.line:
            self.draft.passed_over.append(line.span.line)

    def _refuse_if_clue(self, line: Line, usual: Notation | None, seen: frozenset[str]) -> None:
        length = usual.length if usual else self.splitter.length
        for text, doubtful in reversed(list(self.splitter.without_prefixes(line.text))):
            if start := self._leading_guess(text, usual, seen, doubtful):
                rest = text[len(start) :].lstrip(" :;|=,→\t").removeprefix("->").removeprefix("- ").strip()
                if not rest:
                    raise InputError(
                        "this guess has no feedback", advice="Add it, such as `: 1 2`, or put # first."
                    )
                error = why_no_score(rest, len(self.splitter.guess(start) or ""))
                stranger = unknown_word(rest) if len(rest.split()) > 2 else None
                error.span = line.span.narrowed_to(stranger if stranger and stranger.isalpha() else rest)
                raise error
        reported = self.splitter.score(line.text, length or 0)
        if reported and any(reported.numbers) and not any(stated_rules(line.text)):
            raise InputError("this feedback has no guess", advice="Put the guess before it, or put # first.")
        words = re.findall(r"\w+", line.text.casefold())
        scored = re.search(
            r"\b(?:correct|right|wrong|placed|misplaced|bulls?|cows?|[0-9]a[0-9]b)\b", line.text, re.I
        )
        if scored and any(
            word.isdecimal() and len(word) == (length or max(3, len(word))) > 1 for word in words
        ):
            if not any(stated_rules(line.text)):
                raise InputError(
                    "this looks like a clue, but its guess and feedback cannot be told apart",
                    advice="Write one clue a line, the guess first, or put # first.",
                )

    def _leading_guess(
        self, text: str, usual: Notation | None, seen: frozenset[str], doubtful: bool
    ) -> str | None:
        """The start of the text, if that looks like one of this file's guesses."""
        length = usual.length if usual else self.splitter.length
        if (not usual or usual.numeric) and (digits := _LEADING_DIGITS.match(text)):
            size = len(re.findall("[0-9]", digits[0]))
            near = abs(size - length) <= (not doubtful) or size > limits.POSITIONS if length else size > 2
            rest = text[digits.end() :].split()
            is_prose = len(rest) > 1 and rest[0].isalpha() and not any(map(is_feedback_word, rest))
            if near and not is_prose:
                return digits[0]
        start = re.split(r" ?(?:[:;|=→\t]|->| - | (?=[0-9(\[]))", text[:5000], maxsplit=1)[0]
        for candidate in (start, start.split(" ")[0]):
            guess = self.splitter.guess(candidate) or ()
            known = sum(folded(symbol) in seen for symbol in guess)
            if (
                usual
                and not usual.numeric
                and abs(len(guess) - usual.length) <= (len(guess[0] if guess else "") > 1)
            ):
                rest = text[len(candidate) :].strip()
                if known == len(guess) or (
                    known * 2 >= len(guess) and re.search(r"^\W*[0-9]|^[:|;=→]", rest)
                ):
                    return candidate
            if len(guess) > 1 and looks_like_marks(text[len(candidate) :].strip(" :"), len(guess)):
                return candidate
        return None


def _resembles(split: Split, usual: Notation) -> bool:
    """Whether a line that lost the vote is a faulty clue, rather than a title such as "Level 3"."""
    notation = _notation(split)
    if notation.numeric == usual.numeric:
        return notation.length == usual.length or notation.bare_numbers != 1 or usual.bare_numbers == 1
    return notation.length == usual.length and notation.bare_numbers != 1
