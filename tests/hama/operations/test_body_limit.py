import pytest

MEGABYTE = b" " * 2**20


@pytest.mark.parametrize("whole", [b"".join, iter], ids=["declared", "streamed"])
def test_an_oversized_body_is_refused_and_the_server_goes_on(product, whole):
    investor = product.new_investor()
    refused = investor.post("chat", content=whole([MEGABYTE] * 12))
    assert (refused.status_code, refused.json()["code"]) == (413, "too_large")
    assert "11MB" in refused.json()["detail"]
    assert investor.read("profile")
