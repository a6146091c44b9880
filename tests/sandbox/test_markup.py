import html

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sandbox.errors import ApiError
from bot.sandbox.markup import parse_html

ANNA = {"id": 7, "is_bot": False, "first_name": "Anna"}


def parse(source):
    return parse_html(source, {7: ANNA}.get)


@pytest.mark.parametrize(
    ("source", "entity"),
    [
        ("<b>x</b>", {"type": "bold"}),
        ("<EM>x</EM>", {"type": "italic"}),
        ("<u>x</u>", {"type": "underline"}),
        ("<s>x</s>", {"type": "strikethrough"}),
        ("<code>x</code>", {"type": "code"}),
        ('<pre><code class="language-sh">x</code></pre>', {"type": "pre", "language": "sh"}),
        ("<tg-spoiler>x</tg-spoiler>", {"type": "spoiler"}),
        ("<blockquote>x</blockquote>", {"type": "blockquote"}),
        ("<blockquote expandable>x</blockquote>", {"type": "expandable_blockquote"}),
        ("<a href='http://a.test/?&amp;'>x</a>", {"type": "text_link", "url": "http://a.test/?&"}),
        ('<a href="tg://user?id=7">x</a>', {"type": "text_mention", "user": ANNA}),
        (
            '<tg-time unix="60" format="r">x</tg-time>',
            {"type": "date_time", "unix_time": 60, "date_time_format": "r"},
        ),
    ],
)
def test_tags_become_entities_at_utf16_offsets(source, entity):
    assert parse(f"\n 🃏{source} ") == ("🃏x", [entity | {"offset": 2, "length": 1}])


def test_outer_entities_come_first_and_commands_are_found_outside_code():
    text, entities = parse("<b><i>Try</i> /rules</b> <code>/top</code> 1/2 /a@SomeBot")
    found = [(e["type"], text[e["offset"] :][: e["length"]]) for e in entities]
    assert found == [
        ("bold", "Try /rules"),
        ("italic", "Try"),
        ("bot_command", "/rules"),
        ("code", "/top"),
        ("bot_command", "/a@SomeBot"),
    ]


def test_what_telegram_lets_pass():
    assert parse("A & B > &nbsp; &#189;&#xbd;") == ("A & B > &nbsp; ½½", [])
    assert parse('<a href="tg://user?id=8">nobody</a><b></b>') == ("nobody", [])
    assert len(parse("<b>x</b> " * 101)[1]) == 100


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("à <test/>", 'Unsupported start tag "test/" at byte offset 3'),
        ("1 < 2", 'Unsupported start tag ""'),
        ("<b>x", "Can't find end tag"),
        ("x</b>", "Unexpected end tag"),
        ("<b><i>x</b></i>", "Unmatched end tag"),
        ('<a href="x>y</a>', "Unclosed start tag"),
        ("<span>x</span>", "must have class"),
        ('<tg-time unix="60" format="rt">x</tg-time>', "date format"),
    ],
)
def test_what_telegram_refuses(source, reason):
    with pytest.raises(ApiError, match=f"can't parse entities: .*{reason}"):
        parse(source)


@settings(derandomize=True, deadline=None)
@given(st.text("<>&;#\"'/ab🃏 \u202e"))
def test_escaped_text_comes_back_unchanged(name):
    assert parse(f"<b>[{html.escape(name)}]</b>")[0] == f"[{name}]"
