"""Every route that the URL resolver knows, and who may use it.

A new route is private unless PUBLIC lists it. One that takes an id also needs a line in OBJECTS.
"""

import re
from dataclasses import dataclass

from django.urls import URLResolver, get_resolver

PUBLIC = {
    "api/docs",
    "api/schema",
    "api/v1/auth/signup",
    "api/v1/auth/token",
    "demo/sign-in/{}",
    "healthz",
    "language",
    "login",
    "login/inactive",
    "manifest.webmanifest",
    "signup",
}
STAFF_ONLY = ("admin/", "metrics", "settings/security/invitations")

# The longest prefix that fits names the method of `Belongings` which gives the route's first id.
OBJECTS = {
    "api/v1/approvals/{}": "proposal",
    "api/v1/backtests/{}": "backtest",
    "api/v1/briefings/{}": "briefing",
    "api/v1/conversations/{}": "conversation",
    "api/v1/imports/{}": "upload",
    "api/v1/orders/{}": "order",
    "api/v1/portfolios/{}": "portfolio",
    "api/v1/portfolios/{}/kis": "kis_portfolio",
    "api/v1/portfolios/{}/reconcile": "kis_portfolio",
    "api/v1/records/{}": "record",
    "api/v1/restrictions/{}": "restriction",
    "api/v1/runs/{}": "run",
    "api/v1/standing-orders/{}": "standing_order",
    "api/v1/strategy-versions/{}": "strategy_version",
    "api/v1/watches/{}": "watch",
    "approvals/{}": "proposal",
    "approvals/{}/backtest": "strategy_proposal",
    "approvals/{}/effect": "rebalance_proposal",
    "approvals/{}/standing": "standing_proposal",
    "briefings/{}": "briefing",
    "chat/{}": "conversation",
    "chat/runs/{}": "run",
    "events/{}": "event",
    "import/{}": "upload",
    "market/screens/{}": "screen",
    "notes/{}": "note",
    "orders/{}": "order",
    "portfolio/strategy/{}": "strategy_version",
    "portfolios/{}": "portfolio",
    "portfolios/records/{}": "record",
    "research/{}": "report",
    "settings/broker/{}": "kis_portfolio",
    "settings/broker/orders/{}": "kis_order",
    "settings/restrictions/{}": "restriction",
    "settings/security/tokens/{}": "token",
    "track-record/backtests/{}": "backtest",
    "watches/{}": "watch",
    "watches/resume/{}": "portfolio",
    "watches/standing/{}": "standing_order",
}
# Routes whose parameters name nothing of any one user's, with values to try.
NOBODYS = {
    "admin/": ("1", "1"),
    "api/v1/exports/{}.{}": ("audit", "csv"),
    "api/v1/queries/{}": ("quote",),
    "demo/sign-in/{}": ("unsigned",),
    "settings/notifications/email/{}": ("unsigned",),
    "settings/security/invitations/{}": ("1",),
    "stocks/{}": ("005930.KS",),
    "stocks/{}/close/{}": ("005930.KS", "20251222"),
}
_PARAMETER = re.compile(r"\(\?P<\w+>[^)]*\)|<[\w:]+>")


@dataclass(frozen=True)
class Route:
    template: str
    view: object

    def __str__(self):
        return f"/{self.template}"

    @property
    def public(self):
        return self.template in PUBLIC

    @property
    def staff_only(self):
        return self.template.startswith(STAFF_ONLY)

    @property
    def rest(self):
        return hasattr(self.view, "cls")

    @property
    def methods(self):
        if not self.rest:
            return ["GET", "POST"]
        offered = getattr(self.view, "actions", None) or dir(self.view.cls)
        return [method for method in ("GET", "POST", "PUT", "PATCH", "DELETE") if method.lower() in offered]

    @property
    def kind(self):
        return _by_prefix(OBJECTS, self.template)

    @property
    def covered(self):
        return "{}" not in self.template or bool(self.kind or _by_prefix(NOBODYS, self.template))

    def path(self, belongings):
        if self.kind:
            return str(self).format(getattr(belongings, self.kind)(), belongings.row_of_upload)
        return str(self).format(*_by_prefix(NOBODYS, self.template) or ())


def every_route(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        own = _PARAMETER.sub("{}", str(entry.pattern)).strip("^$").replace("\\", "")
        if isinstance(entry, URLResolver):
            yield from every_route(entry.url_patterns, prefix + own)
        else:
            yield Route(prefix + own, entry.callback)


def _by_prefix(table, template):
    return table.get(max(filter(template.startswith, table), key=len, default=None))
