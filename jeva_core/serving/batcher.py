"""A bounded queue in front of one worker thread."""

import asyncio
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from jeva_client.errors import OverloadedError

Job = TypeVar("Job")
Result = TypeVar("Result")


@dataclass(frozen=True, slots=True)
class Done(Generic[Result]):
    result: Result
    queue_ms: float
    run_ms: float  # of the whole batch


@dataclass(frozen=True, slots=True)
class _Entry(Generic[Job, Result]):
    job: Job
    cost: int
    queued_at: float
    future: asyncio.Future[Done[Result]]


class Batcher(Generic[Job, Result]):
    """Has no timer: the worker takes whatever is waiting, up to the batch budget.

    `run` gives one result for each job. If it raises, the jobs are run again one by one, so a bad
    job fails alone. A job over a budget still runs, by itself.
    """

    def __init__(
        self,
        name: str,
        run: Callable[[list[Job]], Sequence[Result]],
        max_batch_cost: int,
        max_queue_cost: int,
    ) -> None:
        self._name, self._run = name, run
        self._max_batch_cost, self._max_queue_cost = max_batch_cost, max_queue_cost
        self._queue: deque[_Entry[Job, Result]] = deque()
        self._queue_cost = 0
        self._changed = threading.Condition()
        self._closed = False
        self._worker = threading.Thread(target=self._work, name=name, daemon=True)
        self._worker.start()

    async def submit(self, job: Job, cost: int) -> Done[Result]:
        """Cancelling the caller drops the job, unless it has started."""
        future: asyncio.Future[Done[Result]] = asyncio.get_running_loop().create_future()
        with self._changed:
            if self._queue and self._queue_cost + cost > self._max_queue_cost:
                raise OverloadedError(f"the {self._name} queue is full; try again shortly")
            self._queue.append(_Entry(job, cost, time.perf_counter(), future))
            self._queue_cost += cost
            self._changed.notify()
        return await future

    async def close(self) -> None:
        """Waits for the batch in hand; jobs still queued are cancelled."""
        with self._changed:
            self._closed = True
            self._changed.notify()
        await asyncio.to_thread(self._worker.join)
        for entry in self._queue:
            entry.future.cancel()

    def _work(self) -> None:
        while (batch := self._take()) is not None:
            if batch:
                outcomes = self._attempt(batch)
                batch[0].future.get_loop().call_soon_threadsafe(self._settle, batch, outcomes)

    def _take(self) -> list[_Entry[Job, Result]] | None:
        batch: list[_Entry[Job, Result]] = []
        room = self._max_batch_cost
        with self._changed:
            self._changed.wait_for(lambda: self._queue or self._closed)
            if self._closed:
                return None
            while self._queue and (not batch or self._queue[0].cost <= room):
                entry = self._queue.popleft()
                self._queue_cost -= entry.cost
                if not entry.future.cancelled():
                    batch.append(entry)
                    room -= entry.cost
        return batch

    def _attempt(self, batch: list[_Entry[Job, Result]]) -> list[Done[Result] | Exception]:
        started = time.perf_counter()
        try:
            results = self._run([entry.job for entry in batch])
        except Exception as error:
            if len(batch) == 1:
                return [error]
        else:
            run_ms = (time.perf_counter() - started) * 1e3
            return [
                Done(result, (started - entry.queued_at) * 1e3, run_ms)
                for entry, result in zip(batch, results, strict=True)
            ]
        return [self._attempt([entry])[0] for entry in batch]

    @staticmethod
    def _settle(batch: list[_Entry[Job, Result]], outcomes: list[Done[Result] | Exception]) -> None:
        for entry, outcome in zip(batch, outcomes, strict=True):
            if entry.future.cancelled():
                continue
            if isinstance(outcome, Exception):
                entry.future.set_exception(outcome)
            else:
                entry.future.set_result(outcome)
