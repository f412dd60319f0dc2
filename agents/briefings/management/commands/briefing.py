from typing import Any
from uuid import uuid4

from django.core.management import CommandError, CommandParser
from django.utils import translation

from accounts.models import User
from agents.briefings import setup
from agents.briefings.terminal import ShowCommand
from briefing import broadcast, days, export
from briefing.graph import graph, published
from briefing.models import Briefing


class Command(ShowCommand):
    help = "Write the briefing on a market's close or the week, and print it as Markdown."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--date", help="YYYYMMDD in that market; the last close by default.")
        parser.add_argument("--market", choices=["US", "KRX"], default="US")
        parser.add_argument("--week", action="store_true", help="Review that date's week, in both markets.")
        parser.add_argument(
            "--user", help="Cover this user's stocks in their language, and keep it in their archive."
        )
        parser.add_argument("--tickers", nargs="+", default=[], help="The stocks to cover.")
        parser.add_argument("--json", action="store_true", help="Print JSON.")

    def handle(self, **options: Any) -> str:
        user = User.objects.filter(username=options["user"], profile__isnull=False).first()
        if options["user"] and user is None:
            raise CommandError(f"There is no investor named {options['user']}.")
        with translation.override(options["language"] or (user.profile.language if user else "ko")):
            day = days.resolve(
                options["date"], options["market"], days.WEEKLY if options["week"] else days.DAILY
            )
            named = setup.symbols_of(
                [each for given in options["tickers"] for each in given.split(",") if each]
            )
            state = setup.opening_state(day, user, named)
            if user:
                state["briefing_id"] = setup.open_briefing(user, uuid4(), day, named).pk
            with broadcast.stopped_on_failure(state.get("briefing_id")):
                show = graph.invoke(state, context=self.context())
            if options["json"]:
                return self.as_json(published(show))
            return export.markdown(
                Briefing(
                    date=day.date,
                    market=day.market,
                    kind=day.kind,
                    **{key: show[key] for key in ("nutshell", "scripts", "sources")},
                )
            )
