"""From a question to its answer, over REST with no model, in plain requests."""

import statistics

from benchmarks.harness import household
from benchmarks.harness.investor import Investor
from benchmarks.harness.product import arguments, running
from benchmarks.harness.timing import baseline, median_ms, milliseconds, report_ratio

AT_MOST = 15
QUESTIONS = {
    "quote": "기아 지금 얼마야",
    "compare": "애플이랑 마이크로소프트 PER 비교해줘",
    "screen": "배당 3% 넘는 국내 종목 찾아줘",
    "move": "아침부터 파랗네 ㅠㅠ 카카오 도대체 왜 빠지는 건가요",
    "news": "any news on Tesla?",
    "market": "오늘 국장 분위기 어때",
    "flows": "삼성전자 외국인 수급 보여줘",
    "calendar": "다음 FOMC 언제야",
    "financials": "현대차 매출 추이 보여줘",
    "dividends": "내가 올해 받은 배당 얼마야",
    "history": "삼성전자 PBR 과거보다 높은 편이야?",
    "holdings": "내가 가진 종목 보여줘",
    "performance": "이번 달 내 수익 얼마야",
    "trades": "내 매매 승률 어때",
    "what_if": "나스닥 15% 빠지면 내 계좌 얼마 줄어",
    "simulate": "2년 전에 애플 500만원 샀으면 지금 얼마야",
    "tax": "올해 양도세 얼마 나와",
    "reports": "지금까지 써준 리포트 목록 보여줘",
    "explain": "커버드콜이 뭐야",
}


def main() -> int:
    data = arguments(__doc__).parse_args().data
    with running(data, settings={"HAMA_BRIEFING_SCHEDULED": "false"}) as product:
        investor = product.new_investor()
        if data:
            household.furnish_over_rest(investor, data)
        first = milliseconds(lambda: ask(investor, "quote"))
        plain = baseline(investor)
        report_ratio("The first question after a start", first, plain)
        times = {name: median_ms(lambda name=name: ask(investor, name), 5, 1) for name in QUESTIONS}
    met = [report_ratio(name, ms, plain, AT_MOST) for name, ms in times.items()]
    report_ratio("The median question", statistics.median(times.values()), plain, AT_MOST)
    return 0 if all(met) else 1


def ask(investor: Investor, name: str) -> None:
    run = investor.run("chat", message=QUESTIONS[name])
    assert [result["name"] for result in run["queries"]] == [name], run["final_response"]
