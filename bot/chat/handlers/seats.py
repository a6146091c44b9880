"""Opening and closing a table, sitting down and getting up."""

from bot.chat import post
from bot.chat.handlers import hands
from bot.chat.handlers.visit import Denied, Visit, number
from bot.game import play
from bot.game.club import COMPUTERS
from bot.game.moves import Refusal, Refused
from bot.game.table import Seat
from bot.views import names
from bot.views.buttons import button, in_pairs
from bot.views.language import supported
from bot.views.message import Message, Toast


async def new_game(visit: Visit) -> Toast | None:
    group, club = visit.group, visit.club
    if club.table:
        await show_table(visit)
        return visit.toast("reposted") if visit.request.tap else None
    user = visit.user
    group.first_language = group.first_language or supported(visit.request.language)
    group.outbox.thread = visit.request.thread
    club.open(user, visit.request.name, visit.now)
    if group.private:
        await _deal_solo(visit)
    return visit.toast("opened-solo" if group.private else "opened") if visit.request.tap else None


async def show_table(visit: Visit) -> None:
    visit.club.open_table.active_at = visit.now
    visit.group.outbox.repost = True
    if visit.request.thread != visit.group.outbox.thread:
        visit.reply(visit.say("table-elsewhere"), about=post.ELSEWHERE)


async def join(visit: Visit) -> Toast:
    # Any of this table's buttons will do: one tapped just as the cards are dealt still means it.
    club = visit.club
    visit.fresh(since=club.open_table.opened)
    club.join(visit.user, visit.request.name, visit.now)
    if club.open_table.hand:
        return visit.toast("joined-late")
    return visit.toast("joined", chips=club.accounts[visit.user].chips)


async def leave_button(visit: Visit) -> Toast:
    visit.fresh(since=visit.club.open_table.began)
    return await leave(visit)


async def leave(visit: Visit) -> Toast:
    table = visit.club.open_table
    if visit.group.private and not table.hand:
        visit.club.stop(visit.now)
    else:
        play.leave(visit.club, visit.user, visit.now)
    return visit.toast("left-later" if table.in_hand(visit.user) else "left")


async def gone(visit: Visit) -> None:
    """Somebody has left the group, or been removed from it."""
    if visit.club.seat(visit.user):
        play.leave(visit.club, visit.user, visit.now)


async def refill_button(visit: Visit) -> Toast:
    visit.fresh(since=visit.club.open_table.began)
    return await refill(visit)


async def refill(visit: Visit) -> Toast:
    visit.club.refill(visit.user, visit.now)
    return visit.toast("refilled", chips=visit.club.accounts[visit.user].chips)


async def computer(visit: Visit) -> Toast:
    club, table = visit.club, visit.club.open_table
    change, _ = visit.fresh(since=table.began, values=1)
    table.seat_of(visit.user)
    if change == "remove":
        return _removed(visit, club.remove_computer(visit.now))
    if change != "add":
        raise Refused(Refusal.OLD_BUTTON)
    return visit.toast("computer-added", name=(await _seat_computer(visit)).name)


async def stop(visit: Visit) -> Toast | None:
    if not visit.club.open_table.find(visit.request.user):
        visit.require_admin("admins-or-seated")
    visit.club.stop(visit.now)
    return visit.toast("stopping") if visit.club.table else None


async def kick(visit: Visit) -> Toast | None:
    if visit.group.private:
        raise Denied("groups-only")
    club, request = visit.club, visit.request
    seats = club.open_table.staying
    visit.require_admin()
    typed = names.clean(" ".join(request.args), "", length=64).casefold()
    for seat in seats:
        called = seat.name, names.clean(f"@{seat.username or seat.name}", "", length=64)
        if typed in map(str.casefold, called):
            return _kick(visit, seat)
    for seat in seats:
        if seat.user == request.about:
            return _kick(visit, seat)
    keys = [button(seat.name, "kick", seat.user, club.version) for seat in seats]
    visit.reply(Message(visit.say("kick-whom"), in_pairs(keys)))
    return None


async def kick_button(visit: Visit) -> Toast:
    table = visit.club.open_table
    user, _ = visit.fresh(since=table.opened, values=1)
    if not (seat := table.find(number(user))):
        raise Refused(Refusal.OLD_BUTTON)
    visit.require_admin()
    toast = _kick(visit, seat)
    visit.show_menu(Message(names.text(toast.text)))
    return toast


def _kick(visit: Visit, seat: Seat) -> Toast:
    visit.club.remove(seat.user, visit.now)
    return _removed(visit, seat)


def _removed(visit: Visit, seat: Seat) -> Toast:
    return visit.toast("removed-later" if seat.leaving else "removed", name=seat.name)


async def _seat_computer(visit: Visit) -> Seat:
    await visit.store.groups.load_accounts(visit.draft, range(-len(COMPUTERS), 0))
    return visit.club.add_computer(visit.now)


async def _deal_solo(visit: Visit) -> None:
    club = visit.club
    opponent = await _seat_computer(visit)
    if club.short(visit.user):
        club.refill(visit.user, visit.now)
    # The bank seldom passes, and a newcomer who drew it would never get to bet.
    play.deal(club, visit.user, hands.new_seed(), visit.now, bank=opponent.user)
