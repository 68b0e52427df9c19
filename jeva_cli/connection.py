"""A command's way to a decider: the one at --server, or one that runs inside the command."""

import logging
import queue
import threading
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

import grpc

from jeva_cli.launch import Launch, in_background
from jeva_client._grpc import CHANNEL_OPTIONS, DIRECT_CHANNEL_OPTIONS, error_from_rpc, error_of_type
from jeva_client._limits import MAX_MESSAGE_BYTES
from jeva_client.errors import InvalidRequestError, JevaError
from jeva_client.v1 import decider_pb2 as pb
from jeva_client.v1.decider_pb2_grpc import DeciderServiceStub
from jeva_core.serving.server import Address

Tag = TypeVar("Tag")

_READ_AHEAD = 128
_log = logging.getLogger(__name__)


class Connection:
    def __init__(self, channel: grpc.Channel, target: str) -> None:
        self._stub = DeciderServiceStub(channel)
        self._name = f"the decider at {target}"

    def decide_all(
        self, requests: Iterable[tuple[Tag, pb.DecideRequest | JevaError]]
    ) -> Generator[tuple[Tag, pb.DecideResponse | JevaError], None, None]:
        """In input order, over one stream. An error among the requests keeps its place.

        A thread reads `requests`, so an answer never waits for the next line of input.
        """
        outbox: queue.SimpleQueue[pb.DecideStreamRequest | None] = queue.SimpleQueue()
        pending: queue.Queue[tuple[Tag, JevaError | None] | Exception | None]
        pending = queue.Queue(_READ_AHEAD)

        def read() -> None:
            try:
                for tag, request in requests:
                    item = _stream_item(request)
                    if isinstance(item, JevaError):
                        pending.put((tag, item))
                    else:
                        outbox.put(item)
                        pending.put((tag, None))
                pending.put(None)
            except Exception as error:
                pending.put(error)

        threading.Thread(target=read, name="reader", daemon=True).start()
        results = self._stub.DecideStream(iter(outbox.get, None))
        try:
            while entry := pending.get():
                if isinstance(entry, Exception):
                    raise entry
                tag, refused = entry
                yield tag, refused or _result(next(results))
        except grpc.RpcError as error:
            raise error_from_rpc(error, self._name) from None
        finally:
            outbox.put(None)
            results.cancel()


def _stream_item(request: pb.DecideRequest | JevaError) -> pb.DecideStreamRequest | JevaError:
    if isinstance(request, JevaError):
        return request
    item = pb.DecideStreamRequest(request=request)
    if (size := item.ByteSize()) > MAX_MESSAGE_BYTES:  # gRPC would end the whole stream for it
        return InvalidRequestError(f"{size:,} bytes; the limit is {MAX_MESSAGE_BYTES:,}")
    return item


def _result(item: pb.DecideStreamResponse) -> pb.DecideResponse | JevaError:
    if item.HasField("error"):
        return error_of_type(item.error.error_type, item.error.message)
    return item.response


@contextmanager
def connect(server: str | None, local: Launch) -> Iterator[Connection]:
    with ExitStack() as parts:
        if server and local.model:
            _log.warning("--model has no effect with --server, which answers with its own")
        target = server or parts.enter_context(in_background(local.both(Address())))
        options = CHANNEL_OPTIONS if server else DIRECT_CHANNEL_OPTIONS
        yield Connection(parts.enter_context(grpc.insecure_channel(target, options)), target)
