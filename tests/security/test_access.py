"""Every route, tried by a stranger, by another user and by another site."""

from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client

from accounts import tokens
from hama.signup import sign_up
from tests.security import routes
from tests.security.routes import every_route
from tests.support.investors import Api
from tests.support.jobs import run_jobs
from tests.support.pages import signed_in

SIGN_IN_PAGES = ("/login", "/admin/login/", "/admin/")
NOT_USERS_DATA = ("market_", "procrastinate_", "hama_cache", "django_session", "checkpoint")


def stored_rows():
    tables = [name for name in connection.introspection.table_names() if not name.startswith(NOT_USERS_DATA)]
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(f"SELECT '{name}', t::text FROM \"{name}\" t" for name in tables))
        return set(cursor.fetchall())


def requests_to(chosen, belongings):
    paths = [(route, route.path(belongings)) for route in every_route() if chosen(route)]
    return [(route, method, path) for route, path in paths for method in route.methods]


def send(client, route, method, path):
    if route.rest:
        return client.generic(method, path, "{}", "application/json")
    return client.generic(method, path, "strategy_type=stable", "application/x-www-form-urlencoded")


def sent_to_sign_in(response):
    return response.status_code == 302 and urlsplit(response["Location"]).path in SIGN_IN_PAGES


def test_the_tables_cover_every_route_and_no_other():
    assert [str(route) for route in every_route() if not route.covered] == []
    templates = [route.template for route in every_route()]
    listed = [*routes.PUBLIC, *routes.OBJECTS, *routes.NOBODYS]
    assert [line for line in listed if not any(each.startswith(line) for each in templates)] == []


def test_no_route_serves_a_stranger_another_user_or_another_site(belongings):
    private = requests_to(lambda route: not route.public, belongings)
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(belongings.user)
    # These read no cookie and set none.
    forged = requests_to(lambda route: not route.template.startswith(("api/v1/auth/", "mcp")), belongings)
    before = stored_rows()

    assert list(served_to_strangers(private)) == []
    assert list(served_without_csrf_token(forged, browser)) == []
    assert stored_rows() == before

    events = belongings.user.events.count()
    assert list(served_to_a_neighbour(private, belongings.portfolio())) == []
    run_jobs()
    assert before <= stored_rows()
    assert belongings.user.events.count() == events

    # The same requests do find something for its owner, so each 404 above was a refusal.
    assert list(lost_to_their_owner(belongings)) == []


@pytest.mark.parametrize("scope", ["read", "propose"])
def test_a_limited_token_can_post_only_to_what_its_scope_names(belongings, scope):
    allowed = {"mcp", "api/analyze", "api/v1/queries/{}", "api/v1/research", "api/v1/risk"}
    program = Client(headers={"Authorization": f"Bearer {tokens.issue(belongings.user, scope, scope)}"})
    private = requests_to(lambda route: not route.public, belongings)
    passed = set()
    for route, method, path in private:
        if not route.rest:
            assert sent_to_sign_in(send(program, route, method, path)), route
        elif method != "GET" and send(program, route, method, path).status_code != 403:
            passed.add(route.template)
    assert passed == allowed | ({"api/v1/trades"} if scope == "propose" else set())


def served_to_strangers(private):
    stranger, forger = Client(), Client(headers={"Authorization": "Bearer hama_made_up"})
    for route, method, path in private:
        for client in (stranger, forger) if route.rest else (stranger,):
            response = send(client, route, method, path)
            if not (response.status_code == 401 if route.rest else sent_to_sign_in(response)):
                yield f"{method} {route}: {response.status_code}"


def served_without_csrf_token(forged, browser):
    for route, method, path in forged:
        if method != "GET":
            response = send(browser, route, method, path)
            if response.status_code != 403 or not ("CSRF" in response.text or "만료" in response.text):
                yield f"{method} {route}: {response.status_code}"


def served_to_a_neighbour(private, portfolio_id):
    neighbour = sign_up("neighbour", None)
    program, browser = Api(neighbour), signed_in(neighbour)
    for route, method, path in private:
        asked = path if route.kind else f"{path}?portfolio_id={portfolio_id}&portfolio={portfolio_id}"
        response = send(program if route.rest else browser, route, method, asked)
        if route.staff_only:
            refused = response.status_code in (403, 405) or sent_to_sign_in(response)
        elif route.kind:
            refused = response.status_code in (404, 405)
        else:
            refused = "injected" not in response.text
        if not refused:
            yield f"{method} {route}: {response.status_code}"
        if route.template == "logout":
            browser = signed_in(neighbour)


def lost_to_their_owner(belongings):
    browser = signed_in(belongings.user)
    for route in every_route():
        for method in route.methods if route.kind else ():
            client = belongings.api if route.rest else browser
            if send(client, route, method, route.path(belongings)).status_code == 404:
                yield f"{method} {route}"


def test_a_form_from_another_origin_is_refused_even_with_its_token(user):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(user)
    form = {"csrfmiddlewaretoken": browser.get("/settings").cookies["csrftoken"].value}

    def halt_from(origin):
        return browser.post("/settings/trading/halt", form, headers={"Origin": origin}).status_code

    assert (halt_from("http://elsewhere.example"), halt_from("http://testserver")) == (403, 302)
