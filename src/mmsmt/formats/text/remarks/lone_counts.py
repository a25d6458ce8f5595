"""What the text says of a lone count: that places play no part in it, or that nothing else does."""

from __future__ import annotations

import re

from mmsmt.errors import InputError
from mmsmt.formats.alphabet import folded_code
from mmsmt.formats.draft import Draft, Label, Reported, Row
from mmsmt.formats.languages.language import Language
from mmsmt.formats.languages.lexicon import shape_of
from mmsmt.formats.languages.roles import Role
from mmsmt.formats.regexes import regex
from mmsmt.formats.statements.sentences import sentences_of
from mmsmt.formats.text.doubts import tells_of_a_fault
from mmsmt.puzzle import as_code
from mmsmt.scoring.reference import score

_LINES_LOOKED_AT, _LONGEST_LINE = 200, 2000  # A legend comes early, and prose may be very long.
_SHORTEST_GAME = 3
_ONLY_EXACTS = regex(
    r"(?=.*\bonly\b)(?=.*\b(?:count|tell|told|report|show|score))"
    r".*\b(?:exact (?:hit|match)|(?:right|correct|same) (?:position|place|spot)).*[^?]",
    re.IGNORECASE,
)
_QUALIFIED = regex(r"\b(?:not|or|if|when|all|wrong|once|points?)\b|n't", re.IGNORECASE)
_ADVICE = "If they do, say `feedback: total`. If they count those in place, say `feedback: exact`."


def read_legends_of_lone_counts(draft: Draft, language: Language) -> None:
    _heed_a_legend_of_exacts(draft)
    _heed_the_secret(draft, language)
    _refuse_a_legend_of_totals(draft, language)


def _heed_a_legend_of_exacts(draft: Draft) -> None:
    """After "only exact hits are counted", "1 hit" does not say that none is misplaced."""
    are_lone = all(len(row.reported.numbers) < 2 and not row.reported.marks for row in draft.rows)
    has_partials = any(Label.PARTIAL in row.reported.labels for row in draft.rows)
    if "feedback" in draft.settings or has_partials or not are_lone:
        return
    if legend := next(
        (span for span in draft.unread[:_LINES_LOOKED_AT] if _only_counts_exacts(span.text)), None
    ):
        draft.state("feedback", "exact", legend)


def _heed_the_secret(draft: Draft, language: Language) -> None:
    """A game that only ever says "2 are right and in place" tells its secret, and so what it counts."""
    if "secret" not in draft.stated or "feedback" in draft.settings or len(draft.rows) < _SHORTEST_GAME:
        return
    secret = folded_code(as_code(draft.settings["secret"]))
    guesses = [row.key for row in draft.rows]
    if set(map(len, guesses)) != {len(secret)} or not all(_only_places(row, language) for row in draft.rows):
        return
    below = (span.text for span in draft.unread if (span.line or 0) > (draft.rows[0].span.line or 0))
    if any(_may_complain(text, language) for text in below):
        return
    truths = [score(guess, secret) for guess in guesses]
    are_true = [(truth.exact,) for truth in truths] == [row.reported.numbers for row in draft.rows]
    if are_true and sum(bool(truth.partial) for truth in truths) > 1:
        draft.settings["feedback"] = "exact"
        draft.assumed.append("The clues count only symbols in place, as that fits the secret.")


def _may_complain(text: str, language: Language) -> bool:
    """That the misplaced symbols are never shown."""
    roles = {token.role for token in language.clues.tokens(text[:_LONGEST_LINE])}
    is_on_places = not roles.isdisjoint((Role.MISPLACED, Role.PARTIAL_PEG, Role.PLACE))
    return is_on_places or text.endswith("?") or tells_of_a_fault(text)


def _only_places(row: Row, language: Language) -> bool:
    """With no name of a peg, which would suggest that the other kind is missing by a fault."""
    roles = {token.role for token in language.clues.tokens((row.written or "")[:_LONGEST_LINE])}
    return (
        row.reported.labels == (Label.BULLS,)
        and row.reported.style == "words"
        and Role.EXACT_PEG not in roles
    )


def _only_counts_exacts(text: str) -> bool:
    sentences = sentences_of(text[:_LONGEST_LINE])
    return any(_ONLY_EXACTS.fullmatch(each) and not _QUALIFIED.search(each) for each in sentences)


def _refuse_a_legend_of_totals(draft: Draft, language: Language) -> None:
    if "feedback" in draft.settings or not all(_is_one_vague_count(row.reported) for row in draft.rows):
        return
    spans = draft.unread[:_LINES_LOOKED_AT]
    # From the end, so that of two lines the one that has the words is named. A phrase may be wrapped.
    following = ""
    for span in reversed(spans):
        text = f"{span.text[:_LONGEST_LINE]} {following}"
        if any(_disregards_places(sentence, language) for sentence in sentences_of(text)):
            draft.fail(
                InputError("this may say that scores count symbols in any place", advice=_ADVICE), span
            )
            return
        following = next(sentences_of(span.text[:_LONGEST_LINE]), "")


def _is_one_vague_count(report: Reported) -> bool:
    return len(report.numbers) == 1 and report.labels in ((), (Label.CORRECT,), (Label.NOTHING,))


def _disregards_places(sentence: str, language: Language) -> bool:
    """Not so "letters in common, in the same place"."""
    tokens = language.topics.tokens(sentence)
    if not any(token.role is Role.ANYWHERE for token in tokens):
        return False
    rest = " ".join(token.text for token in tokens if token.role is not Role.ANYWHERE)
    shape = shape_of(language.clues.tokens(rest))
    is_in_place = any(words in shape for words in ("own place ", "right place ", "place right ", "in_place "))
    return not is_in_place or not {Role.NOT, Role.OR}.isdisjoint(shape.split())
