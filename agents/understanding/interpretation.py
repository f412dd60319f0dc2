"""The shape in which a model gives its reading. It names no symbol: code looks the company up."""

from typing import Literal

from pydantic import BaseModel, Field

from agents.runs.requests import Depth, MetricName, Side, StrategyType


class Intent(BaseModel):
    kind: Literal[
        "order",
        "standing_order",
        "cancel",
        "watch",
        "rebalance",
        "never_buy",
        "never_sell",
        "price",
        "metric",
        "research",
        "holdings",
        "risk",
        "strategy",
        "briefing",
        "market_hours",
        "show_orders",
        "show_approvals",
        "show_settings",
        "tax_estimate",
        "export",
        "track_record",
        "help",
    ]
    company: str | None = Field(None, max_length=80, description="Copied letter for letter from the message")
    side: Side | None = None
    quantity: int | None = None
    amount: float | None = Field(None, description="Money to spend or raise")
    fraction: float | None = Field(None, description="Of the holding: 0.5 is half, 1 is all")
    price: float | None = Field(
        None, description="An order's limit, or the level of a watch or a standing order"
    )
    metric: MetricName | None = None
    depth: Depth | None = None
    strategy_type: StrategyType | None = None


class Interpretation(BaseModel):
    requests: list[Intent] = Field([], max_length=5)
    is_a_question: bool = Field(False, description="It is a question that no request serves")
