"""Read a paste again, and keep that reading only if nothing in the text is left in doubt."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from mmsmt.errors import InputError
from mmsmt.formats.alphabet import folded_code
from mmsmt.formats.draft import Draft
from mmsmt.formats.splitting import Splitter
from mmsmt.formats.text.cues import Cues
from mmsmt.formats.text.lines import Line
from mmsmt.formats.text.matching.definitions import own_terms
from mmsmt.formats.text.matching.labelled import LabelledScores
from mmsmt.formats.text.rereading.fault_reports import fault_report
from mmsmt.formats.text.rereading.leftovers import account_for_leftovers
from mmsmt.formats.text.rereading.marked_game import game_on, marked_games
from mmsmt.formats.text.rereading.running_text import Game, RunningText
from mmsmt.formats.text.rereading.word_boards import Board, board_in
from mmsmt.formats.text.rereading.worked_game import worked_games
from mmsmt.formats.text.safeguards.second_thoughts import refuse_second_thoughts
from mmsmt.puzzle import as_code
from mmsmt.symbols import Code

_SAY_WHICH = "Write G for in place, Y for misplaced and X for absent, as in `CRANE : GYXXG`."


def reread(lines: Sequence[Line], draft: Draft, splitter: Splitter, only_marks: bool) -> Draft | None:
    """`draft` has the text's settings, and no clues."""
    terms = own_terms(lines, splitter.scores.language)
    splitter = replace(splitter, scores=replace(splitter.scores, own_terms=terms))
    text, scores = RunningText(lines), LabelledScores(splitter, Cues(splitter.scores))
    for game in _games(text, draft, scores, only_marks):
        afresh = _with_game(draft, text, game)
        if terms and not game.assumed and not afresh.rows[0].reported.marks:
            afresh.assumed.append(terms.assumed)
        account_for_leftovers(text, game, afresh, scores)
        refuse_second_thoughts(afresh, scores.cues)
        if not afresh.errors:
            return afresh
    return None


def reread_as_a_fault(lines: Sequence[Line], draft: Draft, splitter: Splitter) -> Draft | None:
    """Nothing else in such a text can make the false score true, so none of it is an error."""
    text, scores = RunningText(lines), LabelledScores(splitter, Cues(splitter.scores))
    if not (game := fault_report(text, _given_secret(draft), scores)):
        return None
    afresh = _with_game(draft, text, game)
    account_for_leftovers(text, game, afresh, scores)
    afresh.unread += [error.span for error in afresh.errors]
    afresh.errors.clear()
    return afresh


def reread_as_a_board(lines: Sequence[Line], draft: Draft, splitter: Splitter, first: Draft) -> Draft | None:
    """None unless the text has a board of marked words that the `first` reading has missed.

    If its signs cannot be understood, that is the draft's one error.
    """
    text, scores = RunningText(lines), LabelledScores(splitter, Cues(splitter.scores))
    if not (board := board_in(text)) or _has_read(board, first):
        return None
    if game := game_on(board, text, _given_secret(draft), scores.cues):
        afresh = _with_game(draft, text, game)
        account_for_leftovers(text, game, afresh, scores)
        refuse_second_thoughts(afresh, scores.cues)
        if not afresh.errors:
            return afresh
    if first.errors:
        return None
    error = InputError(
        "this may be a mark for each letter, in signs that are not understood", advice=_SAY_WHICH
    )
    draft.fail(error, text.span_at(board.turns[0][1].start))
    return draft


def _has_read(board: Board, draft: Draft) -> bool:
    """As marks, or as the pegs that every row could be."""
    rows = [row for row in draft.rows if row.reported.marks or board.could_be_pegs]
    guesses = {row.key for row in rows}
    return not draft.errors and guesses.issuperset(word.key for word, _ in board.turns)


def _with_game(draft: Draft, text: RunningText, game: Game) -> Draft:
    afresh = draft.copy()
    for play in game.plays:
        afresh.add(text.row_of(play))
    afresh.assumed += game.assumed
    if game.secret and "secret" not in draft.settings:
        afresh.state("secret", game.secret.code, text.span_at(game.secret.start))
    return afresh


def _given_secret(draft: Draft) -> Code | None:
    given = draft.settings.get("secret")
    return folded_code(as_code(given)) if given else None


def _games(text: RunningText, draft: Draft, scores: LabelledScores, only_marks: bool) -> Iterator[Game]:
    secret = _given_secret(draft)
    yield from marked_games(text, secret, scores.cues)
    if not (only_marks or scores.splitter.layout):
        yield from worked_games(text, secret, scores)
