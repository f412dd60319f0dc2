"""Correcting one record in a history of 10,000, in plain requests."""

from itertools import count

from benchmarks.harness import product
from benchmarks.harness.investor import body
from benchmarks.harness.timing import baseline, median_ms, report_ratio
from benchmarks.imports import as_csv, history

RECORDS = 10_000


def main() -> int:
    options = product.arguments(__doc__).parse_args()
    with product.running(options.data) as demo:
        investor = demo.new_investor()
        upload = body(investor.post("imports", files={"file": ("history", as_csv(history(RECORDS)))}))
        investor.submit(f"imports/{upload['id']}/confirm")
        # The oldest purchase, on which every later sale of its stock depends.
        [(oldest, booked)] = demo.query(
            "SELECT min(id), count(*) FROM records_storedrecord WHERE source = 'import' AND batch IS NOT NULL"
        )
        if booked != RECORDS:
            raise RuntimeError(f"{booked} of {RECORDS} rows were booked.")
        plain, prices = baseline(investor), count(60_000, 100)

        def correct(query: str = "") -> None:
            reply = body(investor.patch(f"records/{oldest}{query}", json={"price": next(prices)}))
            if not reply["effect"]["changes"]:
                raise RuntimeError("The correction changed nothing.")

        def correct_and_read() -> None:
            correct()
            investor.submit("queries/performance")

        report_ratio("Its preview", median_ms(lambda: correct("?preview=true"), times=7), plain)
        met = report_ratio("Correcting the oldest record", median_ms(correct, times=7), plain, at_most=100)
        report_ratio("Correcting it, then asking for the return", median_ms(correct_and_read, times=5), plain)
        audited = demo.command("audit")
        print(audited.stdout.strip() or audited.stderr.strip())
    return 0 if met and audited.returncode == 0 else 1
