from argparse import ArgumentParser, ArgumentTypeError
from datetime import datetime
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from hama.launcher import addresses, product
from hama.launcher.markets import SIMULATED, Market


class Command(BaseCommand):
    help = "Run the whole product on a recorded or simulated market, with a sample investor."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--data", type=Path, metavar="DIR", help="a recorded market (else simulated)")
        parser.add_argument("--at", type=moment, metavar="TIME", help="where the clock stands")
        addresses.add_arguments(parser, host=False)
        parser.add_argument("--reset", action="store_true", help="erase this market's demo and start anew")

    def handle(self, *, data: Path | None, at: datetime | None, port: int, reset: bool, **_: Any) -> None:
        market = Market.recorded(data) if data else SIMULATED
        preparation = [f"--data={market.folder}"] if data else []
        preparation += [f"--at={at.isoformat()}"] if at else []
        product.run(market, addresses.LOOPBACK, port, preparation=preparation, reset=reset)


def moment(text: str) -> datetime:
    problem = ArgumentTypeError(f"{text!r} is not a time with an offset, like 2025-12-24T09:30:00+09:00")
    try:
        at = datetime.fromisoformat(text)
    except ValueError:
        raise problem from None
    if at.tzinfo is None:
        raise problem
    return at
