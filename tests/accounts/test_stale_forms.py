"""A form saves what its user changed, and sending it again does nothing more."""

import pytest

from accounts import profiles, tokens
from accounts.invitations.models import Invitation
from accounts.models import Profile, User
from tests.support.pages import press, signed_in, text

NEW_PASSWORD = "a much longer passphrase"


def test_an_older_tab_does_not_turn_pilot_back_on(user):
    profiles.update(user.profile, intervention_level=1)
    client = signed_in(user)
    older = client.get("/settings/trading")
    press(client, client.get("/settings/trading"), "저장", intervention_level="2")

    press(client, older, "저장", max_slots="7")

    assert Profile.objects.values_list("intervention_level", "max_slots").get() == (2, 7)


def test_a_field_changed_in_two_tabs_shows_the_conflict_and_can_then_be_saved(user):
    client = signed_in(user)
    older = client.get("/settings/trading")
    profiles.update(user.profile, pilot_daily_orders=2)

    conflict = press(client, older, "저장", pilot_daily_orders="9")
    assert ("다른 곳에서" in text(conflict), Profile.objects.get().pilot_daily_orders) == (True, 2)
    press(client, conflict, "저장")
    assert Profile.objects.get().pilot_daily_orders == 9


def test_reloading_makes_no_second_token_or_invitation(db):
    staff = User.objects.create_superuser("operator")
    client = signed_in(staff)
    page = client.get("/settings/security")
    for _ in range(2):
        press(client, page, "토큰 만들기", **{"token-name": "bot"})
        client.post("/settings/security/invitations", {"invitation-name": "guest"})
    assert (staff.tokens.count(), Invitation.objects.count()) == (1, 1)


@pytest.mark.parametrize("untick", [False, True])
def test_a_password_change_revokes_tokens_unless_told_not_to(user, untick):
    secret, client = tokens.issue(user, "bot"), signed_in(user)
    typed = {"oldpassword": "correct horse battery", "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    page = client.get("/settings/security/password")

    press(client, page, "비밀번호 바꾸기", **typed, **({"revoke_tokens": []} if untick else {}))

    user.refresh_from_db()
    assert (user.check_password(NEW_PASSWORD), tokens.find(secret) is not None) == (True, untick)
