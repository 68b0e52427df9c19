"""The blocking client."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Self

from jeva_client._banks import Banks
from jeva_client._bulk import Bulk
from jeva_client._questions import Content, Decision, Questions, to_decision, to_request
from jeva_client._transport import TLS, Token, Transport
from jeva_client.errors import JevaError
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1.decider_pb2_grpc import DeciderServiceStub


@dataclass(frozen=True, kw_only=True)
class Info:
    model: str
    fingerprint: str
    version: str
    limits: dict[str, int]


class Client:
    """Calls a decider over gRPC. Safe to share between threads; make one and keep it.

    `target` is HOST:PORT, by default JEVA_SERVER or else 127.0.0.1:50051. `token` may be a
    function, which is asked before each call. `timeout` is the deadline of a call in seconds,
    retries included. Only an unreachable or overloaded service is tried again.
    """

    def __init__(
        self,
        target: str | None = None,
        *,
        token: Token | None = None,
        tls: bool | TLS = False,
        timeout: float = 60,
        retries: int = 4,
    ) -> None:
        self.target = target or os.environ.get("JEVA_SERVER") or "127.0.0.1:50051"
        self._transport = Transport(self.target, token, tls, timeout, retries)
        self._stub = DeciderServiceStub(self._transport.channel)
        self.banks = Banks(self._transport)

    def decide(
        self,
        state: Content,
        questions: Questions,
        *,
        truncate: bool = False,
        timeout: float | None = None,
    ) -> Decision:
        request = to_request(state, questions, truncate)
        response = self._transport.call(
            lambda **settings: self._stub.Decide(request, **settings),
            self._transport.timeout if timeout is None else timeout,
        )
        return to_decision(response)

    def decide_many(
        self, requests: Iterable[tuple[Content, Questions]], *, truncate: bool = False
    ) -> Iterator[Decision | JevaError]:
        """One result for each `(state, questions)`, in order and in constant memory.

        A request that fails yields its error and the rest go on.
        """
        with closing(open_bulk(self._transport, requests, truncate)) as results:
            for _, result in results:
                yield result if isinstance(result, JevaError) else to_decision(result)

    def info(self) -> Info:
        info = self._transport.unary(self._stub.GetInfo, pb.GetInfoRequest())
        numbers = [*info.model.ListFields(), *info.limits.ListFields()]
        return Info(
            model=info.model.name,
            fingerprint=info.model.fingerprint,
            version=info.version,
            limits={field.name: value for field, value in numbers if field.name.startswith("max_")},
        )

    def close(self) -> None:
        self._transport.channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def open_bulk(
    transport: Transport, requests: Iterable[tuple[Content, Questions]], truncate: bool
) -> Bulk[None]:
    def converted() -> Iterator[tuple[None, pb.DecideRequest | JevaError]]:
        for state, questions in requests:
            try:
                yield None, to_request(state, questions, truncate)
            except JevaError as error:
                yield None, error

    return Bulk(transport, converted())
