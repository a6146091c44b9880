import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.markup import entity_text, parse_html, parse_plain

NO_PREVIEW = {"link_preview_options": {"is_disabled": True}}


def found(parsed):
    text, entities = parsed
    return [(entity["type"], entity_text(text, entity)) for entity in entities]


@pytest.mark.parametrize(
    "link",
    [
        *("anna.it", "anna★.it", "🃏.com", "anna\u0301.IT", "1.2.3.4", "1.2.3.4:80/x"),
        *("https://t.me/c/1/2?a=/b", "tg://settings", "анна.рф"),
        *(f"anna{kept}.it" for kept in "\u200c\u200d\ufeff\u034f\ufe0f\u2013"),
        *(f"anna.{deleted}it" for deleted in "\u2028\u202e\u030a"),
    ],
)
def test_links_are_found_in_plain_text(link):
    assert found(parse_plain(f"🃏 ({link}, and {link}.")) == [("url", link)] * 2


@pytest.mark.parametrize(
    "text",
    ["1.000", "1.2.3", "1.2.3.256", "A.B.", "anna. it", "anna..it", "a_b.it", "anna\u2024it", "…"],
)
def test_what_only_looks_like_a_link(text):
    assert found(parse_plain(text)) == []


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["anna", "it", "1", ".", "★", "@", "/", "tg://", "http://", " "])),
    st.sampled_from("\u2060\u200b"),
)
def test_a_word_joiner_after_each_sign_breaks_every_link(parts, joiner):
    broken = "".join(c + joiner if c in ".@/" else c for c in "".join(parts))
    assert found(parse_plain(broken)) == []


def test_addresses_usernames_and_what_markup_hides():
    source = "a@b.it @anna <code>a.it</code> <a href='tg://user?id=7'>b.it</a> <b>c</b>.it"
    assert found(parse_html(source, lambda _: {"id": 7})) == [
        ("email", "a@b.it"),
        ("mention", "@anna"),
        ("code", "a.it"),
        ("text_mention", "b.it"),
        ("url", "c.it"),
        ("bold", "c"),
    ]


async def test_a_link_has_a_preview_unless_each_call_forbids_it(api, anna):
    assert not (await api.send(anna.private, "tg://settings")).preview
    message = await api.send(anna.private, "anna.it", **NO_PREVIEW)
    assert not message.preview
    await api("editMessageText", chat_id=anna.id, message_id=message.id, text="anna.it")
    assert message.preview


async def test_a_link_is_no_command_in_privacy_mode(tg, api, group, anna):
    await api.send(group)
    assert tg.say(group, anna, "anna.it").update is None
