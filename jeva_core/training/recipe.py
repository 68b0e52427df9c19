"""What a training run does: its starting point and its stages."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    model_validator,
)

from jeva_client.errors import InvalidRequestError
from jeva_core.files.records import open_text

Mode = Literal["head", "lora", "full"]
_Share = Annotated[float, Field(ge=0, lt=1)]

_MODE_DEFAULTS = {
    "head": {"batch_size": 128, "learning_rate": 1e-3, "head_learning_rate": 1e-3},
    "lora": {"batch_size": 64, "learning_rate": 1e-3, "head_learning_rate": 1e-3},
    "full": {"batch_size": 64, "learning_rate": 2e-4, "head_learning_rate": 1e-3},
}


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Stage(_Section):
    data: Annotated[dict[str, PositiveFloat], Field(min_length=1)]  # file: passes in each epoch
    mode: Mode = "head"
    epochs: PositiveFloat | None = None  # None: by mode, and more for a small file
    batch_size: PositiveInt
    learning_rate: PositiveFloat  # of the backbone or its adapter
    head_learning_rate: PositiveFloat
    frozen_layers: NonNegativeInt = 0  # the backbone's lowest, in lora and full mode
    lora_rank: PositiveInt = 16
    replay: _Share = 0  # of this stage's batches, drawn from the files of earlier stages
    anchor: NonNegativeFloat = 0  # pull of choice vectors towards the starting model's
    keep_batches: bool = False  # batch neighbouring rows, which were written to share options

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        given = _MODE_DEFAULTS.get(str(given.get("mode")), _MODE_DEFAULTS["head"]) | given
        if isinstance(given.get("data"), list):
            given["data"] = dict.fromkeys(map(str, given["data"]), 1)
        return given


class Recipe(_Section):
    stages: Annotated[list[Stage], Field(min_length=1)]
    name: str | None = None
    model: str | None = None
    revision: str | None = None
    text: dict[str, Any] = {}  # overrides of the checkpoint's settings
    head: dict[str, Any] = {}  # the same, for a plain backbone only
    question: str | None = None  # asked of a table's rows
    none_label: str | None = None  # marks a table's rows that no label fits
    validation: list[str] = []  # files; without any, a share of each training file is held out
    validation_share: _Share = 0.05
    save_dtype: Literal["float32", "float16"] = "float32"  # of a fully trained backbone
    seed: int = 0

    @model_validator(mode="after")
    def _nothing_to_replay_at_first(self) -> Self:
        if self.stages[0].replay:
            raise ValueError("the first stage has no earlier stage to replay")
        return self


def make_recipe(file: Path, run: dict[str, Any], stage: dict[str, Any]) -> Recipe:
    """From a YAML recipe, or one stage over a data file. `run` and `stage` override either."""
    try:
        settings = {"stages": [{"data": [file.name]}]}
        if file.suffix.lower() in (".yaml", ".yml"):
            with open_text(file) as stream:
                settings = yaml.safe_load(stream)
        if not isinstance(settings, dict) or not isinstance(settings.get("stages"), list):
            raise InvalidRequestError(f"{file}: a recipe needs a list of `stages`")
        stages = [
            given | stage if isinstance(given, dict) else given for given in settings["stages"]
        ]
        return Recipe.model_validate(settings | run | {"stages": stages})
    except yaml.YAMLError as error:
        raise InvalidRequestError(f"{file}: {' '.join(str(error).split())}") from None
    except ValidationError as error:
        problem = error.errors()[0]
        setting = ".".join(map(str, problem["loc"])) or "recipe"
        raise InvalidRequestError(f"{file}: {setting}: {problem['msg']}") from None
