"""The size or price that a correction gives, read against the order that it corrects."""

from decimal import Decimal

from agents.understanding import terms
from agents.understanding.clauses import Clause
from agents.understanding.cues import END, cue
from agents.understanding.figures import Figure
from agents.understanding.memory import Earlier
from agents.understanding.questions import Draft
from agents.understanding.verbs import SELLING

TO_A_TOTAL = cue(
    "총|합쳐|합해|(?:SHARES|NUMBER)> 으?로", "total|in all|to <(?:SHARES|NUMBER)>|make (?:it|that) <"
)
OF_THE_PRICE = cue("가격|지정가|단가|호가", "price|limit|bid")
MORE = cue(
    "> (?:[만를] |정도 )?더|(?<![가-힣])더 [사팔매]|추가|별도|따로|보태|얹어|> (?:만 |를 )?늘[려리]",
    "add|more(?! than)|another|extra|(?:up|increase|raise)(?: it)? by",
)
_FEWER = cue(
    "> (?:만 |[는를] |정도 )?(?:빼|줄[여이]|덜|적게|제외)",
    "fewer|less|minus|(?:take|knock|shave) (?:off|out|away|<[A-Z]+> (?:off|out|away))|remove|subtract"
    "|(?:reduce|cut|lower|decrease|down|drop)(?: it| that)? by",
)
_HIGHER = cue("올[려리]|높[여이게]|위로|비싸게", "up|higher|raise|bump")
_LOWER = cue("내[려리]|낮[춰추게]|깎|아래로|밑으로|싸게", "down|lower|cheaper|drop")
_MULTIPLES = {
    Decimal(2): cue("두 배|더블", "double|twice"),
    Decimal(3): cue("세 배", "triple"),
    Decimal("0.5"): cue("(?<!절)반으로", "halve"),
}
_TIMES = cue("<NUMBER> 배")
_WHAT_REMAINS = cue(
    "<(?:SHARES|NUMBER)> (?:[만은는] )?남[기겨]",
    "(?:keep|leave|leaving|except|all but) <(?:SHARES|NUMBER)>",
)
# The "one" of "that one" counts nothing.
_NO_COUNT = cue(
    "",
    "(?:that|this|the|last|first|second|other|wrong|earlier|previous|latest|old|new|<STOCK>)"
    " <NUMBER>(?! shares)",
)
_A_COUNT_OF_ORDERS = cue(
    "<NUMBER> 건|(?:방금|주문) <NUMBER> 개", "(?:last|those|these|all) <NUMBER>(?! shares)"
)
# In "2 more, so 5 in all", the total is what counts.
_THE_TOTAL = cue("(?:총|합쳐서?|합해서?) <SHARES>", "<(?:SHARES|NUMBER)> (?:in )?(?:total|in all)|total of <")
_A_STEP = cue(
    "<SHARES> [만를]? ?(?:더|빼)",
    "<(?:SHARES|NUMBER)> (?:more|fewer|less)|(?:add|another) <(?:SHARES|NUMBER)>",
)
_OF_THE_HOLDING = cue("보유|가진|(?:갖고|가지고|들고) 있|잔고", "my|i (?:own|hold|have)|position|holding")
_A_REDUCTION = cue(f"(?<![가-힣])그(?:{END}|[거것중])|만|으로|줄[여이]", "that|it|those|only|just")
# Times the limit: a figure in this range is a price, and one under the step moves the price.
_NEAR = (Decimal("0.7"), Decimal("1.3"))
_NEAR_IN_THOUSANDS = Decimal("0.05")
_LARGEST_STEP = Decimal("0.2")
# With no unit and no price to go by, a larger number is not taken for shares.
_MOST_BARE_SHARES = 1000
_UNCLEAR: Draft = {"unclear": True}


def read(clause: Clause, earlier: Earlier, *, takes_back: bool, corrects: bool) -> Draft:
    """Fields of a `Revise`, or none."""
    if remaining := clause.take_figures(_WHAT_REMAINS):
        return {"leaves": int(remaining[0].value)} if earlier.side == "SELL" else dict(_UNCLEAR)
    if multiples := clause.take_all(_MULTIPLES) or [figure.value for figure in clause.take_figures(_TIMES)]:
        return {"multiple": multiples[0]}
    for match in _NO_COUNT.finditer(clause.text):
        if clause.within(match, Figure)[0].value == 1:
            clause = clause.without_slot(match.end() - len("<NUMBER>"))
    if takes_back:
        clause = clause.without(_A_COUNT_OF_ORDERS)
    if clause.has(_THE_TOTAL):
        clause = clause.without(_A_STEP)
    price, clause = _price(clause, earlier)
    small = all(figure.value < _MOST_BARE_SHARES for figure in clause.figures("NUMBER"))
    asked = terms.read(
        clause,
        earlier.side,
        numbers_are_shares=small and not clause.figures("SHARES"),
        money_is_price=True,
        parts_are_of_the_order=True,
    )
    fields = asked.fields
    if (
        asked.problem
        or len(asked.sizes) > 1
        or not terms.has_sound_limit(asked)
        or fields.pop("could_be_price", 0)
    ):
        return dict(_UNCLEAR)
    # "다 취소" and "cancel it all" give no size.
    if fields.get("fraction") == 1 and (takes_back or earlier.side == "BUY"):
        del fields["fraction"]
    if fields.get("fraction", 1) < 1 and is_part_of_the_order(clause):
        fields["multiple"] = fields.pop("fraction")
    step = 0 if clause.has(TO_A_TOTAL) else -1 if clause.has(_FEWER) else 1 if clause.has(MORE) else 0
    if step and "quantity" in fields:
        fields["change_by"] = step * fields.pop("quantity")
    elif step and fields:
        return dict(_UNCLEAR)
    fields |= price
    if clause.has(terms.AT_MARKET) and "limit_price" not in fields:
        fields["at_market"] = True
    return fields or (dict(_UNCLEAR) if corrects and clause.figures() else {})


def is_part_of_the_order(clause: Clause) -> bool:
    """Whether a fraction is of the order, as in "only half", and not of the holding."""
    return (clause.has(_A_REDUCTION) or not clause.has(SELLING)) and not clause.has(_OF_THE_HOLDING)


def needs_the_order(message: Clause, earlier: Earlier) -> bool:
    """Whether the words cannot be read rightly without the order's own size and price."""
    fields = read(message.cut(), earlier, takes_back=False, corrects=False)
    return "multiple" in fields or bool(_price(message.cut(), earlier)[0])


def _price(clause: Clause, earlier: Earlier) -> tuple[Draft, Clause]:
    """A bare number that is a price, or a move of the price, and the clause without it."""
    old = earlier.limit_price
    for at, (figure, _typed) in clause.slots.items():
        if not old or not isinstance(figure, Figure) or figure.unit not in ("NUMBER", "MONEY"):
            continue
        direction = -1 if clause.has(_LOWER) else 1 if clause.has(_HIGHER) else 0
        is_money = figure.unit == "MONEY" or clause.has(OF_THE_PRICE)
        if direction and is_money and 0 < figure.value < old * _LARGEST_STEP:
            return {
                "limit_price": old + direction * figure.value,
                "price_currency": figure.currency,
            }, clause.without_slot(at)
        if figure.unit == "NUMBER" and _is_a_price(figure.value, old, earlier, clause):
            return {"limit_price": figure.value}, clause.without_slot(at)
        if figure.unit == "NUMBER" and _is_in_thousands(figure.value, old, earlier):
            return {"limit_price": figure.value * 1000}, clause.without_slot(at)
    return {}, clause


def _is_in_thousands(number: Decimal, old: Decimal, earlier: Earlier) -> bool:
    """Of 4 shares at ₩225,000, "make it 229" is the price."""
    is_far_from_the_size = number > 10 * (earlier.quantity or number)
    return is_far_from_the_size and abs(number * 1000 / old - 1) < _NEAR_IN_THOUSANDS


def _is_a_price(number: Decimal, old: Decimal, earlier: Earlier, clause: Clause) -> bool:
    if len(clause.figures()) == 1 and clause.has(OF_THE_PRICE) and number > old * _LARGEST_STEP:
        return True
    # Of 250 shares at $264, "make it 255" is nearer the quantity.
    nearer_the_size = earlier.quantity and abs(number - earlier.quantity) < abs(number - old)
    return _NEAR[0] < number / old < _NEAR[1] and not nearer_the_size
