"""The commands that make a revision: `jeva bank publish` and its kin, and `jeva calibrate`."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option, confirm

import jeva_client
from jeva_cli import flags
from jeva_cli.bank_display import show_published
from jeva_cli.connection import Target
from jeva_cli.progress import Reporter
from jeva_client._banks import Banks, Commit
from jeva_client._names import BankName
from jeva_client.errors import InvalidRequestError
from jeva_core.files.bank import read_bank
from jeva_core.files.labelled import LabelledText, read_labelled

Bank = Annotated[str, Argument(metavar="TEAM/NAME", help="The bank.")]


@dataclass(frozen=True)
class CommitFlags:
    message: Annotated[str, Option("--message", "-m", help="Why, for the history.")] = ""
    author: Annotated[
        str | None, Option(envvar="JEVA_AUTHOR", help="Who.", show_default="your login name")
    ] = None
    if_revision: Annotated[
        int | None,
        Option(min=0, max=999_999_999, help="Refuse unless this is the latest; 0: no such bank."),
    ] = None
    request_id: Annotated[
        str | None, Option(help="Running again with the same id makes no second revision.")
    ] = None


@contextmanager
def _changing(
    bank: str, commit: CommitFlags, target: Target, task: str = "Encoding"
) -> Iterator[tuple[Banks, Commit]]:
    BankName.to_change(bank)  # before any model is loaded
    with target.banks() as banks, Reporter() as report:
        yield (
            banks,
            Commit(
                message=commit.message,
                author=commit.author,
                if_revision=commit.if_revision,
                request_id=commit.request_id,
                on_progress=lambda done, total: report(task, done, total),
            ),
        )


def publish(
    commit: CommitFlags,
    target: Target,
    bank: Bank,
    file: Annotated[Path, Argument(help="CSV, TSV, JSON, JSON Lines, YAML or one option a line.")],
    merge: Annotated[
        bool, Option("--merge", help="Add or replace these options, and keep the others.")
    ] = False,
    format: flags.BankFormat = None,
) -> None:
    """Make the options in FILE the bank's next revision."""
    options, unknown = read_bank(file, format)
    if unknown:
        print(f"note: kept as metadata: {', '.join(map(repr, unknown[:20]))}", file=sys.stderr)
    with _changing(bank, commit, target) as (banks, how):
        done = (
            banks.edit(bank, put=options, **how) if merge else banks.publish(bank, options, **how)
        )
    show_published(done)


def put(
    commit: CommitFlags,
    target: Target,
    bank: Bank,
    label: Annotated[str, Argument(help="The option to add, or to replace whole.")],
    description: Annotated[str, Option("--description", "-d", help="What it means.")] = "",
    example: Annotated[
        list[str] | None, Option("--example", "-e", help="A text that it fits. Repeat it.")
    ] = None,
    metadata: Annotated[str, Option(help="A JSON object to return with answers.")] = "{}",
) -> None:
    """Add or replace one option."""
    try:
        kept = json.loads(metadata)
    except ValueError:
        kept = None
    if not isinstance(kept, dict):
        raise BadParameter("must be a JSON object", param_hint="--metadata")
    option = jeva_client.Option(label, description, examples=example or (), metadata=kept)
    with _changing(bank, commit, target) as (banks, how):
        done = banks.edit(bank, put=[option], **how)
    show_published(done)


def remove(
    commit: CommitFlags,
    target: Target,
    bank: Bank,
    labels: Annotated[list[str], Argument(help="The options to remove.")],
) -> None:
    """Remove options."""
    with _changing(bank, commit, target) as (banks, how):
        done = banks.edit(bank, remove=labels, **how)
    show_published(done)


def rollback(
    commit: CommitFlags,
    target: Target,
    bank: Annotated[str, Argument(metavar="TEAM/NAME@N", help="The revision to return to.")],
    number: Annotated[int | None, Argument(min=1, max=999_999_999, help="In place of @N.")] = None,
) -> None:
    """Make a new revision with the content of an earlier one."""
    name = BankName.parse(bank)
    if not (earlier := number or name.number) or name.number not in (None, earlier):
        raise BadParameter(f"name one revision to return to, such as {name.bank}@1")
    with _changing(name.bank, commit, target) as (banks, how):
        how["message"] = commit.message or f"Roll back to revision {earlier}"
        done = banks.rollback(name.bank, earlier, **how)
    show_published(done)


def delete(
    commit: CommitFlags,
    target: Target,
    bank: Bank,
    yes: Annotated[bool, Option("--yes", "-y", help="Do not ask, in a terminal.")] = False,
) -> None:
    """Withdraw a bank and all its revisions."""
    if sys.stdin.isatty() and not yes:
        confirm(f"Withdraw every revision of {bank}?", abort=True)
    with _changing(bank, commit, target) as (banks, how):
        banks.delete(bank, **how)
    print(f"Deleted {bank}.", file=sys.stderr)


def calibrate(
    commit: CommitFlags,
    target: Target,
    bank: Bank,
    file: Annotated[Path, Argument(help="A text,label table, or labelled requests.")],
    max_error: Annotated[
        float | None, Option(help="Abstain enough to keep errors among answers under this rate.")
    ] = None,
    question: Annotated[str | None, Option(help="The question that callers will ask.")] = None,
    none_label: flags.NoneLabel = None,
    truncate: flags.Truncate = False,
) -> None:
    """Fit a bank's temperature, gate and abstention threshold to labelled texts."""
    texts, asked = [], set()
    for row in read_labelled(file, none_label):
        if isinstance(row, LabelledText):
            texts.append(row)
        elif len(golds := [gold for gold in row.golds if gold.question.type == "choice"]) == 1:
            if golds[0].label is None and golds[0].question.labels:
                raise InvalidRequestError(
                    f"{file}: line {row.line}: none of its own options fits, but one of the "
                    "bank's may; ask the question of the bank, or leave the row out"
                )
            texts.append(LabelledText(row.line, row.request.state, golds[0].label))
            asked.add(golds[0].question.instructions)
        else:
            raise InvalidRequestError(f"{file}: line {row.line}: needs gold for exactly one choice")
    if question is None and len(asked) > 1:
        raise InvalidRequestError(f"{file} asks several questions; choose one with --question")

    with _changing(bank, commit, target, "Deciding") as (banks, how):
        known = {None, *(option.label for option in banks.options(bank))}
        if strange := next((text for text in texts if text.label not in known), None):
            raise InvalidRequestError(
                f"{file}: line {strange.line}: {bank} has no option {strange.label!r}; "
                "if it means that none fits, pass it as --none-label"
            )
        how["message"] = commit.message or f"Calibrate on {len(texts):,} texts"
        done = banks.calibrate(
            bank,
            [(text.text, text.label) for text in texts],
            instructions="".join(asked) if question is None else question,
            max_error=max_error,
            truncate=truncate,
            **how,
        )
    show_published(done)
