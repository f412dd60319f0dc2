import warnings
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from hama.launcher import addresses, supervisor
from hama.operations import exposure, live, schema


class Command(BaseCommand):
    help = "Serve pages, REST and WebSockets. Several may share one DATABASE_URL and secret key."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        addresses.add_arguments(parser)

    def handle(self, *, host: str, port: int, **_: Any) -> None:
        address = addresses.Address.free(host, port)
        if not supervisor.is_child():
            self._prepare(address)
        # WhiteNoise reads static files synchronously, which suits files this small.
        warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")
        uvicorn.run(
            "hama.asgi:application",
            host=address.host,
            port=address.port,
            lifespan="on",
            log_config=None,
            # Addresses can hold sign-in links and invitations.
            access_log=False,
            server_header=False,
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            ws_max_size=settings.SOCKET_MESSAGE_BYTES,
            # Longer than a proxy keeps an idle connection, so that it never sends into a closing one.
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )

    def _prepare(self, address: addresses.Address) -> None:
        if address.public:
            exposure.require_safe()
        schema.migrate_if_due()
        greeting = live.prepare() if settings.MARKET_MODE == "live" else []
        connection.close()
        self.stdout.write("\n".join([f"Listening at {address.url}.", *greeting]))
        self.stdout.flush()
