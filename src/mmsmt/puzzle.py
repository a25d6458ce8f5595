"""The values that everything else reads: clues and puzzles. Both are checked when they are made."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, NamedTuple, TypeVar, cast

from mmsmt import limits
from mmsmt.arguments import as_list, not_a_puzzle, plain, whole_number, wrong_type
from mmsmt.condition_checks import Lies, as_lies, check_condition, check_lies, from_record
from mmsmt.conditions import Condition
from mmsmt.dictionary import ENGLISH, english_words
from mmsmt.errors import InputError, did_you_mean, quoted
from mmsmt.rules import NoLeadingZero, NoRepeats, Rule, StandingRule, WordList
from mmsmt.showing import Shown
from mmsmt.symbols import Code, expand_symbols, split_code

CodeLike = str | Iterable[str | int]
_Choice = TypeVar("_Choice", bound=StrEnum)
_HOW_TO_MAKE = 'Write Puzzle("1-6", 4, [Clue("1122", 1, 0)]), or read text or a record with mmsmt.parse.'


class Scoring(StrEnum):
    """How repeated symbols earn partial pegs."""

    STANDARD = "standard"
    GUESS_PEGS = "guess-pegs"
    SECRET_PEGS = "secret-pegs"
    ALL_PAIRS = "all-pairs"


class Mark(StrEnum):
    """What one position of a guess earned, as in Wordle."""

    EXACT = "exact"
    PARTIAL = "partial"
    ABSENT = "absent"


class Kind(StrEnum):
    """Which feedback a guess gets."""

    PEGS = "exact,partial"
    EXACT = "exact"
    TOTAL = "total"
    MARKS = "marks"


class Feedback(NamedTuple):
    """What a guess earned. The fields that its kind of feedback lacks are None."""

    exact: int | None = None
    partial: int | None = None
    total: int | None = None
    marks: tuple[Mark, ...] | None = None

    @property
    def kind(self) -> Kind:
        if self.partial is not None:
            return Kind.PEGS
        if self.exact is not None:
            return Kind.EXACT
        return Kind.TOTAL if self.marks is None else Kind.MARKS

    @property
    def given(self) -> dict[str, Any]:
        """The fields that it has, by name."""
        return {name: value for name, value in zip(self._fields, self, strict=True) if value is not None}


def choose(choices: type[_Choice], value: object, what: str) -> _Choice:
    """The member of a string enum that `value` names."""
    try:
        return choices(plain(value))
    except ValueError:
        advice = did_you_mean(str(value), choices) or f"Choose from: {', '.join(choices)}."
        raise InputError(f"{quoted(value)} is no {what}", advice=advice) from None


def as_code(code: CodeLike, symbols: Code = ()) -> Code:
    if type(code) is not tuple:  # The readers pass tuples, by the thousand.
        code = plain(code)
        if isinstance(code, str):
            return split_code(code, symbols)
        code = as_list(code, "a code", "Give a string, or a list of symbols.")
    return tuple(map(str, code))


@dataclass(frozen=True, init=False)
class Clue(Shown):
    """A guess with `exact` and `partial`, or `exact` alone, or `total` alone, or `marks`."""

    guess: Code
    exact: int | None
    partial: int | None
    total: int | None
    marks: tuple[Mark, ...] | None
    written: str | None = field(compare=False, repr=False)

    def __init__(
        self,
        guess: CodeLike,
        exact: int | None = None,
        partial: int | None = None,
        total: int | None = None,
        marks: Iterable[str] | None = None,
        *,
        written: str | None = None,
    ) -> None:
        guess = as_code(guess)
        exact, partial, total = (
            None if number is None else whole_number(number, "a score", 0)
            for number in (exact, partial, total)
        )
        given = (exact is not None) + (total is not None) + (marks is not None)
        if given != 1 or (partial is not None and exact is None):
            raise InputError(
                "a clue needs exact and partial, or exact alone, or total alone, or marks",
                advice='Write Clue("1122", 1, 0).',
            )
        if marks is not None:
            named = as_list(marks, "a list of marks", 'Write marks=["exact", "partial", "absent"].')
            marks = tuple(choose(Mark, mark, "mark") for mark in named)
            if len(marks) != len(guess):
                raise InputError(f"there are {len(marks)} marks for a guess of {len(guess)} symbols")
        vars(self).update(
            guess=guess, exact=exact, partial=partial, total=total, marks=marks, written=written
        )

    @property
    def feedback(self) -> Feedback:
        return Feedback(self.exact, self.partial, self.total, self.marks)


@dataclass(frozen=True, eq=False, repr=False)
class Extended:
    """A value that has gained fields. Older pickles hold a list of the first few; the rest have defaults."""

    def __setstate__(self, state: dict[str, Any] | list[Any]) -> None:
        names = (each.name for each in fields(self))
        vars(self).update(state if isinstance(state, dict) else zip(names, state, strict=False))


@dataclass(frozen=True)
class Origin(Extended):
    """Where a puzzle came from, and what had to be guessed in reading it."""

    source: str | None = None
    assumed: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    passed_over: tuple[int, ...] = ()
    symbols_were_seen: bool = False
    lone_number_was_assumed: bool = False
    unread: tuple[str, ...] = ()


@dataclass(frozen=True, init=False)
class Puzzle(Shown):
    """Clues, and the rules and conditions that the secret obeys.

    `feedback` is what a further guess would earn; by default, the same kind as the last clue.
    `lies` is the fewest and the most clues that are false, or None if all are true.
    """

    # Kept apart from the fields, so that `vars` and pickles hold only what a puzzle is made from.
    __slots__ = ("__dict__", "__weakref__", "_standing_rules")

    symbols: Code
    length: int
    clues: tuple[Clue, ...]
    repeats: bool
    leading_zero: bool
    scoring: Scoring
    feedback: Kind
    secret: Code | None
    words: tuple[Code, ...] | None = field(repr=False)
    id: str | int | None = field(compare=False)
    origin: Origin = field(compare=False, repr=False)
    conditions: tuple[Condition, ...] = ()
    lies: Lies | None = None

    def __init__(
        self,
        symbols: CodeLike,
        length: int | None = None,
        clues: Iterable[Clue] = (),
        *,
        repeats: bool = True,
        leading_zero: bool = True,
        scoring: str = Scoring.STANDARD,
        feedback: str | None = None,
        secret: CodeLike | None = None,
        words: Iterable[CodeLike] | None = None,
        id: str | int | None = None,
        origin: Origin = Origin(),
        conditions: Iterable[Condition | str | Mapping[str, Any]] = (),
        lies: int | str | Iterable[int] | None = None,
    ) -> None:
        symbols, repeats, leading_zero = plain(symbols), plain(repeats), plain(leading_zero)
        if isinstance(symbols, str):
            symbols = expand_symbols(symbols)
        else:
            symbols = as_code(as_list(symbols, "the symbols", _HOW_TO_MAKE))
        clues = tuple(as_list(clues, "a list of clues", _HOW_TO_MAKE))
        if not all(isinstance(clue, Clue) for clue in clues):
            raise InputError("each clue must be a Clue", advice='Write Clue("1122", 1, 0).')
        if length is None and not clues:
            raise InputError("a puzzle needs a length, or a clue to take it from", advice=_HOW_TO_MAKE)
        if isinstance(length, list | tuple):
            raise wrong_type("the length", length, _HOW_TO_MAKE)
        for rule in (repeats, leading_zero):
            if type(rule) is not bool:
                raise wrong_type("True or False", rule, "Write repeats=False, or leading_zero=False.")
        length = len(clues[0].guess) if length is None else whole_number(length, "the length", 1)
        if isinstance(words, str) and words == ENGLISH:
            words = filter(frozenset(symbols).issuperset, english_words(length))
        if words is not None:
            words = as_list(words, "a list of words", 'Write words=["crane", "slate"].')
        if feedback is None:
            feedback = clues[-1].feedback.kind if clues else Kind.PEGS
        vars(self).update(
            symbols=symbols,
            length=length,
            clues=clues,
            repeats=repeats,
            leading_zero=leading_zero,
            scoring=choose(Scoring, scoring, "scoring rule"),
            feedback=choose(Kind, feedback, "kind of feedback"),
            secret=None if secret is None else as_code(secret, symbols),
            words=None if words is None else tuple(dict.fromkeys(as_code(word, symbols) for word in words)),
            id=plain(id),
            origin=origin,
            lies=as_lies(lies),
        )
        _check_board(self)
        _check_codes(self)
        check_lies(self.lies, len(clues))
        vars(self).update(conditions=_conditions(conditions, symbols, self.length))

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)

    @property
    def standing_rules(self) -> tuple[StandingRule, ...]:
        if (known := getattr(self, "_standing_rules", None)) is not None:
            return cast("tuple[StandingRule, ...]", known)
        rules: list[StandingRule] = []
        if not self.repeats:
            rules.append(NoRepeats())
        if not self.leading_zero and "0" in self.symbols:
            rules.append(NoLeadingZero())
        if self.words is not None:
            rules.append(WordList(self.words))
        object.__setattr__(self, "_standing_rules", tuple(rules))
        return tuple(rules)

    @property
    def requirements(self) -> tuple[StandingRule | Condition, ...]:
        """All that the secret obeys, whatever the clues say."""
        return (*self.standing_rules, *self.conditions)

    @property
    def rules(self) -> tuple[Rule, ...]:
        """The names of the rules in force."""
        return tuple(rule.name for rule in self.standing_rules)

    @property
    def assumed(self) -> tuple[str, ...]:
        """The defaults that were taken in reading the puzzle, and that can change its answer."""
        return self.origin.assumed


def as_puzzle(given: object) -> Puzzle:
    """What a caller passed to a question, once it has proved to be a puzzle."""
    if not isinstance(given, Puzzle):
        raise not_a_puzzle(given)
    return given


def altered(puzzle: Puzzle, **changes: Any) -> Puzzle:
    """A copy with changes that are known to be valid: a long word list is not checked again."""
    copy = object.__new__(Puzzle)
    vars(copy).update(vars(puzzle), **changes)
    if changes.keys().isdisjoint(("symbols", "repeats", "leading_zero", "words")):
        object.__setattr__(copy, "_standing_rules", puzzle.standing_rules)
    return copy


def with_clues(puzzle: Puzzle, indices: Iterable[int]) -> Puzzle:
    return altered(puzzle, clues=tuple(puzzle.clues[index] for index in indices))


def without_rule(puzzle: Puzzle, rule: Rule) -> Puzzle:
    lifted: dict[Rule, dict[str, object]] = {
        Rule.NO_REPEATS: {"repeats": True},
        Rule.NO_LEADING_ZERO: {"leading_zero": True},
        Rule.WORDS: {"words": None},
    }
    return altered(puzzle, **lifted[rule])


def with_conditions(puzzle: Puzzle, indices: Iterable[int]) -> Puzzle:
    return altered(puzzle, conditions=tuple(puzzle.conditions[index] for index in indices))


def relaxed_to(puzzle: Puzzle, indices: Iterable[int]) -> Puzzle:
    """What these clues say by themselves. Any of the others may be a lie, so no solution is lost."""
    part = with_clues(puzzle, indices)
    if not puzzle.lies:
        return part
    fewest, most = puzzle.lies
    return altered(part, lies=(max(0, fewest - (len(puzzle.clues) - len(part.clues))), most))


def broken_rules(puzzle: Puzzle, code: Code) -> tuple[Rule, ...]:
    return tuple(rule.name for rule in puzzle.standing_rules if not rule.holds(code))


def broken_conditions(puzzle: Puzzle, code: Code) -> tuple[int, ...]:
    """Their numbers, from 1."""
    return tuple(number for number, each in enumerate(puzzle.conditions, 1) if not each.holds(code))


def obeys(puzzle: Puzzle, code: Code) -> bool:
    """Whether a code keeps every rule and condition."""
    return all(requirement.holds(code) for requirement in puzzle.requirements)


def _conditions(given: object, symbols: Code, length: int) -> tuple[Condition, ...]:
    listed = as_list(given, "a list of conditions", 'Write conditions=["the digits add up to 12"].')
    limits.enforce(len(listed), limits.CONDITIONS, "conditions")
    conditions = []
    for number, each in enumerate(listed, 1):
        try:
            conditions.append(_stated(each, symbols, length) if isinstance(each, str) else from_record(each))
            check_condition(conditions[-1], symbols, length)
        except InputError as error:
            error.message = f"condition {number}: {error.message}"
            raise
    return tuple(conditions)


def _stated(text: str, symbols: Code, length: int) -> Condition:
    from mmsmt.formats.statements.condition_text import read_condition

    return read_condition(text, symbols, length)


def _check_board(puzzle: Puzzle) -> None:
    symbols, length = puzzle.symbols, puzzle.length
    if not length:
        raise InputError("a guess cannot be empty", advice=_HOW_TO_MAKE)
    limits.enforce(length, limits.POSITIONS, "positions")
    limits.enforce(len(symbols), limits.SYMBOLS, "symbols")
    limits.enforce(len(puzzle.clues), limits.CLUES, "clues")
    limits.enforce(len(puzzle.words or ()), limits.WORDS, "words")
    if not symbols or "" in symbols:
        raise InputError("there must be symbols, and none may be empty")
    if len(set(symbols)) < len(symbols):
        twice = next(symbol for symbol in symbols if symbols.count(symbol) > 1)
        raise InputError(f"the symbol {quoted(twice)} is listed twice")
    if not puzzle.repeats and length > len(symbols):
        raise InputError(
            f"no code obeys the rules: {length} positions without repeats need {length} symbols, "
            f"and there are {len(symbols)}",
            advice="List every symbol with `symbols:`, or allow repeats.",
        )
    if not puzzle.leading_zero and symbols == ("0",):
        raise InputError("no code obeys the rules: the only symbol is 0, and it may not come first")


def _check_codes(puzzle: Puzzle) -> None:
    known = frozenset(puzzle.symbols)
    for what, codes in (
        ("guess", [clue.guess for clue in puzzle.clues]),
        ("secret", () if puzzle.secret is None else (puzzle.secret,)),
        ("word", puzzle.words or ()),
    ):
        for code in codes:
            if len(code) != puzzle.length or not known.issuperset(code):
                raise misfit(what, code, puzzle.length, puzzle.symbols)
    others = [rule for rule in puzzle.standing_rules if rule.name is not Rule.WORDS]
    if puzzle.words is not None and not any(
        all(rule.holds(word) for rule in others) for word in puzzle.words
    ):
        raise InputError("no code obeys the rules: no word of the list does")


def misfit(what: str, code: Code, length: int, symbols: Code) -> InputError:
    """The error for a code of the wrong length, or with a symbol that the puzzle lacks."""
    if len(code) != length:
        return InputError(
            f"the {what} {quoted(' '.join(code))} has {len(code)} symbols, but the code has {length}",
            advice="Look for a dropped or doubled symbol, such as a leading 0.",
        )
    stranger = next(symbol for symbol in code if symbol not in symbols)
    return InputError(
        f"the {what} has {quoted(stranger)}, which is not one of the symbols",
        advice=did_you_mean(stranger, symbols) or "Correct it, or add it to `symbols:`.",
    )
