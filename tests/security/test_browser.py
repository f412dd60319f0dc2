"""The pages that libraries draw work under the policy too. The `page` fixture fails on any breach."""

from playwright.sync_api import expect


def test_the_api_docs_and_the_admin_work_under_the_policy(product, page):
    page.goto(f"{product.url}/login?next=/admin/accounts/user/")
    page.fill("[name=login]", "admin")
    page.fill("[name=password]", product.admin_password)
    page.press("[name=password]", "Enter")
    page.check("#action-toggle")
    expect(page.locator("#result_list .action-select").first).to_be_checked()

    page.goto(f"{product.url}/api/docs")
    operation = page.locator(".opblock-get", has=page.locator('[data-path="/api/v1/profile"]'))
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"admin"')
