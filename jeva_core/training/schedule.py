"""The order of a stage's batches. It depends on the seed alone, so a resumed run repeats it."""

import math
import random
from collections.abc import Iterator

from jeva_core.training.data import Source
from jeva_core.training.recipe import Stage

_USUAL_EPOCHS = {"head": 12, "lora": 2.5, "full": 2.5}
_FEW_STEPS = 100  # a small file gets more epochs, to reach about this many

Step = tuple[Source, list[int]]  # rows of one file, which tend to share their options


def schedule(stage: Stage, sources: dict[str, Source], earlier: list[str], seed: str) -> list[Step]:
    rng = random.Random(seed)
    streams = {name: _batches(source, stage, rng) for name, source in sources.items()}

    def batches_in(name: str) -> int:
        return math.ceil(len(sources[name].rows) / stage.batch_size)

    usual = _USUAL_EPOCHS[stage.mode]
    per_epoch = sum(batches_in(name) * passes for name, passes in stage.data.items())
    epochs = stage.epochs or min(max(usual, _FEW_STEPS / per_epoch), 8 * usual)
    names = [
        name
        for name, passes in stage.data.items()
        for _ in range(math.ceil(batches_in(name) * passes * epochs))
    ]
    if stage.replay:
        count = round(len(names) * stage.replay / (1 - stage.replay))
        names += rng.choices(earlier, [batches_in(name) for name in earlier], k=count)
    rng.shuffle(names)
    return [(sources[name], next(streams[name])) for name in names]


def _batches(source: Source, stage: Stage, rng: random.Random) -> Iterator[list[int]]:
    rows, size = list(range(len(source.rows))), stage.batch_size
    while True:
        if not stage.keep_batches:
            rng.shuffle(rows)
        batches = [rows[at : at + size] for at in range(0, len(rows), size)]
        rng.shuffle(batches)
        yield from batches
