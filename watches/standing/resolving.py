"""From terms as they were asked for to the exact terms of a card, or to the reason that there can be none."""

from datetime import date, timedelta
from decimal import Decimal
from itertools import islice

from django.utils.translation import gettext as _

from accounts.models import Level, Profile
from foundation.errors import Refusal
from foundation.words import money, say, shares
from market import instruments, rules, sessions
from market.store import MarketView
from portfolio.models import Portfolio, Position
from portfolio.restrictions.models import Restriction
from queries import measures
from trading import halt
from trading.tickets import MAX_PRICE, Ticket
from watches.standing import holdings, schedule, sizes, wording
from watches.standing.terms import GAIN, OWN, Step, Terms

USUAL_LIFE = {"schedule": timedelta(days=364), "other": timedelta(days=90)}
LONGEST_LIFE = timedelta(days=5 * 365 + 2)
# The worst price that HAMA suggests: this far past a trigger's price, or with no such price past today's.
PAST_THE_TRIGGER, PAST_TODAY = Decimal("0.05"), Decimal("0.2")
# A third is written 0.333…, and three of them must still make a whole share.
_LAST_DIGIT = Decimal("1e-9")


def resolve(terms: Terms, portfolio: Portfolio, view: MarketView) -> Terms:
    """Resolving its own result changes nothing, so an edit is checked like a new order."""
    terms = terms.but(saves_up=False, most_shares=None)
    _require_one_meaning(terms)
    if terms.trades:
        _require_allowed(terms, portfolio)
    if terms.kind == "price":
        terms = _each_part(terms, [_with_level(terms, part, portfolio, view) for part in terms.parts])
    elif terms.kind == "measure":
        _require_not_yet_true(terms, portfolio, view)
    elif terms.kind == "trailing" and terms.under(view.quote(terms.subject or "").price) <= 0:
        raise Refusal("bad_price", _("Give a price above 0 to watch for, on at least one side."))
    terms = _with_dates(terms, view)
    if terms.action == "sell":
        terms = _with_shares(terms, _position(terms, portfolio))
    if terms.trades:
        terms = _with_a_whole_share(_with_worst_price(terms, view), view)
    return terms.but(from_cost=False, repeats=terms.repeats or (terms.action == "tell" and not terms.symbol))


def _invalid(detail: str) -> Refusal:
    return Refusal("invalid", detail)


def _require_one_meaning(terms: Terms) -> None:
    levels = [value for value in (terms.below, terms.above, terms.price, terms.change) if value is not None]
    conditions = [terms.every, terms.trail, terms.trail_amount, terms.steps, levels]
    if sum(map(bool, conditions)) != 1 or (terms.measure and (not levels or terms.price or terms.change)):
        raise _invalid(
            _("Give one condition: a price, steps, a trailing fall, a measure's level or a schedule.")
        )
    if len(levels) > 1 and not (terms.action == "tell" and terms.measure):
        raise _invalid(_("Give one price for each order."))
    if (
        terms.measure
        and terms.measure not in measures.CATALOGUE
        and (terms.measure not in OWN or terms.trades or terms.at_close)
    ):
        raise _invalid(say("There is no measure named {name}.", name=terms.measure))
    if (terms.at_close or terms.repeats) and not terms.measure:
        raise _invalid(_("Only a condition on a measure can wait for the close, or repeat."))
    if (terms.weekday is not None and terms.every not in ("week", "two_weeks")) or (
        terms.day and terms.every not in ("month", "quarter")
    ):
        raise _invalid(_("A weekday goes with a weekly schedule, and a day of the month with a monthly one."))
    if ((terms.times or terms.starts_on) and not terms.every) or (terms.in_total and not terms.times):
        raise _invalid(_("A first day and a number of times go with a schedule, and a total with both."))
    if terms.trades:
        _require_a_trade(terms)
    elif terms.without_asking or terms.worst_price or terms.watched or any(map(_sizes_of, terms.parts)):
        raise _invalid(
            _("Only a purchase or a sale has a size and a worst price, or is placed without asking.")
        )
    elif (terms.action == "rebalance") != bool(terms.every) or (terms.every and terms.symbol):
        raise _invalid(_("A rebalance takes a schedule and no stock. An alert takes a condition."))
    elif terms.action == "tell" and not (terms.symbol or terms.measure):
        raise _invalid(_("An alert over all holdings needs a measure, such as the day's change."))


def _require_a_trade(terms: Terms) -> None:
    if not terms.symbol:
        raise _invalid(_("Name the stock to buy or sell."))
    instrument, given = instruments.get(terms.symbol), [_sizes_of(part) for part in terms.parts]
    if not instrument.tradable:
        raise Refusal("not_tradable", say("{name} cannot be traded here.", name=instrument.label))
    in_money = {each == ["amount"] for each in given}
    if any(len(each) != 1 for each in given) or len(in_money) > 1 or (terms.steps and _sizes_of(terms)):
        raise Refusal("no_size", _("Give each order one size: shares, or money, or a part of the holding."))
    if terms.action == "buy" and (["fraction"] in given or ["rest"] in given):
        raise Refusal("no_size", _("A standing purchase is for a number of shares or an amount of money."))
    if True in in_money and terms.amount_currency == "USD" and instrument.currency == "KRW":
        raise _invalid(say("{name} is priced in won. Please give the price in won.", name=instrument.label))
    if terms.repeats or (terms.watched and terms.every):
        raise _invalid(_("A condition places its order once. To trade again and again, give a schedule."))


def _sizes_of(part: Step) -> list[str]:
    return [size for size in ("quantity", "amount", "fraction", "rest") if getattr(part, size)]


def _require_allowed(terms: Terms, portfolio: Portfolio) -> None:
    halt.require_running(portfolio.user_id)
    banned, name = (
        Restriction.objects.filter(user=portfolio.user_id).gathered(),
        wording.name_of(terms.symbol),
    )
    lift = _("You can lift it under Settings, Restrictions.")
    if terms.action == "buy" and terms.symbol in banned.never_buy:
        raise Refusal("restricted", f"{say('You set {name} as never to buy.', name=name)} {lift}")
    if terms.action == "sell" and terms.symbol in banned.never_sell:
        raise Refusal("restricted", f"{say('You set {name} as never to sell.', name=name)} {lift}")
    if terms.without_asking and Profile.objects.get(pk=portfolio.user_id).intervention_level == Level.ADVISOR:
        raise Refusal("advisor_always_asks", _("At Advisor, HAMA asks before every order."))


def _position(terms: Terms, portfolio: Portfolio) -> Position:
    if held := portfolio.positions.filter(symbol=terms.symbol, quantity__gt=0).first():
        return held
    detail = say(
        "You hold no {name} in {portfolio}.", name=wording.name_of(terms.symbol), portfolio=portfolio.name
    )
    raise Refusal("not_held", detail)


def _each_part(terms: Terms, changes: list[dict[str, object]]) -> Terms:
    if not terms.steps:
        return terms.but(**changes[0])
    return terms.but(
        steps=[step.model_copy(update=new) for step, new in zip(terms.steps, changes, strict=True)]
    )


def _with_level(terms: Terms, part: Step, portfolio: Portfolio, view: MarketView) -> dict[str, object]:
    instrument = instruments.get(terms.subject or "")
    now, below, above = view.quote(instrument.symbol).price, part.below, part.above
    if sum(level is not None for level in (below, above, part.price, part.change)) != 1:
        raise _invalid(_("Give one price for each order."))
    if part.change is not None:
        held = _position(terms, portfolio) if terms.from_cost else None
        level = (held.native_cost / held.quantity if held else now) * (1 + part.change)
        if part.change < 0 or (part.change == 0 and level < now):
            below = rules.floor_to_tick(instrument, level) if instrument.tradable else round(level, 2)
        else:
            above = rules.ceil_to_tick(instrument, level) if instrument.tradable else round(level, 2)
    elif part.price:
        below, above = (part.price, None) if part.price < now else (None, part.price)
    level = below or above or Decimal(0)
    if not Decimal("0.0001") <= level <= MAX_PRICE:
        raise Refusal("bad_price", _("Give a price above 0 to watch for, on at least one side."))
    if not terms.stop_id and (now <= level if below else now >= level):
        raise _already_true(
            terms, wording.condition(terms.but(below=below, above=above, steps=[]), view), part
        )
    return {"below": below, "above": above, "price": None, "change": None}


def _require_not_yet_true(terms: Terms, portfolio: Portfolio, view: MarketView) -> None:
    if not (terms.subject and terms.measure):
        return
    if terms.measure in OWN:
        [held] = holdings.of([(portfolio.user_id, portfolio.pk)], view).values()
        price = float(view.quote(terms.subject).price)
        value = held.gain(terms.subject, price) if terms.measure == GAIN else held.weight(terms.subject)
    else:
        value = measures.value(view, terms.subject, terms.measure)
    if value is None:
        detail = say(
            "There is no figure for {measure} of {name}, so it cannot be watched.",
            measure=wording.measure_name(terms.measure),
            name=wording.name_of(terms.subject),
        )
        raise Refusal("no_figure", detail)
    if terms.meets(value) and not terms.repeats:
        raise _already_true(terms, wording.reading(terms, terms.subject, value), terms)


def _already_true(terms: Terms, now: str, part: Step) -> Refusal:
    """An investor who wants the trade now can have an ordinary order."""
    now_instead = []
    if terms.trades and terms.symbol and part.quantity and not terms.steps:
        now_instead = [Ticket(terms.symbol, terms.action.upper(), part.quantity).as_suggestion()]
    detail = say("{now} So that is already true, and I set nothing up.", now=now)
    return Refusal("already_true", detail, suggestions=now_instead)


def _with_dates(terms: Terms, view: MarketView) -> Terms:
    exchange = schedule.exchange_of(terms)
    today = sessions.local_day(exchange, view.at)
    for day in filter(None, (terms.starts_on, terms.ends_on)):
        if day > today + LONGEST_LIFE or (day == terms.ends_on and day < today):
            raise _invalid(_("A standing order ends between today and five years from now."))
    if terms.kind != "schedule":
        return terms.but(ends_on=terms.ends_on or (today + USUAL_LIFE["other"] if terms.trades else None))
    terms = _with_first_day(terms, exchange, view)
    first = terms.starts_on
    assert first
    if terms.times and not terms.ends_on:
        last = next(islice(schedule.from_day(terms, first), terms.times - 1, None))
        terms = terms.but(ends_on=min(last.day, today + LONGEST_LIFE))
    terms = terms.but(ends_on=terms.ends_on or first + USUAL_LIFE["schedule"])
    if len(schedule.occasions(terms)) < (terms.times or 1):
        raise _invalid(_("The schedule's orders do not fit before its last day."))
    return terms


def _with_first_day(terms: Terms, exchange: str, view: MarketView) -> Terms:
    """With no day named it starts in the coming session. A named day whose session has opened is over."""
    coming = sessions.upcoming(exchange, view.at)
    named = terms.weekday is not None or terms.day or terms.every == "quarter"
    earliest: date = coming.day + timedelta(days=1) if named and coming.opens <= view.at else coming.day
    if named and coming.opens > view.at:
        earliest = min(earliest, sessions.last_closed(exchange, view.at).day + timedelta(days=1))
    first = max(terms.starts_on or earliest, min(earliest, coming.day))
    if terms.every in ("week", "two_weeks") and terms.weekday is None:
        terms = terms.but(weekday=first.weekday() if first.weekday() < 5 else 0)
    elif terms.every in ("month", "quarter") and not terms.day:
        terms = terms.but(day=first.day if terms.every == "month" else 1)
    return terms.but(starts_on=next(schedule.days(terms, first)))


def _with_shares(terms: Terms, position: Position) -> Terms:
    """A part of the holding becomes a number of shares, so that the card can show the most."""
    held, name = int(position.quantity), wording.name_of(terms.symbol)
    sized: list[dict[str, object]] = []
    so_far = {True: Decimal(0), False: Decimal(0)}
    for part in terms.parts:
        if not part.fraction:
            sized.append({})
            continue
        # Rounded together, so that two halves of five shares sell all five.
        before, falls = so_far[part.below is not None], part.below is not None
        so_far[falls] += part.fraction
        quantity = int(position.quantity * so_far[falls] + _LAST_DIGIT) - int(
            position.quantity * before + _LAST_DIGIT
        )
        if not quantity:
            raise Refusal("under_one_share", say("That part of your {name} is under one share.", name=name))
        sized.append({"quantity": quantity, "fraction": None})
    terms = _each_part(terms, sized)
    left = held - sum(part.quantity or 0 for part in terms.parts)
    if any(part.rest for part in terms.parts) and left <= 0:
        raise Refusal("under_one_share", say("That part of your {name} is under one share.", name=name))
    terms = _each_part(
        terms, [{"quantity": left, "rest": False} if part.rest else {} for part in terms.parts]
    )
    if terms.parts[0].amount:
        return terms
    each_way = [
        sum(p.quantity or 0 for p in terms.parts if (p.below is not None) == falls) for falls in (True, False)
    ]
    if max(each_way) > held:
        raise Refusal(
            "not_enough_shares", say("You can sell up to {shares} of {name}.", shares=shares(held), name=name)
        )
    return terms.but(most_shares=min(sizes.most(terms).shares or held, held))


def _with_worst_price(terms: Terms, view: MarketView) -> Terms:
    """It bounds what a purchase of shares can cost, and every order that is placed without asking."""
    instrument, buys = instruments.get(terms.symbol or ""), terms.action == "buy"
    now = view.quote(instrument.symbol).price
    levels = _trigger_prices(terms, now)
    furthest = (max if buys else min)(levels, default=now)
    if terms.worst_price:
        if levels and (terms.worst_price < furthest if buys else terms.worst_price > furthest):
            detail = say(
                "The worst price must allow an order at {price}, where this triggers.",
                price=money(furthest, instrument.currency),
            )
            raise Refusal("bad_price", detail)
        return terms
    limited = all(map(terms.own_limit, terms.parts))
    if not (terms.without_asking or (buys and terms.parts[0].quantity and not limited)):
        return terms
    margin = 0 if limited else PAST_THE_TRIGGER if levels else PAST_TODAY
    if buys:
        return terms.but(worst_price=rules.ceil_to_tick(instrument, furthest * (1 + margin)))
    return terms.but(worst_price=rules.floor_to_tick(instrument, furthest * (1 - margin)))


def _trigger_prices(terms: Terms, now: Decimal) -> list[Decimal]:
    if terms.watched or terms.kind == "schedule" or terms.measure not in (None, "price"):
        return []
    if terms.kind == "trailing":
        return [terms.under(now)]
    return [part.below or part.above or now for part in terms.parts]


def _with_a_whole_share(terms: Terms, view: MarketView) -> Terms:
    instrument = instruments.get(terms.symbol or "")
    now = view.quote(instrument.symbol).price
    usual = sizes.usual_limit(terms, view)
    if terms.kind == "schedule":
        if terms.in_total and terms.quantity and terms.quantity < (terms.times or 0):
            raise Refusal("under_one_share", _("That is under one share each time."))
        if sizes.shares_for(terms, terms.on_occasion(0), usual, view):
            return terms
        if terms.action == "buy" and (sizes.most(terms).amount or 0) >= sizes.cost(terms, 1, usual, view):
            return terms.but(saves_up=True)
        raise Refusal("under_one_share", _("That is under one share each time."))
    prices = _trigger_prices(terms, now) or [usual] * len(terms.parts)
    for part, price in zip(terms.parts, prices, strict=True):
        if not sizes.shares_for(terms, part, price, view):
            detail = say(
                "One share of {name} is {price}, which is more than {amount}.",
                name=instrument.label,
                price=money(price, instrument.currency),
                amount=money(part.amount or 0, terms.amount_currency),
            )
            raise Refusal("under_one_share", detail)
    return terms
