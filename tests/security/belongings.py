"""An investor who has one of everything, made as a user would, with markup in every text they chose."""

from functools import cache, cached_property

from django.core.files.uploadedfile import SimpleUploadedFile

from accounts import tokens
from market import instruments
from portfolio import portfolios
from portfolio.watchlist import notes, screens
from tests.support import trades
from tests.support.investors import Api
from tests.support.kis import link

MARKUP = "\"'><injected onx=1>"


class Belongings:
    """Each method gives an id. What a route can delete is made anew each time."""

    def __init__(self, user, kis):
        self.user, self.kis, self.api = user, kis, Api(user)
        self.account = portfolios.active(user)
        portfolios.rename(self.account, MARKUP)
        self.made = cache(lambda path, **body: self.api.run(path, **body))

    def create(self, path, **body):
        response = self.api.post(f"/api/v1/{path}", body)
        assert response.status_code < 300, response.content
        return response.json()

    def portfolio(self):
        return self.account.pk

    def run(self):
        return self.made("chat", message=MARKUP)["id"]

    def conversation(self):
        return self.made("chat", message=MARKUP)["conversation_id"]

    def proposal(self):
        return self.made("trades", symbol=trades.HYUNDAI, side="BUY", quantity=1)["approval_id"]

    def order(self):
        approval = self.made("trades", symbol=trades.SAMSUNG, side="BUY", quantity=5)["approval_id"]
        return self.user.proposals.get(pk=self._approved(approval)).orders.get().pk

    def rebalance_proposal(self):
        self.strategy_version()
        return self.made("rebalances")["approval_id"]

    def strategy_proposal(self):
        return self.made("strategies", strategy_type="stable")["approval_id"]

    def standing_proposal(self):
        terms = {"symbol": trades.SAMSUNG, "action": "buy", "below": "1000", "quantity": 1}
        return self.made("standing-orders", **terms)["approval_id"]

    def standing_order(self):
        self.made("standing-orders", action="tell", measure="day_change", below="-0.05")
        return self.user.standing_orders.earliest("pk").pk

    def strategy_version(self):
        self._approved(self.strategy_proposal())
        return self.api.read("strategy-versions")["results"][-1]["id"]

    def report(self):
        run = self.made("research", symbol=trades.SAMSUNG, analysis_depth="comprehensive")
        return self.user.reports.get(run_id=run["id"]).pk

    def briefing(self):
        self.made("briefings")
        return self.user.briefings.earliest("pk").pk

    def backtest(self):
        terms = {"strategy_type": "stable", "start": "2025-12-01", "end": "2025-12-19"}
        return self.user.backtests.get_or_create(**terms, problem=MARKUP)[0].pk

    def event(self):
        return self.user.events.latest("pk").pk

    def token(self):
        return tokens.find(tokens.issue(self.user, MARKUP)).pk

    def watch(self):
        return self.create("watches", symbol=trades.SAMSUNG, below="1000")["id"]

    def note(self):
        return notes.add(self.user, instruments.get(trades.SAMSUNG), MARKUP).pk

    def screen(self):
        return screens.save(self.user, MARKUP, "market=KRX").pk

    def restriction(self):
        return self.create("restrictions", kind="never_sell", target=trades.HYNIX)["id"]

    def record(self):
        return self.create("records", kind="deposit", amount=1000, note=MARKUP, portfolio_id=self._tracked)[
            "id"
        ]

    @cached_property
    def _tracked(self):
        return self.create("portfolios", name=MARKUP, mode="tracked")["id"]

    def upload(self):
        return self._preview()["id"]

    @cached_property
    def row_of_upload(self):
        return self._preview()["rows"][0]["ref"]

    def kis_portfolio(self):
        return self._kis_portfolios["kis_live"].pk

    def kis_order(self):
        mock = self._kis_portfolios["kis_mock"]
        return (mock.orders.first() or trades.trade(mock, quantity=1)).pk

    @cached_property
    def _kis_portfolios(self):
        linked = {}
        for mode in ("kis_live", "kis_mock"):
            self.kis.mock = mode == "kis_mock"
            linked[mode] = link(self.user, self.kis.open_account(), mode)
        return linked

    def _approved(self, approval):
        if self.user.proposals.get(pk=approval).pending:
            self.create(f"approvals/{approval}/approve", note=MARKUP)
        return approval

    def _preview(self):
        rows = [
            f"date,side,symbol,quantity,price,x{MARKUP}",
            "2025-12-01,buy,005930,1,50000,",
            f"2025-12-01,buy,x{MARKUP},1,1,",
        ]
        file = SimpleUploadedFile(f"{MARKUP}.csv", "\n".join(rows).encode())
        return self.api.post("/api/v1/imports", {"file": file}, format="multipart").json()
