# Model-written. Toasts, alerts, buttons, command descriptions and words in pictures are plain
# text. Everything else is Telegram's HTML.

number = { $number }
language-name = Italiano
chips =
    { $chips ->
        [one] { $chips } fiche
       *[other] { $chips } fiches
    }
player = Giocatore
forgotten = Qualcuno
typed-hit = carta, una carta, un'altra, un’altra, ancora, un’altra carta
typed-stand = sto, sto bene, basta
typed-burn = brucio, brucia, brucia il 4, brucio il 4
typed-cover = coperta, carta coperta
typed-bet = punto, punta, puntata, rilancio, rilancio a, rilancia a
typed-max = max, massimo, il massimo, piatto
typed-chips = fiche, fiches, gettoni

## Cards

card = { $rank } di { $suit }
card-matta = { $card } (la matta)
ace = Asso
figure-neapolitan-F = Fante
figure-neapolitan-C = Cavallo
figure-neapolitan-R = Re
figure-french-F = Fante
figure-french-C = Donna
figure-french-R = Re
suit-neapolitan-d = denari
suit-neapolitan-c = coppe
suit-neapolitan-s = spade
suit-neapolitan-b = bastoni
suit-french-d = quadri
suit-french-c = cuori
suit-french-s = picche
suit-french-b = fiori

## Buttons

button-new = 🃏 Nuova partita
button-solo = 🃏 Gioca contro il computer
button-add = 💬 Aggiungimi a un gruppo
button-friends = 👥 Gioca con gli amici
button-howto = 📖 Come si gioca
button-share = 📤 Condividi il link
button-invite = 📤 Invita
button-another = Un tavolo per altri amici
button-call = 🔔 Chiama gli altri
button-no-calls = 🔕 Non chiamarmi
button-remove = Togli…
button-rules = ⚙️ Regole
button-top = 📊 Classifica
button-more = Altro…
button-stop = Chiudi il tavolo
button-take = Prendo il banco
button-language-auto = Come il mio Telegram
button-join = Mi siedo
button-leave = Mi alzo
button-finish = Basta così
button-deal = 🃏 Dai le carte
button-next = 🃏 Un’altra mano
button-now = 🃏 Dai subito le carte
button-one-hand = 🃏 Una mano normale
button-pass = Cedo il banco
button-sitout = Pausa
button-match = 🏆 Un torneo
button-no-match = Mani singole
button-start-match = 🏆 Inizia il torneo
button-rematch = 🔁 Rivincita
button-resume = ▶️ Riprendi
button-shorter = − Più corto
button-longer = + Più lungo
button-cancel = Annulla
button-notify = 🔔 Avvisami della prossima
button-notify-off = 🔕 Non avvisarmi
button-refill = 💰 Ricarica
button-add-computer = 🤖 Più computer
button-remove-computer = Togli computer
button-link-lobby = 📩 Ricevi le carte in privato
button-link = 📩 Privato
button-start = 📩 Apri la chat privata
button-group = ↩️ Vai al gruppo
button-topic = Vai alla partita
button-peek = 👁 Guardo
button-bet = Punta
button-max = Max
button-pot = Piatto { $chips }
button-raise-to = Rilancia a
button-raise = Rilancio a { $chips }
button-raise-max = Rilancio al max
button-go-on =
    Avanti senza { $count ->
        [one] { $name }
       *[other] questi { $count }
    }
button-come-back = 🙋 Eccomi
button-hit = 🃏 Carta
button-stand = ✋ Sto
button-stand-ahead = ✋ Sto al mio turno
button-burn = 🔥 Brucia il 4
button-cover = 🎴 Carta coperta
button-take-back = ↩️ Ci ripenso
button-hint = 💡 Consiglio
button-back = ‹ Indietro
button-lock = 🔒 Solo admin
button-unlock = 🔓 Sblocca
button-season = 🔄 Stagione
button-season-yes = Sì, inizia una nuova stagione
button-last-season = Stagione scorsa

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } posti
lobby-solo = 🃏 <b>Sette e mezzo</b> · contro il computer
lobby-opened = { $name } ha aperto un tavolo.
lobby-rules = Regole: { $preset }
line =
    🚶 { $count ->
        [one] Una persona aspetta
       *[other] { $count } persone aspettano
    } un posto.
lobby-goal = Avvicinati più del banco a 7½, senza sballare. Le figure valgono ½.
next-too-few = Bisogna essere almeno in due: tocca «Mi siedo» o aggiungi un computer.
next-too-few-people = Bisogna essere almeno in due: tocca «Mi siedo».
next-too-few-seated = Bisogna essere in due: aspetta qualcuno, o aggiungi un computer.
next-anybody = Chiunque al tavolo può dare le carte.
next-dealer = Dà le carte { $name }. Dopo 20 secondi può farlo chiunque.
next-dealer-briefly = Dà le carte { $name }.
next-you = Dai tu le carte.
next-solo = Un’altra mano?
next-waits = ⏸ Il gioco aspetta che uno dei suoi giocatori tocchi «Mi siedo».
next-follows = Tra un attimo la prossima mano.
next-duel = 🍯 Nel piatto: { $chips }. Tra un attimo gioca { $name }.
next-match = 🏆 <b>Un torneo di { $hands } mani</b>, circa { $minutes } min, tutti con le stesse fiches.
next-match-pot = 🏆 <b>Un torneo di al massimo { $hands } sfide</b>, circa { $minutes } min, tutti con le stesse fiches.
match-waits = ⏸ <b>Il torneo aspetta</b>: sono tutti assenti. Chi lo gioca può riprenderlo entro 12 ore.
match-lapsed = Una nuova partita lo annulla, senza vincitore.
bank-missed = 🏦 { $name } ha troppo poche fiches per tenere il banco: quella mano si salta.
bank-skipped = 🏦 Il banco salta { $name }, che non ha dato segni di vita da quando la posta è salita.
seat-short = poche fiches
seat-broke = ha finito le fiches
seat-sitting-out = in pausa
seat-away = assente
seat-left = ha lasciato
seat-after-match = gioca dopo il torneo
seat-bets = punta { $chips }
title-hand = Mano { $hand }
title-match = Torneo · mano { $turn } di { $turns }
title-match-pot = Torneo · banco { $turn } di { $turns }
title-pot = piatto { $chips }
title-solo = contro il computer
seat-waiting = gioca dalla prossima
hand-within = tra { $seconds } s
hand-limit = Il banco copre solo { $most }.
hand-last = 🏁 Ultima mano: poi il tavolo chiude.
match-last = 🏁 Il tavolo chiude alla fine di questo torneo.
time-is-up = ⏰ Tempo scaduto per { $names }.
goes-on = La mossa vale ancora. Il tavolo va avanti da solo { $when }.
playing-for = 💤 Il tavolo gioca per { $names }.
played-for = 💤 Il tavolo ha giocato per { $names }.
now-away = { $names }: in pausa, fino a un tocco su «Mi siedo».
shuffle-code = 🔒 Impronta: <code>{ $code }</code>
pot-duel = 🍯 Nel piatto: { $chips }. { $player } contro { $bank }.
pot-next = Poi gioca { $name }.
pot-closed = 🍯 { $name } aveva messo { $staked } nel piatto e porta a casa <b>{ $chips }</b> ({ $net }).
pot-over = Il giro è finito.
pot-capped = 🍯 La vincita sarebbe { $win }, ma nel piatto c’erano solo { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] guarda la carta e punta
       *[other] guardate la carta e puntate
    } da { $least } a { $most }.
call-blind = 👉 { $names }: si punta al buio, da { $least } a { $most }.
call-turn =
    👉 { $names }: { $count ->
        [one] carta o stai?
       *[other] carta o state?
    }
call-bank = 👉 { $names }, tocca al banco: carta o stai?
many-bet = { $count } giocatori stanno puntando…
computer-bets =
    { $names } { $count ->
        [one] punta
       *[other] puntano
    }…
computer-players =
    { $names } { $count ->
        [one] gioca
       *[other] giocano
    }…
computer-bank = { $names } gioca per il banco…
note-bank = banco
note-bust = ha sballato
note-reale = reale!
note-tie = pari
note-stands = sta
note-played-for = assente
note-burned = brucia il 4

## One player's own hand

your-card = La tua carta: { $card }
your-hidden-card = Carta coperta: { $card }
your-hand = La tua mano: { $cards }
your-stake = La tua puntata: { $chips }
status-bet = 👉 Fai la tua puntata: da { $least } a { $most }.
status-blind = 👉 Punta da { $least } a { $most }. La carta arriva quando hanno puntato tutti.
status-turn = 👉 Tocca a te: carta o stai?
status-wait = Aspetta il tuo turno, o tocca subito «Sto».
status-wait-blind = La carta arriva quando hanno puntato tutti.
status-ahead = ✋ Al tuo turno dirò «sto» per te. Non lo sa nessuno.
status-overdue = ⏰ Il tempo è scaduto, ma la tua mossa vale ancora.
plays-for-you = La mano si gioca per te { $when }.
status-away = Il tavolo è andato avanti senza di te. Basta un tocco per tornare.
status-left = 🚪 Ti alzi dopo questa mano, che si gioca per te.
status-removed = 🚪 Non hai più un posto. Questa mano si gioca per te.
bet-for-you = 💤 Ho puntato per te il minimo: { $chips }.
played-for-you = 💤 Ho giocato io le tue carte, tirando sotto il 5.
status-bank = 🏦 Tieni il banco: giochi dopo tutti gli altri.
status-bust = 💥 Hai sballato!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = Hai puntato { $chips }. La tua carta: { $card }.
toast-stand = Stai con { $total }.
toast-drawn = { $card }. Totale: { $total }.
toast-ahead = Al tuo turno dirò «sto» per te. Fino ad allora puoi ripensarci, con «Carta» o in privato.
toast-taken-back = Va bene: deciderai al tuo turno.
ending-won = Vinci { $chips }!
ending-lost = Perdi { $chips }.
ending-even = Non vinci e non perdi.
ending-scores = Tu hai { $total }, il banco { $bank }.
ending-bank = Il tuo banco ha { $bank }.
ending-bust = oltre 7½
ending-reale = reale
ending-balance = Ora hai { chips }.
ending-stack = Nel torneo hai { chips }.
outlook-follows = La prossima carta ti arriva qui.
outlook-sits-out = Sei in pausa, e tieni il posto.
outlook-away = Ora sei in pausa, e non punti nulla finché non torni.
outlook-played-for = In questo torneo gioco io le tue mani finché non torni.
outlook-match-waits = ⏸ Sono tutti assenti: il torneo aspetta.
outlook-short = Hai troppo poche fiches per continuare.
outlook-broke = Hai troppo poche fiches per puntare in questo torneo.
outlook-line = Hai fatto posto ad altri, e aspetti in fila.
outlook-left = 🚪 Non hai più un posto al tavolo.
outlook-closed = 🏁 Il tavolo si è chiuso.
hint =
    Hai { $total }. Con un’altra carta:
    • { $bust }% di sballare
    • { $exact }% di fare 7½
    Conviene: { $move }.
hint-hit = chiedere carta
hint-stand = stare
hint-bet-high = Giocata bene, vince circa { $chips } ogni 100 puntate. Meglio puntare alto.
hint-bet-low = Anche giocata bene, perde circa { $chips } ogni 100 puntate. Meglio la puntata minima.
hint-bet-any = Vince più o meno quanto perde. Va bene qualsiasi puntata.
hint-burn = Un 4 vale meno di una carta qualsiasi. Meglio bruciarlo.
lesson-goal = Avvicinati a 7½ più del banco, senza superarlo. Vinci o perdi quanto punti.
lesson-turn = Con Carta ne prendi un’altra, con Sto tieni quello che hai. Oltre 7½ perdi.
lesson-bank-last = Il banco gioca per ultimo. Poi le tue carte si confrontano con le sue.
lesson-bank = Il banco non punta. Gioca per ultimo, contro ciascuno degli altri.
lesson-bank-turn = Avvicinati a 7½ più degli altri. Se sballi, paghi chi è ancora in gioco.
lesson-figure = Una figura non ha numero e vale ½: è così che si arriva a 7½.
lesson-matta = Hai la matta: vale ½ o da 1 a 7, come più ti conviene.
lesson-matta-whole = Hai la matta: vale da 1 a 7, come più ti conviene.
coach-standing = 🎓 Hai detto Sto con <b>{ $cards }</b>. Carta era meglio, in media di circa { chips }.
coach-drawing = 🎓 Hai chiesto carta con <b>{ $cards }</b>. Stare era meglio, in media di circa { chips }.
coach-betting-low = 🎓 Hai puntato poco con <b>{ $cards }</b>. Il massimo era meglio, in media di circa { chips }.
coach-betting-high = 🎓 Hai puntato molto con <b>{ $cards }</b>. Il minimo era meglio, in media di circa { chips }.

## The settlement

picture-seat = Posto { $seat }
picture-computer = { $name } (bot)
bank-has = 🏦 Il banco ha { $total }.
bank-bust = 💥 Il banco ha sballato.
bank-reale = 👑 Il banco ha fatto reale!
all-bust =
    💥 { $count ->
        [one] { $name } ha sballato.
       *[other] Hanno sballato tutti.
    }
bank-wins = Il banco vince { $chips }.
winners =
    { $count ->
        [one] Vince
       *[other] Vincono
    } { $names }{ $more ->
        [0] .
       *[other] {" "}e altri { $more }.
    }
why-both-reale = Reale contro reale, vince il banco.
why-bank-reale = Il reale del banco batte ogni altra mano.
why-tie = A pari punto vince il banco.
why-returned = A parità la puntata torna indietro.
why-bust = Oltre 7½ si sballa, e si perde.
why-bust-first = Chi sballa per primo perde, anche se poi sballa il banco.
why-reale = Il reale batte ogni altra mano.
why-bank-bust = Il banco ha superato 7½, e tu no.
why-higher = Il tuo punteggio è più vicino a 7½ di quello del banco.
why-lower = Il banco è più vicino di te a 7½.
why-multiple =
    { $times ->
        [2] Vale doppio
       *[other] Vale triplo
    }: { $times } × { $bet }.
why-bank = Il banco ha incassato { $took } da chi ha perso e pagato { $paid } a chi ha vinto.
why-bank-lost = Il banco non ha battuto nessuno.
why-bank-unbeaten = Nessuno ha battuto il banco.
short =
    💰 { $names } { $count ->
        [one] ha
       *[other] hanno
    } poche fiches: con «Ricarica» si torna a giocare.
moment-reale = 👑 <b>Sette e mezzo reale</b> per { $names }!
bank-passes = 🏦 Prende il banco { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] ha
       *[other] hanno
    } lasciato il tavolo.
gone-removed =
    🚪 { $names } non { $count ->
        [one] è
       *[other] sono
    } più al tavolo.
gone-absent =
    💤 { $names } { $count ->
        [one] non giocava, e ha
       *[other] non giocavano, e hanno
    } fatto posto ad altri.
gone-rotated =
    🔄 { $names } { $count ->
        [one] lascia il posto e si mette
       *[other] lasciano il posto e si mettono
    } in fila.
closed-stopped = 🏁 <b>Il tavolo è chiuso.</b>
closed-by = 🏁 <b>Il tavolo è chiuso</b>, su richiesta di { $name }.
closed-idle = 🏁 <b>Il tavolo è chiuso</b> dopo 15 minuti senza giocare.
closed-empty = 🏁 <b>Il tavolo è chiuso:</b> si sono alzati tutti.
closed-solo = 🏁 <b>La partita contro il computer è finita.</b>
evening =
    La serata, dopo { $hands ->
        [one] una mano
       *[other] { $hands } mani
    }:
evening-runs-on = Se si riapre un tavolo entro 12 ore, questi conti continuano.
match-won =
    🏆 { $names } { $count ->
        [one] vince il torneo!
       *[other] vincono il torneo a pari merito!
    }
match-stopped = 🏁 <b>Il torneo finisce in anticipo.</b> Non ha un vincitore e non conta.
match-alone = Per il trofeo, chi vince e un’altra persona devono giocare da sé almeno metà delle proprie mani.
match-unfair = Un admin che ha rimosso uno dei giocatori non prende il trofeo.
match-cut-short = In troppo pochi avevano fiches per giocare le ultime mani.
place-first = <b>Primo posto</b> su { $players } per te, con { chips }!
place-other = Per te il <b>{ $place }º posto</b> su { $players }, con { chips }.
place-trophy = Il trofeo è tuo.
podium-title = Sette e mezzo
podium-match = Torneo { $match }

## Answers to taps and commands

opened = Sei al tavolo. Dai le carte quando ci sono tutti.
reposted = C’è già un tavolo aperto: lo trovi più in basso.
table-elsewhere = Si gioca in un altro argomento di questo gruppo.
joined = Sei al tavolo, con { chips }.
joined-late = Sei al tavolo: giochi dalla prossima mano.
joined-short = Sei al tavolo, ma hai troppo poche fiches per giocare. Tocca «Ricarica».
joined-back = Sei di nuovo in questa mano.
joined-again = Torni a giocare dalla prossima mano.
back-after-hand = Il tavolo è andato avanti senza di te, e ho giocato io la tua ultima mano. Ora torni in gioco, dalla prossima.
went-on = Si va avanti senza { $names }.
joined-match = Sei al tavolo: giochi quando finisce il torneo.
joined-line = Il tavolo è pieno. Hai il numero { $place } in fila: ti chiamo quando si libera un posto.
seated = 🪑 { $name }, ora hai un posto al tavolo.
seated-private = 🪑 Si è liberato un posto nel gruppo { $group }, ed è tuo.
left-line = Non sei più in fila.
left = Hai lasciato il tavolo.
left-later = Ti alzi dopo questa mano, che viene giocata per te.
left-match = Le tue fiches restano nel torneo, e gioco io per te. Con «Mi siedo» torni.
left-match-last = Eri l’ultima persona nel torneo, che quindi finisce.
sitting-out = Tieni il posto, ma non ricevi carte finché non tocchi «Mi siedo».
sitting-out-later = Questa mano la giochi. Poi tieni il posto, ma non ricevi carte finché non tocchi «Mi siedo».
bank-passed = Hai ceduto il banco.
match-planned = Con la prossima mano inizia un torneo.
match-unplanned = Niente torneo: mani singole.
dealt = Carte distribuite.
dealt-bank = Tieni tu il banco.
refilled = Ora hai { chips }.
refilled-unasked = 💰 { $name } aveva poche fiches e ora ne ha { $chips }.
hand-void = ♻️ Il gioco è tornato a un backup, con le fiches di allora. La mano { $hand } era ancora aperta, e non vale.
computer-added = { $name } si siede al tavolo.
removed = { $name } non è più al tavolo.
removed-later = { $name } lascia il tavolo dopo questa mano.
removed-match = { $name } è fuori. Le sue fiches restano nel torneo fino alla fine.
banned = { $name } non può più sedersi qui, finché un admin non scrive /unban.
unbanned = { $name } può di nuovo giocare qui.
stopping = Il tavolo chiude dopo questa mano.
stopping-after-match = Chi gioca non può fermare il torneo per gli altri, quindi il tavolo chiude alla fine. Se devi andare, scrivi /leave.
kick-whom = Chi deve lasciare il tavolo? Può scegliere un admin.
kick-unknown = Al tavolo nessuno si chiama { $name }.
kick-nobody = Non c’è più nessuno da rimuovere.
ban-whom = Chi va escluso da tutti i tavoli? Può scegliere un admin.
ban-unknown = Non conosco giocatori di nome { $name }. Puoi anche scrivere /ban in risposta a un suo messaggio.
ban-nobody = Scrivi /ban in risposta a un messaggio di quella persona.
unban-whom = Chi può tornare a giocare? Può scegliere un admin.
unban-unknown = Tra gli esclusi nessuno si chiama { $name }.
unban-nobody = Qui nessuno è escluso.
name-shared = Più di una persona si chiama { $name }.
name-them = Scrivi { $command } con un nome, o in risposta a un messaggio di quella persona.
cancelled = Non è cambiato nulla.
anonymous-tap = Può farlo solo un admin. Telegram non mi dice se a toccare è un admin anonimo: disattiva per un attimo «Resta anonimo».
checking = Troppe richieste insieme. Riprova tra un attimo.
check-failed = Telegram non mi ha detto se sei admin. Riprova.
groups-only = Questo funziona nei gruppi. Qui /newgame inizia una partita contro il computer.
not-allowed = Questo bot è privato e non è attivo in questa chat.
not-allowed-private = Questo bot è solo per chi gioca nei suoi gruppi. Siediti a un tavolo lì e le tue carte arriveranno qui.
blocked = Chi gestisce questo bot ti ha bloccato. Le tue fiches restano.
dismissed = 🚪 Chi gestisce questo bot ha chiuso le partite qui. Le fiches restano.
refusal-id = Se scrivi a chi lo gestisce, indica questo id: { $id }
owner-contact = Contatto: { $contact }
broadcast = 📣 <b>Da chi gestisce questo bot</b>
too-fast = Con calma! Riprova tra un attimo.
held-back = Troppe richieste insieme: le ultime non le ho eseguite. Aspetta un minuto e riprova.
unclear = Non ho capito. Scrivi «carta», «sto» o una puntata, oppure vedi /help.
whole-chips = Si punta un numero intero di fiches, per esempio 20.
failed = Qualcosa è andato storto e non è cambiato nulla. Riprova.
damaged = Non riesco a leggere la partita di questa chat. Le fiches restano: chi gestisce il bot può ripararla.
card-ready = Tutto pronto: le tue carte coperte arriveranno qui. Torna pure al gruppo!
solo-heading = 🤖 <i>Contro il computer</i>
also-seated = 🪑 Sei al tavolo nel gruppo { $group }.
only-in-group = Questo riguarda il gruppo { $group }, quindi qui non è successo nulla. Scrivilo lì.
which-game = Per quale partita? Non faccio nulla finché non scegli.
notify-on = Quando si apre il prossimo tavolo ti scrivo una volta, se hai avviato la nostra chat privata. Per annullare scrivi di nuovo /notify.
notify-off = Non ti scriverò per il prossimo tavolo.
notify-ready = Tutto pronto: ti scrivo qui quando si apre il prossimo tavolo nel gruppo { $group }.
notify-unasked = Ora posso scriverti qui. Per sapere del prossimo tavolo di un gruppo, scrivi /notify lì.
notify-full = Troppe persone aspettano un avviso. Riprova dopo la prossima partita.
invitation = 🔔 Si è aperto un tavolo di Sette e mezzo nel gruppo { $group }.
topic-set = 📌 D’ora in poi gioco solo in questo argomento. Un admin può annullare con <code>/topic off</code>.
topic-off = 📌 Gioco di nuovo in tutti gli argomenti.
topic-forums-only = Funziona nei gruppi con argomenti: scrivi /topic in quello dove devo giocare.
language-menu = 🌐 In che lingua vuoi le tue carte e le risposte per te?
language-group = Ognuno sceglie per sé. La lingua del gruppo è in /settings.
language-set = 🌐 Da ora le tue carte e le risposte per te sono in italiano.
friends-link =
    Chi apre questo link si siede al tuo tavolo e gioca nella sua chat con me:
    { $link }
friends-share = Vieni a giocare a Sette e mezzo con me!
friends-in-private = Qui basta toccare Mi siedo. Per gli amici fuori dal gruppo ti preparo un link nella nostra chat privata.
friends-too-many = Ospiti già { $most } tavoli, che è il limite. Li trovi con /start.
friends-dead-link = Questo link non funziona più. Chiedi quello nuovo a chi te l’ha mandato.
friends-host-only = Può farlo solo chi ospita questo tavolo.
friends-whom = Chi vuoi togliere? Cambia anche il link, così non può usarlo per tornare.
friends-removed = 🚪 Chi ospita ti ha tolto da questo tavolo.
friends-call = 🔔 { $name } è al tavolo e ti chiama a giocare.
friends-called =
    { $count ->
        [0] Non c’è nessun altro da chiamare.
        [one] Ho chiamato una persona.
       *[other] Ho chiamato { $count } persone.
    }
friends-called-lately = Li ho chiamati da poco. Puoi richiamarli tra { $minutes } min.
friends-muted = Niente chiamate da questo tavolo finché non torni a sederti.

refused-anonymous = Admin anonimi e canali non hanno fiches. Per giocare tocca «Nuova partita» o «Mi siedo»: il tavolo mostrerà il tuo nome.
refused-admins-only = Può farlo solo un admin del gruppo.
refused-admins-host = In questo gruppo solo gli admin aprono e chiudono i tavoli e cambiano le regole.
refused-admins-or-opener = Può cambiare le regole solo un admin, o chi ha aperto il tavolo.
refused-admins-or-seated = Può chiudere il tavolo solo un admin, chi l’ha aperto o chi ci gioca da un po’. Per alzarti scrivi /leave.
refused-admins-or-regulars = Può far partire un torneo a questo tavolo solo un admin, chi l’ha aperto o chi ci gioca da un po’.
refused-table-closing = È l’ultima mano: poi il tavolo chiude.
refused-closes-after-match = Questo tavolo chiude alla fine del torneo.
refused-blind = Si punta al buio: vedrai la carta quando avranno puntato tutti.
refused-already-dealt = { dealt }
refused-no-table = Non c’è un tavolo aperto. Aprine uno con /newgame.
refused-old-button = Questo pulsante è vecchio. Usa l’ultimo messaggio o scrivi /table.
refused-table-full = Il tavolo è pieno: i posti sono 12.
refused-already-seated = Sei già al tavolo.
refused-not-seated = Non sei al tavolo. Tocca «Mi siedo».
refused-too-few = Bisogna essere almeno in due. Aspetta che si sieda qualcuno.
refused-too-few-chips = Al tavolo non ci sono abbastanza fiches. Tocca «Ricarica».
refused-not-dealer = Dà le carte { $name }. Tu puoi farlo tra { $seconds } s.
refused-hand-in-play = C’è una mano in corso. Aspetta che finisca.
refused-no-hand = Non c’è una mano in corso.
refused-not-in-hand = Non sei in questa mano.
refused-bank-does-not-bet = Tieni il banco: non punti e giochi dopo tutti gli altri.
refused-already-bet = Hai già puntato { $chips }.
refused-bet-out-of-range = Puoi puntare da { $least } a { $most }.
refused-bets-open = Non ancora: prima si punta.
refused-not-your-turn = Non tocca ancora a te.
refused-turn-over = Il tuo turno è finito.
refused-nobody-late = Ora nessuno fa aspettare il tavolo.
refused-own-turn = Il tavolo aspetta te, e la tua mossa vale ancora.
refused-cannot-burn = Si brucia solo un 4, una volta, prima di puntare.
refused-not-house-rule = Le regole della casa non lo prevedono. Guarda /settings.
refused-enough-chips = Hai { chips }: non ti serve la ricarica. È per chi ne ha meno di { $refill }.
refused-refill-in-hand = Puoi ricaricare alla fine di questa mano.
refused-no-computer = Non ci sono computer al tavolo.
refused-double-tap = Era un doppio tocco: conta una volta sola.
refused-cannot-raise = La tua puntata di { $chips } è già al limite.
refused-table-open = C’è già un tavolo aperto.
refused-too-few-playing = Giocano in pochi. Chi è in pausa può toccare «Mi siedo».
refused-in-line = Hai il numero { $place } in fila.
refused-line-full = Il tavolo è pieno, e anche la fila: ci stanno in { $most }. Riprova più tardi.
refused-barred = Non puoi più giocare a questo tavolo.
refused-banned = Un admin ti ha escluso dai tavoli di questo gruppo.
refused-too-many-friends = A questo tavolo sono venute { $most } persone, che è il limite. Chi ospita può togliere qualcuno.
refused-not-invited = Questo tavolo è per chi è stato invitato. Chiedi il link a chi ospita.
refused-not-a-member = Per Telegram non sei più in questo gruppo. Se ci sei di nuovo, scrivi /table lì.
refused-too-many-bans = Gli esclusi sono { $most }, il massimo. Prima riammetti qualcuno con /unban.
refused-not-the-bank = Può cedere il banco solo chi lo tiene.
refused-no-other-bank = Nessun altro può prendere il banco.
refused-stakes-unseen = La posta è salita, e chi potrebbe tenere il banco non si è ancora fatto vivo. Aspetta, o rimetti le regole di prima.
refused-match-in-play = Non durante un torneo. Aspetta che finisca.
refused-pot-in-play = Non mentre si gioca il piatto. Aspetta che passi il banco.
refused-rounds-out-of-range = Un torneo ha da 1 a { $most } giri. Scrivi il numero dopo /match, o nessuno per almeno 8 mani.

## Balances, rankings and past hands

balance-stake = (di cui { $stake } in gioco)
balance-stack = (e { $stack } nel torneo)
balance-pot = · 🍯 di cui { $pot } nel piatto
balance-solo = Contro il computer
balance-none = Non hai ancora fiches. In ogni gruppo si parte con { $chips }. Prova /newgame.
balance-more =
    …e { $count ->
        [one] un altro
       *[other] altri { $count }
    }. Scrivi /balance in un gruppo per vedere quello.
top-title = 💰 <b>Stagione { $season }</b> · vincite nette
top-trophies = 🏆 <b>Stagione { $season }</b> · trofei
top-empty = Ancora nessuno in classifica. Le mani singole contano per le vincite, i tornei per i trofei.
top-people-only = Conta solo quello che si vince alle altre persone.
top-place = { $name }: { $place }º posto su { $people }.
top-unranked = { $name }: gioca una mano singola per entrare nella classifica delle vincite.
stats-none = 📊 { $name } non ha ancora giocato qui in questa stagione.
stats =
    📊 { $name }, in questa stagione
    Mani: { $hands } · vinte: { $wins } ({ $percent }%)
    Sballi: { $busts } · reali: { $reali }
    Vincite nette: { $net } · ricariche: { $refills }
stats-best = Vincita più alta: { $net }, con { $cards }
stats-bank = Mani al banco: { $hands } · risultato: { $net }
stats-matches = Tornei: { $matches } · 🏆 trofei: { $trophies }
stats-accuracy = 🎓 Precisione: { $percent }% · decisioni: { $decisions }
stats-recent = Nelle ultime { $decisions }: { $percent }%
stats-habit = Abitudine più costosa: { $habit }, circa { chips }
habit-standing = stare troppo presto
habit-drawing = una carta di troppo
habit-betting-low = puntare poco con una carta buona
habit-betting-high = puntare molto con una carta debole
history-empty = Qui non è stata ancora giocata nessuna mano.
history-verify = Per controllare una mescolata scrivi /verify e il numero della mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Seed: <code>{ $seed }</code>
    Impronta: <code>{ $fingerprint }</code>
verify-deck = Mazzo: <code>{ $cards }</code>
verify-reshuffle = Rimescolata { $number }: <code>{ $cards }</code>
verify-burned = (🔥 prima ha bruciato <code>{ $card }</code>)
verify-how = L’impronta, che il tavolo offre da quando si danno le carte, è lo SHA-256 del seed. Il mazzo è ordinato per SHA-256 di <code>seed:carta</code>. Quindi era già deciso prima delle puntate.
verify-unknown = Non trovo questa mano tra quelle finite. /history mostra le ultime: prova /verify con uno di quei numeri.
season-question =
    🔄 <b>Iniziare la stagione { $season }?</b>
    Tutti tornano a { $chips } fiches; classifica e statistiche ripartono da zero. La classifica di questa stagione resta in /top.
season-erases = ⚠️ La classifica della stagione { $season } viene cancellata per sempre.
season-anonymous = Telegram non mi dice se a toccare è un admin anonimo. Per dire sì, scrivi <code>/newseason { $season }</code>.
season-started = 🔄 { $name } ha aperto la <b>stagione { $season }</b>: { $chips } fiches per tutti.
season-toast = È iniziata una nuova stagione.

## House rules

settings-title = ⚙️ <b>Regole della casa</b>: { $preset }
settings-open = Possono cambiarle gli admin e chi ha aperto il tavolo.
settings-locked = 🔒 Possono cambiarle solo gli admin.
settings-solo = Per cambiare le regole di un gruppo, scrivi /settings nel gruppo.
settings-friends = Può cambiarle chiunque sieda al tavolo.
settings-saved = Fatto.
not-your-menu = Questo menu è di un’altra persona. Scrivi /settings per avere il tuo.
changed-hand = ⚙️ { $name } ha cambiato le regole, dalla prossima mano:
changed-match = ⚙️ { $name } ha cambiato le regole, dalla fine del torneo:
changed-now = ⚙️ { $name } ha cambiato le impostazioni:
changed-lock-on = 🔒 { $name } ha bloccato le regole della casa: possono cambiarle solo gli admin.
changed-lock-off = 🔓 { $name } ha sbloccato le regole della casa.
setting-preset = Regole
preset-own = a modo vostro
preset-classic = Classico
about-preset-classic = la matta, e il reale che vince doppio e prende il banco.
preset-family = In famiglia
about-preset-family = carta coperta, il 4 si brucia, e il banco tocca a tutti.
preset-spanish = Siete y media
about-preset-spanish = senza matta, ogni 7½ vince doppio, si rilancia, carta coperta.
preset-piatto = Piatto
about-preset-piatto = uno alla volta contro il banco, per il suo piatto.
page-play = 🃏 La mano
page-wins = 👑 Le vincite
page-table = ⏱ Tempi e poste
page-house = 🏠 Stile e ruoli
overruled-burn = ⚠️ Al buio nessuno sa in tempo di avere un 4, quindi non si brucia.
overruled-reale = ⚠️ Senza matta nessun reale vince triplo.
overruled-pace = ⚠️ Il piatto si gioca uno alla volta, qualunque sia il ritmo.
overruled-bank_passes = ⚠️ Con il piatto, il banco passa solo alla fine del suo giro.

setting-language = Lingua
about-language = La lingua di ciò che legge tutto il gruppo. Ognuno sceglie la propria con /language.
choice-language-opener = di chi ha aperto
setting-pace = Ritmo
about-pace = Giocare tutti insieme, prima del banco, sveltisce i tavoli grandi.
choice-pace-turns = a turno
choice-pace-together = tutti insieme
setting-seconds = Tempo a mossa
about-seconds = Quando scade, gli altri possono andare avanti senza chi tarda. Dopo il triplo del tempo lo fa il tavolo.
choice-seconds-20 = 20 secondi
choice-seconds-60 = 60 secondi
choice-seconds-120 = 2 minuti
choice-seconds-300 = 5 minuti
setting-min_bet = Puntate
about-min_bet = La puntata minima e la massima.
setting-ties = Pareggio
about-ties = Cosa succede quando giocatore e banco hanno lo stesso punto.
choice-ties-bank = vince il banco
choice-ties-returned = puntata resa
setting-matta = Matta
about-matta = Il jolly: il Re di denari, o di quadri con i semi francesi. Vale ½ oppure da 1 a 7; con i soli numeri interi, mai ½.
choice-matta-on = sì
choice-matta-off = senza
choice-matta-whole = solo numeri interi
setting-reale = Reale di chi gioca
about-reale = Quanto vince un giocatore con il reale.
choice-reale-double = vince doppio
choice-reale-single = vince la posta
choice-reale-triple = doppio, triplo con la matta
setting-bank_reale = Reale del banco
about-bank_reale = Quanto incassa il banco con il reale.
choice-bank_reale-double = incassa doppio
choice-bank_reale-single = incassa la posta
setting-bank_passes = Il banco passa
about-bank_passes = Quando il banco cambia di mano.
choice-bank_passes-reale = con un reale
choice-bank_passes-hand = a ogni mano
choice-bank_passes-round = con un reale, o dopo un giro
setting-burn = Bruciare il 4
about-burn = Un 4 come prima carta si può mostrare e cambiare, una volta, prima di puntare.
choice-burn-off = no
choice-burn-on = sì
setting-cover = Carta coperta
about-cover = Si può scoprire la propria carta e ricevere coperta la successiva.
choice-cover-off = no
choice-cover-on = sì
setting-suits = Semi
about-suits = Le stesse 40 carte, con altri nomi.
choice-suits-neapolitan = napoletani
choice-suits-french = francesi
setting-pictures = Immagini
about-pictures = Il tavolo, le carte coperte e i conti come immagini, oppure solo come testo.
choice-pictures-on = sì
choice-pictures-off = no
setting-computers = Computer
about-computers = Se i computer possono occupare i posti liberi.
choice-computers-on = sì
choice-computers-off = no
setting-hints = Consigli
about-hints = Un pulsante che dice in privato le probabilità e la mossa migliore. Da soli, anche un commento dopo una decisione costosa.
choice-hints-off = no
choice-hints-on = sì
setting-betting = Come si punta
about-betting = Se si guarda la carta prima di puntare, e se al proprio turno si può rilanciare.
choice-betting-seen = dopo aver visto la carta
choice-betting-blind = al buio
choice-betting-raise = con rilancio
setting-reale_is = È reale
about-reale_is = Quale 7½ conta come reale: per quanto vince, nei pareggi e per prendere il banco.
choice-reale_is-two = 7½ con due carte
choice-reale_is-any = ogni 7½
setting-bank = Il banco gioca
about-bank = Contro tutti nella stessa mano, oppure contro uno alla volta per il piatto.
choice-bank-table = contro tutto il tavolo
choice-bank-pot = per il piatto
setting-hosts = Chi gestisce
about-hosts = Chi può aprire e chiudere i tavoli e cambiare le regole. Lo decide solo un admin.
choice-hosts-anybody = chiunque
choice-hosts-admins = solo gli admin

rules-goal =
    📖 <b>Come si gioca qui</b>
    Avvicinati più del banco a 7½, senza sballare.
    Le carte sono 40: { $suits }. I numeri contano per quello che sono, le figure ({ $figures }) ½.
rules-matta = Il { $card } ⭐ è la <b>matta</b>: vale ½ oppure da 1 a 7, come ti fa più comodo.
rules-matta-whole = Il { $card } ⭐ è la <b>matta</b>: vale da 1 a 7, come ti fa più comodo, e mai ½.
rules-pot = Il banco mette un <b>piatto</b> di { $chips }, o tutte le sue fiches se sono meno, e sfida gli altri uno alla volta. Quello che perdi va nel piatto, e non puoi vincere più di quanto contiene.
rules-deal-seen = Ricevi una carta coperta, la guardi e punti.
rules-deal-blind = Prima punti; la carta coperta la vedi quando hanno puntato tutti.
rules-bets-table = Si punta da { $least } a { $most }, finché bastano le fiches tue e del banco.
rules-bets-pot = Si punta da { $least } fino a tutto il piatto, finché bastano le tue fiches.
rules-burn = Prima di puntare puoi bruciare un 4, una volta: lo mostri e ricevi un’altra carta.
rules-pace-turns = A turno, ognuno dice «carta» (la riceve scoperta) oppure «sto».
rules-pace-together = Tutti insieme, ognuno dice «carta» (la riceve scoperta) oppure «sto».
rules-pace-pot = Poi dici «carta» (la ricevi scoperta) oppure «sto».
rules-raise = Al tuo turno puoi rilanciare, fino al tuo limite.
rules-cover = Puoi scoprire la tua carta e ricevere coperta la successiva.
rules-bank = Il banco gioca per ultimo.
rules-win = Oltre 7½ hai sballato e perdi. Altrimenti vinci la puntata se batti il banco, o se sballa lui.
rules-ties-bank = A pari punto vince il banco.
rules-ties-returned = A pari punto ti riprendi la puntata.
rules-reale-is-two = Il <b>reale</b> è 7½ con due carte, e batte ogni altro 7½.
rules-reale-is-any = Ogni 7½ è un <b>reale</b>.
rules-reale-double = Il reale di un giocatore vince doppio.
rules-reale-single = Il reale di un giocatore vince la sola puntata.
rules-reale-triple = Il reale di un giocatore vince doppio, o triplo con la matta.
rules-bank-reale-double = Il reale del banco incassa doppio, tranne che da chi ha sballato o ha un reale.
rules-bank-reale-single = Il reale del banco incassa la sola puntata.
rules-passes-reale = Chi vince con un reale prende il banco.
rules-passes-hand = Dopo ogni mano il banco passa al posto successivo.
rules-passes-round = Chi vince con un reale prende il banco. Altrimenti passa dopo tante mani quanti sono i posti.
rules-passes-pot = Quando hanno giocato tutti o il piatto è sotto la puntata minima, il banco tiene quel che resta e passa al posto successivo.
rules-time = Hai { $time } per ogni decisione. Una mossa in ritardo vale ancora, finché gli altri non vanno avanti senza di te, o lo fa il tavolo dopo il triplo del tempo. Allora punti il minimo, tiri sotto il 5 e resti in pausa, fino al tuo prossimo tocco.
rules-chips = Le fiches sono finte. Si parte con { $chips } e /refill ti riporta a { $refill }. Le regole si cambiano con /settings.
rules-match = Questo è un torneo: tutti sono partiti con le stesse fiches, nessuno ricarica e vince chi ne ha di più. Per chi si alza gioco io.
rules-change-hand = ⚠️ Queste sono le regole di questa mano. Dalla prossima cambiano: guarda /settings.
rules-change-match = ⚠️ Queste sono le regole di questo torneo. Dopo cambiano: guarda /settings.
guide-caption = 📖 <b>Come si gioca a Sette e mezzo</b>. Giocaci con { $bot }.
guide-goal = Avvicinati a 7½ più del banco, senza superarlo.
guide-numbers = I numeri valgono quanto segnano
guide-figures = Le figure valgono ½
guide-matta = La matta vale ½, o da 1 a 7
guide-matta-whole = La matta vale da 1 a 7
guide-reale-two = Il reale è 7½ in due carte,
guide-reale-any = Ogni 7½ è un reale,
guide-pays-single = e batte tutto
guide-pays-double = e vince il doppio
guide-pays-triple = e vince il doppio, o il triplo con la matta
guide-you = Tu
guide-bank = Banco
guide-higher = Vince il più vicino
guide-bust = Oltre 7½ si perde
guide-ties-bank = A parità vince il banco
guide-ties-returned = A parità nessuno perde

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, da 2 a 12 giocatori, con fiches finte.

    Avvicinati più del banco a 7½, senza sballare. Le figure valgono ½.
    Ricevi una carta coperta, punti, poi «carta» o «sto»: tutto con i pulsanti.
start =
    🃏 <b>Sette e mezzo</b>, con fiches finte.

    Avvicinati più del banco a 7½, senza sballare. Le figure valgono ½.
    Gioca subito contro il computer, invita gli amici con un link, o aggiungimi a un gruppo. Le tue carte coperte arrivano qui.
help = 🃏 <b>Sette e mezzo</b>: apri un tavolo, al resto pensano i pulsanti. Puoi anche scrivere «carta», «sto» o una puntata, in privato o in risposta al tavolo.
privacy =
    🔐 <b>Cosa conservo</b>
    • Per ogni gruppo o tavolo di amici in cui giochi: il tuo id Telegram, il nome, le fiches e le statistiche, e il nome e le regole del gruppo. Restano finché non vengono cancellati. Il tuo username resta finché sei al tavolo.
    • Se hai giocato: la lingua del tuo telefono, l’ultima volta che hai preso posto in ogni gruppo, se posso scriverti e se sei alle prime mani. Anche la lingua che scegli con /language.
    • Il tuo id se chiedi /notify, fino all’avviso, e accanto a un menu che apri. Il tuo id e il nome finché un admin ti esclude.
    • Le ultime 200 mani di un gruppo, fino a 90 giorni dopo l’ultima.
    • Una chat in cui nessuno ha giocato, per 30 giorni.
    • Se apri il tavolo dal vivo di un gruppo: se ne sei membro o admin, per 10 minuti.
    • La mia risposta a un tocco per 5 minuti e il numero di un comando per 25 ore, per non fare nulla due volte.
    • Il tuo id finché chi gestisce il bot ti blocca. Se mi aggiungi a un gruppo, il suo registro mostra il tuo id e il nome.
    • Backup di tutto questo: gli ultimi 7 giornalieri, e uno per 30 giorni dopo un aggiornamento. Chi gestisce il bot può tenerne copie più a lungo. La cancellazione non cambia i backup: perciò resta un’impronta del tuo id, e un ripristino cancella di nuovo i tuoi dati.

    Non conservo le tue conversazioni. Chi gestisce questo bot può cancellare i tuoi dati: serve il tuo id.
privacy-id = 🪪 { $name }, il tuo id è <code>{ $user }</code>.
privacy-no-contact = Non ha lasciato un contatto: chiedi a chi ti ha fatto conoscere il bot.

command-newgame = Apri un tavolo
command-match = Gioca un torneo, con un vincitore
command-table = Mostra di nuovo il tavolo
command-balance = Le tue fiches
command-refill = Ricarica le fiches
command-leave = Alzati dal tavolo
command-stop = Chiudi il tavolo dopo questa mano
command-notify = Avvisami della prossima partita
command-top = La classifica
command-stats = Le tue statistiche
command-history = Le ultime mani
command-verify = Controlla la mescolata di una mano
command-rules = Le regole in questa chat
command-settings = Regole della casa
command-topic = Gioca solo in questo argomento (admin)
command-kick = Fai alzare un giocatore (admin)
command-ban = Escludi un giocatore da tutti i tavoli (admin)
command-unban = Riammetti un giocatore escluso (admin)
command-newseason = Ricomincia da zero (admin)
command-invite = Gioca con gli amici, senza un gruppo
command-language = La tua lingua
command-privacy = Quali dati conservo
command-help = Elenco dei comandi
bot-description = 🃏 Sette e mezzo: avvicinati più del banco a 7½, senza sballare. Aggiungimi a un gruppo per giocare da 2 a 12, o sfida qui il computer. Le fiches sono finte.
bot-short-description = Sette e mezzo con gli amici in un gruppo, o contro il computer. Solo fiches finte.

## The live table

button-live = 🎴 Apri il tavolo dal vivo
live-own = 🃏 Stai giocando al tavolo dal vivo. Se lo chiudi, la partita continua qui.
live-all = 🃏 Giocano tutti al tavolo dal vivo. Aprilo per guardare, o siediti con loro.
live-open = Ecco il tavolo dal vivo.
live-stranger = Questo tavolo è riservato ai membri della sua chat.
live-join-first = Telegram non dice se fai parte di questo gruppo. Siediti prima dal gruppo, poi riapri il tavolo.
live-unknown = Questo link non porta a nessun tavolo. Usa il pulsante sotto il tavolo, nella chat.
live-outside = Apri il tavolo dal vivo da Telegram, con il pulsante nella chat.
live-expired = Questa pagina è aperta da un giorno. Chiudila e riaprila dalla chat.
live-crowded = Ci sono troppi spettatori. Puoi seguire la partita nella chat.
live-elsewhere = Hai il tavolo dal vivo aperto in troppi posti.
live-reopen = Riprova
live-connecting = Ti porto al tavolo…
live-offline = Nessuna connessione. Riprovo…
live-unsent = Questa mossa partirà appena torna la connessione.
live-missed = La connessione è tornata troppo tardi e la tua mossa non è valsa.
live-no-reminders = Il bot non può scriverti, quindi a pagina chiusa non ricevi né carte né promemoria.
live-closed = Non c’è nessun tavolo aperto.
live-too-late = Il tavolo è già andato avanti.
live-watching = Stai guardando.
live-less = Una fiche in meno
live-add = Una fiche in più
live-stake = Puntata
live-chips = Fiches
live-total = Totale
live-bank = Banco
live-pot = Piatto
live-reale = Reale!
live-face-down = coperta
live-seats = Gli altri posti
live-own-seat = Il tuo posto
live-history = Le ultime mani
live-standings = Classifica
live-rules = Come si gioca
live-sound = Suoni
live-more = Altro
live-close = Chiudi
live-secret = Questa carta la vedi solo tu
