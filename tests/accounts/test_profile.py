import pytest


def test_a_change_is_saved_and_leaves_a_trace(api, user):
    assert api.patch("/api/v1/profile", {"intervention_level": 3}).json()["intervention_level"] == 3
    assert user.events.get(type="profile.changed").data == {"changes": {"intervention_level": 3}}


def test_reading_the_profile_takes_one_query(api, django_assert_num_queries):
    with django_assert_num_queries(1):
        assert api.read("profile")["pilot_order_cap"] == "1000000"


@pytest.mark.parametrize(
    "change", [{"intervention_level": 4}, {"pilot_order_cap": "-1"}, {"max_sector_concentration": 30}]
)
def test_a_bad_value_names_its_field(api, change):
    response = api.patch("/api/v1/profile", change)
    assert (response.status_code, list(response.json()["fields"])) == (400, list(change))


@pytest.mark.parametrize(
    "body", ["{", "[]", '{"language": "\\u0000"}', '{"a":' * 40 + "1" + "}" * 40, '{"a": "\\ud800"}']
)
def test_a_body_that_cannot_be_stored_is_refused(api, body):
    response = api.patch("/api/v1/profile", body, content_type="application/json")
    assert (response.status_code, response.json()["code"]) == (400, "parse_error")
