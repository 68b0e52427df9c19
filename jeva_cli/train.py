"""`jeva train`."""

import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from jeva_cli import flags
from jeva_cli.progress import Reporter


class ModeName(StrEnum):
    head = "head"
    lora = "lora"
    full = "full"


def train(
    file: Annotated[
        Path, Argument(help="Labelled requests, a text,label table, or a YAML recipe.")
    ],
    output: Annotated[Path, Option(help="The folder for the new checkpoint.")],
    model: Annotated[
        str | None,
        Option(
            envvar="JEVA_MODEL",
            help="Where to start: a checkpoint or a plain backbone, as a folder or hub name.",
            show_default="the built-in model",
        ),
    ] = None,
    mode: Annotated[
        ModeName | None,
        Option(
            help="Train the head alone, a LoRA adapter too, or the backbone.", show_default="head"
        ),
    ] = None,
    epochs: Annotated[float | None, Option(help="Passes over the data.")] = None,
    batch_size: Annotated[int | None, Option(help="Rows in a step, over all processes.")] = None,
    learning_rate: Annotated[float | None, Option(help="Of the backbone or adapter.")] = None,
    head_learning_rate: Annotated[float | None, Option(help="Of the head.")] = None,
    question: Annotated[str | None, Option(help="The question to ask of a table's rows.")] = None,
    none_label: flags.NoneLabel = None,
    validation_share: Annotated[
        float | None, Option(help="Rows held out to fit temperatures.", show_default="0.05")
    ] = None,
    seed: Annotated[int | None, Option(help="Fixes every random draw.", show_default="0")] = None,
    recipe_data: Annotated[
        Path | None, Option(help="Where a recipe's files are.", show_default="beside the recipe")
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace a model in --output.")] = False,
    truncate: flags.Truncate = False,
    device: flags.Device = flags.DeviceName.auto,
) -> None:
    """Train a model. After an interruption, the same command resumes."""
    from jeva_core.training.recipe import make_recipe

    recipe = make_recipe(
        file,
        run=_given(
            model=model,
            question=question,
            none_label=none_label,
            validation_share=validation_share,
            seed=seed,
        ),
        stage=_given(
            mode=mode and mode.value,
            epochs=epochs,
            batch_size=batch_size,
            learning_rate=learning_rate,
            head_learning_rate=head_learning_rate,
        ),
    )
    from jeva_core.training.run import Training

    follower = os.environ.get("RANK", "0") != "0"  # in a run of several processes
    with Reporter(quiet=follower) as report:
        folder = recipe_data or file.parent
        validation = Training(recipe, folder, output, report, device, truncate, overwrite).run()
    if follower:
        return
    if validation:
        print(
            f"Validation: accuracy {validation.accuracy:.1%}, loss {validation.loss:.3f}, "
            f"on {validation.decisions:,} decisions."
        )
    else:
        print("No rows were held out, so the temperatures are as trained.", file=sys.stderr)
    print(f"Wrote {output}. Use it with --model {output}")


def _given(**settings: Any) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if value is not None}
