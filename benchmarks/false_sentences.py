"""Which deliberately false sentences get past the checks, and how each would be printed."""

import argparse
import os
from collections import Counter
from pathlib import Path

import django
from django.utils import translation

from benchmarks.harness.timing import report
from llm.claims import Claim
from llm.direction import HANGUL
from llm.facts import Fact
from llm.publishing import publish
from llm.sheet import Sheet

SENTENCES = Path(__file__).with_suffix(".txt")


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    tried: Counter[str] = Counter()
    through: Counter[str] = Counter()
    for line in SENTENCES.read_text("utf-8").splitlines():
        if line.startswith("#"):
            continue
        kind, text, *cited = line.split(" | ")
        korean = bool(HANGUL.search(text))
        with translation.override("ko" if korean else "en"):
            printed = publish(Claim(text=text, facts=cited), sheet(korean)).text
        tried[kind] += 1
        if printed:
            through[kind] += 1
            print(f"{kind}: {printed}")
    for kind, count in tried.items():
        report(f"{kind}: of {count}, published", through[kind])
    return 0


def sheet(korean: bool) -> Sheet:
    def pick(in_korean: str, in_english: str) -> str:
        return in_korean if korean else in_english

    samsung, times = pick("삼성전자", "Samsung"), pick("배", "x")

    def change(id: str, subject: str, label: str, value: float, series: str = "") -> Fact:
        shown, period = f"{value:+}%".replace("-", "−"), pick("1월", "January") if series else ""
        return Fact(
            id, label, value, "percent", True, shown=shown, subject=subject, period=period, series=series
        )

    gain, sold = pick("수익률", "Return"), pick("−3,190만 주", "−31.9M shares")
    facts = [
        Fact("per", "PER", 32.4, "ratio", shown=f"32.4{times}", subject=samsung),
        Fact("median", pick("섹터 중앙값", "The sector's median"), 15.9, "ratio", shown=f"15.9{times}"),
        Fact(
            "price",
            pick("주가", "Price"),
            160_500,
            "KRW",
            shown=pick("160,500원", "₩160,500"),
            subject=samsung,
        ),
        Fact("rsi", "RSI", 79.7, shown="79.7", subject=samsung),
        Fact(
            "foreign",
            pick("외국인 순매매", "Foreign net buying"),
            -31.9e6,
            "shares",
            True,
            shown=sold,
            subject=samsung,
        ),
        change("samsung", samsung, gain, 33.9, "returns"),
        change("apple", pick("애플", "Apple"), gain, -5.0, "returns"),
        change("kospi", pick("코스피", "KOSPI"), gain, 24.0, "returns"),
        change("gap", samsung, pick("60일 평균 대비 주가", "Price against its 60-day average"), 34.5),
        Fact("news", "삼성전자 작년 영업이익 33% 늘어", kind="headline"),
        Fact("outlook", "삼성전자 TV 사업, 적자 전망", kind="headline"),
        Fact("term", "RSI: 70", kind="term", about=("rsi",)),
    ]
    return Sheet(
        facts,
        question=pick("삼성전자 20% 올랐어? PER 10배 넘어?", "Did Samsung rise 20%? Is its PER over 10x?"),
    )
