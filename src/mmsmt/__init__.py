"""A verifier for Mastermind, Bulls and Cows, lock riddles and their relatives.

`__all__` is the whole public interface. Each name is imported on first use, which keeps start-up quick.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mmsmt.auditing import Audit, audit
    from mmsmt.checking import check
    from mmsmt.errors import InputError, Undecided
    from mmsmt.explaining.explanation import Explanation, explain
    from mmsmt.formats.loading import load, load_all, parse
    from mmsmt.generating import generate
    from mmsmt.puzzle import Clue, Puzzle
    from mmsmt.results import Check, Verdict
    from mmsmt.scoring import marks, score
    from mmsmt.solving import count, solutions
    from mmsmt.suggesting import Suggestion, suggest

__all__ = [
    "Audit",
    "Check",
    "Clue",
    "Explanation",
    "InputError",
    "Puzzle",
    "Suggestion",
    "Undecided",
    "Verdict",
    "audit",
    "check",
    "count",
    "explain",
    "generate",
    "load",
    "load_all",
    "marks",
    "parse",
    "score",
    "solutions",
    "suggest",
]

_HOMES = {
    "auditing": ("Audit", "audit"),
    "checking": ("check",),
    "errors": ("InputError", "Undecided"),
    "explaining.explanation": ("Explanation", "explain"),
    "formats.loading": ("load", "load_all", "parse"),
    "generating": ("generate",),
    "puzzle": ("Clue", "Puzzle"),
    "results": ("Check", "Verdict"),
    "scoring": ("marks", "score"),
    "solving": ("count", "solutions"),
    "suggesting": ("Suggestion", "suggest"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"mmsmt.{module}"), name)
        raise AttributeError(f"module 'mmsmt' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
