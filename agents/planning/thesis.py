"""A strategy's thesis in a model's words. The model chooses nothing, and code prints every figure."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from foundation.words import percent
from llm import prompts, publishing, writing
from llm.claims import Claim
from llm.client import Model
from llm.facts import Fact
from llm.listing import listing
from llm.sheet import Sheet
from portfolio.strategy.plans import CLASS_LABELS, PROMISES, Plan

PROMPT = Path(__file__).with_name("thesis.yaml")


class Thesis(BaseModel):
    claims: list[Claim] = Field(min_length=2, max_length=5)


def write(plan: Plan, model: Model | None, expertise: str) -> dict[str, Any]:
    """The plan's fields that a model has rewritten, if any."""
    facts = facts_of(plan)
    prompt = prompts.render(
        PROMPT,
        aim=str(PROMISES[plan["strategy_type"]]),
        tolerance=plan["risk_tolerance"],
        expertise=expertise,
        facts=listing(facts),
    )

    def accept(thesis: Thesis) -> dict[str, Any]:
        passages = [publishing.publish(claim, Sheet(facts), grounded=True) for claim in thesis.claims]
        publishing.require_most(passages)
        whole = publishing.joined(passages)
        return {"investment_thesis": whole.text, "thesis_spans": whole.spans, "written_by": "model"}

    unchanged: dict[str, Any] = {}
    return writing.write(model, prompt, Thesis, accept=accept, template=lambda: unchanged).value


def facts_of(plan: Plan) -> list[Fact]:
    facts = [Fact("market", plan["market"], kind="statement")]
    for name, share in plan["target_allocation"].items():
        facts.append(_weight(name, str(CLASS_LABELS[name]), share, series="classes"))
    for pick in plan["recommended_stocks"]:
        name, symbol = pick["stock_name"], pick["symbol"]
        facts.append(_weight(f"weight:{symbol}", name, pick["weight"], series="stocks"))
        facts.append(Fact(f"reason:{symbol}", _("Case for holding"), shown=pick["reason"], subject=name))
    past_year = {
        "volatility": _("This mix's volatility over the past 1 year"),
        "max_drawdown": _("This mix's worst drawdown over the past 1 year"),
    }
    for figure, value in (plan["past_year"] or {}).items():
        label = past_year[figure]
        facts.append(Fact(figure, label, value * 100, "percent", shown=percent(value)))
    return [replace(fact, as_of=plan["as_of"], source=_("This strategy")) for fact in facts]


def _weight(id: str, name: str, share: float, series: str) -> Fact:
    return Fact(
        id, _("target weight"), share * 100, "percent", shown=percent(share), subject=name, series=series
    )
