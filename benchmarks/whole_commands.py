"""Wall time and peak memory of whole commands, start-up included."""

import json
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter

from games import random_game

import mmsmt
from mmsmt.formats.writing import as_json

HERE = Path(__file__).parent
GALLERY = HERE.parent / "puzzles"
MMSMT = [sys.executable, "-m", "mmsmt"]
REACH = [
    *((16, 10, clues, False) for clues in (1, 3, 6, 13)),
    *((20, 10, clues, False) for clues in (2, 6, 14)),
    (40, 10, 1, False),
    *((10, 100, clues, False) for clues in (6, 12, 25, 60)),
    (100, 10, 1, False),
    *((100, 10, clues, True) for clues in (4, 5, 7)),
]
# A child's peak memory starts at its parent's, so a small process stands between.
LAUNCHER = """
import resource, subprocess, sys, time
started = time.perf_counter()
with open(sys.argv[1], "wb") as output:
    code = subprocess.call(sys.argv[2:], stdout=output, stderr=subprocess.DEVNULL)
print(code, time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def once(command, worst_exit=1):
    launched = subprocess.check_output([sys.executable, "-S", "-c", LAUNCHER, "output", *map(str, command)])
    code, seconds, peak = map(float, launched.split())
    if code > worst_exit:
        sys.exit(f"{command} exited with {code:.0f}")
    return seconds, peak / (1 << 20 if sys.platform == "darwin" else 1024)


def row(label, command, runs=3):
    seconds, peak = map(median, zip(*(once(command) for _ in range(runs)), strict=True))
    print(f"| {label} | {seconds:.2f} s | {peak:.0f} MB |", flush=True)
    return seconds


def written(name, puzzles):
    Path(name).write_text("".join(json.dumps(as_json(puzzle)) + "\n" for puzzle in puzzles))
    return name


def batches(random):
    games = [random_game(random, "123456", 4, 4) for _ in range(10_000)]
    ours = row(
        "`count --json`, 10,000 games of 4x6-4", [*MMSMT, "count", written("games.jsonl", games), "--json"]
    )
    counts = [json.loads(line)["count"] for line in Path("output").read_text().splitlines()]
    theirs = row(
        "a plain Python filter, the same games", [sys.executable, HERE / "plain_filter.py", "games.jsonl"], 1
    )
    if counts != Path("output").read_text().split():
        sys.exit("the counts differ")
    row("`count --json`, 100,000 games", [*MMSMT, "count", written("more.jsonl", games * 10), "--json"], 1)
    row("the same with `--jobs 2`", [*MMSMT, "count", "more.jsonl", "--json", "--jobs", "2"], 1)
    return f"Counting 10,000 games is {theirs / ours:.0f} times faster than the plain filter."


def start_up():
    commands = [*MMSMT, "check", GALLERY / "padlock.txt"], [sys.executable, "-c", "import z3, typer"]
    pairs = [[once(command) for command in commands] for _ in range(21)]  # In turns, so that drift hits both.
    for label, runs in zip(
        ("`check`, the padlock", '`python -c "import z3, typer"`'), zip(*pairs, strict=True), strict=True
    ):
        print(f"| {label} | {median(run[0] for run in runs):.2f} s | {runs[0][1]:.0f} MB |")
    ratio = median(ours[0] / theirs[0] for ours, theirs in pairs)
    return f"`check` takes {ratio:.1f} times as long as the bare imports."


def single_puzzles(random):
    for clues in (200, 2000):
        game = written("long.json", [random_game(random, "0123456789", 10, clues)])
        row(f"`check`, 10x10-{clues}", [*MMSMT, "check", game])
    for name in ("padlock", "misprinted-tutorial", "six-digits-impossible"):
        row(f"`explain`, {name}", [*MMSMT, "explain", GALLERY / f"{name}.txt"])
    row("`check`, number-mind-16", [*MMSMT, "check", GALLERY / "number-mind-16.txt"])
    Path("wide.txt").write_text("12345678 : 1 3\n")
    seconds = row("`solve --all`, 12345678 : 1 3", [*MMSMT, "solve", "wide.txt", "--all"], 1)
    listed = Path("output").read_bytes().count(b"\n")
    return f"`solve --all` wrote {listed:,} solutions, {round(listed / seconds, -4):,.0f} a second."


def word_games(random):
    letters, weights = "etaoinshrdlcumwfgypbvkjxqz", [0.88**rank for rank in range(26)]
    words = list(dict.fromkeys("".join(random.choices(letters, weights, k=5)) for _ in range(16_000)))[
        :15_000
    ]
    Path("words.txt").write_text("\n".join(words))
    Path("opening.txt").write_text("feedback: marks\nlength: 5\n")
    clues = (f"{guess} : {' '.join(mmsmt.marks(guess, words[0]))}\n" for guess in words[1:3])
    Path("wordle.txt").write_text("".join(clues))
    for command, game in (("explain", "wordle"), ("suggest", "wordle"), ("suggest", "opening")):
        label = f"`{command}`, 15,000 random words, {'no' if game == 'opening' else 'two'} clues"
        row(label, [*MMSMT, command, f"{game}.txt", "--words", "words.txt"])


def generating():
    options = ["generate", "--seed", "1", "--length"]
    seconds = row("`generate`, 1,000 of 4x6", [*MMSMT, *options, "4", "--symbols", "1-6", "--number", "1000"])
    row(
        "`generate`, one 12x10, exact only",
        [*MMSMT, *options, "12", "--symbols", "0-9", "--feedback", "exact"],
    )
    return f"`generate` makes {round(1000 / seconds, -1):,.0f} classic puzzles a second."


def guesses_needed(clues, secrets):
    guess, outcomes = mmsmt.suggest(mmsmt.Puzzle("1-6", 4, clues)).guess, defaultdict(list)
    for secret in secrets:
        outcomes[mmsmt.score(guess, secret)].append(secret)
    for score, left in outcomes.items():
        yield from (
            [len(clues) + 1]
            if score.exact == 4
            else guesses_needed([*clues, mmsmt.Clue(guess, *score)], left)
        )


def following_suggestions():
    started, needed = perf_counter(), list(guesses_needed([], product("123456", repeat=4)))
    return (
        f"Following `suggest` wins all {len(needed):,} classic games within {max(needed)} guesses, "
        f"and {sum(needed):,} in all (Knuth, 1977: 5,801), in {perf_counter() - started:.1f} s."
    )


def reach_of_counting():
    print("\n| `count --timeout 20` | result | time | peak memory |\n|---|---|---:|---:|")
    for length, size, clues, exact_only in REACH:
        symbols = [str(symbol) for symbol in range(size)]
        game = written("reach.json", [random_game(Random(1), symbols, length, clues, exact_only=exact_only)])
        seconds, peak = once([*MMSMT, "count", game, "--timeout", "20", "--json"], worst_exit=3)
        count = json.loads(Path("output").read_text()).get("count")
        result = f"{len(count)} digit{'s' * (len(count) > 1)}" if count else "not counted"
        shape = f"{length}x{size}-{clues}{', exact only' * exact_only}"
        print(f"| {shape} | {result} | {seconds:.1f} s | {peak:.0f} MB |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        print("\n| whole command | time | peak memory |\n|---|---:|---:|")
        findings = [
            start_up(),
            batches(Random(1)),
            single_puzzles(Random(2)),
            word_games(Random(3)),
            generating(),
        ]
        print("", *(f"- {finding}" for finding in [*findings, following_suggestions()] if finding), sep="\n")
        reach_of_counting()
