"""Fixtures: the real product as a subprocess, and Chromium.

The ORM does not work beside Playwright, and it reads another database anyway: go through pages, REST
(`product.new_investor()`) or `product.query(sql)`.
"""

import functools
import os
from contextlib import ExitStack, contextmanager

import pytest

from benchmarks.harness import chromium
from benchmarks.harness.product import prepared
from tests.support import databases

_sharing, _sharing_files = ExitStack(), set()


@contextmanager
def _running(database_for, market="simulated", data=None, **options):
    database_for(market)
    with prepared(data, **options) as product:
        # A copy of the test template spares the start its migrations and the market's loading.
        databases.copy_template(market, product.database.name)
        product.start()
        yield product


@functools.cache
def _shared_product(database_for):
    return _sharing.enter_context(_running(database_for))


def _stop_shared_product():
    _sharing.close()
    _shared_product.cache_clear()


def pytest_collection_modifyitems(items):
    """Files that need the whole product go first, so that the quick ones can even out the two processes."""
    _sharing_files.update(item.path for item in items if "product" in item.fixturenames)
    starting = {item.path for item in items if {"start_product", "start_serve"} & {*item.fixturenames}}
    items.sort(key=lambda item: (item.path not in _sharing_files, item.path not in starting))


@pytest.hookimpl(trylast=True)
def pytest_runtest_teardown(nextitem):
    # Even idle, a demo takes a tenth of a core from the tests that follow.
    if nextitem and nextitem.path not in _sharing_files:
        _stop_shared_product()


def pytest_sessionfinish():
    _stop_shared_product()


@pytest.fixture(scope="module")
def product(database_for):
    """One demo on the simulated market for all tests. Leave its clock alone, and trade as a new investor."""
    return _shared_product(database_for)


@pytest.fixture
def start_product(request, database_for):
    """Starts a demo of the test's own, to kill, to move its clock or to give it `settings`."""
    with ExitStack() as stack:

        def start(market="simulated", **options):
            data = request.getfixturevalue("shared") / "market" if market == "recorded" else None
            return stack.enter_context(_running(database_for, market, data, **options))

        yield start


@pytest.fixture
def browser(database_for):
    # Templates are built through the ORM, so before Playwright starts.
    database_for("simulated")
    with chromium.launched() as browser:
        if browser is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Chromium, which is not installed")
        yield browser


@pytest.fixture
def page(browser):
    """A Korean phone. A script's error or a breach of the content security policy fails the test."""
    context = browser.new_context(viewport={"width": 390, "height": 844}, locale="ko-KR")
    problems = []
    context.on("weberror", lambda error: problems.append(str(error.error)))
    context.on("console", lambda line: "Content Security Policy" in line.text and problems.append(line.text))
    yield context.new_page()
    context.close()
    assert not problems
