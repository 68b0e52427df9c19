"""`jeva decide`."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, BadParameter, Exit, Option

from jeva_cli import flags
from jeva_cli.connection import Connection, connect
from jeva_cli.display import show_error, show_response
from jeva_cli.launch import Launch
from jeva_cli.progress import Reporter
from jeva_client._json import error_to_json, request_from_json, response_to_json
from jeva_client.errors import InvalidRequestError, JevaError
from jeva_client.v1 import decider_pb2 as pb
from jeva_core.files.records import Record, open_text, read_records
from jeva_core.questions import read_questions


class Format(StrEnum):
    auto = "auto"
    table = "table"
    json = "json"


def decide(
    text: Annotated[str | None, Argument(help="The text to decide about.")] = None,
    option: Annotated[
        list[str] | None, Option("--option", "-o", help="An option of a choice. Repeat it.")
    ] = None,
    level: Annotated[
        list[str] | None, Option("--level", "-l", help="A level of a score, in order. Repeat it.")
    ] = None,
    question: Annotated[
        str | None, Option("--question", "-q", help="What the choice or score asks.")
    ] = None,
    noul: Annotated[str | None, Option(help="A statement or yes/no question to judge.")] = None,
    allow_null: Annotated[
        bool, Option("--allow-null", help='Let the choice answer "none of these".')
    ] = False,
    top_k: Annotated[int | None, Option(min=1, help="Show the best options only.")] = None,
    input: Annotated[
        Path | None, Option(help="Requests as JSON or JSON Lines; - is standard input.")
    ] = None,
    format: Annotated[
        Format, Option(help="auto is a table in a terminal, and JSON Lines when piped.")
    ] = Format.auto,
    truncate: flags.Truncate = False,
    server: flags.Server = None,
    model: flags.Model = None,
    data_dir: flags.DataDir = flags.DEFAULT_DATA_DIR,
    device: flags.Device = flags.DeviceName.auto,
) -> None:
    """Answer one question about TEXT, or every request in --input."""
    records: Iterable[Record]
    if input is not None:
        if text is not None or option or level or question or noul or allow_null or top_k:
            raise BadParameter("with --input, the text and questions come from the file")
        records = read_records(open_text(input))
    elif text is None:
        raise BadParameter("give a TEXT to decide about, or --input FILE")
    else:
        questions: dict[str, Any] = {}
        if option:
            choice = {"criteria": option, "allow_null": allow_null, "top_k": top_k}
            questions["choice"] = {"type": "choice", "instructions": question, **choice}
        if level:
            questions["score"] = {"type": "score", "instructions": question, "criteria": level}
        if noul is not None:
            questions["noul"] = {"type": "noul", "instructions": noul}
        if not questions:
            raise InvalidRequestError("no options; give -o for each one, or --level or --noul")
        records = [Record(1, {"state": text, "questions": questions})]
        read_questions(request_from_json(records[0].value))  # before any model is loaded

    as_json = format == Format.json or (format == Format.auto and not sys.stdout.isatty())
    with connect(server, Launch(model, device, data_dir)) as connection:
        if not _answer(connection, _requests(records, truncate), as_json, single=input is None):
            raise Exit(1)


def _requests(
    records: Iterable[Record], truncate: bool
) -> Iterator[tuple[Record, pb.DecideRequest | JevaError]]:
    for record in records:
        try:
            if isinstance(record.value, JevaError):
                raise record.value
            request = request_from_json(record.value)
            request.truncate |= truncate
            yield record, request
        except JevaError as error:
            yield record, error


def _answer(
    connection: Connection,
    requests: Iterable[tuple[Record, pb.DecideRequest | JevaError]],
    as_json: bool,
    single: bool,
) -> bool:
    """Whether every request got its answers."""
    done = failed = 0
    # On a terminal, the answers scrolling by are the progress.
    quiet = sys.stdout.isatty() or not sys.stderr.isatty()
    with Reporter(quiet) as report, closing(connection.decide_all(requests)) as results:
        for done, (record, result) in enumerate(results, 1):
            if not isinstance(result, JevaError):
                response = response_to_json(result, record.value)
                if as_json:
                    print(json.dumps(response), flush=True)
                else:
                    show_response(record.value, response)
            elif single:
                raise result
            else:
                failed += 1
                if as_json:
                    error = error_to_json(result) | {"line": record.line}
                    print(json.dumps({"error": error}), flush=True)
                else:
                    show_error(record.line, result)
            report("Deciding", done, None, f"{failed:,} failed" if failed else "")
    if not done:
        raise InvalidRequestError("the input holds no requests")
    if failed:
        print(f"error: {failed:,} of {done:,} requests failed", file=sys.stderr)
    return not failed
