"""Stand-ins for the listing files, OpenDART, ECOS, Naver and Google News, all on one loopback server."""

import io
import time
import zipfile
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from email.utils import format_datetime
from html import escape

from market import sessions

KEYS = {"dart": "dart-key-0123456789", "ecos": "ECOSKEY0123456789", "naver": "naver-secret-0123456789"}
NAVER_ID = "naver-id-0123"
SECTOR_NAMES = ["00013전기·전자", "00027제조", "00008화학", "11009제조", "11024제약", "11006일반서비스"]
FAILURES = {
    "down": (503, b"<html>Down</html>"),
    "login": (200, b"<html><body><form>Sign in</form></body></html>"),
}
OVER_QUOTA = {"dart": (200, {"status": "020"}), "ecos": (200, {"RESULT": {"CODE": "ERROR-602"}})}
# Each series's latest value, and how much it has risen with each point.
STATISTICS = {"722Y001": (2.5, 0), "817Y002": (3.3, 0.001), "901Y009": (117.2, 0.2), "731Y001": (1471.5, 0.1)}


@dataclass
class Stock:
    symbol: str
    name: str
    price: float
    sector_codes: str = "00270013"
    yahoo_groups: tuple = ("Technology", "Semiconductors")
    shares: int = 1_000_000_000
    # Each fiscal year's net income and equity.
    years: dict = field(default_factory=lambda: {2023: (4e12, 36e12), 2024: (5e12, 44e12)})

    @property
    def code(self):
        return self.symbol.partition(".")[0]

    @property
    def corp_code(self):
        return "00126380" if self.code == "005930" else f"00{self.code}"


def zipped(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("file", content)
    return archive.getvalue()


def net_buying(now):
    """Newest first: each day with what foreigners, institutions and individuals bought."""
    today = sessions.local_day("KRX", now)
    days = [session.day for session in sessions.between("KRX", today - timedelta(days=45), today)]
    return [(day, 1200 + day.day, -200, -1000 - day.day) for day in reversed(days)]


class KoreanSources:
    """A source is named by the first part of its path. `failures` maps one to down, login, quota or slow."""

    def __init__(self, now, stocks):
        self.now, self.stocks = now, stocks
        self.failures, self.asked, self.delay = {}, [], 2
        self.headlines = {}
        self.filings = [
            ("20251222000101", "주요사항보고서(자기주식취득결정)"),
            ("20251114000202", "분기보고서 (2025.09)"),
        ]

    def answer(self, path, query, headers):
        source, *rest = path.strip("/").split("/")
        self.asked.append(source)
        failure = self.failures.get(source)
        if failure == "slow":
            time.sleep(self.delay)
        elif failure:
            return OVER_QUOTA.get(source, (429, b"")) if failure == "quota" else FAILURES[failure]
        return getattr(self, source)(rest, query, headers)

    def calendar(self, *_):
        return 404, b""

    def listing(self, path, *_):
        def krx(suffix, width):
            listed = (each for each in self.stocks.values() if each.symbol.endswith(suffix))
            return [
                f"{s.code:<9}KR7{s.code}003{s.name:<30}{'ST1' + s.sector_codes:0<{width}}" for s in listed
            ]

        abroad = (each for each in self.stocks.values() if "." not in each.symbol)
        us = ["\t".join(["US", "22", "NAS", "", s.symbol, "", s.name, s.symbol, "2"]) for s in abroad]
        files = {"idxcode": SECTOR_NAMES, "kospi_code": krx(".KS", 227), "kosdaq_code": krx(".KQ", 221)}
        return 200, zipped("\r\n".join(files.get(path[0].partition(".")[0], us)).encode("cp949"))

    def dart(self, path, query, _):
        known = query["crtfc_key"] == KEYS["dart"]
        if path == ["corpCode.xml"]:
            rows = [(each.corp_code, each.code) for each in self.stocks.values() if each.code.endswith("0")]
            entry = "<list><corp_code>{}</corp_code><stock_code>{}</stock_code></list>"
            listed = "".join(entry.format(*row) for row in [*rows, ("00434003", " ")])
            return 200, zipped(
                f"<result>{listed}</result>"
            ) if known else b"<result><status>010</status></result>"
        if not known:
            return 200, {"status": "010", "message": "등록되지 않은 인증키입니다."}
        stock = next(each for each in self.stocks.values() if each.corp_code == query["corp_code"])
        if path == ["company.json"]:
            return 200, {"status": "000", "ceo_nm": "대표", "est_dt": "19690113", "hm_url": "www.example.com"}
        if path == ["list.json"]:
            rows = self._filings(query)
        elif query["reprt_code"] == "11011":
            rows = self._accounts(stock, int(query["bsns_year"]))
        else:
            rows = self._interim(stock, int(query["bsns_year"]), query["reprt_code"])
        page, size = int(query.get("page_no", 1)), int(query.get("page_count", 100))
        found = {
            "status": "000",
            "list": rows[(page - 1) * size :][:size],
            "total_page": -(-len(rows) // size),
        }
        return 200, found if rows else {"status": "013", "message": "조회된 데이타가 없습니다."}

    def _filings(self, query):
        recent = [each for each in self.filings if query["bgn_de"] <= each[0][:8] <= query["end_de"]]
        return [{"rcept_no": number, "rcept_dt": number[:8], "report_nm": title} for number, title in recent]

    def _interim(self, stock, year, code):
        """Each of the first three quarters makes a fifth of the year."""
        number = {"11013": 1, "11012": 2, "11014": 3}[code]
        about = {
            "rcept_no": f"{year}{3 * number + 2:02}14000001",
            "thstrm_dt": f"{year}.01.01 ~ {year}.{3 * number:02}.{31 if number == 1 else 30}",
        }
        return [
            row | about | {"thstrm_amount": f"{fifth:,}", "thstrm_add_amount": f"{fifth * number:,}"}
            for row in self._accounts(stock, year)
            if (fifth := int(row["thstrm_amount"].replace(",", "")) // 5)
        ]

    def _accounts(self, stock, year):
        """With minorities, income and equity are a tenth and a quarter above Yahoo's."""
        accounts = {
            "매출액": (0, 10),
            "영업이익": (0, 1.5),
            "당기순이익(손실)": (0, 1.1),
            "자본총계": (1, 1.25),
        }
        terms = {"thstrm_amount": year, "frmtrm_amount": year - 1, "bfefrmtrm_amount": year - 2}
        return [
            {"rcept_no": f"{year + 1}0311000001", "fs_div": "CFS", "account_nm": name, "currency": "KRW"}
            | {"thstrm_dt": f"{year}.01.01 ~ {year}.12.31"}
            | {
                t: f"{stock.years[y][at] * factor:,.0f}" if y in stock.years else "-"
                for t, y in terms.items()
            }
            for name, (at, factor) in accounts.items()
            if year in stock.years
        ]

    def ecos(self, path, *_):
        _, key, _, _, first, last, table, cycle, start, end, _ = path
        if key != KEYS["ecos"]:
            return 200, {"RESULT": {"CODE": "INFO-100", "MESSAGE": "인증키가 유효하지 않습니다."}}
        written = "%Y%m%d" if cycle == "D" else "%Y%m"
        newest = self.now() - timedelta(days=0 if cycle == "D" else 31)
        times = sorted({f"{newest - timedelta(days=back):{written}}" for back in range(600)}, reverse=True)
        latest, step = STATISTICS[table]
        rows = [{"TIME": at, "DATA_VALUE": f"{latest - back * step:.3f}"} for back, at in enumerate(times)]
        rows = [row for row in reversed(rows) if start <= row["TIME"] <= end]
        return 200, {"StatisticSearch": {"row": rows[int(first) - 1 : int(last)]}}

    def naver_flows(self, path, *_):
        names = ("foreignerPureBuyQuant", "organPureBuyQuant", "individualPureBuyQuant")
        return 200, [
            {"bizdate": f"{day:%Y%m%d}", "foreignerHoldRatio": "52.25%"}
            | {name: f"{net:+,}" for name, net in zip(names, nets, strict=True)}
            for day, *nets in net_buying(self.now())
            if any(each.code == path[0] for each in self.stocks.values())
        ]

    def _news(self, query):
        titles = self.headlines.get(query, [f"{query}, 대규모 수주에 강세", "오늘의 날씨"])
        return [(escape(title), format_datetime(self._an_hour_ago())) for title in titles]

    def _an_hour_ago(self) -> datetime:
        return self.now().replace(minute=0, second=0) - timedelta(hours=1)

    def naver_news(self, _, query, headers):
        if (headers["X-NCP-APIGW-API-KEY-ID"], headers["X-NCP-APIGW-API-KEY"]) != (NAVER_ID, KEYS["naver"]):
            return 401, {"error": {"errorCode": "200", "message": "Authentication Failed"}}
        word = query["query"]
        items = [
            {
                "title": title.replace(word, f"<b>{word}</b>"),
                "pubDate": at,
                "originallink": "https://www.example.com/1",
            }
            for title, at in self._news(word)
        ]
        return 200, {"total": len(items), "items": items}

    def google_news(self, _, query, headers):
        items = "".join(
            f"<item><title>{title} - 예시경제</title><link>https://example.com/2</link>"
            f"<pubDate>{at}</pubDate><source>예시경제</source></item>"
            for title, at in self._news(query["q"].partition(" when:")[0])
        )
        return 200, f'<?xml version="1.0"?><rss><channel>{items}</channel></rss>'.encode()
