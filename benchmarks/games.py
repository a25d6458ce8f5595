"""Random games for the benchmarks."""

from random import Random

import mmsmt
from mmsmt import Clue, Puzzle


def random_game(random: Random, symbols, length, clues, repeats=True, exact_only=False):
    draw = random.choices if repeats else random.sample
    secret, *guesses = (draw(symbols, k=length) for _ in range(clues + 1))
    scored = [Clue(guess, *mmsmt.score(guess, secret)[: 1 if exact_only else 2]) for guess in guesses]
    return Puzzle(symbols, length, scored, repeats=repeats)


def same_shape(random: Random, puzzle, contradictory):
    """A fresh puzzle like this one. For a contradictory one, a partial count is raised until nothing fits."""
    while True:
        exact_only = puzzle.clues[0].partial is None
        game = random_game(
            random, puzzle.symbols, puzzle.length, len(puzzle.clues), puzzle.repeats, exact_only
        )
        if not contradictory:
            return game
        clues, row = list(game.clues), random.randrange(len(game.clues))
        clues[row] = Clue(clues[row].guess, clues[row].exact, clues[row].partial + 1)
        if not mmsmt.check(game := Puzzle(game.symbols, game.length, clues)).consistent:
            return game
