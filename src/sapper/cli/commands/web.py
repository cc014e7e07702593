"""`sapper web`: the game in a browser."""

import ipaddress
from typing import Annotated

import typer

from sapper.cli.output import notice
from sapper.cli.storage import open_store
from sapper.i18n import _
from sapper.store.store import data_folder
from sapper.web import launcher
from sapper.web.app import create_app
from sapper.web.guards import Access
from sapper.web.tokens import lasting_token, new_token


def run(
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8099,
    host: Annotated[
        str,
        typer.Option(
            "--host",
            metavar="H",
            help="0.0.0.0 lets a phone on the same network in.",
        ),
    ] = "127.0.0.1",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the link without opening it.")
    ] = False,
) -> None:
    with launcher.listen(host, port) as listener, open_store() as store:
        address, port = listener.getsockname()[:2]
        access = Access(_token(), host)
        server = launcher.server_for(create_app(access, store))
        print(*launcher.links(address, port, access.token), sep="\n", flush=True)
        if not ipaddress.ip_address(address).is_loopback:
            notice(_("anyone on your network who has this link can play, and see your games"))
        notice(_("the game is at the link above; Ctrl-C stops the server"))
        if not no_browser:
            launcher.open_browser(launcher.links(address, port, access.ticket)[0])
        server.run([listener])


def _token() -> str:
    try:
        return lasting_token(data_folder())
    except OSError as error:
        notice(_("this link works only until the server stops: {reason}", reason=str(error)))
        return new_token()
