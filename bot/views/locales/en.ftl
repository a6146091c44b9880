# Toasts, alerts, buttons, command descriptions and words in pictures are plain text.
# Everything else is Telegram's HTML.

number = { $number }
language-name = English
chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
list = { $names } and { $name }
player = Player
forgotten = Somebody
typed-hit = hit, card, hit me, twist, another, another card, one more
typed-stand = stand, stay, stick, i stand
typed-burn = burn, burn a 4, burn the 4
typed-cover = cover, face down, hit face down
typed-bet = bet, i bet, raise, raise to
typed-max = max, maximum, the max, all in, pot
typed-chips = chip, chips

## Cards

card = { $rank } of { $suit }
card-matta = { $card } (the matta, wild)
ace = Ace
figure-neapolitan-F = Jack
figure-neapolitan-C = Knight
figure-neapolitan-R = King
figure-french-F = Jack
figure-french-C = Queen
figure-french-R = King
suit-neapolitan-d = Coins
suit-neapolitan-c = Cups
suit-neapolitan-s = Swords
suit-neapolitan-b = Clubs
suit-french-d = Diamonds
suit-french-c = Hearts
suit-french-s = Spades
suit-french-b = Clubs

## Buttons

button-new = 🃏 New game
button-solo = 🃏 Play against the computer
button-solo-live = 🃏 Play
button-solo-chat = Play here in the chat
button-add = 💬 Add me to a group
button-friends = 👥 Play with friends
button-howto = 📖 How to play
button-share = 📤 Share the link
button-invite = 📤 Invite
button-another = A table for other friends
button-call = 🔔 Call the others
button-no-calls = 🔕 Don’t call me
button-remove = Remove…
button-rules = ⚙️ Rules
button-top = 📊 Ranking
button-more = More…
button-stop = Close the table
button-take = Take the bank
button-language-auto = As my Telegram
button-join = Join
button-leave = Leave
button-finish = Finish
button-deal = 🃏 Deal
button-next = 🃏 Deal again
button-now = 🃏 Deal now
button-one-hand = 🃏 Deal a plain hand
button-pass = Pass the bank
button-sitout = Sit out
button-match = 🏆 Play a match
button-together = ⚡ Everybody at once
button-no-match = Single hands
button-start-match = 🏆 Start the match
button-rematch = 🔁 Rematch
button-resume = ▶️ Resume
button-shorter = − Shorter
button-longer = + Longer
button-cancel = Cancel
button-notify = 🔔 Tell me of the next game
button-notify-off = 🔕 Don’t tell me
button-refill = 💰 Refill
button-add-computer = 🤖 Add computer
button-remove-computer = Remove computer
button-link = 📩 Play in private
button-start = 📩 Open the private chat
button-group = ↩️ To the group
button-topic = To the game
button-peek = 👁 My card
button-bet = Bet
button-max = Max
button-pot = 🍯{ $chips }
button-raise-to = Raise to
button-raise = Raise to { $chips }
button-raise-max = Raise to max
button-go-on =
    { $count ->
        [one] Go on without { $name }
       *[other] Go on anyway
    }
button-come-back = 🙋 I’m back
button-hit = 🃏 Hit
button-stand = ✋ Stand
button-stand-ahead = ✋ Stand on my turn
button-burn = 🔥 Burn a 4
button-cover = Face down
button-take-back = ↩️ Don’t stand yet
button-hint = 💡 Hint
button-back = ‹ Back
button-lock = 🔒 Admins only
button-unlock = 🔓 Unlock
button-season = 🔄 New season
button-season-yes = Yes, start a new season
button-last-season = Last season

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } seats
lobby-solo = 🃏 <b>Sette e mezzo</b> · against the computer
lobby-opened = { $name } has opened a table.
lobby-rules = Rules: { $preset }
lobby-chips = 💰 { chips } each
line =
    🚶 { $count ->
        [one] One person is
       *[other] { $count } people are
    } waiting for a seat.
lobby-goal = Get closer to 7½ than the bank, without going over. Face cards count ½.
next-too-few = It takes two: tap Join, or add a computer.
next-too-few-people = It takes two: tap Join.
next-too-few-seated = It takes two: wait for somebody, or add a computer.
next-anybody = Any player can deal.
next-dealer = { $name } deals. After 20 s, any player can.
next-dealer-briefly = { $name } deals.
next-you = You deal.
next-solo = Another hand?
next-waits = ⏸ The game waits until one of its players taps Join.
next-follows = Shuffling for the next hand…
next-duel = 🍯 The pot holds { $chips }. { $name } is next, in a moment.
next-match = 🏆 <b>A match of { $hands } hands</b>, about { $minutes } min, on equal stacks.
next-match-pot = 🏆 <b>A match of up to { $hands } duels</b>, about { $minutes } min, on equal stacks.
match-waits = ⏸ <b>The match waits</b>, as everybody is away. Any of its players can resume it, for up to 12 hours.
match-lapsed = A new game gives it up, with no winner.
bank-missed = 🏦 { $name } has too few chips to hold the bank, so that hand is skipped.
bank-skipped = 🏦 The bank skips { $name }, who has not tapped or typed since the stakes went up.
seat-short = short of chips
seat-broke = out of chips
seat-sitting-out = sits out
seat-away = away
seat-left = has left
seat-after-match = plays after the match
seat-bets = bets { $chips }
title-hand = Hand { $hand }
title-match = Match · hand { $turn } of { $turns }
title-match-pot = Match · bank { $turn } of { $turns }
title-pot = pot { $chips }
title-solo = against the computer
seat-waiting = plays the next hand
hand-within = in { $seconds } s
hand-limit = The bank’s chips cover only { $most }.
hand-last = 🏁 Last hand: the table closes after it.
match-last = 🏁 The table closes when this match is over.
match-last-hand = 🏁 Last hand of the match!
time-is-up = ⏰ Time is up for { $names }.
goes-on = A move still counts. The table goes on by itself { $when }.
playing-for = 💤 The table plays for { $names }.
played-for = 💤 The table played for { $names }.
now-away = { $names }: you sit out until you tap Join.
shuffle-code = 🔒 Shuffle code: <code>{ $code }</code>
pot-duel = 🍯 The pot holds { $chips }: { $player } against { $bank }.
pot-next = { $name } is next.
whole-pot = 🔥 { $name } bets the whole pot!
pot-closed = 🍯 { $name } takes home <b>{ $chips }</b> from a pot of { $staked } ({ $net }).
pot-over = The round is over.
pot-capped = 🍯 The win would be { $win }, but the pot held only { $pot }.
call-bets =
    👉 { $names }: look at your { $count ->
        [one] card
       *[other] cards
    } and bet { $least } to { $most }.
call-blind = 👉 { $names }: bet { $least } to { $most }, before you see a card.
call-turn =
    👉 { $names }: { $count ->
        [one] hit or stand?
       *[other] hit or stand, all at once?
    }
call-bank = 👉 { $names }, you are the bank: hit or stand?
many-bet = { $count } players are betting…
computer-bets =
    { $names } { $count ->
        [one] is
       *[other] are
    } betting…
computer-players =
    { $names } { $count ->
        [one] is
       *[other] are
    } playing…
computer-bank = { $names } is playing for the bank…
note-bank = bank
note-bust = bust
note-reale = reale!
note-tie = tie
note-stands = stands
note-played-for = away
note-burned = burned a 4

## One player's own hand

your-card = Your card: { $card }
your-hidden-card = Face down: { $card }
your-hand = Your hand: { $cards }
your-stake = Your bet: { $chips }
status-bet = 👉 Place your bet: { $least } to { $most }.
status-blind = 👉 Bet { $least } to { $most }. Your card comes when everybody has bet.
status-turn = 👉 Your turn: hit or stand?
status-wait = Wait for your turn. If you know that you will stand, say so now.
status-wait-blind = Your card comes when everybody has bet.
status-ahead = ✋ You will stand when your turn comes. Nobody else knows.
status-overdue = ⏰ Your time is up, but your move still counts.
plays-for-you = Otherwise I play for you { $when }.
status-away = The table has gone on without you. Any tap brings you back.
status-left = 🚪 You leave after this hand, which I finish for you.
status-removed = 🚪 You no longer have a seat. I finish this hand for you.
bet-for-you = 💤 I made the lowest bet for you: { $chips }.
played-for-you = 💤 I played your cards for you, drawing below 5.
status-bank = 🏦 You hold the bank, and play last.
status-bust = 💥 Bust!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = You bet { $chips }. Your card: { $card }.
toast-stand = You stand on { $total }.
toast-drawn = { $card }. Total: { $total }.
toast-ahead = You will stand when your turn comes. Until then, Hit or your private card takes that back.
toast-taken-back = Taken back: you decide on your turn.
ending-won = You win { $chips }!
ending-lost = You lose { $chips }.
ending-even = You neither win nor lose.
ending-scores = You have { $total }, the bank { $bank }.
ending-bank = Your bank has { $bank }.
ending-bust = bust
ending-reale = reale
ending-balance = You now have { chips }.
ending-stack = In the match you have { chips }.
outlook-follows = Your next card will arrive here.
outlook-sits-out = You sit out, and keep your seat.
outlook-away = You now sit out, and stake nothing until you are back.
outlook-played-for = In this match I play for you until you are back.
outlook-match-waits = ⏸ Everybody is away, so the match waits.
outlook-short = You have too few chips to play on.
outlook-broke = You have too few chips to bet in this match.
outlook-line = You have made way for others, and wait in line.
outlook-left = 🚪 You no longer have a seat.
outlook-closed = 🏁 The table has closed.
hint =
    You have { $total }. With one more card:
    • { $bust }% chance of a bust
    • { $exact }% chance of 7½
hint-hit = Better move: hit.
hint-stand = Better move: stand.
hint-either = Hit or stand: either will do.
hint-bet-high = Played well, it wins about { $chips } for every 100 that you bet. Better: the highest bet.
hint-bet-low = Even played well, it loses about { $chips } for every 100 that you bet. Better: the lowest bet.
hint-bet-any = It wins about as much as it loses. Any bet will do.
hint-burn = A 4 is worth less than an unknown card. Better: burn it.
lesson-goal = Get closer to 7½ than the bank, without going over. You win or lose what you bet.
lesson-turn = Hit takes one more card, and Stand keeps what you have. Over 7½ you lose.
lesson-bank-last = The bank plays last. Then your cards are compared with its own.
lesson-bank = The bank does not bet. It plays last, against each of the others.
lesson-bank-turn = Get closer to 7½ than the others. If you go over, you pay all who are still in.
lesson-figure = A face card has no number, and counts ½: that is how you reach 7½.
lesson-matta = You hold the matta. It counts ½ or 1 to 7, whichever is best for you.
lesson-matta-whole = You hold the matta. It counts 1 to 7, whichever is best for you.
lesson-matta-sign = The card with the star ⭐ is the <b>matta</b>: it is wild, and takes the best value for its hand.
coach-standing = 🎓 You stood on <b>{ $cards }</b>. Hit was better, by about { chips } on average.
coach-drawing = 🎓 You hit on <b>{ $cards }</b>. Stand was better, by about { chips } on average.
coach-betting-low = 🎓 With <b>{ $cards }</b> the highest bet was better, by about { chips } on average.
coach-betting-high = 🎓 With <b>{ $cards }</b> the lowest bet was better, by about { chips } on average.

## The settlement

picture-seat = Seat { $seat }
picture-computer = { $name } (bot)
bank-has = 🏦 The bank has { $total }.
bank-bust = 💥 The bank is bust.
bank-reale = 👑 The bank has a reale!
all-bust =
    💥 { $count ->
        [one] { $name } is
       *[other] Everybody is
    } bust.
bank-wins = The bank wins { $chips }.
winners =
    { $count ->
        [one] Winner:
       *[other] Winners:
    } { $names }{ $more ->
        [0] .
       *[other] {" "}and { $more } more.
    }
why-both-reale = Between two reali, the bank wins.
why-bank-reale = The bank’s reale beats any other hand.
why-tie = A tie goes to the bank.
why-returned = In a tie the bet is returned.
why-bust = Over 7½ is a bust, and loses.
why-bust-first = Whoever busts first loses, even if the bank busts too.
why-reale = A reale beats any other hand.
why-bank-bust = The bank is bust!
why-higher = You are closer to 7½ than the bank.
why-lower = The bank is closer to 7½ than you.
why-multiple =
    { $times ->
        [2] It counts double
       *[other] It counts triple
    }: { $times } × { $bet }.
why-bank = The bank took { $took } from those who lost, and paid { $paid } to those who won.
why-bank-lost = The bank beat nobody.
why-bank-unbeaten = Nobody beat the bank.
short =
    💰 { $names } { $count ->
        [one] is
       *[other] are
    } short of chips: tap Refill to play on.
moment-reale = 👑 <b>Sette e mezzo reale</b> for { $names }!
bank-passes = 🏦 The bank passes to { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] has
       *[other] have
    } left the table.
gone-removed =
    🚪 { $names } { $count ->
        [one] is
       *[other] are
    } no longer seated.
gone-absent =
    💤 { $names } { $count ->
        [one] was not playing, and has
       *[other] were not playing, and have
    } made way for others.
gone-rotated =
    🔄 { $names } { $count ->
        [one] makes way for others, and waits
       *[other] make way for others, and wait
    } in line.
closed-stopped = 🏁 <b>The table is closed.</b> Thanks for playing!
closed-by = 🏁 <b>The table is closed</b>, at { $name }’s request.
closed-idle = 🏁 <b>The table is closed</b> after 15 quiet minutes.
closed-empty = 🏁 <b>The table is closed:</b> everybody has left.
closed-solo = 🏁 <b>The game against the computer is over.</b>
evening =
    The evening, after { $hands ->
        [one] one hand
       *[other] { $hands } hands
    }
evening-single-hands = The totals leave out the matches.
evening-net = Won or lost
evening-match = Winner of match { $match }
evening-best = Best hand
evening-reali = Most reali
evening-busts = Most busts
evening-accuracy = Accuracy
evening-agreed = { $agreed } of { $decisions } decisions
evening-slip = A costly decision
evening-runs-on = These totals run on if a table opens within 12 hours.
match-won =
    🏆 { $names } { $count ->
        [one] wins
       *[other] share
    } the match!
match-stopped = 🏁 <b>The match ends early.</b> It has no winner, and does not count.
match-alone = No trophy: the winner and one other person must each play at least half their hands themselves.
match-unfair = An admin who has removed one of the players gets no trophy.
match-cut-short = Too few had chips left to play the last hands.
place-first = <b>You are first</b> of { $players }, with { chips }!
place-other = You are <b>number { $place }</b> of { $players }, with { chips }.
place-trophy = The trophy is yours!
podium-title = Sette e mezzo
podium-match = Match { $match }

## Answers to taps and commands

opened = You have a seat. Deal when everybody has joined.
reposted = A table is already open: it is further down.
table-elsewhere = The game is in another topic of this group.
joined = You have a seat, with { chips }.
joined-late = You have a seat, and play from the next hand.
joined-short = You have a seat, but too few chips to play. Tap Refill.
joined-back = You are back in this hand.
joined-again = You are dealt in again from the next hand.
back-after-hand = The table went on without you, and I played your last hand. You are back, and play the next.
went-on = The table goes on without { $names }.
joined-match = You have a seat, and play when this match is over.
joined-line = The table is full. You are number { $place } in line, and I will call you when a seat is free.
seated = 🪑 { $name }, you have a seat now.
seated-private = 🪑 A seat is free in { $group }, and it is yours.
left-line = You have left the line.
left = You have left the table.
left-later = You leave after this hand, which I finish for you.
left-match = Your stack stays in the match, and I play it for you. Join brings you back.
left-match-last = You were the last person in the match, so it ends.
sitting-out = You keep your seat, and get no cards until you tap Join.
sitting-out-later = You play this hand. Then you keep your seat, and get no cards until you tap Join.
bank-passed = You have passed the bank on.
match-planned = The next deal starts a match.
match-unplanned = No match: single hands.
dealt = The cards are dealt.
dealt-bank = You hold the bank.
refilled = You now have { chips }.
refilled-unasked = 💰 { $name } was short of chips, and now has { $chips }.
hand-void = ♻️ The game has gone back to a backup, with the chips as they were then. Hand { $hand } was still open, and does not count.
computer-added = { $name } sits down.
removed = { $name } is no longer seated.
removed-later = { $name } leaves the table after this hand.
removed-match = { $name } is removed. Their stack stays in the match to its end.
banned = { $name } cannot sit down here again, until an admin sends /unban.
unbanned = { $name } may play here again.
stopping = The table closes after this hand.
stopping-after-match = No player can stop a match for the others, so the table closes when it is over. If you must go, send /leave.
kick-whom = Who should leave the table? An admin can choose.
kick-unknown = Nobody at the table is called { $name }.
kick-nobody = Nobody is left to remove.
ban-whom = Who should be banned from every table? An admin can choose.
ban-unknown = I know no player called { $name }. You can also send /ban in reply to one of their messages.
ban-nobody = Send /ban in reply to a message of that person.
unban-whom = Who may play again? An admin can choose.
unban-unknown = Nobody called { $name } is banned.
unban-nobody = Nobody is banned here.
name-shared = More than one person is called { $name }.
name-them = Send { $command } with a name, or in reply to a message of that person.
cancelled = Nothing has changed.
anonymous-tap = Only an admin can do that. Telegram does not tell me that a tap is an anonymous admin’s: turn off “Remain anonymous” for a moment.
checking = Too many requests at once. Try again in a moment.
check-failed = Telegram did not say whether you are an admin. Try again.
groups-only = That works in a group. Here, /newgame starts a game against the computer.
not-allowed = This bot is private, and does not serve this chat.
not-allowed-private = This bot serves only the players of its own groups. Join a table there, and your cards will arrive here.
blocked = Whoever runs this bot has blocked you. Your chips are kept.
dismissed = 🚪 Whoever runs this bot has ended its games here. The chips are kept.
refusal-id = If you ask its owner, give this id: { $id }
owner-contact = Contact: { $contact }
broadcast = 📣 <b>From whoever runs this bot</b>
too-fast = Easy! Try again in a moment.
held-back = That was a lot at once, so I have not done the last of it. Wait a minute, and ask again.
unclear = I did not understand that. Type “hit”, “stand” or a bet, or see /help.
whole-chips = A bet is a whole number of chips, such as 20.
failed = Something went wrong, and nothing has changed. Try again.
damaged = This chat’s game cannot be read. The chips are kept: whoever runs this bot can mend it.
card-ready = You are all set: your hidden cards will arrive here. Back to the group!
solo-heading = 🤖 <i>Against the computer</i>
also-seated = 🪑 You are at the table in { $group }.
only-in-group = That is for { $group }, so nothing has happened here. Send it in the group.
which-game = Which game is that for? Nothing happens until you choose.
notify-on = When the next table opens I will write to you once, if you have started our private chat. To cancel, send /notify again.
notify-off = I will not write to you about the next table.
notify-ready = You are all set: I will write to you here when the next table opens in { $group }.
notify-unasked = I can write to you here now. To hear of a group’s next table, send /notify there.
notify-full = Too many people are waiting to be told. Try again after the next game.
invitation = 🔔 A table of Sette e mezzo has opened in { $group }.
topic-set = 📌 From now on I play in this topic alone. An admin can undo it with <code>/topic off</code>.
topic-off = 📌 I play in any topic again.
topic-forums-only = That works in a group that has topics: send /topic in the one where I should play.
language-menu = 🌐 In which language do you want your own cards and answers?
language-group = Each person chooses for themselves. The group’s language is in /settings.
language-set = 🌐 Your own cards and answers are in English from now on.
friends-link =
    Whoever opens this link sits down at the table, and plays in their own chat with me:
    { $link }
    Forward this message to your friends.
friends-share = Come and play Sette e mezzo with me!
friends-picture = Come and play a hand with us!
friends-in-private = Here everybody can just tap Join. For friends outside this group, I make a link in our private chat.
friends-too-many = You already host { $most } tables, which is the limit. /start lists them.
friends-dead-link = That link no longer works. Ask whoever sent it for the new one.
friends-host-only = Only the host of this table can do that.
friends-whom = Who should be removed? The link changes too, so that they cannot come back by it.
friends-removed = 🚪 The host has removed you from this table.
friends-call = 🔔 { $name } is at the table, and calls you to play.
friends-called =
    { $count ->
        [0] Nobody is left to call.
        [one] I have called one friend.
       *[other] I have called { $count } friends.
    }
friends-called-lately = They were called a short while ago. You can call again in { $minutes } min.
friends-muted = You get no calls from this table until you next sit down there.

refused-anonymous = Anonymous admins and channels have no chips. To play as yourself, tap New game or Join: the table then shows your name.
refused-admins-only = Only an admin of this group can do that.
refused-admins-host = In this group only admins open and close tables and change the rules.
refused-admins-or-opener = Only an admin, or whoever opened the table, can change the rules.
refused-admins-or-seated = Only an admin, the opener or somebody who has played here for a while can close the table. To get up, send /leave.
refused-admins-or-regulars = Only an admin, the opener or somebody who has played here for a while can make this table a match.
refused-table-closing = This is the last hand: the table closes after it.
refused-closes-after-match = This table closes when its match is over.
refused-blind = The bets are blind: you see your card when everybody has bet.
refused-already-dealt = { dealt }
refused-no-table = No table is open. Start one with /newgame.
refused-old-button = That button is out of date. Use the newest message, or send /table.
refused-table-full = The table is full: it seats 12.
refused-already-seated = You already have a seat.
refused-not-seated = You have no seat. Tap Join.
refused-too-few = It takes two players. Wait for somebody to join.
refused-too-few-chips = There are too few chips here for a hand. Tap Refill.
refused-not-dealer = { $name } deals. You can in { $seconds } s.
refused-hand-in-play = A hand is being played. Wait until it ends.
refused-no-hand = No hand is being played.
refused-not-in-hand = You are not in this hand.
refused-bank-does-not-bet = You hold the bank: you do not bet, and you play last.
refused-already-bet = You have already bet { $chips }.
refused-bet-out-of-range = You can bet from { $least } to { $most }.
refused-bets-open = Not yet: the bets come first.
refused-not-your-turn = It is not your turn yet.
refused-turn-over = Your turn is over.
refused-nobody-late = Nobody is holding up the table now.
refused-own-turn = The table is waiting for you, and your move still counts.
refused-cannot-burn = Only a 4 can be burned, once, before you bet.
refused-not-house-rule = The house rules do not allow that. See /settings.
refused-enough-chips = You have { chips }, so you need no refill. It is for anyone below { $refill }.
refused-refill-in-hand = You can refill when this hand is over.
refused-no-computer = No computer is seated.
refused-double-tap = That was a double tap, so it counts once.
refused-cannot-raise = Your bet of { $chips } is already your limit.
refused-table-open = A table is already open.
refused-too-few-playing = Too few are playing. Whoever sits out can tap Join.
refused-in-line = You are number { $place } in line.
refused-line-full = The table is full, and so is the line: it holds { $most }. Try again later.
refused-barred = You have been removed from this table.
refused-banned = An admin has banned you from this group’s tables.
refused-too-many-friends = { $most } people have come to this table, which is the limit. Its host can remove somebody.
refused-not-invited = This table is for those whom its host has invited. Ask for its link.
refused-not-a-member = Telegram says that you are no longer in this group. If you are back, send /table there.
refused-too-many-bans = { $most } people are banned here, which is the limit. First /unban somebody.
refused-not-the-bank = Only whoever holds the bank can pass it on.
refused-no-other-bank = Nobody else can take the bank.
refused-stakes-unseen = The stakes have gone up, and nobody who could hold the bank has tapped since. Wait for them, or change the rules back.
refused-match-in-play = Not during a match. Wait until it ends.
refused-pot-in-play = Not while the pot is being played. Wait until the bank passes.
refused-rounds-out-of-range = A match has 1 to { $most } rounds. Put their number after /match, or none for at least 8 hands.

## Balances, rankings and past hands

balance-stake = ({ $stake } of them in play)
balance-stack = (and { $stack } in the match)
balance-pot = · 🍯 { $pot } of them in the pot
balance-solo = Against the computer
balance-none = You have no chips yet. Everybody starts with { $chips } in each group. Try /newgame.
balance-more = …and { $count } more. Send /balance in a group to see its own.
top-title = 💰 <b>Season { $season }</b> · net winnings
top-trophies = 🏆 <b>Season { $season }</b> · trophies
top-empty = Nobody has a place yet. Single hands count for winnings, and matches for trophies.
top-people-only = Only what people win from each other counts.
top-place = { $name }: number { $place } of { $people }.
top-unranked = { $name }: play a single hand to get a place by winnings.
stats-none = 📊 { $name } has not played a hand here this season.
stats =
    📊 { $name }, this season
    Hands: { $hands } · won: { $wins } ({ $percent }%)
    Busts: { $busts } · reali: { $reali }
    Net winnings: { $net } · refills: { $refills }
stats-best = Biggest win: { $net }, with { $cards }
stats-bank = Hands as bank: { $hands } · result: { $net }
stats-matches = Matches: { $matches } · 🏆 trophies: { $trophies }
stats-matches-solo = Matches: { $matches }
stats-accuracy = 🎓 Accuracy: { $percent }% · decisions: { $decisions }
stats-recent = In the last { $decisions }: { $percent }%
stats-habit = Costliest habit: { $habit }, about { chips }
habit-standing = standing too early
habit-drawing = one card too many
habit-betting-low = betting too little on a good card
habit-betting-high = betting too much on a poor card
history-empty = No hand has been played here yet.
history-verify = To check a shuffle, send /verify and the number of the hand.
verify =
    🔒 <b>Hand { $hand }</b>
    Seed: <code>{ $seed }</code>
    Shuffle code: <code>{ $fingerprint }</code>
verify-deck = Deck: <code>{ $cards }</code>
verify-reshuffle = Reshuffle { $number }: <code>{ $cards }</code>
verify-burned = (🔥 burned <code>{ $card }</code> first)
verify-how = The shuffle code, which the table offers from the deal on, is the SHA-256 of the seed: its fingerprint. The deck is in order of the SHA-256 of <code>seed:card</code>. So it was fixed before the bets.
verify-unknown = I have no such finished hand. /history shows the last ones; try /verify with one of their numbers.
season-question =
    🔄 <b>Start season { $season }?</b>
    Everybody goes back to { $chips } chips, and the ranking and statistics start again. This season’s ranking stays in /top.
season-erases = ⚠️ The ranking of season { $season } is erased for good.
season-anonymous = Telegram does not tell me that a tap is an anonymous admin’s. To say yes, send <code>/newseason { $season }</code>.
season-started = 🔄 { $name } has started <b>season { $season }</b>: { $chips } chips for everybody.
season-toast = A new season has begun.

## House rules

settings-title = ⚙️ <b>House rules</b>: { $preset }
settings-open = Admins, and whoever opened the table, can change them.
settings-locked = 🔒 Only admins can change them.
settings-solo = To change a group’s rules, send /settings in that group.
settings-friends = Whoever sits at the table can change them.
settings-saved = Saved.
not-your-menu = This menu is somebody else’s. Send /settings for your own.
changed-hand = ⚙️ { $name } has changed the rules, from the next hand:
changed-match = ⚙️ { $name } has changed the rules, from the end of the match:
changed-now = ⚙️ { $name } has changed the settings:
changed-lock-on = 🔒 { $name } has locked the house rules: only admins can change them.
changed-lock-off = 🔓 { $name } has unlocked the house rules.
setting-preset = Rules
preset-own = your own mix
preset-classic = Classic
about-preset-classic = the matta, and a reale that wins double and takes the bank.
preset-family = Family
about-preset-family = a card face down, burning a 4, and everybody gets the bank.
preset-spanish = Siete y media
about-preset-spanish = no matta, any 7½ wins double, raising, and a card face down.
preset-piatto = Piatto
about-preset-piatto = one at a time against the bank, for its pot.
page-play = 🃏 The hand
page-wins = 👑 Winning
page-table = ⏱ Clock and bets
page-house = 🏠 Looks, hosts
overruled-burn = ⚠️ With blind bets nobody knows of a 4 in time, so none is burned.
overruled-reale = ⚠️ Without the matta no reale wins triple.
overruled-pace = ⚠️ The pot is played one at a time, whatever the pace.
overruled-bank_passes = ⚠️ With the pot, the bank passes only when its round is over.

setting-language = Language
about-language = The language of what the whole group reads. Each person chooses their own with /language.
choice-language-opener = the opener’s
setting-pace = Pace
about-pace = Playing all at once, before the bank, keeps a large table moving.
choice-pace-turns = in turn
choice-pace-together = everybody at once
setting-seconds = Time to decide
about-seconds = When it is up, the others may go on without that player. After three times as long, the table does.
choice-seconds-20 = 20 seconds
choice-seconds-60 = 60 seconds
choice-seconds-120 = 2 minutes
choice-seconds-300 = 5 minutes
setting-min_bet = Bets
about-min_bet = The lowest and the highest bet.
setting-ties = Ties
about-ties = What happens when a player and the bank have the same score.
choice-ties-bank = to the bank
choice-ties-returned = bet returned
setting-matta = Matta
about-matta = The wild card: the King of Coins, or of Diamonds with French suits. It counts ½ or 1 to 7; with whole numbers only, never ½.
choice-matta-on = yes
choice-matta-off = none
choice-matta-whole = whole numbers only
setting-reale = Player’s reale
about-reale = What a player wins with a reale.
choice-reale-double = wins double
choice-reale-single = wins single
choice-reale-triple = double, triple with the matta
setting-bank_reale = Bank’s reale
about-bank_reale = What the bank collects with a reale.
choice-bank_reale-double = collects double
choice-bank_reale-single = collects single
setting-bank_passes = The bank passes
about-bank_passes = When somebody else takes the bank.
choice-bank_passes-reale = on a reale
choice-bank_passes-hand = after every hand
choice-bank_passes-round = on a reale, or after a hand per seat
setting-burn = Burning a 4
about-burn = A first-card 4 may be shown and exchanged, once, before betting.
choice-burn-off = no
choice-burn-on = yes
setting-cover = Face-down card
about-cover = Carta coperta: a player may turn up the hidden card and take the next one face down.
choice-cover-off = no
choice-cover-on = yes
setting-suits = Suits
about-suits = The same 40 cards, under other names.
choice-suits-neapolitan = Neapolitan
choice-suits-french = French
setting-pictures = Pictures
about-pictures = The table, hidden cards and results as pictures, or as text alone.
choice-pictures-on = on
choice-pictures-off = off
setting-computers = Computer players
about-computers = Whether computers may fill empty seats.
choice-computers-on = on
choice-computers-off = off
setting-hints = Hints
about-hints = A button that privately tells a player the odds and the better move. Alone, also a word after a costly decision.
choice-hints-off = off
choice-hints-on = on
setting-betting = Betting
about-betting = Whether players see their card before they bet, and whether they may raise on their turn.
choice-betting-seen = after seeing the card
choice-betting-blind = blind
choice-betting-raise = with raising
setting-reale_is = A reale is
about-reale_is = Which 7½ counts as a reale: in what it wins, in ties, and in taking the bank.
choice-reale_is-two = 7½ in two cards
choice-reale_is-any = any 7½
setting-bank = The bank plays
about-bank = Against everybody in one hand, or against one at a time for a pot (piatto).
choice-bank-table = the whole table
choice-bank-pot = for the pot
setting-hosts = Hosts
about-hosts = Who may open and close tables and change the rules. Only an admin can change this.
choice-hosts-anybody = anybody
choice-hosts-admins = admins only

rules-goal =
    📖 <b>The rules here</b>
    Get closer to 7½ than the bank, without going over.
    There are 40 cards: { $suits }. Numbers count their value, and face cards ({ $figures }) ½.
rules-matta = The { $card } ⭐ is the <b>matta</b>: it counts as ½ or as 1 to 7, whichever is best.
rules-matta-whole = The { $card } ⭐ is the <b>matta</b>: it counts as 1 to 7, whichever is best, and never as ½.
rules-pot = The bank stakes a <b>pot</b> of { $chips }, or all its chips if fewer, and plays the others one at a time. Losses go into the pot, and no win is more than it holds.
rules-deal-seen = You get one hidden card, look at it, and bet.
rules-deal-blind = You bet first, and see your hidden card when everybody has bet.
rules-bets-table = A bet is { $least } to { $most }, as far as your chips and the bank’s allow.
rules-bets-pot = A bet is { $least } up to the whole pot, as far as your chips allow.
rules-burn = Before betting you may burn a 4, once: show it and take another card.
rules-pace-turns = In turn, each player hits (takes a card face up) or stands.
rules-pace-together = All at once, the players hit (take a card face up) or stand.
rules-pace-pot = Then you hit (take a card face up) or stand.
rules-raise = On your turn you may raise your bet, up to your limit.
rules-cover = You may turn up your hidden card and take the next one face down.
rules-bank = The bank plays last.
rules-win = Over 7½ you are bust, and lose. Otherwise you win your bet if you beat the bank, or if it busts.
rules-ties-bank = A tie goes to the bank.
rules-ties-returned = In a tie the bet is returned.
rules-reale-is-two = A <b>reale</b> is 7½ in two cards, and beats any other 7½.
rules-reale-is-any = Any 7½ is a <b>reale</b>.
rules-reale-double = A player’s reale wins double.
rules-reale-single = A player’s reale wins the plain bet.
rules-reale-triple = A player’s reale wins double, or triple with the matta.
rules-bank-reale-double = The bank’s reale collects double, except from busts and other reali.
rules-bank-reale-single = The bank’s reale collects the plain bet.
rules-passes-reale = Whoever wins with a reale takes the bank.
rules-passes-hand = The bank passes to the next seat after every hand.
rules-passes-round = Whoever wins with a reale takes the bank. Otherwise it passes on after one hand for each seat.
rules-passes-pot = When everybody has played or the pot is below the lowest bet, the bank keeps what is left and passes to the next seat.
rules-time = You have { $time } for each decision. A late move still counts, until the others go on without you, or the table does after three times as long. You then bet the minimum, draw below 5 and sit out, until your next tap.
rules-chips = There is no real money. You start with { $chips } chips, and /refill tops you up to { $refill }. Change the rules with /settings.
rules-match = This is a match: everybody began with the same stack, nobody refills, and the most chips win. Whoever leaves is played for.
rules-change-hand = ⚠️ These are the rules of this hand. Others apply from the next: see /settings.
rules-change-match = ⚠️ These are the rules of this match. Others apply after it: see /settings.
guide-caption = 📖 <b>How to play Sette e mezzo</b>. Play it with { $bot }.
guide-goal = Get closer to 7½ than the bank, without going over.
guide-numbers = Numbers count their value
guide-figures = Face cards count ½
guide-matta = The matta is wild: ½, or 1 to 7
guide-matta-whole = The matta is wild: 1 to 7
guide-reale-two = A reale is 7½ in two cards,
guide-reale-any = Any 7½ is a reale,
guide-pays-single = and beats all else
guide-pays-double = and wins double
guide-pays-triple = and wins double, or triple with the matta
guide-you = You
guide-bank = Bank
guide-higher = Closer wins
guide-bust = Over 7½ loses
guide-ties-bank = A tie goes to the bank
guide-ties-returned = A tie returns the bet

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, the Italian card game, for 2 to 12 players, with no real money.

    Get closer to 7½ than the bank, without going over. Face cards count ½.
    You get one hidden card, you bet, and then you hit or stand: all with buttons.
start =
    🃏 <b>Sette e mezzo</b>, the Italian card game, with no real money.

    Get closer to 7½ than the bank, without going over. Face cards count ½.
    Play against the computer now, invite friends with a link, or add me to a group. Your hidden cards arrive here.
help = 🃏 <b>Sette e mezzo</b>: open a table, and the buttons do the rest. You can also type “hit”, “stand” or a bet, in private or in reply to the table.
privacy =
    🔐 <b>What I store</b>
    • For each group or table of friends where you play: your Telegram id, first name, chips and statistics, and the group’s name and rules. They stay until they are erased. Your username is kept while you are seated.
    • If you have played: your phone’s language, when you last sat down in each group, whether I can write to you, and whether you are still a beginner. Also the language that you choose with /language, and the emoji that you pick as your face.
    • Your id if you ask for /notify, until I have told you, and beside a menu that you open. Your id and name while an admin has banned you.
    • A group’s last 200 hands, until 90 days after its last one.
    • A chat where nobody has played, for 30 days.
    • If you open a group’s live table: whether you are a member or an admin there, for 10 minutes.
    • My answer to a tap for 5 minutes, and the number of a command for 25 hours, so that nothing is done twice.
    • Your id while whoever runs this bot has blocked you. If you add me to a group, their log shows your id and name.
    • Backups of all this: the last 7 daily ones, and one for 30 days after an upgrade. Whoever runs this bot may keep copies for longer. Erasing you changes no backup, so a fingerprint of your id stays, and a restore erases you again.

    I keep none of your conversation. Whoever runs this bot can erase you: give them your id.
privacy-id = 🪪 { $name }, your id is <code>{ $user }</code>.
privacy-no-contact = They have left no contact here: ask whoever gave you this bot.

command-newgame = Open a table
command-match = Play a match, with a winner
command-table = Show the table again
command-balance = Your chips
command-refill = Top up your chips
command-leave = Leave the table
command-stop = Close the table after this hand
command-notify = Hear of the next game
command-top = The ranking
command-stats = Your statistics
command-history = The last hands
command-verify = Check the shuffle of a hand
command-rules = The rules in this chat
command-settings = House rules
command-topic = Play in this topic alone (admins)
command-kick = Remove a player (admins)
command-ban = Keep a player from every table (admins)
command-unban = Let a banned player back (admins)
command-newseason = Start afresh (admins)
command-invite = Play with friends, with no group
command-language = Your own language
command-privacy = What is stored about you
command-help = List the commands
bot-description = 🃏 Sette e mezzo, the Italian card game: get closer to 7½ than the bank without going over. Add me to a group of 2 to 12 players, or play against the computer here. The chips are just for fun.
bot-short-description = Sette e mezzo, the Italian card game, with friends in a group or against the computer. No real money.

## The live table

button-live = Open the table
live-own = 🃏 You are playing at the table. Close it, and the game goes on here.
live-all = 🃏 Everybody is at the table. Open it to watch, or join them.
live-open = Here is the table. Take a seat!
live-stranger = This table is for the members of its own chat.
live-join-first = Telegram does not say whether you are in this group. Take a seat in the group first, and then open this again.
live-unknown = This link leads to no table. Use the button under the table in the chat.
live-outside = Open the table from Telegram, with the button in the chat.
live-expired = This page has been open for a day. Close it, and open it again from the chat.
live-crowded = Too many people are watching. You can follow the game in the chat.
live-elsewhere = You have the table open in too many places.
live-reopen = Try again
live-connecting = Taking you to the table…
live-offline = No connection. Trying again…
live-unsent = This move will be sent as soon as the connection is back.
live-missed = The connection came back too late, and your move did not count.
live-no-reminders = I may not write to you, so you get no card or reminder when this page is closed.
live-closed = No table is open.
live-too-late = The table has moved on.
live-watching = You are watching.
live-less = One chip less
live-add = One chip more
live-stake = Bet
live-chips = Chips
live-total = Total
live-bank = Bank
live-pot = Pot
live-reale = Reale!
live-face-down = face down
live-seats = The other seats
live-own-seat = Your seat
live-history = The last hands
live-standings = Standings
live-rules = How to play
live-sound = Sound
live-more = More
live-close = Close
live-secret = Only you can see this card
live-solo = A hand against the computer?
live-settings = House rules
live-match = A match
live-hands = { $hands } hands
live-minutes = about { $minutes } min
live-showdown = Cards on the table…
live-nudge = Nudge
live-reactions = Say something
live-show-reactions = Reactions
live-large-type = Large type
live-face = Your face
live-leader = in the lead

## Reactions: short enough for a bubble

reaction-bust = Go bust!
reaction-lucky = Lucky you!
reaction-dare = One more!
reaction-unlucky = Bad luck!
reaction-bluff = You’re bluffing!
reaction-bravo = Well played!
reaction-nudge = Come on, { $name }!
