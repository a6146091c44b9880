# Model-written. No native speaker has checked it.
# Toasts, alerts, buttons, command descriptions and words in pictures are plain text.
# Everything else is Telegram's HTML.

number = { $number }
language-name = Deutsch
chips =
    { $chips ->
        [one] { $chips } Chip
       *[other] { $chips } Chips
    }
list = { $names } und { $name }
player = Gast
forgotten = Jemand
typed-hit = karte, eine karte, karte bitte, noch eine, noch eine karte, ziehen, ich ziehe
typed-stand = stehen, stehen bleiben, stehenbleiben, bleibe stehen, ich bleibe stehen, ich stehe, ich bleibe, genug, reicht, keine mehr, keine karte, passen, passe, ich passe
typed-burn = tauschen, tausche, ich tausche, 4 tauschen, die 4 tauschen
typed-cover = verdeckt, karte verdeckt, verdeckte karte
typed-bet = setze, setzen, ich setze, einsatz, erhöhe, erhöhen, erhöhe auf, erhöhen auf, ich erhöhe auf
typed-max = max, maximum, das maximum, höchsteinsatz, alles, pott, den pott
typed-chips = chip, chips

## Cards

# French suits come first, as in Herz-König; the others last, as in König der Münzen.
card =
    { $suit ->
        [Karo] { $suit }-{ $rank }
        [Herz] { $suit }-{ $rank }
        [Pik] { $suit }-{ $rank }
        [Kreuz] { $suit }-{ $rank }
       *[other] { $rank } der { $suit }
    }
card-matta = { $card } (die Matta, der Joker)
ace = Ass
figure-neapolitan-F = Bube
figure-neapolitan-C = Reiter
figure-neapolitan-R = König
figure-french-F = Bube
figure-french-C = Dame
figure-french-R = König
suit-neapolitan-d = Münzen
suit-neapolitan-c = Kelche
suit-neapolitan-s = Schwerter
suit-neapolitan-b = Stäbe
suit-french-d = Karo
suit-french-c = Herz
suit-french-s = Pik
suit-french-b = Kreuz

## Buttons

button-new = 🃏 Neues Spiel
button-solo = 🃏 Gegen den Computer spielen
button-add = 💬 In eine Gruppe holen
button-friends = 👥 Mit Freunden spielen
button-howto = 📖 Spielanleitung
button-share = 📤 Link teilen
button-invite = 📤 Einladen
button-another = Ein Tisch für andere Freunde
button-call = 🔔 Die anderen rufen
button-no-calls = 🔕 Ruf mich nicht
button-remove = Entfernen…
button-rules = ⚙️ Regeln
button-top = 📊 Rangliste
button-more = Mehr…
button-stop = Tisch schließen
button-take = Bank nehmen
button-language-auto = Wie mein Telegram
button-join = Mitspielen
button-leave = Verlassen
button-finish = Aufhören
button-deal = 🃏 Karten geben
button-next = 🃏 Neue Runde
button-now = 🃏 Jetzt geben
button-one-hand = 🃏 Einzelrunde geben
button-pass = Bank abgeben
button-sitout = Aussetzen
button-match = 🏆 Turnier
button-no-match = Einzelrunden
button-start-match = 🏆 Turnier starten
button-rematch = 🔁 Revanche
button-resume = ▶️ Fortsetzen
button-shorter = − Kürzer
button-longer = + Länger
button-cancel = Abbrechen
button-notify = 🔔 Info bei neuem Spiel
button-notify-off = 🔕 Keine Info
button-refill = 💰 Auffüllen
button-add-computer = 🤖 Computer dazu
button-remove-computer = Computer raus
button-link = 📩 Privat
button-start = 📩 Privaten Chat öffnen
button-group = ↩️ Zur Gruppe
button-topic = Zum Spiel
button-peek = 👁 Blatt
button-bet = Setzen
button-max = Max
button-pot = 🍯{ $chips }
button-raise-to = Erhöhen auf
button-raise = Erhöhe auf { $chips }
button-raise-max = Erhöhe auf Max
button-go-on =
    Weiter ohne { $count ->
        [one] { $name }
       *[other] diese { $count }
    }
button-come-back = 🙋 Bin wieder da
button-hit = 🃏 Karte
button-stand = ✋ Stehen
button-stand-ahead = ✋ Nachher stehen
button-burn = 🔥 4 tauschen
button-cover = 🎴 Karte verdeckt
button-take-back = ↩️ Zurücknehmen
button-hint = 💡 Tipp
button-back = ‹ Zurück
button-lock = 🔒 Nur Admins
button-unlock = 🔓 Freigeben
button-season = 🔄 Neue Saison
button-season-yes = Ja, neue Saison starten
button-last-season = Letzte Saison

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } Plätze
lobby-solo = 🃏 <b>Sette e mezzo</b> · gegen den Computer
lobby-opened = { $name } hat einen Tisch eröffnet.
lobby-rules = Regeln: { $preset }
line =
    🚶 { $count ->
        [one] Eine Person wartet
       *[other] { $count } Leute warten
    } auf einen Platz.
lobby-goal = Komm näher an 7½ als die Bank, aber nicht darüber. Bilder zählen ½.
next-too-few = Es geht erst ab zwei: Tippe auf „Mitspielen“ oder hol einen Computer dazu.
next-too-few-people = Es geht erst ab zwei: Tippe auf „Mitspielen“.
next-too-few-seated = Es braucht zwei: Warte auf jemanden oder hol einen Computer dazu.
next-anybody = Alle am Tisch dürfen geben.
next-dealer = { $name } gibt. Nach 20 s dürfen alle am Tisch geben.
next-dealer-briefly = { $name } gibt.
next-you = Du gibst.
next-solo = Noch eine Runde?
next-waits = ⏸ Das Spiel wartet, bis jemand vom Tisch auf „Mitspielen“ tippt.
next-follows = Gleich kommt die nächste Runde.
next-duel = 🍯 Im Pott: { $chips }. Gleich ist { $name } dran.
next-match = 🏆 <b>Ein Turnier über { $hands } Runden</b>, etwa { $minutes } Min., für alle gleich viele Chips.
next-match-pot = 🏆 <b>Ein Turnier mit bis zu { $hands } Duellen</b>, etwa { $minutes } Min., für alle gleich viele Chips.
match-waits = ⏸ <b>Das Turnier wartet</b>, weil alle abwesend sind. Wer daran teilnimmt, kann es innerhalb von 12 Stunden fortsetzen.
match-lapsed = Ein neues Spiel bricht es ab, dann gewinnt niemand.
bank-missed = 🏦 { $name } hat zu wenige Chips für die Bank, darum fällt diese Runde aus.
bank-skipped = 🏦 Die Bank überspringt { $name }: Seit die Einsätze höher sind, kam kein Lebenszeichen.
seat-short = zu wenige Chips
seat-broke = keine Chips mehr
seat-sitting-out = setzt aus
seat-away = abwesend
seat-left = ist gegangen
seat-after-match = spielt nach dem Turnier
seat-bets = setzt { $chips }
title-hand = Runde { $hand }
title-match = Turnier · Runde { $turn } von { $turns }
title-match-pot = Turnier · Bank { $turn } von { $turns }
title-pot = Pott { $chips }
title-solo = gegen den Computer
seat-waiting = ab der nächsten Runde
hand-within = in { $seconds } s
hand-limit = Die Chips der Bank reichen nur für Einsätze bis { $most }.
hand-last = 🏁 Letzte Runde: Danach schließt der Tisch.
match-last = 🏁 Der Tisch schließt nach diesem Turnier.
time-is-up = ⏰ Die Zeit für { $names } ist um.
goes-on = Noch ist ein Zug möglich. Der Tisch spielt { $when } von selbst weiter.
playing-for = 💤 Der Tisch spielt für { $names }.
played-for = 💤 Der Tisch hat für { $names } gespielt.
now-away = { $names }: Jetzt heißt es aussetzen. Zurück geht’s mit „Mitspielen“.
shuffle-code = 🔒 Mischcode: <code>{ $code }</code>
pot-duel = 🍯 Im Pott: { $chips }. { $player } gegen { $bank }.
pot-next = Danach ist { $name } dran.
pot-closed = 🍯 { $name } hat { $staked } in den Pott gelegt und nimmt <b>{ $chips }</b> mit ({ $net }).
pot-over = Der Durchgang ist zu Ende.
pot-capped = 🍯 Der Gewinn wäre { $win }, aber der Pott enthielt nur { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] Sieh dir deine Karte an und setze
       *[other] Seht euch eure Karten an und setzt
    } { $least } bis { $most }.
call-blind = 👉 { $names }: Bitte { $least } bis { $most } setzen, ohne die Karte zu kennen.
call-turn =
    👉 { $names }: { $count ->
        [one] Karte oder stehen bleiben?
       *[other] Alle gleichzeitig – Karte oder stehen bleiben?
    }
call-bank = 👉 { $names }, du hast die Bank: Karte oder stehen bleiben?
many-bet = { $count } setzen gerade…
computer-bets =
    { $names } { $count ->
        [one] setzt
       *[other] setzen
    }…
computer-players =
    { $names } { $count ->
        [one] spielt
       *[other] spielen
    }…
computer-bank = { $names } spielt für die Bank…
note-bank = Bank
note-bust = überkauft
note-reale = Reale!
note-tie = gleichauf
note-stands = steht
note-played-for = abwesend
note-burned = 4 getauscht

## One player's own hand

your-card = Deine Karte: { $card }
your-hidden-card = Verdeckt: { $card }
your-hand = Dein Blatt: { $cards }
your-stake = Dein Einsatz: { $chips }
status-bet = 👉 Mach deinen Einsatz: { $least } bis { $most }.
status-blind = 👉 Setze { $least } bis { $most }. Deine Karte kommt, wenn alle gesetzt haben.
status-turn = 👉 Du bist dran: Karte oder stehen bleiben?
status-wait = Warte, bis du dran bist, oder tippe schon jetzt auf „Stehen“.
status-wait-blind = Deine Karte kommt, wenn alle gesetzt haben.
status-ahead = ✋ Du bleibst stehen, sobald du dran bist. Das weiß sonst niemand.
status-overdue = ⏰ Deine Zeit ist um, aber dein Zug zählt noch.
plays-for-you = Der Tisch spielt { $when } für dich.
status-away = Der Tisch hat ohne dich weitergespielt. Tippe auf eine Taste, und du bist wieder dabei.
status-left = 🚪 Du gehst nach dieser Runde. Der Tisch spielt sie für dich.
status-removed = 🚪 Du hast keinen Platz mehr. Der Tisch spielt diese Runde für dich.
bet-for-you = 💤 Der Tisch hat für dich den Mindesteinsatz gesetzt: { $chips }.
played-for-you = 💤 Der Tisch hat für dich gespielt: Er zieht bei weniger als 5.
status-bank = 🏦 Du hast die Bank und spielst zuletzt.
status-bust = 💥 Überkauft!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = Du setzt { $chips }. Deine Karte: { $card }.
toast-stand = Du bleibst bei { $total } stehen.
toast-drawn = { $card }. Zusammen: { $total }.
toast-ahead = Du bleibst stehen, sobald du dran bist. Bis dahin kannst du das mit „Karte“ oder im privaten Chat zurücknehmen.
toast-taken-back = Zurückgenommen: Du entscheidest, wenn du dran bist.
ending-won = Du gewinnst { $chips }!
ending-lost = Du verlierst { $chips }.
ending-even = Du gewinnst nichts und verlierst nichts.
ending-scores = Du hast { $total }, die Bank { $bank }.
ending-bank = Deine Bank hat { $bank }.
ending-bust = über 7½
ending-reale = ein Reale
ending-balance = Du hast jetzt { chips }.
ending-stack = Im Turnier hast du { chips }.
outlook-follows = Deine nächste Karte bekommst du hier.
outlook-sits-out = Du setzt aus und behältst deinen Platz.
outlook-away = Du setzt jetzt aus und riskierst nichts, bis du zurück bist.
outlook-played-for = In diesem Turnier spielt der Tisch für dich, bis du zurück bist.
outlook-match-waits = ⏸ Alle sind abwesend, darum wartet das Turnier.
outlook-short = Du hast zu wenige Chips, um weiterzuspielen.
outlook-broke = Du hast zu wenige Chips, um in diesem Turnier zu setzen.
outlook-line = Du hast Platz für andere gemacht und stehst auf der Warteliste.
outlook-left = 🚪 Du hast keinen Platz mehr.
outlook-closed = 🏁 Der Tisch ist geschlossen.
hint =
    Du hast { $total }. Mit einer weiteren Karte:
    • zu { $bust } % überkauft
    • zu { $exact } % genau 7½
    Besser: { $move }.
hint-hit = noch eine Karte
hint-stand = stehen bleiben
hint-bet-high = Gut gespielt bringt die Karte etwa { $chips } pro 100 Einsatz. Besser: hoch setzen.
hint-bet-low = Selbst gut gespielt kostet die Karte etwa { $chips } pro 100 Einsatz. Besser: der Mindesteinsatz.
hint-bet-any = Die Karte bringt etwa so viel, wie sie kostet. Es ist egal, wie viel du setzt.
hint-burn = Eine 4 ist schlechter als eine unbekannte Karte. Besser: tauschen.
lesson-goal = Komm näher an 7½ als die Bank, aber nicht darüber. Du gewinnst oder verlierst so viel, wie du setzt.
lesson-turn = Mit „Karte“ ziehst du noch eine, mit „Stehen“ bleibt es bei deinem Blatt. Über 7½ verlierst du.
lesson-bank-last = Die Bank spielt zuletzt. Dann wird dein Blatt mit ihrem verglichen.
lesson-bank = Die Bank setzt nicht. Sie spielt zuletzt, gegen alle anderen.
lesson-bank-turn = Komm näher an 7½ als die anderen. Kommst du darüber, zahlst du an alle, die noch im Spiel sind.
lesson-figure = Ein Bild hat keine Zahl und zählt ½: So kommst du auf 7½.
lesson-matta = Du hast die Matta. Sie zählt ½ oder 1 bis 7, wie es für dich am besten ist.
lesson-matta-whole = Du hast die Matta. Sie zählt 1 bis 7, wie es für dich am besten ist.
coach-standing = 🎓 Du bist bei <b>{ $cards }</b> stehen geblieben. „Karte“ wäre besser gewesen, im Schnitt um etwa { chips }.
coach-drawing = 🎓 Du hast bei <b>{ $cards }</b> gezogen. „Stehen“ wäre besser gewesen, im Schnitt um etwa { chips }.
coach-betting-low = 🎓 Du hast mit <b>{ $cards }</b> wenig gesetzt. Der Höchsteinsatz wäre besser gewesen, im Schnitt um etwa { chips }.
coach-betting-high = 🎓 Du hast mit <b>{ $cards }</b> viel gesetzt. Der Mindesteinsatz wäre besser gewesen, im Schnitt um etwa { chips }.

## The settlement

picture-seat = Platz { $seat }
picture-computer = { $name } (Bot)
bank-has = 🏦 Die Bank hat { $total }.
bank-bust = 💥 Die Bank hat sich überkauft.
bank-reale = 👑 Die Bank hat ein Reale!
all-bust =
    💥 { $count ->
        [one] { $name } hat
       *[other] Alle haben
    } sich überkauft.
bank-wins = Die Bank gewinnt { $chips }.
winners =
    { $count ->
        [one] Gewonnen hat:
       *[other] Gewonnen haben:
    } { $names }{ $more ->
        [0] .
        [one] {" "}und noch jemand.
       *[other] {" "}und { $more } weitere.
    }
why-both-reale = Bei Reale gegen Reale gewinnt die Bank.
why-bank-reale = Das Reale der Bank schlägt jedes andere Blatt.
why-tie = Bei Gleichstand gewinnt die Bank.
why-returned = Bei Gleichstand gibt es den Einsatz zurück.
why-bust = Wer über 7½ kommt, hat sich überkauft und verliert.
why-bust-first = Wer sich zuerst überkauft, verliert, auch wenn sich danach die Bank überkauft.
why-reale = Ein Reale schlägt jedes andere Blatt.
why-bank-bust = Die Bank ist über 7½ gekommen, du nicht.
why-higher = Du bist näher an 7½ als die Bank.
why-lower = Die Bank ist näher an 7½ als du.
why-multiple =
    { $times ->
        [2] Das zählt doppelt
       *[other] Das zählt dreifach
    }: { $times } × { $bet }.
why-bank = Die Bank hat { $took } an verlorenen Einsätzen kassiert und { $paid } an Gewinnen ausgezahlt.
why-bank-lost = Die Bank hat gegen niemanden gewonnen.
why-bank-unbeaten = Niemand hat die Bank geschlagen.
short =
    💰 { $names } { $count ->
        [one] hat
       *[other] haben
    } zu wenige Chips: Mit „Auffüllen“ geht es weiter.
moment-reale = 👑 <b>Sette e mezzo reale</b> für { $names }!
bank-passes = 🏦 Die Bank geht an { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] hat
       *[other] haben
    } den Tisch verlassen.
gone-removed =
    🚪 { $names } { $count ->
        [one] sitzt
       *[other] sitzen
    } nicht mehr am Tisch.
gone-absent =
    💤 { $names } { $count ->
        [one] hat nicht mitgespielt und macht
       *[other] haben nicht mitgespielt und machen
    } Platz für andere.
gone-rotated =
    🔄 { $names } { $count ->
        [one] macht Platz für andere und kommt
       *[other] machen Platz für andere und kommen
    } auf die Warteliste.
closed-stopped = 🏁 <b>Der Tisch ist geschlossen.</b>
closed-by = 🏁 <b>Der Tisch ist geschlossen</b>, auf Wunsch von { $name }.
closed-idle = 🏁 <b>Der Tisch ist geschlossen</b>, weil 15 Minuten nichts los war.
closed-empty = 🏁 <b>Der Tisch ist geschlossen:</b> Alle sind gegangen.
closed-solo = 🏁 <b>Das Spiel gegen den Computer ist zu Ende.</b>
evening =
    Der Abend, nach { $hands ->
        [one] einer Runde
       *[other] { $hands } Runden
    }:
evening-runs-on = Wird innerhalb von 12 Stunden ein Tisch eröffnet, zählt dieser Stand weiter.
match-won =
    🏆 { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen gemeinsam
    } das Turnier!
match-stopped = 🏁 <b>Das Turnier endet vorzeitig.</b> Niemand gewinnt, und es zählt nicht.
match-alone = Einen Pokal gibt es nur, wenn die Person auf Platz 1 und eine weitere je mindestens die Hälfte ihrer Runden selbst spielen.
match-unfair = Wer als Admin jemanden aus dem Turnier entfernt hat, bekommt keinen Pokal.
match-cut-short = Für die letzten Runden hatten nicht mehr genug Leute Chips.
place-first = <b>Du bist auf Platz 1</b> von { $players }, mit { chips }!
place-other = Du bist auf <b>Platz { $place }</b> von { $players }, mit { chips }.
place-trophy = Der Pokal gehört dir.
podium-title = Sette e mezzo
podium-match = Turnier { $match }

## Answers to taps and commands

opened = Du sitzt am Tisch. Gib die Karten, wenn alle da sind.
reposted = Es ist schon ein Tisch offen: Du findest ihn weiter unten.
table-elsewhere = Das Spiel läuft in einem anderen Thema dieser Gruppe.
joined = Du sitzt am Tisch, mit { chips }.
joined-late = Du sitzt am Tisch und spielst ab der nächsten Runde mit.
joined-short = Du sitzt am Tisch, hast aber zu wenige Chips zum Spielen. Tippe auf „Auffüllen“.
joined-back = Du bist in dieser Runde wieder dabei.
joined-again = Ab der nächsten Runde bekommst du wieder Karten.
back-after-hand = Der Tisch hat ohne dich weitergemacht und deine letzte Runde für dich gespielt. In der nächsten bist du wieder dabei.
went-on = Der Tisch spielt ohne { $names } weiter.
joined-match = Du sitzt am Tisch und spielst mit, wenn dieses Turnier vorbei ist.
joined-line = Der Tisch ist voll. Du bist Nummer { $place } auf der Warteliste, und ich rufe dich, wenn ein Platz frei wird.
seated = 🪑 { $name }, du hast jetzt einen Platz.
seated-private = 🪑 In { $group } ist ein Platz frei geworden, und er gehört dir.
left-line = Du stehst nicht mehr auf der Warteliste.
left = Du hast den Tisch verlassen.
left-later = Du gehst nach dieser Runde. Der Tisch spielt sie für dich.
left-match = Deine Chips bleiben im Turnier, und der Tisch spielt für dich. Mit „Mitspielen“ kommst du zurück.
left-match-last = Du warst die letzte Person im Turnier, also endet es.
sitting-out = Du behältst deinen Platz und bekommst keine Karten, bis du auf „Mitspielen“ tippst.
sitting-out-later = Diese Runde spielst du noch. Danach behältst du deinen Platz und bekommst keine Karten, bis du auf „Mitspielen“ tippst.
bank-passed = Du hast die Bank abgegeben.
match-planned = Mit dem nächsten Geben beginnt ein Turnier.
match-unplanned = Kein Turnier, sondern Einzelrunden.
dealt = Die Karten sind gegeben.
dealt-bank = Du hast die Bank.
refilled = Du hast jetzt { chips }.
refilled-unasked = 💰 { $name } hatte zu wenige Chips und hat jetzt { $chips }.
hand-void = ♻️ Das Spiel wurde auf ein Backup zurückgesetzt, mit den Chips von damals. Runde { $hand } lief noch und zählt nicht.
computer-added = { $name } setzt sich dazu.
removed = { $name } sitzt nicht mehr am Tisch.
removed-later = { $name } verlässt den Tisch nach dieser Runde.
removed-match = { $name } wurde entfernt. Die Chips bleiben bis zum Ende im Turnier.
banned = { $name } darf hier erst wieder mitspielen, wenn ein Admin /unban sendet.
unbanned = { $name } darf hier wieder mitspielen.
stopping = Der Tisch schließt nach dieser Runde.
stopping-after-match = Wer mitspielt, kann das Turnier nicht für alle beenden. Der Tisch schließt danach. Wenn du gehen musst, sende /leave.
kick-whom = Wer soll den Tisch verlassen? Ein Admin kann wählen.
kick-unknown = Niemand am Tisch heißt { $name }.
kick-nobody = Es ist niemand mehr zum Entfernen da.
ban-whom = Wer soll für alle Tische gesperrt werden? Ein Admin kann wählen.
ban-unknown = Ich kenne hier niemanden namens { $name }. Du kannst /ban auch als Antwort auf eine Nachricht der Person senden.
ban-nobody = Sende /ban als Antwort auf eine Nachricht der Person.
unban-whom = Wer darf wieder mitspielen? Ein Admin kann wählen.
unban-unknown = Niemand namens { $name } ist gesperrt.
unban-nobody = Hier ist niemand gesperrt.
name-shared = Mehrere Leute heißen { $name }.
name-them = Sende { $command } mit einem Namen oder als Antwort auf eine Nachricht der Person.
cancelled = Es bleibt alles, wie es war.
anonymous-tap = Das dürfen nur Admins. Telegram sagt mir nicht, ob ein anonymer Admin getippt hat: Schalte „Anonym bleiben“ kurz aus.
checking = Zu viele Anfragen auf einmal. Versuch es gleich noch mal.
check-failed = Telegram hat mir nicht gesagt, ob du Admin bist. Versuch es noch mal.
groups-only = Das geht nur in einer Gruppe. Hier startet /newgame ein Spiel gegen den Computer.
not-allowed = Dieser Bot ist privat und für diesen Chat nicht freigegeben.
not-allowed-private = Dieser Bot ist nur für alle da, die in seinen Gruppen spielen. Setz dich dort an einen Tisch, dann bekommst du deine Karten hier.
blocked = Die Person, die diesen Bot betreibt, hat dich blockiert. Deine Chips bleiben erhalten.
dismissed = 🚪 Die Person, die diesen Bot betreibt, hat den Spielbetrieb hier eingestellt. Die Chips bleiben erhalten.
refusal-id = Wenn du bei der Person nachfragst, die den Bot betreibt, nenne diese ID: { $id }
owner-contact = Kontakt: { $contact }
broadcast = 📣 <b>Von der Person, die diesen Bot betreibt</b>
too-fast = Nicht so schnell! Versuch es gleich noch mal.
held-back = Das war viel auf einmal, darum habe ich das Letzte nicht ausgeführt. Warte eine Minute und versuch es noch mal.
unclear = Das habe ich nicht verstanden. Schreib „Karte“, „Stehen“ oder einen Einsatz, oder sieh unter /help nach.
whole-chips = Ein Einsatz ist eine ganze Zahl von Chips, zum Beispiel 20.
failed = Etwas ist schiefgegangen, und nichts wurde geändert. Versuch es noch mal.
damaged = Das Spiel in diesem Chat lässt sich nicht lesen. Die Chips bleiben erhalten: Wer diesen Bot betreibt, kann es reparieren.
card-ready = Alles bereit: Deine verdeckten Karten bekommst du hier. Zurück zur Gruppe!
solo-heading = 🤖 <i>Gegen den Computer</i>
also-seated = 🪑 Du sitzt in { $group } am Tisch.
only-in-group = Das gehört zu { $group }, darum ist hier nichts passiert. Sende es in der Gruppe.
which-game = Für welches Spiel ist das? Bis du wählst, passiert nichts.
notify-on = Wenn der nächste Tisch eröffnet wird, schreibe ich dir einmal, sofern du unseren privaten Chat gestartet hast. Zum Abbestellen sende noch mal /notify.
notify-off = Ich schreibe dir nicht, wenn der nächste Tisch eröffnet wird.
notify-ready = Alles bereit: Ich schreibe dir hier, wenn in { $group } der nächste Tisch eröffnet wird.
notify-unasked = Jetzt kann ich dir hier schreiben. Willst du vom nächsten Tisch einer Gruppe erfahren, sende dort /notify.
notify-full = Es warten schon zu viele auf eine Benachrichtigung. Versuch es nach dem nächsten Spiel noch mal.
invitation = 🔔 In { $group } wurde ein Tisch für Sette e mezzo eröffnet.
topic-set = 📌 Ab jetzt spiele ich nur in diesem Thema. Ein Admin kann das mit <code>/topic off</code> aufheben.
topic-off = 📌 Ich spiele wieder in jedem Thema.
topic-forums-only = Das geht nur in einer Gruppe mit Themen: Sende /topic in dem Thema, in dem ich spielen soll.
language-menu = 🌐 In welcher Sprache möchtest du deine Karten und meine Antworten?
language-group = Alle wählen für sich selbst. Die Sprache der Gruppe steht unter /settings.
language-set = 🌐 Deine Karten und meine Antworten bekommst du ab jetzt auf Deutsch.
friends-link =
    Wer diesen Link öffnet, setzt sich an deinen Tisch und spielt im eigenen Chat mit mir:
    { $link }
friends-share = Komm, spiel mit mir Sette e mezzo!
friends-in-private = Hier können alle einfach auf „Mitspielen“ tippen. Für Freunde außerhalb der Gruppe gebe ich dir in unserem privaten Chat einen Link.
friends-too-many = Du hast schon { $most } eigene Tische, mehr geht nicht. /start zeigt sie dir.
friends-dead-link = Dieser Link gilt nicht mehr. Frag die Person, die ihn geschickt hat, nach dem neuen.
friends-host-only = Das darf nur die Spielleitung dieses Tisches.
friends-whom = Wer soll entfernt werden? Dabei ändert sich auch der Link, damit die Person nicht darüber zurückkommt.
friends-removed = 🚪 Die Spielleitung hat dich von diesem Tisch entfernt.
friends-call = 🔔 { $name } sitzt am Tisch und ruft dich zum Spielen.
friends-called =
    { $count ->
        [0] Es ist niemand mehr zu rufen.
        [one] Ich habe eine Person gerufen.
       *[other] Ich habe { $count } Leute gerufen.
    }
friends-called-lately = Sie wurden gerade erst gerufen. In { $minutes } Min. kannst du wieder rufen.
friends-muted = Dieser Tisch ruft dich nicht mehr, bis du dich wieder dazusetzt.

refused-anonymous = Anonyme Admins und Kanäle haben keine Chips. Um als du selbst zu spielen, tippe auf „Neues Spiel“ oder „Mitspielen“: Der Tisch zeigt dann deinen Namen.
refused-admins-only = Das dürfen nur Admins dieser Gruppe.
refused-admins-host = In dieser Gruppe dürfen nur Admins Tische eröffnen und schließen und die Regeln ändern.
refused-admins-or-opener = Die Regeln darf nur ändern, wer Admin ist oder den Tisch eröffnet hat.
refused-admins-or-seated = Den Tisch darf nur schließen, wer Admin ist, ihn eröffnet hat oder hier schon eine Weile spielt. Willst du nur gehen, sende /leave.
refused-admins-or-regulars = Ein Turnier darf nur ansetzen, wer Admin ist, den Tisch eröffnet hat oder hier schon eine Weile spielt.
refused-table-closing = Das ist die letzte Runde: Danach schließt der Tisch.
refused-closes-after-match = Dieser Tisch schließt nach dem Turnier.
refused-blind = Es wird blind gesetzt: Du siehst deine Karte, wenn alle gesetzt haben.
refused-already-dealt = { dealt }
refused-no-table = Es ist kein Tisch offen. Eröffne einen mit /newgame.
refused-old-button = Diese Taste gilt nicht mehr. Nimm die neueste Nachricht oder sende /table.
refused-table-full = Der Tisch ist voll: Er hat 12 Plätze.
refused-already-seated = Du sitzt schon am Tisch.
refused-not-seated = Du sitzt nicht am Tisch. Tippe auf „Mitspielen“.
refused-too-few = Es geht erst ab zwei. Warte, bis jemand dazukommt.
refused-too-few-chips = Für eine Runde reichen die Chips hier nicht. Tippe auf „Auffüllen“.
refused-not-dealer = { $name } gibt. In { $seconds } s darfst du auch geben.
refused-hand-in-play = Gerade läuft eine Runde. Warte, bis sie zu Ende ist.
refused-no-hand = Gerade läuft keine Runde.
refused-not-in-hand = Du spielst in dieser Runde nicht mit.
refused-bank-does-not-bet = Du hast die Bank: Du setzt nicht und spielst zuletzt.
refused-already-bet = Du hast schon { $chips } gesetzt.
refused-bet-out-of-range = Du kannst { $least } bis { $most } setzen.
refused-bets-open = Noch nicht: Erst wird gesetzt.
refused-not-your-turn = Du bist noch nicht dran.
refused-turn-over = Du bist nicht mehr dran.
refused-nobody-late = Gerade hält niemand den Tisch auf.
refused-own-turn = Der Tisch wartet auf dich, und dein Zug zählt noch.
refused-cannot-burn = Tauschen kannst du nur eine 4, nur einmal und nur vor dem Setzen.
refused-not-house-rule = Das erlauben die Hausregeln nicht. Siehe /settings.
refused-enough-chips = Du hast { chips } und musst nicht auffüllen. Das geht erst unter { $refill }.
refused-refill-in-hand = Auffüllen kannst du nach dieser Runde.
refused-no-computer = Am Tisch sitzt kein Computer.
refused-double-tap = Du hast doppelt getippt, das zählt nur einmal.
refused-cannot-raise = Dein Einsatz von { $chips } ist schon dein Limit.
refused-table-open = Es ist schon ein Tisch offen.
refused-too-few-playing = Es spielen zu wenige mit. Wer aussetzt, kann auf „Mitspielen“ tippen.
refused-in-line = Du bist Nummer { $place } auf der Warteliste.
refused-line-full = Der Tisch ist voll und die Warteliste auch: Sie hat { $most } Plätze. Versuch es später noch mal.
refused-barred = Du wurdest von diesem Tisch entfernt.
refused-banned = Ein Admin hat dich für die Tische dieser Gruppe gesperrt.
refused-too-many-friends = An diesen Tisch sind schon { $most } Leute gekommen, mehr geht nicht. Die Spielleitung kann jemanden entfernen.
refused-not-invited = Dieser Tisch ist nur für Eingeladene. Frag nach dem Link.
refused-not-a-member = Laut Telegram bist du nicht mehr in dieser Gruppe. Wenn du wieder drin bist, sende dort /table.
refused-too-many-bans = Hier sind { $most } Leute gesperrt, mehr geht nicht. Heb erst mit /unban eine Sperre auf.
refused-not-the-bank = Nur wer die Bank hat, kann sie abgeben.
refused-no-other-bank = Niemand sonst kann die Bank nehmen.
refused-stakes-unseen = Die Einsätze sind gestiegen, und wer die Bank halten könnte, hat sich noch nicht gemeldet. Warte, oder stell die Regeln zurück.
refused-match-in-play = Nicht während eines Turniers. Warte, bis es zu Ende ist.
refused-pot-in-play = Nicht, solange um den Pott gespielt wird. Warte, bis die Bank wechselt.
refused-rounds-out-of-range = Ein Turnier hat 1 bis { $most } Durchgänge. Schreib die Zahl hinter /match. Ohne Zahl sind es mindestens 8 Runden.

## Balances, rankings and past hands

balance-stake = (davon { $stake } im Spiel)
balance-stack = (und { $stack } im Turnier)
balance-pot = · 🍯 davon { $pot } im Pott
balance-solo = Gegen den Computer
balance-none = Du hast noch keine Chips. In jeder Gruppe fangen alle mit { $chips } an. Probier /newgame.
balance-more = …und { $count } weitere. Sende /balance in einer Gruppe, um deinen Stand dort zu sehen.
top-title = 💰 <b>Saison { $season }</b> · Reingewinn
top-trophies = 🏆 <b>Saison { $season }</b> · Pokale
top-empty = Noch hat niemand einen Rang. Einzelrunden zählen für die Gewinne, Turniere für die Pokale.
top-people-only = Es zählt nur, was Menschen voneinander gewinnen.
top-place = { $name }: Platz { $place } von { $people }.
top-unranked = { $name }: Spiel eine Einzelrunde, um in die Rangliste nach Gewinn zu kommen.
stats-none = 📊 { $name } hat hier in dieser Saison noch keine Runde gespielt.
stats =
    📊 { $name }, diese Saison
    Runden: { $hands } · gewonnen: { $wins } ({ $percent } %)
    Überkauft: { $busts } · Reale: { $reali }
    Reingewinn: { $net } · aufgefüllt: { $refills }
stats-best = Höchster Gewinn: { $net }, mit { $cards }
stats-bank = Runden als Bank: { $hands } · Ergebnis: { $net }
stats-matches = Turniere: { $matches } · 🏆 Pokale: { $trophies }
stats-accuracy = 🎓 Trefferquote: { $percent } % · Entscheidungen: { $decisions }
stats-recent = Bei den letzten { $decisions }: { $percent } %
stats-habit = Teuerste Gewohnheit: { $habit }, etwa { chips }
habit-standing = zu früh stehen bleiben
habit-drawing = eine Karte zu viel
habit-betting-low = mit einer guten Karte wenig setzen
habit-betting-high = mit einer schwachen Karte viel setzen
history-empty = Hier wurde noch keine Runde gespielt.
history-verify = Um das Mischen zu prüfen, sende /verify und die Nummer der Runde.
verify =
    🔒 <b>Runde { $hand }</b>
    Seed: <code>{ $seed }</code>
    Mischcode: <code>{ $fingerprint }</code>
verify-deck = Stapel: <code>{ $cards }</code>
verify-reshuffle = Neu gemischt ({ $number }): <code>{ $cards }</code>
verify-burned = (🔥 vorher <code>{ $card }</code> getauscht)
verify-how = Der Mischcode, den der Tisch ab dem Geben zeigt, ist der SHA-256 des Seeds: sein Fingerabdruck. Der Stapel ist nach dem SHA-256 von <code>Seed:Karte</code> sortiert. Er stand also schon vor den Einsätzen fest.
verify-unknown = So eine beendete Runde kenne ich nicht. /history zeigt die letzten; versuch /verify mit einer ihrer Nummern.
season-question =
    🔄 <b>Saison { $season } starten?</b>
    Alle haben dann wieder { $chips } Chips, und Rangliste und Statistik beginnen von vorn. Die Rangliste dieser Saison bleibt unter /top.
season-erases = ⚠️ Die Rangliste von Saison { $season } wird endgültig gelöscht.
season-anonymous = Telegram sagt mir nicht, ob ein anonymer Admin getippt hat. Zum Bestätigen sende <code>/newseason { $season }</code>.
season-started = 🔄 { $name } hat <b>Saison { $season }</b> gestartet: { $chips } Chips für alle.
season-toast = Eine neue Saison hat begonnen.

## House rules

settings-title = ⚙️ <b>Hausregeln</b>: { $preset }
settings-open = Ändern darf sie, wer Admin ist oder den Tisch eröffnet hat.
settings-locked = 🔒 Nur Admins dürfen sie ändern.
settings-solo = Um die Regeln einer Gruppe zu ändern, sende dort /settings.
settings-friends = Wer am Tisch sitzt, kann sie ändern.
settings-saved = Gespeichert.
not-your-menu = Dieses Menü gehört jemand anderem. Mit /settings bekommst du dein eigenes.
changed-hand = ⚙️ { $name } hat die Regeln geändert, ab der nächsten Runde gilt:
changed-match = ⚙️ { $name } hat die Regeln geändert, nach dem Turnier gilt:
changed-now = ⚙️ { $name } hat die Einstellungen geändert:
changed-lock-on = 🔒 { $name } hat die Hausregeln gesperrt: Nur Admins dürfen sie ändern.
changed-lock-off = 🔓 { $name } hat die Hausregeln freigegeben.
setting-preset = Regeln
preset-own = eigene Mischung
preset-classic = Klassisch
about-preset-classic = mit Matta, und ein Reale gewinnt doppelt und holt die Bank.
preset-family = Familie
about-preset-family = Karte verdeckt, 4 tauschen, und alle bekommen mal die Bank.
preset-spanish = Siete y media
about-preset-spanish = ohne Matta, jede 7½ gewinnt doppelt, mit Erhöhen und Karte verdeckt.
preset-piatto = Piatto
about-preset-piatto = einzeln gegen die Bank, um ihren Pott.
page-play = 🃏 Die Runde
page-wins = 👑 Gewinnen
page-table = ⏱ Zeit, Einsätze
page-house = 🏠 Optik, Leitung
overruled-burn = ⚠️ Beim blinden Setzen sieht niemand die 4 rechtzeitig, also wird keine getauscht.
overruled-reale = ⚠️ Ohne Matta gewinnt kein Reale dreifach.
overruled-pace = ⚠️ Um den Pott wird einzeln gespielt, egal bei welchem Ablauf.
overruled-bank_passes = ⚠️ Mit Pott wechselt die Bank erst, wenn ihr Durchgang zu Ende ist.

setting-language = Sprache
about-language = Die Sprache für alles, was die ganze Gruppe liest. Die eigene wählst du mit /language.
choice-language-opener = je nachdem, wer eröffnet
setting-pace = Ablauf
about-pace = Spielen alle gleichzeitig und danach die Bank, geht es auch am großen Tisch zügig.
choice-pace-turns = reihum
choice-pace-together = alle gleichzeitig
setting-seconds = Bedenkzeit
about-seconds = Ist sie um, dürfen die anderen ohne die Person weiterspielen. Nach der dreifachen Zeit tut es der Tisch von selbst.
choice-seconds-20 = 20 Sekunden
choice-seconds-60 = 60 Sekunden
choice-seconds-120 = 2 Minuten
choice-seconds-300 = 5 Minuten
setting-min_bet = Einsätze
about-min_bet = Der Mindest- und der Höchsteinsatz.
setting-ties = Gleichstand
about-ties = Was passiert, wenn jemand genauso viele Punkte hat wie die Bank.
choice-ties-bank = Bank gewinnt
choice-ties-returned = Einsatz zurück
setting-matta = Matta
about-matta = Der Joker: der König der Münzen, bei französischen Farben der Karo-König. Die Matta zählt ½ oder 1 bis 7; bei „nur ganze Zahlen“ nie ½.
choice-matta-on = ja
choice-matta-off = ohne
choice-matta-whole = nur ganze Zahlen
setting-reale = Reale
about-reale = Was ein Reale gegen die Bank gewinnt.
choice-reale-double = gewinnt doppelt
choice-reale-single = gewinnt einfach
choice-reale-triple = doppelt, mit Matta dreifach
setting-bank_reale = Reale der Bank
about-bank_reale = Was die Bank mit einem Reale kassiert.
choice-bank_reale-double = kassiert doppelt
choice-bank_reale-single = kassiert einfach
setting-bank_passes = Bankwechsel
about-bank_passes = Wann jemand anderes die Bank bekommt.
choice-bank_passes-reale = bei Reale
choice-bank_passes-hand = nach jeder Runde
choice-bank_passes-round = bei Reale oder nach 1 Runde je Platz
setting-burn = 4 tauschen
about-burn = Ist die erste Karte eine 4, darfst du sie vor dem Setzen zeigen und tauschen, aber nur einmal.
choice-burn-off = nein
choice-burn-on = ja
setting-cover = Karte verdeckt
about-cover = Carta coperta: Du darfst deine verdeckte Karte aufdecken und dafür die nächste verdeckt ziehen.
choice-cover-off = nein
choice-cover-on = ja
setting-suits = Farben
about-suits = Dieselben 40 Karten, nur mit anderen Namen.
choice-suits-neapolitan = neapolitanisch
choice-suits-french = französisch
setting-pictures = Grafiken
about-pictures = Tisch, verdeckte Karten und Ergebnisse als Grafik oder nur als Text.
choice-pictures-on = an
choice-pictures-off = aus
setting-computers = Computer
about-computers = Ob Computer freie Plätze besetzen dürfen.
choice-computers-on = an
choice-computers-off = aus
setting-hints = Tipps
about-hints = Eine Taste, die dir unter vier Augen die Chancen und den besseren Zug verrät. Spielst du allein, gibt es auch nach einer teuren Entscheidung einen Tipp.
choice-hints-off = aus
choice-hints-on = an
setting-betting = Setzen
about-betting = Ob du deine Karte vor dem Setzen siehst und ob du erhöhen darfst, wenn du dran bist.
choice-betting-seen = nach Blick auf die Karte
choice-betting-blind = blind
choice-betting-raise = mit Erhöhen
setting-reale_is = Als Reale gilt
about-reale_is = Welche 7½ als Reale gilt: beim Gewinn, bei Gleichstand und beim Bankwechsel.
choice-reale_is-two = 7½ mit zwei Karten
choice-reale_is-any = jede 7½
setting-bank = Die Bank spielt
about-bank = In einer Runde gegen alle, oder gegen alle einzeln um einen Pott (Piatto).
choice-bank-table = gegen alle
choice-bank-pot = um den Pott
setting-hosts = Spielleitung
about-hosts = Wer Tische eröffnen und schließen und die Regeln ändern darf. Das können nur Admins einstellen.
choice-hosts-anybody = alle
choice-hosts-admins = nur Admins

rules-goal =
    📖 <b>So wird hier gespielt</b>
    Komm näher an 7½ als die Bank, aber nicht darüber.
    Es gibt 40 Karten: { $suits }. Zahlen zählen ihren Wert, Bilder ({ $figures }) zählen ½.
rules-matta = Der { $card } ⭐ ist die <b>Matta</b>: Sie zählt ½ oder 1 bis 7, wie es am besten ist.
rules-matta-whole = Der { $card } ⭐ ist die <b>Matta</b>: Sie zählt 1 bis 7, wie es am besten ist, aber nie ½.
rules-pot = Die Bank legt { $chips } in den <b>Pott</b>, oder alle ihre Chips, wenn sie weniger hat, und spielt gegen die anderen einzeln. Verluste kommen in den Pott, und niemand gewinnt mehr, als darin liegt.
rules-deal-seen = Du bekommst eine verdeckte Karte, siehst sie dir an und setzt.
rules-deal-blind = Du setzt zuerst und siehst deine verdeckte Karte, wenn alle gesetzt haben.
rules-bets-table = Du setzt { $least } bis { $most }, soweit deine Chips und die der Bank reichen.
rules-bets-pot = Du setzt mindestens { $least } und höchstens den ganzen Pott, soweit deine Chips reichen.
rules-burn = Vor dem Setzen darfst du einmal eine 4 tauschen: Du zeigst sie und bekommst eine andere Karte.
rules-pace-turns = Reihum heißt es: Karte (offen ziehen) oder stehen bleiben.
rules-pace-together = Für alle gleichzeitig heißt es: Karte (offen ziehen) oder stehen bleiben.
rules-pace-pot = Dann heißt es für dich: Karte (offen ziehen) oder stehen bleiben.
rules-raise = Wenn du dran bist, darfst du deinen Einsatz bis zu deinem Limit erhöhen.
rules-cover = Du darfst deine verdeckte Karte aufdecken und dafür die nächste verdeckt ziehen.
rules-bank = Die Bank spielt zuletzt.
rules-win = Über 7½ hast du dich überkauft und verlierst. Sonst gewinnst du so viel, wie du gesetzt hast, wenn du die Bank schlägst oder sie sich überkauft.
rules-ties-bank = Bei Gleichstand gewinnt die Bank.
rules-ties-returned = Bei Gleichstand bekommst du deinen Einsatz zurück.
rules-reale-is-two = Ein <b>Reale</b> ist 7½ mit zwei Karten und schlägt jede andere 7½.
rules-reale-is-any = Jede 7½ ist ein <b>Reale</b>.
rules-reale-double = Ein Reale gegen die Bank gewinnt doppelt.
rules-reale-single = Ein Reale gegen die Bank gewinnt den einfachen Einsatz.
rules-reale-triple = Ein Reale gegen die Bank gewinnt doppelt, mit der Matta dreifach.
rules-bank-reale-double = Das Reale der Bank kassiert doppelt. Wer sich überkauft hat oder selbst ein Reale hat, zahlt nicht doppelt.
rules-bank-reale-single = Das Reale der Bank kassiert den einfachen Einsatz.
rules-passes-reale = Wer mit einem Reale gewinnt, bekommt die Bank.
rules-passes-hand = Nach jeder Runde geht die Bank einen Platz weiter.
rules-passes-round = Wer mit einem Reale gewinnt, bekommt die Bank. Sonst wechselt sie nach so vielen Runden, wie Plätze besetzt sind.
rules-passes-pot = Wenn alle gespielt haben oder im Pott weniger als der Mindesteinsatz liegt, bekommt den Rest, wer die Bank hat. Dann geht die Bank einen Platz weiter.
rules-time = Für jede Entscheidung hast du { $time }. Auch danach zählt dein Zug noch, bis die anderen ohne dich weiterspielen oder der Tisch es nach der dreifachen Zeit tut. Dann macht der Tisch für dich den Mindesteinsatz und zieht bei weniger als 5. Danach setzt du aus, bis du wieder auf eine Taste tippst.
rules-chips = Die Chips sind Spielgeld. Du fängst mit { $chips } an, und /refill füllt wieder auf { $refill } auf. Die Regeln änderst du mit /settings.
rules-match = Das ist ein Turnier: Alle haben mit gleich vielen Chips angefangen, niemand füllt auf, und wer die meisten hat, gewinnt. Geht jemand, spielt der Tisch für die Person weiter.
rules-change-hand = ⚠️ Das sind die Regeln dieser Runde. Ab der nächsten gelten andere: siehe /settings.
rules-change-match = ⚠️ Das sind die Regeln dieses Turniers. Danach gelten andere: siehe /settings.
guide-caption = 📖 <b>So geht Sette e mezzo</b>. Spiel es mit { $bot }.
guide-goal = Komm näher an 7½ als die Bank, aber nicht darüber.
guide-numbers = Zahlen zählen ihren Wert
guide-figures = Bilder zählen ½
guide-matta = Die Matta ist Joker: ½ oder 1 bis 7
guide-matta-whole = Die Matta ist Joker: 1 bis 7
guide-reale-two = Ein Reale ist 7½ mit zwei Karten
guide-reale-any = Jede 7½ ist ein Reale
guide-pays-single = und schlägt alles andere
guide-pays-double = und gewinnt doppelt
guide-pays-triple = und gewinnt doppelt, mit Matta dreifach
guide-you = Du
guide-bank = Bank
guide-higher = Näher dran gewinnt
guide-bust = Über 7½ verliert
guide-ties-bank = Gleichstand: Bank gewinnt
guide-ties-returned = Gleichstand: Einsatz zurück

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, das italienische Kartenspiel für 2 bis 12 Leute, nur um Spielgeld.

    Komm näher an 7½ als die Bank, aber nicht darüber. Bilder zählen ½.
    Du bekommst eine verdeckte Karte und setzt, dann heißt es Karte oder stehen bleiben: alles per Taste.
start =
    🃏 <b>Sette e mezzo</b>, das italienische Kartenspiel, nur um Spielgeld.

    Komm näher an 7½ als die Bank, aber nicht darüber. Bilder zählen ½.
    Spiel gleich gegen den Computer, lade Freunde per Link ein oder hol mich in eine Gruppe. Deine verdeckten Karten bekommst du hier.
help = 🃏 <b>Sette e mezzo</b>: Eröffne einen Tisch, der Rest geht per Taste. Du kannst auch „Karte“, „Stehen“ oder einen Einsatz schreiben, privat oder als Antwort auf den Tisch.
privacy =
    🔐 <b>Was ich speichere</b>
    • Für jede Gruppe und jeden Tisch unter Freunden, wo du spielst: deine Telegram-ID, deinen Vornamen, deine Chips und deine Statistik sowie Namen und Regeln der Gruppe. Das bleibt, bis es gelöscht wird. Deinen Benutzernamen behalte ich, solange du am Tisch sitzt.
    • Wenn du gespielt hast: die Sprache deines Handys, wann du dich in jeder Gruppe zuletzt an den Tisch gesetzt hast, ob ich dir schreiben kann und ob du noch neu im Spiel bist. Außerdem die Sprache, die du mit /language wählst.
    • Deine ID nach /notify, bis ich dir Bescheid gegeben habe, und zu einem Menü, das du öffnest. Deine ID und deinen Namen, solange ein Admin dich gesperrt hat.
    • Die letzten 200 Runden einer Gruppe, bis 90 Tage nach der letzten.
    • Einen Chat, in dem niemand gespielt hat, für 30 Tage.
    • Wenn du den Live-Tisch einer Gruppe öffnest: ob du dort Mitglied oder Admin bist, für 10 Minuten.
    • Meine Antwort auf einen Tastendruck für 5 Minuten und die Nummer eines Befehls für 25 Stunden, damit nichts doppelt passiert.
    • Deine ID, solange die Person, die diesen Bot betreibt, dich blockiert hat. Wenn du mich in eine Gruppe holst, stehen deine ID und dein Name im Protokoll dieser Person.
    • Backups von alldem: die letzten 7 täglichen und nach einem Update eines für 30 Tage. Wer diesen Bot betreibt, kann Kopien länger aufbewahren. Das Löschen deiner Daten ändert kein Backup. Darum bleibt ein Fingerabdruck deiner ID, und bei einer Wiederherstellung werden deine Daten erneut gelöscht.

    Von deinen Unterhaltungen speichere ich nichts. Die Person, die diesen Bot betreibt, kann deine Daten löschen: Nenne ihr deine ID.
privacy-id = 🪪 { $name }, deine ID ist <code>{ $user }</code>.
privacy-no-contact = Sie hat hier keinen Kontakt hinterlegt: Frag die Person, von der du diesen Bot hast.

command-newgame = Einen Tisch eröffnen
command-match = Ein Turnier um den Sieg spielen
command-table = Den Tisch noch mal zeigen
command-balance = Deine Chips
command-refill = Deine Chips auffüllen
command-leave = Den Tisch verlassen
command-stop = Den Tisch nach dieser Runde schließen
command-notify = Vom nächsten Spiel erfahren
command-top = Die Rangliste
command-stats = Deine Statistik
command-history = Die letzten Runden
command-verify = Das Mischen einer Runde prüfen
command-rules = Die Regeln in diesem Chat
command-settings = Hausregeln
command-topic = Nur in diesem Thema spielen (Admins)
command-kick = Jemanden vom Tisch entfernen (Admins)
command-ban = Jemanden für alle Tische sperren (Admins)
command-unban = Eine Sperre aufheben (Admins)
command-newseason = Von vorn anfangen (Admins)
command-invite = Mit Freunden spielen, ohne Gruppe
command-language = Deine eigene Sprache
command-privacy = Was über dich gespeichert ist
command-help = Die Befehle anzeigen
bot-description = 🃏 Sette e mezzo, das italienische Kartenspiel: Komm näher an 7½ als die Bank, aber nicht darüber. Hol mich in eine Gruppe und spielt mit 2 bis 12 Leuten, oder spiel hier gegen den Computer. Die Chips sind nur Spielgeld.
bot-short-description = Sette e mezzo, das italienische Kartenspiel: mit Freunden in der Gruppe oder gegen den Computer. Nur um Spielgeld.

## The live table

button-live = 🎴 Live-Tisch öffnen
live-own = 🃏 Du spielst am Live-Tisch. Schließt du ihn, geht es hier weiter.
live-all = 🃏 Alle spielen am Live-Tisch. Öffne ihn zum Zuschauen, oder spiel mit.
live-open = Hier ist der Live-Tisch.
live-stranger = Dieser Tisch ist den Mitgliedern seines Chats vorbehalten.
live-join-first = Telegram sagt nicht, ob du in dieser Gruppe bist. Nimm zuerst in der Gruppe Platz und öffne den Tisch dann neu.
live-unknown = Dieser Link führt zu keinem Tisch. Nimm den Button unter dem Tisch im Chat.
live-outside = Öffne den Live-Tisch in Telegram, mit dem Button im Chat.
live-expired = Diese Seite ist seit einem Tag offen. Schließe sie und öffne sie im Chat neu.
live-crowded = Es schauen zu viele zu. Du kannst das Spiel im Chat verfolgen.
live-elsewhere = Du hast den Live-Tisch an zu vielen Stellen offen.
live-reopen = Erneut versuchen
live-connecting = Auf dem Weg zum Tisch…
live-offline = Keine Verbindung. Neuer Versuch…
live-unsent = Dieser Zug wird gesendet, sobald die Verbindung wieder steht.
live-missed = Die Verbindung kam zu spät zurück, dein Zug hat nicht gezählt.
live-no-reminders = Der Bot darf dir nicht schreiben. Ist diese Seite geschlossen, bekommst du weder Karte noch Erinnerung.
live-closed = Es ist kein Tisch offen.
live-too-late = Der Tisch ist schon weiter.
live-watching = Du schaust zu.
live-less = Ein Chip weniger
live-add = Ein Chip mehr
live-stake = Einsatz
live-chips = Chips
live-total = Summe
live-bank = Bank
live-pot = Pott
live-reale = Reale!
live-face-down = verdeckt
live-seats = Die anderen Plätze
live-own-seat = Dein Platz
live-history = Die letzten Runden
live-standings = Rangliste
live-rules = Spielanleitung
live-sound = Ton
live-more = Mehr
live-close = Schließen
live-secret = Nur du siehst diese Karte
