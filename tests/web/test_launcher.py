import signal
import socket
from types import SimpleNamespace

import httpx
import ifaddr

from sapper.web import launcher
from sapper.web.guards import Access
from tests.web.harness import WebCommand


def test_the_command_serves_on_loopback_until_ctrl_c(sapper_home):
    with WebCommand(sapper_home) as server:
        assert server.url.startswith("http://127.0.0.1:")
        assert "<title>sapper</title>" in httpx.get(server.url, trust_env=False).text
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 130
        assert "Traceback" not in server.process.stderr.read()


def test_a_port_in_use_is_explained(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("web", "--no-browser", "--port", port)
    assert result.returncode == 2
    assert result.stderr.startswith(f"sapper: port {port} is in use")
    assert result.stdout == ""


def test_links_for_a_phone_name_each_usable_address_and_the_token(monkeypatch):
    addresses = ["192.0.2.7", "169.254.0.9", ("::1", 0, 0), "127.0.0.1"]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter])
    assert launcher.links("0.0.0.0", 80, Access(token="t")) == [
        "http://127.0.0.1:80/?token=t",
        "http://192.0.2.7:80/?token=t",
    ]
    assert launcher.links("::1", 80, Access()) == ["http://[::1]:80/"]
