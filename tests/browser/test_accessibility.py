from axe_playwright_python.sync_playwright import Axe

PAGES = (
    "/",
    "/approvals",
    "/orders",
    "/portfolio",
    "/portfolio/dividends",
    "/portfolio/strategy",
    "/portfolios",
    "/import",
    "/watches",
    "/track-record",
    "/briefings",
    "/stocks/005930.KS/close/20251222",
    "/market",
    "/watchlist",
    "/research",
    "/market/screener",
    "/market/compare?symbols=005930.KS&symbols=AAPL",
    "/stocks/005930.KS",
    *(
        f"/stocks/005930.KS?tab={tab}"
        for tab in ("news", "results", "valuation", "dividends", "flows", "mine")
    ),
    "/settings",
    "/settings/broker",
    "/settings/notifications",
    "/settings/trading",
    "/settings/security",
)


def faults_of(page, url):
    page.goto(url)
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    faults = (
        ["scrolls sideways"] if page.evaluate("document.documentElement.scrollWidth > innerWidth") else []
    )
    for scheme, rules in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        for violation in (
            Axe().run(page, options={"resultTypes": ["violations"], **rules}).response["violations"]
        ):
            faults += [f"{scheme}: {violation['id']} at {node['target']}" for node in violation["nodes"]]
    return faults


def test_pages_pass_axe_and_fit_a_phone(product, page):
    investor = product.new_investor()
    bought = investor.run("trades", symbol="005930", side="BUY", quantity=10)
    investor.submit(f"approvals/{bought['approval_id']}/approve")
    investor.read(f"runs/{bought['id']}?wait=60")
    risky = investor.run(
        "chat", message="삼성전자 5천만원어치 사줘", conversation_id=bought["conversation_id"]
    )
    assert risky["approval_id"]

    faults = {path: faults_of(page, product.url + path) for path in ("/login", "/signup")}
    investor.sign_in(page)
    faults |= {
        path: faults_of(page, product.url + path) for path in (*PAGES, f"/chat/{risky['conversation_id']}")
    }

    assert {path: found for path, found in faults.items() if found} == {}
