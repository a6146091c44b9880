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
button-solo-live = 🃏 Spielen
button-solo-chat = Hier im Chat spielen
button-add = 💬 Hol mich in eine Gruppe
button-friends = 👥 Mit Freunden spielen
button-howto = 📖 So geht’s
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
button-language-auto = Wie in Telegram
button-join = Mitspielen
button-leave = Aufstehen
button-finish = Aufhören
button-deal = 🃏 Karten geben
button-next = 🃏 Neue Runde
button-now = 🃏 Jetzt geben
button-one-hand = 🃏 Nur eine Runde
button-pass = Bank abgeben
button-sitout = Aussetzen
button-match = 🏆 Turnier
button-together = ⚡ Alle zugleich
button-no-match = Kein Turnier
button-start-match = 🏆 Auf ins Turnier!
button-rematch = 🔁 Revanche
button-resume = ▶️ Weiter geht’s
button-shorter = − Kürzer
button-longer = + Länger
button-cancel = Doch nicht
button-notify = 🔔 Ruf mich, wenn’s losgeht
button-notify-off = 🔕 Ruf mich nicht
button-refill = 💰 Nachschub
button-add-computer = 🤖 Computer dazu
button-remove-computer = Computer raus
button-link = 📩 Privat spielen
button-start = 📩 Schreib mir privat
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
    { $count ->
        [one] Weiter ohne { $name }
       *[other] Ohne die { $count } weiter
    }
button-come-back = 🙋 Bin wieder da
button-hit = 🃏 Karte
button-stand = ✋ Reicht
button-stand-ahead = ✋ Reicht mir schon
button-burn = 🔥 4 tauschen
button-cover = Verdeckt
button-take-back = ↩️ Doch nicht
button-hint = 💡 Tipp
button-back = ‹ Zurück
button-lock = 🔒 Nur Admins
button-unlock = 🔓 Freigeben
button-season = 🔄 Neue Saison
button-season-yes = Ja, alles auf Anfang
button-last-season = Letzte Saison

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } Plätze
lobby-solo = 🃏 <b>Sette e mezzo</b> · gegen den Computer
lobby-opened = { $name } hat den Tisch aufgemacht. Wer spielt mit?
lobby-rules = Regeln: { $preset }
lobby-chips = 💰 { chips } pro Nase
line =
    🚶 { $count ->
        [one] Eine Person wartet
       *[other] { $count } Leute warten
    } auf einen Platz.
lobby-goal = Komm näher an 7½ als die Bank, aber nicht drüber. Bilder zählen ½.
next-too-few = Allein geht’s nicht: Tipp auf „Mitspielen“ oder hol einen Computer dazu.
next-too-few-people = Allein geht’s nicht: Tipp auf „Mitspielen“.
next-too-few-seated = Allein geht’s nicht: Warte auf jemanden oder hol einen Computer dazu.
next-anybody = Wer gibt? Alle am Tisch dürfen.
next-dealer = { $name } gibt. Nach 20 Sekunden dürfen auch die anderen.
next-dealer-briefly = { $name } gibt.
next-you = Du gibst.
next-solo = Noch eine Runde?
next-waits = ⏸ Es geht weiter, sobald jemand von euch auf „Mitspielen“ tippt.
next-follows = Moment, ich mische…
next-duel = 🍯 Im Pott liegen { $chips }. Gleich ist { $name } dran.
next-match = 🏆 <b>Turnier über { $hands } Runden</b>, etwa { $minutes } Min. Alle starten mit gleich vielen Chips.
next-match-pot = 🏆 <b>Turnier mit bis zu { $hands } Duellen</b>, etwa { $minutes } Min. Alle starten mit gleich vielen Chips.
match-waits = ⏸ <b>Turnierpause</b>: Alle sind weg. Wer dabei war, kann es noch 12 Stunden lang weiterspielen.
match-lapsed = Fangt ihr ein neues Spiel an, platzt das Turnier, und niemand gewinnt.
bank-missed = 🏦 { $name } hat nicht genug Chips für die Bank: Die Runde fällt aus.
bank-skipped = 🏦 Keine Bank für { $name }: kein Lebenszeichen, seit es um mehr geht.
seat-short = knapp bei Kasse
seat-broke = ist pleite
seat-sitting-out = setzt aus
seat-away = nicht da
seat-left = ist gegangen
seat-after-match = nach dem Turnier
seat-bets = setzt { $chips }
title-hand = Runde { $hand }
title-match = Turnier · Runde { $turn } von { $turns }
title-match-pot = Turnier · Bank { $turn } von { $turns }
title-pot = Pott { $chips }
title-solo = gegen den Computer
seat-waiting = ab nächster Runde
hand-within = in { $seconds } s
hand-limit = Die Bank kann nur bis { $most } mithalten.
hand-last = 🏁 Letzte Runde, dann ist Schluss!
match-last = 🏁 Nach dem Turnier ist Schluss.
match-last-hand = 🏁 Letzte Runde im Turnier!
time-is-up = ⏰ { $names }, die Zeit ist um!
goes-on = Noch zählt der Zug. Sonst mache ich { $when } weiter.
playing-for = 💤 Ich spiele für { $names }.
played-for = 💤 Ich habe für { $names } gespielt.
now-away = { $names }: erst mal Pause. Zurück geht’s mit „Mitspielen“.
shuffle-code = 🔒 Mischcode: <code>{ $code }</code>
pot-duel = 🍯 { $player } gegen { $bank }, im Pott liegen { $chips }.
pot-next = Danach ist { $name } dran.
whole-pot = 🔥 { $name } geht auf den ganzen Pott!
pot-closed = 🍯 { $name } hat { $staked } in den Pott gelegt und nimmt <b>{ $chips }</b> mit ({ $net }).
pot-over = Wir sind durch.
pot-capped = 🍯 Eigentlich wären es { $win }, aber der Pott gab nur { $pot } her.
call-bets =
    👉 { $names }: { $count ->
        [one] Schau in deine Karte und setz
       *[other] Schaut in eure Karten und setzt
    } { $least } bis { $most }.
call-blind = 👉 { $names }: Erst setzen, dann gucken! { $least } bis { $most }.
call-turn =
    👉 { $names }: { $count ->
        [one] Karte, oder reicht’s?
       *[other] Karte, oder reicht’s? Alle zugleich!
    }
call-bank = 👉 { $names }, du hast die Bank: Karte, oder reicht’s?
many-bet = { $count } setzen gerade…
computer-bets =
    { $names } { $count ->
        [one] setzt
       *[other] setzen
    }…
computer-players =
    { $names } { $count ->
        [one] überlegt
       *[other] überlegen
    }…
computer-bank = Die Bank ist dran: { $names } überlegt…
note-bank = Bank
note-bust = überkauft
note-reale = Reale!
note-tie = gleichauf
note-stands = hat genug
note-played-for = nicht da
note-burned = 4 ist weg

## One player's own hand

your-card = Deine Karte: { $card }
your-hidden-card = Verdeckt: { $card }
your-hand = Dein Blatt: { $cards }
your-stake = Dein Einsatz: { $chips }
status-bet = 👉 Was setzt du? { $least } bis { $most }.
status-blind = 👉 Setz blind, { $least } bis { $most }. Deine Karte kommt, wenn alle gesetzt haben.
status-turn = 👉 Du bist dran: Karte, oder reicht’s?
status-wait = Warte, bis du dran bist. Reicht’s dir schon, sag’s ruhig jetzt.
status-wait-blind = Deine Karte kommt, wenn alle gesetzt haben.
status-ahead = ✋ Wenn du dran bist, sage ich „Reicht“ für dich. Das bleibt unter uns.
status-overdue = ⏰ Die Zeit ist um, aber noch kannst du spielen!
plays-for-you = Sonst spiele ich { $when } für dich.
status-away = Wir haben ohne dich weitergemacht. Tipp auf irgendeinen Button, und du bist wieder dabei.
status-left = 🚪 Ich spiele die Runde für dich zu Ende, dann stehst du auf.
status-removed = 🚪 Du sitzt nicht mehr am Tisch. Ich spiele die Runde für dich zu Ende.
bet-for-you = 💤 Ich habe für dich gesetzt: das Minimum, { $chips }.
played-for-you = 💤 Ich habe für dich gespielt: Unter 5 nehme ich noch eine.
status-bank = 🏦 Du hast die Bank und spielst zuletzt.
status-bust = 💥 Überkauft!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = Du setzt { $chips }. Deine Karte: { $card }.
toast-stand = Du bleibst bei { $total }.
toast-drawn = { $card }. Macht { $total }.
toast-ahead = Wenn du dran bist, sage ich „Reicht“ für dich. Überlegst du’s dir vorher anders, tipp auf „Karte“ oder sag’s mir privat.
toast-taken-back = Gut, du entscheidest, wenn du dran bist.
ending-won = Du gewinnst { $chips }!
ending-lost = Du verlierst { $chips }.
ending-even = Plus minus null.
ending-scores = Du hast { $total }, die Bank { $bank }.
ending-bank = Als Bank hast du { $bank }.
ending-bust = zu viel
ending-reale = ein Reale
ending-balance = Du hast jetzt { chips }.
ending-stack = Im Turnier hast du { chips }.
outlook-follows = Deine nächste Karte schicke ich dir hierher.
outlook-sits-out = Setz ruhig aus, dein Platz bleibt dir.
outlook-away = Ich halte dir den Platz frei. Bis du zurück bist, setzt du nichts.
outlook-played-for = Bis du zurück bist, spiele ich im Turnier für dich.
outlook-match-waits = ⏸ Alle sind weg, das Turnier wartet.
outlook-short = Zum Weiterspielen reichen deine Chips nicht.
outlook-broke = In diesem Turnier reichen deine Chips für keinen Einsatz mehr.
outlook-line = Du hast Platz für andere gemacht und stehst jetzt in der Schlange.
outlook-left = 🚪 Du sitzt nicht mehr am Tisch.
outlook-closed = 🏁 Der Tisch ist zu.
hint =
    Du hast { $total }. Mit noch einer Karte:
    • zu { $bust } % überkauft
    • zu { $exact } % genau 7½
hint-hit = Nimm lieber noch eine.
hint-stand = Nimm lieber keine mehr.
hint-either = Noch eine oder nicht: gehupft wie gesprungen.
hint-bet-high = Gut gespielt bringt sie etwa { $chips } auf 100 Einsatz. Setz das Maximum.
hint-bet-low = Auch gut gespielt kostet sie etwa { $chips } auf 100 Einsatz. Setz das Minimum.
hint-bet-any = Sie bringt etwa so viel, wie sie kostet. Setz, was du magst.
hint-burn = Mit der 4 fährst du schlechter als mit irgendeiner neuen. Tausch sie lieber.
lesson-goal = Komm näher an 7½ als die Bank, aber nicht drüber. Du gewinnst oder verlierst, was du setzt.
lesson-turn = Mit „Karte“ kriegst du noch eine, mit „Reicht“ hörst du auf. Über 7½ hast du verloren.
lesson-bank-last = Die Bank spielt zuletzt. Dann decken wir auf und vergleichen.
lesson-bank = Die Bank setzt nicht. Sie spielt zuletzt, allein gegen alle.
lesson-bank-turn = Komm näher an 7½ als die anderen. Bist du drüber, zahlst du an alle, die noch drin sind.
lesson-figure = Bilder haben keine Zahl und zählen ½: So kommst du auf 7½!
lesson-matta = Du hast die Matta! Sie zählt ½ oder 1 bis 7, wie’s dir am besten passt.
lesson-matta-whole = Du hast die Matta! Sie zählt 1 bis 7, wie’s dir am besten passt.
lesson-matta-sign = Die Karte mit dem Stern ⭐ ist die <b>Matta</b>, der Joker: Sie zählt, was am besten ins Blatt passt.
coach-standing = 🎓 Bei <b>{ $cards }</b> hättest du besser noch eine genommen: im Schnitt etwa { chips } mehr.
coach-drawing = 🎓 Bei <b>{ $cards }</b> hättest du besser aufgehört: im Schnitt etwa { chips } mehr.
coach-betting-low = 🎓 Mit <b>{ $cards }</b> hättest du besser das Maximum gesetzt: im Schnitt etwa { chips } mehr.
coach-betting-high = 🎓 Mit <b>{ $cards }</b> hättest du besser das Minimum gesetzt: im Schnitt etwa { chips } mehr.

## The settlement

picture-seat = Platz { $seat }
picture-computer = { $name } (Bot)
bank-has = 🏦 Die Bank hat { $total }.
bank-bust = 💥 Die Bank hat sich überkauft!
bank-reale = 👑 Die Bank hat ein Reale!
all-bust =
    💥 { $count ->
        [one] { $name } hat
       *[other] Alle haben
    } sich überkauft.
bank-wins = Die Bank kassiert { $chips }.
winners =
    { $count ->
        [one] Gewonnen hat:
       *[other] Gewonnen haben:
    } { $names }{ $more ->
        [0] .
        [one] {" "}und noch jemand.
       *[other] {" "}und { $more } weitere.
    }
why-both-reale = Reale gegen Reale: Da gewinnt die Bank.
why-bank-reale = Mit einem Reale schlägt die Bank alles.
why-tie = Bei Gleichstand gewinnt die Bank.
why-returned = Gleichstand: Du kriegst deinen Einsatz zurück.
why-bust = Über 7½ heißt überkauft, und verloren.
why-bust-first = Wer sich zuerst überkauft, zahlt, auch wenn’s die Bank danach erwischt.
why-reale = Ein Reale schlägt alles!
why-bank-bust = Die Bank hat sich überkauft!
why-higher = Du bist näher an 7½ als die Bank.
why-lower = Die Bank ist näher an 7½ als du.
why-multiple =
    { $times ->
        [2] Das zählt doppelt
       *[other] Das zählt dreifach
    }: { $times } × { $bet }.
why-bank = Du hast { $took } von den einen kassiert und { $paid } an die anderen gezahlt.
why-bank-lost = Diesmal hast du niemanden geschlagen.
why-bank-unbeaten = Niemand hat dich geschlagen.
short =
    💰 { $names } { $count ->
        [one] ist
       *[other] sind
    } knapp bei Kasse: Mit „Nachschub“ geht’s weiter.
moment-reale = 👑 <b>Sette e mezzo reale</b> für { $names }!
bank-passes = 🏦 Die Bank geht an { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] ist
       *[other] sind
    } gegangen.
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
        [one] macht Platz für andere und stellt
       *[other] machen Platz für andere und stellen
    } sich wieder an.
closed-stopped = 🏁 <b>Schluss für heute.</b>
closed-by = 🏁 <b>Schluss für heute</b>, sagt { $name }.
closed-idle = 🏁 <b>Der Tisch ist zu:</b> 15 Minuten lang war nichts los.
closed-empty = 🏁 <b>Der Tisch ist zu:</b> Alle sind gegangen.
closed-solo = 🏁 <b>Das war’s gegen den Computer.</b> Bis bald!
evening =
    Der Abend nach { $hands ->
        [one] einer Runde
       *[other] { $hands } Runden
    }
evening-single-hands = Turniere sind nicht mitgezählt.
evening-net = Unterm Strich
evening-match = Sieg im Turnier { $match }
evening-best = Bestes Blatt
evening-reali = Die meisten Reale
evening-busts = Am häufigsten drüber
evening-accuracy = Richtig entschieden
evening-agreed = { $agreed } von { $decisions }
evening-slip = Das war teuer
evening-runs-on = Macht ihr in den nächsten 12 Stunden wieder auf, zähle ich weiter.
match-won =
    🏆 { $names } { $count ->
        [one] gewinnt
       *[other] gewinnen gemeinsam
    } das Turnier!
match-stopped = 🏁 <b>Das Turnier ist geplatzt.</b> Niemand gewinnt, und es zählt nicht.
match-alone = Kein Pokal: Dafür müssen Platz 1 und noch jemand je mindestens die Hälfte ihrer Runden selbst spielen.
match-unfair = Wer als Admin jemanden vom Tisch schickt, kriegt keinen Pokal.
match-cut-short = Die letzten Runden fallen aus: Zu wenige hatten noch Chips.
place-first = <b>Platz 1 für dich</b>, von { $players }, mit { chips }!
place-other = Du landest auf <b>Platz { $place }</b> von { $players }, mit { chips }.
place-trophy = Der Pokal gehört dir!
podium-title = Sette e mezzo
podium-match = Turnier { $match }

## Answers to taps and commands

opened = Setz dich! Wenn alle da sind, gibst du.
reposted = Wir haben schon einen Tisch: Schau weiter unten.
table-elsewhere = Wir spielen in einem anderen Thema dieser Gruppe.
joined = Setz dich! Du hast { chips }.
joined-late = Setz dich! Ab der nächsten Runde bist du dabei.
joined-short = Setz dich! Nur reichen deine Chips nicht: Tipp auf „Nachschub“.
joined-back = Da bist du ja! Du spielst diese Runde weiter.
joined-again = Da bist du ja! Ab der nächsten Runde kriegst du wieder Karten.
back-after-hand = Da bist du ja! Wir haben weitergemacht, und ich habe deine letzte Runde gespielt. In der nächsten bist du wieder dabei.
went-on = Wir machen ohne { $names } weiter.
joined-match = Setz dich! Nach dem Turnier bist du dabei.
joined-line = Der Tisch ist voll, du bist Nummer { $place } in der Schlange. Ich rufe dich, sobald ein Platz frei wird.
seated = 🪑 { $name }, da ist ein Platz für dich!
seated-private = 🪑 In { $group } ist ein Platz frei geworden: Er gehört dir!
left-line = Du stehst nicht mehr in der Schlange.
left = Du bist aufgestanden. Bis bald!
left-later = Ich spiele die Runde für dich zu Ende, dann stehst du auf.
left-match = Deine Chips bleiben im Turnier, und ich spiele für dich. Zurück geht’s mit „Mitspielen“.
left-match-last = Außer dir war kein Mensch mehr dabei: Das Turnier ist aus.
sitting-out = Setz ruhig aus, dein Platz bleibt dir. Karten gibt’s wieder mit „Mitspielen“.
sitting-out-later = Spiel die Runde noch zu Ende, dann setzt du aus. Dein Platz bleibt dir, und Karten gibt’s wieder mit „Mitspielen“.
bank-passed = Du hast die Bank abgegeben.
match-planned = Mit der nächsten Runde geht das Turnier los.
match-unplanned = Kein Turnier: Wir spielen Runde für Runde.
dealt = Die Karten sind verteilt.
dealt-bank = Du hast die Bank.
refilled = Bitte sehr: Du hast jetzt { chips }.
refilled-unasked = 💰 { $name } war knapp bei Kasse und hat jetzt wieder { $chips }.
hand-void = ♻️ Wir sind zurück bei einem gespeicherten Stand, mit den Chips von damals. Runde { $hand } lief noch und zählt nicht.
computer-added = { $name } setzt sich dazu.
removed = { $name } sitzt nicht mehr am Tisch.
removed-later = { $name } steht nach dieser Runde auf.
removed-match = { $name } ist raus. Die Chips bleiben bis zum Ende im Turnier.
banned = { $name } darf hier erst wieder mitspielen, wenn ein Admin /unban schreibt.
unbanned = { $name } darf hier wieder mitspielen.
stopping = Noch diese Runde, dann ist Schluss.
stopping-after-match = Wer mitspielt, bricht den anderen nicht das Turnier ab: Schluss ist danach. Musst du los, schreib /leave.
kick-whom = Wer soll aufstehen? Das entscheidet ein Admin.
kick-unknown = Niemand am Tisch heißt { $name }.
kick-nobody = Da ist niemand mehr, den ich wegschicken könnte.
ban-whom = Wer soll hier an keinen Tisch mehr? Das entscheidet ein Admin.
ban-unknown = { $name } kenne ich hier nicht. Du kannst auch mit /ban auf eine Nachricht der Person antworten.
ban-nobody = Antworte mit /ban auf eine Nachricht der Person.
unban-whom = Wer darf wieder mitspielen? Das entscheidet ein Admin.
unban-unknown = Von den Gesperrten heißt niemand { $name }.
unban-nobody = Hier ist niemand gesperrt.
name-shared = Hier heißen mehrere { $name }.
name-them = Schreib { $command } mit einem Namen, oder als Antwort auf eine Nachricht der Person.
cancelled = Gut, alles bleibt, wie es war.
anonymous-tap = Das dürfen nur Admins, und anonyme erkenne ich beim Tippen nicht. Schalte „Anonym bleiben“ kurz aus.
checking = Eins nach dem anderen! Versuch’s gleich noch mal.
check-failed = Telegram hat mir nicht verraten, ob du Admin bist. Versuch’s noch mal.
groups-only = Das geht nur in Gruppen. Hier spielst du mit /newgame gegen den Computer.
not-allowed = Dieser Bot ist privat: Hier darf ich nicht spielen.
not-allowed-private = Ich gebe nur in meinen eigenen Gruppen Karten. Setz dich dort an einen Tisch, dann schicke ich dir deine hierher.
blocked = Wer diesen Bot betreibt, hat dich blockiert. Deine Chips hebe ich auf.
dismissed = 🚪 Wer diesen Bot betreibt, lässt mich hier nicht mehr spielen. Die Chips hebe ich auf.
refusal-id = Fragst du nach, nenn der Person hinter dem Bot diese ID: { $id }
owner-contact = Kontakt: { $contact }
broadcast = 📣 <b>Von der Person hinter diesem Bot</b>
too-fast = Immer mit der Ruhe! Versuch’s gleich noch mal.
held-back = Langsam, ich komme nicht mit! Das Letzte habe ich liegen lassen: Warte eine Minute und versuch’s noch mal.
unclear = Wie bitte? Schreib „Karte“, „Reicht“ oder was du setzt. Alles andere steht unter /help.
whole-chips = Halbe Chips gibt’s nicht: Setz eine ganze Zahl, etwa 20.
failed = Da ist was schiefgegangen, aber alles ist noch, wie es war. Versuch’s noch mal.
damaged = Ich kann das Spiel in diesem Chat nicht mehr lesen. Die Chips sind sicher, und wer den Bot betreibt, kann es reparieren.
card-ready = Alles klar! Deine verdeckten Karten schicke ich dir hierher. Ab in die Gruppe!
solo-heading = 🤖 <i>Gegen den Computer</i>
also-seated = 🪑 Du sitzt in { $group } am Tisch.
only-in-group = Das ist für { $group }, hier habe ich nichts gemacht. Schreib’s in die Gruppe.
which-game = Für welches Spiel? Ich warte, bis du’s mir sagst.
notify-on = Sobald der nächste Tisch aufmacht, sage ich dir einmal Bescheid, wenn du unseren privaten Chat gestartet hast. Doch nicht? Schreib noch mal /notify.
notify-off = Gut, ich sage dir nicht Bescheid.
notify-ready = Alles klar! Ich sage dir hier Bescheid, sobald in { $group } der nächste Tisch aufmacht.
notify-unasked = Jetzt kann ich dir hier schreiben. Willst du wissen, wann eine Gruppe wieder spielt, schreib dort /notify.
notify-full = Ich muss schon zu vielen Bescheid sagen. Versuch’s nach dem nächsten Spiel noch mal.
invitation = 🔔 In { $group } gibt’s Sette e mezzo! Kommst du?
topic-set = 📌 Ab jetzt spiele ich nur in diesem Thema. Mit <code>/topic off</code> nimmt ein Admin das zurück.
topic-off = 📌 Ich spiele wieder in jedem Thema.
topic-forums-only = Das geht nur in Gruppen mit Themen: Schreib /topic dort, wo ich spielen soll.
language-menu = 🌐 In welcher Sprache soll ich mit dir reden?
language-group = Das gilt nur für dich. Die Sprache der Gruppe steht unter /settings.
language-set = 🌐 Ab jetzt rede ich Deutsch mit dir.
friends-link =
    Wer diesen Link öffnet, setzt sich an den Tisch und spielt im eigenen Chat mit mir:
    { $link }
    Leite die Nachricht einfach an deine Leute weiter.
friends-share = Komm, spiel mit mir Sette e mezzo!
friends-picture = Komm, spiel eine Runde mit!
friends-in-private = Hier tippt ihr einfach auf „Mitspielen“. Für alle, die nicht in der Gruppe sind, gebe ich dir privat einen Link.
friends-too-many = Du hast schon { $most } eigene Tische, mehr geht nicht. /start zeigt sie dir.
friends-dead-link = Der Link gilt nicht mehr. Frag da, wo du ihn herhast, nach dem neuen.
friends-host-only = Das darf nur, wem der Tisch gehört.
friends-whom = Wer soll gehen? Ich ändere auch den Link, dann führt der alte nicht zurück.
friends-removed = 🚪 Die Person, der dieser Tisch gehört, hat dich weggeschickt.
friends-call = 🔔 { $name } wartet am Tisch auf dich!
friends-called =
    { $count ->
        [0] Da ist niemand mehr zu rufen.
        [one] Ich habe eine Person gerufen.
       *[other] Ich habe { $count } Leute gerufen.
    }
friends-called-lately = Die habe ich gerade erst gerufen. In { $minutes } Min. geht’s wieder.
friends-muted = Gut, an diesen Tisch rufe ich dich nicht mehr, bis du dich wieder dazusetzt.

refused-anonymous = Anonyme Admins und Kanäle haben keine Chips. Tipp auf „Neues Spiel“ oder „Mitspielen“, dann sitzt du unter deinem Namen am Tisch.
refused-admins-only = Das dürfen nur Admins dieser Gruppe.
refused-admins-host = Hier machen nur Admins Tische auf und zu und ändern die Regeln.
refused-admins-or-opener = Die Regeln ändert, wer Admin ist oder den Tisch aufgemacht hat.
refused-admins-or-seated = Schluss machen darf, wer Admin ist, den Tisch aufgemacht hat oder schon eine Weile mitspielt. Willst du nur aufstehen, schreib /leave.
refused-admins-or-regulars = Ein Turnier ruft aus, wer Admin ist, den Tisch aufgemacht hat oder schon eine Weile mitspielt.
refused-table-closing = Das ist die letzte Runde, dann ist Schluss.
refused-closes-after-match = Nach dem Turnier ist Schluss.
refused-blind = Wir setzen blind: Deine Karte siehst du, wenn alle gesetzt haben.
refused-already-dealt = { dealt }
refused-no-table = Gerade ist kein Tisch offen. Mach mit /newgame einen auf.
refused-old-button = Der Button ist von vorhin. Nimm die neueste Nachricht oder schreib /table.
refused-table-full = Der Tisch ist voll: Mehr als 12 passen nicht dran.
refused-already-seated = Du sitzt schon am Tisch.
refused-not-seated = Setz dich erst mal: Tipp auf „Mitspielen“.
refused-too-few = Allein geht’s nicht. Warte, bis sich jemand dazusetzt.
refused-too-few-chips = Für eine Runde fehlen hier die Chips. Tipp auf „Nachschub“.
refused-not-dealer = { $name } gibt. In { $seconds } s darfst du auch.
refused-hand-in-play = Lass uns erst die Runde zu Ende spielen.
refused-no-hand = Gerade läuft keine Runde.
refused-not-in-hand = In dieser Runde bist du nicht dabei.
refused-bank-does-not-bet = Die Bank setzt nicht: Du spielst zuletzt.
refused-already-bet = Du hast schon { $chips } gesetzt.
refused-bet-out-of-range = Du kannst { $least } bis { $most } setzen.
refused-bets-open = Langsam, erst wird gesetzt.
refused-not-your-turn = Geduld, du bist noch nicht dran.
refused-turn-over = Du warst schon dran.
refused-nobody-late = Wir warten auf niemanden mehr.
refused-own-turn = Wir warten doch auf dich! Noch zählt dein Zug.
refused-cannot-burn = Tauschen kannst du nur eine 4, nur einmal und nur vor dem Setzen.
refused-not-house-rule = So spielen wir hier nicht. Die Hausregeln stehen unter /settings.
refused-enough-chips = Du hast doch noch { chips }! Nachschub gibt’s erst unter { $refill }.
refused-refill-in-hand = Nachschub gibt’s nach dieser Runde.
refused-no-computer = Am Tisch sitzt kein Computer.
refused-double-tap = Zweimal getippt, einmal gezählt.
refused-cannot-raise = Mehr als deine { $chips } kannst du nicht setzen.
refused-table-open = Wir haben schon einen Tisch.
refused-too-few-playing = Wir sind zu wenige. Wer aussetzt, steigt mit „Mitspielen“ wieder ein.
refused-in-line = Du bist Nummer { $place } in der Schlange.
refused-line-full = Der Tisch ist voll, und mehr als { $most } passen nicht in die Schlange. Versuch’s später noch mal.
refused-barred = Von diesem Tisch hat man dich weggeschickt.
refused-banned = Ein Admin hat dich für die Tische dieser Gruppe gesperrt.
refused-too-many-friends = Ihr seid hier schon { $most }, mehr geht nicht. Wem der Tisch gehört, kann jemanden wegschicken.
refused-not-invited = An diesen Tisch geht’s nur mit Einladung. Lass dir den Link schicken.
refused-not-a-member = Telegram sagt, du bist nicht mehr in der Gruppe. Bist du wieder drin, schreib dort /table.
refused-too-many-bans = Hier sind schon { $most } Leute gesperrt, mehr geht nicht. Lass erst mit /unban jemanden zurück.
refused-not-the-bank = Nur wer die Bank hat, kann sie abgeben.
refused-no-other-bank = Da ist niemand, der die Bank nehmen könnte.
refused-stakes-unseen = Es geht jetzt um mehr, und wer die Bank halten könnte, hat sich seitdem nicht gerührt. Warte, oder stell die Regeln zurück.
refused-match-in-play = Lass uns erst das Turnier zu Ende spielen.
refused-pot-in-play = Gerade geht’s um den Pott. Warte, bis die Bank wechselt.
refused-rounds-out-of-range = Ein Turnier geht 1- bis { $most }-mal um den Tisch. Schreib die Zahl hinter /match. Ohne Zahl sind es mindestens 8 Runden.

## Balances, rankings and past hands

balance-stake = (davon { $stake } im Spiel)
balance-stack = (und { $stack } im Turnier)
balance-pot = · 🍯 davon { $pot } im Pott
balance-solo = Gegen den Computer
balance-none = Du hast noch keine Chips. In jeder Gruppe geht’s mit { $chips } los: Probier /newgame.
balance-more = …und { $count } weitere. Schreib /balance in einer Gruppe, dann siehst du deine Chips dort.
top-title = 💰 <b>Saison { $season }</b> · Plus und Minus
top-trophies = 🏆 <b>Saison { $season }</b> · Pokale
top-empty = Die Rangliste ist noch leer. Normale Runden zählen für die Gewinne, Turniere für die Pokale.
top-people-only = Es zählt nur, was ihr euch gegenseitig abnehmt.
top-place = { $name }: Platz { $place } von { $people }.
top-unranked = { $name }: Spiel eine Runde ohne Turnier, dann stehst du bei den Gewinnen mit drin.
stats-none = 📊 { $name } hat hier diese Saison noch nicht gespielt.
stats =
    📊 { $name }, diese Saison
    Runden: { $hands } · gewonnen: { $wins } ({ $percent } %)
    Überkauft: { $busts } · Reale: { $reali }
    Unterm Strich: { $net } · Nachschub: { $refills }
stats-best = Höchster Gewinn: { $net }, mit { $cards }
stats-bank = Runden als Bank: { $hands } · unterm Strich: { $net }
stats-matches = Turniere: { $matches } · 🏆 Pokale: { $trophies }
stats-matches-solo = Turniere: { $matches }
stats-accuracy = 🎓 Richtig entschieden: { $percent } % von { $decisions }
stats-recent = Bei den letzten { $decisions }: { $percent } %
stats-habit = Teuerste Macke: { $habit }, etwa { chips }
habit-standing = zu früh aufhören
habit-drawing = eine Karte zu viel
habit-betting-low = zu wenig auf eine gute Karte setzen
habit-betting-high = zu viel auf eine schwache Karte setzen
history-empty = Hier haben wir noch nicht gespielt.
history-verify = Ehrlich gemischt? Schreib /verify und die Nummer der Runde.
verify =
    🔒 <b>Runde { $hand }</b>
    Seed: <code>{ $seed }</code>
    Mischcode: <code>{ $fingerprint }</code>
verify-deck = Stapel: <code>{ $cards }</code>
verify-reshuffle = Neu gemischt ({ $number }): <code>{ $cards }</code>
verify-burned = (🔥 vorher <code>{ $card }</code> getauscht)
verify-how = Den Mischcode gibt’s am Tisch schon ab dem Geben. Er ist der SHA-256 des Seeds, sein Fingerabdruck. Der Stapel ist nach dem SHA-256 von <code>Seed:Karte</code> sortiert. Er stand also fest, bevor jemand gesetzt hat.
verify-unknown = Die finde ich nicht unter den fertigen Runden. Die letzten stehen in /history: Probier /verify mit einer Nummer von dort.
season-question =
    🔄 <b>Fangen wir Saison { $season } an?</b>
    Alle haben dann wieder { $chips } Chips, Rangliste und Statistik beginnen bei null. Die jetzige Rangliste bleibt unter /top.
season-erases = ⚠️ Die Rangliste von Saison { $season } ist dann für immer weg.
season-anonymous = Anonyme Admins erkenne ich beim Tippen nicht. Für ein Ja schreib <code>/newseason { $season }</code>.
season-started = 🔄 { $name } läutet <b>Saison { $season }</b> ein: { $chips } Chips pro Nase.
season-toast = Neue Saison, neues Glück!

## House rules

settings-title = ⚙️ <b>Hausregeln</b>: { $preset }
settings-open = Ändern darf sie, wer Admin ist oder den Tisch aufgemacht hat.
settings-locked = 🔒 Nur Admins dürfen sie ändern.
settings-solo = Die Regeln einer Gruppe änderst du dort, mit /settings.
settings-friends = Wer am Tisch sitzt, kann sie ändern.
settings-saved = Ist notiert.
not-your-menu = Das Menü hat jemand anderes aufgemacht. Dein eigenes kriegst du mit /settings.
changed-hand = ⚙️ { $name } ändert die Regeln. Ab der nächsten Runde:
changed-match = ⚙️ { $name } ändert die Regeln. Nach dem Turnier:
changed-now = ⚙️ { $name } hat was umgestellt:
changed-lock-on = 🔒 { $name } hat die Hausregeln festgemacht: Jetzt ändern sie nur noch Admins.
changed-lock-off = 🔓 { $name } hat die Hausregeln wieder freigegeben.
setting-preset = Regeln
preset-own = eigene Mischung
preset-classic = Klassisch
about-preset-classic = mit Matta, und ein Reale gewinnt doppelt und holt die Bank.
preset-family = Familie
about-preset-family = Karte verdeckt, 4 tauschen, und alle kriegen mal die Bank.
preset-spanish = Siete y media
about-preset-spanish = ohne Matta, jede 7½ gewinnt doppelt, mit Erhöhen und Karte verdeckt.
preset-piatto = Piatto
about-preset-piatto = einzeln gegen die Bank, um ihren Pott.
page-play = 🃏 Die Runde
page-wins = 👑 Gewinnen
page-table = ⏱ Zeit, Einsätze
page-house = 🏠 Drumherum
overruled-burn = ⚠️ Wer blind setzt, sieht die 4 zu spät: Tauschen fällt aus.
overruled-reale = ⚠️ Ohne Matta gewinnt kein Reale dreifach.
overruled-pace = ⚠️ Um den Pott spielt ihr trotzdem nacheinander.
overruled-bank_passes = ⚠️ Mit Pott wechselt die Bank erst, wenn sie durch ist.

setting-language = Sprache
about-language = So rede ich mit der ganzen Gruppe. Deine eigene Sprache wählst du mit /language.
choice-language-opener = je nachdem, wer eröffnet
setting-pace = Ihr spielt
about-pace = Seid ihr viele, geht’s flotter, wenn alle zugleich spielen. Die Bank kommt danach.
choice-pace-turns = reihum
choice-pace-together = alle zugleich
setting-seconds = Bedenkzeit
about-seconds = Ist sie um, müssen die anderen nicht länger warten. Nach der dreifachen Zeit mache ich von selbst weiter.
choice-seconds-20 = 20 Sekunden
choice-seconds-60 = 60 Sekunden
choice-seconds-120 = 2 Minuten
choice-seconds-300 = 5 Minuten
setting-min_bet = Einsätze
about-min_bet = Was ihr mindestens und höchstens setzt.
setting-ties = Gleichstand
about-ties = Was passiert, wenn du genauso viel hast wie die Bank.
choice-ties-bank = Bank gewinnt
choice-ties-returned = Einsatz zurück
setting-matta = Matta
about-matta = Der Joker: der König der Münzen, bei französischen Farben der Karo-König. Die Matta zählt ½ oder 1 bis 7; bei „nur ganze Zahlen“ nie ½.
choice-matta-on = ja
choice-matta-off = ohne
choice-matta-whole = nur ganze Zahlen
setting-reale = Reale
about-reale = Was du mit einem Reale gegen die Bank gewinnst.
choice-reale-double = gewinnt doppelt
choice-reale-single = gewinnt einfach
choice-reale-triple = doppelt, mit Matta dreifach
setting-bank_reale = Reale der Bank
about-bank_reale = Was die Bank mit einem Reale kassiert.
choice-bank_reale-double = kassiert doppelt
choice-bank_reale-single = kassiert einfach
setting-bank_passes = Bankwechsel
about-bank_passes = Wann jemand anderes die Bank kriegt.
choice-bank_passes-reale = bei Reale
choice-bank_passes-hand = nach jeder Runde
choice-bank_passes-round = bei Reale oder nach 1 Runde je Platz
setting-burn = 4 tauschen
about-burn = Ist die erste Karte eine 4, darfst du sie vor dem Setzen zeigen und tauschen, aber nur einmal.
choice-burn-off = nein
choice-burn-on = ja
setting-cover = Karte verdeckt
about-cover = Carta coperta: Du darfst deine Karte aufdecken und kriegst dafür die nächste verdeckt.
choice-cover-off = nein
choice-cover-on = ja
setting-suits = Farben
about-suits = Dieselben 40 Karten, nur mit anderen Namen.
choice-suits-neapolitan = neapolitanisch
choice-suits-french = französisch
setting-pictures = Grafiken
about-pictures = Ob ich Tisch, verdeckte Karten und Ergebnisse als Grafik schicke oder nur als Text.
choice-pictures-on = an
choice-pictures-off = aus
setting-computers = Computer
about-computers = Ob sich Computer auf freie Plätze setzen dürfen.
choice-computers-on = an
choice-computers-off = aus
setting-hints = Tipps
about-hints = Ein Button, der dir die Chancen und den besseren Zug zuflüstert. Spielst du allein, sage ich dir auch, wenn ein Zug teuer war.
choice-hints-off = aus
choice-hints-on = an
setting-betting = Setzen
about-betting = Ob du deine Karte vor dem Setzen siehst und ob du erhöhen darfst, wenn du dran bist.
choice-betting-seen = nach Blick auf die Karte
choice-betting-blind = blind
choice-betting-raise = mit Erhöhen
setting-reale_is = Als Reale gilt
about-reale_is = Welche 7½ als Reale gilt: beim Auszahlen, bei Gleichstand und wenn’s um die Bank geht.
choice-reale_is-two = 7½ mit zwei Karten
choice-reale_is-any = jede 7½
setting-bank = Die Bank spielt
about-bank = Gegen alle in derselben Runde, oder nacheinander um einen Pott (Piatto).
choice-bank-table = gegen alle
choice-bank-pot = um den Pott
setting-hosts = Das Sagen haben
about-hosts = Wer Tische auf- und zumacht und die Regeln ändert. Das stellen nur Admins ein.
choice-hosts-anybody = alle
choice-hosts-admins = nur Admins

rules-goal =
    📖 <b>So spielen wir hier</b>
    Komm näher an 7½ als die Bank, aber nicht drüber.
    Wir haben 40 Karten: { $suits }. Jede zählt ihre Augen, Bilder ({ $figures }) zählen ½.
rules-matta = Der { $card } ⭐ ist die <b>Matta</b>: Sie zählt ½ oder 1 bis 7, wie’s am besten passt.
rules-matta-whole = Der { $card } ⭐ ist die <b>Matta</b>: Sie zählt 1 bis 7, wie’s am besten passt, aber nie ½.
rules-pot = Die Bank legt { $chips } in den <b>Pott</b>, oder alles, wenn sie weniger hat, und ihr tretet nacheinander gegen sie an. Was du verlierst, kommt in den Pott, und mehr als drin ist, gewinnst du nicht.
rules-deal-seen = Du kriegst eine verdeckte Karte, schaust rein und setzt.
rules-deal-blind = Du setzt zuerst und siehst deine verdeckte Karte, wenn alle gesetzt haben.
rules-bets-table = Du setzt { $least } bis { $most }, soweit deine Chips und die der Bank reichen.
rules-bets-pot = Du setzt mindestens { $least } und höchstens den ganzen Pott, soweit deine Chips reichen.
rules-burn = Vor dem Setzen darfst du einmal eine 4 tauschen: Zeig sie, und du kriegst eine neue.
rules-pace-turns = Reihum sagt ihr „Karte“ (die kommt offen) oder „Reicht“.
rules-pace-together = Alle zugleich sagt ihr „Karte“ (die kommt offen) oder „Reicht“.
rules-pace-pot = Dann sagst du „Karte“ (die kommt offen) oder „Reicht“.
rules-raise = Wenn du dran bist, darfst du erhöhen, bis zu deinem Limit.
rules-cover = Du darfst deine Karte aufdecken und kriegst dafür die nächste verdeckt.
rules-bank = Die Bank spielt zuletzt.
rules-win = Über 7½ hast du dich überkauft und verlierst. Sonst gewinnst du, was du gesetzt hast, wenn du die Bank schlägst oder sie sich überkauft.
rules-ties-bank = Bei Gleichstand gewinnt die Bank.
rules-ties-returned = Bei Gleichstand gibt’s den Einsatz zurück.
rules-reale-is-two = Ein <b>Reale</b> ist 7½ mit zwei Karten und schlägt jede andere 7½.
rules-reale-is-any = Jede 7½ ist ein <b>Reale</b>.
rules-reale-double = Ein Reale gegen die Bank gewinnt doppelt.
rules-reale-single = Ein Reale gegen die Bank gewinnt nur den Einsatz.
rules-reale-triple = Ein Reale gegen die Bank gewinnt doppelt, mit der Matta dreifach.
rules-bank-reale-double = Mit einem Reale kassiert die Bank doppelt, außer du hast dich überkauft oder selbst eins.
rules-bank-reale-single = Mit einem Reale kassiert die Bank nur den Einsatz.
rules-passes-reale = Wer mit einem Reale gewinnt, kriegt die Bank.
rules-passes-hand = Nach jeder Runde geht die Bank einen Platz weiter.
rules-passes-round = Wer mit einem Reale gewinnt, kriegt die Bank. Sonst wandert sie nach so vielen Runden weiter, wie ihr am Tisch seid.
rules-passes-pot = Waren alle dran, oder liegt nicht mal mehr der kleinste Einsatz im Pott, behält die Bank den Rest und geht einen Platz weiter.
rules-time = Zum Überlegen hast du jedes Mal { $time }. Auch danach zählt dein Zug noch, bis die anderen ohne dich weitermachen; nach der dreifachen Zeit tue ich es. Dann setze ich für dich das Minimum und nehme unter 5 noch eine, und du setzt aus, bis du wieder auf einen Button tippst.
rules-chips = Wir spielen ohne echtes Geld. Du fängst mit { $chips } Chips an, und /refill bringt dich wieder auf { $refill }. Die Regeln änderst du mit /settings.
rules-match = Das ist ein Turnier: Alle starten mit gleich vielen Chips, Nachschub gibt’s keinen, und wer am Ende die meisten hat, gewinnt. Für alle, die aufstehen, spiele ich weiter.
rules-change-hand = ⚠️ So spielen wir diese Runde. Ab der nächsten anders: Schau in /settings.
rules-change-match = ⚠️ So spielen wir dieses Turnier. Danach anders: Schau in /settings.
guide-caption = 📖 <b>So geht Sette e mezzo</b>. Spiel es mit { $bot }.
guide-goal = Komm näher an 7½ als die Bank, aber nicht drüber.
guide-numbers = Jede Karte zählt ihre Augen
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
    🃏 <b>Sette e mezzo</b>, das Kartenspiel aus Italien: für 2 bis 12 Leute, ohne echtes Geld.

    Komm näher an 7½ als die Bank, aber nicht drüber. Bilder zählen ½.
    Ich gebe dir eine verdeckte Karte, du setzt, und dann heißt es „Karte“ oder „Reicht“. Alles geht per Button.
start =
    🃏 <b>Sette e mezzo</b>, das Kartenspiel aus Italien, ohne echtes Geld.

    Komm näher an 7½ als die Bank, aber nicht drüber. Bilder zählen ½.
    Spiel gleich gegen den Computer, lade deine Leute per Link ein oder hol mich in eine Gruppe. Deine verdeckten Karten schicke ich dir hierher.
help = 🃏 <b>Sette e mezzo</b>: Mach einen Tisch auf, der Rest geht per Button. Du kannst auch „Karte“, „Reicht“ oder deinen Einsatz schreiben, privat oder als Antwort auf den Tisch.
privacy =
    🔐 <b>Was ich mir merke</b>
    • Für jede Gruppe und jeden Tisch unter Freunden, wo du spielst: deine Telegram-ID, deinen Vornamen, deine Chips und deine Statistik, dazu Namen und Regeln der Gruppe. Das bleibt, bis es jemand löscht. Deinen Benutzernamen behalte ich, solange du am Tisch sitzt.
    • Wenn du gespielt hast: die Sprache deines Handys, wann du dich in jeder Gruppe zuletzt an den Tisch gesetzt hast, ob ich dir schreiben kann und ob du noch neu im Spiel bist. Dazu die Sprache, die du mit /language wählst, und das Emoji, das du dir als Gesicht aussuchst.
    • Deine ID nach /notify, bis ich dir Bescheid gesagt habe, und zu einem Menü, das du öffnest. Deine ID und deinen Namen, solange ein Admin dich gesperrt hat.
    • Die letzten 200 Runden einer Gruppe, bis 90 Tage nach der letzten.
    • Einen Chat, in dem niemand gespielt hat, für 30 Tage.
    • Wenn du in einer Gruppe auf „Zum Tisch“ tippst: ob du dort Mitglied oder Admin bist, für 10 Minuten.
    • Meine Antwort auf einen Button für 5 Minuten und die Nummer eines Befehls für 25 Stunden, damit ich nichts doppelt mache.
    • Deine ID, solange die Person, die diesen Bot betreibt, dich blockiert hat. Holst du mich in eine Gruppe, stehen deine ID und dein Name in ihrem Protokoll.
    • Backups von alldem: die letzten 7 täglichen, und nach einem Update eines für 30 Tage. Wer diesen Bot betreibt, kann Kopien länger aufheben. Löschen ändert kein Backup. Darum bleibt ein Fingerabdruck deiner ID, und kommt ein Backup zurück, lösche ich deine Daten gleich wieder.

    Was ihr redet, merke ich mir nicht. Die Person, die diesen Bot betreibt, kann deine Daten löschen: Nenn ihr deine ID.
privacy-id = 🪪 { $name }, deine ID ist <code>{ $user }</code>.
privacy-no-contact = Sie hat hier keinen Kontakt hinterlassen: Frag da nach, wo du den Bot herhast.

command-newgame = Einen Tisch aufmachen
command-match = Ein Turnier ausspielen
command-table = Den Tisch noch mal zeigen
command-balance = Deine Chips
command-refill = Nachschub an Chips holen
command-leave = Vom Tisch aufstehen
command-stop = Noch diese Runde, dann ist Schluss
command-notify = Bescheid kriegen, wenn’s wieder losgeht
command-top = Die Rangliste
command-stats = Wie’s bei dir läuft
command-history = Die letzten Runden
command-verify = Prüfen, ob ehrlich gemischt war
command-rules = So spielen wir hier
command-settings = Hausregeln
command-topic = Nur in diesem Thema spielen (Admins)
command-kick = Jemanden vom Tisch schicken (Admins)
command-ban = Jemanden für alle Tische sperren (Admins)
command-unban = Jemanden wieder mitspielen lassen (Admins)
command-newseason = Von vorn anfangen (Admins)
command-invite = Mit Freunden spielen, ohne Gruppe
command-language = Deine eigene Sprache
command-privacy = Was ich über dich weiß
command-help = Alle Befehle
bot-description = 🃏 Sette e mezzo, das Kartenspiel aus Italien: Komm näher an 7½ als die Bank, aber nicht drüber. Hol mich in eine Gruppe, dann spielt ihr mit 2 bis 12 Leuten, oder spiel hier gegen den Computer. Ganz ohne echtes Geld.
bot-short-description = Sette e mezzo, das Kartenspiel aus Italien: in der Gruppe mit Freunden oder gegen den Computer. Ohne echtes Geld.

## The live table

button-live = Zum Tisch
live-own = 🃏 Du hast den Tisch offen und spielst dort. Machst du ihn zu, geht’s hier weiter.
live-all = 🃏 Alle spielen drüben am Tisch. Mach ihn auf und schau zu, oder setz dich dazu.
live-open = Hier ist der Tisch, setz dich!
live-stranger = An diesen Tisch darf nur, wer in seinem Chat ist.
live-join-first = Telegram verrät mir nicht, ob du in der Gruppe bist. Tipp dort auf „Mitspielen“ und mach den Tisch dann noch mal auf.
live-unknown = Der Link führt zu keinem Tisch. Nimm den Button unter dem Tisch im Chat.
live-outside = Mach den Tisch in Telegram auf, mit dem Button im Chat.
live-expired = Die Seite ist schon einen Tag offen. Mach sie zu und im Chat wieder auf.
live-crowded = Hier kiebitzen schon zu viele. Schau im Chat zu.
live-elsewhere = Du hast den Tisch an zu vielen Stellen offen.
live-reopen = Noch mal
live-connecting = Auf dem Weg zum Tisch…
live-offline = Die Verbindung ist weg. Ich versuch’s weiter…
live-unsent = Dein Zug geht raus, sobald die Verbindung wieder da ist.
live-missed = Die Verbindung kam zu spät zurück, dein Zug hat nicht gezählt.
live-no-reminders = Ich darf dir nicht schreiben. Machst du die Seite zu, kriegst du keine Karte und keine Erinnerung.
live-closed = Gerade ist kein Tisch offen.
live-too-late = Zu spät, wir sind schon weiter.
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
live-rules = So geht’s
live-sound = Ton
live-more = Mehr
live-close = Schließen
live-secret = Die Karte siehst nur du
live-solo = Eine Runde gegen den Computer?
live-settings = Hausregeln
live-match = Turnier
live-hands = { $hands } Runden
live-minutes = etwa { $minutes } Min.
live-showdown = Karten auf den Tisch…
live-nudge = Anstupsen
live-reactions = Sag was
live-show-reactions = Sprüche
live-large-type = Große Schrift
live-face = Dein Gesicht
live-leader = liegt vorn

## Reactions: short enough for a bubble

reaction-bust = Überkauf dich!
reaction-lucky = Schwein gehabt!
reaction-dare = Eine geht noch!
reaction-unlucky = So ein Pech!
reaction-bluff = Du bluffst doch!
reaction-bravo = Gut gespielt!
reaction-nudge = Na los, { $name }!
