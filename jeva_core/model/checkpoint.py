"""A checkpoint in any layout, opened as far as its head. Never runs code from it."""

import hashlib
import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import torch
import yaml
from pydantic import ValidationError
from safetensors.torch import load_file, save_file

from jeva_client.errors import JevaError, SetupError
from jeva_core.model.head import Head
from jeva_core.model.sources import BACKBONE_FILES, fetch
from jeva_core.model.spec import FORMAT_VERSION, BackboneSpec, HeadSpec, ModelSpec, TextSpec

DEFAULT_MODEL = Path(__file__).parents[1] / "default_model"
SPEC_FILE, HEAD_FILE = "jeva.json", "head.safetensors"
_POOLING_FILE = "1_Pooling/config.json"  # where sentence-transformers models name their pooling
_HEAD_FILES = (SPEC_FILE, HEAD_FILE, "config.yaml", "head.pt", "config.json", _POOLING_FILE)


@dataclass(frozen=True)
class Checkpoint:
    source: str  # a folder or hub name
    revision: str | None  # the hub commit that the head came from
    spec: ModelSpec
    head: Head
    trained: bool = True  # false for a plain backbone under a head at its start values

    def part(self, name: str) -> Path | None:
        """A file or folder inside the checkpoint, downloaded when first asked for."""
        if Path(name).is_absolute() or ".." in Path(name).parts:
            return None
        patterns = [name, *(str(Path(name, pattern)) for pattern in BACKBONE_FILES)]
        path = fetch(self.source, patterns, self.revision) / name
        return path if path.exists() else None

    def head_digest(self) -> str:
        """Identifies the head and its settings without reading the backbone."""
        # Defaults are left out, so that a setting added later changes no fingerprint.
        settings = self.spec.model_dump_json(
            include={"text": True, "head": True, "backbone": {"dtype"}}, exclude_defaults=True
        )
        digest = hashlib.sha256(settings.encode())
        for name, tensor in sorted(self.head.state_dict().items()):
            digest.update(name.encode() + tensor.cpu().numpy().tobytes())
        return digest.hexdigest()


@contextmanager
def loading(source: str) -> Iterator[None]:
    """Whatever a damaged file makes a library raise becomes one error that names the model."""
    try:
        yield
    except JevaError:
        raise
    except ValidationError as error:
        problem = error.errors()[0]
        setting = ".".join(map(str, problem["loc"])) or "settings"
        raise SetupError(f"cannot load the model {source}: {setting}: {problem['msg']}") from error
    except Exception as error:
        cause = f"{error} is missing" if isinstance(error, KeyError) else str(error)
        cause = " ".join(cause.split())[:500]
        raise SetupError(f"cannot load the model {source}: {cause}") from error


@contextmanager
def reading(file: Path) -> Iterator[None]:
    """Parsers seldom say which file they choked on."""
    try:
        yield
    except pickle.UnpicklingError as error:
        raise ValueError(f"{file.name} is damaged, or holds more than tensors") from error
    except Exception as error:
        cause = error if file.exists() else "no such file"
        raise ValueError(f"{file.name}: {cause}") from error


def open_checkpoint(source: str | None = None, revision: str | None = None) -> Checkpoint:
    """`source` is a folder or hub name; None is the default model."""
    source = source or str(DEFAULT_MODEL)
    with loading(source):
        folder = fetch(source, _HEAD_FILES, revision)
        if Path(source).expanduser().is_dir():
            name, revision = folder.resolve().name, None
        else:
            name, revision = source, folder.name  # the hub cache names a snapshot by its commit
        if (folder / SPEC_FILE).exists():
            return Checkpoint(source, revision, *_read_ours(folder))
        if (folder / "config.yaml").exists():
            return _read_authors(source, revision, folder, name)
        if (folder / "config.json").exists() and not any(folder.glob("head.*")):
            return Checkpoint(source, revision, *_untrained(folder, name), trained=False)
        raise ValueError(f"it has neither {SPEC_FILE} nor config.yaml")


def save_head(folder: Path, spec: ModelSpec, head: Head) -> None:
    """Write a checkpoint's own two files. Parts that `spec.backbone` names are the caller's."""
    folder.mkdir(parents=True, exist_ok=True)
    save_file(head.state_dict(), folder / HEAD_FILE)
    (folder / SPEC_FILE).write_text(spec.model_dump_json(indent=2) + "\n", encoding="utf-8")


def start_head(spec: HeadSpec) -> Head:
    """A head that ranks options by cosine similarity; the same one at every call."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        head = Head(spec).eval()
    torch.nn.init.constant_(head.core.coverage_bias, 0.3)  # unrelated texts' cosine is below this
    return head


def _head(spec: HeadSpec, weights: dict[str, torch.Tensor]) -> Head:
    head = Head(spec)
    head.load_state_dict(weights)
    for name, tensor in head.state_dict().items():
        if not tensor.isfinite().all():
            raise ValueError(f"the head's {name} is not finite")
    return head.eval()


def _read_ours(folder: Path) -> tuple[ModelSpec, Head]:
    with reading(folder / SPEC_FILE):
        settings = json.loads((folder / SPEC_FILE).read_bytes())
    if (version := settings["format_version"]) != FORMAT_VERSION:
        raise ValueError(
            f"its format version is {version}, and this release reads {FORMAT_VERSION}; "
            "upgrade jeva-services"
        )
    spec = ModelSpec.model_validate(settings)
    with reading(folder / HEAD_FILE):
        return spec, _head(spec.head, load_file(folder / HEAD_FILE))


def _read_authors(source: str, revision: str | None, folder: Path, name: str) -> Checkpoint:
    with reading(folder / "config.yaml"):
        config = yaml.safe_load((folder / "config.yaml").read_bytes())
        model, data = dict(config["model"]), dict(config.get("data") or {})
    with reading(folder / "head.pt"):
        saved = torch.load(folder / "head.pt", map_location="cpu", weights_only=True)
    for arch in (model.get("decision_arch"), saved.get("decision_arch")):
        if arch not in (None, "matrix_stack"):
            raise ValueError(f"decision_arch is {arch}; only matrix_stack is supported")
    weights = {
        f"{part}.{key}": tensor
        for part in ("context_proj", "option_proj", "core")
        for key, tensor in saved[part].items()
    }
    shape = HeadSpec.model_validate(
        {key: value for key, value in model.items() if key in HeadSpec.model_fields}
        | {"hidden_size": weights["context_proj.weight"].shape[1]}
    )

    # A folder's small files tell whether it exists, before any weights are fetched.
    fetch(source, ["*/config.json", "*/adapter_config.json", "tokenizer/*.json"], revision)
    full, adapter, base, tokenizer = (
        part if (folder / part).is_dir() else None
        for part in ("backbone_full", "backbone_adapter", "backbone", "tokenizer")
    )
    named = model.get("backbone")
    backbone = BackboneSpec(
        source=full
        or (named if named and (folder / named).is_dir() else base or model["backbone"]),
        tokenizer=tokenizer,
        patches=(adapter,) if adapter and not full else (),
        dtype=model.get("torch_dtype", "bfloat16"),
    )
    text = TextSpec(
        max_request_tokens=data.get("max_state_length", 9000),
        max_option_tokens=data.get("max_option_length", 8192),
    )
    spec = ModelSpec(name=name, backbone=backbone, text=text, head=shape)
    return Checkpoint(source, revision, spec, _head(shape, weights))


def _untrained(folder: Path, name: str) -> tuple[ModelSpec, Head]:
    """A plain backbone under an identity head, on bare text: Choice by cosine similarity."""
    config = json.loads((folder / "config.json").read_bytes())
    causal = any(
        kind in architecture
        for architecture in config.get("architectures") or ()
        for kind in ("CausalLM", "LMHead", "ConditionalGeneration")
    )
    modes = folder / _POOLING_FILE
    chosen = json.loads(modes.read_bytes()) if modes.exists() else {}
    last = chosen.get("pooling_mode_lasttoken", causal)
    config = config.get("text_config", config)
    hidden = config.get("n_embd") or config.get("dim") or config["hidden_size"]
    positions = config.get("n_positions") or config.get("max_position_embeddings", 512)
    shape = HeadSpec(
        hidden_size=hidden,
        pooling="cls" if chosen.get("pooling_mode_cls_token") else "last" if last else "mean",
        projection_dim=min(hidden, 768),
        decision_ffn_ratio=2,
        normalize_state=True,
    )
    text = TextSpec(
        request_template="{state}",
        option_template="{option}",
        max_request_tokens=8192,
        window_tokens=positions - positions % 8,  # RoBERTa's 514 positions hold 512 tokens
    )
    return ModelSpec(
        name=name, backbone=BackboneSpec(source="."), text=text, head=shape
    ), start_head(shape)
