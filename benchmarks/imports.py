"""Importing a history of 50,000 rows, as a multiple of one of 5,000."""

import io
import random
import statistics
import time
from datetime import date, timedelta

import xlsxwriter

from benchmarks.harness import product
from benchmarks.harness.investor import Investor, body
from benchmarks.harness.timing import report

CODES = ("005930", "000660", "035720", "005380", "035420")
HEADINGS = ("거래일자", "매매구분", "종목코드", "체결수량", "체결단가")


def history(count: int) -> list[tuple[str, ...]]:
    chance = random.Random(count)
    rows: list[tuple[str, ...]] = [HEADINGS]
    for index in range(count):
        day = date(2023, 1, 2) + timedelta(index * 1000 // count)
        # Each stock is bought twice for every small sale, so no sale lacks its shares.
        side, quantity = ("매도", 1) if index // len(CODES) % 3 == 2 else ("매수", chance.randint(1, 50))
        rows.append(
            (str(day), side, CODES[index % len(CODES)], str(quantity), f"{chance.randint(500, 900)}00")
        )
    return rows


def as_csv(rows: list[tuple[str, ...]]) -> bytes:
    return "\r\n".join(map(",".join, rows)).encode("cp949")


def as_xlsx(rows: list[tuple[str, ...]]) -> bytes:
    with xlsxwriter.Workbook(content := io.BytesIO()) as workbook:
        sheet = workbook.add_worksheet()
        for line, row in enumerate(rows):
            sheet.write_row(line, 0, row)
    return content.getvalue()


def seconds_to_import(investor: Investor, content: bytes, count: int) -> tuple[float, float]:
    started = time.perf_counter()
    preview = investor.post("imports", files={"file": ("history", content)})
    previewed = time.perf_counter() - started
    path = f"imports/{body(preview)['id']}/confirm"
    started = time.perf_counter()
    booked = investor.submit(path)["counts"]["new"]
    if booked != count:
        raise RuntimeError(f"{booked} of {count} rows were booked.")
    return previewed, time.perf_counter() - started


def main() -> int:
    parser = product.arguments(__doc__)
    parser.add_argument("--times", type=int, default=3, help="imports of each file (default: 3)")
    options = parser.parse_args()
    met = True
    with product.running(options.data) as demo:
        seconds_to_import(demo.new_investor(), as_csv(history(500)), 500)
        for name, save in (("CSV", as_csv), ("xlsx", as_xlsx)):
            totals = []
            for count in (5_000, 50_000):
                content = save(history(count))
                runs = [seconds_to_import(demo.new_investor(), content, count) for _ in range(options.times)]
                preview, confirm = map(statistics.median, zip(*runs, strict=True))
                report(f"{name}, {count:,} rows: preview", preview * 1000, "ms")
                report(f"{name}, {count:,} rows: confirm", confirm * 1000, "ms")
                totals.append(preview + confirm)
            met &= report(f"{name}: 50,000 rows against 5,000", totals[1] / totals[0], "times", at_most=12)
    return 0 if met else 1
