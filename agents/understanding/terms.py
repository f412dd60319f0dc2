"""The size and the price of an order."""

from dataclasses import dataclass, field
from decimal import Decimal

from django.utils.translation import gettext as _

from agents.runs.requests import Side
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.figures import Figure
from agents.understanding.questions import Draft

MOST_SHARES = 10**9
MOST_MONEY = 10**15

_AMOUNT = cue(
    r"<(?:MONEY|NUMBER)> (?:정도 |쯤 )?(?:어치|만큼|치)|<MONEY> 만",
    "<MONEY>(?:'s)? (?:worth|of|in|into|on)|(?:worth|with|spend|invest) <MONEY>",
)
_FOR_MONEY = cue("", "for <MONEY>(?! each| apiece| per)")
_PRICE = "<(?:MONEY|NUMBER)>"
_LIMIT = cue(
    f"(?:지정가|주당|단가|가격)(?:[은는을를]|으?로)? {_PRICE} (?:에|으?로)?|{_PRICE} (?:에 )?지정가로?"
    f"|{_PRICE} 에(?!서)|@ {_PRICE}",
    f"(?:(?:at |with )?(?:a )?(?:limit(?: price)?|price)(?: of| at| to)?|at) {_PRICE}(?: limit| each| apiece"
    "| per share| <SHARES>$)?"
    rf"|{_PRICE} (?:limit|each|apiece|per share)",
)
# A bound on the harmless side of the price is what a limit is. One on the other side would be a trigger.
_BOUND = {
    "BUY": cue(
        rf"{_PRICE} (?:이하|아래|밑)(?:으?로|에서?)",
        rf"(?:at most|up to|at or below) {_PRICE}|at {_PRICE} or (?:less|lower|better)",
    ),
    "SELL": cue(
        rf"{_PRICE} (?:이상|위)(?:으?로|에서?)",
        rf"(?:at least|at or above) {_PRICE}|at {_PRICE} or (?:more|higher|better)",
    ),
}
_QUANTITY = cue(
    r"<SHARES>(?: 정도| 쯤)?|<NUMBER> 개",
    "<NUMBER>(?= (?:more |of )?(?:my )?(?:<STOCK>|shares?|more|it|them))"
    "|(?:buy|sell|another) <NUMBER>(?=[ .!]{0,3}$)|x ?<NUMBER>|<NUMBER> ?x",
)
_BARE_NUMBER = cue("<NUMBER>")
_BARE_MONEY = cue("<MONEY>(?: 정도| 쯤)?(?: 으?로)?")
_PERCENT = cue("<PERCENT>")
_HALF = cue(rf"절반|(?<![가-힣])반(?=[만을]?{END}|만?[팔매])", "(?:one )?half")
_QUARTER = cue("", "(?:a|one) quarter")
_THIRD = cue("", "(?:a|one) third")
_ALL = cue(
    f"전부 다|싹 다|전부|전량|모두|몽땅|모조리|전액|(?:(?<![가-힣])|(?<=>[을를]))(?:다|싹)(?=요?{END}"
    "|[팔매사정처])",
    "all|everything|entire|whole",
)
_FRACTIONS = {Decimal("0.5"): _HALF, Decimal("0.25"): _QUARTER, Decimal("0.333333333334"): _THIRD}
AT_MARKET = cue(
    r"(?:시장가|현재가|(?:지금|현재) 가격)(?:으?로|에)?", "at (?:the )?(?:market|current)(?: price)?"
)
_CASH = cue(
    r"(?:남은 |가진 )?(?:현금|예수금)(?:의 (?:<PERCENT>|절반|전부)(?:으?로)?|의|으로)?",
    "(?:with )?(?:my )?cash(?: on| in| into)?",
)


@dataclass
class Terms:
    """`problem` says why a figure that was typed cannot stand."""

    sizes: list[Draft] = field(default_factory=list)
    limits: list[Draft] = field(default_factory=list)
    problem: str = ""

    @property
    def fields(self) -> Draft:
        """What is certain: a size or a limit that was given once and is sound."""
        size = self.sizes[0] if len(self.sizes) == 1 and not self.problem else {}
        return size | (self.limits[0] if len(self.limits) == 1 else {})

    def join_loose_money(self) -> None:
        """In "5 shares for $200" the money may be their price, so both are kept for the question."""
        loose = [size for size in self.sizes if size.get("could_be_price")]
        others = [size for size in self.sizes if "amount" not in size]
        if len(self.sizes) == 2 and len(loose) == len(others) == 1:
            self.sizes = [others[0] | loose[0]]


def read(
    clause: Clause,
    side: Side | None,
    *,
    numbers_are_shares: bool = False,
    money_is_price: bool = False,
    parts_are_of_the_order: bool = False,
) -> Terms:
    """The flags say what a figure with no unit or marker is, where the conversation has made that plain."""
    terms = Terms()
    limits = clause.take_figures(_BOUND[side]) if side else []
    limits += _others(clause.take_figures(_LIMIT), limits)
    # "at $180 a share" names no quantity.
    per_share, limits = limits, [figure for figure in limits if figure.unit != "SHARES" or figure.value != 1]
    amounts = _others(clause.take_figures(_AMOUNT), limits)
    marked = list(amounts)
    amounts += _others(clause.take_figures(_FOR_MONEY), limits + amounts)
    quantities = _others(clause.take_figures(_QUANTITY), per_share)
    if numbers_are_shares:
        quantities += _others(clause.take_figures(_BARE_NUMBER), limits + amounts + quantities)
    fractions = [figure.value for figure in clause.take_figures(_PERCENT)]
    fractions += [value for value, word in _FRACTIONS.items() for _match in clause.take(word)]
    # In "10주 다 팔아", all is only emphasis.
    fractions += [Decimal(1) for _match in clause.take(_ALL) if not quantities]
    unmarked = _others(clause.take_figures(_BARE_MONEY), limits + amounts)
    if any(figure.is_implied for figure in unmarked):  # "10만 사줘" is also "buy only ten".
        terms.problem = _("Please say whether that is shares or money.")
        unmarked = []
    (limits if money_is_price or quantities or amounts or fractions else amounts).extend(unmarked)

    terms.sizes += [{"quantity": _whole_shares(figure.value, terms)} for figure in quantities]
    terms.sizes += [_amount(figure, terms) for figure in marked]
    # "For $200" and "12만원으로" do not say whether they are of one share or of all.
    terms.sizes += [
        _amount(figure, terms) | {"could_be_price": not limits} for figure in _others(amounts, marked)
    ]
    terms.sizes += [{"fraction": _fraction(value, terms)} for value in fractions]
    terms.limits = [{"limit_price": figure.value, "price_currency": figure.currency} for figure in limits]
    if fractions and side == "BUY" and not (parts_are_of_the_order or clause.take(_CASH)):
        terms.problem = _("I can't tell what that is a share of.")
    return terms


def has_sound_limit(terms: Terms) -> bool:
    return len(terms.limits) <= 1 and all(0 < limit["limit_price"] < MOST_MONEY for limit in terms.limits)


def _others(figures: list[Figure], taken: list[Figure]) -> list[Figure]:
    # By identity, since "10주 10주" is two figures and must be noticed.
    seen = set(map(id, taken))
    return [figure for figure in figures if id(figure) not in seen]


def _whole_shares(value: Decimal, terms: Terms) -> int:
    if value < 1 or value != int(value):
        terms.problem = _("An order is for whole shares, one or more.")
    elif value > MOST_SHARES:
        terms.problem = _("That is more than one order can hold.")
    return int(value)


def _amount(figure: Figure, terms: Terms) -> Draft:
    if figure.value <= 0:
        terms.problem = _("The amount must be more than zero.")
    elif figure.value >= MOST_MONEY:
        terms.problem = _("That is more than one order can hold.")
    elif figure.currency is None:
        terms.problem = _("Please say whether that is won or dollars.")
    return {"amount": figure.value, "amount_currency": figure.currency}


def _fraction(value: Decimal, terms: Terms) -> Decimal:
    if not 0 < value <= 1:
        terms.problem = _("A share of it must be above 0% and at most 100%.")
    return value
