"""Learn what a paste calls its pegs, from sentences such as 'a digit in the wrong place is a "miss"'.

In a legend, terms and meanings take turns: either each term comes before its meaning, or each comes after.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mmsmt.formats.feedback.claims import Claim, claims_in_known_stretches
from mmsmt.formats.feedback.own_terms import OwnTerms
from mmsmt.formats.languages.language import Language
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex
from mmsmt.formats.statements.sentences import sentences_of
from mmsmt.formats.text.lines import Line, runs_on
from mmsmt.puzzle import Mark

_LINES_LOOKED_AT, _LONGEST_LINE = 200, 2000  # A legend comes early, and prose may be very long.
_SHORTEST_WRAPPED = 45
_LONGEST_LINK = 16  # Characters between two names for one peg, as in 'black peg ("B")'.
_NAME = r"(?:[0-9] ?)?(?P<{}>[^\W\d]{{1,14}}(?: [^\W\d]{{1,14}})?|[^\w\s\"'()\[\]]|_)(?: ?= ?[0-9])?[.,]?"
_DEFINES = r" ?(?:[=:→]|-+ |-+>|  )| (?:means|indicates|stands for|represents)\b"
_MARKED_TERM = regex(
    rf"^(?:[-•*>] )*(?:(?:Each|Every|An?|The|One) (?=\S+ [a-z]+s\b))?{_NAME.format('heading')}(?={_DEFINES})"
    rf"|(?<!\w)[\"'(\[「] ?{_NAME.format('enclosed')} ?[\"')\]」]"
    r"|(?<![\w'])(?P<capitals>[A-Z]{2,14})\b"
    r"|(?<=\w )(?P<letter>[A-Z+*?!-])(?= (?:means|indicates|stands for|represents|for (?:each|every))\b)"
    r"|(?<=[a-z:=>] )(?P<last>[A-Z][a-z]{0,13}|[^\w\s\"'().])\.?$"
)
_CODE = regex("[0-9]{3}")
_BULL = "(bull(?:'?s?[ -]?eye)?)"
_BULLS_AND_HITS = regex(
    rf"[0-9] {_BULL}s?(?:,| and)? [0-9] hit|{_BULL}s? ?[:=] ?[0-9][,; ]+hits? ?[:=] ?[0-9]"
)
_ANOTHER_PEG = regex(r"[0-9] ?(?:cow|blow|near|miss)|(?:cow|blow|near|miss)\w* ?[:=] ?[0-9]")
_PEGS = {Role.EXACT_PEG: Mark.EXACT, Role.PARTIAL_PEG: Mark.PARTIAL}
_PLACINGS = {Claim.IN_PLACE: Mark.EXACT, Claim.MISPLACED: Mark.PARTIAL}


def own_terms(lines: Sequence[Line], language: Language) -> OwnTerms:
    """Nothing is learnt unless both pegs are defined, no term twice over, and some term in a new way."""
    texts = _unwrapped([line.text for line in lines[:_LINES_LOOKED_AT] if len(line.text) <= _LONGEST_LINE])
    defined: set[tuple[str, Mark]] = set()
    others = []
    for sentence in (sentence for text in texts for sentence in sentences_of(text)):
        if found := definitions_in(sentence, language):
            defined.update(found)
        else:
            others.append(sentence.casefold())
    used = sorted((term, mark) for term, mark in defined if _is_used(term, "\n".join(others)))
    is_whole = {mark for _, mark in used} >= {Mark.EXACT, Mark.PARTIAL} and len(dict(used)) == len(used)
    is_new = any(_is_new(term, mark, language) for term, mark in used)
    are_marks = {("g", Mark.EXACT), ("y", Mark.PARTIAL)} <= set(used)  # Wordle's, which give positions.
    if is_whole:
        return OwnTerms(tuple(used)) if is_new and not are_marks else OwnTerms()
    return _bulls_and_hits("\n".join(others))


def _is_new(term: str, mark: Mark, language: Language) -> bool:
    if mark is Mark.ABSENT:  # A sign or a letter for nothing is only padding.
        return bool(_usual_meaning(term, language)) or (len(term) > 2 and term not in language.clues)
    return _usual_meaning(term, language) is not mark


def _bulls_and_hits(text: str) -> OwnTerms:
    """A hit is in place beside a blow, but misplaced beside a bull."""
    pair = _BULLS_AND_HITS.search(text)
    if not pair or _ANOTHER_PEG.search(text):
        return OwnTerms()
    return OwnTerms(((pair[1] or pair[2], Mark.EXACT), ("hit", Mark.PARTIAL)), "The two names together show")


def _unwrapped(texts: Sequence[str]) -> list[str]:
    paragraphs: list[str] = []
    for earlier, text in pairwise(["", *texts]):
        if len(earlier) >= _SHORTEST_WRAPPED and runs_on(earlier, text):
            paragraphs[-1] += f" {text}"
        else:
            paragraphs.append(text)
    return paragraphs


def definitions_in(sentence: str, language: Language) -> list[tuple[str, Mark]]:
    groups, gaps = _terms_and_gaps(sentence, language)
    if not groups or _CODE.search(sentence):
        return []
    meanings = [meaning_of(gap, language) for gap in gaps]
    for idle, said in ((meanings[0], meanings[1:]), (meanings[-1], meanings[:-1])):
        if idle is None and None not in said:
            return [(term, mark) for group, mark in zip(groups, said, strict=True) if mark for term in group]
    return []


def meaning_of(text: str, language: Language) -> Mark | None:
    """What the known stretches of a text say of a symbol, if they agree."""
    tokens = language.clues.tokens(text)
    if any(token.role is Role.HEDGE for token in language.labels.tokens(text)):  # "Right or wrong place."
        return None
    claims = set(claims_in_known_stretches(tokens, language.negation_follows))
    placings = {_PLACINGS[claim] for claim in claims if claim in _PLACINGS}
    if (
        Claim.ABSENT in claims
        and Mark.EXACT not in placings
        and claims.isdisjoint((Claim.CORRECT, Claim.PRESENT))
    ):
        return Mark.ABSENT
    if not placings and Claim.CORRECT in claims and any(each.role is Role.NONE for each in tokens):
        return Mark.ABSENT
    # An unknown word may have parted a denial from what it denies: "not always in the right place".
    if len(placings) != 1 or (Mark.EXACT in placings and any(each.role is Role.NOT for each in tokens)):
        return None
    is_anywhere = Role.ANYWHERE in language.topics_in(text)
    return None if is_anywhere and Mark.PARTIAL in placings else placings.pop()


def _terms_and_gaps(sentence: str, language: Language) -> tuple[list[list[str]], list[str]]:
    """The names of each peg, and the text before, between and after them."""
    groups: list[list[str]] = []
    gaps: list[str] = []
    done = 0
    for start, end, term in sorted(_terms(sentence, language)):
        if start < done:
            continue
        gap, done = sentence[done:start], end
        if groups and len(gap) <= _LONGEST_LINK and not meaning_of(gap, language):
            groups[-1].append(term)
        else:
            groups.append([term])
            gaps.append(gap)
    return groups, [*gaps, sentence[done:]]


def _terms(sentence: str, language: Language) -> Iterator[tuple[int, int, str]]:
    for found in _MARKED_TERM.finditer(sentence):
        term = found[found.lastgroup or 0].casefold()
        if term not in language.labels:
            yield found.start(), found.end(), term
    for word in re.finditer(r"[^\W\d]+", sentence):
        if _usual_meaning(word[0], language):
            yield word.start(), word.end(), word[0].casefold().removesuffix("s")


def _usual_meaning(term: str, language: Language) -> Mark | None:
    return next((_PEGS[token.role] for token in language.clues.tokens(term) if token.role in _PEGS), None)


def _is_used(term: str, text: str) -> bool:
    """Whether it stands beside a count, or in a row of pegs."""
    term = re.escape(term)
    return bool(
        re.search(
            rf"[0-9] ?{term}|{term}s? ?[:=]? ?[0-9]|{term}\W?{term}|{term}\W*$|^{term} \w+$", text, re.M
        )
    )
