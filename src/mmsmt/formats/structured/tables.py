"""The rows of a table, read by its header: CSV, TSV, Markdown, or a sheet of a workbook."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from mmsmt.errors import InputError, Span, quoted
from mmsmt.formats.draft import Draft, Label, Row
from mmsmt.formats.feedback.marks import read_marks
from mmsmt.formats.feedback.scores import ScoreReader
from mmsmt.formats.regexes import regex
from mmsmt.formats.settings import setting_name, squeezed
from mmsmt.formats.structured.count_names import near_count_name, two_names
from mmsmt.formats.structured.keys import GAME, LIKE_A_GUESS

if TYPE_CHECKING:
    from mmsmt.formats.splitting import Splitter

GUESS_HEADER = regex(
    r"(?:my|your|player)?(?:guess|attempt|try|code|combination|word|number|digits|input)(?:es|ed|s)?|"
    + LIKE_A_GUESS.pattern.removesuffix("|value")
)
TURN_HEADER = regex(
    r"|no|nr|n|id|index|turn|round|row|move|step|clue|(?:guess|turn|attempt|clue)(?:no|number)"
)
_EXPLANATION = regex("explanation|reason(?:ing)?|why|meaning|analysis|interpretation|deduction")
_SECRETS = ("targetword", "targetcode", "hiddenword", "hiddencode")
_BARE_PAIR = regex(r"[(\[]? ?([0-9]) ?[-,;/]? ?([0-9]) ?[)\]]?")
_PLACING = regex("(?:right|correct|well|in)?(?:place[sd]?|positions?|placement)")
_IN_PLACE = regex("right|correct|yes|true|✅|✓|in.place")
_NOT_IN_PLACE = regex("wrong|incorrect|no|false|❌|✗|misplaced|out.of.place")
_INDEXED = regex(r"[0-9]{1,2}  +[^\W_]{3,}  ")
_RULE_LINE = regex(r"[\s|:+=_,;-]*")
# What a spreadsheet or a data frame writes where it has no value, or no room for one.
_NO_VALUE = regex(r"#[A-Z][A-Z0/]*[!?]|#N/?[A-Z]|#{3,}|NaN")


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


@dataclass(frozen=True)
class Table:
    delimiter: str
    headers: list[str]
    guess: list[int]
    counts: dict[int, str]
    whole: int | None
    unknown: list[str]

    def doubts(self) -> list[str]:
        """With only one column of counts, any other might be the second. A test has a second score."""
        may_lack_a_count = len(self.counts) == 1 and not self._placing
        unknown = [header for header in self.unknown if may_lack_a_count or squeezed(header) == "expected"]
        for header in unknown:
            if advice := near_count_name(header):
                raise InputError(f"the column {quoted(header)} is no kind of score", advice=advice)
        return [f"The column {quoted(header)} was passed over." for header in unknown]

    def cells(self, line: str) -> list[str] | None:
        """The cells of a row. None for a note or a repeated header among the rows."""
        cells = cells_of(line, self.delimiter)
        if self.delimiter == "  " and len(cells) == len(self.headers) + 1 and _INDEXED.match(line.strip()):
            del cells[0]  # A data frame numbers its rows under no header.
        over = len(cells) - len(self.headers)
        if self.delimiter.startswith(" "):
            # Spaces part the symbols of a guess too, so the guess takes the cells that are over.
            guess = slice(self.guess[0], self.guess[0] + over + 1)
            cells[guess] = [" ".join(cells[guess]).rstrip(" :->")]
            if over < 0 or not all(cells[column].isdecimal() for column in self.counts):
                return None
        elif any(cells[len(self.headers) :]):
            raise InputError(
                "this row has more cells than the header", advice="Put quotes round a guess with commas."
            )
        cells = (cells + [""] * -over)[: len(self.headers)]
        name = squeezed(self._guess_text(cells))
        is_setting = setting_name(name) and sum(map(bool, cells)) == 2 and len(self.counts) > 1
        is_scored = any(cells[column] for column in self.counts or [self.whole or 0])
        if (
            not name
            and not any(re.search(r"\w", cells[column]) for column in self.counts or ())
            and self.counts
        ):
            return None
        if is_scored and not name:
            raise InputError("this row has no guess")
        return cells if is_scored and not (is_setting or cells == self.headers) else None

    def starts_with_no_value(self, line: str) -> bool:
        cells = cells_of(line, self.delimiter)
        return len(cells) > 1 and self.delimiter != " " and bool(_NO_VALUE.fullmatch(cells[0]))

    def is_sum(self, line: str) -> bool:
        first = next(filter(None, cells_of(line, self.delimiter)), "")
        return bool(self.counts) and first.rstrip(":") in ("Total", "TOTAL", "Totals", "Grand Total", "Sum")

    @property
    def numbers_its_rows(self) -> bool:
        name = squeezed(self.headers[0])
        return 0 not in self.guess and bool(TURN_HEADER.fullmatch(name) or GUESS_HEADER.fullmatch(name))

    def marks_cell(self, cells: list[str]) -> str:
        return "" if self.whole is None else cells[self.whole]

    def note_remarks(self, cells: list[str], span: Span, draft: Draft) -> None:
        """Words in another column may state a rule, unless they only explain the row's score."""
        for header, cell in zip(self.headers, cells, strict=True):
            if header in self.unknown and " " in cell and _EXPLANATION.fullmatch(squeezed(header)):
                draft.pass_over(Span(span.line, cell))
                draft.working.add(cell)
            elif header in self.unknown and " " in cell:
                draft.remarks.append((cell, span))

    def settings(self, cells: list[str]) -> Iterator[tuple[str, str | int]]:
        """Cells that are the same for a whole puzzle, such as its secret or its name."""
        from mmsmt.formats.structured.answers import is_blank  # Text with no table starts faster without it.

        for column, (header, cell) in enumerate(zip(map(squeezed, self.headers), cells, strict=True)):
            if header == "code" and column == self.column_of_codes(cells):
                header = "secret"
            name = "id" if GAME.fullmatch(header) else setting_in(header)
            if name and not is_blank(cell) and header not in ("feedback", "id") and column != self.whole:
                yield name, int(cell) if re.fullmatch("[1-9][0-9]{0,20}", cell) else cell

    def column_of(self, setting: str) -> int | None:
        """The first column that gives the `secret`, or the `id` of a game."""
        for column, header in enumerate(map(squeezed, self.headers)):
            if GAME.fullmatch(header) if setting == "id" else setting_in(header) == setting:
                return column
        return None

    def column_of_codes(self, cells: list[str]) -> int | None:
        """Beside "guess", the column "code" has the secret if this row's cell is as long."""
        names, guess = list(map(squeezed, self.headers)), self.guess[0]
        if names[guess] != "guess" or "code" not in names or len(cells) < len(names):
            return None
        return names.index("code") if len(cells[names.index("code")]) == len(cells[guess]) else None

    def is_read(self, column: int) -> bool:
        is_setting = column < len(self.headers) and setting_name(self.headers[column]) not in (None, "id")
        return is_setting or column in (*self.guess, *self.counts, self.whole)

    def row(
        self, cells: list[str], span: Span, splitter: Splitter, from_spreadsheet: bool, are_marks: bool
    ) -> Row:
        written, feedback = self._guess_text(cells), self._feedback_text(cells)
        if lost := next((cells[column] for column in self.guess if _NO_VALUE.fullmatch(cells[column])), None):
            raise InputError(
                f"the guess is missing: its cell holds {quoted(lost)}", advice="Type it in again."
            )
        if not (guess := splitter.guess(written)):
            raise InputError(
                f"{quoted(written)} is no guess", advice="In a spreadsheet, format the column as text."
            )
        length = splitter.length or len(guess)
        headed_marks = are_marks or (self.whole is not None and squeezed(self.headers[self.whole]) == "marks")
        # The document's language and phrases come first, but a table may be all the document there is.
        reported = None if headed_marks else splitter.score(feedback, length)
        if not reported:
            scores = ScoreReader.of([feedback], {})
            if not (reported := scores.read(feedback, length, headed_marks or splitter.layout == "marks")):
                raise scores.refusal(feedback, length)
        if self.counts and reported.labels == (Label.BULLS,):  # A missing column is unknown, not zero.
            reported = reported._replace(labels=(Label.PLACED,))
        may_have_lost_zeros = (from_spreadsheet or self.delimiter in "\t;,") and written.isdecimal()
        return Row(guess, reported, span, f"{written} : {feedback}", may_have_lost_zeros)

    def _guess_text(self, cells: list[str]) -> str:
        return ", ".join(_plain_number(cells[column]) for column in self.guess).strip(", ").replace("|", ", ")

    def _feedback_text(self, cells: list[str]) -> str:
        if self.whole is not None:
            pair, names = _BARE_PAIR.fullmatch(cells[self.whole]), self._names_in_the_pair
            return f"{names[0]}: {pair[1]}, {names[1]}: {pair[2]}" if pair and names else cells[self.whole]
        if placed := self._placed(cells):
            return placed
        if len(self.counts) == 1 and read_marks(cell := cells[min(self.counts)], wants_marks=False):
            return cell
        if empty := [self.headers[column] for column in self.counts if cells[column] in ("", "None")]:
            raise InputError(
                f"the cell under {quoted(empty[0])} is empty", advice="Write 0 if there were none."
            )
        return ", ".join(f"{name}: {_plain_number(cells[column])}" for column, name in self.counts.items())

    @cached_property
    def _names_in_the_pair(self) -> tuple[str, str] | None:
        return None if self.whole is None else two_names(self.headers[self.whole])

    @cached_property
    def _placing(self) -> tuple[int, int] | None:
        """The column that counts right symbols, and one that may say whether they are in place."""
        placings = [at for at, header in enumerate(self.headers) if _PLACING.fullmatch(squeezed(header))]
        counts = [at for at in self.counts if at not in placings]
        is_a_pair = len(placings) == len(counts) == 1 and self.counts[counts[0]].startswith("correct")
        return (counts[0], placings[0]) if is_a_pair else None

    def _placed(self, cells: list[str]) -> str | None:
        if not self._placing:
            return None
        count, said = (cells[column].casefold() for column in self._placing)
        if _IN_PLACE.fullmatch(said) or (count == "0" and not said.isdecimal()):
            return f"bulls: {count}, cows: 0"
        if _NOT_IN_PLACE.fullmatch(said):
            return f"bulls: 0, cows: {count}"
        if self._placing[1] in self.counts:
            return None
        advice = "Write right or wrong there, or head the two counts `exact` and `partial`."
        raise InputError(f"{quoted(said)} does not say how many are in place", advice=advice)


def _plain_number(cell: str) -> str:
    """Without a spreadsheet's `.00` or `E+00`, or the quotes that keep it from dropping a zero."""
    scientific = re.fullmatch(r"([1-9])\.([0-9]{1,14})[eE]\+([0-9]{1,2})", cell)
    if scientific and len(scientific[2]) == int(scientific[3]):  # With fewer digits, it may be rounded.
        return scientific[1] + scientific[2]
    number = re.fullmatch(r"""[='"]*([0-9]+)(?:\.0+)?(?:[eE]\+0+)?"?""", cell)
    return number[1] if number else cell


def setting_in(header: str) -> str | None:
    return "secret" if squeezed(header) in _SECRETS else setting_name(header)
