"""Research as the analyst's tool: the analysts' findings and the rule's verdict, with no report filed."""

from dataclasses import replace
from datetime import datetime

from django.conf import settings
from django.utils.translation import gettext as _

from agents.analyst.lookups import Lookup
from agents.research import analyst_pool, consensus
from agents.research.analysts.cases import best_points
from agents.research.findings import Findings, Subject, facts_of, joined
from agents.research.models import Report
from agents.runs.context import RunContext
from foundation.words import say
from llm.errors import ToolError
from llm.facts import Fact
from market import instruments, store
from queries.arguments import Arguments, Symbol
from queries.results import Items, Result, cite

NAME = "research"
DESCRIPTION = (
    "HAMA's verdict on one stock or ETF (buy, hold or sell, by a fixed rule), its target and stop, and the "
    "evidence: valuation, earnings, chart, flows, news and the macro setting. "
    "For whether to buy, sell or hold."
)


class ResearchArguments(Arguments):
    symbol: Symbol


def look_up(key: str, arguments: ResearchArguments, run: RunContext) -> Lookup:
    instrument = instruments.get(arguments.symbol)
    if not instrument.tradable:
        raise ToolError("Only a stock or an ETF gets a verdict.")
    workers = list(analyst_pool.ANALYSTS)
    analyst_pool.fetch(Subject(store.view(), instrument), workers, settings.RESEARCH_WORKER_SECONDS)
    subject = Subject(store.view(), instrument)
    findings = analyst_pool.findings_on(subject, workers)
    if (agreed := consensus.reach(subject, findings, run.user.profile)) is None:
        raise ToolError(" ".join(gap["reason"] for gap in consensus.gaps_in(findings)))
    findings["opening"] = consensus.opening(subject, agreed)
    return _as_lookup(key, instrument.symbol, findings, subject.view.at, subject.quote.source)


def of_report(key: str, report: Report) -> Lookup:
    return _as_lookup(key, report.symbol, report.findings, report.at, "")


def _as_lookup(key: str, symbol: str, findings: Findings, at: datetime, source: str) -> Lookup:
    name, verdict = instruments.get(symbol).label, joined(findings["opening"]["summary"])
    sides = {"bull": (1, _("For it")), "bear": (-1, _("Against it"))}
    result = Result(
        title=say("Research on {name}", name=name),
        understood=say("Research on {name}", name=name),
        sentence=verdict,
        rows=[
            {"name": point["text"], "group": side}
            for side, (sign, _title) in sides.items()
            for point in best_points(findings, sign, count=3)
        ],
        blocks=[Items([], title, side) for side, (_sign, title) in sides.items()],
        gaps=[f"{gap['label']}: {gap['reason']}" for gap in consensus.gaps_in(findings)],
        sources=cite(_("Prices"), [source]),
    )
    facts = [
        Fact(key, findings["opening"]["summary"][0]["text"], kind="statement"),
        *(
            replace(fact, id=f"{key}.{fact.id}", subject="" if fact.is_quotation else fact.subject or name)
            for fact in facts_of(findings.values())
        ),
        *(Fact(f"{key}.gap{n}", gap, kind="statement") for n, gap in enumerate(result.gaps, start=1)),
    ]
    return {
        "key": key,
        "result": result.stored(NAME, {"symbol": symbol}, at),
        "facts": [f.to_json() for f in facts],
    }
