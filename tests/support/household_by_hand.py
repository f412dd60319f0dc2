"""The trial household's figures, worked out from the market's CSV files with none of the product's code."""

from datetime import date, timedelta
from functools import cache

from benchmarks.harness import household


@cache
def close(symbol, day):
    return float(household.close(symbol, date.fromisoformat(str(day))))


def rate(symbol, day):
    return 1 if symbol.endswith((".KS", ".KQ")) else close("KRW=X", day)


@cache
def _history(account):
    chosen = [each for each in household.ACCOUNTS if account in (None, each.account_type)]
    return [(str(record["day"]), record) for each in chosen for record in household.records(each)]


def records(through, account=None):
    last = str(through)
    return [record for day, record in _history(account) if day <= last]


def shares(day, account=None):
    held = {}
    for record in records(day, account):
        if sign := {"buy": 1, "sell": -1}.get(record["kind"]):
            held[record["symbol"]] = held.get(record["symbol"], 0) + sign * float(record["quantity"])
    return held


def cash_change(record):
    sign = -1 if record["kind"] in ("buy", "withdrawal") else 1
    amount = float(record.get("amount") or record["price"] * record["quantity"])
    in_won = int(amount * rate(record["symbol"], record["day"])) if "symbol" in record else amount
    return sign * in_won - float(record.get("fee", 0) + record.get("tax", 0))


def values(day, account=None):
    return {s: count * close(s, day) * rate(s, day) for s, count in shares(day, account).items()}


@cache
def total(day, account=None):
    return sum(values(day, account).values()) + sum(map(cash_change, records(day, account)))


def paid_in(start, end, account=None):
    moves = (r for r in records(end, account) if "symbol" not in r and str(r["day"]) >= str(start))
    return sum(map(cash_change, moves))


def gain(start, end, account=None):
    eve = date.fromisoformat(start) - timedelta(days=1)
    return total(end, account) - total(eve, account) - paid_in(start, end, account)
