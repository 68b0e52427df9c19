"""The entry point. Commands import torch only once they run, so that `--help` is quick."""

import logging
import sys

import typer

from jeva_cli import decide, evaluate, services, train
from jeva_client.errors import JevaError

app = typer.Typer(
    help="Answer typed questions about a text with a Jeva decision model.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(decide.decide)
app.command()(services.serve)
app.command()(services.encoder)
app.command()(services.decider)
app.command()(train.train)
app.command("eval")(evaluate.evaluate)


def main() -> None:
    logging.basicConfig(format="%(levelname)s: %(message)s")
    try:
        app(prog_name="jeva")
    except JevaError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(1)
