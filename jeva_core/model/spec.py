"""The settings of a checkpoint: the contents of jeva.json."""

import re
from datetime import date
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, PositiveFloat, PositiveInt, model_validator

FORMAT_VERSION = 1


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class BackboneSpec(_Section):
    source: str  # a folder inside the checkpoint if there is one, else a hub name
    revision: str | None = None
    tokenizer: str | None = None  # a folder inside the checkpoint that wins over the backbone's
    # Applied in order: a PEFT LoRA folder, or a safetensors file of replacement tensors.
    patches: tuple[str, ...] = ()
    dtype: Literal["float32", "bfloat16", "float16"] = "float32"


class TextSpec(_Section):
    """The defaults are the paper's."""

    request_template: str = "Decision type: {type}\nQuestion: {question}\nState:\n{state}"
    option_template: str = "Option for {type}: {option}"
    max_request_tokens: PositiveInt = 9000
    max_option_tokens: PositiveInt = 8192
    window_tokens: PositiveInt | None = None  # longer text is read in windows, then pooled
    split_identifiers: bool = False  # read `card_arrival` and `cardArrival` as two words

    @model_validator(mode="after")
    def _templates_are_whole(self) -> Self:
        for template, body, others in (
            (self.request_template, "state", {"type", "question"}),
            (self.option_template, "option", {"type"}),
        ):
            fields = re.findall(r"\{(\w*)\}", template)
            if fields.count(body) != 1 or not set(fields) <= {body, *others}:
                raise ValueError(
                    f"a template needs {{{body}}} once, and may also use {sorted(others)}"
                )
        return self


class HeadSpec(_Section):
    hidden_size: PositiveInt
    pooling: Literal["last", "mean", "cls", "attention"] = "last"
    projection_dim: PositiveInt = 768
    decision_depth: PositiveInt = 1
    decision_num_heads: PositiveInt = 8
    decision_ffn_ratio: PositiveFloat = 4.0
    normalize_state: bool = False
    decision_final_norm: bool = False
    min_temperature: PositiveFloat = 1e-4

    @model_validator(mode="after")
    def _heads_divide(self) -> Self:
        if self.projection_dim % self.decision_num_heads:
            raise ValueError("projection_dim must be a multiple of decision_num_heads")
        return self

    @property
    def memory_shape(self) -> tuple[int, int]:
        """Of one option: u, then K and V of each block."""
        return 1 + 2 * self.decision_depth, self.projection_dim


class ModelSpec(_Section):
    format_version: int = FORMAT_VERSION
    name: str
    release_date: date | None = None
    backbone: BackboneSpec
    text: TextSpec = TextSpec()
    head: HeadSpec
