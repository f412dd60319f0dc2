"""What an investor can ask for. Sentences, buttons and REST calls all become one of these."""

from datetime import date
from decimal import Decimal
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, Field, TypeAdapter

from watches.standing.terms import Terms

Side = Literal["BUY", "SELL"]
Period = Literal["short", "medium", "long"]
Outcome = Literal["answered", "asked", "declined"]
Depth = Literal["quick", "standard", "comprehensive"]
StrategyType = Literal["growth", "stable", "dividend", "balanced"]
MetricName = Literal[
    "flow", "per", "pbr", "roe", "dividend_yield", "market_cap", "rsi", "macd", "news", "year_range"
]


class Order(BaseModel):
    """One of `quantity`, `amount` and `fraction` gives the size.

    A sale's `fraction` is of the holding and a purchase's is of the free cash; 1 is all of it.
    """

    kind: Literal["order"] = "order"
    symbol: str
    side: Side
    quantity: int | None = None
    amount: Decimal | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    fraction: Decimal | None = None
    limit_price: Decimal | None = None
    investment_period: Period | None = None
    # Who wants it: the investor in plain words, a model's reading of them, a watch that fired, or a program.
    origin: Literal["user", "model", "watch", "token"] = "user"
    token_name: str = ""
    reason: str = ""
    # Set in chat: the words said "more", and the order has been set against those in flight.
    additional: bool = False
    checked: bool = False


class EditOrder(BaseModel):
    """Changes the order that this conversation last proposed, or the last with this `symbol` and `side`.

    A sale's `fraction` is of the holding, and a purchase's is of the order as it stands.
    """

    kind: Literal["edit_order"] = "edit_order"
    symbol: str | None = None
    side: Side | None = None
    quantity: int | None = None
    amount: Decimal | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    fraction: Decimal | None = None
    limit_price: Decimal | None = None
    at_market: bool = False
    # Set by a button, which stands for one proposal.
    approval_id: str | None = None
    origin: Literal["user", "model"] = "user"


class Cancel(BaseModel):
    """Takes back a pending proposal or an open order: the latest, or the one for `symbol` and `side`."""

    kind: Literal["cancel"] = "cancel"
    symbol: str | None = None
    side: Side | None = None
    everything: bool = False
    # The words spoke of orders, so a strategy or research at work is not meant.
    only_orders: bool = False
    # Set by a button, which stands for the proposals that it was offered for.
    approval_ids: list[str] = []
    origin: Literal["user", "model"] = "user"

    @property
    def narrowed(self) -> bool:
        return bool(self.symbol or self.side or self.only_orders)

    def covers(self, symbol: str, side: str) -> bool:
        return self.symbol in (None, symbol) and self.side in (None, side)


class Revise(BaseModel):
    """A second thought about one order, whatever has become of it. With no change, it takes it back."""

    kind: Literal["revise"] = "revise"
    approval_id: str | None = None
    symbol: str | None = None
    side: Side | None = None
    quantity: int | None = None
    change_by: int | None = None
    multiple: Decimal | None = None
    # The shares that a sale is to leave.
    leaves: int | None = None
    amount: Decimal | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    fraction: Decimal | None = None
    limit_price: Decimal | None = None
    price_currency: str | None = None
    at_market: bool = False
    # A change was asked for, and could not be read.
    unclear: bool = False
    # The change was picked out of words that were not all understood.
    guessed: bool = False
    # "Wait": the investor is not sure of it any more.
    pauses: bool = False
    # Words that were not understood may have been about it. With `pauses`, the next words may change it.
    doubted: bool = False
    # "Leave it as it is."
    keeps: bool = False
    # The message was about something else, and its answer only shows that this order is still open.
    reminds: bool = False
    # A new order for the same stock and side, which may replace this one or add to it.
    beside: Order | None = None
    # The words said that the order was wrong, as in "no, 3".
    corrects: bool = False
    origin: Literal["user", "model", "watch"] = "user"

    @property
    def takes_back(self) -> bool:
        return not self.model_dump(
            exclude_defaults=True, exclude={"approval_id", "corrects", "guessed", "origin"}
        )


class StopTrading(BaseModel):
    """Throws the stop switch, leaves Pilot, or both. Once `done`, it only reports what was stopped."""

    kind: Literal["stop_trading"] = "stop_trading"
    everything: bool = False
    pilot: bool = False
    done: bool = False
    order_ids: list[int] = []
    approval_ids: list[str] = []


class Estimate(BaseModel):
    """What a trade would come to. With no size, it is the largest that the cash or the holding allows."""

    kind: Literal["estimate"] = "estimate"
    symbol: str
    side: Side
    quantity: int | None = None
    amount: Decimal | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    fraction: Decimal | None = None
    limit_price: Decimal | None = None


class ShowOrders(BaseModel):
    """What became of the latest orders."""

    kind: Literal["show_orders"] = "show_orders"
    symbol: str | None = None


class ShowApprovals(BaseModel):
    """Typed words never approve; they bring up the card."""

    kind: Literal["show_approvals"] = "show_approvals"


class Query(BaseModel):
    """One of the read-only queries of `queries.registry`."""

    # These take a `symbol`, and the others `symbols`.
    ABOUT_ONE: ClassVar = ("move", "what_if", "explain")

    kind: Literal["query"] = "query"
    name: str
    arguments: dict[str, Any] = {}
    # The stock under discussion. It is the query's subject where the arguments name none.
    symbol: str | None = None
    # Only the sentence, without its tables.
    brief: bool = False
    # Served beside a likelier reading of the same words. A follow-up does not build on it.
    second_guess: bool = False

    @classmethod
    def of(cls, name: str, arguments: dict[str, Any]) -> "Query":
        query = cls(name=name, arguments=arguments)
        query.symbol = query.subjects[0] if len(query.subjects) == 1 else None
        return query

    @property
    def given(self) -> dict[str, Any]:
        if self.symbol is None:
            return self.arguments
        subject = {"symbol": self.symbol} if self.name in self.ABOUT_ONE else {"symbols": [self.symbol]}
        return subject | self.arguments

    @property
    def subjects(self) -> list[str]:
        given = self.given
        return [given["symbol"]] if given.get("symbol") else list(given.get("symbols", []))


class Price(BaseModel):
    kind: Literal["price"] = "price"
    symbol: str
    # Also give the close of this day, or of the last trading day before it, and the change since.
    since: date | None = None


class Metric(BaseModel):
    """One figure about one stock, with no verdict."""

    kind: Literal["metric"] = "metric"
    symbol: str
    metric: MetricName


class Research(BaseModel):
    kind: Literal["research"] = "research"
    symbol: str
    analysis_depth: Depth | None = None
    focus_areas: list[str] = []
    considering: Side | None = None


class Explain(BaseModel):
    kind: Literal["explain"] = "explain"
    term: str
    symbol: str | None = None


class MarketHours(BaseModel):
    kind: Literal["market_hours"] = "market_hours"
    day: date | None = None


class Help(BaseModel):
    kind: Literal["help"] = "help"
    topic: str = ""


class Holdings(BaseModel):
    """The portfolio, or one holding with its gain split into price and exchange rate."""

    kind: Literal["holdings"] = "holdings"
    symbol: str | None = None


class Risk(BaseModel):
    kind: Literal["risk"] = "risk"
    # Only the run's own account, and not all of the investor's together.
    one_account: bool = False


class Cap(BaseModel):
    """A ceiling on a share of the portfolio. A stock cap with no `target` covers every stock."""

    scope: Literal["stock", "sector", "industry"]
    target: str = ""
    limit: float


class Rebalance(BaseModel):
    """`caps` and `keep` hold for this plan only."""

    kind: Literal["rebalance"] = "rebalance"
    caps: list[Cap] = []
    keep: list[str] = []
    # The year-end tax plan's sales in this account, in place of the optimiser's orders.
    for_tax: bool = False
    origin: Literal["user", "model", "watch"] = "user"


class Strategy(BaseModel):
    kind: Literal["strategy"] = "strategy"
    strategy_type: StrategyType | None = None
    exclude_symbols: list[str] = []
    exclude_sectors: list[str] = []
    exclude_industries: list[str] = []
    # A card of the adopted strategy, on which its weights can be changed.
    revise: bool = False


class ChangeSettings(BaseModel):
    """Profile fields and restrictions to set, or with `lift` to remove. Saved only once confirmed."""

    kind: Literal["change_settings"] = "change_settings"
    profile: dict[str, Any] = {}
    caps: list[Cap] = []
    never_buy: list[str] = []
    never_sell: list[str] = []
    lift: bool = False
    confirmed: bool = False


class ShowSettings(BaseModel):
    kind: Literal["show_settings"] = "show_settings"


class Briefing(BaseModel):
    """A show for `date` (YYYYMMDD in its market; the latest by default), or a closing for `scripts`."""

    kind: Literal["briefing"] = "briefing"
    date: str | None = None
    market: Literal["US", "KRX"] = "US"
    # The week in review, which covers both markets.
    week: bool = False
    user_tickers: list[str] | None = None
    scripts: list[dict[str, Any]] | None = None


class Watch(BaseModel):
    """A price alert. With neither bound, `price` is watched from whichever side the quote is on."""

    kind: Literal["watch"] = "watch"
    symbol: str
    below: Decimal | None = None
    above: Decimal | None = None
    price: Decimal | None = None


class ShowWatches(BaseModel):
    kind: Literal["show_watches"] = "show_watches"
    symbol: str | None = None


class EndAlerts(BaseModel):
    """Ends the price alerts on a stock, or on all. A holding's stop and target stay."""

    kind: Literal["end_alerts"] = "end_alerts"
    symbol: str | None = None


class Star(BaseModel):
    """Puts a stock on the watchlist, or takes it off."""

    kind: Literal["star"] = "star"
    symbol: str
    starred: bool = True


class AddNote(BaseModel):
    kind: Literal["add_note"] = "add_note"
    symbol: str
    text: str


class SetExit(BaseModel):
    """A holding's stop or target. It can lead to a sale, so it is saved only once confirmed."""

    kind: Literal["set_exit"] = "set_exit"
    symbol: str
    below: Decimal | None = None
    above: Decimal | None = None
    confirmed: bool = False


class Standing(BaseModel):
    """A standing order, or with `replaces` new terms for one. If it trades, it waits for approval."""

    kind: Literal["standing"] = "standing"
    terms: Terms
    replaces: int | None = None
    # What the words left open and HAMA chose, for the card to point out.
    assumed: list[Literal["interval", "base"]] = []
    # Words of the message that were taken for remarks.
    set_aside: str = ""
    # The investor has given the second factor for placing live orders without asking.
    verified: bool = False
    origin: Literal["user", "model"] = "user"

    @property
    def symbol(self) -> str | None:
        return self.terms.symbol


class EditStanding(BaseModel):
    """Changes some terms on a standing order's waiting card."""

    kind: Literal["edit_standing"] = "edit_standing"
    approval_id: str
    changes: dict[str, Any]


class ManageStanding(BaseModel):
    """Pauses, resumes or ends the standing order meant. Where several could be meant, it asks."""

    kind: Literal["manage_standing"] = "manage_standing"
    deed: Literal["pause", "resume", "end"]
    symbol: str | None = None
    only: Literal["schedule", "trailing"] | None = None
    order_id: int | None = None


class FollowApproval(BaseModel):
    """Waits on the proposal that was made together with its run, and reports what came of it."""

    kind: Literal["follow_approval"] = "follow_approval"
    title: str


class RecordEntry(BaseModel):
    """Something done elsewhere, to be booked in a tracked portfolio once confirmed."""

    kind: Literal["record_entry"] = "record_entry"
    entry: Literal["buy", "sell", "deposit", "withdrawal", "dividend"]
    symbol: str | None = None
    quantity: Decimal | None = None
    price: Decimal | None = None
    amount: Decimal | None = None
    amount_currency: Literal["KRW", "USD"] = "KRW"
    day: date | None = None
    confirmed: bool = False


class TaxEstimate(BaseModel):
    kind: Literal["tax_estimate"] = "tax_estimate"
    sell_everything: bool = False


class Export(BaseModel):
    kind: Literal["export"] = "export"
    table: Literal["holdings", "trades", "audit"] = "trades"
    format: Literal["xlsx", "csv"] = "xlsx"


class TrackRecord(BaseModel):
    kind: Literal["track_record"] = "track_record"
    topics: list[Literal["performance", "decisions", "calls"]] = []
    period: Literal["week", "month", "year", "all"] = "all"


class Ask(BaseModel):
    """An open question, for the analyst. `fallback` is the rules' own reading, for when the model fails."""

    kind: Literal["ask"] = "ask"
    question: str
    fallback: list[dict[str, Any]] = []


class Choice(BaseModel):
    """A button under an answer; tapping it sends `message`, which stands for `requests` if there are any."""

    label: str
    message: str
    requests: list[dict[str, Any]] | None = None
    # Where it acts, if not in the portfolio of the run that offers it.
    portfolio_id: int | None = None


class Reply(BaseModel):
    """Words that need no agent, usually a question back. `pending` is what the next message completes."""

    kind: Literal["reply"] = "reply"
    text: str
    choices: list[Choice] = []
    pending: dict[str, Any] | None = None
    # It settles nothing, so the questions before it can still be answered in words.
    questions_stay_open: bool | None = None
    outcome: Outcome | None = None
    links: list[dict[str, str]] = []
    symbol: str | None = None
    written_by: Literal["model", "template"] = "template"


Request = Annotated[
    Order
    | EditOrder
    | Cancel
    | Revise
    | StopTrading
    | Estimate
    | ShowOrders
    | ShowApprovals
    | Query
    | Price
    | Metric
    | Research
    | Explain
    | MarketHours
    | Help
    | Holdings
    | Risk
    | Rebalance
    | Strategy
    | ChangeSettings
    | ShowSettings
    | Briefing
    | Watch
    | ShowWatches
    | EndAlerts
    | Star
    | AddNote
    | SetExit
    | Standing
    | EditStanding
    | ManageStanding
    | FollowApproval
    | RecordEntry
    | TaxEstimate
    | Export
    | TrackRecord
    | Ask
    | Reply,
    Field(discriminator="kind"),
]

parse_request = TypeAdapter[Request](Request).validate_python
