"""A puzzle as it is written, before anything is inferred."""

from __future__ import annotations

from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from mmsmt import limits
from mmsmt.errors import InputError, Span
from mmsmt.formats.alphabet import folded_code
from mmsmt.puzzle import Mark, as_code
from mmsmt.symbols import Code

NOWHERE = Span()


class Label(StrEnum):
    """What a number is said to count. The meaning of some depends on the rest of the file."""

    EXACT = "exact"
    PARTIAL = "partial"
    TOTAL = "total"
    BULLS = "bulls"  # Exact, in a notation that leaves out a partial count of zero.
    PLACED = "placed"  # Exact, in words that are silent on partials.
    CORRECT = "correct"  # Exact in some games and a total in others.
    PERHAPS_TOTAL = "perhaps-total"  # Beside another number, which it may or may not include.
    PRESENT = "present"  # Listed beside the exact count: a total in most games, and partial in some.
    ABSENT = "absent"
    NOTHING = "nothing"
    WON = "won"  # Every symbol in place, in whichever kind of feedback the other rows have.
    LETTER_B = "b"  # Partial beside A, S or H; exact beside C or W.
    MINUS = "minus"  # Partial in a file with plus signs; otherwise a negative score.
    DASHES = "dashes"  # Partial pegs in a file with plus signs; otherwise an empty row.


EXACT_LABELS = (Label.EXACT, Label.BULLS, Label.PLACED)


class Reported(NamedTuple):
    """Feedback as written. Bare numbers have no labels. `style` tells one notation from another."""

    numbers: tuple[int, ...] = ()
    labels: tuple[Label, ...] = ()
    marks: tuple[Mark, ...] | None = None
    style: str = ""

    @property
    def says_what_it_counts(self) -> bool:
        return bool(self.labels or self.marks)

    @property
    def is_a_bare_pair(self) -> bool:
        return len(self.numbers) == 2 and not self.labels

    def tells_apart(self, pegs: Reported) -> bool:
        """Whether it says which of these pegs are which. They lose their colours when they are pasted."""
        shown, said = pegs.counts if pegs.style == "pegs" else None, self.counts
        return bool(shown and said and 0 in shown and sum(shown) == sum(said))

    def is_a_win(self, length: int) -> bool:
        if self.marks:
            return set(self.marks) == {Mark.EXACT}
        return self.labels == (Label.WON,) or self.counts == (length, 0)

    @property
    def counts(self) -> tuple[int, int] | None:
        """Exact and partial, where they do not hang on the rest of the file."""
        if not self.labels:
            return (self.numbers[0], self.numbers[1]) if len(self.numbers) == 2 else None
        exact = partial = 0
        for number, label in zip(self.numbers, self.labels, strict=False):
            if label in EXACT_LABELS or (label is Label.LETTER_B and Label.PARTIAL in self.labels):
                exact = number
            elif label is Label.PARTIAL or (label is Label.LETTER_B and Label.BULLS in self.labels):
                partial = number
            elif label is not Label.NOTHING:
                return None
        return exact, partial


WON = Reported((0,), (Label.WON,), style="won")


class Row(NamedTuple):
    guess: str | Code
    reported: Reported
    span: Span = NOWHERE
    written: str | None = None
    may_have_lost_zeros: bool = False
    comment: Reported | None = None  # The feedback that a comment beside it words.

    @property
    def key(self) -> Code:
        """Its guess, as it is compared with other codes."""
        return folded_code(as_code(self.guess))

    @property
    def lead_in(self) -> str:
        """What stands on its line before the guess."""
        return self.span.text[: (self.span.column or 1) - 1]


class Stipulation(NamedTuple):
    """A condition as text or as a record. Data sets give one twice, as a field and in a prompt's words."""

    value: object
    span: Span
    may_be_restated: bool = False


class NumberedPlaces(NamedTuple):
    """The symbols that a record's key gives by place. Programs count places from 0 or from 1."""

    key: str
    symbols: dict[int, str]


@dataclass
class Draft:
    """`remarks` are notes beside the clues. `sizes` are the positions or symbols that prose speaks of."""

    settings: dict[str, Any] = field(default_factory=dict)
    spans: dict[str, Span] = field(default_factory=dict)
    stated: dict[str, int | None] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
    conditions: list[Stipulation] = field(default_factory=list)
    remarks: list[tuple[str, Span]] = field(default_factory=list)
    sizes: dict[str, int] = field(default_factory=dict)
    choices: dict[str, Any] = field(default_factory=dict)  # A multiple choice, by its letters.
    unread: list[Span] = field(default_factory=list)
    working: set[str] = field(default_factory=set)  # Unread lines that argue, and so state nothing.
    assumed: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[InputError] = field(default_factory=list)
    span: Span = NOWHERE

    def copy(self) -> Draft:
        return Draft(**{name: copy(value) for name, value in vars(self).items()})

    def become(self, other: Draft) -> None:
        vars(self).update(vars(other))

    def set(self, name: str, value: object, span: Span) -> None:
        if name == "conditions" and isinstance(value, tuple):  # Each line adds to the others.
            self.conditions += [Stipulation(each, span) for each in value]
            return
        if self.settings.setdefault(name, value) != value:
            raise InputError(f"`{name}` is given twice, with different values", span, "Keep one of them.")
        self.spans.setdefault(name, span)

    def state(self, name: str, value: object, span: Span) -> None:
        """Take a setting from a sentence, and say so. A setting that is written as one comes first."""
        if name in self.settings and name not in self.stated:
            if self.settings[name] != value:
                self.warnings.append(f"The text disagrees with the setting `{name}`. The setting was used.")
            return
        if name == "excluded" and isinstance(value, tuple):
            value += self.settings.pop(name, ())
        self.set(name, value, span)
        self.stated.setdefault(name, span.line)

    def add(self, row: Row) -> None:
        limits.enforce(len(self.rows) + 1, limits.CLUES, "clues", row.span)
        self.rows.append(row)

    def pass_over(self, span: Span) -> None:
        """Note a line that says nothing about the puzzle, so that it can be quoted."""
        self.unread.append(span)

    def fail(self, error: InputError, span: Span) -> None:
        """Keep an error, so that all of a file's errors are reported together."""
        if error.span == NOWHERE:
            error.span = span
        self.errors.append(error)
