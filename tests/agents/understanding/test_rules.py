import random
from decimal import Decimal

import pytest
from django.utils import translation

from agents.runs.requests import Help, Order, Reply
from agents.understanding import clauses, questions, rules
from agents.understanding.memory import Memory, Proposed
from market import instruments
from tests.support import sentences
from tests.support.sentences import converse, summary

pytestmark = pytest.mark.usefixtures("db")

ORDERS = [
    "삼성전자 10주 사줘",
    "카카오 절반 팔아줘",
    "현대차 300만원어치 매수",
    "buy 10 Apple",
    "sell half of Tesla",
]


def orders_in(*turns, **options):
    return [request for request in converse(*turns, **options).requests if isinstance(request, Order)]


@pytest.mark.market("recorded")
def test_every_listed_name_is_its_own_stock_or_a_question_and_never_another():
    stocks = [each for each in instruments.everything() if each.tradable]
    named = {
        each: [mention.symbol for mention in clauses.parse(f"{each.name} 10주").stocks] for each in stocks
    }
    others = [each for each, symbols in named.items() if symbols != [each.symbol]]

    assert len(others) < len(stocks) / 50
    for stock in others:
        ordered = [instruments.get(order.symbol) for order in orders_in(f"{stock.name} 10주 사줘")]
        assert not [each for each in ordered if each.tradable and each.name != stock.name], stock


@pytest.mark.market("recorded")
def test_a_name_with_one_wrong_syllable_orders_nothing():
    chance = random.Random(4)
    names = [each.name for each in instruments.with_prices() if each.exchange == "KRX" and each.tradable]
    for name in names:
        for place in range(len(name)):
            typo = name[:place] + chance.choice("갸녀됴류뫼뷔셰쥬챠켜") + name[place + 1 :]
            assert orders_in(f"{typo} 10주 사줘", memory=Memory(symbol="005930.KS")) == [], typo


@pytest.mark.parametrize("order", ORDERS)
def test_one_unknown_word_anywhere_stops_an_order(order):
    words = order.split()
    assert len(orders_in(order)) == 1
    for place in range(len(words) + 1):
        for stranger in ("뜬금없이", "zorp", "7"):
            assert orders_in(" ".join([*words[:place], stranger, *words[place:]])) == [], (place, stranger)


def test_shuffled_and_mangled_sentences_never_break_the_reader_or_invent_a_figure():
    chance = random.Random(20)
    said = [turn for sentence in sentences.load("first.txt") for turn in sentence.turns]
    pieces = (
        [word for turn in said for word in turn.split()] + list("<>?.,\n\0$%/½²'\"") + ["<STOCK>", "<SHARES>"]
    )
    drafts = [
        converse(turn).requests[0].pending
        for turn in ("삼성 10주 사줘", "기아 사줘", "기아 10주", "기아 알림 걸어줘")
    ]
    memories = [
        Memory(),
        Memory(symbol="AAPL", has_proposal=True, proposed=Proposed("AAPL", "BUY")),
        *(Memory(pending=draft) for draft in drafts),
    ]
    for _ in range(1000):
        words = chance.choice(said).split() + chance.choices(pieces, k=chance.randrange(3))
        if chance.random() < 0.5:
            chance.shuffle(words)
        text = chance.choice([" ", " ", ""]).join(words[chance.randrange(2) :])
        memory = chance.choice(memories)

        reading = rules.read(text, memory)

        assert 1 <= len(reading.requests) <= rules.MOST_REQUESTS, text
        typed = {figure.value for figure in reading.message.figures()}
        for order in reading.requests:
            if isinstance(order, Order) and not memory.pending:
                assert sum(map(bool, (order.quantity, order.amount, order.fraction))) == 1, text
                assert {order.quantity, order.amount, order.limit_price} - {None} <= typed, text


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize(
    "fields",
    [
        {"symbol": "005930.KS", "side": "BUY", "quantity": 1200, "limit_price": Decimal(112_000)},
        {"symbol": "AAPL", "side": "SELL", "quantity": 1, "limit_price": Decimal("270.5")},
        {"symbol": "NVDA", "side": "BUY", "amount": Decimal(500), "amount_currency": "USD"},
        {"symbol": "005935.KS", "side": "SELL", "fraction": Decimal(1)},
        {"symbol": "069500.KS", "side": "BUY", "fraction": Decimal("0.1")},
    ],
)
def test_an_order_offered_on_a_button_reads_back_as_that_order(language, fields):
    with translation.override(language):
        assert orders_in(questions.describe(Order(**fields))) == [Order(**fields)]


@pytest.mark.parametrize("language", ["ko", "en"])
@pytest.mark.parametrize(
    "opening", ["삼성 10주 사줘", "기아 사줘", "기아 팔아줘", "기아 10주", "기아 13만원 되면 팔아줘"]
)
def test_every_choice_that_is_offered_is_understood(language, opening):
    with translation.override(language):
        (question,) = converse(opening).requests
        assert question.choices
        for choice in question.choices:
            (request,) = converse(opening, choice.message).requests
            assert not isinstance(request, Reply | Help), choice.message


def test_a_typo_is_offered_its_likely_stock_and_needs_a_yes():
    (question,) = converse("하이닉수 3주 사줘").requests

    assert [choice.label for choice in question.choices] == ["SK하이닉스"]
    assert summary(converse("하이닉수 3주 사줘", "네").requests) == "buy 000660 quantity=3"


def test_too_many_requests_are_refused_whole():
    (reply,) = converse("삼전 1주, 하닉 1주, 기아 1주, 현차 1주, 카카오 1주, 네이버 1주 사줘").requests

    assert "5가지" in reply.text


@pytest.mark.parametrize(
    ("turns", "read"),
    [
        ("Sell Nvidia for $200", "ask"),
        ("sell Nvidia $2,000", "ask"),
        ("삼성전자 12만원 팔아줘", "ask"),
        ("삼성전자 5만원으로 사줘", "ask"),
        ("삼성 12만원으로 팔아줘 >> 삼성전자", "ask"),
        ("삼성전자 얼마야 >> 12만원으로 매도", "ask"),
        ("삼성전자 12만원으로 팔아줘 >> 네", "ask"),
        ("삼성전자 12만원으로 팔아줘 >> 3주", "ask"),
        ("삼성전자 12만원으로 팔아줘 >> 금액이요", "sell 005930 amount=120000"),
        ("삼성전자 12만원으로 팔아줘 >> 가격이야 >> 전부", "sell 005930 fraction=1 limit_price=120000"),
        ("삼성전자 12만원으로 팔아줘 >> 12만원에 3주", "sell 005930 quantity=3 limit_price=120000"),
        ("Sell Nvidia for $200 >> per share >> 3", "sell NVDA quantity=3 limit_price=200"),
        ("Sell 5 Nvidia for $200 >> 5", "ask"),
        ("Sell 5 Nvidia for $200 >> at $200 per share", "sell NVDA quantity=5 limit_price=200"),
        ("Sell all my Nvidia for $200 >> the price", "sell NVDA fraction=1 limit_price=200"),
        ("Buy 5 Nvidia for $900 >> total", "buy NVDA amount=900 amount_currency=USD"),
        ("sell 3 Nvidia >> no, for $200", "reply"),
        ("삼성전자 50만원어치 팔아줘", "sell 005930 amount=500000"),
        ("삼성전자 3주 12만원으로 팔아줘", "sell 005930 quantity=3 limit_price=120000"),
        ("삼성전자 500만원으로 사줘", "buy 005930 amount=5000000"),
    ],
)
def test_money_that_could_be_a_price_or_an_amount_is_asked_about(turns, read):
    assert summary(converse(*turns.split(" >> ")).requests) == read


@pytest.mark.parametrize("language", ["ko", "en"])
def test_the_buttons_for_a_price_or_an_amount_read_back_as_that(language):
    opening = "Sell Nvidia for $200.50"
    with translation.override(language):
        as_price, as_amount = (choice.message for choice in converse(opening).requests[0].choices)
        assert summary(converse(opening, as_price, "3").requests) == "sell NVDA quantity=3 limit_price=200.5"
        assert summary(converse(opening, as_amount).requests) == "sell NVDA amount=200.5 amount_currency=USD"


@pytest.mark.parametrize(
    ("turns", "read"),
    [
        ("기아 2주 사줘 >> 10주 더 사줘", "buy 000270 quantity=10"),
        ("기아 2주 사줘 >> 5주 더", "buy 000270 quantity=5"),
        ("기아 2주 사줘 >> 5주만 더요", "buy 000270 quantity=5"),
        ("기아 2주 사줘 >> 5주더", "buy 000270 quantity=5"),
        ("기아 2주 사줘 >> 추가로 세 주", "buy 000270 quantity=3"),
        ("기아 2주 사줘 >> 100만원어치 더 해줘", "buy 000270 amount=1000000"),
        ("기아 2주 팔아줘 >> 기아 5주 더", "sell 000270 quantity=5"),
        ("기아 2주 팔아줘 >> 5주 더 사줘", "buy 000270 quantity=5"),
        ("buy 2 Apple >> buy 5 more", "buy AAPL quantity=5"),
        ("buy 2 Apple >> buy another 5", "buy AAPL quantity=5"),
        ("buy 2 Apple >> buy one more share", "buy AAPL quantity=1"),
        ("sell 2 Apple >> 5 more please", "sell AAPL quantity=5"),
        ("sell 2 Apple >> another 5 shares", "sell AAPL quantity=5"),
    ],
)
def test_more_adds_to_the_last_order(turns, read):
    assert summary(converse(*turns.split(" >> ")).requests) == read


@pytest.mark.parametrize(
    "turns",
    [
        "5주 더",
        "기아 얼마야 >> 5주 더",
        "기아 2주 사줘 >> 5주 더?",
        "기아 2주 사줘 >> 5주 더 살까",
        "기아 2주 사줘 >> 5주 더 있어",
        "기아 2주 사줘 >> 5% 더",
        "기아 2주 팔아줘 >> 5% 더",
        "기아 2주 사줘 >> 1000원 더",
        "기아 2주 사줘 >> 50만원 더",
        "기아 2주 사줘 >> 카카오 5주 더",
        "기아 2주 사줘 >> 카카오 얼마야 >> 5주 더",
        "기아 2주 사고 카카오 3주 팔아줘 >> 5주 더",
    ],
)
def test_more_orders_nothing_where_its_stock_side_or_size_is_in_doubt(turns):
    assert orders_in(*turns.split(" >> ")) == []


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("매도 주문 모두 취소", "cancel sell everything=True"),
        ("기아 매수 건 취소해줘", "cancel buy 000270"),
        ("cancel my Apple sale", "cancel sell AAPL"),
        ("매수 매도 주문 전부 취소", "cancel everything=True"),
        ("cancel all buy and sell orders", "cancel everything=True"),
        ("기아 매수랑 카카오 매도 취소", "reply"),
    ],
)
def test_a_cancel_keeps_its_side(text, read):
    assert summary(converse(text).requests) == read
