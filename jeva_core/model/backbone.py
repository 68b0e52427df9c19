"""Loads a transformers backbone and its tokenizer, and applies a checkpoint's patches."""

import json
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors.torch import load_file
from torch import nn

from jeva_core.model.checkpoint import reading
from jeva_core.model.spec import TextSpec
from jeva_core.model.text import TextReader

transformers.logging.set_verbosity_error()  # what matters in its load report is raised below
transformers.logging.disable_progress_bar()


def load_reader(folder: Path, spec: TextSpec) -> TextReader:
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    # Without its files, transformers builds a tokenizer that reads every word as unknown.
    if len(tokenizer) <= len(tokenizer.all_special_ids) + 1:
        raise ValueError(f"{folder.name} has no tokenizer files")
    pad_id = next(i for i in (tokenizer.pad_token_id, tokenizer.eos_token_id, 0) if i is not None)
    return TextReader(tokenizer.backend_tokenizer, pad_id, spec)


def load_backbone(folder: Path, patches: list[Path], dtype: str) -> Any:
    """The text model alone, with every patch merged in."""
    model, report = transformers.AutoModel.from_pretrained(
        folder,
        dtype=getattr(torch, dtype),
        trust_remote_code=False,
        use_safetensors=True,
        output_loading_info=True,
    )
    unused = ("pooler.", "visual.")
    if missing := sorted(key for key in report["missing_keys"] if not key.startswith(unused)):
        raise ValueError(f"the backbone lacks {len(missing)} tensors, such as {missing[0]}")
    model = getattr(model, "language_model", model)  # qwen3_5 also has a vision tower
    if getattr(model, "pooler", None) is not None:
        model.pooler = None
    model.config.use_cache = False
    for patch in patches:
        with reading(patch):
            model = _merge_lora(model, patch) if patch.is_dir() else _replace(model, patch)
    return model.eval()


def _replace(model: nn.Module, file: Path) -> nn.Module:
    if strange := model.load_state_dict(load_file(file), strict=False).unexpected_keys:
        raise ValueError(f"the backbone has no tensor {strange[0]}")
    return model


def _merge_lora(model: nn.Module, folder: Path) -> Any:
    import peft  # slow to import, and most checkpoints have no adapter

    settings = json.loads((folder / "adapter_config.json").read_bytes())
    if settings.get("peft_type") != "LORA":
        raise ValueError(f"the adapter is {settings.get('peft_type')}; only LORA is supported")
    weights = {
        key.replace("base_model.model.language_model.", "base_model.model.", 1): tensor
        for key, tensor in load_file(folder / "adapter_model.safetensors").items()
    }
    # Only settings that shape the merge are passed on: others name modules for peft to import.
    shape = ("r", "lora_alpha", "use_rslora", "use_dora", "fan_in_fan_out", "lora_bias", "bias")
    places = ("target_modules", "exclude_modules", "layers_to_transform", "layers_pattern")
    patterns = ("rank_pattern", "alpha_pattern", "modules_to_save")
    kept = {key: settings[key] for key in (*shape, *places, *patterns) if key in settings}
    config = peft.LoraConfig(**{key: _unprefixed(value) for key, value in kept.items()})
    adapted = peft.get_peft_model(model, config)
    wanted = peft.get_peft_model_state_dict(adapted, save_embedding_layers=False).keys()
    if odd := sorted(wanted ^ weights.keys()):
        cause = "is missing" if odd[0] in wanted else "has no place in the backbone"
        raise ValueError(f"refusing a partial load: {odd[0]} {cause} ({len(odd)} in all)")
    peft.set_peft_model_state_dict(adapted, weights)
    return adapted.merge_and_unload(safe_merge=True)


def _unprefixed(setting: Any) -> Any:
    """Module names and patterns of the whole model, as the text model alone spells them."""
    if isinstance(setting, str):
        return setting.replace("language_model\\.", "").replace("language_model.", "")
    if isinstance(setting, list):
        return [_unprefixed(item) for item in setting]
    if isinstance(setting, dict):
        return {_unprefixed(key): value for key, value in setting.items()}
    return setting
