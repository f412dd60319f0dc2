"""Writing the simulated market's folder."""

from pathlib import Path

from market.providers.recorded.loading import SIMULATED_MARK
from market.providers.recorded.writing import write_bars, write_instruments, write_table
from market.providers.simulated import companies, economy, news, prices

DEFAULT_SEED = 7
COMPANY_FILES = {
    "flows.csv": companies.flows,
    "fundamentals.csv.gz": companies.fundamentals,
    "financials.csv": companies.financials,
    "quarterly.csv": companies.quarters,
    "earnings_dates.csv": companies.earnings_dates,
    "consensus.csv": companies.consensus,
    "actions.csv": companies.actions,
    "filings.csv": companies.filings,
    "companies.csv": companies.profiles,
    "headlines.csv.gz": news.headlines,
}


def generate(folder: Path, seed: int = DEFAULT_SEED) -> None:
    """Write a whole market into `folder`. The same seed gives the same files."""
    folder.mkdir(parents=True, exist_ok=True)
    notice = f"Every figure and headline in this folder is made up, from seed {seed}.\n"
    (folder / SIMULATED_MARK).write_text(notice, encoding="utf-8")
    simulated = [(asset, prices.simulate(asset, seed)) for asset in prices.assets()]
    for asset, bars in simulated:
        asset.instrument.shares_outstanding = round(asset.shares) or None
        write_bars(folder, asset.symbol, bars)
    write_instruments(folder, (asset.instrument for asset, _ in simulated))
    for name, rows_of in COMPANY_FILES.items():
        write_table(folder / name, (row for asset, bars in simulated for row in rows_of(asset, bars, seed)))
    write_table(folder / "macro.csv", economy.macro(seed))
    write_table(folder / "calendar.csv", economy.calendar(seed))
