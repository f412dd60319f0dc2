"""The wheel holds all that the product needs, with no checkout beside it."""

import subprocess
import sys

import httpx

from benchmarks.harness.product import CHECKOUT


def test_the_installed_wheel_runs_the_loop_in_korean(start_product, tmp_path):
    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=CHECKOUT, check=True, capture_output=True)

    python("hatchling", "build", "--target", "wheel", "--directory", tmp_path)
    [wheel], site = tmp_path.glob("*.whl"), tmp_path / "site"
    python(
        "uv", "pip", "install", "--offline", "--no-deps", "--python", sys.executable, "--target", site, wheel
    )

    product = start_product(program=[str(site / "bin" / "hama")], settings={"PYTHONPATH": str(site)})
    investor = product.new_investor()
    run = investor.run("chat", message="삼성전자 10주 사줘")
    investor.submit(f"approvals/{run['approval_id']}/approve")
    assert "샀어요" in investor.read(f"runs/{run['id']}?wait=60")["final_response"]["text"]
    assert investor.run("briefings", date="20251223")["status"] == "done"
    with httpx.Client(base_url=product.url, follow_redirects=True, trust_env=False) as browser:
        assert "승인" in browser.get(product.sign_in_link).text
        assert browser.get("/static/css/hama.css").is_success
