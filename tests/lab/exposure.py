"""Detects outages: notes each AWS call after which a watched network interface has no inbound rule."""

from attachments import REGION
from moto.core import DEFAULT_ACCOUNT_ID as ACCOUNT
from moto.ec2.models import ec2_backends

watched: list[str] = []
moments: list[str] = []


def watch(interfaces: list[str]) -> list[str]:
    """Watch these interfaces from now on, and return the calls that were noted so far."""
    past = moments.copy()
    watched[:], moments[:] = interfaces, []
    return past


def note(action: str) -> None:
    for interface in map(ec2_backends[ACCOUNT][REGION].enis.get, watched):
        if interface and not any(group.ingress_rules for group in interface.group_set):
            moments.append(action)
