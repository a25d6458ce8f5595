"""What a stretch of a sentence says of some symbols: in place, misplaced, in the code, or not.

Languages differ in whether "wrong" stands before or after "place", so the patterns allow either.
"""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby

from mmsmt.formats.languages.lexicon import Token
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex


class Claim(Enum):
    IN_PLACE = auto()
    MISPLACED = auto()
    EXACT_PEG = auto()
    CORRECT = auto()  # In place in some games, and merely present in others.
    PRESENT = auto()
    ABSENT = auto()
    DOUBTFUL = auto()


_BREAKS = {Role.PAUSE, Role.AND, Role.BUT, Role.UNKNOWN, Role.OR, Role.DASH, Role.NUMBER}
_SILENT = {Role.FILLER, Role.THE, Role.A, Role.IS, Role.ARE, Role.COUNTER, Role.COLON, Role.ONLY}
_GOOD, _BAD = "(?:right|well|match) ", "(?:wrong|badly|other) "
_NOT_GOOD = rf"(?:{_BAD}|not {_GOOD})(?!place |symbol )"
_PATTERNS = (
    (rf"right (?:symbol )?(?:own )*place (?:{_NOT_GOOD}|{_GOOD}not $)", (Claim.CORRECT, Claim.MISPLACED)),
    (r"wrong place right (?!symbol )", (Claim.DOUBTFUL,)),
    (r"^(?:not )?in (?:right|wrong) $", (Claim.DOUBTFUL,)),  # The sentence was cut short.
    (rf"^place (?:{_BAD}|not {_GOOD})symbol $", (Claim.MISPLACED,)),  # Digits whose place is wrong.
    (rf"(?:own )*(?:place (?:own )?{_NOT_GOOD}|{_BAD}(?:own )?place )", (Claim.MISPLACED,)),
    (rf"absent (?:of |in )?(?:own |right )*place (?:{_GOOD})?|misplaced |partial_peg ", (Claim.MISPLACED,)),
    (rf"(?:own )*place (?:{_GOOD}|own )(?!place )|(?:own )+(?:{_GOOD})?place ", (Claim.IN_PLACE,)),
    (rf"{_GOOD}(?:own )?place |in place (?!{_BAD}|not {_GOOD}|{_GOOD}|own )|in_place ", (Claim.IN_PLACE,)),
    (r"exact_peg ", (Claim.EXACT_PEG,)),
    (r"(?:present |match )?(?:in|of) code |present |total ", (Claim.PRESENT,)),
    (_GOOD, (Claim.CORRECT,)),
    (r"(?:wrong|badly) |absent (?:(?:in|of) code )?", (Claim.ABSENT,)),
    (r"(?:symbol|code|in|of|own) ", ()),
    (r"(?!not )\w+ ", (Claim.DOUBTFUL,)),
)
_NEXT = regex("|".join(f"({pattern})" for pattern, _ in _PATTERNS) + "|not ")
# In "placed in the wrong position", only the second word counts.
_PLACED_IN = regex(r"place (?=(?:not )?in (?:(?:own|other|right|wrong|badly) )*place )")
_OPPOSITES = {
    Claim.IN_PLACE: Claim.MISPLACED,
    Claim.MISPLACED: Claim.IN_PLACE,
    Claim.CORRECT: Claim.ABSENT,
    Claim.PRESENT: Claim.ABSENT,
    Claim.ABSENT: Claim.CORRECT,
}


def opposite(claim: Claim) -> Claim:
    return _OPPOSITES.get(claim, Claim.DOUBTFUL)


def claims_in_known_stretches(tokens: Sequence[Token], negation_follows: bool) -> list[Claim]:
    """For a text that need not be understood whole, such as a legend."""
    stretches = (run for is_break, run in groupby(tokens, lambda each: each.role in _BREAKS) if not is_break)
    return [claim for run in stretches for claim in claims_of(list(run), negation_follows)]


def claims_of(tokens: Sequence[Token], negation_follows: bool = False) -> list[Claim]:
    """The claims in order, with each "not" applied. One that denies nothing is doubtful."""
    roles = (Role.SYMBOL if token.role is Role.SYMBOL_OR_CODE else token.role for token in tokens)
    shape = _PLACED_IN.sub("", "".join(f"{role} " for role in roles if role not in _SILENT))
    claims: list[Claim] = []
    denials = 0
    for match in _NEXT.finditer(shape):
        if match.lastindex is None and negation_follows and claims:
            claims[-1] = opposite(claims[-1])
        elif match.lastindex is None:
            denials += 1
        elif found := _PATTERNS[match.lastindex - 1][1]:
            claims += [_denied(found[0], denials), *found[1:]]
            denials = 0
    if denials:
        claims[-1:] = [_denied(claims[-1] if claims else Claim.DOUBTFUL, denials)]
    return claims


def _denied(claim: Claim, denials: int) -> Claim:
    if denials > 1:
        return Claim.DOUBTFUL
    return opposite(claim) if denials else claim
