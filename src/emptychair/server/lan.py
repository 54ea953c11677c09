"""Sharing the table with phones on the same network."""

import secrets
from ipaddress import ip_address
from pathlib import Path

import ifaddr

# Adapters that lead to containers, virtual machines and tunnels, where no phone is.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "tailscale", "wg")


def table_key(folder: Path) -> str:
    """Kept with the games, so that phones come back by themselves after a restart."""
    path = folder / "lan-key"
    path.touch(mode=0o600)
    if len(key := path.read_text(encoding="ascii", errors="ignore").strip()) < 16 or not key.isalnum():
        path.write_text(key := secrets.token_hex(12), encoding="ascii")
    return key


def addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest for a phone first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip_address(ip.ip).is_private, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]
