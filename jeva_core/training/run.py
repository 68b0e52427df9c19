"""A whole training run. Each stage starts from the checkpoint that the last one wrote."""

import hashlib
import random
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs

from jeva_client.errors import InvalidRequestError
from jeva_core.model.checkpoint import Checkpoint, loading, open_checkpoint, save_head, start_head
from jeva_core.model.device import pick_device
from jeva_core.model.jeva import JevaModel
from jeva_core.model.sources import content_hash
from jeva_core.model.spec import ModelSpec
from jeva_core.training.data import Source, TableSource, load_source, split
from jeva_core.training.export import export
from jeva_core.training.learner import Learner
from jeva_core.training.loop import choose_trainable, optimise
from jeva_core.training.output import Output
from jeva_core.training.recipe import Recipe
from jeva_core.training.schedule import schedule
from jeva_core.training.temperatures import Validation, fit_temperatures
from jeva_core.training.vectors import Text, Vectors

Report = Callable[[str, int, int, str], None]  # the task, work done, work in all, a remark


@dataclass
class Training:
    recipe: Recipe
    data_folder: Path  # the recipe's files are relative to it
    output: Path
    report: Report
    device: str = "auto"
    truncate: bool = False
    overwrite: bool = False

    def __post_init__(self) -> None:
        self.accelerator = Accelerator(
            cpu=pick_device(self.device).type == "cpu",
            mixed_precision="no",
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )

    def run(self) -> Validation | None:
        """How the result does on the validation rows, if there are any."""
        recipe, on, output = self.recipe, self.accelerator, Output(self.output)
        origin = open_checkpoint(recipe.model, recipe.revision)
        teacher = self._vectors(origin, frozen=True)
        sources, held_out = self._load(teacher)
        every = [*sources.values(), *held_out]
        checkpoint = _adapt(origin, recipe, recipe.name or self.output.resolve().name, every)

        data = content_hash(source.path for source in every)
        run = f"{recipe.model_dump_json()} {teacher.model.fingerprint} {data} {self.truncate}"
        vectors = self._vectors(checkpoint, frozen=True)
        for source in every:
            _check_lengths(source, vectors)
        with on.main_process_first():
            output.claim(hashlib.sha256(run.encode()).hexdigest(), self.overwrite)
        del vectors

        for number in range(1, len(recipe.stages) + 1):
            folder = output.work / f"stage-{number}"
            if not folder.exists():
                self._stage(number, checkpoint, sources, teacher, folder)
            checkpoint = open_checkpoint(str(folder))
        validation = None
        if on.is_main_process:
            validation = self._validate(checkpoint, held_out)
            shutil.copytree(folder, fitted := output.work / "fitted", dirs_exist_ok=True)
            save_head(fitted, checkpoint.spec, checkpoint.head)
            output.finish(fitted)
        on.wait_for_everyone()
        on.end_training()
        return validation

    def _vectors(self, checkpoint: Checkpoint, frozen: bool) -> Vectors:
        return Vectors(JevaModel(checkpoint).to(self.accelerator.device), frozen, self.truncate)

    def _load(self, teacher: Vectors) -> tuple[dict[str, Source], list[Source]]:
        recipe = self.recipe

        def load(name: str) -> Source:
            return load_source(self.data_folder / name, recipe, teacher.nearest)

        names = dict.fromkeys(name for stage in recipe.stages for name in stage.data)
        sources = {name: load(name) for name in names}
        held_out = [load(name) for name in recipe.validation]
        for name in () if held_out else names:
            sources[name], part = split(sources[name], recipe.validation_share, recipe.seed)
            held_out.append(part)
        return sources, held_out

    def _stage(
        self, number: int, start: Checkpoint, sources: dict[str, Source], teacher: Vectors, to: Path
    ) -> None:
        recipe, on = self.recipe, self.accelerator
        stage, seed = recipe.stages[number - 1], f"{recipe.seed}/{number}"
        title = f"Stage {number} of {len(recipe.stages)}" if recipe.stages[1:] else "Training"
        earlier = [name for before in recipe.stages[: number - 1] for name in before.data]
        steps = schedule(stage, sources, list(dict.fromkeys(earlier)), seed)

        torch.manual_seed(recipe.seed)
        vectors = self._vectors(start, frozen=stage.mode == "head")
        choose_trainable(vectors.model, stage)
        learner = Learner(vectors, teacher if stage.anchor else None, stage.anchor)
        average = None
        for done, loss in optimise(learner, stage, steps, seed, to.with_suffix(".pt"), on):
            average = loss if average is None else 0.98 * average + 0.02 * loss
            self.report(title, done, len(steps), f"loss {average:.3f}")
        if on.is_main_process:
            shutil.rmtree(partial := to.with_suffix(".partial-export"), ignore_errors=True)
            export(vectors.model, start, stage.mode, recipe.save_dtype, partial)
            partial.rename(to)
            to.with_suffix(".pt").unlink(missing_ok=True)
        on.wait_for_everyone()

    def _validate(self, checkpoint: Checkpoint, held_out: list[Source]) -> Validation | None:
        rng = random.Random(self.recipe.seed)
        batches = [
            source.decisions(range(at, min(at + 128, len(source.rows))), rng)
            for source in held_out
            for at in range(0, len(source.rows), 128)
            for _ in range(4 if isinstance(source, TableSource) else 1)  # each draws anew
        ]
        if not batches:
            return None
        learner, scored = Learner(self._vectors(checkpoint, frozen=True)), []
        with torch.no_grad():
            for done, decisions in enumerate(batches, 1):
                outcome, targets, _ = learner.decide(decisions)
                scored.append((outcome.scores, targets))
                self.report("Fitting temperatures", done, len(batches), "")
        return fit_temperatures(checkpoint.head.core, scored)


def _adapt(origin: Checkpoint, recipe: Recipe, name: str, sources: list[Source]) -> Checkpoint:
    """The starting checkpoint under the recipe's settings, with a head of its own to change."""
    if recipe.head and origin.trained:
        raise InvalidRequestError("a recipe can shape the `head` of a plain backbone only")
    settings = origin.spec.model_copy(
        update={"name": name, "release_date": date.today()}
    ).model_dump()
    if not origin.trained:
        settings["text"]["split_identifiers"] = True  # callers spell labels in several ways
        if not all(isinstance(source, TableSource) for source in sources):
            settings["text"]["request_template"] = "{type} {question}\n{state}"
    settings["text"] |= recipe.text
    settings["head"] |= recipe.head
    with loading(origin.source):
        spec = ModelSpec.model_validate(settings)
    head = start_head(spec.head)
    if origin.trained:
        head.load_state_dict(origin.head.state_dict())
    return replace(origin, spec=spec, head=head)


def _check_lengths(source: Source, vectors: Vectors) -> None:
    """Before any training: a row over the token limit must not end a run hours in."""
    spec = vectors.model.spec.text
    # A token holds at least one byte, so a short text needs no tokenizing to pass.
    room = min(spec.max_request_tokens, spec.max_option_tokens) - 16
    room -= len((spec.request_template + spec.option_template).encode())
    for line, decision in source.everything():
        texts: list[Text] = [(decision.type, decision.instructions, decision.state)]
        texts += [(decision.type, None, text) for text in decision.texts]
        try:
            for text in texts:
                if 4 * (len(text[1] or "") + len(text[2])) > room:
                    vectors.tokens(text)
        except InvalidRequestError as error:
            raise InvalidRequestError(f"{source.path}: line {line}: {error}") from None
