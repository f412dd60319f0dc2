import pytest

from agents.runs import stop_words
from agents.understanding.asking import classifier

STOPS = """다 멈춰|긴급 정지|모든 거래 멈추기|지금 멈추기|전부 중지해 주세요|멈춰 전부|오늘은 매매 그만하자
|아무것도 사지 마
|올스톱|사지도 팔지도 마|거래 당장 중단!!|뭐야 이거 다 멈춰|stop everything|Stop all trading|STOP NOW
|halt all trades please
|kill switch
|what is going on, freeze my account|don't place any more orders|can you pause trading?|shut it all down"""
LEAVES_PILOT = """파일럿 꺼줘|자동매매 그만|알아서 사지 마|앞으로는 물어보고 사|turn pilot off
|disable autopilot
|stop trading automatically|ask me first from now on"""
NEITHER = """거래정지가 뭐야?|거래정지된 종목 알려줘|거래 멈추지 마|거래 중지 해제해줘|알림 다 꺼줘
|거래 내역 보여줘|다 팔아줘
|코스피 5% 빠지면 다 멈춰|파일럿 한도 얼마야?|파일럿으로 바꿔줘|코파일럿 그만|how do I stop trading?
|don't stop trading
|set a stop at 50000|stop all alerts|resume trading|is pilot off?|sell everything|cancel all orders"""


def each(sentences):
    return [sentence.strip() for sentence in sentences.split("|")]


@pytest.mark.parametrize("words", each(STOPS))
def test_words_that_stop_trading(words):
    assert stop_words.stops_trading(words)


@pytest.mark.parametrize("words", each(LEAVES_PILOT))
def test_words_that_leave_pilot(words):
    assert stop_words.leaves_pilot(words)


@pytest.mark.parametrize("words", each(NEITHER))
def test_talk_about_stopping_stops_nothing(words):
    assert (stop_words.stops_trading(words), stop_words.leaves_pilot(words)) == (False, False)


def test_no_question_that_the_reader_learns_from_stops_trading():
    questions = [line for topic, line in classifier.examples() if topic != "command"]
    assert [line for line in questions if stop_words.stops_trading(line)] == []
