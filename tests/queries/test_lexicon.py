import pytest

from queries import lexicon


def test_every_entry_has_example_questions_and_no_name_is_shared():
    terms = lexicon.terms()
    names = [name.replace(" ", "") for term in terms.values() for name in term.asked_as]

    assert [code for code, term in terms.items() if not term.examples] == []
    assert len(names) == len(set(names))


def test_an_entry_is_among_the_answers_to_its_own_examples():
    asked = [(code, each.lower()) for code, term in lexicon.terms().items() for each in term.examples]
    missed = [(code, each) for code, each in asked if code not in lexicon.asked_about(each)]

    # Neighbouring entries answer some of the same questions.
    assert len(missed) < len(asked) / 20, missed


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("물타다가 대주주 되겠네ㅋㅋ 그건 그렇고 코인은 언제부터 세금 내요?", "crypto_tax"),
        ("차 바꾸느라 돈이 급한데 isa에서 오백만 꺼내도 괜찮음?", "isa_withdrawal"),
        ("i only ever bought dividend stocks. what does a foundry do?", "foundry"),
        ("소개팅에서 듀레이션 얘기가 나왔다ㅠㅠ 그게 무슨 뜻이야", "duration"),
    ],
)
def test_what_is_asked_outweighs_the_story(question, code):
    assert lexicon.asked_about(question) == [code]


@pytest.mark.parametrize(
    ("question", "codes"),
    [
        ("per이랑 pbr이 각각 뭐에요?", {"per", "pbr"}),
        ("거래세 얼마로 올랐어요? 그리고 코인은 언제부터 과세해요?", {"transaction_tax", "crypto_tax"}),
    ],
)
def test_two_things_asked_get_two_entries(question, codes):
    assert set(lexicon.asked_about(question)) == codes


@pytest.mark.parametrize(
    "question", ["", "?", "점심 뭐 먹지", "what is a zorblax ratio", "일목균형표가 뭐야"]
)
def test_nothing_is_offered_when_nothing_fits(question):
    assert lexicon.asked_about(question) == []


def test_a_rule_is_plainly_asked_only_by_the_asking_clause():
    assert lexicon.plainly_asked("국내 주식 손실도 미국 주식 이익이랑 상계돼?") == ["loss_harvesting"]
    assert lexicon.plainly_asked("물타다가 대주주 되겠네ㅋㅋ 카카오 실적은 나아지고 있어?") == []
    assert lexicon.plainly_asked("코스닥 지수 알려줘") == []


@pytest.mark.parametrize(
    ("question", "code"),
    [
        ("장 마감 직전 10분은 왜 체결이 멈춰 있다가 종가가 튀어요?", "auction"),
        ("버핏이 샀다길래 나도 따라 사볼까 하는데 괜찮나", "famous_investors"),
        ("alphabet has two tickers, does it matter which?", "share_classes"),
    ],
)
def test_an_entry_is_found_without_its_name(question, code):
    assert code not in lexicon.find(question)
    assert lexicon.asked_about(question) == [code]
