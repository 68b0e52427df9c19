"""`jeva serve`, `jeva encoder` and `jeva decider`."""

from typing import Annotated

from typer import Option

from jeva_cli import flags
from jeva_cli.launch import Launch, run_until_signalled
from jeva_core.serving.server import Address

_DECIDER_PORT, _ENCODER_PORT = 50051, 50052


def serve(
    model: flags.Model = None,
    data_dir: flags.DataDir = flags.DEFAULT_DATA_DIR,
    device: flags.Device = flags.DeviceName.auto,
    host: flags.Host = Address.host,
    port: flags.Port = _DECIDER_PORT,
    truncate: flags.Truncate = False,
    store_size: flags.StoreSize = flags.DEFAULT_STORE_SIZE,
    cache_size: flags.CacheSize = flags.DEFAULT_CACHE_SIZE,
    max_batch_tokens: flags.MaxBatchTokens = flags.DEFAULT_BATCH_TOKENS,
    max_queue_tokens: flags.MaxQueueTokens = flags.DEFAULT_QUEUE_TOKENS,
) -> None:
    """Run both services on this machine."""
    sizes = flags.byte_size(store_size), flags.byte_size(cache_size)
    launch = Launch(model, device, data_dir, *sizes, max_batch_tokens, max_queue_tokens, truncate)
    run_until_signalled("decider", launch.both(Address(host, port)))


def encoder(
    model: flags.Model = None,
    data_dir: flags.DataDir = flags.DEFAULT_DATA_DIR,
    device: flags.Device = flags.DeviceName.auto,
    host: flags.Host = Address.host,
    port: flags.Port = _ENCODER_PORT,
    store_size: flags.StoreSize = flags.DEFAULT_STORE_SIZE,
    max_batch_tokens: flags.MaxBatchTokens = flags.DEFAULT_BATCH_TOKENS,
    max_queue_tokens: flags.MaxQueueTokens = flags.DEFAULT_QUEUE_TOKENS,
) -> None:
    """Run the encoder: the backbone and the option store."""
    launch = Launch(
        model,
        device,
        data_dir,
        store_size=flags.byte_size(store_size),
        max_batch_tokens=max_batch_tokens,
        max_queue_tokens=max_queue_tokens,
    )
    run_until_signalled("encoder", launch.encoder(Address(host, port)))


def decider(
    encoder: Annotated[
        str, Option(envvar="JEVA_ENCODER", metavar="HOST:PORT", help="The encoder to call.")
    ] = f"{Address.host}:{_ENCODER_PORT}",
    model: Annotated[
        str | None,
        Option(
            envvar="JEVA_MODEL",
            help="Refuse an encoder that serves any other checkpoint.",
            show_default="follow the encoder",
        ),
    ] = None,
    device: flags.Device = flags.DeviceName.auto,
    host: flags.Host = Address.host,
    port: flags.Port = _DECIDER_PORT,
    truncate: flags.Truncate = False,
    cache_size: flags.CacheSize = flags.DEFAULT_CACHE_SIZE,
    # Taken so that one list of flags can start either service.
    data_dir: Annotated[str | None, Option(hidden=True)] = None,
) -> None:
    """Run the decider: the address that clients call."""
    launch = Launch(model, device, cache_size=flags.byte_size(cache_size), truncate=truncate)
    run_until_signalled("decider", launch.decider(encoder, Address(host, port)))
