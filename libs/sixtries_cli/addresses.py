"""The addresses that `serve` prints."""

import socket
from ipaddress import IPv4Address

import psutil

from sixtries_cli.failure import Failure

# Containers, virtual machines and VPNs have addresses that a guest's phone cannot reach.
VIRTUAL = (
    "br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "tailscale", "tap", "tun", "utun",
    "vbox", "veth", "virbr", "vmnet", "wg", "zt",
)  # fmt: skip
LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def http_address(host: str, port: int) -> str:
    """Where this machine's own browser finds a server that listens on `host`."""
    host = LOOPBACK_FOR.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def lan_host() -> str:
    """Read from the list of interfaces, so nothing is sent and no internet is needed."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return best_for_guests(
        [
            (interface, address.address)
            for interface, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if interface in up and address.family == socket.AF_INET
        ]
    )


def best_for_guests(interfaces: list[tuple[str, str]]) -> str:
    def drawbacks(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, address = interface[0], IPv4Address(interface[1])
        return address.is_link_local, name.startswith(VIRTUAL), not address.is_private

    outward = [one for one in interfaces if not IPv4Address(one[1]).is_loopback]
    if not outward:
        raise Failure("This machine is on no network: connect it, or leave out --lan.")
    return min(outward, key=drawbacks)[1]
