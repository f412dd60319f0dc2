"""Costs and the safety margins of an order."""

from datetime import timedelta
from decimal import Decimal

from hama.settings.env import env

COMMISSION = {
    "KRX": Decimal(env.str("HAMA_COMMISSION_KRX", default="0.00015")),
    "US": Decimal(env.str("HAMA_COMMISSION_US", default="0.0025")),
}
PAPER_CASH = Decimal(100_000_000)
# How far past the quote an order's limit lies when the investor names none.
DEFAULT_LIMIT_MARGIN = Decimal("0.01")
# How far the dollar may rise between a proposal and its fill.
FX_MARGIN = Decimal("0.03")
# A proposal whose price has moved further than this is withdrawn at approval.
MAX_PRICE_DRIFT = Decimal("0.03")
PROPOSAL_LIFETIME = timedelta(hours=24)
