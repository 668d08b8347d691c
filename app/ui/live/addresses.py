"""The addresses at which friends could reach this machine, read from its own interfaces."""

import os
from ipaddress import ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QNetworkInterface

from app.core.errors import Refusal

VARIABLE = "GAMR_HOST_ADDRESS"
_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


class Address(NamedTuple):
    address: str
    interface: str = ""
    virtual: bool = False  # a VPN's, or a bridge's

    @property
    def public(self) -> bool:
        return ip_address(self.address).is_global

    @property
    def loopback(self) -> bool:
        return ip_address(self.address).is_loopback


def own_addresses() -> list[Address]:
    """The likeliest first. The variable, a list with commas, takes the interfaces' place."""
    if named := os.environ.get(VARIABLE):
        return [Address(_one_machine(each.strip())) for each in named.split(",")]
    return worth_offering(
        [
            Address(
                entry.ip().toString(),
                interface.humanReadableName(),
                interface.type() not in (_Type.Ethernet, _Type.Wifi, _Type.Loopback),
            )
            for interface in QNetworkInterface.allInterfaces()
            if interface.flags() & _Flag.IsRunning
            for entry in interface.addressEntries()
            if not entry.ip().isLinkLocal()
        ]
    )


def worth_offering(found: list[Address]) -> list[Address]:
    """One address an interface, IPv4 if it has one. Loopback only if there is nothing else."""
    found = sorted(found, key=lambda each: (each.public, ":" in each.address, each.virtual))
    by_interface: dict[str, Address] = {}
    for each in found:
        by_interface.setdefault(each.interface, each)
    offered = list(by_interface.values())
    return [each for each in offered if not each.loopback] or offered


def _one_machine(text: str) -> str:
    try:
        address = ip_address(text)
    except ValueError:
        address = None
    if address is None or address.is_unspecified or address.is_multicast:
        raise Refusal("{variable} must list this machine's own addresses.", variable=VARIABLE)
    return str(address)
