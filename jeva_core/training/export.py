"""Writes a trained model as a checkpoint that stands without the one it started from."""

import shutil
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file

from jeva_core.model.checkpoint import Checkpoint, save_head
from jeva_core.model.jeva import JevaModel
from jeva_core.model.sources import backbone_files
from jeva_core.model.spec import BackboneSpec
from jeva_core.training.recipe import Mode


def export(model: JevaModel, parent: Checkpoint, mode: Mode, dtype: str, folder: Path) -> None:
    """A backbone on the hub is pinned by revision; anything else is copied in."""
    files, was = model.files, parent.spec.backbone
    folder.mkdir(parents=True)

    def copy(path: Path, name: str) -> str:
        for file in backbone_files(path):
            target = folder / name / file.name if path.is_dir() else folder / name
            target.parent.mkdir(exist_ok=True)
            shutil.copyfile(file, target)
        return name

    revision: str | None = None
    if was.source == "." and parent.revision:
        source, revision = parent.source, parent.revision
    elif parent.part(was.source) or Path(was.source).expanduser().is_dir():
        source = copy(files.weights, "backbone")
    else:
        source, revision = was.source, files.weights.name

    trained = {name: p for name, p in model.backbone.named_parameters() if p.requires_grad}

    def superseded(patch: Path) -> bool:
        return mode == "full" and patch.is_file() and load_file(patch).keys() <= trained.keys()

    kept = [patch for patch in files.patches if not superseded(patch)]
    patches = [copy(patch, _patch_name(at, patch.is_dir())) for at, patch in enumerate(kept)]
    if mode == "lora":
        patches.append(_patch_name(len(patches), adapter=True))
        model.backbone.save_pretrained(folder / patches[-1], save_embedding_layers=False)
        (folder / patches[-1] / "README.md").unlink(missing_ok=True)  # peft's empty model card
    elif mode == "full":
        patches.append(_patch_name(len(patches), adapter=False))
        tensors = {name: p.detach().to("cpu", getattr(torch, dtype)) for name, p in trained.items()}
        save_file(tensors, folder / patches[-1])

    backbone = BackboneSpec(
        source=source,
        revision=revision,
        tokenizer=copy(files.tokenizer, "tokenizer") if was.tokenizer else None,
        patches=tuple(patches),
        dtype=was.dtype,
    )
    save_head(folder, parent.spec.model_copy(update={"backbone": backbone}), model.head)


def _patch_name(position: int, adapter: bool) -> str:
    return f"adapter-{position}" if adapter else f"backbone-{position}.safetensors"
