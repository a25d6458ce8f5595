"""Lists, counts and ordinals in English."""

from __future__ import annotations

from collections.abc import Iterable

NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def in_words(number: int) -> str:
    return NUMBER_WORDS[number] if number < len(NUMBER_WORDS) else f"{number:,}"


def counted(number: int, noun: str) -> str:
    """`no digit`, `one digit`, `two digits`."""
    return f"{in_words(number) if number else 'no'} {noun}{'s' * (number > 1)}"


def numbered(noun: str, numbers: Iterable[object]) -> str:
    """`clue 1`, `clues 1 and 2`."""
    numbers = list(numbers)
    return f"{noun}{'s' * (len(numbers) > 1)} {listed(numbers)}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or f"{in_words(number)} times"


def ordinal(number: int) -> str:
    if number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str) -> str:
    return f"{capitalised(text)}."
