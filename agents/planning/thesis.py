"""A strategy's thesis in a model's words. The model chooses nothing, and every figure is checked."""

from pathlib import Path

from pydantic import BaseModel, Field

from llm import prompts, writing
from llm.claims import Claim, check_claim
from llm.client import Model
from llm.facts import Fact, listing
from portfolio.strategy.plans import CLASS_LABELS, PROMISES, Plan

PROMPT = Path(__file__).with_name("thesis.yaml")


class Thesis(BaseModel):
    claims: list[Claim] = Field(min_length=2, max_length=5)


def write(plan: Plan, model: Model | None) -> writing.Written[str]:
    facts = facts_of(plan)
    prompt = prompts.render(
        PROMPT,
        aim=str(PROMISES[plan["strategy_type"]]),
        tolerance=plan["risk_tolerance"],
        facts=listing(facts),
    )

    def accept(thesis: Thesis) -> str:
        return " ".join(check_claim(claim, facts).require().text for claim in thesis.claims)

    return writing.write(model, prompt, Thesis, accept=accept, template=lambda: plan["investment_thesis"])


def facts_of(plan: Plan) -> list[Fact]:
    facts = [Fact("market", plan["market"])]
    for name, share in plan["target_allocation"].items():
        label = str(CLASS_LABELS[name])
        facts.append(Fact(name, label, share * 100, "percent", about=(label,)))
    for pick in plan["recommended_stocks"]:
        name = pick["stock_name"]
        facts.append(Fact(f"weight:{pick['symbol']}", name, pick["weight"] * 100, "percent", about=(name,)))
        facts.append(Fact(f"reason:{pick['symbol']}", f"{name}: {pick['reason']}", about=(name,)))
    for figure, value in (plan["past_year"] or {}).items():
        facts.append(Fact(figure, f"{figure} of this mix over the past 1 year", value * 100, "percent"))
    return facts
