"""A button or an answer reaches its own question, in its own portfolio, once."""

from decimal import Decimal

import pytest

from accounts import profiles
from agents import master, runner
from agents.runs import context, lifecycle
from agents.runs.models import Run
from agents.trade import graph as trade_graph
from portfolio import portfolios
from tests.support.holdings import CHIP_HEAVY, hold
from tests.support.investors import give
from tests.support.jobs import run_jobs
from tests.support.pages import signed_in, tree
from tests.support.trades import HYNIX, HYUNDAI, SAMSUNG, price
from trading.models import Order, Proposal

TWO_QUESTIONS = "삼성전자 사줘. 하이닉스 팔아줘"


@pytest.fixture
def tap(user, api):
    """Presses a button as the page draws it under a run, and returns the run that this starts."""
    client = signed_in(user)

    def tap(run, label):
        page = tree(client.get(f"/chat/{run['conversation_id']}")).get_element_by_id(f"run-{run['id']}")
        [form, *_] = page.xpath(".//form[button[contains(., $label)]]", label=label)
        assert client.post(form.get("action"), dict(form.form_values())).status_code == 302
        run_jobs()
        return api.read(f"runs/{Run.objects.latest('created_at').pk}")

    return tap


@pytest.fixture
def second(user):
    return portfolios.open_portfolio(user, "둘째", "paper", Decimal(100_000_000))


@pytest.fixture
def pilot(user):
    profiles.update(user.profile, intervention_level=1)


def pending(**terms):
    return sorted(str(each.legs.get()) for each in Proposal.objects.filter(status="pending", **terms))


def said(run):
    return run["final_response"]["text"]


def test_each_of_two_questions_has_its_own_buttons(api, account, tap):
    give(account, HYNIX, 20)
    asked = api.chat(TWO_QUESTIONS)
    tap(asked, "10주")
    assert pending() == [f"BUY 10 {SAMSUNG}"]
    tap(asked, "절반")
    assert pending() == [f"BUY 10 {SAMSUNG}", f"SELL 10 {HYNIX}"]


def test_a_bare_answer_to_two_questions_is_not_guessed_and_both_stay_open(api, account):
    give(account, HYNIX, 20)
    asked = api.chat(TWO_QUESTIONS)
    assert "어느 질문" in said(api.chat("10주", after=asked))
    assert pending() == []

    api.chat("삼성전자 3주", after=asked)
    assert "어느 질문" in said(api.chat("5주", after=asked))
    api.chat("하이닉스 4주", after=asked)
    assert pending() == [f"BUY 3 {SAMSUNG}", f"SELL 4 {HYNIX}"]


def test_a_yes_to_two_confirmations_confirms_neither(api, account, user):
    give(account, HYNIX, 20)
    asked = api.chat("급하니까 삼성전자 10주 사줘. 급하니까 하이닉스 3주 팔아줘")
    assert "어느 질문" in said(api.chat("네", after=asked))
    assert pending() == []


def test_an_old_yes_confirms_its_own_question(api, user, tap):
    first = api.chat("하이닉스는 팔지 마")
    api.chat("삼성전자는 사지 마", after=first)
    tap(first, "네")
    assert [each["target"] for each in api.read("restrictions")["results"]] == [HYNIX]


def test_a_button_works_however_much_was_said_since(api, tap):
    asked = api.chat("삼성전자 사줘")
    for _ in range(7):
        api.chat("현대차 사줘", after=asked)
    tap(asked, "10주")
    assert pending() == [f"BUY 10 {SAMSUNG}"]


@pytest.mark.parametrize("first", ["tapped", "typed"])
def test_a_question_is_answered_once(api, pilot, tap, first):
    asked = api.chat("삼성전자 사줘")
    tap(asked, "1주") if first == "tapped" else api.chat("1주", after=asked)
    assert "이미 답하신" in said(tap(asked, "1주"))
    assert Order.objects.count() == 1


def test_a_program_takes_a_choice_by_its_id(api, other_user):
    asked = api.chat(TWO_QUESTIONS)
    choice = asked["final_response"]["choices"][1]
    theirs = lifecycle.start(other_user, message="삼성전자 사줘")
    run_jobs()
    for unknown in ("nonsense", f"{asked['id']}:0:9", f"{theirs.pk}:0:0"):
        refused = api.post("/api/v1/chat", {"choice_id": unknown})
        assert (refused.status_code, "choice_id" in refused.text) == (400, True)

    assert api.run("chat", choice_id=choice["id"])["conversation_id"] == asked["conversation_id"]
    assert pending() == [f"BUY 10 {SAMSUNG}"]


def test_a_risk_fix_stays_in_the_portfolio_that_it_was_offered_for(api, account, second, tap):
    hold(account, CHIP_HEAVY)
    hold(second, CHIP_HEAVY)
    risk = api.chat("내 계좌 뭐가 제일 위험해?")
    portfolios.activate(second)
    fixed = tap(risk, risk["final_response"]["choices"][0]["label"])
    assert (Proposal.objects.get().portfolio, fixed["portfolio_id"]) == (account, account.pk)
    assert account.name in said(fixed)


@pytest.mark.parametrize(
    ("before", "after", "card"),
    [
        ("삼성전자 사줘", ["3주"], f"BUY 3 {SAMSUNG}"),
        ("삼성 사줘", ["삼성전자", "3주"], f"BUY 3 {SAMSUNG}"),
        ("급하니까 삼성전자 3주 사줘", ["네"], f"BUY 3 {SAMSUNG}"),
        ("삼성전자 2주 사줘", ["아니 3주만"], f"BUY 3 {SAMSUNG}"),
        ("삼성전자 2주 사줘", ["삼성전자 말고 현대차", "3주"], f"BUY 3 {HYUNDAI}"),
    ],
)
def test_typed_words_go_on_in_the_portfolio_where_the_request_began(
    api, account, second, before, after, card
):
    run = api.chat(before)
    portfolios.activate(second)
    assert {api.chat(message, after=run)["portfolio_id"] for message in after} == {account.pk}
    assert (pending(portfolio=account), pending(portfolio=second)) == ([card], [])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("삼성전자 2주 사줘", "3주 더"),
        ("삼성전자 얼마야?", "3주 사줘"),
        ("삼성전자 사줘", "삼성전자 3주 사줘"),
        ("삼성전자 3주 사면 얼마 들어?", "삼성전자 3주 사기"),
    ],
)
def test_words_that_could_be_for_either_portfolio_ask_which(api, second, tap, before, after):
    run = api.chat(before)
    portfolios.activate(second)
    asked = api.chat(after, after=run)
    assert f"BUY 3 {SAMSUNG}" not in pending()
    tap(asked, second.name)
    assert pending(portfolio=second) == [f"BUY 3 {SAMSUNG}"]


def test_a_new_order_goes_to_the_active_portfolio(api, second):
    run = api.chat("삼성전자 사줘")
    portfolios.activate(second)
    api.chat("현대차 3주 사줘", after=run)
    assert pending(portfolio=second) == [f"BUY 3 {HYUNDAI}"]


def test_a_run_that_failed_after_its_fill_offers_no_second_try(api, user, pilot, monkeypatch):
    monkeypatch.setattr(trade_graph.gate, "report", lambda _: 1 / 0)
    run = api.chat("삼성전자 1주 사줘")
    assert (run["status"], Order.objects.get().status) == ("failed", "filled")
    assert "다시 시도" not in signed_in(user).get(f"/chat/{run['conversation_id']}").text


def test_trying_again_does_only_what_was_left_and_only_once(api, pilot, tap, monkeypatch):
    size = trade_graph.sizing.quantity_for
    with monkeypatch.context() as broken:
        broken.setattr(
            trade_graph.sizing,
            "quantity_for",
            lambda order, *rest: 1 / 0 if order.symbol == HYUNDAI else size(order, *rest),
        )
        run = api.chat("삼성전자 1주 사고 현대차 1주 사줘")
    assert (run["status"], said(run).count("샀어요")) == ("failed", 1)

    tap(run, "다시 시도")
    tap(run, "다시 시도")
    assert sorted(each.legs.get().symbol for each in Proposal.objects.all()) == [HYUNDAI, SAMSUNG]


def test_a_message_that_failed_unread_can_be_tried_again(api, tap, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(master.dialogue, "settle", lambda _: 1 / 0)
        run = api.chat("삼성전자 2주 사줘")
    tap(run, "다시 시도")
    assert pending() == [f"BUY 2 {SAMSUNG}"]


def test_a_replayed_reading_does_not_find_its_own_answer_in_the_way(api, user):
    asked = api.chat("삼성전자 사줘")
    run = lifecycle.start(user, choice_id=asked["final_response"]["choices"][1]["id"])
    with context.of(run) as known:
        master.dialogue.settle(known)
    runner.advance(run.pk)
    assert pending() == [f"BUY 10 {SAMSUNG}"]


@pytest.mark.parametrize("words", ["삼성전자 {:,.0f}원으로 팔아줘", "Sell Samsung Electronics for ₩{:,.0f}"])
def test_money_beside_a_sale_is_asked_about_and_can_be_its_limit(api, account, tap, words):
    give(account, SAMSUNG, 5)
    limit = price(SAMSUNG) + 2000
    asked = api.chat(words.format(limit))
    assert pending() == []
    api.chat("3주", after=tap(asked, "주당"))
    leg = Proposal.objects.get().legs.get()
    assert (str(leg), leg.limit_price) == (f"SELL 3 {SAMSUNG}", limit)


def test_more_follows_an_order_that_has_filled(api, pilot):
    run = api.chat("삼성전자 1주 사줘")
    for more in ("2주 더 사줘", "3주 더", "buy 4 more"):
        api.chat(more, after=run)
    asked = [str(each.legs.get()) for each in Proposal.objects.order_by("recorded_at")]
    assert asked == [f"BUY {count} {SAMSUNG}" for count in (1, 2, 3, 4)]


def test_more_takes_no_side_from_an_order_that_was_cancelled(api):
    run = api.chat("삼성전자 1주 사줘")
    api.chat("취소", after=run)
    api.chat("3주 더", after=run)
    assert pending() == []
