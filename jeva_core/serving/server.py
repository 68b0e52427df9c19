"""A gRPC server's life, with health and reflection."""

import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import grpc
from google.protobuf.descriptor import FileDescriptor
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from jeva_client._limits import MAX_MESSAGE_BYTES
from jeva_client.errors import SetupError
from jeva_core.serving.handlers import handlers

DRAIN_SECONDS = 20


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 0  # 0 picks a free one

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def check_free(self) -> None:
        """gRPC would not say why it cannot bind, nor until the model had loaded."""
        self.bind().close()

    def bind(self) -> socket.socket:
        family = socket.AF_INET6 if ":" in self.host else socket.AF_INET
        try:
            listening = socket.create_server((self.host, self.port), family=family)
        except OSError as error:
            cause = str(error.strerror).split(" (while")[0].lower()
            raise SetupError(f"cannot listen on {self}: {cause}") from None
        listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # connections inherit it
        return listening


@dataclass(frozen=True)
class Endpoints:
    grpc: str  # HOST:PORT
    http: str | None = None  # a base URL


@dataclass
class Listener:
    address: Address
    services: list[str]
    health: Any
    serving: bool = False

    async def report(self, serving: bool) -> None:
        self.serving = serving
        statuses = health_pb2.HealthCheckResponse
        for name in ("", *self.services):
            await self.health.set(name, statuses.SERVING if serving else statuses.NOT_SERVING)


@asynccontextmanager
async def listening(
    address: Address, services: dict[FileDescriptor, object]
) -> AsyncIterator[Listener]:
    """Starts as NOT_SERVING. On the way out, calls in flight get time to finish.

    `services` maps a .proto file of one service to what implements it.
    """
    server = grpc.aio.server(
        options=[
            ("grpc.so_reuseport", 0),  # or a second server would share the port in silence
            ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
            ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
        ]
    )
    names = []
    for file, implementation in services.items():
        [service] = file.services_by_name.values()
        server.add_generic_rpc_handlers([handlers(service, implementation)])
        names.append(service.full_name)
    checker = health.aio.HealthServicer()
    health_pb2_grpc.add_HealthServicer_to_server(checker, server)
    reflection.enable_server_reflection(
        [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    try:
        bound = Address(address.host, server.add_insecure_port(str(address)))
    except RuntimeError:
        address.check_free()
        raise SetupError(f"cannot listen on {address}") from None
    listener = Listener(bound, names, checker)
    await listener.report(serving=False)
    await server.start()
    try:
        yield listener
    finally:
        await checker.enter_graceful_shutdown()
        await server.stop(DRAIN_SECONDS)
