"""Choosing the address and port at which phones can reach this machine, and listening there."""

import errno
import socket
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network

import ifaddr
import psutil

from mc_console.phones.status import Address
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean, listed

USUAL_PORT = 7310
_SPARE_PORTS = (8310, 9310, 0)
"""Windows reserves ports by the hundred, so these lie far apart. With 0, the system chooses."""
_NEXT_PORTS_TRIED = 10
BACKLOG = 128
_HOME = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL_STARTS = ("br-", "bridge", "cni", "lx", "ppp", "tap", "tun", "utun", "veth", "virbr", "wg", "zt")
_VIRTUAL_WORDS = ("docker", "hyper-v", "podman", "tailscale", "vbox", "virtual", "vmnet", "vpn", "wireguard")
_BUSY = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


_RESERVED = (errno.EACCES, getattr(errno, "WSAEACCES", None))


class _PortTaken(Refusal):
    """The port is busy or reserved."""


def _is_virtual(address: Address) -> bool:
    name = address.adapter.lower()
    return name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)


def _home_rank(ip: str) -> int:
    return next((rank for rank, network in enumerate(_HOME) if IPv4Address(ip) in network), len(_HOME))


def is_at_home(ip: str) -> bool:
    return _home_rank(ip) < len(_HOME)


def _on_adapters_that_are_down() -> set[str]:
    """Lists the addresses that an unplugged or disabled adapter still has. ifaddr cannot tell these."""
    down = {name for name, status in psutil.net_if_stats().items() if not status.isup}
    return {each.address for name, found in psutil.net_if_addrs().items() if name in down for each in found}


def of_this_machine() -> list[Address]:
    """Lists the addresses that another device might reach, the likeliest to be the home network's first."""
    found = {
        each.ip: Address(each.ip, clean(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_loopback
    }
    down = _on_adapters_that_are_down()
    working = [address for ip, address in found.items() if ip not in down]
    return sorted(working, key=lambda a: (not is_at_home(a.ip), _is_virtual(a), _home_rank(a.ip)))


def chosen(wanted: str | None, last: str | None, known: list[Address]) -> str:
    """Chooses an address. A browser keeps its seat only at the same one, so the last is used if it can be."""
    ips = [each.ip for each in known]
    choices = f"This machine has {listed(ips)}." if ips else "This machine is on no network."
    if wanted is not None:
        try:
            address = IPv4Address("127.0.0.1" if wanted.lower() == "localhost" else wanted)
        except ValueError:
            raise Refusal(f"“{wanted[:40]}” is not an address such as 192.168.1.20. {choices}") from None
        if not (address.is_loopback or str(address) in ips):
            raise Refusal(f"{address} is not one of this machine's addresses. {choices}")
        return str(address)
    if last and (last in ips or last.startswith("127.")):
        return last
    if ips and is_at_home(ips[0]):
        return ips[0]
    if ips:
        raise Refusal(f"{choices} That is no home network's. To use it anyway: phones address={ips[0]}")
    raise Refusal(f"{choices} Join the players' Wi-Fi, or a phone's hotspot, and try again.")


def doubt_about(address: str) -> str:
    if IPv4Address(address).is_loopback:
        return "Only this machine can reach this address."
    return "" if is_at_home(address) else "This is no home network's address, so strangers may reach it."


def _bound(address: str, port: int) -> socket.socket:
    """Listens at one port. Raises `_PortTaken` if another port might do, and `Refusal` if none would."""
    try:
        return socket.create_server((address, port), backlog=BACKLOG)
    except OSError as error:
        other = 8310 if port != 8310 else USUAL_PORT
        if error.errno in _BUSY:
            said = f"Another program is using port {port}. Close it, or try: phones port={other}"
            raise _PortTaken(said) from None
        if error.errno in _RESERVED:
            raise _PortTaken(f"This machine has reserved port {port}. Try: phones port={other}") from None
        cause = (error.strerror or "it failed").partition(" (")[0].lower()
        raise Refusal(f"Cannot listen at {address}: {cause}.") from None


def listen(address: str, wanted: int | None, last: int | None) -> socket.socket:
    """Listens at the port that the MC named, or else at the first that is neither busy nor reserved."""
    if wanted is not None:
        return _bound(address, wanted)
    usual = range(USUAL_PORT, USUAL_PORT + _NEXT_PORTS_TRIED)
    *ports, final = last or USUAL_PORT, *usual, *_SPARE_PORTS
    for port in ports:
        with suppress(_PortTaken):
            return _bound(address, port)
    return _bound(address, final)
