"""Many requests over one stream, answered in input order."""

import queue
import threading
import time
from collections import deque
from collections.abc import Iterable
from typing import Any, Generic, Self, TypeVar

from jeva_client._grpc import error_of_type
from jeva_client._limits import MAX_MESSAGE_BYTES
from jeva_client._transport import Transport
from jeva_client.errors import InvalidRequestError, JevaError, UnavailableError
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1.decider_pb2_grpc import DeciderServiceStub

Tag = TypeVar("Tag")

_READ_AHEAD = 128


class Bulk(Generic[Tag]):
    """Iterates over each request's tag and result. An error among the requests keeps its place.

    A thread reads the requests, so an answer never waits for the next one. If the stream breaks,
    the unanswered are sent again on a new one. `close` may be called from any thread.
    """

    def __init__(
        self, transport: Transport, requests: Iterable[tuple[Tag, pb.DecideRequest | JevaError]]
    ) -> None:
        self._transport = transport
        self._entries: queue.SimpleQueue[tuple[Tag, JevaError | None] | BaseException]
        self._entries = queue.SimpleQueue()
        self._places = threading.Semaphore(_READ_AHEAD)
        self._unanswered: deque[pb.DecideStreamRequest] = deque()
        self._lock = threading.Lock()  # keeps `_unanswered` and the stream in step
        self._closed = False
        self._open()
        threading.Thread(target=self._read, args=[requests], name="bulk", daemon=True).start()

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> tuple[Tag, pb.DecideResponse | JevaError]:
        entry = self._entries.get()
        if isinstance(entry, BaseException):
            raise entry
        self._places.release()
        tag, refused = entry
        return tag, refused or self._receive()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._outbox.put(None)
            self._results.cancel()
        self._entries.put(StopIteration())
        self._places.release()

    def _open(self) -> None:
        self._outbox: queue.SimpleQueue[pb.DecideStreamRequest | None] = queue.SimpleQueue()
        for item in self._unanswered:
            self._outbox.put(item)
        settings = self._transport.settings(self._transport.attempts(None))
        stream = DeciderServiceStub(self._transport.channel).DecideStream
        self._results: Any = stream(iter(self._outbox.get, None), **settings)

    def _read(self, requests: Iterable[tuple[Tag, pb.DecideRequest | JevaError]]) -> None:
        try:
            for tag, request in requests:
                self._places.acquire()
                if self._closed:
                    return
                self._entries.put(
                    (tag, request if isinstance(request, JevaError) else self._send(request))
                )
            self._entries.put(StopIteration())
        except BaseException as error:
            self._entries.put(error)

    def _send(self, request: pb.DecideRequest) -> JevaError | None:
        item = pb.DecideStreamRequest(request=request)
        if (size := item.ByteSize()) > MAX_MESSAGE_BYTES:  # gRPC would end the whole stream for it
            return InvalidRequestError(f"{size:,} bytes; the limit is {MAX_MESSAGE_BYTES:,}")
        with self._lock:
            self._unanswered.append(item)
            self._outbox.put(item)
        return None

    def _receive(self) -> pb.DecideResponse | JevaError:
        attempts = self._transport.attempts(None)
        while True:
            try:
                with self._transport.translating():
                    result: pb.DecideStreamResponse | None = next(self._results, None)
                if result is None:
                    raise UnavailableError("the stream ended with requests unanswered")
                break
            except JevaError as error:
                time.sleep(0 if self._closed else attempts.pause_after(error))
                with self._lock:
                    if self._closed:
                        raise StopIteration from None
                    self._outbox.put(None)
                    self._open()
        self._unanswered.popleft()
        if result.HasField("error"):
            return error_of_type(result.error.error_type, result.error.message)
        return result.response
