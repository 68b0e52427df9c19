"""`jeva serve`, `jeva encoder` and `jeva decider`."""

from typing import Annotated

from typer import Option

from jeva_cli import flags
from jeva_cli.launch import DeciderFlags, EncoderFlags, Launch, run_until_signalled
from jeva_core.serving.server import Address

_DECIDER_PORT, _ENCODER_PORT, _HTTP_PORT = 50051, 50052, 8080


def serve(
    encoding: EncoderFlags,
    deciding: DeciderFlags,
    model: flags.Model = None,
    data_dir: flags.DataDir = flags.DEFAULT_DATA_DIR,
    catalog: flags.Catalog = None,
    device: flags.Device = flags.DeviceName.auto,
    host: flags.Host = Address.host,
    port: flags.Port = _DECIDER_PORT,
    http_port: flags.HttpPort = None,
    stop_with_stdin: Annotated[bool, Option(hidden=True)] = False,
) -> None:
    """Run both services on this machine."""
    launch = Launch(model, device, data_dir, catalog, encoding, deciding)
    service = launch.both(Address(host, port), _http(host, port, http_port))
    run_until_signalled("decider", service, stop_with_stdin)


def encoder(
    encoding: EncoderFlags,
    model: flags.Model = None,
    data_dir: flags.DataDir = flags.DEFAULT_DATA_DIR,
    catalog: flags.Catalog = None,
    device: flags.Device = flags.DeviceName.auto,
    host: flags.Host = Address.host,
    port: flags.Port = _ENCODER_PORT,
) -> None:
    """Run the encoder: the backbone, the option store and the bank catalog."""
    launch = Launch(model, device, data_dir, catalog, encoding)
    run_until_signalled("encoder", launch.encoder(Address(host, port)))


def decider(
    deciding: DeciderFlags,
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
    http_port: flags.HttpPort = None,
    # Taken so that one list of flags can start either service.
    data_dir: Annotated[str | None, Option(hidden=True)] = None,
) -> None:
    """Run the decider: the address that clients call."""
    launch = Launch(model, device, deciding=deciding)
    service = launch.decider(encoder, Address(host, port), _http(host, port, http_port), pin=model)
    run_until_signalled("decider", service)


def _http(host: str, port: int, http_port: int | None) -> Address:
    usual = _HTTP_PORT if port == _DECIDER_PORT else 0  # a second decider needs only --port
    return Address(host, usual if http_port is None else http_port)
