"""What each kind of change makes of a bank's latest revision. A planner may block."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jeva_client._json import quoted
from jeva_client._names import BankName
from jeva_client.errors import InvalidRequestError, NotFoundError
from jeva_core.bank_options import check_bank_size
from option_store.catalog import Calibration, Catalog, Revision
from option_store.content import StoredOption, digest, pack_chunks


@dataclass(frozen=True)
class Plan:
    chunks: tuple[str, ...]  # none: the bank is deleted
    option_count: int
    calibration: Calibration | None = None
    contents: Sequence[bytes] = ()  # of chunks that the catalog may lack


Planner = Callable[[Catalog, str, Revision | None], Plan]


def _existing(bank: str, live: Revision | None) -> Revision:
    if live is None:
        raise NotFoundError(f"there is no bank {bank}")
    return live


def publish(options: dict[str, StoredOption], edit: bool, remove: Sequence[str]) -> Planner:
    def plan(catalog: Catalog, bank: str, live: Revision | None) -> Plan:
        if remove:
            _existing(bank, live)
        before = catalog.options(live.chunks) if live and (edit or live.calibration) else {}
        after = before | options if edit else dict(options)
        for label in remove:
            if after.pop(label, None) is None:
                raise NotFoundError(f"{bank} has no option {quoted(label)}")
        if not after:
            raise InvalidRequestError("no options; a bank needs at least one")
        contents = list(pack_chunks(after.values()))
        check_bank_size(len(after), sum(map(len, contents)))
        # A calibration outlives a change of metadata, which the model never sees.
        same = {one.meaning for one in before.values()} == {one.meaning for one in after.values()}
        calibration = live.calibration if live and same else None
        return Plan(tuple(map(digest, contents)), len(after), calibration, contents)

    return plan


def roll_back(number: int) -> Planner:
    def plan(catalog: Catalog, bank: str, live: Revision | None) -> Plan:
        earlier = catalog.resolve(BankName(bank, number))
        return Plan(earlier.chunks, earlier.option_count, earlier.calibration)

    return plan


def calibrate(calibration: Calibration, measured: int) -> Planner:
    def plan(catalog: Catalog, bank: str, live: Revision | None) -> Plan:
        revision = catalog.resolve(BankName(bank, measured))
        return Plan(revision.chunks, revision.option_count, calibration)

    return plan


def delete(catalog: Catalog, bank: str, live: Revision | None) -> Plan:
    _existing(bank, live)
    return Plan((), 0)
