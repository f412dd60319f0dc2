"""Many signed-in investors at once, without the third of a second that hashing each password takes."""

import json
import uuid

from benchmarks.harness.investor import Investor
from benchmarks.harness.product import Product


def gather(product: Product, count: int) -> list[Investor]:
    """Each has a token for REST and a session for pages."""
    investors = []
    for username, token, session in json.loads(product.evaluate(f"{__name__}._sign_up", count)):
        investors.append(Investor(product.url, username, token))
        investors[-1].cookies.set("sessionid", session)
    return investors


def _sign_up(count: int) -> str:
    """Runs inside the product."""
    from django.test import Client

    from accounts import tokens
    from accounts.models import Profile
    from hama.signup import sign_up

    made = []
    for _ in range(count):
        user, browser = sign_up(f"investor-{uuid.uuid4().hex[:12]}", None), Client()
        Profile.objects.filter(user=user).update(onboarded=True)
        browser.force_login(user)
        made.append((user.username, tokens.issue(user, "benchmark"), browser.session.session_key))
    return json.dumps(made)
