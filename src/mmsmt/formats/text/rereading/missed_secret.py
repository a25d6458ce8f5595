"""A last look at the unread lines of a reading that has no secret, for one that they tell in passing.

Only the clues can tell "the word was solar" from "the word was tough". So a code that fits them all is taken,
and any other gets a warning.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mmsmt.errors import Span, quoted
from mmsmt.formats.characters import plain
from mmsmt.formats.draft import Draft
from mmsmt.formats.inference.true_scores import could_fit_by_chance, true_reports
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex
from mmsmt.formats.text.cues import Cues
from mmsmt.formats.text.lines import Line
from mmsmt.formats.text.rereading.named_codes import named_codes
from mmsmt.formats.text.rereading.running_text import Place, RunningText
from mmsmt.formats.text.unscored.named_answers import REVEALS
from mmsmt.symbols import Code, join_code

_LAST_WORD = regex(r"(?<= )[^\W\d_]{3,30}(?= ?(?:[.!:,]|$))", re.MULTILINE)
_ONE_SYMBOL = regex(r"\s*(?:[-*•] )?[0-9]")
_HUMP = regex("(?<=[a-z])(?=[A-Z][a-z])")
_NEAR = 30  # Characters.


class Told(NamedTuple):
    """A code that may be told as the secret. It `is_plain` if it cannot be a chance word of the sentence."""

    code: Code
    written: str
    span: Span
    is_plain: bool


def take_a_missed_secret(draft: Draft, cues: Cues) -> None:
    spans = [span for span in dict.fromkeys(draft.unread) if span.text not in draft.working]
    guesses = [row.key for row in draft.rows]
    reports = [row.reported for row in draft.rows]
    told = list(told_in(spans, guesses, cues)) if len(set(map(len, guesses))) == 1 else []
    fitting = {
        each.code: each
        for each in told
        if not could_fit_by_chance(guesses, each.code)
        and true_reports(guesses, reports, each.code) == reports
    }
    claims = [each for each in told if each.is_plain and each.code not in fitting]
    if claims:
        warn_of(claims[-1], draft)
    elif len(fitting) == 1:
        secret, telling = fitting.popitem()
        draft.state("secret", secret, telling.span)


def told_in(spans: Sequence[Span], guesses: list[Code], cues: Cues) -> Iterator[Told]:
    """In the order of the text."""
    text = RunningText(list(_as_lines(spans)))
    for place in sorted(set(_codes_like(guesses, text, cues))):
        if _may_be_told(place, text, cues):
            written = join_code(place.code, place.code)
            yield Told(place.key, written, text.span_at(place.start), _is_plainly_told(place, text, cues))


def warn_of(told: Told, draft: Draft) -> None:
    draft.warnings.append(
        f"If {quoted(told.written)} is the secret, write `secret: {told.written}` to check it."
    )


def _as_lines(spans: Sequence[Span]) -> Iterator[Line]:
    """With a key such as `secretCode` in words, and a column of symbols in a row."""
    for is_a_column, group in groupby(spans, lambda span: bool(_ONE_SYMBOL.fullmatch(span.text))):
        run = list(group)
        if is_a_column:
            yield Line(" ".join(span.text[-1] for span in run), run[0])
        else:
            yield from (Line(_HUMP.sub(" ", plain(span.text)), span) for span in run)


def _codes_like(guesses: list[Code], text: RunningText, cues: Cues) -> Iterator[Place]:
    """Those of the guesses' length and kind that were not guessed."""
    words = (word for word in _LAST_WORD.finditer(text.text) if not cues.is_vocabulary(word[0]))
    places = [Place(*word.span(), tuple(word[0])) for word in words]
    places += [place for kind in named_codes(text, cues) for place in kind]
    return (place for place in places if _form(place.key) == _form(guesses[0]) and place.key not in guesses)


def _form(code: Code) -> tuple[int, bool, bool]:
    return len(code), any(map(str.isdecimal, code)), max(map(len, code)) > 1


def _may_be_told(place: Place, text: RunningText, cues: Cues) -> bool:
    before, after = text.leading_to(place.start), text.after(place.end)
    near = f"{before[-_NEAR:]} {after[:_NEAR]}"
    is_asked = "?" in text.text[place.end : place.end + len(after) + 1]
    is_sought = cues.sets_the_task(before) or cues.is_about(Role.AIM, before[-_NEAR:])
    if is_asked or is_sought or cues.disowns_a_code(before, after) or cues.has(Role.EXAMPLE, near):
        return False
    is_revealed = bool(REVEALS.search(before)) and not after.startswith("!")  # Unlike "It was great!"
    is_announced = cues.announces_the_secret(before.rstrip("[({;"), loosely=_is_set_off(place, text))
    return is_revealed or is_announced or cues.has(Role.SECRET, near)


def _is_plainly_told(place: Place, text: RunningText, cues: Cues) -> bool:
    return _is_set_off(place, text) or cues.announces_the_secret(text.before(place.start))


def _is_set_off(place: Place, text: RunningText) -> bool:
    written = text.text[place.start : place.end]
    return not (written.isalpha() and (written.islower() or written.istitle()))
