"""A sentence that is not understood, but may be a rule. It is refused unless the secret is known."""

from __future__ import annotations

import re
from functools import cached_property

from mmsmt.errors import InputError, Span, quoted
from mmsmt.formats.alphabet import folded_code
from mmsmt.formats.characters import plain
from mmsmt.formats.draft import Draft
from mmsmt.formats.languages.language import ENGLISH, Language
from mmsmt.formats.regexes import regex
from mmsmt.formats.statements.false_symbols import without_serial_numbers
from mmsmt.formats.statements.rule_grammar import Board
from mmsmt.formats.statements.sentences import refuse_suspected_rule
from mmsmt.formats.statements.spotted_rules import rules_obeyed_by
from mmsmt.formats.statements.suspicion import suspected_rule
from mmsmt.formats.text.cues import familiarity
from mmsmt.formats.text.matching.labelled import LabelledScores
from mmsmt.puzzle import as_code
from mmsmt.scoring.reference import marks, score
from mmsmt.symbols import Code

_SHORTEST_GAME = 3
_OPENING = 12  # Characters, which are enough to find a sentence by.
_FOREIGN = 0.1  # The share of a sentence's letters that a vocabulary knows.
_LONE_LETTER = regex(r"(?<![\w'.])(?:[b-zB-HJ-Z]|(?<=is )[aAI]|[aAI](?= is\b|\W*$))(?![\w.]\w)\b|'\w'")
_ENDS_IN_A_DIGIT = regex(r"(?<=\w )[0-9](?: ?[-.] ?[0-9])?\.?$")
_OF_BITS = regex(r"\b(?:0|zero)'?e?s?(?: \w{1,4} |/)(?:1|one)'?s?\b|\bbinar|\bbits\b|-bit\b", re.IGNORECASE)


class DoubtfulRules:
    def __init__(self, draft: Draft, scores: LabelledScores, board: Board, first_clue_line: int) -> None:
        self.draft, self.splitter, self.cues, self.board = draft, scores.splitter, scores.cues, board
        self._first_clue_line = first_clue_line

    def weigh(self, sentence: str, span: Span, language: Language) -> bool:
        """Whether it was taken as a rule. No rule can change a secret that is known."""
        claim = self._without_idle_numbers(sentence)
        try:
            refuse_suspected_rule(claim, language, self.board.length)
            self._refuse_a_foreign_symbol(claim, language)
            self._refuse_talk_of_bits(claim)
        except InputError:
            told = self._secret if self._opens_an_example(sentence, span) else ()
            if told and (rules := rules_obeyed_by(told, sentence, language, self.board)):
                for name, value in rules:
                    self.draft.state(name, value, span)
                return True
            if not (self._is_a_bug_report or self._can_be_spared(claim, self.winner or told, language)):
                raise
            self.draft.warnings.append(f"{quoted(sentence)} may state a rule, which was not applied.")
        return False

    def _can_be_spared(self, claim: str, secret: str | Code, language: Language) -> bool:
        """Only if the secret is known. One with a repeat may break the commonest rule."""
        if len(set(secret)) == len(secret):
            return bool(secret)
        is_on_repeats = suspected_rule(claim, language, self.board.length) == "repeats"
        return not (is_on_repeats or self.cues.has_rule_words(claim))

    def _opens_an_example(self, sentence: str, span: Span) -> bool:
        """A sentence that tells the secret before any guess asks no one to find it. A setting is a claim."""
        told_at = self.draft.stated.get("secret")
        if not told_at or told_at > self._first_clue_line:
            return False
        lead_in = plain(self.draft.rows[0].lead_in) if span.line == self._first_clue_line else ""
        return (span.line or 0) < self._first_clue_line or sentence[:_OPENING] in lead_in

    def _without_idle_numbers(self, sentence: str) -> str:
        """In a game of letters, a number says something of the secret only beside a letter."""
        guessed = self.board.guessed | self.splitter.symbols
        has_letters = guessed and all(len(symbol) == 1 and symbol.isalpha() for symbol in guessed)
        return (
            re.sub("[0-9]+", "some", sentence)
            if has_letters and not _LONE_LETTER.search(sentence)
            else sentence
        )

    def _refuse_a_foreign_symbol(self, sentence: str, language: Language) -> None:
        """In a language that mmsmt does not know, a digit by itself may be a rule."""
        for each in (ENGLISH, self.splitter.scores.language):
            sentence = without_serial_numbers(sentence, each)
        is_a_sentence = len(re.findall(r"[^\W\d]{2,}", sentence)) > 2
        if is_a_sentence and _ENDS_IN_A_DIGIT.search(sentence) and familiarity(language, sentence) < _FOREIGN:
            advice = "If not, put # before it."
            raise InputError("this may be a rule, in words that mmsmt does not know", advice=advice)

    def _refuse_talk_of_bits(self, sentence: str) -> None:
        """Only guesses with no other digit show that "0 or 1" may be the symbols."""
        are_bits = self.board.guessed == {"0", "1"} and not self.splitter.symbols
        if are_bits and "symbols" not in self.draft.settings and _OF_BITS.search(sentence):
            advice = "Write `symbols: 0-1` if it says so. If not, put # before it."
            raise InputError("this looks like a rule on the symbols, but is not understood", advice=advice)

    @property
    def _secret(self) -> Code:
        return folded_code(as_code(self.draft.settings.get("secret", ())))

    @cached_property
    def _is_a_bug_report(self) -> bool:
        """Whether a score is false of the secret. No rule can mend that."""
        secret = self._secret
        rows = [(row.key, row.reported) for row in self.draft.rows]
        return any(
            reported.marks != marks(guess, secret)
            if reported.marks
            else reported.counts != score(guess, secret)
            for guess, reported in rows
            if len(guess) == len(secret)
            and (reported.marks or (len(reported.labels) > 1 and reported.counts))
        )

    @cached_property
    def winner(self) -> str | Code | None:
        if len(self.draft.rows) < _SHORTEST_GAME:
            return None
        last = max(reversed(self.draft.rows), key=lambda row: row.span.line or 0)
        return last.guess if last.reported.is_a_win(len(last.guess)) else None
