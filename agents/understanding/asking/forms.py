"""Each topic that a query answers: which query, and how a question fills in its arguments."""

from collections.abc import Callable
from dataclasses import dataclass, field

from agents.runs.requests import Query
from agents.understanding.asking import about_markets, about_me, suppositions
from agents.understanding.asking.wording import Arguments, Wording
from agents.understanding.cues import cue
from foundation.rest import jsonable

Filler = Callable[[Wording], Arguments]


@dataclass(frozen=True)
class Form:
    query: str
    fillers: tuple[Filler, ...]
    fixed: Arguments = field(default_factory=dict)

    def said_in(self, words: Wording) -> Arguments:
        """Only what the words themselves say."""
        filled = {key: value for filler in self.fillers for key, value in filler(words).items()}
        return {key: value for key, value in filled.items() if _is_said(key, value)}

    def request(self, said: Arguments) -> Query:
        return Query.of(self.query, jsonable(self.fixed | said))


def _is_said(key: str, value: object) -> bool:
    return value is not None and value != [] and (value is not False or key == "ascending")


_REPORT_FOCUS = {
    "summary": cue(
        "요약|[한두세\\d] 줄|짧게|간단히|결론만|핵심만",
        "summar(?:y|i[sz]e)|tl;?dr|in short|(?:one|two|three|\\d) (?:lines?|sentences?)|shorter",
    ),
    "change": cue(
        "바[뀌꿀꾸뀔]|뒤집|달라지|조건|트리거|틀렸다고",
        "chang(?:e|es) (?:your|the|that)|flip|would make (?:you|it)|would it take|wrong",
    ),
    "outcome": cue(
        "맞았|그 뒤|그 후|이후|어떻게 됐|도달|닿|걸[렸린]|결과",
        "turn(?:ed)? out|since|hit|play(?:ed)? out|work(?:ed)? out|were you right",
    ),
    "list": cue("목록|리스트|지금까지|뭐뭐|전부", "list|all (?:the|your|my)|past reports|which stocks"),
    "levels": cue("목표(?: 주)?가|손절(?:가|선| 라인)|스탑", "target|stop"),
}


def _reports(words: Wording) -> Arguments:
    return {"symbols": words.stocks, "focus": words.pick(_REPORT_FOCUS)}


def _about(words: Wording) -> Arguments:
    """The calendar finds a release's or a holiday's name in the words itself."""
    return {"about": words.typed[-200:]}


FORMS = {
    "quote": Form("quote", (about_markets.quote,)),
    "compare": Form("compare", (about_markets.compare,)),
    "screen": Form("screen", (about_markets.screen,)),
    "move": Form("move", (about_markets.move,)),
    "news": Form("news", (about_markets.news,)),
    "market": Form("market", (about_markets.market,)),
    "flows": Form("flows", (about_markets.flows,)),
    "calendar.releases": Form("calendar", (about_markets.calendar, _about), {"kinds": ["releases"]}),
    "calendar.earnings": Form("calendar", (about_markets.calendar,), {"kinds": ["earnings"]}),
    "calendar.hours": Form("calendar", (about_markets.calendar, _about), {"kinds": ["hours"]}),
    "financials": Form("financials", (about_markets.financials,)),
    "dividends.stock": Form("dividends", (about_me.dividends,)),
    "dividends.mine": Form("dividends", (about_me.dividends,)),
    "history.valuation": Form("history", (about_markets.history, about_markets.level)),
    "history.frequency": Form(
        "history", (about_markets.history, about_markets.frequency), {"kind": "frequency"}
    ),
    "history.correlation": Form("history", (about_markets.history,), {"kind": "correlation"}),
    "history.preferred": Form("history", (about_markets.history,), {"kind": "preferred"}),
    "holdings": Form("holdings", (about_me.holdings,)),
    "performance": Form("performance", (about_me.performance,)),
    "trades": Form("trades", (about_me.trades,)),
    "what_if.trade": Form("what_if", (suppositions.trade,)),
    "what_if.shock": Form("what_if", (suppositions.shock,)),
    "what_if.break_even": Form("what_if", (suppositions.break_even,)),
    "simulate.past": Form("simulate", (suppositions.simulate_past,)),
    "simulate.goal": Form("simulate", (suppositions.simulate_goal,)),
    "tax.year": Form("tax", (about_me.tax, about_me.tax_year)),
    "tax.harvest": Form("tax", (about_me.tax,), {"focus": "harvest"}),
    "tax.accounts": Form("tax", (about_me.tax, about_me.tax_accounts), {"focus": "accounts"}),
    "reports": Form("reports", (_reports,)),
}


def topic_of(query: Query) -> str:
    """Also for a query that a button or a model asked."""
    given = query.given
    match query.name:
        case "calendar":
            part = next(iter(given.get("kinds", [])), "")
            return f"calendar.{part if part in ('earnings', 'hours') else 'releases'}"
        case "dividends":
            return "dividends.stock" if given.get("symbols") else "dividends.mine"
        case "history":
            kind = str(given.get("kind")).replace("seasonality", "frequency")
            return f"history.{kind}" if f"history.{kind}" in FORMS else "history.valuation"
        case "what_if" if given.get("side") or "target_weight" in given:
            return "what_if.trade"
        case "what_if":
            return "what_if.shock" if {"change", "level"} & given.keys() else "what_if.break_even"
        case "simulate":
            return "simulate.past" if given.get("symbols") else "simulate.goal"
        case "tax":
            return f"tax.{given['focus']}" if given.get("focus") in ("harvest", "accounts") else "tax.year"
    return query.name
