"""Tool choice from Seal-Tools' development queries, against the tools most like the right one."""

import re
from collections.abc import Iterator

import torch
import wordings
from rows import BATCH, Row, chance, choice, cycle, rng
from torch.nn.functional import normalize

from jeva_core.model.checkpoint import open_checkpoint
from jeva_core.model.jeva import JevaModel


def descriptions(tools: list[Row]) -> dict[str, str]:
    return {tool["id"]: tool["text"].partition(": ")[2] for tool in tools}


@torch.inference_mode()
def tool_choices(
    backbone: str, revision: str, tools: dict[str, str], queries: list[Row], batches: int
) -> Iterator[Row]:
    model, names = JevaModel(open_checkpoint(backbone, revision)), list(tools)

    def embed(texts: list[str]) -> torch.Tensor:
        texts = [re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text) for text in texts]
        return normalize(model.pooled([model.reader.option("choice", t) for t in texts]), dim=-1)

    vectors = embed([f"{name}: {tools[name]}" for name in names])
    pairs = []  # a query for several tools gives each one the sentence most like it
    for query in queries:
        single = len(query["gold"]) == 1
        parts = [query["text"]] if single else re.split(r"(?<=[.?])\s+", query["text"])
        likeness = embed(parts) @ vectors.T
        for gold in (name for name in query["gold"] if name in tools):
            best, part = likeness[:, names.index(gold)].max(0)
            if single or best > 0.45:
                near = [names[at] for at in likeness[part].topk(4).indices]
                pairs.append((parts[part], gold, [n for n in near if n not in query["gold"]]))

    stream = cycle(pairs)
    for _ in range(batches):
        drawn = [next(stream) for _ in range(BATCH)]
        rivals = [rng.choice(near[:2]) for _, _, near in drawn if near]
        pool = list(dict.fromkeys([gold for _, gold, _ in drawn] + rivals))
        for text, gold, near in drawn:
            if chance(0.2):  # a near twin might well serve, so none is offered
                far = [name for name in pool if name != gold and name not in near]
                offered, label = rng.sample(far, rng.randint(2, 30)), None
            else:
                offered, label = pool, gold
            criteria = {name: tools[name] for name in offered}
            yield choice(text, rng.choice(wordings.CHOOSE_TOOL), criteria, label, null=True)
