"""What examples and calibration add, on labels that the built-in model never saw.

python benchmarks/bank_teaching.py PUBLIC_DATA

The bank holds four fifths of MetaTool's plugins, by name alone; queries for the others fit nothing.
Examples and calibration texts come from its training split, and the queries from its test split.
"""

import gzip
import json
import random
import sys
from pathlib import Path

import numpy as np

from jeva_client import Choice, Client, Decision, LocalClient, Option
from jeva_core.evaluation.statistics import auroc

BANK = "bench/plugins"
Labelled = list[tuple[str, str | None]]


def read(file: Path) -> list[tuple[str, str]]:
    with gzip.open(file) as lines:
        rows = [json.loads(line) for line in lines]
    return [(row["text"], row["gold"][0]) for row in rows if len(row["gold"]) == 1]


def report(title: str, client: Client, queries: Labelled, taught: set[str]) -> None:
    asked = {"q": Choice(bank=BANK, allow_null=True, top_k=1)}
    results = client.decide_many((text, asked) for text, _ in queries)
    answers = [result.choices["q"] for result in results if isinstance(result, Decision)]
    rows = list(zip(answers, (label for _, label in queries), strict=True))
    is_null = np.array([label is None for _, label in rows])
    p_null = np.array([answer.null_probability for answer in answers])
    figures = {
        "best option right": [a.best == label for a, label in rows if label],
        "among those without examples": [a.best == x for a, x in rows if x and x not in taught],
        "accuracy with null": [a.choice == label for a, label in rows],
        "null AUROC": [auroc(p_null, is_null)],
        "answered": [a.choice is not None for a in answers],
        "wrong among answered": [a.choice != label for a, label in rows if a.choice],
    }
    print(f"{title}:", ", ".join(f"{name} {np.mean(v):.1%}" for name, v in figures.items() if v))


def main(data: Path) -> None:
    rng = random.Random(0)
    train, test = (read(data / f"metatool/{split}.jsonl.gz") for split in ("train", "test"))
    rng.shuffle(train)
    names = sorted({label for _, label in train})
    kept = rng.sample(names, len(names) * 4 // 5)
    examples = {name: [text for text, label in train if label == name][:5] for name in kept}
    used = {text for texts in examples.values() for text in texts}

    def against_bank(rows: list[tuple[str, str]]) -> Labelled:
        return [(text, x if x in examples else None) for text, x in rows if text not in used]

    with LocalClient() as client:
        for title, taught in (("names", []), ("half with examples", kept[::2]), ("all", kept)):
            options = [Option(n, examples=examples[n] if n in taught else ()) for n in kept]
            client.banks.publish(BANK, options)
            report(title, client, against_bank(test), set(taught))
        client.banks.calibrate(BANK, against_bank(train)[-2000:], max_error=0.1)
        report("calibrated for 10% errors", client, against_bank(test), set(kept))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
