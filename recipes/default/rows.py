"""Labelled requests, and the random dress that one text or label can wear."""

import gzip
import json
import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar

import wordings

Row = dict[str, Any]
Item = TypeVar("Item")

BATCH = 48  # the recipe's batch size: each run of this many rows shares its options

rng = random.Random(0)


def read(folder: Path, name: str) -> list[Row]:
    with gzip.open(folder / f"{name}.jsonl.gz") as lines:
        return [json.loads(line) for line in lines]


def training_rows(folder: Path, name: str) -> list[Row]:
    """Without the texts that the set's test split also has."""
    test = {row["text"].strip().lower() for row in read(folder, f"{name}/test")}
    rows = read(folder, f"{name}/train")
    return [row for row in rows if row["text"].strip() and row["text"].strip().lower() not in test]


def cycle(items: Sequence[Item]) -> Iterator[Item]:
    """Every item once, in random order, before any comes again."""
    while True:
        yield from rng.sample(items, len(items))


def chance(share: float) -> bool:
    return rng.random() < share


def request(state: Any, type: str, instructions: str, gold: Row, **question: Any) -> Row:
    asked = {"type": type, "instructions": instructions, **question}
    return {"state": state, "questions": {"q": asked}, "gold": {"q": gold}}


def choice(state: Any, instructions: str, criteria: Row, label: str | None, null: bool) -> Row:
    gold = {"label": label}
    return request(state, "choice", instructions, gold, criteria=criteria, allow_null=null)


def noul(state: Any, statement: str, truth: bool, criteria: Sequence[str] = ()) -> Row:
    """`criteria` describe true, then false."""
    described = {"criteria": {"true": criteria[0], "false": criteria[1]}} if criteria else {}
    return request(state, "noul", statement, {"label": truth}, **described)


def score(state: Any, instructions: str, rubric: list[str], degree: float) -> Row:
    """`degree` is from 0 to 1, and `rubric` least first. The model never sees level order."""
    level = min(max(degree, 0), 1) * (len(rubric) - 1)
    return request(state, "score", instructions, {"label": level}, criteria=rubric)


def shorten(text: str, words: int) -> str:
    """Whole sentences from the start, up to about that many words."""
    kept: list[str] = []
    for sentence in re.split(r"(?<=[.!?])\s+", text):
        if kept and len(kept) + len(sentence.split()) > words:
            break
        kept += sentence.split()
    return " ".join(kept[: 2 * words])


def dress(text: str) -> Any:
    """Mostly the text itself; sometimes as a mail, buried in chatter, or inside JSON."""
    draw = rng.random()
    if draw < 0.04:
        return f"{rng.choice(wordings.OPENINGS)} {text} {rng.choice(wordings.CLOSINGS)}"
    if draw < 0.07:
        sentences = rng.sample(wordings.FILLER, rng.choice((1, 1, 1, 2, 2, 3, 5, 11)))
        sentences.insert(rng.randint(0, len(sentences)), text)
        return " ".join(sentences)
    if draw < 0.12:
        keys = rng.sample(sorted(wordings.OTHER_FIELDS), rng.choice((0, 1, 1, 2)))
        record = {key: rng.choice(wordings.OTHER_FIELDS[key]) for key in keys}
        record[rng.choice(wordings.TEXT_KEYS)] = text
        return {rng.choice(("ticket", "event", "item")): record} if chance(0.15) else record
    return text
