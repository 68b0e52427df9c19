"""Tiny, randomly initialised checkpoints in each layout."""

import string

import peft
import torch
import transformers
import yaml
from tokenizers import Tokenizer, models, pre_tokenizers

from jeva_core.model.checkpoint import open_checkpoint, save_head
from jeva_core.model.head import Head
from jeva_core.model.jeva import JevaModel
from jeva_core.model.spec import BackboneSpec, HeadSpec, ModelSpec, TextSpec

WIDTH = 32
VOCABULARY = ["[UNK]", "[EOS]", *string.printable[:94]]
SIZES = {
    "vocab_size": len(VOCABULARY),
    "hidden_size": WIDTH,
    "intermediate_size": 48,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
}


def save_tokenizer(folder, vocabulary=VOCABULARY):
    """One token a visible character, no special tokens added, and no pad token."""
    ids = {token: at for at, token in enumerate(vocabulary)}
    tokenizer = Tokenizer(models.BPE(ids, [], unk_token="[UNK]"))
    tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    wrapped = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, eos_token="[EOS]")
    wrapped.save_pretrained(folder)


def backbone(kind):
    if kind == "bert":
        return transformers.BertModel(transformers.BertConfig(**SIZES, initializer_range=0.3))
    if kind == "llama":
        return transformers.LlamaForCausalLM(transformers.LlamaConfig(**SIZES))
    text = SIZES | {
        "num_key_value_heads": 1,
        "head_dim": 32,
        "layer_types": ["linear_attention", "full_attention"],
        "linear_key_head_dim": 8,
        "linear_value_head_dim": 8,
        "linear_num_key_heads": 2,
        "linear_num_value_heads": 2,
    }
    vision = {"depth": 1, "hidden_size": 16, "intermediate_size": 16, "num_heads": 2}
    config = transformers.Qwen3_5Config(
        text_config=text, vision_config=vision | {"out_hidden_size": WIDTH}
    )
    return transformers.Qwen3_5ForConditionalGeneration(config)


def random_head(spec):
    head = Head(spec)
    for parameter in head.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    return head


def head_spec(**settings):
    return HeadSpec(hidden_size=WIDTH, projection_dim=16, decision_num_heads=2, **settings)


def tiny_checkpoint(folder, kind="bert", pooling="mean", seed=0, **text):
    torch.manual_seed(seed)
    backbone(kind).save_pretrained(folder / "backbone")
    save_tokenizer(folder / "backbone")
    spec = ModelSpec(
        name=f"tiny-{seed}",
        backbone=BackboneSpec(source="backbone"),
        text=TextSpec(**{"max_request_tokens": 300, "max_option_tokens": 100} | text),
        head=head_spec(pooling=pooling, decision_depth=2),
    )
    save_head(folder, spec, random_head(spec.head))
    return folder


def authors_checkpoint(folder, kind="qwen3_5", adapt="whole", dtype="float32"):
    """Gives the text model with its adapter unmerged, and the head: what the checkpoint means.

    `adapt` is "whole" or "text": which model the adapter wrapped, and so how its keys start.
    """
    torch.manual_seed(1)
    backbone(kind).save_pretrained(folder / "backbone")
    save_tokenizer(folder / "tokenizer")
    whole = transformers.AutoModel.from_pretrained(folder / "backbone")
    text_model = getattr(whole, "language_model", whole)
    targets = ["q_proj", "v_proj", "in_proj_qkv", "down_proj"]
    config = peft.LoraConfig(r=4, lora_alpha=8, target_modules=targets, init_lora_weights=False)
    adapted = peft.get_peft_model(whole if adapt == "whole" else text_model, config)
    adapted.save_pretrained(folder / "backbone_adapter", save_embedding_layers=False)

    head = random_head(head_spec())
    parts = {
        part: getattr(head, part).state_dict() for part in ("context_proj", "option_proj", "core")
    }
    torch.save({"decision_arch": "matrix_stack", **parts}, folder / "head.pt")
    model = {
        "backbone": "backbone",
        "torch_dtype": dtype,
        "projection_dim": 16,
        "decision_num_heads": 2,
        "min_temperature": "1e-4",
        "trust_remote_code": True,
        "lora_r": 4,
    }
    data = {"max_state_length": 200, "max_option_length": 80}
    (folder / "config.yaml").write_text(yaml.safe_dump({"model": model, "data": data}))
    return text_model.eval(), head


def load(folder):
    return JevaModel(open_checkpoint(str(folder))).requires_grad_(False)
