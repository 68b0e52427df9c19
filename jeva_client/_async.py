"""The asyncio client. It shares the blocking one's channel, so it is tied to no event loop."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator, Callable, Coroutine, Iterable, Iterator
from contextlib import closing, suppress
from functools import wraps
from typing import Any, ParamSpec, Self, TypeVar

from jeva_client._banks import Banks
from jeva_client._client import Client, Info, open_bulk
from jeva_client._questions import Content, Decision, Questions, to_decision, to_request
from jeva_client._transport import TLS, Token
from jeva_client.errors import JevaError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def _threaded(
    call: Callable[Arguments, Result],
) -> Callable[Arguments, Coroutine[Any, Any, Result]]:
    @wraps(call)
    async def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        return await asyncio.to_thread(call, *arguments, **keywords)

    return run


def _iterated(
    call: Callable[Arguments, Iterator[Result]],
) -> Callable[Arguments, AsyncIterator[Result]]:
    @wraps(call)
    def run(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> AsyncIterator[Result]:
        return _off_the_loop(call(*arguments, **keywords))

    return run


async def _off_the_loop(items: Iterator[Result]) -> AsyncIterator[Result]:
    while (item := await asyncio.to_thread(lambda: next(items, None))) is not None:
        yield item


class AsyncBanks:
    """`Banks`, on a worker thread. A change that has started goes on if its caller is cancelled."""

    def __init__(self, banks: Banks) -> None:
        self.publish = _threaded(banks.publish)
        self.edit = _threaded(banks.edit)
        self.rollback = _threaded(banks.rollback)
        self.calibrate = _threaded(banks.calibrate)
        self.delete = _threaded(banks.delete)
        self.warm = _threaded(banks.warm)
        self.get = _threaded(banks.get)
        self.backup = _threaded(banks.backup)
        self.restore = _threaded(banks.restore)
        self.list = _iterated(banks.list)
        self.history = _iterated(banks.history)
        self.options = _iterated(banks.options)
        self.diff = _iterated(banks.diff)


class AsyncClient:
    """`Client` for asyncio, with the same arguments. Cancelling a decision cancels its call."""

    def __init__(
        self,
        target: str | None = None,
        *,
        token: Token | None = None,
        tls: bool | TLS = False,
        timeout: float = 60,
        retries: int = 4,
    ) -> None:
        self._client = Client(target, token=token, tls=tls, timeout=timeout, retries=retries)
        self._transport = self._client._transport
        self.target = self._client.target
        self.banks = AsyncBanks(self._client.banks)

    async def decide(
        self,
        state: Content,
        questions: Questions,
        *,
        truncate: bool = False,
        timeout: float | None = None,
    ) -> Decision:
        request, transport = to_request(state, questions, truncate), self._transport
        attempts = transport.attempts(transport.timeout if timeout is None else timeout)
        while True:
            call = self._client._stub.Decide.future(request, **transport.settings(attempts))
            await _finished(call)
            try:
                with transport.translating():
                    return to_decision(call.result())
            except JevaError as error:
                await asyncio.sleep(attempts.pause_after(error))

    async def decide_many(
        self,
        requests: Iterable[tuple[Content, Questions]] | AsyncIterable[tuple[Content, Questions]],
        *,
        truncate: bool = False,
    ) -> AsyncIterator[Decision | JevaError]:
        if isinstance(requests, AsyncIterable):
            requests = _from_the_loop(aiter(requests), asyncio.get_running_loop())
        with closing(open_bulk(self._transport, requests, truncate)) as results:
            async for _, result in _off_the_loop(results):
                yield result if isinstance(result, JevaError) else to_decision(result)

    async def info(self) -> Info:
        return await asyncio.to_thread(self._client.info)

    async def close(self) -> None:
        await asyncio.to_thread(self._client.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


async def _finished(call: Any) -> None:
    loop, done = asyncio.get_running_loop(), asyncio.Event()

    def tell(_: object) -> None:
        with suppress(RuntimeError):  # the loop has closed, and nobody waits
            loop.call_soon_threadsafe(done.set)

    call.add_done_callback(tell)
    try:
        await done.wait()
    except asyncio.CancelledError:
        call.cancel()
        raise


def _from_the_loop(
    items: AsyncIterator[Result], loop: asyncio.AbstractEventLoop
) -> Iterator[Result]:
    async def take() -> Result | None:
        return await anext(items, None)

    while (item := asyncio.run_coroutine_threadsafe(take(), loop).result()) is not None:
        yield item
