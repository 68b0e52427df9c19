"""Streams the rows of a CSV or TSV file, as spreadsheets save them."""

import csv
import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TextIO

from jeva_client._limits import MAX_CHARACTERS
from jeva_client.errors import InvalidRequestError
from jeva_core.files.records import check_utf8

_SEPARATORS = ",;\t|"
_LINES_ABOVE_HEADER = 30

csv.field_size_limit(MAX_CHARACTERS)


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cells: dict[str, str]  # by lower-case column name; stripped, and always text


def read_table(stream: TextIO, required: Sequence[str]) -> Iterator[Row]:
    """The header is the first row that names the `required` columns; it also sets the separator.

    Empty rows are skipped. A broken row raises InvalidRequestError with its line number.
    """
    top = list(itertools.islice(stream, _LINES_ABOVE_HEADER))
    above, separator, names = _find_header(top, required)
    reader = csv.reader(
        itertools.chain(top[above + 1 :], stream),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    width = max(at for at, name in enumerate(names, 1) if name)
    line = above + 2
    try:
        for raw in reader:
            cells = [cell.strip() for cell in raw]
            check_utf8("".join(cells))
            if any(cells[len(names) :]):
                raise InvalidRequestError(
                    f"{len(cells)} cells under {width} columns; "
                    f"put quotes around a cell that holds {separator!r}"
                )
            if any(cells) and [cell.lower() for cell in cells] != names:
                if lacking := [name for name in required if name in names[len(cells) :]]:
                    raise InvalidRequestError(f"the row has no {lacking[0]} cell")
                cells += [""] * (len(names) - len(cells))
                yield Row(line, dict(zip(names, cells, strict=False)))
            line = above + 2 + reader.line_num
    except csv.Error as error:
        cause = "a quote is never closed" if "end of data" in str(error) else error
        raise InvalidRequestError(f"line {line}: not valid CSV: {cause}") from None
    except InvalidRequestError as error:
        raise InvalidRequestError(f"line {line}: {error}") from None


def _find_header(top: list[str], required: Sequence[str]) -> tuple[int, str, list[str]]:
    for above, line in enumerate(top):
        try:
            check_utf8(line)
        except InvalidRequestError as error:
            raise InvalidRequestError(f"line {above + 1}: {error}") from None
        for separator in sorted(_SEPARATORS, key=line.count, reverse=True):
            cells = next(csv.reader([line[:65536]], delimiter=separator, skipinitialspace=True), [])
            names = [cell.strip().lower() for cell in cells]
            if set(required) <= set(names):
                if twice := [name for name in required if names.count(name) > 1]:
                    raise InvalidRequestError(f"line {above + 1}: two columns are named {twice[0]}")
                return above, separator, names
    raise InvalidRequestError(f"no header row names the columns {' and '.join(required)}")
