"""What a row says happened, from the many words that brokers have for it."""

import re
from enum import StrEnum
from functools import lru_cache


class Action(StrEnum):
    BALANCE = "balance"
    BUY = "buy"
    SELL = "sell"
    TRANSFER_IN = "transfer_in"
    TRANSFER_OUT = "transfer_out"
    SPLIT = "split"


# Money moved and no share did: a deposit, interest, or the cash half of a trade that has its own row.
CASH_ONLY = "cash_only"

_FIRST_MATCH_WINS: list[tuple[str, Action | str | None]] = [
    (r"취소|정정|거부|미체결|공매도|cancel|reject|short|cover", None),
    (
        r"입금|출금|송금|환전|외화매[수도입]|이자|이용료|배당금|분배금|배당세|원천|^(?:rp|cma|mmf|mmw|발행어음)",
        CASH_ONLY,
    ),
    (r"^(?:cash)?(?:deposit|withdraw|dividend|interest|fee|tax)|^(?:현금)?배당$|^이체$|^수수료$", CASH_ONLY),
    (r"매수.*매도|매도.*매수|buy.*sell", None),
    (r"매수|매입|구매|buy|bought|purchase|^b$", Action.BUY),
    (r"매도|매각|판매|sell|sold|sale|^s$", Action.SELL),
    (r"^(?:분할|split)$", Action.SPLIT),
    # A split or merger shown as shares leaving and arriving has no honest price for either row.
    (r"분할|병합|합병|감자", None),
    (r"입고|transferin", Action.TRANSFER_IN),
    (r"출고|transferout", Action.TRANSFER_OUT),
    (r"^(?:잔고|balance)$", Action.BALANCE),
]


@lru_cache(maxsize=1024)
def action_named(text: str) -> Action | str | None:
    word = re.sub(r"[\W_]+", "", text).lower()
    return next((action for pattern, action in _FIRST_MATCH_WINS if re.search(pattern, word)), None)
