"""The routes. Each converts, and delegates to what gRPC also calls."""

import json
import uuid
from collections.abc import Awaitable, Callable
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import yaml
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from decider_service.decider import Decider
from decider_service.http.body import read_json
from jeva_client._bank_types import option_to_json, revision_to_json, to_option, to_revision
from jeva_client._json import error_to_json, quoted, request_from_json, response_to_json
from jeva_client._plain_clients import BANK_MODEL
from jeva_client.errors import (
    InvalidRequestError,
    JevaError,
    NotFoundError,
    UnavailableError,
    _SchemaError,
)
from jeva_client.v1 import bank_pb2
from jeva_core.serving.handlers import for_caller

_ALIAS = "jev-latest"


class _Routes:
    def __init__(self, decider: Decider, banks: Any, is_ready: Callable[[], bool]) -> None:
        self._decider, self._banks, self._is_ready = decider, banks, is_ready
        self._document = yaml.safe_load((files(__package__) / "openapi.yaml").read_bytes())
        self._document["info"]["version"] = version("jeva-services")

    async def systemone(self, request: Request) -> Any:
        """Goes on if the client hangs up: it will retry, and find its options encoded."""
        body = await read_json(request)
        converted = request_from_json(body)
        # Any of the hosted service's names is taken, so that only the base URL has to change.
        if not (name := body.get("model") or _ALIAS).startswith(("jev-", BANK_MODEL)):
            served = (await self._decider.model()).info.name
            if name != served:
                raise NotFoundError(f"no model {quoted(name)} here; use {served} or {_ALIAS}")
        return response_to_json(await self._decider.decide(converted, None), body)

    async def models(self, request: Request) -> Any:
        info = (await self._decider.model()).info
        about = {
            info.name: f"A Jeva decision model, fingerprint {info.fingerprint}",
            _ALIAS: f"Another name for {info.name}",
        }
        date = info.release_date or "1970-01-01"
        return {
            "models": [
                {"name": n, "description": d, "release_date": date} for n, d in about.items()
            ]
        }

    async def list_banks(self, request: Request) -> Any:
        team = request.query_params.get("team", "")
        page = await self._banks.ListBanks(bank_pb2.ListBanksRequest(team=team, **_page(request)))
        banks = [revision_to_json(to_revision(one)) for one in page.banks]
        return {"banks": banks, "next_page_token": page.next_page_token}

    async def bank(self, request: Request) -> Any:
        reply = await self._banks.GetRevision(bank_pb2.GetRevisionRequest(bank=_bank(request)))
        return revision_to_json(to_revision(reply.revision))

    async def revisions(self, request: Request) -> Any:
        asked = bank_pb2.ListRevisionsRequest(bank=_bank(request), **_page(request))
        page = await self._banks.ListRevisions(asked)
        revisions = [revision_to_json(to_revision(one)) for one in page.revisions]
        return {"revisions": revisions, "next_page_token": page.next_page_token}

    async def options(self, request: Request) -> Any:
        token = request.query_params.get("page_token", "")
        asked = bank_pb2.ListOptionsRequest(bank=_bank(request), page_token=token)
        page = await self._banks.ListOptions(asked)
        options = [option_to_json(to_option(one)) for one in page.options]
        return {"options": options, "next_page_token": page.next_page_token}

    async def healthz(self, request: Request) -> Any:
        return {"status": "ok"}

    async def readyz(self, request: Request) -> Any:
        if not self._is_ready():
            raise UnavailableError("the decider is waiting for an encoder, or stopping")
        return {"status": "ok"}

    async def openapi(self, request: Request) -> Any:
        return self._document


def _bank(request: Request) -> str:
    return "{team}/{name}".format_map(request.path_params)


def _page(request: Request) -> dict[str, Any]:
    size = request.query_params.get("page_size", "100")
    if not (size.isascii() and size.isdigit() and len(size) < 5 and 1 <= int(size) <= 1000):
        raise InvalidRequestError("page_size is a whole number from 1 to 1000")
    return {"page_size": int(size), "page_token": request.query_params.get("page_token", "")}


def _reply(content: Any, status: int = 200, headers: dict[str, str] | None = None) -> Response:
    headers = (headers or {}) | {"x-typesafe-request-id": uuid.uuid4().hex}
    return Response(json.dumps(content), status, headers, "application/json")


def _failure(error: JevaError) -> Response:
    if isinstance(error, _SchemaError):
        problem = {"type": "value_error", "loc": ["body", *error.path], "msg": str(error)}
        return _reply({"detail": [problem]}, error.http_status)
    headers = {"retry-after": "1"} if error.http_status in (429, 503) else {}
    return _reply({"detail": error_to_json(error)}, error.http_status, headers)


def _route(method: str, path: str, handler: Callable[[Request], Awaitable[Any]]) -> Route:
    async def endpoint(request: Request) -> Response:
        try:
            return _reply(await handler(request))
        except ClientDisconnect:
            return _failure(InvalidRequestError("the body ended early"))
        except Exception as error:
            return _failure(for_caller(error))

    return Route(path, endpoint, methods=[method])


async def _no_route(request: Request, error: Any) -> Response:
    detail = error_to_json(InvalidRequestError(f"{error.detail}; see /openapi.json"))
    return _reply({"detail": detail}, error.status_code, dict(error.headers or {}))


def make_app(decider: Decider, banks: object, is_ready: Callable[[], bool]) -> Starlette:
    routes = _Routes(decider, banks, is_ready)
    app = Starlette(
        routes=[
            _route("POST", "/v1/systemone", routes.systemone),
            _route("GET", "/v1/models", routes.models),
            _route("GET", "/v1/banks", routes.list_banks),
            _route("GET", "/v1/banks/{team}/{name}", routes.bank),
            _route("GET", "/v1/banks/{team}/{name}/revisions", routes.revisions),
            _route("GET", "/v1/banks/{team}/{name}/options", routes.options),
            _route("GET", "/healthz", routes.healthz),
            _route("GET", "/readyz", routes.readyz),
            _route("GET", "/openapi.json", routes.openapi),
        ],
        exception_handlers={HTTPException: _no_route},
    )
    app.router.redirect_slashes = False
    return app
