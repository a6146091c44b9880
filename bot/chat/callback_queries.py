"""The fields that are read of a tap. The library's own objects are slow to build."""

from pydantic import BaseModel, Field


class User(BaseModel):
    id: int
    first_name: str
    username: str | None = None
    language_code: str | None = None


class Chat(BaseModel):
    id: int
    type: str
    title: str | None = None
    is_direct_messages: bool = False


class Button(BaseModel):
    callback_data: str = ""


class Keyboard(BaseModel):
    inline_keyboard: list[list[Button]] = Field(default_factory=list)


class Message(BaseModel):
    message_id: int
    date: int
    chat: Chat
    message_thread_id: int | None = None
    is_topic_message: bool = False
    reply_markup: Keyboard = Field(default_factory=Keyboard)


class CallbackQuery(BaseModel):
    id: str
    from_user: User = Field(alias="from")
    message: Message | None = None
    data: str = ""
