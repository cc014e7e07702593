"""Takes a port, says where the game is, and serves it."""

import errno
import ipaddress
import os
import socket
import sys
import threading
import webbrowser

import ifaddr
import uvicorn
from starlette.types import ASGIApp

from sapper.errors import InvalidArgument
from sapper.i18n import N_, _
from sapper.rules.checks import quoted

_LONGEST_TURN = 100_000  # bytes on a socket; the page sends a longer one as a request


def listen(host: str, port: int) -> socket.socket:
    """A listening socket. Taking it before the server starts makes a failure easy to explain."""
    try:
        choices = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        advice = N_("unknown host {host}: give an address of this machine, or 0.0.0.0 for all")
        raise InvalidArgument(_(advice, host=quoted(host))) from None
    family, *_rest, address = min(choices, key=lambda choice: choice[0] != socket.AF_INET)
    try:
        listener = socket.create_server(address, family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            advice = N_(
                "port {port} is in use, perhaps by another 'sapper web': "
                "choose another with --port N, or any free one with --port 0"
            )
            raise InvalidArgument(_(advice, port=str(port))) from None
        reason = os.strerror(error.errno) if error.errno else str(error)
        places = {"host": quoted(host), "port": str(port), "reason": reason}
        raise InvalidArgument(
            _("cannot listen on {host}, port {port}: {reason}", **places)
        ) from None
    # Connections inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def links(address: str, port: int, token: str) -> list[str]:
    """Where a server bound to this address can be reached; from this machine first."""
    bound = ipaddress.ip_address(address)
    addresses = _own_addresses(bound.version) if bound.is_unspecified else [address]
    hosts = (f"[{own}]" if ":" in own else own for own in addresses)
    return [f"http://{host}:{port}/?token={token}" for host in hosts]


def open_browser(link: str) -> None:
    # A text browser would not return until it is closed.
    threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def server_for(app: ASGIApp) -> uvicorn.Server:
    # A move gives up the GIL at each of its twenty SQL statements. While another thread is busy, it
    # waits this long to get it back each time, and Python's usual 5 ms would add up to 0.1 s.
    sys.setswitchinterval(0.0005)
    return uvicorn.Server(
        uvicorn.Config(
            app,
            log_level="error",
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=_LONGEST_TURN,
            ws_per_message_deflate=False,
            timeout_keep_alive=120,
            timeout_graceful_shutdown=3,
        )
    )


def _own_addresses(version: int) -> list[str]:
    found = (
        ipaddress.ip_address(entry.ip if isinstance(entry.ip, str) else entry.ip[0])
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
    )
    usable = [own for own in found if own.version == version and not own.is_link_local]
    return [str(own) for own in sorted(usable, key=lambda own: not own.is_loopback)]
