# Model-written. Toasts, alerts, buttons, command descriptions and words in pictures are plain
# text. Everything else is Telegram's HTML.

number = { $number }
language-name = Italiano
chips =
    { $chips ->
        [one] { $chips } fiche
       *[other] { $chips } fiches
    }
list = { $names } { INITIAL($name) ->
        [e] ed
       *[other] e
    } { $name }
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
button-solo-live = 🃏 Gioca
button-solo-chat = Gioca qui in chat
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
button-language-auto = Come su Telegram
button-join = Mi siedo
button-leave = Mi alzo
button-finish = Basta così
button-deal = 🃏 Dai le carte
button-next = 🃏 Un’altra mano
button-now = 🃏 Carte, subito!
button-one-hand = 🃏 Solo una mano
button-pass = Passo il banco
button-sitout = Riposo
button-match = 🏆 Un torneo
button-together = ⚡ Tutti insieme
button-no-match = Niente torneo
button-start-match = 🏆 Via al torneo!
button-rematch = 🔁 Rivincita
button-resume = ▶️ Riprendi
button-shorter = − Più corto
button-longer = + Più lungo
button-cancel = Annulla
button-notify = 🔔 Avvisami quando si gioca
button-notify-off = 🔕 Non avvisarmi
button-refill = 💰 Ricarica
button-add-computer = 🤖 Aggiungi un computer
button-remove-computer = Togli un computer
button-link = Gioca in privato
button-start = 📩 Scrivimi in privato
button-group = ↩️ Torna al gruppo
button-topic = Vai alla partita
button-peek = 👁 La mia carta
button-bet = Punta
button-max = Max
button-pot = 🍯{ $chips }
button-raise-to = Rilancia a
button-raise = Rilancio a { $chips }
button-raise-max = Rilancio al max
button-go-on =
    Avanti senza { $count ->
        [one] { $name }
       *[other] loro
    }
button-come-back = 🙋 Eccomi
button-hit = 🃏 Carta
button-stand = ✋ Sto
button-stand-ahead = ✋ Sto al mio turno
button-burn = 🔥 Brucio il 4
button-cover = Coperta
button-take-back = ↩️ Ci ripenso
button-hint = 💡 Consiglio
button-back = ‹ Indietro
button-lock = 🔒 Solo admin
button-unlock = 🔓 Sblocca
button-season = 🔄 Stagione
button-season-yes = Sì, si ricomincia
button-last-season = Stagione scorsa

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } posti
lobby-solo = 🃏 <b>Sette e mezzo</b> · contro il computer
lobby-opened = { $name } ha aperto il tavolo. Chi gioca?
lobby-rules = Regole: { $preset }
lobby-chips = 💰 { chips } a testa
line =
    🚶 { $count ->
        [one] C’è una persona
       *[other] Ci sono { $count } persone
    } in attesa di un posto.
lobby-goal = Vince chi si avvicina a 7½ più del banco, senza sballare. Le figure valgono ½.
next-too-few = Ci vuole almeno un altro: tocca «Mi siedo», o aggiungi un computer.
next-too-few-people = Ci vuole almeno un altro: tocca «Mi siedo».
next-too-few-seated = Da soli non si gioca: aspetta qualcuno, o aggiungi un computer.
next-anybody = Chi dà le carte? Può farlo chiunque.
next-dealer = Dà le carte { $name }, o chiunque fra 20 secondi.
next-dealer-briefly = Dà le carte { $name }.
next-you = Tocca a te dare le carte.
next-solo = Un’altra mano?
next-waits = ⏸ Si riparte appena qualcuno tocca «Mi siedo».
next-follows = Un attimo, si mescola…
next-duel = 🍯 Nel piatto ce ne sono { $chips }. Ora tocca { INITIAL($name) ->
        [a] ad
       *[other] a
    } { $name }.
next-match = 🏆 <b>Torneo da { $hands } mani</b>, circa { $minutes } min. Si parte tutti alla pari.
next-match-pot = 🏆 <b>Torneo fino a { $hands } sfide</b>, circa { $minutes } min. Si parte tutti alla pari.
match-waits = ⏸ <b>Torneo in pausa</b>: non c’è più nessuno. Avete 12 ore per riprenderlo.
match-lapsed = Se si apre una nuova partita, il torneo va a monte.
bank-missed = 🏦 { $name } non ha abbastanza fiches per il banco: quella mano salta.
bank-skipped = 🏦 Il banco salta { $name }: da quando è salita la posta non dà segni di vita.
seat-short = è a secco
seat-broke = ha perso tutto
seat-sitting-out = riposa
seat-away = non c’è
seat-left = non gioca più
seat-after-match = gioca dopo il torneo
seat-bets = punta { $chips }
title-hand = Mano { $hand }
title-match = Torneo · mano { $turn } di { $turns }
title-match-pot = Torneo · banco { $turn } di { $turns }
title-pot = piatto { $chips }
title-solo = contro il computer
seat-waiting = entra alla prossima
hand-within = tra { $seconds } s
hand-limit = Il banco arriva solo a { $most }.
hand-last = 🏁 Ultima mano, poi si chiude!
match-last = 🏁 Finito il torneo, si chiude.
match-last-hand = 🏁 Ultima mano del torneo!
time-is-up = ⏰ { $names }, tempo scaduto!
goes-on = C’è ancora modo di giocare: si va avanti { $when }.
playing-for = 💤 Gioco io per { $names }.
played-for = 💤 Ho giocato io per { $names }.
now-away = { $names }: per rientrare basta toccare «Mi siedo».
shuffle-code = 🔒 Impronta del mazzo: <code>{ $code }</code>
pot-duel = 🍯 { $player } contro { $bank }, per un piatto da { $chips }.
pot-next = Poi tocca { INITIAL($name) ->
        [a] ad
       *[other] a
    } { $name }.
whole-pot = 🔥 { $name } punta tutto il piatto!
pot-closed = 🍯 { $name } ha messo { $staked } nel piatto e si porta a casa <b>{ $chips }</b> ({ $net }).
pot-over = Fine del giro.
pot-capped = 🍯 Sarebbero { $win }, ma nel piatto ce n’erano solo { $pot }.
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
call-bank = 👉 { $names }, tocca a te col banco: carta o stai?
many-bet = In { $count } stanno puntando…
computer-bets =
    { $names } { $count ->
        [one] sta
       *[other] stanno
    } puntando…
computer-players =
    { $names } ci { $count ->
        [one] pensa
       *[other] pensano
    }…
computer-bank = Tocca al banco: { $names } ci pensa…
note-bank = banco
note-bust = sballa
note-reale = reale!
note-tie = pari
note-stands = sta
note-played-for = non c’è
note-burned = brucia il 4

## One player's own hand

your-card = La tua carta: { $card }
your-hidden-card = Carta coperta: { $card }
your-hand = Le tue carte: { $cards }
your-stake = Hai puntato { $chips }
status-bet = 👉 Quanto punti? Da { $least } a { $most }.
status-blind = 👉 Si punta al buio, da { $least } a { $most }. Poi vedrai la carta.
status-turn = 👉 Tocca a te: carta o stai?
status-wait = Aspetta il tuo turno. Se sai già che stai, dillo pure adesso.
status-wait-blind = La carta la vedi quando hanno puntato tutti.
status-ahead = ✋ Al tuo turno dico «sto» per te. Resta fra noi.
status-overdue = ⏰ Tempo scaduto, ma puoi ancora giocare!
plays-for-you = Altrimenti gioco io per te { $when }.
status-away = Siamo andati avanti senza di te. Tocca un pulsante e rientri.
status-left = 🚪 Questa mano la finisco io per te, poi ti alzi.
status-removed = 🚪 Non sei più al tavolo. Questa mano la finisco io per te.
bet-for-you = 💤 Ho puntato io per te: il minimo, { $chips }.
played-for-you = 💤 Ho giocato io per te: carta sotto il 5, poi sto.
status-bank = 🏦 Il banco è tuo: giochi dopo tutti gli altri.
status-bust = 💥 Hai sballato!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = Hai puntato { $chips }. La tua carta: { $card }.
toast-stand = Stai con { $total }.
toast-drawn = { $card }: sei a { $total }.
toast-ahead = Al tuo turno dico «sto» per te. Se ci ripensi, tocca «Carta» o dimmelo in privato.
toast-taken-back = Va bene, deciderai al tuo turno.
ending-won = Hai vinto { $chips }!
ending-lost = Hai perso { $chips }.
ending-even = Pari e patta.
ending-scores = Tu hai { $total }, il banco { $bank }.
ending-bank = Col banco hai fatto { $bank }.
ending-bust = sballato
ending-reale = reale
ending-balance = Ora hai { chips }.
ending-stack = Nel torneo hai { chips }.
outlook-follows = La prossima carta te la mando qui.
outlook-sits-out = Riposa pure: il posto resta tuo.
outlook-away = Ti tengo il posto, e finché non torni non punti niente.
outlook-played-for = Finché non torni, nel torneo gioco io per te.
outlook-match-waits = ⏸ Non c’è più nessuno: il torneo aspetta.
outlook-short = Sei a secco: ti serve una ricarica.
outlook-broke = In questo torneo non hai più fiches da puntare.
outlook-line = Hai lasciato il posto a chi aspettava, e ora sei in fila.
outlook-left = 🚪 Non sei più al tavolo.
outlook-closed = 🏁 Il tavolo è chiuso.
hint =
    Hai { $total }. Con un’altra carta:
    • { $bust }% di sballare
    • { $exact }% di fare 7½
hint-hit = Meglio chiedere carta.
hint-stand = Meglio stare.
hint-either = Carta o sto: cambia poco.
hint-bet-high = Giocata bene, rende circa { $chips } fiches ogni 100. Punta il massimo.
hint-bet-low = Anche giocata bene, perde circa { $chips } fiches ogni 100. Punta il minimo.
hint-bet-any = Né bella né brutta: punta quello che vuoi.
hint-burn = Col 4 si va poco lontano: meglio bruciarlo.
lesson-goal = Devi avvicinarti a 7½ più del banco, senza superarlo. Vinci o perdi quello che punti.
lesson-turn = Con «Carta» ne prendi un’altra, con «Sto» ti fermi. Se superi 7½ hai sballato, e perdi.
lesson-bank-last = Il banco gioca per ultimo. Poi si scoprono le carte e si vede chi ha vinto.
lesson-bank = Il banco non punta. Gioca per ultimo, da solo contro tutti.
lesson-bank-turn = Devi avvicinarti a 7½ più degli altri. Se sballi, paghi tutti quelli rimasti.
lesson-figure = Le figure valgono ½: ecco da dove viene il mezzo!
lesson-matta = Hai la matta! Vale ½ oppure da 1 a 7, come ti fa più comodo.
lesson-matta-whole = Hai la matta! Vale da 1 a 7, come ti fa più comodo.
lesson-matta-sign = La carta con la stella ⭐ è la <b>matta</b>: fa da jolly, e vale quello che conviene di più.
coach-standing = 🎓 Con <b>{ $cards }</b> era meglio chiedere carta: in media ci rimetti { chips }.
coach-drawing = 🎓 Con <b>{ $cards }</b> era meglio stare: in media ci rimetti { chips }.
coach-betting-low = 🎓 Con <b>{ $cards }</b> era meglio puntare il massimo: in media ci rimetti { chips }.
coach-betting-high = 🎓 Con <b>{ $cards }</b> era meglio puntare il minimo: in media ci rimetti { chips }.

## The settlement

picture-seat = Posto { $seat }
picture-computer = { $name } (bot)
bank-has = 🏦 Il banco ha { $total }.
bank-bust = 💥 Il banco ha sballato!
bank-reale = 👑 Il banco ha fatto reale!
all-bust =
    💥 { $count ->
        [one] { $name } ha sballato.
       *[other] Hanno sballato tutti.
    }
bank-wins = Il banco si prende { $chips }.
winners =
    { $count ->
        [one] Vince
       *[other] Vincono
    } { $names }{ $more ->
        [0] .
       *[other] {" "}e altri { $more }.
    }
why-both-reale = Reale contro reale, vince il banco.
why-bank-reale = Col reale il banco batte tutti.
why-tie = Pari vince il banco.
why-returned = Siete pari: ti riprendi la puntata.
why-bust = Hai superato 7½: hai sballato.
why-bust-first = Chi sballa per primo paga, anche se poi sballa il banco.
why-reale = Il reale batte tutto!
why-bank-bust = Il banco ha sballato!
why-higher = Hai il punto più alto.
why-lower = Il banco ha il punto più alto.
why-multiple =
    { $times ->
        [2] Vale doppio
       *[other] Vale triplo
    }: { $times } × { $bet }.
why-bank = Hai incassato { $took } da chi ha perso e pagato { $paid } a chi ha vinto.
why-bank-lost = Stavolta ti tocca pagare.
why-bank-unbeaten = Nessuno ti ha battuto.
short =
    💰 { $names } { $count ->
        [one] è
       *[other] sono
    } a secco: con «Ricarica» si torna a giocare.
moment-reale = 👑 <b>Sette e mezzo reale</b> per { $names }!
bank-passes = 🏦 Il banco passa { INITIAL($name) ->
        [a] ad
       *[other] a
    } { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] si alza
       *[other] si alzano
    } dal tavolo.
gone-removed =
    🚪 { $names } non { $count ->
        [one] è
       *[other] sono
    } più al tavolo.
gone-absent =
    💤 { $names } { $count ->
        [one] non giocava, e lascia
       *[other] non giocavano, e lasciano
    } il posto a chi aspetta.
gone-rotated =
    🔄 { $names } { $count ->
        [one] lascia il posto e si mette
       *[other] lasciano il posto e si mettono
    } in fila.
closed-stopped = 🏁 <b>Per stasera si chiude.</b>
closed-by = 🏁 <b>Per stasera si chiude</b>: l’ha deciso { $name }.
closed-idle = 🏁 <b>Il tavolo è chiuso</b>: non giocava nessuno da 15 minuti.
closed-empty = 🏁 <b>Il tavolo è chiuso:</b> si sono alzati tutti.
closed-solo = 🏁 <b>Per oggi basta così.</b> Alla prossima!
evening =
    La serata, dopo { $hands ->
        [one] una mano
       *[other] { $hands } mani
    }
evening-single-hands = I tornei sono fuori dal conto.
evening-net = Il tuo bilancio
evening-match = Vince il torneo { $match }
evening-best = La mano più bella
evening-reali = Più reali
evening-busts = Più mani sballate
evening-accuracy = Scelte giuste
evening-agreed = { $agreed } su { $decisions }
evening-slip = Una scelta costosa
evening-runs-on = Se riaprite il tavolo entro 12 ore, i conti continuano da qui.
match-won =
    🏆 { $names } { $count ->
        [one] vince il torneo!
       *[other] vincono il torneo a pari merito!
    }
match-stopped = 🏁 <b>Il torneo va a monte.</b> Non vince nessuno.
match-alone = Niente trofeo: chi vince, e almeno un’altra persona, devono giocare da sé metà delle mani.
match-unfair = Niente trofeo a un admin che ha fatto alzare un avversario.
match-cut-short = Le ultime mani sono saltate: erano rimasti in pochi ad avere fiches.
place-first = <b>Hai vinto tu</b>, su { $players } giocatori, con { chips }!
place-other = Arrivi al <b>{ $place }º posto</b> su { $players }, con { chips }.
place-trophy = Il trofeo è tuo!
podium-title = Sette e mezzo
podium-match = Torneo { $match }

## Answers to taps and commands

opened = Accomodati! Quando ci sono tutti, dai le carte.
reposted = Il tavolo c’è già: lo trovi più in basso.
table-elsewhere = Si gioca in un altro argomento di questo gruppo.
joined = Accomodati! Hai { chips }.
joined-late = Accomodati! Entri alla prossima mano.
joined-short = Accomodati! Però sei a secco: tocca «Ricarica».
joined-back = Rieccoti! Sei di nuovo in questa mano.
joined-again = Rieccoti! Rientri alla prossima mano.
back-after-hand = Rieccoti! Siamo andati avanti e la tua mano l’ho giocata io. Rientri alla prossima.
went-on = Si va avanti senza { $names }.
joined-match = Accomodati! Giochi appena finisce il torneo.
joined-line = Il tavolo è pieno, e in fila sei il numero { $place }. Ti chiamo appena si libera un posto.
seated = 🪑 { $name }, si è liberato un posto: è tuo!
seated-private = 🪑 In { $group } si è liberato un posto: è tuo!
left-line = Non sei più in fila.
left = Alla prossima!
left-later = Questa mano la finisco io per te, poi ti alzi.
left-match = Le tue fiches restano nel torneo e gioco io per te. Per tornare tocca «Mi siedo».
left-match-last = Non resta nessun altro: il torneo finisce qui.
sitting-out = Riposa pure, il posto resta tuo. Per rientrare tocca «Mi siedo».
sitting-out-later = Finisci questa mano, poi riposa pure: il posto resta tuo. Per rientrare tocca «Mi siedo».
bank-passed = Hai passato il banco.
match-planned = Alla prossima mano parte il torneo.
match-unplanned = Niente torneo: si gioca una mano alla volta.
dealt = Le carte sono in tavola.
dealt-bank = Il banco è tuo.
refilled = Ecco qua: ora hai { chips }.
refilled-unasked = 💰 { $name } era a secco e riparte con { $chips }.
hand-void = ♻️ Siamo tornati a un salvataggio, con le fiches di allora. La mano { $hand } era a metà e va a monte.
computer-added = { $name } si siede al tavolo.
removed = { $name } non è più al tavolo.
removed-later = { $name } finisce questa mano e poi si alza.
removed-match = { $name } è fuori. Le sue fiches restano nel torneo fino alla fine.
banned = { $name } non può più sedersi qui, finché un admin non scrive /unban.
unbanned = { $name } può di nuovo giocare qui.
stopping = Finiamo questa mano, poi si chiude.
stopping-after-match = Un torneo non si lascia a metà: si chiude quando è finito. Se devi andare, scrivi /leave.
kick-whom = Chi deve alzarsi? Sceglie un admin.
kick-unknown = Al tavolo nessuno si chiama { $name }.
kick-nobody = Non c’è più nessuno da far alzare.
ban-whom = Chi non deve più giocare qui? Sceglie un admin.
ban-unknown = Non conosco nessuno che si chiami { $name }. Prova a scrivere /ban in risposta a un suo messaggio.
ban-nobody = Scrivi /ban in risposta a un messaggio di quella persona.
unban-whom = Chi può tornare a giocare? Sceglie un admin.
unban-unknown = Tra gli esclusi nessuno si chiama { $name }.
unban-nobody = Qui nessuno è escluso.
name-shared = Qui più di una persona si chiama { $name }.
name-them = Scrivi { $command } con un nome, o in risposta a un messaggio di quella persona.
cancelled = Come non detto.
anonymous-tap = Può farlo solo un admin. Telegram non mi dice se a toccare è un admin anonimo: disattiva per un attimo «Resta anonimo».
checking = Uno alla volta! Riprova tra un attimo.
check-failed = Telegram non mi ha detto se sei admin. Riprova.
groups-only = Questo vale nei gruppi. Qui con /newgame giochi contro il computer.
not-allowed = Questo bot è privato: qui non posso giocare.
not-allowed-private = Questo bot è solo per chi gioca nei suoi gruppi. Siediti a un tavolo lì e le tue carte arriveranno qui.
blocked = Chi gestisce questo bot ti ha bloccato. Le tue fiches restano.
dismissed = 🚪 Chi gestisce questo bot ha chiuso le partite qui. Le fiches restano.
refusal-id = Se scrivi a chi lo gestisce, indica questo id: { $id }
owner-contact = Contatto: { $contact }
broadcast = 📣 <b>Da chi gestisce questo bot</b>
too-fast = Piano! Riprova tra un attimo.
held-back = Piano, non ti sto dietro! Le ultime cose le ho lasciate perdere: aspetta un minuto e riprova.
unclear = Non ho capito. Scrivi «carta», «sto» o quanto punti. Per il resto c’è /help.
whole-chips = Le fiches non si spezzano: punta un numero intero, come 20.
failed = Qualcosa è andato storto, ma non è cambiato niente. Riprova.
damaged = Non riesco più a leggere la partita di questa chat. Le fiches sono al sicuro, e chi gestisce il bot può sistemarla.
card-ready = Fatto! Le tue carte coperte te le mando qui. Torna pure al gruppo.
solo-heading = 🤖 <i>Contro il computer</i>
also-seated = 🪑 Sei al tavolo in { $group }.
only-in-group = Questo va scritto in { $group }: da qui non posso farlo.
which-game = Per quale partita? Dimmelo tu.
notify-on = Ti scrivo appena si apre il prossimo tavolo, se hai già avviato la chat con me. Se cambi idea, scrivi di nuovo /notify.
notify-off = Va bene, non ti avviso.
notify-ready = Fatto! Ti scrivo qui appena si apre un tavolo in { $group }.
notify-unasked = Ora posso scriverti qui. Se vuoi sapere quando si gioca in un gruppo, scrivi /notify lì.
notify-full = Ho già troppe persone da avvisare. Riprova dopo la prossima partita.
invitation = 🔔 In { $group } si gioca a Sette e mezzo! Vieni?
topic-set = 📌 D’ora in poi gioco solo in questo argomento. Per tornare come prima, un admin scrive <code>/topic off</code>.
topic-off = 📌 Gioco di nuovo in tutti gli argomenti.
topic-forums-only = Funziona nei gruppi con argomenti: scrivi /topic in quello dove devo giocare.
language-menu = 🌐 In che lingua vuoi che ti parli?
language-group = Ognuno sceglie la sua. Quella del gruppo è in /settings.
language-set = 🌐 D’ora in poi ti parlo in italiano.
friends-link =
    Chi apre questo link si siede al tavolo e gioca nella sua chat con me:
    { $link }
    Inoltra questo messaggio agli amici.
friends-share = Vieni a giocare a Sette e mezzo con me!
friends-picture = Vieni a fare una mano con noi!
friends-in-private = Qui basta toccare «Mi siedo». Per gli amici che non sono nel gruppo, scrivimi in privato e ti do un link.
friends-too-many = Hai già { $most } tavoli tuoi, e di più non si può. Li trovi con /start.
friends-dead-link = Questo link non funziona più. Chiedi quello nuovo a chi te l’ha mandato.
friends-host-only = Questo può farlo solo chi vi ha invitati.
friends-whom = Chi vuoi togliere? Cambio anche il link, così non può rientrare.
friends-removed = 🚪 Chi ti aveva invitato ti ha tolto da questo tavolo.
friends-call = 🔔 { $name } ti aspetta al tavolo!
friends-called =
    { $count ->
        [0] Non c’è nessun altro da chiamare.
        [one] Ho chiamato una persona.
       *[other] Ho chiamato { $count } persone.
    }
friends-called-lately = Li ho appena chiamati. Puoi riprovare tra { $minutes } min.
friends-muted = Va bene, non ti chiamo più finché non torni a sederti.

refused-anonymous = Admin anonimi e canali non hanno fiches. Per giocare tocca «Nuova partita» o «Mi siedo»: il tavolo mostrerà il tuo nome.
refused-admins-only = Può farlo solo un admin del gruppo.
refused-admins-host = In questo gruppo solo gli admin aprono e chiudono i tavoli e cambiano le regole.
refused-admins-or-opener = Le regole le cambia un admin, o chi ha aperto il tavolo.
refused-admins-or-seated = Il tavolo lo chiude un admin, chi l’ha aperto o chi gioca già da un po’. Se vuoi solo alzarti, scrivi /leave.
refused-admins-or-regulars = Il torneo lo propone un admin, chi ha aperto il tavolo o chi gioca già da un po’.
refused-table-closing = È l’ultima mano, poi si chiude.
refused-closes-after-match = Finito il torneo, si chiude.
refused-blind = Si punta al buio: vedrai la carta quando avranno puntato tutti.
refused-already-dealt = { dealt }
refused-no-table = Non c’è nessun tavolo. Aprine uno con /newgame.
refused-old-button = Questo pulsante è di prima. Usa l’ultimo messaggio, o scrivi /table.
refused-table-full = Il tavolo è pieno: più di 12 non ci stiamo.
refused-already-seated = Sei già al tavolo.
refused-not-seated = Prima siediti: tocca «Mi siedo».
refused-too-few = Da soli non si gioca: aspetta che si sieda qualcuno.
refused-too-few-chips = Al tavolo mancano le fiches: tocca «Ricarica».
refused-not-dealer = Dà le carte { $name }. Se non lo fa, tra { $seconds } s puoi darle tu.
refused-hand-in-play = Aspetta che finisca questa mano.
refused-no-hand = Le carte non sono ancora in tavola.
refused-not-in-hand = In questa mano non giochi.
refused-bank-does-not-bet = Il banco non punta: tu giochi dopo tutti gli altri.
refused-already-bet = Hai già puntato { $chips }.
refused-bet-out-of-range = Puoi puntare da { $least } a { $most }.
refused-bets-open = Calma: prima si punta.
refused-not-your-turn = Calma, non tocca ancora a te.
refused-turn-over = In questa mano hai già giocato.
refused-nobody-late = Non stiamo più aspettando nessuno.
refused-own-turn = Stiamo aspettando proprio te!
refused-cannot-burn = Si brucia solo un 4, una volta, prima di puntare.
refused-not-house-rule = Qui non si usa. Le regole della casa sono in /settings.
refused-enough-chips = Hai ancora { chips }! La ricarica è per chi scende sotto { $refill }.
refused-refill-in-hand = Finisci la mano, poi ricarichi.
refused-no-computer = Al tavolo non c’è nessun computer.
refused-double-tap = Hai toccato due volte: ne conto una.
refused-cannot-raise = Più di { $chips } non puoi puntare.
refused-table-open = Il tavolo c’è già.
refused-too-few-playing = Siamo troppo pochi. Chi riposa può rientrare con «Mi siedo».
refused-in-line = In fila sei il numero { $place }.
refused-line-full = Il tavolo è pieno, e in fila sono già in { $most }. Riprova più tardi.
refused-barred = Non puoi più giocare a questo tavolo.
refused-banned = Un admin ti ha escluso dai tavoli di questo gruppo.
refused-too-many-friends = A questo tavolo siete già in { $most }, e di più non si può. Chi vi ha invitati può togliere qualcuno.
refused-not-invited = Questo tavolo è su invito: fatti mandare il link.
refused-not-a-member = Per Telegram non sei più in questo gruppo. Se ci sei di nuovo, scrivi /table lì.
refused-too-many-bans = Gli esclusi sono { $most }, il massimo. Prima riammetti qualcuno con /unban.
refused-not-the-bank = Il banco lo passa chi ce l’ha.
refused-no-other-bank = Non c’è nessuno a cui passare il banco.
refused-stakes-unseen = La posta è salita, e chi dovrebbe tenere il banco non si è ancora fatto vivo. Aspetta, o rimetti le regole di prima.
refused-match-in-play = Aspetta che finisca il torneo.
refused-pot-in-play = Si sta giocando il piatto: aspetta che passi il banco.
refused-rounds-out-of-range = Un torneo dura da 1 a { $most } giri. Scrivi quanti dopo /match; se non scrivi niente, sono almeno 8 mani.

## Balances, rankings and past hands

balance-stake = (di cui { $stake } in gioco)
balance-stack = (e { $stack } nel torneo)
balance-pot = · 🍯 di cui { $pot } nel piatto
balance-solo = Contro il computer
balance-none = Non hai ancora fiches. In ogni gruppo si parte con { $chips }: prova /newgame.
balance-more =
    …e { $count ->
        [one] un altro
       *[other] altri { $count }
    }. Scrivi /balance in un gruppo per vedere quello.
top-title = 💰 <b>Stagione { $season }</b> · chi vince e chi perde
top-trophies = 🏆 <b>Stagione { $season }</b> · trofei
top-empty = La classifica è ancora vuota. Ci si entra vincendo fiches nelle mani normali, o trofei nei tornei.
top-people-only = Quello che si vince ai computer non conta.
top-place = { $name }: { $place }º posto su { $people }.
top-unranked = { $name }: gioca una mano fuori dai tornei ed entri in classifica.
stats-none = 📊 { $name }, in questa stagione qui non hai ancora giocato.
stats =
    📊 { $name }, in questa stagione
    Mani giocate: { $hands } · vinte: { $wins } ({ $percent }%)
    Mani sballate: { $busts } · reali: { $reali }
    Bilancio: { $net } · ricariche: { $refills }
stats-best = La mano più bella: { $net }, con { $cards }
stats-bank = Mani col banco: { $hands } · bilancio: { $net }
stats-matches = Tornei: { $matches } · 🏆 trofei: { $trophies }
stats-matches-solo = Tornei: { $matches }
stats-accuracy = 🎓 Scelte giuste: { $percent }% su { $decisions }
stats-recent = Nelle ultime { $decisions }: { $percent }%
stats-habit = Il vizio che ti costa di più: { $habit }, circa { chips }
habit-standing = stare troppo presto
habit-drawing = una carta di troppo
habit-betting-low = puntare troppo poco con una carta buona
habit-betting-high = puntare troppo con una carta debole
history-empty = Qui non si è ancora giocato.
history-verify = Dubbi sul mazzo? Scrivi /verify e il numero della mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Seed: <code>{ $seed }</code>
    Impronta: <code>{ $fingerprint }</code>
verify-deck = Mazzo: <code>{ $cards }</code>
verify-reshuffle = Rimescolata { $number }: <code>{ $cards }</code>
verify-burned = (🔥 prima ha bruciato <code>{ $card }</code>)
verify-how = L’impronta, che si può leggere già quando si danno le carte, è lo SHA-256 del seed. Il mazzo è in ordine di SHA-256 di <code>seed:carta</code>. Quindi era deciso prima che qualcuno puntasse.
verify-unknown = Questa mano non la trovo. Le ultime sono in /history: prova /verify con uno di quei numeri.
season-question =
    🔄 <b>Cominciamo la stagione { $season }?</b>
    Si torna tutti a { $chips } fiches, e classifica e statistiche ripartono da zero. La classifica di adesso resta in /top.
season-erases = ⚠️ Quella della stagione { $season } sparisce per sempre.
season-anonymous = Telegram non mi dice se a toccare è un admin anonimo. Per dire sì, scrivi <code>/newseason { $season }</code>.
season-started = 🔄 { $name } apre la <b>stagione { $season }</b>: { $chips } fiches a testa.
season-toast = Si ricomincia da capo!

## House rules

settings-title = ⚙️ <b>Regole della casa</b>: { $preset }
settings-open = Le cambiano gli admin e chi ha aperto il tavolo.
settings-locked = 🔒 Le cambiano solo gli admin.
settings-solo = Queste valgono qui. Per quelle di un gruppo, scrivi /settings nel gruppo.
settings-friends = Può cambiarle chiunque sia al tavolo.
settings-saved = Fatto.
not-your-menu = Questo menu l’ha aperto qualcun altro. Per averne uno tuo scrivi /settings.
changed-hand = ⚙️ { $name } cambia le regole. Dalla prossima mano:
changed-match = ⚙️ { $name } cambia le regole. Finito il torneo:
changed-now = ⚙️ { $name } ha fatto un cambio:
changed-lock-on = 🔒 { $name } ha messo il lucchetto: ora le regole le cambiano solo gli admin.
changed-lock-off = 🔓 { $name } ha tolto il lucchetto alle regole.
setting-preset = Regole
preset-own = a modo vostro
preset-classic = Classico
about-preset-classic = c’è la matta, e chi fa reale vince doppio e prende il banco.
preset-family = In famiglia
about-preset-family = carta coperta, il 4 si brucia e il banco gira per tutti.
preset-spanish = Siete y media
about-preset-spanish = niente matta, ogni 7½ vince doppio, si rilancia e c’è la carta coperta.
preset-piatto = Piatto
about-preset-piatto = si sfida il banco uno alla volta, per il suo piatto.
page-play = 🃏 La mano
page-wins = 👑 Le vincite
page-table = ⏱ Tempo e posta
page-house = 🏠 Tutto il resto
overruled-burn = ⚠️ Al buio non puoi sapere di avere un 4, quindi non si brucia.
overruled-reale = ⚠️ Senza matta nessun reale vince triplo.
overruled-pace = ⚠️ Il piatto si gioca comunque uno alla volta.
overruled-bank_passes = ⚠️ Con il piatto, il banco passa solo alla fine del suo giro.

setting-language = Lingua
about-language = La lingua in cui parlo al gruppo. Ognuno può scegliere la sua con /language.
choice-language-opener = di chi ha aperto
setting-pace = Si gioca
about-pace = Quando siete in tanti, giocando tutti insieme si aspetta molto meno. Il banco resta per ultimo.
choice-pace-turns = a turno
choice-pace-together = tutti insieme
setting-seconds = Tempo a mossa
about-seconds = Quando scade, gli altri possono andare avanti senza aspettare. Dopo il triplo del tempo vado avanti io.
choice-seconds-20 = 20 secondi
choice-seconds-60 = 60 secondi
choice-seconds-120 = 2 minuti
choice-seconds-300 = 5 minuti
setting-min_bet = Puntate
about-min_bet = Quanto si punta, come minimo e come massimo.
setting-ties = Se si fa pari
about-ties = Chi vince quando hai lo stesso punto del banco.
choice-ties-bank = vince il banco
choice-ties-returned = non perde nessuno
setting-matta = Matta
about-matta = È il jolly: il Re di denari, o di quadri con le carte francesi. Vale ½ oppure da 1 a 7. In certe case non vale mai ½.
choice-matta-on = sì
choice-matta-off = no
choice-matta-whole = sì, ma mai ½
setting-reale = Chi fa reale
about-reale = Quanto vince chi fa reale contro il banco.
choice-reale-double = vince doppio
choice-reale-single = vince la puntata
choice-reale-triple = doppio, triplo con la matta
setting-bank_reale = Reale del banco
about-bank_reale = Quanto incassa il banco con il reale.
choice-bank_reale-double = incassa doppio
choice-bank_reale-single = incassa la puntata
setting-bank_passes = Il banco passa
about-bank_passes = Quando tocca a un altro tenere il banco.
choice-bank_passes-reale = a chi fa reale
choice-bank_passes-hand = a ogni mano
choice-bank_passes-round = a chi fa reale, o dopo un giro
setting-burn = Bruciare il 4
about-burn = Se la prima carta è un 4 puoi mostrarlo e fartelo cambiare, una volta sola, prima di puntare.
choice-burn-off = no
choice-burn-on = sì
setting-cover = Carta coperta
about-cover = Puoi scoprire la tua carta e chiedere coperta quella dopo.
choice-cover-off = no
choice-cover-on = sì
setting-suits = Carte
about-suits = Sono sempre le stesse 40, cambiano solo i semi.
choice-suits-neapolitan = napoletane
choice-suits-french = francesi
setting-pictures = Immagini
about-pictures = Se in chat mando il tavolo, le carte e i conti come immagini, o solo per scritto.
choice-pictures-on = sì
choice-pictures-off = no
setting-computers = Computer
about-computers = Se ai posti liberi possono sedersi i computer.
choice-computers-on = sì
choice-computers-off = no
setting-hints = Consigli
about-hints = Un pulsante che ti dice all’orecchio le probabilità e la mossa migliore. Contro il computer ti dico anche dove hai sbagliato.
choice-hints-off = no
choice-hints-on = sì
setting-betting = Come si punta
about-betting = Se prima di puntare guardi la carta, e se al tuo turno puoi rilanciare.
choice-betting-seen = vista la carta
choice-betting-blind = al buio
choice-betting-raise = col rilancio
setting-reale_is = È reale
about-reale_is = Quale 7½ vale come reale: vince di più, batte gli altri 7½ e prende il banco.
choice-reale_is-two = 7½ con due carte
choice-reale_is-any = ogni 7½
setting-bank = Il banco gioca
about-bank = Contro tutti nella stessa mano, o contro uno alla volta per il piatto.
choice-bank-table = contro tutti
choice-bank-pot = per il piatto
setting-hosts = Chi comanda
about-hosts = Chi apre e chiude i tavoli e cambia le regole. Questo lo decide solo un admin.
choice-hosts-anybody = chiunque
choice-hosts-admins = solo gli admin

rules-goal =
    📖 <b>Qui si gioca così</b>
    Devi avvicinarti a 7½ più del banco, senza sballare.
    Le carte sono 40: { $suits }. Ognuna vale il suo numero, e le figure ({ $figures }) valgono ½.
rules-matta = Il { $card } ⭐ è la <b>matta</b>: vale ½ oppure da 1 a 7, come ti fa più comodo.
rules-matta-whole = Il { $card } ⭐ è la <b>matta</b>: vale da 1 a 7, come ti fa più comodo, e mai ½.
rules-pot = Il banco mette { $chips } nel <b>piatto</b>, o tutto quello che ha se è meno, e lo si sfida uno alla volta. Quello che perdi finisce nel piatto, e più del piatto non si vince.
rules-deal-seen = Ricevi una carta coperta, la guardi e punti.
rules-deal-blind = Prima punti; la carta coperta la vedi quando hanno puntato tutti.
rules-bets-table = Si punta da { $least } a { $most }, finché bastano le fiches tue e del banco.
rules-bets-pot = Si punta da { $least } fino a tutto il piatto, finché bastano le tue fiches.
rules-burn = Prima di puntare puoi bruciare un 4, una volta: lo mostri e ricevi un’altra carta.
rules-pace-turns = A turno si dice «carta», che arriva scoperta, oppure «sto».
rules-pace-together = Tutti insieme si dice «carta», che arriva scoperta, oppure «sto».
rules-pace-pot = Poi dici «carta», che arriva scoperta, oppure «sto».
rules-raise = Al tuo turno puoi rilanciare, fino al tuo limite.
rules-cover = Puoi scoprire la tua carta e chiedere coperta quella dopo.
rules-bank = Il banco gioca per ultimo.
rules-win = Se superi 7½ hai sballato e perdi. Se batti il banco, o se sballa lui, vinci quanto hai puntato.
rules-ties-bank = Pari vince il banco.
rules-ties-returned = Chi fa pari si riprende la puntata.
rules-reale-is-two = Il <b>reale</b> è 7½ con due carte, e batte ogni altro 7½.
rules-reale-is-any = Ogni 7½ è un <b>reale</b>.
rules-reale-double = Chi fa reale vince doppio.
rules-reale-single = Chi fa reale vince solo quanto ha puntato.
rules-reale-triple = Chi fa reale vince doppio, e triplo se lo fa con la matta.
rules-bank-reale-double = Se fa reale il banco si paga doppio, tranne chi ha già sballato o ha un reale.
rules-bank-reale-single = Se fa reale il banco si paga solo la puntata.
rules-passes-reale = Chi vince con un reale prende il banco.
rules-passes-hand = A ogni mano il banco passa al vicino.
rules-passes-round = Chi vince con un reale prende il banco. Se no il banco passa al vicino dopo tante mani quanti siete.
rules-passes-pot = Quando hanno giocato tutti, o nel piatto non c’è più la puntata minima, il banco si tiene quel che resta e passa al vicino.
rules-time = Hai { $time } per pensarci. Puoi giocare anche in ritardo, finché gli altri non vanno avanti senza di te; dopo il triplo del tempo vado avanti io. In quel caso punto il minimo, chiedo carta sotto il 5 e ti tengo il posto finché non torni.
rules-chips = Si gioca senza soldi veri. Parti con { $chips } fiches, e se resti a secco /refill ti riporta a { $refill }. Le regole si cambiano con /settings.
rules-match = Questo è un torneo: si parte tutti alla pari, non si ricarica, e vince chi alla fine ha più fiches. Per chi si alza gioco io.
rules-change-hand = ⚠️ Queste regole valgono per questa mano. Dalla prossima cambiano: guarda /settings.
rules-change-match = ⚠️ Queste regole valgono per questo torneo. Dopo cambiano: guarda /settings.
guide-caption = 📖 <b>Come si gioca a Sette e mezzo</b>. Giocaci con { $bot }.
guide-goal = Avvicinati a 7½ più del banco, senza superarlo.
guide-numbers = Ogni carta vale il suo numero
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
guide-bust = Oltre 7½ si sballa
guide-ties-bank = Pari vince il banco
guide-ties-returned = Pari non perde nessuno

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, come a Natale: da 2 a 12 giocatori, senza soldi veri.

    Devi avvicinarti a 7½ più del banco, senza sballare. Le figure valgono ½.
    Ti do una carta coperta, punti, e poi «carta» o «sto». Si fa tutto con i pulsanti.
start =
    🃏 <b>Sette e mezzo</b>, come a Natale, ma senza soldi veri.

    Devi avvicinarti a 7½ più del banco, senza sballare. Le figure valgono ½.
    Fai subito una mano contro il computer, invita gli amici o aggiungimi a un gruppo. Le tue carte coperte te le mando qui.
help = 🃏 <b>Sette e mezzo</b>: apri un tavolo, al resto pensano i pulsanti. Puoi anche scrivere «carta», «sto» o una puntata, in privato o in risposta al tavolo.
privacy =
    🔐 <b>Cosa conservo</b>
    • Per ogni gruppo o tavolo di amici in cui giochi: il tuo id Telegram, il nome, le fiches e le statistiche, e il nome e le regole del gruppo. Restano finché non vengono cancellati. Il tuo username resta finché sei al tavolo.
    • Se hai giocato: la lingua del tuo telefono, l’ultima volta che hai preso posto in ogni gruppo, se posso scriverti e se sei alle prime mani. Anche la lingua che scegli con /language e l’emoji che scegli come faccia.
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
command-match = Fai un torneo
command-table = Rimetti il tavolo in fondo alla chat
command-balance = Quante fiches hai
command-refill = Ricarica le fiches
command-leave = Alzati dal tavolo
command-stop = Ultima mano, poi si chiude
command-notify = Fatti avvisare quando si gioca
command-top = La classifica
command-stats = Come stai andando
command-history = Le ultime mani
command-verify = Controlla il mazzo di una mano
command-rules = Come si gioca qui
command-settings = Cambia le regole della casa
command-topic = Gioca solo in questo argomento (admin)
command-kick = Fai alzare un giocatore (admin)
command-ban = Escludi un giocatore da tutti i tavoli (admin)
command-unban = Riammetti un giocatore escluso (admin)
command-newseason = Ricomincia da zero (admin)
command-invite = Invita gli amici, senza un gruppo
command-language = La tua lingua
command-privacy = Cosa so di te
command-help = Tutti i comandi
bot-description = 🃏 Sette e mezzo, come a Natale: avvicinati a 7½ più del banco, senza sballare. Aggiungimi a un gruppo per giocare da 2 a 12, o sfida qui il computer. Si gioca senza soldi veri.
bot-short-description = Sette e mezzo con amici e parenti, o contro il computer. Senza soldi veri.

## The live table

button-live = Apri il tavolo
live-own = 🃏 Stai giocando al tavolo. Se lo chiudi, continuiamo qui.
live-all = 🃏 Sono tutti al tavolo. Aprilo per guardare, o siediti con loro.
live-open = Ecco il tavolo, accomodati!
live-stranger = Questo tavolo è solo per chi fa parte della sua chat.
live-join-first = Telegram non mi dice se sei nel gruppo. Tocca «Mi siedo» lì, poi riapri il tavolo.
live-unknown = Questo link non porta a nessun tavolo. Usa il pulsante che trovi in chat.
live-outside = Apri il tavolo da Telegram, con il pulsante che trovi in chat.
live-expired = Questa pagina è aperta da un giorno. Chiudila e riaprila dalla chat.
live-crowded = C’è già troppa gente a guardare. Segui la partita in chat.
live-elsewhere = Hai il tavolo aperto in troppi posti.
live-reopen = Riprova
live-connecting = Ti porto al tavolo…
live-offline = È caduta la linea. Riprovo…
live-unsent = La tua mossa parte appena torna la linea.
live-missed = La linea è tornata tardi, e la tua mossa non è arrivata in tempo.
live-no-reminders = Non posso scriverti: se chiudi il tavolo non ricevi le carte, e non ti chiamo quando tocca a te.
live-closed = Il tavolo è chiuso.
live-too-late = Troppo tardi: siamo già andati avanti.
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
live-solo = Una mano contro il computer?
live-settings = Regole della casa
live-match = Torneo
live-hands = { $hands } mani
live-minutes = circa { $minutes } min
live-showdown = Carte in tavola…
live-nudge = Sollecita
live-reactions = Di’ la tua
live-show-reactions = Battute
live-large-type = Caratteri grandi
live-face = La tua faccia
live-leader = in testa

## Reactions: short enough for a bubble

reaction-bust = Sballa!
reaction-lucky = Che fortuna!
reaction-dare = Un’altra, dai!
reaction-unlucky = Che sfortuna!
reaction-bluff = Stai bluffando!
reaction-bravo = Bella giocata!
reaction-nudge = Dai, { $name }!
