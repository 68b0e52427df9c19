"""Labelled files as sources of decisions to learn from."""

import math
import random
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from jeva_client.errors import InvalidRequestError
from jeva_core.files.labelled import LabelledRequest, LabelledText, read_labelled
from jeva_core.questions import DecisionType
from jeva_core.training.recipe import Recipe

# A table names no question, so its model must come to answer however it is asked.
_TABLE_QUESTIONS = (
    "",
    "Which label fits the text?",
    "What is this about?",
    "Which category does this belong to?",
    "What does the writer want?",
    "Classify the message.",
    "What is the user's intent?",
    "Which request is the customer making?",
)
_NULL_SHARE = 0.25
_HARD_SHARE = 0.25
_MAX_BATCH_LABELS = 160  # each one costs a pass through the backbone at every step


@dataclass(frozen=True, slots=True)
class Decision:
    type: DecisionType
    instructions: str
    state: str
    texts: Sequence[str]
    target: dict[int, float]  # y by position in `texts`
    allow_null: bool = False
    values: Sequence[float] = ()


@dataclass(frozen=True)
class RequestSource:
    path: Path
    rows: Sequence[LabelledRequest]

    def state(self, at: int) -> str:
        return self.rows[at].request.state

    def decisions(self, batch: Sequence[int], rng: random.Random) -> list[Decision]:
        return [decision for at in batch for decision in self._of(self.rows[at])]

    def everything(self) -> Iterator[tuple[int, Decision]]:
        """By line, decisions that between them hold every text that a batch can."""
        return ((row.line, decision) for row in self.rows for decision in self._of(row))

    @staticmethod
    def _of(row: LabelledRequest) -> Iterator[Decision]:
        for gold in row.golds:
            q = gold.question
            target = {q.labels.index(label): p for label, p in gold.target.items()}
            state = row.request.state
            yield Decision(q.type, q.instructions, state, q.texts, target, q.allow_null, q.values)


@dataclass(frozen=True)
class TableSource:
    """Draws fresh candidate sets for a table's rows at every step."""

    path: Path
    rows: Sequence[LabelledText]
    labels: list[str]
    questions: Sequence[str]
    neighbours: dict[str, list[str]]  # the labels most like each one, once a model has said

    def state(self, at: int) -> str:
        return self.rows[at].text

    def decisions(self, batch: Sequence[int], rng: random.Random) -> list[Decision]:
        rows = [self.rows[at] for at in batch]
        pool = self._pool(rows, rng)

        def decision(row: LabelledText, labels: list[str], allow_null: bool) -> Decision:
            target = {labels.index(row.label): 1.0} if row.label in labels else {}
            return Decision("choice", self._question(row), row.text, labels, target, allow_null)

        # The row's vector is paid for, so it answers twice: among all labels, and among some.
        whole = [decision(row, pool, False) for row in rows if row.label is not None]
        return whole + [decision(row, self._candidates(row, pool, rng), True) for row in rows]

    def everything(self) -> Iterator[tuple[int, Decision]]:
        for row in self.rows:
            texts = () if row.label is None else (row.label,)
            yield row.line, Decision("choice", self._question(row), row.text, texts, {})

    def _question(self, row: LabelledText) -> str:
        # Fixed by the text, so that its vector can be computed once.
        return self.questions[zlib.adler32(row.text.encode()) % len(self.questions)]

    def _pool(self, rows: list[LabelledText], rng: random.Random) -> list[str]:
        if len(self.labels) <= _MAX_BATCH_LABELS:
            return self.labels
        right = [row.label for row in rows if row.label is not None]
        near = [rng.choice(self.neighbours[label]) for label in right]
        pool = list(dict.fromkeys(right + near + rng.sample(self.labels, _MAX_BATCH_LABELS)))
        return pool[: max(_MAX_BATCH_LABELS, 2 * len(right))]

    def _candidates(self, row: LabelledText, pool: list[str], rng: random.Random) -> list[str]:
        size = round(math.exp(rng.uniform(math.log(2), math.log(len(pool)))))
        drawn = rng.sample(pool, size)
        if row.label is None:
            return drawn
        if rng.random() < _HARD_SHARE:
            near = [label for label in self.neighbours[row.label] if label in pool]
            drawn = rng.sample(near, min(2, len(near))) + drawn
        wrong = [label for label in dict.fromkeys(drawn) if label != row.label]
        return wrong[:size] if rng.random() < _NULL_SHARE else [row.label, *wrong[: size - 1]]


Source = RequestSource | TableSource


def load_source(
    path: Path, recipe: Recipe, nearest: Callable[[list[str]], dict[str, list[str]]]
) -> Source:
    rows = read_labelled(path, recipe.none_label)
    if requests := [row for row in rows if isinstance(row, LabelledRequest)]:
        for row in requests:
            if any(gold.question.bank for gold in row.golds):
                raise InvalidRequestError(
                    f"{path}: line {row.line}: training needs `criteria`, not a bank"
                )
        return RequestSource(path, requests)
    table = [row for row in rows if isinstance(row, LabelledText)]
    labels = sorted({row.label for row in table if row.label is not None})
    if len(labels) < 2:
        raise InvalidRequestError(f"{path} needs at least two different labels")
    questions = _TABLE_QUESTIONS if recipe.question is None else (recipe.question,)
    return TableSource(path, table, labels, questions, nearest(labels))


def split(source: Source, share: float, seed: int) -> tuple[Source, Source]:
    """Training and validation parts. A text that repeats falls on one side only."""
    states = sorted({source.state(at) for at in range(len(source.rows))})
    rng = random.Random(seed)
    held = set(rng.sample(states, min(int(share * len(states)), 2000)))
    if isinstance(source, TableSource):  # every label keeps a row to learn from
        held -= set({row.label: row.text for row in source.rows}.values())

    def part(validation: bool) -> Source:
        rows = [
            row for at, row in enumerate(source.rows) if (source.state(at) in held) == validation
        ]
        return replace(source, rows=rows)  # type: ignore[arg-type]

    return part(False), part(True)
