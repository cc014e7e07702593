"""`sapper web`: the game in a browser."""

from typing import Annotated

import typer

from sapper.cli.output import notice


def run(
    port: Annotated[
        int, typer.Option("--port", metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8099,
    host: Annotated[
        str,
        typer.Option(
            "--host",
            metavar="H",
            help="0.0.0.0 lets a phone on the same network in, by a link with a token.",
        ),
    ] = "127.0.0.1",
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the link without opening it.")
    ] = False,
) -> None:
    """Play in a browser, with the coach, an analysis board, reviews and statistics."""
    from sapper.web import launcher
    from sapper.web.app import create_app
    from sapper.web.guards import Access

    with launcher.listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        access = Access.for_address(host, address)
        server = launcher.server_for(create_app(access))
        links = launcher.links(address, port, access)
        print(*links, sep="\n", flush=True)
        if access.token:
            notice("anyone on your network who has this link can play, and see your games")
        notice("the game is at the link above; Ctrl-C stops the server")
        if not no_browser:
            launcher.open_browser(links[0])
        server.run([listener])
