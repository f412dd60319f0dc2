import httpx


def test_a_script_is_compressed_for_those_who_accept_it(product):
    url = f"{product.url}/static/plotly/plotly.min.js"
    with httpx.Client(trust_env=False) as client:
        plain, packed = (client.get(url, headers={"Accept-Encoding": each}) for each in ("identity", "gzip"))
        again = client.get(url, headers={"If-None-Match": packed.headers["ETag"]})
    assert packed.content == plain.content and packed.num_bytes_downloaded < plain.num_bytes_downloaded / 2
    assert (packed.headers["Content-Type"], again.status_code) == (plain.headers["Content-Type"], 304)
