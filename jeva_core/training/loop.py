"""The optimisation loop of one stage."""

import random
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from accelerate import Accelerator

from jeva_client.errors import SetupError
from jeva_core.model.jeva import JevaModel
from jeva_core.training.learner import Learner
from jeva_core.training.recipe import Stage
from jeva_core.training.schedule import Step

_SAVE_EVERY_SECONDS = 20
_WARM_UP_SHARE = 0.06
_SCALAR_LEARNING_RATE = 1e-2  # temperatures and gates have far to go, and cannot overfit
_MAX_REJECTED_IN_A_ROW = 10


def choose_trainable(model: JevaModel, stage: Stage) -> None:
    model.backbone.requires_grad_(stage.mode == "full")
    model.head.requires_grad_(True)
    if stage.mode == "full":
        # Rows of words that the data lacks would be left behind by the rest.
        model.backbone.float().get_input_embeddings().requires_grad_(False)
    elif stage.mode == "lora":
        import peft

        rank = stage.lora_rank
        config = peft.LoraConfig(r=rank, lora_alpha=2 * rank, target_modules="all-linear")
        model.backbone = peft.get_peft_model(model.backbone, config)
    elif model.spec.head.pooling == "attention":
        model.head.pool_query.requires_grad_(False)  # pooled vectors are computed once
    if stage.frozen_layers:
        for name, parameter in model.backbone.named_parameters():
            layer = re.search(r"\.(\d+)\.", name)
            if int(layer[1]) < stage.frozen_layers if layer else "embed" in name:
                parameter.requires_grad_(False)


def optimise(
    learner: Learner, stage: Stage, steps: list[Step], seed: str, saved: Path, on: Accelerator
) -> Iterator[tuple[int, float]]:
    """Yields the steps done and the last loss. Picks up from `saved`, and keeps it current."""
    trained = {name: p for name, p in learner.named_parameters() if p.requires_grad}
    groups: dict[float, list[torch.nn.Parameter]] = {}
    for name, parameter in trained.items():
        rate = stage.head_learning_rate if parameter.dim() else _SCALAR_LEARNING_RATE
        groups.setdefault(stage.learning_rate if ".backbone." in name else rate, []).append(
            parameter
        )
    optimizer = torch.optim.AdamW(
        [{"params": parameters} for parameters in groups.values()], weight_decay=0.01, fused=True
    )
    done = 0
    if saved.exists():
        state = torch.load(saved, map_location=on.device, weights_only=True)
        learner.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        done = state["done"]
    shared = on.prepare_model(learner)

    last_save, rejected = time.monotonic(), 0
    for at in range(done, len(steps)):
        source, rows = steps[at]
        mine = rows[on.process_index :: on.num_processes] or rows[:1]
        loss = shared(source.decisions(mine, random.Random(f"{seed}/{at}/{on.process_index}")))
        on.backward(loss)
        # Gradients are averaged by now, so all processes reject the same steps.
        if torch.nn.utils.clip_grad_norm_(trained.values(), 1.0).isfinite():
            scale = min((at + 1) / (_WARM_UP_SHARE * len(steps)), 1 - at / len(steps))
            for group, rate in zip(optimizer.param_groups, groups, strict=True):
                group["lr"] = rate * scale
            optimizer.step()
            rejected = 0
        elif (rejected := rejected + 1) == min(_MAX_REJECTED_IN_A_ROW, len(steps)):
            raise SetupError(
                f"the loss was not finite for {rejected} steps in a row; lower the learning rate"
            )
        optimizer.zero_grad()
        if on.is_main_process and time.monotonic() - last_save > _SAVE_EVERY_SECONDS:
            _save({"weights": trained, "optimizer": optimizer.state_dict(), "done": at + 1}, saved)
            last_save = time.monotonic()
        yield at + 1, loss.item()


def _save(state: dict[str, Any], file: Path) -> None:
    partial = file.with_suffix(".partial")
    torch.save(state, partial)
    partial.replace(file)
