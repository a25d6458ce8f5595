"""Tables, read by their headers: CSV, TSV, Markdown, or the rows of a workbook."""

from __future__ import annotations

import csv
import re
from dataclasses import dataclass

from mmsmt.errors import InputError, did_you_mean, quoted
from mmsmt.formats.phrases import read_phrase
from mmsmt.formats.settings import setting_name, squeezed

_GUESS = re.compile(
    r"(?:my|your|player)?(?:guess|attempt|try|code|combination|word|number|digits|input)(?:es|ed|s)?"
)
_GUESS_PART = re.compile(r"(?:guess|peg|pos|position|digit|slot|colou?r|letter|p|d|c)[0-9]+")
_TURN = re.compile(
    r"|no|nr|n|id|index|turn|round|row|move|step|clue|(?:guess|turn|attempt|clue)(?:no|number)"
)
_WHOLE_FEEDBACK = re.compile(
    r"feedback|results?|score|hints?|clues?|response|marks|pattern|pegs|description|reply"
)
_GAME = re.compile(r"(?:game|puzzle)(?:id|no|number)?")
_RULE_LINE = re.compile(r"[\s|:+=_,;-]*")
_DELIMITERS = ("\t", "|", ";", ",", "  ", " ")


def cells_of(line: str, delimiter: str) -> list[str]:
    if delimiter.startswith(" "):
        return re.split(f"{delimiter}+", line.strip())
    if delimiter == "|":
        return [cell.strip() for cell in line.strip().strip("|").split("|")]
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    except (csv.Error, StopIteration):
        return [line]


def is_rule_line(line: str) -> bool:
    """A row of empty cells, or the line under a header."""
    return bool(_RULE_LINE.fullmatch(line))


def count_name(header: str) -> str | None:
    """The header or key in words, if it names a count: `Black`, `wrong_position`, `A`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_#-]|\(.*", " ", header[:80]).casefold()
    words = re.sub(r"^(?:num|n|no\.? of|number of) ", "", words.strip())
    return words if re.fullmatch("[abcsw]", words) or read_phrase(f"{words}: 1", 2) else None


def near_count_name(header: str) -> str | None:
    return did_you_mean(header, ("exact", "partial", "black", "white", "bulls", "cows"))


@dataclass(frozen=True)
class Table:
    delimiter: str
    headers: list[str]
    guess: list[int]
    counts: dict[int, str]
    whole: int | None
    unknown: list[str]

    def cells(self, line: str) -> list[str] | None:
        """The cells of a row, or None for a line that is no row of this table."""
        cells = cells_of(line, self.delimiter)
        if len(cells) < 2:
            return None
        if self.delimiter.startswith(" "):
            # Spaces part the symbols of a guess too, so the guess takes the cells that are over.
            over, start = len(cells) - len(self.headers), self.guess[0]
            if over < 0:
                return None
            cells[start : start + over + 1] = [" ".join(cells[start : start + over + 1])]
        if any(cells[len(self.headers) :]):
            raise InputError(
                "this row has more cells than the header", advice="Put quotes round a guess with commas."
            )
        return cells + [""] * (len(self.headers) - len(cells))

    def guess_text(self, cells: list[str]) -> str:
        return ", ".join(_without_point(cells[column].lstrip("'=")) for column in self.guess).strip(", ")

    def feedback_text(self, cells: list[str]) -> str:
        if self.whole is not None:
            return cells[self.whole]
        values = {column: _without_point(cells[column]) for column in self.counts}
        empty = [self.headers[column] for column, value in values.items() if not value]
        if 0 < len(empty) < len(values):
            raise InputError(
                f"the cell under {quoted(empty[0])} is empty", advice="Write 0 if there were none."
            )
        return (
            "" if empty else ", ".join(f"{self.counts[column]}: {value}" for column, value in values.items())
        )

    def other_cells(self, cells: list[str]) -> dict[str, str]:
        """Cells that are the same for a whole puzzle: its secret and its name."""
        names = ("id" if _GAME.fullmatch(squeezed(h)) else setting_name(h) for h in self.headers)
        return {
            name: cell
            for name, header, cell in zip(names, self.headers, cells, strict=True)
            if name and cell and name != "feedback" and squeezed(header) != "id"
        }


def _without_point(cell: str) -> str:
    return re.sub(r"^([0-9]+)[.,]0$", r"\1", cell) if "." in cell else cell


def table_under(line: str) -> Table | None:
    """The table that a line is the header of, if it is one."""
    if len(line) > 2000 or re.match(r"\s*[\w -]+[:=] ", line):
        return None
    if not re.search("guess|attempt|try|code|comb|word|number|digit|input|[a-z] ?1", line, re.I):
        return None
    for delimiter in _DELIMITERS:
        if delimiter in line and (table := _table(cells_of(line, delimiter), delimiter)):
            return table
    return None


def _table(headers: list[str], delimiter: str) -> Table | None:
    names = [squeezed(re.sub(r"\(.*", "", header)) for header in headers]
    guess = [column for column, name in enumerate(names) if _GUESS_PART.fullmatch(name)]
    if len(guess) < 2:
        # Beside "Guess", a column called "Attempt" or "Guess #" only numbers the rows.
        named = [c for c, name in enumerate(names) if _GUESS.fullmatch(name) and "#" not in headers[c]]
        guess = [max(named, key=lambda column: ("guess" in names[column], column))] if named else []
    rest = [c for c, header in enumerate(headers) if c not in guess and not re.search("[0-9]", header)]
    counts = {column: name for column in rest if (name := count_name(headers[column]))}
    whole = [column for column in rest if _WHOLE_FEEDBACK.fullmatch(names[column])]
    if not guess or not (counts or whole) or any(name.isdecimal() for name in names):
        return None
    unknown = [
        headers[column]
        for column, name in enumerate(names)
        if column not in (*guess, *counts, *whole)
        and not (
            _TURN.fullmatch(name) or _GUESS.fullmatch(name) or _GAME.fullmatch(name) or setting_name(name)
        )
    ]
    if unknown and (delimiter.startswith(" ") or any(len(header.split()) > 3 for header in unknown)):
        return None
    return Table(delimiter, headers, guess, counts, None if counts else whole[-1], unknown)
