"""Choosing the address and port at which phones can reach this machine, and listening there."""

import errno
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from mc_console.phones.status import Address
from mc_rules.core.refusals import Refusal
from mc_rules.core.words import clean, listed

USUAL_PORT = 7310
_PORTS_TRIED = 10
BACKLOG = 128
_HOME = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL_STARTS = ("br-", "bridge", "cni", "lx", "ppp", "tap", "tun", "utun", "veth", "virbr", "wg", "zt")
_VIRTUAL_WORDS = ("docker", "hyper-v", "podman", "tailscale", "vbox", "virtual", "vmnet", "vpn", "wireguard")
_BUSY = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", None))


def _is_virtual(address: Address) -> bool:
    name = address.adapter.lower()
    return name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)


def _home_rank(ip: str) -> int:
    return next((rank for rank, network in enumerate(_HOME) if IPv4Address(ip) in network), len(_HOME))


def is_at_home(ip: str) -> bool:
    return _home_rank(ip) < len(_HOME)


def of_this_machine() -> list[Address]:
    """Those that another device might reach, the likeliest to be the home network's first."""
    found = {
        each.ip: Address(each.ip, clean(adapter.nice_name))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not IPv4Address(each.ip).is_loopback
    }
    return sorted(found.values(), key=lambda a: (not is_at_home(a.ip), _is_virtual(a), _home_rank(a.ip)))


def chosen(wanted: str | None, last: str | None, known: list[Address]) -> str:
    """A browser keeps its seat only at the same address, so the last one is used while it is still there."""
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


def listen(address: str, wanted: int | None, last: int | None) -> socket.socket:
    """A port that the MC did not name gives way to the next one if it is busy."""
    first = last or USUAL_PORT
    ports = [wanted] if wanted is not None else [first, *range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)]
    for port in ports:
        try:
            return socket.create_server((address, port), backlog=BACKLOG)
        except PermissionError:
            raise Refusal(f"This machine does not let you use port {port}. Try one above 1023.") from None
        except OSError as error:
            if error.errno not in _BUSY:
                cause = (error.strerror or "it failed").partition(" (")[0].lower()
                raise Refusal(f"Cannot listen at {address}: {cause}.") from None
    other = 8310 if ports[0] != 8310 else USUAL_PORT
    raise Refusal(f"Another program is using port {ports[0]}. Close it, or try: phones port={other}")
