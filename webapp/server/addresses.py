"""This machine's addresses on its networks, read from its interfaces. Nothing is contacted."""

import re
import socket
from ipaddress import ip_address

import psutil

VIRTUAL_NAME = re.compile(
    r"^(docker|br-|bridge|veth|virbr|vbox|utun|tun|tap|wg|zt)"
    r"|vmnet|vmware|virtualbox|hyper-v|wsl|vpn|tailscale|zerotier|hamachi|loopback|\*",
    re.IGNORECASE,
)
"""Matches the names of virtual network interfaces. Linux and macOS start a name with its kind.
Windows has it anywhere in the name, and marks its Wi-Fi Direct adapters with an asterisk."""

VIRTUAL_HARDWARE = ("00:50:56:c0", "0a:00:27")
"""MAC prefixes of VMware's and VirtualBox's host adapters, which Windows may call "Ethernet 2"."""


def network_addresses() -> list[str]:
    """List this machine's IPv4 addresses, with the one a phone is likeliest to reach first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranks = {}
    for name, addresses in psutil.net_if_addrs().items():
        texts = [found.address.lower().replace("-", ":") for found in addresses]
        is_virtual = bool(VIRTUAL_NAME.search(name))
        is_virtual |= any(text.startswith(VIRTUAL_HARDWARE) for text in texts)
        for ip in (ip_address(one.address) for one in addresses if one.family == socket.AF_INET):
            if name in running and not ip.is_loopback and not ip.is_link_local:
                ranks[str(ip)] = (is_virtual, not ip.is_private)
    return sorted(ranks, key=ranks.__getitem__)
