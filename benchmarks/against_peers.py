"""mmsmt beside other solvers on puzzles.jsonl. Exits with an error if any two answers differ."""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import geometric_mean

from games import same_shape

import mmsmt
from mmsmt.formats.writing import as_json

HERE = Path(__file__).parent
CAP_SECONDS = 10
PEERS = {"count": ["Ganak", "CP-SAT"], "check": ["plain formula", "CaDiCaL", "CP-SAT"], "conflict": ["CPMpy"]}


def measure(solver, job, puzzle):
    """The answer, the seconds and the peak megabytes. Past the cap there is no answer."""
    command = [sys.executable, HERE / "peers.py", solver, job]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        with process.stdin:
            json.dump(as_json(puzzle), process.stdin)
        process.stdout.readline()
        try:
            if process.wait(CAP_SECONDS):
                sys.exit(f"{solver} failed")
        except subprocess.TimeoutExpired:
            process.kill()
            return None, CAP_SECONDS, None
        return json.loads(process.stdout.read().splitlines()[-1])


def is_minimal_conflict(puzzle, numbers):
    def fits(kept):
        return mmsmt.check(
            mmsmt.Puzzle(puzzle.symbols, puzzle.length, [puzzle.clues[n - 1] for n in kept])
        ).consistent

    return not fits(numbers) and all(fits(set(numbers) - {spare}) for spare in numbers)


def table(job, cases):
    solvers = ["mmsmt", *PEERS[job]]
    print(f"\n| {job} | {' | '.join(solvers)} |\n|---|{'---:|' * len(solvers)}")
    rows = []
    for name, puzzle, expected in cases:
        runs = [measure(solver, job, puzzle) for solver in solvers]
        answers = [answer for answer, _, _ in runs if answer is not None]
        if job == "conflict":
            agree = all(is_minimal_conflict(puzzle, answer) for answer in answers)
        else:
            agree = len({*answers, *filter(None, [expected])}) <= 1
        if not agree:
            sys.exit(f"the answers for {name} differ: {answers}, expected {expected}")
        rows.append([seconds for _, seconds, _ in runs])
        cells = (
            f"{seconds:.3f} s, {peak:.0f} MB" if peak else f"over {CAP_SECONDS} s"
            for _, seconds, peak in runs
        )
        print(f"| {name} | {' | '.join(cells)} |", flush=True)
    means = [geometric_mean(column) for column in zip(*rows, strict=True)]
    print(f"| geometric mean | {' | '.join(f'{mean:.3f} s' for mean in means)} |")
    print(f"| times mmsmt's | {' | '.join(f'{mean / means[0]:.1f}' for mean in means)} |")
    best = geometric_mean(min(row[1:]) for row in rows)
    print(f"\nThe best peer for each puzzle: {best:.3f} s, {best / means[0]:.1f} times mmsmt's.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fresh", type=int, metavar="SEED", help="use new random puzzles of the same shapes")
    parser.add_argument("--job", choices=PEERS, action="append")
    arguments = parser.parse_args()
    lines = (HERE / "puzzles.jsonl").read_text().splitlines()
    for job in arguments.job or PEERS:
        cases = [
            (r["id"], mmsmt.parse(line), r["expected"])
            for line in lines
            if (r := json.loads(line))["job"] == job
        ]
        if arguments.fresh is not None:
            random = Random(arguments.fresh)
            cases = [(name, same_shape(random, puzzle, job == "conflict"), None) for name, puzzle, _ in cases]
        table(job, cases)


if __name__ == "__main__":
    main()
