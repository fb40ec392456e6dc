"""The choice of address is tested on made-up adapters, and only loopback is ever listened on."""

import errno
import socket
from types import SimpleNamespace

import ifaddr
import psutil
import pytest

from mc_console.phones.seats.seating import seats_of
from mc_console.phones.seats.showing import to_the_mc
from mc_console.phones.web import addresses, server
from mc_console.phones.web.server import PhoneServer
from mc_rules import Refusal
from tests.support import refused
from tests.web.devices import until


@pytest.fixture
def machine(monkeypatch):
    def has(**ips):
        found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ips.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        return addresses.of_this_machine()

    return has


def test_the_home_network_comes_before_tunnels_and_containers(machine):
    known = machine(
        lo="127.0.0.1", six=("fe80::1", 0, 1), eth1="203.0.113.9", docker0="172.17.0.1", utun3="10.8.0.2",
        vboxnet0="192.168.56.1", wlan0="10.0.0.23",
    )  # fmt: skip
    assert [each.adapter for each in known] == ["wlan0", "vboxnet0", "utun3", "docker0", "eth1"]
    assert addresses.chosen(None, None, known) == "10.0.0.23"
    assert addresses.chosen(None, "192.168.56.1", known) == "192.168.56.1"
    assert addresses.chosen(None, "192.168.1.77", known) == "10.0.0.23"


@pytest.mark.parametrize(
    ("ips", "wanted", "cause"),
    [
        ({"lo": "127.0.0.1"}, None, "on no network"),
        ({"eth0": "203.0.113.9"}, None, "To use it anyway: phones address=203.0.113.9"),
        ({"wlan0": "192.168.1.20"}, "192.168.1.21", "not one of this machine's addresses.*192.168.1.20"),
        ({"wlan0": "192.168.1.20"}, "0.0.0.0", "not one of this machine's"),
        ({"wlan0": "192.168.1.20"}, "kitchen", "“kitchen” is not an address"),
    ],
)
def test_an_address_that_will_not_do_is_explained(machine, ips, wanted, cause):
    with pytest.raises(Refusal, match=cause):
        addresses.chosen(wanted, None, machine(**ips))


async def test_a_busy_port_is_named_and_the_running_server_carries_on(table, serve, device):
    url = serve(table)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Another program is using port {port}" in refused(
            table, f"phones address=127.0.0.1 port={port}"
        )
    assert "up to 65535" in refused(table, "phones address=127.0.0.1 port=70000")
    assert (await device(url)).state["status"] == "choosing"


async def test_the_port_is_kept_unless_something_else_has_taken_it(table, serve, monkeypatch):
    url = serve(table)
    port = seats_of(table).server.port
    table.enter("phones off")
    table.enter("phones address=127.0.0.1")
    assert to_the_mc(table).url == url
    table.enter("phones off")
    monkeypatch.setattr(addresses, "USUAL_PORT", 0)
    with socket.create_server(("127.0.0.1", port)):
        table.enter("phones address=127.0.0.1")
    assert isinstance(seats_of(table).server, PhoneServer) and seats_of(table).server.port != port


def test_with_no_screen_it_says_what_to_run(table):
    assert "mc-console open" in refused(table, "phones address=127.0.0.1")


async def test_typing_it_again_finds_a_network_that_has_been_joined_since(table, serve, machine):
    url = serve(table)
    machine(wlan0="192.168.43.7")
    table.enter("phones on 127.0.0.1")
    assert (to_the_mc(table).url, to_the_mc(table).others) == (url, [("192.168.43.7", "wlan0")])


def test_an_adapter_that_is_down_is_passed_over(machine, monkeypatch):
    ips = {"eth0": "192.168.1.20", "wlan0": "10.0.0.23"}
    statuses = {"eth0": SimpleNamespace(isup=False), "wlan0": SimpleNamespace(isup=True)}
    monkeypatch.setattr(psutil, "net_if_stats", lambda: statuses)
    monkeypatch.setattr(
        psutil, "net_if_addrs", lambda: {k: [SimpleNamespace(address=v)] for k, v in ips.items()}
    )
    assert addresses.chosen(None, "192.168.1.20", machine(**ips)) == "10.0.0.23"


def test_a_block_of_reserved_ports_is_passed_over_unless_the_mc_names_one(monkeypatch):
    def create_server(where, backlog):
        if 7300 <= where[1] < 7400:
            raise PermissionError(errno.EACCES, "forbidden by its access permissions")
        return where

    monkeypatch.setattr(socket, "create_server", create_server)
    assert addresses.listen("127.0.0.1", None, 7350) == ("127.0.0.1", 8310)
    with pytest.raises(Refusal, match=r"reserved port 7310\. Try: phones port=8310"):
        addresses.listen("127.0.0.1", 7310, None)


async def test_a_socket_that_the_system_closes_is_opened_again(table, serve, device, monkeypatch):
    monkeypatch.setattr(server, "WATCH_SECONDS", 0.01)
    url = serve(table)
    first, running = await device(url), seats_of(table).server
    closed = running._listener
    closed.close()  # As Windows does after one aborted connection.
    await until(lambda: running._listener is not closed and running._listener.is_serving())
    assert (await device(url)).state["status"] == "choosing"
    assert not first.reading.done()


async def test_phones_show_as_off_if_the_port_cannot_be_opened_again(table, serve, device, monkeypatch):
    monkeypatch.setattr(server, "WATCH_SECONDS", 0.01)
    await device(serve(table))
    running = seats_of(table).server
    running._listener.close()
    with socket.create_server(("127.0.0.1", running.port)):
        await until(lambda: not to_the_mc(table).url)
    assert to_the_mc(table).have_stopped
