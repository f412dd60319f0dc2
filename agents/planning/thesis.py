"""A strategy's thesis in a model's words. The model chooses nothing, and every figure is checked."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, Field

from llm import prompts, writing
from llm.claims import Claim, check_claim
from llm.client import Model
from llm.facts import Fact, listing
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
        claims = [check_claim(claim, facts).require() for claim in thesis.claims]
        return {
            "investment_thesis": " ".join(claim.text for claim in claims),
            "thesis_spans": [span for claim in claims for span in ({"text": " "}, *claim.spans)][1:],
            "written_by": "model",
        }

    unchanged: dict[str, Any] = {}
    return writing.write(model, prompt, Thesis, accept=accept, template=lambda: unchanged).value


def facts_of(plan: Plan) -> list[Fact]:
    facts = [Fact("market", plan["market"])]
    for name, share in plan["target_allocation"].items():
        label = str(CLASS_LABELS[name])
        facts.append(Fact(name, label, share * 100, "percent", about=(label,)))
    for pick in plan["recommended_stocks"]:
        name = pick["stock_name"]
        facts.append(Fact(f"weight:{pick['symbol']}", name, pick["weight"] * 100, "percent", about=(name,)))
        facts.append(Fact(f"reason:{pick['symbol']}", f"{name}: {pick['reason']}", about=(name,)))
    past_year = {
        "volatility": _("This mix's volatility over the past 1 year"),
        "max_drawdown": _("This mix's worst drawdown over the past 1 year"),
    }
    for figure, value in (plan["past_year"] or {}).items():
        facts.append(Fact(figure, past_year[figure], value * 100, "percent"))
    return [replace(fact, as_of=plan["as_of"], source=_("This strategy")) for fact in facts]
