"""Serves the page and its API. Only `/` is public: `/api` and `/static` change with the page."""

import asyncio
import mimetypes
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from fastapi import FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.responses import FileResponse, JSONResponse, PlainTextResponse
from fastapi.staticfiles import StaticFiles
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from sapper.errors import SapperError
from sapper.i18n import LANGUAGES, language, page_catalogue
from sapper.store.store import Store
from sapper.web.api.dispatch import Api, encode
from sapper.web.api.jobs import Job, Steps
from sapper.web.api.tabs import Tab
from sapper.web.guards import Access, Guard
from sapper.web.job_queue import JobQueue
from sapper.web.worker import Reply, answer_reply

MAX_REQUEST_BYTES = 8_010_000  # a file of 8 MB, and the message before it
STATIC = Path(__file__).parent / "static"


def create_app(access: Access, store: Store) -> ASGIApp:
    api = Api(store)
    locks: WeakKeyDictionary[Tab, asyncio.Lock] = WeakKeyDictionary()
    queues: defaultdict[str, JobQueue] = defaultdict(JobQueue)

    async def in_turn(tab: Tab, work: Callable[[], object]) -> object:
        """On a thread, since the disk or a no-guess deal must not hold up other tabs."""
        async with locks.setdefault(tab, asyncio.Lock()):
            return await run_in_threadpool(work)

    async def answer_to(name: str, body: bytes) -> object:
        tab, begin = api.receive(name, body)
        with language(tab.language):  # the threads inherit it
            return await followed_up(tab, await in_turn(tab, begin))

    async def followed_up(tab: Tab, answer: object) -> object:
        while isinstance(job := answer, Job):
            answer = await queues[job.queue].run(job)
            if job.then:
                answer = await in_turn(tab, partial(job.then, answer))
        while isinstance(answer, Steps):
            # A move takes the store's lock several times, and must not wait for a step each time.
            for lock in list(locks.values()):
                async with lock:
                    pass
            answer = await run_in_threadpool(answer.advance)
        return answer

    app = FastAPI(openapi_url=None)
    for failure in (SapperError, HTTPException, ClientDisconnect):
        app.add_exception_handler(failure, _refuse)

    @app.get("/")
    async def page() -> Response:
        return FileResponse(STATIC / "index.html")

    @app.get("/static/locale/{name}.json")
    def catalogue(name: str) -> Response:
        if name not in LANGUAGES:
            raise HTTPException(404)
        return JSONResponse(page_catalogue(name))

    @app.post("/api/{name}")
    async def message(name: str, request: Request) -> Response:
        answer = await answer_to(name, await request.body())
        reply = answer if isinstance(answer, Reply) else answer_reply(answer)
        return Response(reply.content, media_type=reply.kind)

    @app.websocket("/api/play")
    async def turns(socket: WebSocket) -> None:
        """The same message without the cost of a request, which is much of a click's time."""
        await socket.accept()
        with suppress(WebSocketDisconnect):
            while (frame := await socket.receive())["type"] == "websocket.receive":
                try:
                    reply = {"answer": await answer_to("play", (frame.get("text") or "").encode())}
                except SapperError as error:
                    reply = {"refused": str(error)[:1000]}
                await socket.send_text(encode(reply)[0].decode())

    # Windows' registry may call scripts plain text, and a browser would refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(directory=STATIC))
    # An export is gzipped already, and compressing it again would hold up a move for 0.1 s.
    files = ("application/octet-stream",)
    compressed = GZipMiddleware(app, 1400, compresslevel=6, exclude_content_types=files)
    return Guard(RequestBodyLimitMiddleware(compressed, MAX_REQUEST_BYTES), access)


def _refuse(_: Request, error: Exception) -> Response:
    """Every refusal is one line of plain text."""
    if isinstance(error, HTTPException):
        return PlainTextResponse(error.detail, error.status_code, error.headers)
    return PlainTextResponse(str(error)[:1000].encode(errors="replace"), 422)
