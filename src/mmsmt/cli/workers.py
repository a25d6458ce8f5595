"""An ordered, lazy `map` over worker processes that survives the death of one."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from time import perf_counter
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_CHUNK_SECONDS = 0.05
_LARGEST_CHUNK = 256
_work: Callable[[Any], Any]


def _start(work: Callable[[Any], Any]) -> None:
    global _work  # Sent once to each worker, since it may hold a long word list.
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _run(chunk: list[Any]) -> tuple[list[Any], Exception | None, float]:
    started, results = perf_counter(), []
    try:
        for item in chunk:
            results.append(_work(item))
    except Exception as error:
        return results, error, 0
    return results, None, perf_counter() - started


def parallel_map(
    work: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int, if_fatal: Callable[[_Item], _Result]
) -> Iterator[_Result]:
    """`if_fatal` gives the result for an item that kills its worker even when it runs alone."""

    def new_pool() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start, (work,))

    def submit(chunk: list[_Item]) -> Future[Any]:
        try:
            return pool.submit(_run, chunk)
        except BrokenProcessPool as error:
            failed: Future[Any] = Future()
            failed.set_exception(error)
            return failed

    pool, source, size = new_pool(), iter(items), 1
    running: deque[tuple[list[_Item], Future[Any]]] = deque()
    suspects: deque[_Item] = deque()
    try:
        while True:
            alone = bool(suspects)
            if alone:
                chunk = [suspects.popleft()]
                running.append((chunk, submit(chunk)))
            while not alone and len(running) < 4 * jobs and (chunk := list(islice(source, size))):
                running.append((chunk, submit(chunk)))
            if not running:
                return
            try:
                results, error, seconds = running[0][1].result()
            except BrokenProcessPool:
                lost = [item for chunk, _ in running for item in chunk]
                running.clear()
                pool.shutdown()
                pool = new_pool()
                if alone:
                    yield if_fatal(lost[0])
                else:
                    suspects.extend(lost)
                continue
            running.popleft()
            yield from results
            if error:
                raise error
            size = max(
                1, min(2 * size, _LARGEST_CHUNK, int(len(results) * _CHUNK_SECONDS / (seconds + 1e-6)))
            )
    finally:
        stop_workers()
        with suppress(BrokenProcessPool):
            pool.shutdown(cancel_futures=True)


def stop_workers() -> None:
    for process in multiprocessing.active_children():
        process.kill()
