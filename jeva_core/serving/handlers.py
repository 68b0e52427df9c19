"""Binds a service's methods to gRPC: the one place where errors become statuses."""

import logging
from collections.abc import AsyncIterator, Callable
from typing import Any, TypeVar

import grpc
from google.protobuf.descriptor import MethodDescriptor, ServiceDescriptor
from google.protobuf.message import DecodeError
from google.protobuf.message_factory import GetMessageClass

from jeva_client._grpc import ERROR_TYPE_KEY
from jeva_client.errors import InvalidRequestError, JevaError

Context = grpc.aio.ServicerContext[Any, Any]
Request = TypeVar("Request")

_HANDLER_KINDS: dict[tuple[bool, bool], Any] = {
    (False, False): grpc.unary_unary_rpc_method_handler,
    (False, True): grpc.unary_stream_rpc_method_handler,
    (True, False): grpc.stream_unary_rpc_method_handler,
    (True, True): grpc.stream_stream_rpc_method_handler,
}
_log = logging.getLogger(__name__)


def for_caller(error: Exception) -> JevaError:
    """An unforeseen exception is logged and masked: its text may hold anything."""
    if isinstance(error, JevaError):
        return error
    _log.error("a call failed", exc_info=error)
    return JevaError(f"an internal {type(error).__name__}; the service's log has the cause")


def readable(request: Request) -> Request:
    """A method that takes a stream calls this on each message, so that a bad one can fail alone."""
    if isinstance(request, InvalidRequestError):
        raise request
    return request


def handlers(service: ServiceDescriptor, implementation: object) -> grpc.GenericRpcHandler:
    methods = {
        method.name: _handler(method, call)
        for method in service.methods
        if (call := getattr(implementation, method.name, None))
    }
    return grpc.method_handlers_generic_handler(service.full_name, methods)


def _handler(method: MethodDescriptor, call: Callable[[Any, Context], Any]) -> Any:
    message = GetMessageClass(method.input_type)

    def parse(data: bytes) -> Any:
        try:
            return message.FromString(data)
        except DecodeError:  # raised from here, it would reach the caller as UNKNOWN
            return InvalidRequestError(
                f"the message is not a valid {method.input_type.name}; is all its text UTF-8?"
            )

    async def single(request: Any, context: Context) -> Any:
        try:
            return await call(readable(request), context)
        except Exception as error:
            await _abort(context, for_caller(error))

    async def streamed(request: Any, context: Context) -> AsyncIterator[Any]:
        replies = None
        try:
            async for reply in (replies := call(readable(request), context)):
                yield reply
        except Exception as error:
            await _abort(context, for_caller(error))
        finally:
            if replies:
                await replies.aclose()

    kind = _HANDLER_KINDS[method.client_streaming, method.server_streaming]
    behaviour = streamed if method.server_streaming else single
    return kind(behaviour, parse, lambda reply: reply.SerializeToString())


async def _abort(context: Context, error: JevaError) -> None:
    metadata = ((ERROR_TYPE_KEY, error.error_type),)
    await context.abort(grpc.StatusCode[error.grpc_status], str(error), metadata)
