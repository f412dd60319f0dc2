from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from hama.launcher import addresses, product
from hama.launcher.markets import LIVE


class Command(BaseCommand):
    help = "Run the whole product on the live market and the real clock."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        addresses.add_arguments(parser)

    def handle(self, *, host: str, port: int, **_: Any) -> None:
        product.run(LIVE, host, port)
