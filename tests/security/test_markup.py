"""Whoever wrote it, markup stays text, on every page and under a strict content security policy."""

import json
from urllib.parse import urlsplit

import pytest
from django.contrib import admin
from django.core import mail
from django.db.models import Value
from django.db.models.functions import Concat, Replace
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from accounts.notifications import linking, outbox
from market.models import Filing, Headline
from tests.security.belongings import MARKUP
from tests.security.routes import every_route
from tests.support import model_server
from tests.support.model_author import Author
from tests.support.pages import signed_in, tree

SCRIPT_LINK = "javascript:alert(1)//"
POLICY = {"default-src 'self'", "object-src 'none'", "base-uri 'none'", "frame-ancestors 'none'"}


@pytest.fixture
def hostile_news(db):
    for model in (Headline, Filing):
        model.objects.update(title=Concat("title", Value(MARKUP)), url=Concat(Value(SCRIPT_LINK), "url"))
    yield
    for model in (Headline, Filing):
        model.objects.update(title=Replace("title", Value(MARKUP)), url=Replace("url", Value(SCRIPT_LINK)))


@pytest.fixture
def hostile_model():
    def marked_up(request):
        return json.dumps(Author(request).reply()).replace('"text": "', '"text": "<injected>')

    with model_server.serving(script=marked_up) as server:
        yield server


def faults(response):
    policy = response.headers.get("Content-Security-Policy", "")
    if not set(policy.split("; ")) >= POLICY or "unsafe" in policy:
        yield f"the policy is {policy!r}"
    if not response.get("Content-Type", "").startswith("text/html") or not response.text.strip():
        return
    for element in tree(response).iter("*"):
        inline_script = (
            element.tag == "script" and not element.get("src") and "json" not in element.get("type", "")
        )
        if element.tag in ("injected", "style") or inline_script:
            yield f"<{element.tag}>"
        for name, value in element.items():
            if name == "style" or name.startswith(("on", "hx-on")):
                yield f"<{element.tag} {name}>"
            if name in ("href", "action", "formaction") and urlsplit(value).scheme not in (
                "",
                "http",
                "https",
            ):
                yield f"a link to {value[:30]}"


def admin_pages():
    yield reverse("admin:index")
    for model in admin.site._registry:
        name = f"admin:{model._meta.app_label}_{model._meta.model_name}"
        yield reverse(f"{name}_changelist")
        for row in {model.objects.order_by("pk").first(), model.objects.order_by("pk").last()} - {None}:
            yield reverse(f"{name}_change", args=[row.pk])


def test_markup_stays_text_on_every_page(hostile_news, hostile_model, belongings):
    user = belongings.user
    paths = [
        route.path(belongings) for route in every_route() if "GET" in route.methods and not route.staff_only
    ]
    paths += [f"/chat/{id}" for id in user.conversations.values_list("pk", flat=True)]
    paths += [f"/approvals/{id}" for id in user.proposals.values_list("pk", flat=True)]
    paths += ["/no-such-page", f"/stocks?q={MARKUP}", f"/watches?symbol={MARKUP}"]
    owner, operator = signed_in(user), signed_in(User.objects.create_superuser("operator"))
    pages = {path: owner.get(path) for path in paths} | {path: operator.get(path) for path in admin_pages()}
    pages |= {
        path: Client().get(path, {"next": MARKUP, "invitation": MARKUP}) for path in ("/login", "/signup")
    }

    assert sorted({f"{path}: {fault}" for path, page in pages.items() for fault in faults(page)}) == []
    assert hostile_model.requests
    showing_it = {path for path, page in pages.items() if b"&lt;injected" in page.content}
    assert showing_it >= {
        f"/chat/{belongings.conversation()}",
        f"/research/{belongings.report()}",
        "/import",
        "/portfolios",
        "/settings/security",
        "/admin/portfolio/portfolio/",
    }


def test_an_email_is_plain_text(belongings, settings):
    settings.EMAIL_CONFIGURED = True
    contact = linking.contact_of(belongings.user)
    contact.email = "investor@example.org"
    contact.save()
    belongings.order()

    outbox.collect(timezone.now())
    outbox.send_due(timezone.now())

    assert {sent.message().get_content_type() for sent in mail.outbox} == {"text/plain"}
