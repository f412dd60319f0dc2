"""The stocks, indices and goods that a question names.

Looser than an order's reading, since an answer says which stock it took and moves no money.
"""

import re
from collections.abc import Iterator
from dataclasses import replace

from agents.understanding import companies
from agents.understanding.companies import Mention
from agents.understanding.cues import cue
from agents.understanding.directory import Directory, directory
from market import instruments

Found = tuple[int, int, Mention]

_EDGE = "(?<![가-힣])"
_ENDS = "(?=(?:이랑|하고|보다|으로|에서|[은는이가을를도만에의과와랑])?(?![가-힣]))"
# Everyday words for what is listed under another name.
_COMMON_NAMES = {
    "GC=F": cue(f"{_EDGE}(?:금 (?:가격|투자)|골드{_ENDS}|금{_ENDS})", "gold(?! etf)"),
    "SI=F": cue(f"{_EDGE}(?:은 (?:가격|시세)|(?<=금이랑[ ])은{_ENDS}|실버{_ENDS})", "silver"),
    "CL=F": cue(f"{_EDGE}(?:기름값|원유)", "oil(?! (?:stocks?|compan|and gas|major))|crude"),
    "BTC-USD": cue(f"{_EDGE}(?:비트{_ENDS}|비코{_ENDS}|코인{_ENDS})", "crypto|coins"),
    "^GSPC": cue("에센피(?:500)?|슨피|에스엔피(?:500)?|스앤피", "snp(?: ?500)?|spx"),
    "^TNX": cue(
        "(?:미국?|미) (?:국채|채권?) (?:10년물? )?금리|10년물(?: 금리)?",
        "(?:10|ten)[- ]?(?:year|yr) (?:treasury(?: yield)?|yield)",
    ),
    "^DJI": cue("", "(?<=the )dow"),
    "^RUT": cue("", "(?<=the )russell|small[ -]?caps(?= (?:beat|vs|versus|doing|against))"),
    "KRW=X": cue(
        r"(?<![\d가-힣])(?<!\d[ ])(?:달러(?:값| 가격)|원화 (?:가치|약세|강세)|달러 (?:약세|강세)"
        r"|(?:달러|원화)(?=[은는이가]? (?:지금 |오늘 |요즘 )?(?:왜|얼마|몇|[오올][르를라랐]|내[리릴려렸]|떨어"
        r"|1[,\d]{3}|사도|살까|바꿔|바꿀))|환전)",
        r"(?<=the )(?:won(?!')|dollar)(?! (?:value|amount|terms|assets?|holdings))"
        r"|(?:korean|weak|strong|weaker|stronger) won|won[ /-]dollar|dollar[ /-]won",
    ),
    "005930.KS": cue("삼성 전자|우리 전자|삼숑|[4-9]만 전자|1\\d만 전자|십만 전자|삼전(?=[닉하])"),
    "000660.KS": cue(f"{_EDGE}닉스|(?<=삼전)닉스|(?<=삼전)하닉|슼하이?닉스?"),
    "TSLA": cue("테슬람|테슬(?!라)"),
    "NVDA": cue("앤비디아|엔비댜|엔비다아"),
    "PLTR": cue("팔란(?!티어)|팔란티아"),
    "AMD": cue("암드"),
    "003230.KS": cue("불닭", "buldak"),
    "LLY": cue("마운자로|젭바운드", "mounjaro|zepbound"),
    "012450.KS": cue(f"{_EDGE}에어로{_ENDS}", "hanwha aero"),
    "105560.KS": cue("", "kb(?= (?:is|really|any|or|and|vs|versus|than|bank|stock))"),
    "086790.KS": cue("", "(?:(?<=or )|(?<=and )|(?<=vs ))hana"),
    "247540.KQ": cue(f"{_EDGE}비엠{_ENDS}"),
    "058470.KQ": cue(f"{_EDGE}리노{_ENDS}"),
    "240810.KQ": cue(f"{_EDGE}원익{_ENDS}"),
    "006800.KS": cue(f"{_EDGE}미래에셋(?![증생벤])"),
    "114260.KS": cue("국고채 3년"),
    "148070.KS": cue("국고채 10년"),
    "TLT": cue("미국? 장기채", "long(?:[ -]term)? (?:treasuries|bonds)"),
    "AAPL": cue("아이폰 (?:회사|만드는|주식)", "iphone (?:one|company|maker|stock)"),
    "035720.KS": cue("국민 메신저|카톡 (?:회사|주식)"),
    "411060.KS": cue("금 현물(?: etf)?", "(?:krx|korean|ace) gold etf"),
    "229200.KS": cue("코스닥(?:150)? etf|코스닥 150", "kosdaq(?: 150)? etf"),
    "069500.KS": cue("코스피(?:200)? etf", "kospi(?: 200)? etf"),
    "161510.KS": cue(
        "(?:내 )?고배당주? (?:etf|그거)|(?:plus|플러스) 고배당주?",
        "(?:my|the) (?:korean |high[ -])?dividend (?:etf|fund)",
    ),
    "012330.KS": cue(f"{_EDGE}모비스"),
}
# What people mean by a group's name alone.
_FLAGSHIPS = {"삼성": "005930.KS", "현대": "005380.KS"}
_WORD_START = re.compile(r"(?<![가-힣])[가-힣]")
_HANGUL_RUN = re.compile("[가-힣]{2,12}")
_GRAMMAR = re.compile(
    "[은는이가을를도만의에로와과랑나야요좀땜때같처보부까한말인임였라든밖뿐쪽거건꺼주오요왜어얼지물사샀살팔매실배수평본목손익"
    "비더다진또계전대관하들떡폭급]"
)


def find(typed: str, text: str) -> list[Found]:
    """`text` is `typed` in lower case."""
    names = directory()
    found = [(start, end, _settled(each)) for start, end, each in companies.find(typed, text, names)]
    found = [each for each in found if not _is_chance(each[2], text)]
    common = list(_common(typed, text))
    # An everyday name beats a shorter one inside it, and a small company that happens to be called the same.
    found = [each for each in found if not any(_outdoes(other, each) for other in common)]
    for start, end, mention in (*common, *_run_together(typed, text, names)):
        if not any(start < until and begins < end for begins, until, _ in found):
            found.append((start, end, mention))
    return sorted(found, key=lambda each: each[0])


def _outdoes(common: Found, listed: Found) -> bool:
    covers = common[0] <= listed[0] and listed[1] <= common[1]
    is_small = listed[2].symbol is None or instruments.get(listed[2].symbol).rank is None
    return covers and (common[:2] != listed[:2] or is_small)


def _settled(mention: Mention) -> Mention:
    flagship = _FLAGSHIPS.get(mention.group)
    return (
        replace(mention, symbol=flagship, group="")
        if flagship and instruments.get_many([flagship])
        else mention
    )


def _is_chance(mention: Mention, text: str) -> bool:
    """Among thousands of small companies, a short name is in a long message more often by chance."""
    if mention.symbol is None or len(text) < 30 or instruments.get(mention.symbol).rank is not None:
        return False
    return (
        mention.typed.islower() and len(mention.typed) <= 5
        if mention.typed.isascii()
        else len(mention.typed) <= 2
    )


def _common(typed: str, text: str) -> Iterator[Found]:
    listed = instruments.get_many(symbol for symbol, words in _COMMON_NAMES.items() if words.search(text))
    for symbol in listed:
        for match in _COMMON_NAMES[symbol].finditer(text):
            yield match.start(), match.end(), Mention(typed[match.start() : match.end()], symbol)


def _run_together(typed: str, text: str, names: Directory) -> Iterator[Found]:
    """A well-known name with no space before or after it, as in 하닉왜이래 or 어제테슬라가."""
    for run in _HANGUL_RUN.finditer(text):
        for start in range(run.start(), run.end() - 1):
            shortest = 2 if _WORD_START.match(text, start) else 3
            for end in range(run.end(), start + shortest - 1, -1):
                symbol = names.symbols.get(text[start:end])
                ends_there = end == run.end() or _GRAMMAR.match(text, end)
                if symbol and ends_there and instruments.get(symbol).rank is not None:
                    name = text[start:end]
                    if not (
                        companies.is_everyday_word(name) or companies.runs_on(typed, text, end, name, names)
                    ):
                        yield start, end, Mention(typed[start:end], symbol)
                    break
