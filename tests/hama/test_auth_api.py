import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from allauth.mfa.models import Authenticator
from allauth.mfa.totp.internal import auth as totp
from django.db import connection
from django.utils import timezone
from rest_framework.test import APIClient

from accounts.invitations import gate
from accounts.invitations.models import Invitation
from accounts.models import User

PASSWORD = "correct horse battery"
ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7"}


def post(route, headers=None, **body):
    return APIClient().post(f"/api/v1/auth/{route}", body, format="json", **(headers or {}))


def profile_of(response):
    return APIClient().get("/api/v1/profile", HTTP_AUTHORIZATION=f"Bearer {response.json()['token']}").json()


@pytest.fixture
def live(db, settings):
    settings.MARKET_MODE = "live"


def test_a_demo_signs_up_any_number_as_ordinary_copilot_users(db):
    answers = [post("signup", username=f"투자자{number}", password=PASSWORD) for number in range(22)]

    assert {answer.status_code for answer in answers} == {201}
    assert profile_of(answers[-1])["intervention_level"] == 2
    assert not User.objects.filter(is_staff=True).exists()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"username": "INVESTOR", "password": PASSWORD}, "username"),
        ({"username": "two words", "password": PASSWORD}, "username"),
        ({"username": "new", "password": "short"}, "password"),
        ({"username": "new"}, "password"),
    ],
)
def test_sign_up_names_the_field_at_fault(user, body, field):
    answer = post("signup", **body)

    assert (answer.status_code, list(answer.json()["fields"])) == (400, [field])


def test_the_first_user_is_the_administrator_and_closes_the_door(live):
    assert post("signup", username="first", password=PASSWORD).status_code == 201
    assert User.objects.get().is_superuser
    assert post("signup", username="second", password=PASSWORD).json()["code"] == "not_invited"


@pytest.mark.parametrize("headers", [ELSEWHERE, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}])
def test_from_another_machine_the_first_user_needs_the_printed_code(live, headers):
    code = gate.first_user_code()

    assert post("signup", headers, username="first", password=PASSWORD).status_code == 403
    assert post("signup", headers, username="first", password=PASSWORD, invitation=code).status_code == 201
    assert post("signup", headers, username="second", password=PASSWORD, invitation=code).status_code == 403


def test_an_invitation_admits_one_of_many_who_race_for_it(user, live):
    code = gate.invite(user, "a friend")

    def try_it(number):
        try:
            return post("signup", username=f"friend{number}", password=PASSWORD, invitation=code).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(try_it, range(4))) == [201, 403, 403, 403]
    assert not User.objects.filter(is_staff=True).exists()


def test_an_invitation_outlives_a_bad_password_but_not_its_date(user, live):
    code = gate.invite(user, "a friend")

    assert post("signup", username="friend", password="short", invitation=code).status_code == 400
    assert Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1)) == 1
    assert (
        post("signup", username="friend", password=PASSWORD, invitation=code).json()["code"]
        == "bad_invitation"
    )


def test_wrong_passwords_on_the_page_and_by_rest_share_one_throttle(user, client):
    assert profile_of(post("token", username="investor", password=PASSWORD))["username"] == "investor"
    for port in range(3):
        assert (
            post("token", {"HTTP_HOST": f"localhost:{port}"}, username="Investor", password="no").status_code
            == 401
        )
    for _ in range(2):
        client.post("/login", {"login": "investor", "password": "no"})

    assert post("token", ELSEWHERE, username="investor", password=PASSWORD).status_code == 429
    assert "5분 뒤에" in client.post("/login", {"login": "investor", "password": PASSWORD}).text


def test_a_token_needs_the_second_factor_where_there_is_one(user):
    secret = totp.generate_totp_secret()
    totp.TOTP.activate(user, secret)
    code = totp.format_hotp_value(totp.hotp_value(secret, int(time.time()) // 30))

    assert secret not in str(Authenticator.objects.get().data)
    assert post("token", username="investor", password=PASSWORD).json()["code"] == "code_needed"
    assert post("token", username="investor", password=PASSWORD, code=code).status_code == 200
    assert post("token", username="investor", password=PASSWORD, code=code).status_code == 401
