"""/language: the one in which a person reads their own cards and answers."""

from bot.chat.handlers.context import Context
from bot.chat.messages.button_data import Language
from bot.chat.messages.buttons import button, in_pairs
from bot.chat.messages.message import Message, Toast
from bot.chat.outbox.readers import PHONES
from bot.game.moves import Refusal, Refused
from bot.views.language import LANGUAGES, known, words
from bot.views.text import lines


async def command(context: Context) -> Toast | None:
    names = {words(code)("language-name").casefold().split()[0]: code for code in LANGUAGES}
    word = context.request.word
    if code := names.get(word) or known(word) or (word == PHONES and PHONES):
        return await choose(context, code)
    show(context)
    return None


def show(context: Context) -> None:
    say = context.chat_words
    keys = [button(words(code)("language-name"), Language(code)) for code in LANGUAGES]
    keyboard = [*in_pairs(keys), [button(say("button-language-auto"), Language(PHONES))]]
    text = lines(say("language-menu"), "" if context.private else say("language-group"))
    context.reply(Message(text, keyboard))


async def choose(context: Context, code: str) -> Toast | None:
    if code not in (*LANGUAGES, PHONES):
        raise Refused(Refusal.OLD_BUTTON)
    await context.store.people.note(context.user, chosen_language=code, language=context.phone)
    await context.meet()
    if context.private:
        context.reply(context.own_words("language-set"))
    return (
        Toast(context.own_words("language-set"))
        if context.request.tap or not context.private
        else None
    )
