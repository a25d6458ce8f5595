"""A header or a legend that gives the scores another meaning than the usual one would turn them all round."""

from __future__ import annotations

import re
from collections.abc import Sequence

from mmsmt.errors import InputError, quoted
from mmsmt.formats.draft import Reported
from mmsmt.formats.feedback.claims import Claim, claims_in_known_stretches
from mmsmt.formats.languages.language import Language
from mmsmt.formats.languages.lexicon import Token
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex

_ADVICE = "Say what the scores are, such as `feedback: exact,partial` or `feedback: partial,exact`."
_HEADER = regex(r"\W*guess(?:es)?(?:(?:[,;|\t]|  ) ?[^,;|\t0-9]{1,20}){2}\W*", re.IGNORECASE)
_SIGNS = {**dict.fromkeys("x●⚫", Role.EXACT_PEG), **dict.fromkeys("ow○⚪", Role.PARTIAL_PEG)}
_PEGS = {Role.EXACT_PEG: Claim.IN_PLACE, Role.PARTIAL_PEG: Claim.MISPLACED}
_SHORT_DEFINITION = regex(
    r"(?<![^\s(,])(\S|(?i:white|black))(?: ?[=:] ?| means )"
    r"([A-Za-z]+(?: in the \w+| placed)?)(?=[,.;)]| and |$)"
)
_FOR_OR_NOTHING = regex("(?: is)? for (?=bull|cow)|(?<=[XO]) (?=bull|cow)")
_UNUSUAL_NAMES = {
    **dict.fromkeys("XA●⚫+", "cows?|whites?|blows?|miss|wrong|incorrect|not in the \\w+"),
    "white": "bulls?",
    "black": "cows?",
    "C": "correct",
    **dict.fromkeys("OW○⚪-", "bulls?|blacks?|hits?|wins?|wrong|incorrect"),
}
_PLACINGS = (Claim.IN_PLACE, Claim.MISPLACED)


def is_legend(sentence: str, language: Language) -> bool:
    """Whether it speaks of how guesses are scored."""
    tokens = _tokens(sentence, language)
    has_pegs = any(token.role in _PEGS and token.text != "red" for token in tokens)
    claims = set(_claims(tokens, language))
    placings = sum(token.role in (Role.PLACE, Role.IN_PLACE, Role.MISPLACED) for token in tokens)
    return (
        bool(placings)
        and not claims.isdisjoint(_PLACINGS)
        and (has_pegs or len(claims) > 1 or "how many" in sentence.casefold())
    )


def refuse_unusual_legend(sentence: str, language: Language, reports: Sequence[Reported]) -> None:
    tokens = _tokens(sentence, language)
    pairs = [report.numbers for report in reports if len(report.numbers) > 1 and not report.labels]
    _refuse_unusual_pegs(tokens, language)
    if any(report.labels for report in reports):
        _refuse_unusual_signs(sentence, are_worded=all(report.style == "words" for report in reports))
    if pairs and (_HEADER.fullmatch(sentence) or _gives_another_order(tokens, language, pairs)):
        raise InputError("this may say what the numbers are, but is not understood", advice=_ADVICE)


def _refuse_unusual_pegs(tokens: list[Token], language: Language) -> None:
    pegs = [index for index, token in enumerate(tokens) if token.role in _PEGS]
    # Where the meaning comes before the name, which name it belongs to is less sure.
    if not pegs or not set(_claims(tokens[: pegs[0]], language)).isdisjoint(_PLACINGS):
        return
    for start, end in zip(pegs, [*pegs[1:], len(tokens)], strict=True):
        is_one_of_two = start - 2 in pegs and tokens[start - 1].role in (Role.AND, Role.PAUSE, Role.OR)
        said = [claim for claim in _claims(tokens[start + 1 : end], language) if claim in _PLACINGS]
        is_denied = any(token.role in (Role.NOT, Role.NONE, Role.BUT) for token in tokens[start + 1 : end])
        if said and not is_one_of_two and not is_denied and said[0] is not _PEGS[tokens[start].role]:
            raise InputError(f"this gives {quoted(tokens[start].text)} an unusual meaning", advice=_ADVICE)


def _refuse_unusual_signs(sentence: str, are_worded: bool) -> None:
    for sign, name in _SHORT_DEFINITION.findall(_FOR_OR_NOTHING.sub("=", sentence)):
        unusual = _UNUSUAL_NAMES.get(sign if len(sign) == 1 else sign.casefold())
        if unusual and are_worded == (len(sign) > 1) and re.fullmatch(unusual, name.casefold()):
            advice = f"{_ADVICE} If it marks a miss, write the counts instead, such as `682 : 1 0`."
            raise InputError(f"this gives {quoted(sign)} an unusual meaning", advice=advice)


def _tokens(sentence: str, language: Language) -> list[Token]:
    tokens = language.clues.tokens(sentence)
    return [
        token._replace(role=_SIGNS.get(token.text, token.role)) if token.role is Role.UNKNOWN else token
        for token in tokens
    ]


def _claims(tokens: Sequence[Token], language: Language) -> list[Claim]:
    claims = claims_in_known_stretches(tokens, language.negation_follows)
    meant = (Claim.IN_PLACE if claim is Claim.EXACT_PEG else claim for claim in claims)
    return [claim for claim in meant if claim is not Claim.DOUBTFUL]


def _gives_another_order(tokens: list[Token], language: Language, pairs: list[tuple[int, ...]]) -> bool:
    claims = _claims(tokens, language)
    placings = list(dict.fromkeys(claim for claim in claims if claim in _PLACINGS))
    names_the_first = any(token.text == "first" for token in tokens)
    if placings[:1] == [Claim.MISPLACED]:
        return len(placings) > 1 or names_the_first
    if placings != [Claim.IN_PLACE]:
        return False
    # A total beside the count in place, in either order, where the scores allow it.
    counts = sum(token.text in ("many", "first", "second") for token in tokens)
    if counts < 2 or len(claims) < 2:
        return False
    first_is_total = claims[-1] is Claim.IN_PLACE
    return all((one >= two) if first_is_total else (one <= two) for one, two, *_ in pairs)
