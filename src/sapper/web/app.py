"""The routes. Only the page at `/` is public: `/api` and `/static` change along with it."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from sapper.errors import SapperError
from sapper.store.store import Store
from sapper.web.analysis_view import analysis_view, diagram_of
from sapper.web.coaching import advise
from sapper.web.guards import Access, Guard
from sapper.web.messages import Diagram, Question, ReviewRequest, Turn
from sapper.web.review_view import (
    review_of_file,
    review_of_last_game,
    review_of_saved_game,
    verdict_view,
)
from sapper.web.tables import Tables
from sapper.web.thinking import Thinkers
from sapper.web.turns import take_turn

MAX_REQUEST_BYTES = 8_000_000
RECENT_GAMES = 20
STATIC = Path(__file__).parent / "static"

FileName = Annotated[str, Query(max_length=300)]


def create_app(access: Access) -> ASGIApp:
    store = Store()
    tables = Tables(store)
    # Apart, so that a long analysis or review keeps nobody waiting for a hint.
    coaches, analysts, reviewers = Thinkers(), Thinkers(), Thinkers()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with store:
            yield

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    for failure in (SapperError, RequestValidationError, HTTPException, ClientDisconnect):
        app.add_exception_handler(failure, _refuse)

    @app.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.post("/api/play")
    async def play(turn: Turn) -> Response:
        return JSONResponse(await tables.of(turn).run(lambda it: take_turn(it, turn)))

    @app.post("/api/coach")
    async def coach(question: Question) -> Response:
        table = tables.of(question)
        if question.about != "verdict":
            return JSONResponse(await advise(table, question.about, coaches))
        ending = await table.run(lambda it: it.ending)
        return JSONResponse(await reviewers.run(lambda: verdict_view(ending)) if ending else None)

    @app.post("/api/analysis")
    async def analysis(diagram: Diagram) -> Response:
        return JSONResponse(await analysts.run(lambda: analysis_view(diagram)))

    @app.post("/api/analysis/file")
    async def analysis_file(request: Request, name: FileName = "") -> Response:
        data = await request.body()
        return JSONResponse(await analysts.run(lambda: diagram_of(data, name)))

    @app.post("/api/review")
    async def review(wanted: ReviewRequest) -> Response:
        if saved := wanted.saved:
            return JSONResponse(await reviewers.run(lambda: review_of_saved_game(saved, store)))
        ending = await tables.of(wanted).run(lambda it: it.ending)
        return JSONResponse(await reviewers.run(lambda: review_of_last_game(ending, store)))

    @app.post("/api/review/file")
    async def review_file(request: Request, name: FileName = "") -> Response:
        data = await request.body()
        return JSONResponse(await reviewers.run(lambda: review_of_file(data, name)))

    @app.get("/api/statistics")
    def statistics() -> Response:
        levels = [asdict(entry) for entry in store.statistics()]
        recent = [asdict(game) for game in store.recent_games(RECENT_GAMES)]
        return JSONResponse({"levels": levels, "recent": recent})

    # Windows' registry may call scripts plain text, and a browser would refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    compressed = GZipMiddleware(app, minimum_size=1400, compresslevel=6)
    return Guard(RequestBodyLimitMiddleware(compressed, MAX_REQUEST_BYTES), access)


def _refuse(_: Request, error: Exception) -> Response:
    """Every refusal is one line of plain text."""
    if isinstance(error, HTTPException):
        return PlainTextResponse(error.detail, error.status_code, error.headers)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        message = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    else:
        message = str(error)
    return PlainTextResponse(message[:1000].encode(errors="replace"), 422)
