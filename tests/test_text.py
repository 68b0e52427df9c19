import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

from jeva_client.errors import TokenLimitError
from jeva_core.model.checkpoint import open_checkpoint
from jeva_core.model.jeva import JevaModel
from jeva_core.model.spec import TextSpec
from jeva_core.model.text import TextReader
from tests.checkpoints import load, tiny_checkpoint


@pytest.fixture(scope="module")
def pretrained():
    return JevaModel(open_checkpoint()).requires_grad_(False)


@pytest.fixture(scope="module")
def tokenizer(pretrained):
    return transformers.AutoTokenizer.from_pretrained(pretrained.files.tokenizer)


def reader(tokenizer, **settings):
    return TextReader(tokenizer.backend_tokenizer, 0, TextSpec(**settings))


@given(question=st.text(max_size=30), state=st.text(max_size=60))
def test_the_papers_templates_tokenize_as_transformers_does(tokenizer, question, state):
    question += "{state}{type}"  # a user's braces are text
    request = f"Decision type: noul\nQuestion: {question}\nState:\n{state}"
    assert reader(tokenizer).request("noul", question, state).windows == [tokenizer.encode(request)]
    option = tokenizer.encode(f"Option for score: {state}")
    assert reader(tokenizer).option("score", state).windows == [option]


def test_over_the_limit_says_the_count_and_the_limit(tokenizer):
    short = reader(tokenizer, max_request_tokens=20, max_option_tokens=10)
    with pytest.raises(TokenLimitError, match=r"has 41 tokens; the limit is 20.*--truncate"):
        short.request("choice", "why", "word " * 30)
    with pytest.raises(TokenLimitError, match="has 36 tokens; the limit is 10"):
        short.option("choice", "word " * 30)
    with pytest.raises(TokenLimitError, match="truncation cuts only the state"):
        short.request("choice", "why " * 30, "word", truncate=True)


def test_truncation_cuts_only_the_end_of_the_state(tokenizer):
    short = reader(tokenizer, request_template="a {state} b {question}", max_request_tokens=8)
    tokens = short.request("choice", "why", "one two three four five", truncate=True)
    assert tokens.windows == [tokenizer.encode("a one two three b why")]
    assert (tokens.count, tokens.truncated) == (8, 2)


@given(words=st.integers(0, 300), asked=st.integers(0, 40))
def test_windows_hold_all_of_a_long_text_once(tokenizer, words, asked):
    windowed = reader(tokenizer, request_template="{question} {state}", window_tokens=32)
    windows = windowed.request("choice", "why " * asked, "word " * words).windows
    word, why = tokenizer.convert_tokens_to_ids(["word", "why"])
    assert max(map(len, windows)) <= 32
    assert sum(window.count(word) for window in windows) == words
    assert asked > 14 or all(window.count(why) == asked for window in windows)


def test_identifiers_read_as_words_where_the_checkpoint_says_so(tokenizer):
    split = reader(tokenizer, split_identifiers=True)
    spellings = ("get_http_status", "getHTTPStatus", "get http status")
    assert len({str(split.option("choice", text).windows) for text in spellings}) == 1


@pytest.mark.parametrize("pooling", ["last", "mean", "cls", "attention"])
@pytest.mark.parametrize("kind", ["bert", "llama"])
def test_batched_equals_alone_and_the_plain_backbone(tmp_path, kind, pooling):
    model = load(tiny_checkpoint(tmp_path, kind, pooling))
    texts = [model.reader.request("choice", "q", "xyz" * size) for size in (1, 70, 0, 4, 69)]
    for text, pooled in zip(texts, model.pooled(texts), strict=True):
        hidden = model.backbone(input_ids=torch.tensor(text.windows)).last_hidden_state[0]
        expected = {"last": hidden[-1], "mean": hidden.mean(0), "cls": hidden[0]}.get(pooling)
        if expected is None:
            expected = (hidden @ model.head.pool_query).softmax(0) @ hidden
        torch.testing.assert_close(pooled, expected, atol=1e-4, rtol=1e-4)


def test_an_empty_text_has_a_vector(tmp_path):
    model = load(tiny_checkpoint(tmp_path, "llama", "last", request_template="{state}"))
    assert model.pooled([model.reader.request("choice", "", "")]).isfinite().all()
