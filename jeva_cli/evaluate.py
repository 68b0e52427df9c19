"""`jeva eval`."""

import json
import random
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from rich.console import Console
from rich.table import Table
from typer import Argument, Option

from jeva_cli import flags
from jeva_cli.connection import Target
from jeva_cli.display import plain
from jeva_cli.progress import Reporter
from jeva_client.errors import JevaError, ModelMismatchError, SetupError
from jeva_core.evaluation.measures import HEADINGS, measure
from jeva_core.evaluation.outcomes import Outcome, as_requests, read_answer, to_send
from jeva_core.evaluation.report import render
from jeva_core.files.labelled import Gold, LabelledRequest, read_labelled


def evaluate(
    target: Target,
    file: Annotated[Path, Argument(help="Labelled requests, or a text,label table.")],
    question: Annotated[str, Option(help="The question to ask of a table's rows.")] = "",
    bank: Annotated[str | None, Option(help="Ask a table's rows of this bank.")] = None,
    none_label: flags.NoneLabel = None,
    orders: Annotated[int, Option(min=1, help="Ask each choice in this many option orders.")] = 3,
    as_json: Annotated[bool, Option("--json", help="Print the measures as JSON.")] = False,
    report: Annotated[Path | None, Option(help="Also write an HTML page with plots.")] = None,
    truncate: flags.Truncate = False,
) -> None:
    """Measure a model on labelled data."""
    rows = list(as_requests(read_labelled(file, none_label), question, bank))
    if report and (
        report.is_dir() or not report.parent.is_dir() or report.resolve() == file.resolve()
    ):
        raise SetupError(
            f"cannot write the report to {report}: name a new file in a folder that exists"
        )
    outcomes, name, fingerprint = _ask(target, file, rows, orders, truncate)

    measures, described = measure(outcomes), f"{name} (fingerprint {fingerprint})"
    if as_json:
        found = {one.key: asdict(one.estimate) for one in measures}
        print(json.dumps({"model": name, "fingerprint": fingerprint, "measures": found}, indent=2))
    else:
        table = Table(*HEADINGS, box=None, pad_edge=False)
        for one in measures:
            table.add_row(*one.cells())
        Console().print(plain(described, 200, "bold"), table)
    if report:
        report.write_text(render(file.name, described, measures, outcomes), encoding="utf-8")


def _ask(
    target: Target, file: Path, rows: list[LabelledRequest], orders: int, truncate: bool
) -> tuple[list[Outcome], str, str]:
    """The outcomes, and the name and fingerprint of the model behind all of them."""
    choices = [at for at, row in enumerate(rows) if any(map(_has_order, row.golds))]
    plan = [(at, False) for at in range(len(rows))] + [(at, True) for at in choices] * (orders - 1)
    rng = random.Random(0)
    requests = ((at, to_send(rows[at], truncate, rng if again else None)) for at, again in plan)
    outcomes: dict[int, list[Outcome]] = {}
    models = set()
    with target.deciding(requests) as results, Reporter() as progress:
        for done, (at, response) in enumerate(results, 1):
            row = rows[at]
            if isinstance(response, JevaError):  # leaving the row out would flatter the model
                raise type(response)(f"{file}: line {row.line}: {response}")
            if at in outcomes:
                for outcome in outcomes[at]:
                    if _has_order(outcome.gold):
                        outcome.reordered.append(read_answer(outcome.gold, response))
            else:
                outcomes[at] = [
                    Outcome(row.line, row.request.state, gold, read_answer(gold, response))
                    for gold in row.golds
                ]
            models.add((response.model, response.fingerprint))
            progress("Deciding", done, len(plan))
    if len(models) > 1:
        raise ModelMismatchError("the server's model changed during the evaluation")
    return [outcome for some in outcomes.values() for outcome in some], *models.pop()


def _has_order(gold: Gold) -> bool:
    return gold.question.type == "choice" and not gold.question.bank
