"""Every HTTP refusal as `{code, message}`."""

from collections.abc import Mapping, Sequence
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from sixtries_gateway.metrics import REFUSALS
from sixtries_protocol.errors import ErrorCode, Problem, Refusal

STATUS: dict[ErrorCode, int] = {
    "bad_token": 401,
    "passphrase_needed": 403,
    "room_locked": 403,
    "no_such_room": 404,
    "no_such_puzzle": 404,
    "not_found": 404,
    "name_taken": 409,
    "room_full": 409,
    "wrong_phase": 409,
    "too_large": 413,
    "invalid": 422,
    "rate_limited": 429,
    "unavailable": 503,
}
DOCUMENTED: dict[int | str, dict[str, Any]] = {
    status: {
        "model": Problem,
        "description": ", ".join(code for code in STATUS if STATUS[code] == status),
    }
    for status in STATUS.values()
}
_RETRY_AFTER = {429: "5", 503: "1"}
_LONGEST_QUOTE = 300


def invalid(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names the field of the first error. A path starts with where it is: `body`, or a type."""
    first = errors[0]
    if "answers" in first["loc"]:
        # A union gives an error for each branch. The deepest is from the branch that was meant.
        first = max(
            (each for each in errors if "answers" in each["loc"]), key=lambda each: len(each["loc"])
        )
    path = [str(part) for part in first["loc"][1:] or first["loc"]]
    if "answers" in path:  # what follows also has the names of those branches
        at = path.index("answers") + 1
        path[at:] = [part for part in path[at:] if part.isdigit() or part in ("answer", "hint")]
    field = ".".join(path) or ("type" if first["type"].startswith("union_tag") else "frame")
    why = "there is no such field" if first["type"] == "extra_forbidden" else first["msg"]
    field = field[:_LONGEST_QUOTE]
    return Refusal("invalid", f"{field}: {why[:_LONGEST_QUOTE]}", field=field)


def response_for(refusal: Refusal) -> JSONResponse:
    REFUSALS.labels(refusal.code).inc()
    status = STATUS.get(refusal.code, 422)
    headers = {"Retry-After": _RETRY_AFTER[status]} if status in _RETRY_AFTER else None
    return JSONResponse(refusal.problem, status, headers)


def install_refusals(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(_: Request, refusal: Refusal) -> JSONResponse:
        return response_for(refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        return response_for(invalid(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(request: Request, error: HTTPException) -> JSONResponse:
        if error.status_code == 400:
            return response_for(Refusal("invalid", "body: it cannot be read as JSON."))
        if error.status_code == 405:
            problem = Refusal("not_found", f"This address does not take {request.method}.").problem
            return JSONResponse(problem, 405, error.headers)
        return response_for(Refusal("not_found", "There is nothing at this address."))
