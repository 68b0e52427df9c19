"""The entries of a JSON or YAML document that lists options, each with its line."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from jeva_client._json import quoted
from jeva_client.errors import InvalidRequestError
from jeva_core.files.records import at_line, decode_json

_WRAPPERS = ("options", "labels", "tools", "functions", "result")  # the last is MCP's envelope
_TEXT_FIELDS = ("label", "name", "description", "examples")
_GAP = re.compile(r"[\s,:]*")


class Entry(NamedTuple):
    line: int
    key: str | None  # in a mapping of labels; None in a list
    value: Any


def _wraps(key: object, is_list: bool, inner_keys: list[str]) -> bool:
    """Whether a top-level key holds the options, rather than being a label."""
    name = str(key).lower()
    mapping = bool(inner_keys) and not {inner.lower() for inner in inner_keys} & {*_TEXT_FIELDS}
    return name in _WRAPPERS and (is_list or mapping)


def json_entries(text: str) -> Iterator[Entry]:
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise InvalidRequestError(f"line {error.lineno}: not valid JSON: {error.msg}") from None
    except (RecursionError, ValueError):
        raise InvalidRequestError("the JSON is nested too deeply, or a number too long") from None
    if not isinstance(document, dict | list):
        raise InvalidRequestError("the file must hold a list or a mapping of options")
    yield from _json_members(text, len(text) - len(text.lstrip()), document)


def _json_members(text: str, start: int, container: Any) -> Iterator[Entry]:
    """The json module gives no positions, so the valid text is walked one member at a time."""

    def skip(at: int) -> int:
        return _GAP.match(text, at).end()  # type: ignore[union-attr]

    mapping = isinstance(container, dict)
    wrapper = mapping and next(
        (
            key
            for key, inner in container.items()
            if _wraps(key, isinstance(inner, list), [*inner] if isinstance(inner, dict) else [])
        ),
        None,
    )
    line, counted, at = 1, 0, skip(start + 1)
    while text[at] not in "]}":
        line, counted, key = line + text.count("\n", counted, at), at, None
        if mapping:
            key, at = decode_json(text, at)
            at = skip(at)
        if wrapper and key == wrapper:
            yield from _json_members(text, at, container[key])
            return
        value, at = decode_json(text, at)
        if not wrapper:
            yield Entry(line, key, value)
        at = skip(at)


def yaml_entries(text: str) -> Iterator[Entry]:
    try:
        depth = 0
        for event in yaml.parse(text, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            # A few lines of aliases can stand for gigabytes.
            if isinstance(event, yaml.AliasEvent) or depth > 100:
                line = event.start_mark.line + 1  # type: ignore[union-attr]
                raise InvalidRequestError(f"line {line}: aliases and deep nesting are not read")
        root = yaml.compose(text, yaml.CSafeLoader)
        yield from _yaml_members(root) if root else ()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", None) or " ".join(str(error).split())
        place = f"line {mark.line + 1}: " if mark else ""
        raise InvalidRequestError(f"{place}not valid YAML: {cause}") from None


def _yaml_members(node: yaml.Node) -> Iterator[Entry]:
    if isinstance(node, yaml.ScalarNode):
        raise InvalidRequestError("the file must hold a list or a mapping of options")
    pairs = node.value if isinstance(node, yaml.MappingNode) else [(None, n) for n in node.value]
    for key, inner in pairs:
        keys = [str(k.value) for k, _ in inner.value] if isinstance(inner, yaml.MappingNode) else []
        if key and _wraps(key.value, isinstance(inner, yaml.SequenceNode), keys):
            yield from _yaml_members(inner)
            return
    for key, inner in pairs:
        with at_line(line := (key or inner).start_mark.line + 1):
            value = _yaml_value(inner, text=True, null=key is not None)
        yield Entry(line, key and str(key.value), value)


def _yaml_value(node: yaml.Node, text: bool, null: bool = False) -> Any:
    """Where `text` is true, scalars stay as typed: `007` and `no` are labels, not 7 and false."""
    if isinstance(node, yaml.SequenceNode):
        return [_yaml_value(inner, text) for inner in node.value]
    if isinstance(node, yaml.MappingNode):
        built = {}
        for key, inner in node.value:
            if (name := str(key.value)) in built:
                raise InvalidRequestError(f"duplicate key {quoted(name)}")
            field = name.lower()
            as_text = text and field in (*_TEXT_FIELDS, "function")
            built[name] = _yaml_value(inner, as_text, null=field not in ("label", "name"))
        return built
    kind = node.tag.rpartition(":")[2]
    if kind == "null" and (null or not text):
        return None
    return (
        yaml.safe_load(node.value) if not text and kind in ("int", "float", "bool") else node.value
    )
