import json

import aiohttp
import pytest
import telegram
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto

from tests.sandbox.client import keyboard, picture

HIT = {"text": "Hit", "callback_data": "hit", "style": "success"}


async def test_the_stock_library_plays_a_round(tg, bot, group, anna):
    tg.say(group, anna, f"/newgame@{bot.username}")
    [command] = await bot.get_updates()
    markup = InlineKeyboardMarkup([[InlineKeyboardButton("Hit", callback_data="hit")]])
    sent = await command.message.reply_photo(
        picture(), caption=anna.name.join(("<b>", "</b>")), parse_mode="HTML", reply_markup=markup
    )
    card = group.messages[-1]
    assert (card.text, card.photo, card.reply_to.sender) == ("Anna", picture(), anna)

    tap = tg.tap(card, anna, "hit")
    [tapped] = await bot.get_updates(offset=command.update_id + 1)
    await tapped.callback_query.answer("7½", show_alert=True)
    answer = await tap.answered()
    assert (answer.text, answer.alert) == ("7½", True)

    await sent.edit_caption("Reale")
    assert (card.text, card.entities, card.keyboard) == ("Reale", [], [])
    assert "no text in the message" in str(await failure(sent.edit_text("x")))
    await sent.delete()
    assert card not in group.messages


async def failure(call):
    with pytest.raises(telegram.error.BadRequest) as caught:
        await call
    return caught.value


async def test_a_photo_is_sent_again_by_id_until_forgotten(tg, bot, anna):
    sent = await bot.send_photo(anna.id, picture())
    await bot.send_photo(anna.id, sent.photo[-1].file_id)
    assert [message.photo for message in anna.private.messages] == [picture()] * 2
    tg.forget_files()
    assert "file identifier" in str(await failure(bot.send_photo(anna.id, sent.photo[-1].file_id)))


async def test_bad_photos(bot, anna):
    assert "process_failed" in str(await failure(bot.send_photo(anna.id, b"not a picture")))
    assert "dimensions" in str(await failure(bot.send_photo(anna.id, picture(210, 10))))
    too_long = bot.send_photo(anna.id, picture(), caption="x" * 1025)
    assert "caption is too long" in str(await failure(too_long))


async def test_parameters_in_every_encoding(api, anna):
    flat = {"chat_id": str(anna.id), "text": "7½ & co", "reply_markup": json.dumps(keyboard(HIT))}
    nested = flat | {"chat_id": anna.id, "reply_markup": keyboard(HIT)}
    multipart = aiohttp.FormData(flat, default_to_multipart=True)
    ways = [{"json": nested}, {"json": flat}, {"data": flat}, {"data": multipart}, {"params": flat}]
    for way in ways:
        async with api.session.post(f"{api.base}/sendmessage", **way) as response:
            assert response.status == 200
    assert [(m.text, m.keyboard) for m in anna.private.messages] == [("7½ & co", [[HIT]])] * 5


async def test_wrong_token_method_and_body(tg, api):
    async with api.session.get(f"{tg.url}/bot42:other/getMe") as response:
        assert response.status == 401
    assert await api.refusal("sendDice") == "Not Found"
    headers = {"Content-Type": "application/json"}
    async with api.session.post(f"{api.base}/getMe", data="{", headers=headers) as response:
        assert response.status == 400


async def test_text_is_measured_in_utf16_after_parsing(api, anna):
    await api.send(anna.private, f"<b>{'🃏' * 2047}&lt;&gt;</b>", parse_mode="HTML")
    assert "message is too long" in await api.send_refusal(anna.private, "🃏" * 2048 + ".")
    assert "is empty" in await api.send_refusal(anna.private, "<b> </b>", parse_mode="HTML")
    assert "UTF-8" in await api.send_refusal(anna.private, "\ud83c")


@pytest.mark.parametrize(
    ("markup", "reason"),
    [
        (keyboard(HIT | {"callback_data": "½" * 33}), "BUTTON_DATA_INVALID"),
        (keyboard(HIT | {"style": "gold"}), "style"),
        (keyboard({"text": "Hit"}), "Text buttons"),
        (keyboard({"text": "Copy", "copy_text": {"text": "x" * 257}}), "COPY_TEXT_INVALID"),
        (keyboard({"text": "Go", "url": "https://t.me/x?start=a:b"}), "BUTTON_URL_INVALID"),
        (keyboard(*[HIT] * 9), "too long"),
        ({"inline_keyboard": [[HIT]] * 101}, "too long"),
        ({"inline_keyboard": [HIT]}, "Array of Arrays"),
        ("{", "can't parse"),
    ],
)
async def test_bad_keyboards(api, group, markup, reason):
    assert reason in await api.send_refusal(group, reply_markup=markup)
    assert not group.messages


async def test_edits_and_deletions_that_fail(tg, api, clock, group, anna):
    mine, hers = await api.send(group, reply_markup=keyboard(HIT)), tg.say(group, anna, "Hi")

    def refusal(method, message, **params):
        return api.refusal(method, chat_id=group.id, message_id=message.id, **params)

    same = {"reply_markup": keyboard(HIT)}
    assert "not modified" in await refusal("editMessageText", mine, text="Ciao", **same)
    assert "not modified" in await refusal("editMessageReplyMarkup", mine, **same)
    assert "no caption" in await refusal("editMessageCaption", mine, caption="x")
    assert "can't be edited" in await refusal("editMessageText", hers, text="x")
    assert "can't be deleted" in await refusal("deleteMessage", hers)
    clock.time += 48 * 3600
    assert "can't be deleted" in await refusal("deleteMessage", mine)
    tg.mute_bot(group)
    assert "no write access" in await refusal("editMessageText", mine, text="x")
    tg.delete(mine)
    assert "to edit not found" in await refusal("editMessageText", mine, text="x")
    assert "to delete not found" in await refusal("deleteMessage", mine)


async def test_a_tap_is_answered_once_briefly_and_soon(tg, api, clock, group, anna):
    table = await api.send(group)
    tap, late = tg.tap(table, anna, "hit"), tg.tap(table, anna, "made up")
    answer = "answerCallbackQuery"
    assert "TOO_LONG" in await api.refusal(answer, callback_query_id=tap.id, text="x" * 201)
    assert tap.answer is None
    await api(answer, callback_query_id=tap.id, text="x" * 200)
    assert "too old" in await api.refusal(answer, callback_query_id=tap.id)
    clock.time += 16
    assert "too old" in await api.refusal(answer, callback_query_id=late.id)


async def test_chat_members(tg, api, anna):
    bruno, carla, dino = (tg.add_user(name) for name in ("Bruno", "Carla", "Dino"))
    group = tg.add_group("Family", [carla, dino], [anna, bruno])
    tg.leave(group, dino)
    statuses = [
        (await api("getChatMember", chat_id=group.id, user_id=user.id))["status"]
        for user in (anna, bruno, carla, dino, tg.bot)
    ]
    assert statuses == ["creator", "administrator", "member", "left", "member"]
    assert "user not found" in await api.refusal("getChatMember", chat_id=group.id, user_id=9)


async def test_the_menu_follows_scope_and_language(tg, api, group, anna):
    for name, extra in {
        "start": {},
        "newgame": {"scope": {"type": "all_group_chats"}},
        "gioca": {"scope": {"type": "all_group_chats"}, "language_code": "it"},
        "kick": {"scope": {"type": "all_chat_administrators"}},
    }.items():
        await api("setMyCommands", commands=[{"command": name, "description": "…"}], **extra)
    places = [(anna.private, anna), (group, anna)]
    places += [(group, tg.add_user("Bruno", language)) for language in ("en", "it")]
    offered = [tg.menu(*place)[0]["command"] for place in places]
    assert offered == ["start", "kick", "newgame", "gioca"]
    upper = [{"command": "NewGame", "description": "…"}]
    assert "BOT_COMMAND_INVALID" in await api.refusal("setMyCommands", commands=upper)


async def test_text_becomes_a_photo_and_never_text_again(tg, bot, group):
    sent = await bot.send_message(group.id, "Lobby")
    [table] = group.messages
    first = await sent.edit_media(InputMediaPhoto(picture(), "<b>Anna</b>", parse_mode="HTML"))
    assert (table.text, table.photo, table.entities[0]["type"]) == ("Anna", picture(), "bold")
    await sent.edit_media(InputMediaPhoto(picture(50, 50)))
    assert (table.text, table.photo) == ("", picture(50, 50))
    again = InputMediaPhoto(first.photo[-1].file_id)
    await sent.edit_media(again)
    assert table.photo == picture()
    assert "not modified" in str(await failure(sent.edit_media(again)))
    assert "no text in the message" in str(await failure(sent.edit_text("Lobby")))
    tg.forbid_photos(group)
    assert "send photos" in str(await failure(sent.edit_media(again)))


async def test_several_messages_are_deleted_for_the_price_of_one(tg, api, group, anna):
    ids = [(await api.send(group)).id for _ in range(4)]
    hers = tg.say(group, anna, "Hi")
    for wrong, reason in [([], "not specified"), ([1] * 101, "too many"), ([hers.id], "can't be")]:
        assert reason in await api.refusal("deleteMessages", chat_id=group.id, message_ids=wrong)
    await api("deleteMessages", chat_id=group.id, message_ids=[*ids, 999])
    assert group.messages == [hers]
    assert "Too Many" in await api.send_refusal(group)


async def test_admins_are_listed_even_where_members_are_hidden(api, group, anna):
    group.hidden_members = True
    refusal = await api.refusal("getChatMember", chat_id=group.id, user_id=anna.id)
    assert "CHAT_ADMIN_REQUIRED" in refusal
    [owner] = await api("getChatAdministrators", chat_id=group.id)
    assert (owner["user"]["id"], owner["status"]) == (anna.id, "creator")
    assert "private chat" in await api.refusal("getChatAdministrators", chat_id=anna.id)


async def test_a_chat_action_is_a_free_probe(tg, api, anna):
    for _ in range(10):
        await api("sendChatAction", chat_id=anna.id, action="typing")
    assert "action" in await api.refusal("sendChatAction", chat_id=anna.id, action="dealing")
    dino = tg.add_user("Dino", started=False)
    dino.seen = True
    tg.block(anna)
    for user, refusal in [
        (anna, "Forbidden: bot was blocked by the user"),
        (dino, "Bad Request: PEER_ID_INVALID"),
    ]:
        assert await api.refusal("sendChatAction", chat_id=user.id, action="typing") == refusal
    assert "Forbidden: bot can't initiate" in await api.send_refusal(dino.private)


async def test_the_bots_profile(tg, api, bot):
    await bot.set_my_description("Un gioco", "it")
    await bot.set_my_short_description("A game")
    assert (tg.descriptions, tg.short_descriptions) == ({"it": "Un gioco"}, {"": "A game"})
    assert "INVALID" in await api.refusal("setMyDescription", description="x" * 513)
    assert "INVALID" in await api.refusal("setMyShortDescription", short_description="x" * 121)
    tg.can_join_groups = False
    assert (await bot.get_me()).can_join_groups is False


async def test_an_answer_may_open_only_the_bots_own_chat(tg, api, group, anna):
    tap = tg.tap(await api.send(group), anna, "join")
    own = f"https://t.me/{tg.bot.username}?start=join"
    for url in ("https://t.me/c/1/2", "https://t.me/OtherBot?start=join", f"{own}:1"):
        refusal = await api.refusal("answerCallbackQuery", callback_query_id=tap.id, url=url)
        assert "URL_INVALID" in refusal
    await api("answerCallbackQuery", callback_query_id=tap.id, url=own)
    assert tap.answer.url == own


async def test_a_message_rings_unless_it_is_silent(api, group):
    copy = keyboard({"text": "Copy", "copy_text": {"text": "x" * 256}})
    loud = await api.send(group, reply_markup=copy)
    quiet = await api.send(group, disable_notification=True)
    assert [(m.rings, m.silent) for m in (loud, quiet)] == [(True, False), (False, True)]


async def test_an_answer_opens_its_link_only_if_it_has_no_text(tg, api, group, anna):
    table, url = await api.send(group), f"t.me/{tg.bot.username}?start=join"
    for params, opens in [({"url": url}, url), ({"url": url, "text": "Go"}, None), ({}, None)]:
        tap = tg.tap(table, anna, "join")
        await api("answerCallbackQuery", callback_query_id=tap.id, **params)
        assert tap.answer.opens == opens


async def test_the_first_four_mentions_notify_and_an_edit_nobody(tg, api):
    users = [
        tg.add_user(name, username=name) for name in ("Anna", "Bruno", "Carla", "Dino", "Elsa")
    ]
    group, ids = tg.add_group("Family", users), [user.id for user in users]
    links = [f'<a href="tg://user?id={user.id}">{user.name}</a>' for user in users]
    call = await api.send(group, " ".join(["🃏 @ANNA", *links[1:]]), parse_mode="HTML")
    assert call.notifies == ids[:4]
    edit = {"chat_id": group.id, "message_id": call.id, "parse_mode": "HTML"}
    await api("editMessageText", text=links[4], **edit)
    assert call.notifies == ids[:4]
    assert (await api.send(group, "@anna @nobody @anna")).notifies == ids[:1]


async def test_a_frozen_message_alone_keeps_its_picture(bot, group):
    frozen, other = [await bot.send_photo(group.id, picture()) for _ in range(2)]
    group.by_id[frozen.id].frozen = True
    square = InputMediaPhoto(picture(50, 50))
    assert str(await failure(frozen.edit_media(square))) == "Message media can't be edited"
    await frozen.edit_caption("Reale")
    await other.edit_media(square)
    assert [message.photo for message in group.messages] == [picture(), picture(50, 50)]


async def test_text_becomes_a_photo_by_file_id(bot, anna):
    card = await bot.send_photo(anna.id, picture())
    lobby = await bot.send_message(anna.id, "Lobby")
    edited = await lobby.edit_media(InputMediaPhoto(card.photo[-1].file_id, "Dealt"))
    assert (edited.text, edited.caption, edited.photo) == (None, "Dealt", card.photo)
