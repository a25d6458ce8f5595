"""The script that anyone would write to count the solutions of each game in a JSON Lines file."""

import json
import sys
from itertools import product


def score(guess, code):
    exact = sum(g == c for g, c in zip(guess, code, strict=True))
    return exact, sum(min(guess.count(symbol), code.count(symbol)) for symbol in set(guess)) - exact


with open(sys.argv[1]) as games:
    for game in map(json.loads, games):
        codes = product(game["symbols"], repeat=game["length"])
        for clue in game["clues"]:
            codes = [code for code in codes if score(clue["guess"], code) == (clue["exact"], clue["partial"])]
        print(len(codes))
