import pytest

from tests.sandbox.spec import check_traffic, load_spec

ANNA = {"id": 1, "is_bot": False, "first_name": "Anna"}


@pytest.mark.parametrize(
    ("member", "problem"),
    [
        ({"status": "member"}, "x.user is missing"),
        ({"status": "seated", "user": ANNA}, "x.status cannot be 'seated'"),
        ({"status": "left", "user": ANNA, "chips": 5}, "x.chips is unknown"),
        ({"status": "left", "user": ANNA | {"id": True}}, "x.user.id: True is not Integer"),
    ],
)
def test_the_checker_names_what_is_wrong(member, problem):
    assert load_spec().problems(member, ["ChatMember"], "x") == [problem]


async def test_a_parameter_that_telegram_would_ignore_is_caught(tg, api, group):
    await api.send(group, colour="red")
    with pytest.raises(AssertionError, match=r"sendMessage\.colour is unknown"):
        try:
            check_traffic(tg)
        finally:
            tg.calls.clear()
