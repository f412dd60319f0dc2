import pytest

from accounts import profiles
from accounts.models import Level
from agents.runs import lifecycle
from agents.runs.models import Run
from tests.support.jobs import run_jobs
from tests.support.pages import HTMX, press, signed_in, text, tree
from trading.models import Proposal


@pytest.fixture
def client(user):
    return signed_in(user)


def say(client, message):
    started = client.post("/chat", {"message": message})
    run_jobs()
    return client.get(started.url)


def answered_with(user, **answer):
    run = lifecycle.start(user, message="질문")
    Run.objects.update(status="done", answers=[{"text": "답", **answer}], model_calls=2, tokens=1234)
    return f"/chat/{run.conversation_id}"


def test_a_choice_carries_an_order_on_to_its_card(client):
    question = say(client, "삼성 3주 사줘")
    [label] = [text.strip() for text in tree(question).xpath("//button/text()") if text.strip() == "삼성전자"]

    here = press(client, question, label).request["PATH_INFO"]

    assert tree(client.get(here)).xpath("//article/h2/text()") == ["삼성전자 3주 사기"]


def test_a_run_shows_its_steps_until_it_is_stopped(client, user):
    run = lifecycle.start(user, message="오래 걸리는 일")
    Run.objects.update(status="running", steps=[{"code": "prices", "label": "시세 확인"}])
    page = client.get(f"/chat/{run.conversation_id}")
    assert "시세 확인 살펴보고 있어요" in text(page)

    assert "요청을 중단했어요" in text(press(client, page, "그만하기", HTMX))
    assert Run.objects.get().status == "cancelled"


def test_a_page_gets_only_the_turns_that_it_lacks(client):
    page = say(client, "삼성전자 얼마야?")
    here, [after] = page.request["PATH_INFO"], tree(page).xpath("//input[@name='after']/@value")
    assert client.get(f"{here}/turns", {"after": after}).status_code == 204

    client.post(here, {"message": "카카오는?"}, headers=HTMX)

    assert tree(client.get(f"{here}/turns", {"after": after})).xpath("//p[@class='said']/text()") == [
        "카카오는?"
    ]


def test_a_figure_opens_its_source_and_outside_text_stays_text(client, user):
    fact = {
        "label": "<script>PER</script>",
        "source": "DART",
        "url": "javascript:alert(1)",
        "as_of": "2025-12-23",
    }
    spans = [{"text": "PER은 "}, {"text": "12.3배", "fact": fact}, {"text": "예요. 높아요."}]

    page = client.get(answered_with(user, written_by="model", spans=spans))

    [figure] = tree(page).find_class("fact")
    source = tree(page).get_element_by_id(figure.get("popovertarget"))
    assert source.text_content().split() == ["<script>PER</script>", "12.3배", "DART", "2025-12-23"]
    assert not source.xpath(".//a")
    assert (source.tail, figure.getparent().tail) == ("예요.", " 높아요.")
    assert "AI 모델이 쓴 답변" in text(page)
    assert "모델 호출 2번, 토큰 1,234개" in text(page)


def test_a_message_that_is_too_long_is_refused_and_kept(client):
    page = client.post("/chat", {"message": "가" * 2001})

    assert "2,000" in text(page)
    assert tree(page).xpath("//textarea/text()") == ["가" * 2001]
    assert not Run.objects.exists()


def test_a_suggested_order_becomes_a_proposal_of_its_own(client, account, other_user):
    path = f"/chat/order?symbol=005930.KS&side=BUY&quantity=4&limit_price=&portfolio={account.pk}"
    assert signed_in(other_user).post(path).status_code == 404

    client.post(path, headers=HTMX)
    run_jobs()

    assert Proposal.objects.get(status="pending").legs.get().quantity == 4


def test_another_user_cannot_read_or_join_a_conversation(user, other_user):
    run, stranger = lifecycle.start(user, message="비밀"), signed_in(other_user)
    here = f"/chat/{run.conversation_id}"

    answers = [stranger.get(path) for path in (here, f"{here}/turns", f"/chat/runs/{run.pk}")]
    answers += [stranger.post(path, {"message": "안녕"}) for path in (here, f"/chat/runs/{run.pk}/cancel")]

    assert {answer.status_code for answer in answers} == {404}
    assert "비밀" not in text(stranger.get("/chat"))


def test_pilot_is_offered_no_example_that_it_could_carry_out(client, user):
    assert "10주 사줘" in text(client.get("/chat"))

    profiles.update(user.profile, intervention_level=Level.PILOT)

    assert "사줘" not in text(client.get("/chat")) + text(client.get("/"))
