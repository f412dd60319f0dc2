def test_a_new_investor_can_sign_in_to_the_running_product(product, page):
    investor = product.new_investor()
    investor.sign_in(page, "/healthz")
    assert page.request.get(f"{product.url}/api/v1/profile").json() == investor.read("profile")
