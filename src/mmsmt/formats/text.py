"""Sort a document's lines into settings, literals, table rows, and lines that may be clues."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any

from mmsmt import limits
from mmsmt.errors import InputError, Span, quoted
from mmsmt.formats.alphabet import folded
from mmsmt.formats.decoding import plain, split_lines
from mmsmt.formats.draft import Draft, Row
from mmsmt.formats.lines import read_lines
from mmsmt.formats.literals import Entries, Items, Malformed, parse_json, parse_literal
from mmsmt.formats.records import CLUE_LISTS, SCORE_LISTS, RecordReader
from mmsmt.formats.scores import read_score, why_no_score
from mmsmt.formats.settings import checked, setting_name, squeezed
from mmsmt.formats.splitting import Splitter
from mmsmt.formats.tables import Table, is_rule_line, near_count_name, table_under
from mmsmt.formats.turns import Line

_SETTING = re.compile(r"(?:[*-] )?([^\W\d][\w -]{1,30}?) ?[:=\t] ?(.*)")
_LITERAL = re.compile(r"\s*(?:(?:const |let |var )?(\w+)\s*=\s*)?(?=[\[({])")
_TRAILING_COMMENT = re.compile(r"\s(?:#|//)(?:\s|$)")
_QUOTED_CLUE = re.compile(r'\[".*"\] : [\w ,?]+')
_LONGEST_CLUE = 20_000


class TextReader:
    def __init__(
        self,
        text: str,
        draft: Draft,
        options: Mapping[str, Any],
        first_line: int = 1,
        within: Span | None = None,
    ) -> None:
        self.draft, self.options, self.first_line, self.within = draft, options, first_line, within
        self.written = split_lines(text)
        self.lines = split_lines(plain(text))
        self.table: Table | None = None
        self.table_rows: list[tuple[Table, list[str], Span]] = []
        self.loose: list[Line] = []
        self.literals: list[tuple[Any, Span]] = []
        self.assigned = Entries()

    def read(self, from_spreadsheet: bool = False) -> None:
        self._sort_lines()
        settings = {**self.draft.settings, **self.options}
        symbols = frozenset(map(folded, settings.get("symbols", ())))
        splitter = Splitter(symbols, settings.get("length"), settings.get("feedback"))
        already = len(self.draft.rows)
        records = RecordReader(self.draft, splitter.layout, self._read_field, self._span)
        for value, span in self.literals:
            records.read(value, span)
        for table, cells, span in self.table_rows:
            try:
                row = self._table_row(table, cells, span, splitter, from_spreadsheet)
            except InputError as error:
                self.draft.fail(error, span)
            else:
                self.draft.add(row)
        if others := read_lines(self.loose, self.draft, splitter, from_spreadsheet):
            from mmsmt.formats.leftovers import Leftovers

            Leftovers(self.draft, splitter).account_for(others)
        self.draft.rows[already:] = sorted(self.draft.rows[already:], key=lambda row: row.span.line or 0)

    def _read_field(self, text: str) -> None:
        TextReader(text, self.draft, self.options, within=self.within or Span(self.first_line)).read()

    def _span(self, number: int) -> Span:
        text = self.written[number - self.first_line].rstrip()
        if self.within:
            return Span(self.within.line, text)
        indent = len(text) - len(text.lstrip())
        return Span(number, text, indent + 1, len(text) - indent)

    def _sort_lines(self) -> None:
        whole = "\n".join(self.lines)
        starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        parsed_to = tried_to = 0
        for index, line in enumerate(self.lines):
            stripped = line.strip()
            if not stripped or stripped.startswith(("#", "//", "```")) or starts[index] < parsed_to:
                if not (stripped.startswith("#") and table_under(line)):
                    continue
            span = self._span(self.first_line + index)
            if starts[index] >= tried_to and (opening := _LITERAL.match(line)) and not self.table:
                try:
                    value, end = parse_literal(whole, starts[index] + opening.end(), self.first_line + index)
                except Malformed as malformed:
                    tried_to = malformed.offset
                else:
                    tried_to = end
                    after = whole[end : end + 200].split("\n")[0].split("#")[0]
                    if not after.strip(" ,;") and self._take_literal(opening[1], value, span):
                        parsed_to = end
                        continue
            try:
                self._sort_line(line, span)
            except InputError as error:
                self.draft.fail(error, span)
            limits.enforce(len(self.table_rows) + len(self.literals), limits.CLUES, "clues", span)
            limits.enforce(len(self.loose), limits.TEXT_LINES, "clues and lines of text", span)
        if self.assigned:
            self.literals.append((self.assigned, self._span(self.assigned.lines[0])))

    def _take_literal(self, name: str | None, value: Items, span: Span) -> bool:
        if name and squeezed(name) in CLUE_LISTS + SCORE_LISTS[1:] and not self.within:
            self.assigned.append((name, value))
            self.assigned.lines += (span.line or self.first_line,)
        elif name and setting_name(name):
            return False
        elif (
            isinstance(value, Entries)
            or any(isinstance(item, list) for item in value)
            or len(set(value.lines)) > 1
        ):
            self.literals.append((value, span))
        else:
            return False
        return True

    def _sort_line(self, line: str, span: Span) -> None:
        if _QUOTED_CLUE.fullmatch(span.text):  # Symbols in quotes are taken letter for letter.
            self.loose.append(Line(span.text, span))
            return
        if is_rule_line(line) and (self.table or len(line.strip()) > 8 or not self.loose):
            return
        if self.table and (cells := self.table.cells(line)) and self._is_row(self.table, cells):
            self.table_rows.append((self.table, cells, span))
        elif table := table_under(line.replace("**", "")):
            self.table = table
            for name in table.unknown if len(table.counts) == 1 else ():
                if advice := near_count_name(name):
                    raise InputError(f"the column {quoted(name)} is no kind of score", advice=advice)
                self.draft.warnings.append(f"The column {quoted(name)} was passed over.")
        elif not self._take_setting(line.strip(), span):
            limits.enforce(len(line), _LONGEST_CLUE, "characters in a line")
            text = _TRAILING_COMMENT.split(re.sub(r"\*\*|__|`", "", line), maxsplit=1)[0]
            text = re.sub(r"(?<=\[\w)\] ?\[(?=\w\])", ", ", text)  # Dials: [6][8][2].
            if text := re.sub(r" {3,}", "  ", text).strip():
                self.loose.append(Line(text, span))

    @staticmethod
    def _is_row(table: Table, cells: list[str]) -> bool:
        """False for a note, a sum or a repeated header among the rows."""
        guess = table.guess_text(cells)
        if (
            not guess
            or cells == table.headers
            or (setting_name(guess) and sum(map(bool, cells)) == 2 and not table.whole)
        ):
            return False
        if table.delimiter.startswith(" "):
            return all(cells[column].isdecimal() for column in table.counts)
        return squeezed(guess) not in ("total", "sum") and any(
            cells[c] for c in (*table.counts, table.whole or 0) if c not in table.guess
        )

    def _table_row(self, table: Table, cells: list[str], span: Span, splitter: Splitter, lossy: bool) -> Row:
        for name, cell in table.other_cells(cells).items():
            self.draft.set(
                *checked(name, int(cell) if re.fullmatch("[1-9][0-9]{0,20}", cell) else cell), span
            )
        written, feedback = (
            re.sub(r"\*\*|`", "", text) for text in (table.guess_text(cells), table.feedback_text(cells))
        )
        if not (guess := splitter.guess(written)):
            raise InputError(
                f"{quoted(written)} is no guess", advice="In a spreadsheet, format the column as text."
            )
        lossy = (lossy or table.delimiter in "\t;,") and written.isdecimal()
        length = splitter.length or len(guess)
        wants_marks = splitter.layout == "marks" or (
            table.whole is not None and squeezed(table.headers[table.whole]) == "marks"
        )
        if not (reported := read_score(feedback, length, wants_marks)):
            raise why_no_score(feedback, length)
        return Row(guess, reported, span, f"{written} : {feedback}", lossy)

    def _take_setting(self, line: str, span: Span) -> bool:
        match = _SETTING.fullmatch(
            line.replace("**", "").strip('"') if '["' not in line else span.text.strip()
        )
        if not match or not (name := setting_name(match[1])):
            return False
        value: Any = match[2]
        with suppress(ValueError):
            value = parse_json(value) if value.startswith(("[", '"')) else value
        if isinstance(value, str):
            value = _TRAILING_COMMENT.split(value, maxsplit=1)[0].strip(" \t,;.`")
            if name == "secret" and not value.strip("?_* .-"):  # A riddle's blank for the answer.
                return False
            scored = read_score(value, len(match[1]), self.draft.settings.get("feedback") == "marks")
            if (
                scored
                and (scored.marks or name == "feedback")
                and value not in ("exact", "exact,partial", "partial,exact")
                and "exact" not in value
            ):
                return False
            if scored and name in ("secret", "words") and (scored.labels or len(value) == 1) and self.loose:
                return False
        self.draft.set(*checked(name, value), span)
        return True
