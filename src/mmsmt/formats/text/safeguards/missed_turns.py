"""A last look at a reading, for turns that it has passed over or taken in part."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from mmsmt.errors import InputError, Span
from mmsmt.formats.alphabet import folded, folded_code
from mmsmt.formats.characters import plain
from mmsmt.formats.draft import Draft, Row
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex
from mmsmt.formats.text.cues import Cues
from mmsmt.puzzle import as_code
from mmsmt.symbols import Code

_FEWEST_TURNS = _SHORTEST_ROW = 3
_LONGEST_LABEL = 3  # In words.
_LONGEST_LINE = 200
_GAP = regex(r"[0-9]( [|-] |\t|  |,)[0-9]\1")
_OPENED_ROW = regex(r"""(?<!\w)[<{"«]\w(?: \|)?\s$""")
_SPACED = regex(r"\w(?: \|)?\s\w\b")
_ITEM = regex(r"[^\W_]+|[^\0-\u25ff⚫⚪]")
_NUMBER_BEFORE = regex("([0-9]{1,9})(?:, ?| )")
_LONE_DIGIT = regex(r"[\s|(\[]*([0-9])[\s|,;)\]]+")
_NAMED_COUNT = regex(r"\b(?:bulls|cows|black|white|exact|partial) ?[=:] ?[0-9]", re.IGNORECASE)
_EXACT_PEGS = regex(r"[●⚫]{2,}[ |]+")
_THOUSANDS = regex("[0-9]{1,2},[0-9]{3}: ")
_OPENING = regex(r"[^\W\d]+")


def refuse_missed_turns(draft: Draft, cues: Cues) -> None:
    """Several lines that open alike, and each judge something, are likelier to be the game."""
    alike: defaultdict[str, list[Span]] = defaultdict(list)
    for span in draft.unread:
        is_a_turn = (
            re.search("[0-9]", span.text) and cues.judges(span.text) and span.text not in draft.working
        )
        if is_a_turn and (opening := _OPENING.match(span.text)) and not _is_an_article(opening[0], cues):
            alike[opening[0]].append(span)
    if len(turns := max(alike.values(), key=len, default=[])) >= _FEWEST_TURNS:
        advice = "Write one clue a line, such as `682 : 1 0`, or put # before them."
        draft.fail(
            InputError("this line and others like it may be turns that were not read", advice=advice),
            turns[0],
        )


def _is_an_article(word: str, cues: Cues) -> bool:
    return [token.role for token in cues.scores.language.clues.tokens(word)] == [Role.THE]


def refuse_missed_guesses(draft: Draft, cues: Cues) -> None:
    """Symbols in a row, outside the guesses, may be guesses that were lost or cut short."""
    if cut := _cut_short(draft.rows):
        advice = "Take off any row numbers, and part the symbols with single spaces."
        draft.fail(InputError("this guess may start sooner than it was taken to", advice=advice), cut.span)
    elif lost := _has_more_before_it(draft.rows) or _has_a_count_on_each_side(draft.rows):
        advice = "Give each guess its own line, with all of its score after it."
        draft.fail(
            InputError("what stands before this guess may be part of the clue", advice=advice), lost.span
        )
    elif not any(row.reported.marks for row in draft.rows) and (missed := _missed(draft, cues)):
        advice = "Write one clue a line, such as `A B C D : 1 0`, or put # before it."
        draft.fail(InputError("this may have a guess that was not read", advice=advice), missed)


def _cut_short(rows: Sequence[Row]) -> Row | None:
    """Before a guess, one more symbol with the same gap can only be the number of its row."""
    numbers = []
    for row in rows:
        before, written = row.lead_in, row.span.text[len(row.lead_in) :]
        if _OPENED_ROW.search(before) and _SPACED.match(written):
            return row
        gap = _GAP.match(written)
        if number := gap and re.search(rf"(?<![\w/:.])([0-9]){re.escape(gap[1])}$", before):
            numbers.append((int(number[1]), row))
    slips = (row for (earlier, _), (later, row) in pairwise(numbers) if later not in (earlier + 1, 1))
    return next(slips, None)


def _has_more_before_it(rows: Sequence[Row]) -> Row | None:
    """Another guess, the thousands of this one, or half of its score."""
    numbers = {int(found[0]) for row in rows if (found := re.match("[0-9]{1,9}", row.lead_in))}
    for row in rows:
        number = _NUMBER_BEFORE.fullmatch(row.lead_in)
        counts_rows = number and not numbers.isdisjoint((int(number[1]) - 1, int(number[1]) + 1))
        if number and not counts_rows and len(rows) > 1 and _may_go_with(number[1], row):
            return row
        is_split = _NAMED_COUNT.match(row.lead_in) and _NAMED_COUNT.search(row.span.text, len(row.lead_in))
        if (is_split and len(row.reported.numbers) == 1) or _EXACT_PEGS.fullmatch(row.lead_in):
            return row
    return None


def _has_a_count_on_each_side(rows: Sequence[Row]) -> Row | None:
    """As in `1 | 5307 | 2`, where the first numbers can number neither the rows nor the games."""
    before = [int(found[1]) for row in rows if (found := _LONE_DIGIT.fullmatch(row.lead_in))]
    steps = list(pairwise(before))
    count_down = all(later == earlier - 1 for earlier, later in steps)
    count_again = all(later in (earlier + 1, 1) for earlier, later in steps) and 0 not in before
    if len(before) < len(rows) or before == sorted(before) or count_down or count_again:
        return None
    could_be_counts = all(
        len(row.reported.numbers) == 1 and count + row.reported.numbers[0] <= len(row.guess)
        for count, row in zip(before, rows, strict=True)
    )
    return rows[0] if could_be_counts and (0 in before or len(set(before)) < len(before)) else None


def _may_go_with(number: str, row: Row) -> bool:
    is_a_code = len(number) == len(row.guess) >= _SHORTEST_ROW
    return "".join(row.guess).isdecimal() and (is_a_code or bool(_THOUSANDS.match(row.span.text)))


def _missed(draft: Draft, cues: Cues) -> Span | None:
    """The first of several different rows of one length, or one row that is just longer than a guess."""
    guesses = {row.key for row in draft.rows}
    guess = min(guesses)
    known = {*guesses, folded_code(as_code(draft.settings.get("secret", ())))}
    found: defaultdict[int, dict[Code, Span]] = defaultdict(dict)
    texts = [(span.text, span) for span in draft.unread if span.text not in draft.working]
    may_be_a_name = len(guesses) == 1 < len(draft.rows)
    texts += [(row.span.text if may_be_a_name else row.lead_in, row.span) for row in draft.rows]
    for text, span in texts:
        for code in _rows_of_symbols(text[:_LONGEST_LINE], cues):
            if code not in known and _rivals(code, guess, cues, may_be_a_name):
                found[len(code)].setdefault(code, span)
    alike = max(found.values(), key=len, default={})
    if len(alike) > 1:
        return next(iter(alike.values()))
    # A last letter, such as B, may have been taken for a peg in the other rows.
    longer = found[len(guess) + 1].items() if guess[0].isalpha() else ()
    return next((span for code, span in longer if list(code) != sorted(code) and len(code[0]) == 1), None)


def _rivals(code: Code, guess: Code, cues: Cues, may_be_a_name: bool) -> bool:
    """A run of digits is never missed. Any row is likelier than a guess that is very short, or a word."""
    word = "".join(guess)
    is_a_word = word.isalpha() and (may_be_a_name or word in cues.colours or cues.is_vocabulary(word))
    if len(guess) < _SHORTEST_ROW or is_a_word:
        return True
    return _kind(code[0], cues) == _kind(guess[0], cues) != "digit" and len(code) >= len(guess)


def _rows_of_symbols(text: str, cues: Cues) -> Iterator[Code]:
    """Three or more of one kind, at the start of a line but for its label."""
    items = [folded(item) for item in _ITEM.findall(plain(text))]
    seen = 0
    for kind, group in groupby(items, lambda item: _kind(item, cues)):
        code = tuple(group)
        if kind and len(code) >= _SHORTEST_ROW and len(set(code)) > 1 and seen <= _LONGEST_LABEL:
            yield code
        seen += len(code)


def _kind(item: str, cues: Cues) -> str | None:
    if len(item) > 1:
        return "colour" if item.isalpha() and item in cues.colours else None
    if item.isascii():
        return "digit" if item.isdecimal() else "letter"
    return None if item.isalpha() else "picture"
