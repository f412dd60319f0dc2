"""What leads a show on recorded days, and what it may know of the calendar."""

import csv
import re
from datetime import date

import pytest
from django.utils import translation

from briefing import script
from briefing.days import WEEKLY, stamp
from briefing.evidence.events import agenda
from market import listing, sessions
from tests.support.shows import day_of, said, write, write_for

recorded = pytest.mark.market("recorded")


def headlines(show):
    return [source["title"] for source in show["sources"] if source["pk"].startswith("news#")]


@recorded
@pytest.mark.parametrize(("language", "first"), [("ko", 0), ("en", 2)])
def test_seouls_days_are_whole_sourced_shows(db, caplog, language, first):
    for session in sessions.between("KRX", date(2026, 1, 5), date(2026, 1, 30))[first::4]:
        with translation.override(language):
            show = write_for(None, stamp(session.day), "KRX")
        sections = [turn["section"] for turn in show["scripts"]]
        assert list(dict.fromkeys(sections)) == ["opening", "theme", "stock", "closing", "ending"]
        assert 4 <= script.minutes(show["scripts"], language) <= 8
        kinds = {source["pk"].partition("#")[0] for source in show["sources"]}
        assert kinds >= {"price", "breadth", "change", "flows", "session"}
        assert bool(re.search("[가-힣]", said(show))) == (language == "ko")
        assert not re.search(r"[{}]|None(?! of)|\bnan\b", said(show))
    assert not caplog.records, "no sentence of the template had to be cut"


@recorded
def test_seouls_show_has_that_days_flows_and_looks_ahead_to_new_york(db, shared):
    with (shared / "market" / "flows.csv").open() as file:
        [row] = [r for r in csv.DictReader(file) if (r["date"], r["symbol"]) == ("2026-01-29", "^KS11")]
    with translation.override("en"):
        show = write_for(None, "20260129", "KRX")
    sold = -int(row["foreign_net"]) / 1e12
    assert f"On the KOSPI, foreign investors sold a net {sold:.2f} trillion won" in said(show, "opening")
    assert "a dollar cost 1,429 won" in said(show, "opening") and "Apple" in said(show, "stock")
    assert "jobless claims" in said(show, "closing")
    assert "New York opens on Thursday, January 29 at 11:30 PM" in said(show, "ending")


@recorded
def test_an_evenings_results_explain_the_next_days_move(db):
    show = write("20260129")
    assert {each["subject"] for each in show["themes"][:2]} == {"MSFT", "META"}
    assert "1월 28일은 이 회사의 실적 발표일" in said(show, "theme")
    for name in ("MS|마이크로소프트|Microsoft", "메타|Meta"):
        assert any(re.search(name, title) for title in headlines(show)), name


@recorded
def test_a_sell_off_leads_with_the_market_and_its_cause(db):
    show = write("20260120")
    assert (show["themes"][0]["kind"], show["themes"][0]["subject"]) == ("index", "^GSPC")
    assert "관세" in show["nutshell"] and "2026년 1월 20일" in show["scripts"][0]["text"]


@recorded
def test_a_heavyweights_results_lead_though_its_shares_fell_a_little(db):
    show = write_for(None, "20260108", "KRX")
    assert show["themes"][0]["subject"] == "005930.KS"
    assert re.search("실적은 어떻게 나왔습니까.*20조", said(show, "theme"))


@recorded
@pytest.mark.parametrize("day", ["20260106", "20260109", "20260114", "20260126"])
def test_forecasts_rankings_and_yesterdays_results_are_not_the_days_results(db, day):
    assert "실적은 어떻게 나왔습니까" not in said(write_for(None, day, "KRX"))


@recorded
def test_a_previous_figure_that_is_still_to_come_is_hidden(db):
    """October's and November's producer prices both came out on January 14."""
    [november] = [event for event in agenda(day_of("20251223")) if event.id == "148371"]
    assert november.previous is None
    [released] = [event for event in agenda(day_of("20260114")) if event.id == "148371"]
    assert released.previous == "0.1%"


@recorded
def test_a_previous_figure_is_not_yet_revised(db):
    """Jobless claims of 200K were revised to 210K with the next week's."""

    def previous(day):
        claims = (each for each in agenda(day_of(day)) if each.title == "Unemployment Claims")
        return next(each.previous for each in claims if each.est_date == "20260129")

    assert (previous("20260128"), previous("20260129")) == ("200K", "210K")


@recorded
def test_a_jobs_report_beyond_the_week_is_announced(db):
    assert re.search("고용.*1월 9일", said(write("20251231"), "closing"))


@recorded
def test_a_calendar_that_has_run_out_is_missing_and_not_quiet(db):
    assert "경제 일정 자료를 받지 못해서" in said(write_for(None, "20260130", kind=WEEKLY), "closing")


@pytest.mark.market("empty")
@pytest.mark.parametrize(("market", "kind"), [("KRX", "daily"), ("US", WEEKLY)])
def test_with_no_data_each_show_says_so_and_gives_no_figure(db, caplog, market, kind):
    listing.install_builtin()
    with translation.override("en"):
        told = said(write_for(None, "20260123", market, kind))
    assert "We have no price" in told and "no figures on who bought and sold" in told
    assert "%" not in told and not caplog.records


@recorded
def test_seouls_show_leaves_later_releases_to_the_mornings(db):
    assert "GDP" in said(write("20260114"), "closing")
    assert "GDP" not in said(write_for(None, "20260115", "KRX"), "closing")


@recorded
@pytest.mark.parametrize(
    ("market", "day", "day_after", "named"),
    [
        ("KRX", "20260129", "20260130", {"005930.KS": "삼성전자"}),
        ("US", "20260128", "20260129", {"MSFT": "마이크로소프트", "TSLA": "테슬라"}),
    ],
)
def test_my_stocks_results_are_told_in_the_first_show_after_them(db, caplog, market, day, day_after, named):
    first, second = (said(write_for(None, each, market, named=named), "stock") for each in (day, day_after))
    assert all(f"{name}의 실적이 나왔습니다" in first for name in named.values())
    assert "실적이 나왔습니다" not in second and not caplog.records
