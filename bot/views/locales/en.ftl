# Toasts, alerts, buttons, command descriptions and words in pictures are plain text.
# Everything else is Telegram's HTML.

number = { $number }
chips =
    { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }
player = Player
forgotten = Somebody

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
initial-F = J
initial-C = Kn
initial-R = K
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
button-add = 👥 Add me to a group
button-join = Join
button-leave = Leave
button-finish = Finish
button-deal = 🃏 Deal
button-next = 🃏 Deal the next hand
button-refill = 💰 Refill
button-add-computer = 🤖 Add computer
button-remove-computer = Remove computer
button-link-lobby = 📩 Get my cards in private
button-link = 📩 Send it to me in private
button-peek = 👁 My card
button-max = Max
button-max-chips = Max { $chips }
button-hit = 🃏 Hit
button-stand = ✋ Stand
button-burn = 🔥 Burn a 4
button-cover = 🎴 Hit face down
button-hint = 💡 Hint
button-back = ‹ Back
button-lock = 🔒 Admins only
button-unlock = 🔓 Unlock
button-season = 🔄 New season
button-season-yes = Yes, start a new season
button-last-season = Last season

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } seats
lobby-goal = Get closer to 7½ than the bank, without going over. Face cards count ½.
next-too-few = It takes two: tap Join, or add a computer.
next-too-few-people = It takes two: tap Join.
next-no-bank = There are too few chips here for a hand. Tap Refill, or send /refill.
next-anybody = Any player can deal.
next-dealer = { $name } deals. After 20 s, any player can.
seat-short = sits out, short of chips
seat-waiting = plays the next hand
seat-leaving = leaving
hand-title = 🃏 <b>Hand { $hand }</b>
hand-fingerprint = 🔒 <i>shuffle fingerprint</i>
hand-deadline = ⏱ Time runs out { $time }
hand-within = in { $time }
hand-limit = The bank’s chips lower the limit to { $most }.
hand-last = 🏁 Last hand: the table closes after it.
call-bets = Look at your card and bet: { $least } to { $most }.
call-player = 👉 { $name }: hit or stand?
call-everybody = 👉 Everybody plays now: hit or stand?
call-bank = 👉 { $name } plays for the bank: hit or stand?
call-late = ⏰ { $names }: hit or stand? The table is waiting.
call-late-bet = ⏰ { $names }: the table is waiting for your bet.
note-bank = bank
note-bust = bust
note-reale = reale!
note-tie = tie

## One player's own hand

your-card = Your card: { $card }
your-hand = Your hand: { $cards } = { $total }
your-total = Total: { $total }
your-stake = Your bet: { $chips }
status-bet = Place your bet: { $least } to { $most }.
status-turn = 👉 Your turn: hit or stand?
status-wait = Wait for your turn.
status-bank = 🏦 You hold the bank, and play last.
status-bust = 💥 Bust!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = You bet { $chips }. Your card: { $card }.
toast-stand = You stand on { $total }.
toast-drawn = { $card }. Total: { $total }.
hint =
    You have { $total }. With one more card:
    • { $bust }% chance of a bust
    • { $exact }% chance of 7½
    Better move: { $move }.
hint-hit = hit
hint-stand = stand

## The settlement

settled-title = 🃏 <b>Hand { $hand }</b> · result
picture-title = Hand { $hand }
picture-seat = Seat { $seat }
picture-computer = { $name } (bot)
why-bank = bank
why-bank-busted = bank is bust
why-bank-made = bank, reale!
why-bust = bust
why-both-reale = both have a reale
why-bank-reale = bank’s reale
why-reale = reale!
why-bank-bust = bank is bust
why-higher = beats the bank
why-tie = tie, bank wins
why-returned = tie, bet returned
why-lower = below the bank
moment-reale = 👑 <b>Sette e mezzo reale</b> for { $names }!
moment-bank-reale = 👑 <b>Sette e mezzo reale</b> for the bank!
bank-stays = 🏦 { $name } keeps the bank.
bank-passes = 🎉 The bank passes to { $name }!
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
    💤 { $names } missed two hands and lost { $count ->
        [one] the seat
       *[other] their seats
    }. Join again at any time.
closed-stopped = 🏁 <b>The table is closed.</b>
closed-idle = 🏁 <b>The table is closed</b> after 15 quiet minutes.
closed-empty = 🏁 <b>The table is closed:</b> everybody has left.
evening =
    The evening, after { $hands ->
        [one] one hand
       *[other] { $hands } hands
    }:

## Answers to taps and commands

opened = You have a seat. Deal when everybody has joined.
opened-solo = Here is your card.
reposted = A table is already open: here it is again.
table-elsewhere = The table is open in another topic of this group.
joined = You have a seat, with { chips }.
joined-late = You have a seat, and play from the next hand.
left = You have left the table.
left-later = You leave after this hand. Your bet still counts.
dealt = The cards are dealt.
dealt-bank = You hold the bank.
refilled = You now have { chips }.
computer-added = { $name } sits down.
removed = { $name } is no longer seated.
removed-later = { $name } leaves the table after this hand.
stopping = The table closes after this hand.
kick-whom = Who should leave the table? An admin can choose.
checking = Too many requests at once. Try again in a moment.
check-failed = Telegram did not say whether you are an admin. Try again.
admins-only = Only an admin of this group can do that.
admins-or-seated = Only a seated player or an admin can close the table.
admins-or-opener = Only an admin, or whoever opened the table, can change the rules.
groups-only = That works in a group. Here, /newgame starts a game against the computer.
anonymous = Anonymous admins and channels have no chips. To play as yourself, tap New game or Join: the table then shows your name.
not-allowed = This bot is private and does not serve this chat. Its owner can add the id { $chat } to ALLOWED_CHATS.
not-allowed-private = This bot serves only the players of its own groups. Join a table there, and your cards will arrive here. Its owner can also add the id { $chat } to ALLOWED_CHATS.
too-fast = Easy! Try again in a moment.
failed = Something went wrong, and nothing has changed. Try again.
card-ready = You are all set: your hidden cards will arrive here. Back to the group!

refused-no-table = No table is open. Start one with /newgame.
refused-old-button = That button is out of date. Use the newest message, or send /table.
refused-unseen-card = You have just drawn. Tap again when the message shows it.
refused-table-full = The table is full: it seats 12.
refused-already-seated = You already have a seat.
refused-not-seated = You have no seat. Tap Join.
refused-too-few = It takes two players. Wait for somebody to join, or add a computer.
refused-too-few-chips = There are too few chips here for a hand. Tap Refill, or send /refill.
refused-not-dealer = { $name } deals. You can in { $seconds } s.
refused-hand-in-play = A hand is being played. Wait until it ends.
refused-no-hand = No hand is being played.
refused-not-in-hand = You are not in this hand. Whoever has joined plays the next.
refused-bank-does-not-bet = You hold the bank: you do not bet, and you play last.
refused-already-bet = You have bet { $chips }, and a bet is final.
refused-bet-out-of-range = You can bet from { $least } to { $most }.
refused-bets-open = Not yet: the bets come first.
refused-not-your-turn = It is not your turn yet.
refused-turn-over = Your turn is over.
refused-cannot-burn = Only a 4 can be burned, once, before you bet.
refused-not-house-rule = The house rules do not allow that. See /settings.
refused-enough-chips = You have { chips }. A refill is for anyone below { $refill }.
refused-refill-in-hand = You can refill when this hand is over.
refused-no-computer = No computer is seated.

## Balances, rankings and past hands

balance-stake = ({ $stake } of them in play)
balance-solo = Against the computer
balance-none = You have no chips yet. Everybody starts with { $chips } in each group. Try /newgame.
balance-more = …and { $count } more. Send /balance in a group to see its own.
top-title = 🏆 <b>Season { $season }</b> · net winnings
top-empty = No hand has been played.
top-place = { $name }: number { $place } of { $people }.
top-unranked = { $name }: play a hand to get a place.
stats-none = 📊 { $name } has not played a hand here this season.
stats =
    📊 { $name }, this season
    Hands: { $hands } · won: { $wins } ({ $percent }%)
    Busts: { $busts } · reali: { $reali }
    Net winnings: { $net } · refills: { $refills }
stats-best = Best hand: { $cards }, { $net }
stats-bank = Hands as bank: { $hands } · result: { $net }
history-empty = No hand has been played here yet.
history-verify = To check a shuffle, send /verify and the number of the hand.
verify =
    🔒 <b>Hand { $hand }</b>
    Seed: <code>{ $seed }</code>
    Fingerprint: <code>{ $fingerprint }</code>
verify-deck = Deck: <code>{ $cards }</code>
verify-reshuffle = Reshuffle { $number }: <code>{ $cards }</code>
verify-how = The fingerprint, shown with the deal, is the SHA-256 of the seed. The deck is in order of the SHA-256 of <code>seed:card</code>. So it was fixed before the bets. F, C and R are the face cards; d, c, s and b are the suits, by their Italian initials.
verify-unknown = I have no such finished hand. /history shows the last ones; try /verify with one of their numbers.
season-question =
    🔄 <b>Start season { $season }?</b>
    Everybody goes back to { $chips } chips, and the ranking and statistics start again. This season’s ranking stays in /top.
season-started = 🔄 { $name } has started <b>season { $season }</b>: { $chips } chips for everybody.
season-toast = A new season has begun.

## House rules

settings-title = ⚙️ <b>House rules</b>
settings-open = Admins, and whoever opened the table, can change them.
settings-locked = 🔒 Only admins can change them.
settings-when = Changes apply from the next hand.
settings-saved = Saved.
changed = ⚙️ { $name } has changed a rule, from the next hand. { $setting }: <b>{ $choice }</b>.
changed-now = ⚙️ { $name } has changed a setting. { $setting }: <b>{ $choice }</b>.
changed-lock-on = 🔒 { $name } has locked the house rules: only admins can change them.
changed-lock-off = 🔓 { $name } has unlocked the house rules.

setting-language = Language
about-language = The language that I speak in this chat.
choice-language-opener = the opener’s
choice-language-en = English
choice-language-it = Italiano
choice-language-es = Español
setting-pace = Pace
about-pace = Playing all at once, before the bank, keeps a large table moving.
choice-pace-turns = in turn
choice-pace-together = everybody at once
setting-seconds = Time to decide
about-seconds = When it runs out, a player bets the minimum or stands.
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
about-matta = The wild card: the King of Coins, or of Diamonds with French suits.
choice-matta-on = yes
choice-matta-off = none
setting-reale = Player’s reale
about-reale = What a player wins with 7½ in two cards.
choice-reale-double = wins double
choice-reale-single = wins single
choice-reale-triple = double, triple with the matta
setting-bank_reale = Bank’s reale
about-bank_reale = What the bank collects with 7½ in two cards.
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
about-pictures = Hidden cards and results as pictures, or as text alone.
choice-pictures-on = on
choice-pictures-off = off
setting-computers = Computer players
about-computers = Whether computers may fill empty seats.
choice-computers-on = on
choice-computers-off = off
setting-hints = Hints
about-hints = A button that privately tells a player the odds and the better move.
choice-hints-off = off
choice-hints-on = on

rules-goal =
    📖 <b>The rules here</b>
    Get closer to 7½ than the bank, without going over.
    There are 40 cards: { $suits }. Numbers count their value, and face cards ({ $figures }) ½.
rules-matta = The { $card } ⭐ is the <b>matta</b>: it counts as ½ or as 1 to 7, whichever is best.
rules-deal = Everybody gets one hidden card. Look at it and bet { $least } to { $most }, as far as your chips and the bank’s allow.
rules-burn = Before betting you may burn a 4, once: show it and take another card.
rules-pace-turns = In turn, each player hits (takes a card face up) or stands.
rules-pace-together = All at once, the players hit (take a card face up) or stand.
rules-cover = You may turn up your hidden card and take the next one face down.
rules-bank = The bank plays last.
rules-win = Over 7½ you are bust, and lose. Otherwise you win your bet if you beat the bank, or if it busts.
rules-ties-bank = A tie goes to the bank.
rules-ties-returned = In a tie your bet is returned.
rules-reale-double = A <b>reale</b>, 7½ in two cards, beats any other 7½ and wins double.
rules-reale-single = A <b>reale</b>, 7½ in two cards, beats any other 7½.
rules-reale-triple = A <b>reale</b>, 7½ in two cards, beats any other 7½ and wins double, or triple with the matta.
rules-bank-reale-double = The bank’s reale collects double, except from busts and other reali.
rules-bank-reale-single = The bank’s reale collects the plain bet.
rules-passes-reale = Whoever wins with a reale takes the bank.
rules-passes-hand = The bank passes to the next seat after every hand.
rules-passes-round = Whoever wins with a reale takes the bank. Otherwise it passes on after one hand for each seat.
rules-time = You have { $time } for each decision. After that a player bets the minimum or stands, and the bank draws below 5.
rules-chips = Chips are play money. You start with { $chips }, and /refill tops you up to { $refill }. Change the rules with /settings.

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, the Italian card game, for 2 to 12 players and play chips.

    Get closer to 7½ than the bank, without going over. Face cards count ½.
    You get one hidden card, you bet, and then you hit or stand: all with buttons.
start =
    🃏 <b>Sette e mezzo</b>, the Italian card game, for play chips.

    Get closer to 7½ than the bank, without going over. Face cards count ½.
    Play against the computer now, or add me to a group and play with up to 12 people. Your hidden cards arrive here.
help = 🃏 <b>Sette e mezzo</b>: open a table, and the buttons do the rest.
privacy =
    🔐 <b>What I store</b>
    • For each group where you play: your Telegram id, first name, chips and statistics, and the group’s name and rules. They stay until they are erased. Your username is kept while you are seated.
    • A group’s last 200 hands, until 90 days after its last one.
    • A chat where nobody has played, for 30 days.
    • My answer to a tap for 5 minutes, and the number of a command for 25 hours, so that nothing is done twice.

    I keep none of your conversation. Whoever runs this bot can erase you: give them your id, <code>{ $user }</code>.

command-newgame = Open a table
command-table = Show the table again
command-balance = Your chips
command-refill = Top up your chips
command-leave = Leave the table
command-stop = Close the table after this hand
command-top = The ranking
command-stats = Your statistics
command-history = The last hands
command-verify = Check the shuffle of a hand
command-rules = The rules in this chat
command-settings = House rules and language
command-kick = Remove a player (admins)
command-newseason = Start afresh (admins)
command-privacy = What is stored about you
command-help = List the commands
bot-description = 🃏 Sette e mezzo, the Italian card game: get closer to 7½ than the bank without going over. Add me to a group of 2 to 12 players, or play against the computer here. The chips are just for fun.
bot-short-description = Sette e mezzo, the Italian card game, with friends in a group or against the computer. Play chips only.
