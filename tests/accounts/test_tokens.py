import pytest

from accounts import tokens
from accounts.models import ApiToken, Profile, User


@pytest.mark.market("empty")
def test_a_token_is_stored_as_a_digest_and_stops_working_when_revoked(db):
    user = Profile.objects.create(user=User.objects.create_user("investor")).user
    secret = tokens.issue(user, "script")

    assert secret not in ApiToken.objects.get().digest
    assert tokens.find(secret).user == user
    tokens.revoke(ApiToken.objects.get())
    assert tokens.find(secret) is None
