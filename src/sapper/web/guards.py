"""Who may talk to the server, and what its page may do."""

import ipaddress
import re
import secrets
from dataclasses import dataclass
from typing import Self

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    # Files are checked again on every load, so that old and new modules never mix.
    "Cache-Control": "no-cache",
}
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([^:\[\]]+))(?::\d{1,5})?")


@dataclass(frozen=True)
class Access:
    """The name that the server was started under, and the token it asks for, if any."""

    host: str = "localhost"
    token: str | None = None

    @classmethod
    def for_address(cls, host: str, address: str) -> Self:
        """Anything that other machines can reach needs a token."""
        is_private = ipaddress.ip_address(address).is_loopback
        return cls(host.lower(), None if is_private else secrets.token_urlsafe(16))

    def knows(self, host_header: str) -> bool:
        """A strange name is refused, since another site could point its own name at us."""
        match = _HOST.fullmatch(host_header.lower())
        if match is None:
            return False
        name = match[1] or match[2]
        try:
            return ipaddress.ip_address(name).is_loopback or self.token is not None
        except ValueError:
            return name in ("localhost", self.host)

    def accepts(self, token: str) -> bool:
        return self.token is None or secrets.compare_digest(token.encode(), self.token.encode())


class Guard:
    """Middleware that checks Host, Origin and the token, and adds the protective headers."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer: ASGIApp | None = None
        if scope["type"] != "lifespan":
            answer = self._intercept(HTTPConnection(scope))
        if answer and scope["type"] == "websocket":
            answer = WebSocketClose()  # before the handshake, so the status is 403
        await (answer or self._app)(scope, receive, send_with_headers)

    def _intercept(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "")
        if not self._access.knows(host):
            return PlainTextResponse("sapper does not answer to this host name.", 400)
        if _is_from_another_site(request, host):
            return PlainTextResponse("sapper answers its own page only.", 403)

        # Browsers share cookies between ports, so two servers need two names.
        cookie = f"sapper-{request.scope['server'][1]}"
        offered = request.query_params.get("token", "")
        if self._access.token and self._access.accepts(offered):
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(cookie, offered, httponly=True, samesite="lax")
            return welcome
        if not self._access.accepts(request.cookies.get(cookie, "")):
            return PlainTextResponse("Open the link that 'sapper web' printed, token and all.", 401)
        return None


def _is_from_another_site(request: HTTPConnection, host: str) -> bool:
    """Another site may link to the page, and that is all."""
    if request.headers.get("origin", f"http://{host}") != f"http://{host}":
        return True
    site = request.headers.get("sec-fetch-site", "none")
    return request.scope["path"] != "/" and site not in ("same-origin", "none")
