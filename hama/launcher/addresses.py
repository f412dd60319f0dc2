"""Where the web server listens."""

import argparse
import errno
import ipaddress
import socket
from dataclasses import dataclass

from django.core.management import CommandError

LOOPBACK = "127.0.0.1"


def add_arguments(parser: argparse.ArgumentParser, *, host: bool = True) -> None:
    if host:
        parser.add_argument("--host", default=LOOPBACK, help="the address to listen on (%(default)s)")
    parser.add_argument("--port", type=int, default=8000, help="%(default)s, or 0 for any free one")


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    @classmethod
    def free(cls, host: str, port: int) -> "Address":
        """The address as numbers, once it is known that a server can listen there."""
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            with socket.create_server((host, port), family=family) as trial:
                return cls(*trial.getsockname()[:2])
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CommandError(f"Port {port} is already in use. Choose another with --port.") from error
            raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error

    @property
    def public(self) -> bool:
        return not ipaddress.ip_address(self.host).is_loopback

    @property
    def url(self) -> str:
        """How this machine reaches it."""
        host = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(self.host, self.host)
        return f"http://[{host}]:{self.port}" if ":" in host else f"http://{host}:{self.port}"
