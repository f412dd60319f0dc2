"""However long an investor's history, a page asks Postgres the same few questions."""

from decimal import Decimal

import numpy as np
import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from agents.score.api import ManyNewest
from benchmarks import volume
from benchmarks.harness import past
from market import store
from portfolio import columns, ledger
from portfolio.history import value_history
from tests.support.pages import signed_in, tree
from tests.support.trades import SAMSUNG

MOST_QUERIES = 30


def work_of(browser, path):
    """The queries that a page makes and the rows that they return, once it has been seen before."""
    browser.get(path)
    rows = []

    def counting(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        rows.append(max(context["cursor"].rowcount, 0))
        return result

    with connection.execute_wrapper(counting):
        assert browser.get(path).status_code == 200, path
    return len(rows), sum(rows)


def test_no_page_reads_more_as_the_history_grows(user, api, monkeypatch):
    monkeypatch.setattr(ManyNewest, "page_size", 50)
    run = api.run("trades", symbol=SAMSUNG, side="BUY", quantity=2)
    api.post(f"/api/v1/approvals/{run['approval_id']}/approve")
    ids = {"conversation": run["conversation_id"], "report": user.reports.get().pk}
    browser, paths = signed_in(user), [page.format(**ids) for page in volume.PAGES]

    # Enough to fill the first page of every list.
    past.lengthen(user.username, entries=1200, runs=55)
    before = {path: work_of(browser, path) for path in paths}
    past.lengthen(user.username, entries=600, runs=55)
    after = {path: work_of(browser, path) for path in paths}

    assert {path: queries for path, (queries, _rows) in after.items() if queries > MOST_QUERIES} == {}
    assert {path: (before[path], work) for path, work in after.items() if work > before[path]} == {}


def test_the_pages_of_a_list_hold_each_row_once(user, account):
    for amount in range(1, 60):
        ledger.deposit(account, Decimal(amount), key=str(amount))
    browser = signed_in(user)

    def shown(page):
        found = tree(browser.get("/orders/ledger", {"page": page}))
        return len(found.xpath("//main//ul[@class='rows']/li")), found.xpath("//nav[@class='pager']/a/@href")

    assert [shown(1), shown(2), shown(3)] == [(30, ["?page=2"]), (30, ["?page=1"]), (0, [])]
    assert shown("x") == shown(-1) == shown(1)
    assert shown(10**30)[0] == 0


def test_a_ledger_in_memory_takes_in_new_entries_and_no_undone_ones(account):
    opening = columns.of(account).rows["cash"].sum()
    with pytest.raises(RuntimeError), transaction.atomic():
        ledger.deposit(account, Decimal(5), key="undone")
        assert columns.of(account).rows["cash"].sum() == opening + 5
        raise RuntimeError
    earlier = ledger.Posting(
        ledger.Kind.DEPOSIT, "earlier", amount=Decimal(7), at=account.opened_at - past.SPAN
    )
    ledger.book(account, [earlier])

    with CaptureQueriesContext(connection) as queries:
        assert list(columns.of(account).rows["cash"]) == [7, opening]
    assert len(queries) == 1
    assert set(np.unique(value_history(account, store.view()).values)) == {7, opening + 7}
