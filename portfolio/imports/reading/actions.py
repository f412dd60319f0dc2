"""What a row says happened, from the many words that brokers have for it."""

import re
from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache


class Action(StrEnum):
    BALANCE = "balance"
    BUY = "buy"
    SELL = "sell"
    TRANSFER_IN = "transfer_in"
    TRANSFER_OUT = "transfer_out"
    SPLIT = "split"
    RENAME = "rename"
    # Shares lent or pledged, and back from that. They stay the investor's.
    LEND = "lend"
    RETURN = "return"
    DIVIDEND = "dividend"
    WITHHOLDING = "withholding"
    INTEREST = "interest"
    FEE = "fee"
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    EXCHANGE = "exchange"
    CASH_BALANCE = "cash_balance"


CASH_ACTIONS = frozenset(
    {
        Action.DIVIDEND,
        Action.WITHHOLDING,
        Action.INTEREST,
        Action.FEE,
        Action.DEPOSIT,
        Action.WITHDRAWAL,
        Action.EXCHANGE,
        Action.CASH_BALANCE,
    }
)


class Hint(StrEnum):
    """What a row says that is not yet an action: it needs its sign or another row, or books nothing."""

    # The cash half of a trade that has its own row, or cash parked in a CMA.
    INTERNAL_CASH = "internal_cash"
    OLD_SHARES = "old_shares"
    NEW_SHARES = "new_shares"
    BONUS_SHARES = "bonus_shares"
    OLD_NAME = "old_name"
    NEW_NAME = "new_name"
    # Cash or shares moved, and the sign says which way.
    MOVED = "moved"
    # A short sale, a merger or the like, which the investor must put in other terms.
    UNSUPPORTED = "unsupported"


Said = Action | Hint

_CANCELS = re.compile(r"취소|cancel+(?:ed|ation)?|reversal|reversed", re.IGNORECASE)
_SPLIT = r"(?:분할|병합|감자|split)"
_RENAME = r"(?:(?:코드|종목|티커|심볼|명칭|상호|명|isin)변경|(?:symbol|ticker|name)change)"
# Matched against the cell in lower case, without spaces or punctuation.
_FIRST_MATCH_WINS: list[tuple[str, Said]] = [
    # These open a sentence that goes on to name the company, which may be Best Buy.
    (r"^youbought|^reinvestment|^reinvestshares|^dividendreinvestment$|^drip$", Action.BUY),
    (r"^yousold", Action.SELL),
    (r"^dividendreceived", Action.DIVIDEND),
    (
        r"정정|거부|미체결|공매도|대주매|reject|short(?!term)|cover|toopen|toclose|^[bs]t[oc]$",
        Hint.UNSUPPORTED,
    ),
    (r"합병|회사분할|[인물]적분할|merger|spinoff", Hint.UNSUPPORTED),
    (
        r"(?:배당|분배금?|원천|이자|이용료).*세(?!전|후)|원천|외국납부|withh[oe]ld|^(?:nra|foreign|d)tax",
        Action.WITHHOLDING,
    ),
    (r"재투자.*(?:매수|입고)|(?:공모주?|유상(?:증자|주)?|청약).*입고", Action.BUY),
    (r"(?:무상(?:증자|주)?|주식배당|배당주식?).*입고|^무상증자$|^주식배당$|stockdividend", Hint.BONUS_SHARES),
    (r"배당|분배금|dividend|^[cm]?div$|(?:qual|qualified|cash|special)div|capgain", Action.DIVIDEND),
    (r"(?:융자|대출|신용|연체)이자|margininterest", Action.FEE),
    (r"이자|이용료|대여(?:수수)?료|interest|^int$|^slip$", Action.INTEREST),
    (r"환전|외화매[수도입각]|^exchange$|currencyconversion", Action.EXCHANGE),
    (r"조건부|환매|^(?:rp|cma|mmf|mmw|발행어음)|(?:rp|mmf|mmw)매|sweep", Hint.INTERNAL_CASH),
    (r"(?:매수|매도|매매|구매|판매|청약|공모).*(?:입금|출금|대금|환불)", Hint.INTERNAL_CASH),
    (
        r"수수료|보관료|fees?$|^(?:cash)?tax$|^세금(?:출금)?$",
        Action.FEE,
    ),
    (r"입출금|deposits?withdrawals?", Hint.MOVED),
    (r"입금|deposit|fundsreceived|contribution", Action.DEPOSIT),
    (r"출금|송금|withdraw", Action.WITHDRAWAL),
    (r"매수.*매도|매도.*매수|buy.*sell", Hint.UNSUPPORTED),
    (r"매수|매입|구매|buy|bought|purchase|^b$|^bot$", Action.BUY),
    (r"매도|매각|판매|sell|sold|sale|^s$|^sld$", Action.SELL),
    (r"(?:대여|대차|담보|대용).*입고|^return$", Action.RETURN),
    (r"(?:대여|대차|담보|대용).*출고|^lend$", Action.LEND),
    (rf"{_SPLIT}.*(?:출고|out$)", Hint.OLD_SHARES),
    (rf"{_SPLIT}.*(?:입고|in$)", Hint.NEW_SHARES),
    (rf"{_SPLIT}|^spl$", Action.SPLIT),
    (rf"{_RENAME}.*(?:출고|out$)", Hint.OLD_NAME),
    (rf"{_RENAME}.*(?:입고|in$)", Hint.NEW_NAME),
    (rf"{_RENAME}|^rename$", Action.RENAME),
    (r"입고|transferin$|^acati$", Action.TRANSFER_IN),
    (r"출고|transferout$|^acato$", Action.TRANSFER_OUT),
    (r"^이체$|^대체$|transfer|^ach$|^wire|^journal", Hint.MOVED),
    (r"^(?:잔고|balance)$", Action.BALANCE),
]
# One column may say only 입고 or 입금, while the next says 대여상환입고 or 배당금.
_VAGUE = (Action.TRANSFER_IN, Action.TRANSFER_OUT, Action.DEPOSIT, Action.WITHDRAWAL, Hint.MOVED)
_LEGS = {
    (Action.SPLIT, Action.TRANSFER_IN): Hint.NEW_SHARES,
    (Action.SPLIT, Action.TRANSFER_OUT): Hint.OLD_SHARES,
    (Action.RENAME, Action.TRANSFER_IN): Hint.NEW_NAME,
    (Action.RENAME, Action.TRANSFER_OUT): Hint.OLD_NAME,
}


@lru_cache(maxsize=1024)
def action_named(text: str) -> Said | None:
    """Of a cancellation, what it cancels."""
    word = _CANCELS.sub("", re.sub(r"[\W_]+", "", text).lower())
    return next((action for pattern, action in _FIRST_MATCH_WINS if re.search(pattern, word)), None)


@lru_cache(maxsize=1024)
def action_of(cells: tuple[str, ...]) -> Said | None:
    """What a row's columns say between them. The most telling wins, and among equals the first."""
    found = [said for said in map(action_named, cells) if said]
    for (whole, direction), leg in _LEGS.items():
        if whole in found and direction in found:
            return leg
    if found and all(said in _VAGUE for said in found):
        # 대여 beside 출고 means nothing until the two are read together.
        joined = (action_named("".join(order)) for order in (cells, cells[::-1]))
        return next((said for said in joined if said in (Action.LEND, Action.RETURN)), found[0])
    return min(found, key=lambda said: (said in _VAGUE, said in (Action.BUY, Action.SELL)), default=None)


@lru_cache(maxsize=1024)
def says_cancelled(text: str) -> bool:
    return bool(_CANCELS.search(text))


def share_of_actions(cells: Iterable[str]) -> float:
    filled = [cell for cell in cells if cell]
    known = sum(action_named(cell) not in (None, Hint.UNSUPPORTED) for cell in filled)
    return known / len(filled) if filled else 0
