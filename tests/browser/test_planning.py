from playwright.sync_api import expect

# On a new machine, the first plan waits for Python to compile the optimiser.
expect.set_options(timeout=90_000)


def test_a_holder_heavy_in_chips_rebalances_and_ends_within_every_limit(product, page):
    investor = product.new_investor()
    product.evaluate("tests.support.holdings.hold_chips", investor.username)
    investor.sign_in(page, "/portfolio")
    for violation in ("최대 보유 종목 수", "섹터 비중 한도(30%) 초과", "같은 업종 종목 수(3개) 초과"):
        expect(page.get_by_text(violation)).to_be_visible()

    page.get_by_role("button", name="리밸런싱").click()
    card = page.locator(".proposal")
    expect(card).to_contain_text("이대로면 한도를 모두 지켜요")
    card.get_by_role("checkbox").first.uncheck()
    expect(card).to_contain_text("이대로면 한도를 넘어요")
    for tick in card.get_by_role("checkbox").all():
        tick.uncheck()
    expect(card.locator(".approve")).to_be_hidden()
    for tick in card.get_by_role("checkbox").all():
        tick.check()
    expect(card).to_contain_text("이대로면 한도를 모두 지켜요")
    card.locator(".approve").click()
    expect(card.locator("header [role=status]")).to_have_text("체결")

    page.goto(f"{product.url}/portfolio")
    expect(page.get_by_text("한도를 모두 지키고 있어요")).to_be_visible()
    page.get_by_role("button", name="리밸런싱").click()
    expect(page.get_by_text("리밸런싱할 게 없어요")).to_be_visible()
    assert len(investor.read("approvals")["results"]) == 1


def test_a_new_user_goes_from_cash_to_holding_a_strategy(start_product, page):
    product = start_product()
    investor = product.new_investor()
    investor.sign_in(page, "/portfolio/strategy")
    page.get_by_role("radio", name="배당형").check()
    page.locator("form.card button").click()

    page.locator(".proposal [name^=weight-]").first.fill("5")
    page.locator("[data-when=edited] .primary").click()
    expect(page.locator(".proposal")).to_contain_text("직접 고친 비중")
    page.locator(".approve").click()
    page.get_by_role("button", name="이 전략대로 리밸런싱하기").last.click()
    page.locator(".approve").click()
    expect(page.get_by_text("체결", exact=True).first).to_be_visible()
    investor.submit("demo/clock", at="2025-12-24T23:35:00+09:00")

    [version] = investor.read("strategy-versions")["results"]
    target = {pick["symbol"]: pick["weight"] for pick in version["recommended_stocks"]}
    held = {holding["symbol"]: holding["weight"] for holding in investor.read("portfolio")["holdings"]}
    assert 0.05 in target.values() and held.keys() == target.keys()
    assert all(abs(held[symbol] - weight) < 0.02 for symbol, weight in target.items())
    page.goto(f"{product.url}/portfolio")
    expect(page.locator("#portfolio .rows > li")).to_have_count(len(target))
