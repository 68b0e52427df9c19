"""Every bank operation."""

import getpass
import uuid
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, TypedDict, Unpack

from jeva_client._bank_types import (
    Change,
    Option,
    Published,
    Revision,
    from_option,
    to_option,
    to_published,
    to_revision,
)
from jeva_client._json import content_text
from jeva_client._limits import MAX_MESSAGE_BYTES
from jeva_client._questions import Content
from jeva_client._transport import Transport
from jeva_client.errors import InvalidRequestError
from jeva_client.v1 import bank_pb2 as pb
from jeva_client.v1.bank_pb2_grpc import BankServiceStub

OnProgress = Callable[[int, int], None]

_LONG_CALL_SECONDS = 6 * 3600
_PART_BYTES = 1 << 20


class Commit(TypedDict, total=False):
    """Keyword arguments of every change."""

    message: str
    author: str | None  # default: the user's login name
    if_revision: int | None  # refuse unless this is the latest; 0: unless the bank is new
    request_id: str | None  # default: random, and shared by this call's retries
    on_progress: OnProgress | None  # called with the work done and the work in all


class Banks:
    """A `bank` is `team/name`; where a call only reads, it may be `team/name@7`."""

    def __init__(self, transport: Transport) -> None:
        self._transport, self._stub = transport, BankServiceStub(transport.channel)

    def publish(
        self, bank: str, options: Iterable[Option | str], **commit: Unpack[Commit]
    ) -> Published:
        """Make `options` the bank's whole content."""
        return self._publish(pb.PublishRequest(commit=_commit(bank, commit)), options, commit)

    def edit(
        self,
        bank: str,
        *,
        put: Iterable[Option | str] = (),
        remove: Iterable[str] = (),
        **commit: Unpack[Commit],
    ) -> Published:
        """Add or replace some options and remove others, leaving the rest."""
        labels = _many(remove)
        first = pb.PublishRequest(commit=_commit(bank, commit), edit=True, remove_labels=labels)
        return self._publish(first, put, commit)

    def rollback(self, bank: str, number: int, **commit: Unpack[Commit]) -> Published:
        request = pb.RollbackRequest(commit=_commit(bank, commit), number=number)
        last = self._follow(self._stub.Rollback, lambda: request, commit.get("on_progress"))
        return to_published(last.result)

    def calibrate(
        self,
        bank: str,
        texts: Iterable[tuple[Content, str | None]],
        *,
        instructions: Content = "",
        max_error: float | None = None,
        truncate: bool = False,
        **commit: Unpack[Commit],
    ) -> Published:
        """`texts` pairs each text with its right label, or None where nothing fits."""
        request = pb.CalibrateRequest(
            commit=_commit(bank, commit),
            texts=(
                pb.LabelledText(text=content_text(text), label=label or "") for text, label in texts
            ),
            instructions=content_text(instructions),
            max_error=max_error,
            truncate=truncate,
        )
        last = self._follow(self._stub.Calibrate, lambda: request, commit.get("on_progress"))
        return to_published(last.result, last.check)

    def delete(self, bank: str, **commit: Unpack[Commit]) -> None:
        request = pb.DeleteBankRequest(commit=_commit(bank, commit))
        self._transport.unary(self._stub.DeleteBank, request)

    def warm(self, bank: str, *, on_progress: OnProgress | None = None) -> int:
        """Encode a revision for the model being served. Gives the number of texts encoded."""
        last = self._follow(self._stub.Warm, lambda: pb.WarmRequest(bank=bank), on_progress)
        return int(last.encoded_texts)

    def get(self, bank: str) -> Revision:
        reply = self._transport.unary(self._stub.GetRevision, pb.GetRevisionRequest(bank=bank))
        return to_revision(reply.revision)

    def history(self, bank: str) -> Iterator[Revision]:
        """Newest first."""
        for page in self._pages(self._stub.ListRevisions, pb.ListRevisionsRequest(bank=bank)):
            yield from map(to_revision, page.revisions)

    def options(self, bank: str) -> Iterator[Option]:
        for page in self._pages(self._stub.ListOptions, pb.ListOptionsRequest(bank=bank)):
            yield from map(to_option, page.options)

    def diff(self, bank: str, *, since: str | None = None) -> Iterator[Change]:
        """What changed from the revision `since`, or else from the revision before."""
        request = pb.DiffRequest(before=since or "", after=bank)
        pairs = self._transport.call(
            lambda **settings: [*self._stub.Diff(request, **settings)], _LONG_CALL_SECONDS
        )
        for pair in pairs:
            before, after = (to_option(o) if o.label else None for o in (pair.before, pair.after))
            yield Change(before=before, after=after)

    def backup(self, file: str | Path) -> int:
        """Write every revision of every bank to a zip file. Gives the number of revisions."""
        partial = Path(f"{file}.partial")

        def attempt(**settings: Any) -> int:
            with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
                for entry in self._stub.Backup(pb.BackupRequest(), **settings):
                    archive.writestr(entry.key, entry.value)
                return sum(name.startswith("revisions/") for name in archive.namelist())

        try:
            revisions = self._transport.call(attempt, _LONG_CALL_SECONDS)
            partial.replace(file)
        finally:
            partial.unlink(missing_ok=True)
        return revisions

    def restore(self, file: str | Path) -> int:
        """Add what the catalog lacks of a backup. Gives the number of revisions added."""
        try:
            with zipfile.ZipFile(file) as archive:
                entries = archive.infolist()
                if (
                    not entries
                    or max(e.file_size for e in entries) > MAX_MESSAGE_BYTES
                    or archive.testzip()
                ):
                    raise zipfile.BadZipFile

                def attempt(**settings: Any) -> pb.RestoreResponse:
                    parts = (
                        pb.RestoreRequest(key=e.filename, value=archive.read(e)) for e in entries
                    )
                    return self._stub.Restore(parts, **settings)

                return self._transport.call(attempt, _LONG_CALL_SECONDS).restored_revisions
        except (zipfile.BadZipFile, zlib.error):
            raise InvalidRequestError(f"{file} is not a backup, or is damaged") from None

    def list(self, team: str = "") -> Iterator[Revision]:
        """The latest revision of each bank, by name."""
        for page in self._pages(self._stub.ListBanks, pb.ListBanksRequest(team=team)):
            yield from map(to_revision, page.banks)

    def _publish(
        self, first: pb.PublishRequest, options: Iterable[Option | str], commit: Commit
    ) -> Published:
        parts, size = [first], 0
        for option in map(from_option, _many(options)):
            if size > _PART_BYTES:
                parts[-1].more, size = True, 0
                parts.append(pb.PublishRequest())
            parts[-1].options.append(option)
            size += option.ByteSize()
        last = self._follow(self._stub.Publish, lambda: iter(parts), commit.get("on_progress"))
        return to_published(last.result)

    def _follow(
        self, method: Any, request: Callable[[], Any], on_progress: OnProgress | None
    ) -> Any:
        """The last message of a call that streams its progress."""

        def attempt(**settings: Any) -> Any:
            replies, reply = method(request(), **settings), None
            try:
                for reply in replies:
                    if on_progress and reply.HasField("progress"):
                        on_progress(reply.progress.done, reply.progress.total)
            finally:
                replies.cancel()
            return reply

        return self._transport.call(attempt, _LONG_CALL_SECONDS)

    def _pages(self, method: Any, request: Any) -> Iterator[Any]:
        while True:
            page = self._transport.unary(method, request)
            yield page
            if not page.next_page_token:
                return
            request.page_token = page.next_page_token


def _many(items: Iterable[Any]) -> Iterable[Any]:
    if isinstance(items, str | dict):  # iterating would quietly take letters, or drop values
        raise InvalidRequestError(f"give a list of options or labels, not a {type(items).__name__}")
    return items


def _commit(bank: str, given: Commit) -> pb.Commit:
    if strange := given.keys() - Commit.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {strange.pop()!r}")
    author = given.get("author")
    with suppress(KeyError, OSError):  # a container's user may have no name
        author = author or getpass.getuser()
    return pb.Commit(
        bank=bank,
        author=author or "",
        message=given.get("message", ""),
        if_revision=given.get("if_revision"),
        request_id=given.get("request_id") or uuid.uuid4().hex,
    )
