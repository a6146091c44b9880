# Model-written. Toasts, alerts, buttons, command descriptions and words in pictures are plain
# text. Everything else is Telegram's HTML.

number = { $number }
chips =
    { $chips ->
        [one] { $chips } fiche
       *[other] { $chips } fiches
    }
player = Giocatore
forgotten = Qualcuno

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
initial-F = F
initial-C = C
initial-R = R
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
button-add = 👥 Aggiungimi a un gruppo
button-join = Mi siedo
button-leave = Mi alzo
button-finish = Basta così
button-deal = 🃏 Dai le carte
button-next = 🃏 Un’altra mano
button-refill = 💰 Ricarica
button-add-computer = 🤖 Aggiungi computer
button-remove-computer = Togli computer
button-link-lobby = 📩 Ricevi le carte in privato
button-link = 📩 Mandamela in privato
button-peek = 👁 La mia carta
button-max = Max
button-max-chips = Max { $chips }
button-hit = 🃏 Carta
button-stand = ✋ Sto
button-burn = 🔥 Brucia il 4
button-cover = 🎴 Carta coperta
button-hint = 💡 Consiglio
button-back = ‹ Indietro
button-lock = 🔒 Solo admin
button-unlock = 🔓 Sblocca
button-season = 🔄 Nuova stagione
button-season-yes = Sì, inizia una nuova stagione
button-last-season = Stagione scorsa

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } posti
lobby-goal = Avvicinati a 7½ più del banco, senza sballare. Le figure valgono ½.
next-too-few = Bisogna essere almeno in due: tocca «Mi siedo» o aggiungi un computer.
next-too-few-people = Bisogna essere almeno in due: tocca «Mi siedo».
next-no-bank = Al tavolo non ci sono abbastanza fiches. Tocca «Ricarica» o scrivi /refill.
next-anybody = Chiunque al tavolo può dare le carte.
next-dealer = Dà le carte { $name }. Dopo 20 secondi può farlo chiunque.
seat-short = salta la mano, poche fiches
seat-waiting = gioca dalla prossima
seat-leaving = si alza
hand-title = 🃏 <b>Mano { $hand }</b>
hand-fingerprint = 🔒 <i>impronta del mazzo</i>
hand-deadline = ⏱ Il tempo scade { $time }
hand-within = tra { $time }
hand-limit = Le fiches del banco abbassano il limite a { $most }.
hand-last = 🏁 Ultima mano: poi il tavolo chiude.
call-bets = Guarda la tua carta e punta: da { $least } a { $most }.
call-player = 👉 { $name }: carta o stai?
call-everybody = 👉 Si gioca tutti insieme: carta o stai?
call-bank = 👉 Tocca al banco, { $name }: carta o stai?
call-late = ⏰ { $names }: carta o stai? Il tavolo aspetta.
call-late-bet = ⏰ { $names }: il tavolo aspetta la puntata.
note-bank = banco
note-bust = sballato
note-reale = reale!
note-tie = pari

## One player's own hand

your-card = La tua carta: { $card }
your-hand = La tua mano: { $cards } = { $total }
your-total = Totale: { $total }
your-stake = Hai puntato: { $chips }
status-bet = Fai la tua puntata: da { $least } a { $most }.
status-turn = 👉 Tocca a te: carta o stai?
status-wait = Aspetta il tuo turno.
status-bank = 🏦 Tieni il banco: giochi dopo tutti gli altri.
status-bust = 💥 Hai sballato!
status-sette-e-mezzo = ✨ Sette e mezzo!
status-reale = 👑 Sette e mezzo reale!
toast-bet = Punti { $chips }. La tua carta: { $card }.
toast-stand = Stai con { $total }.
toast-drawn = { $card }. Totale: { $total }.
hint =
    Hai { $total }. Con un’altra carta:
    • { $bust }% di sballare
    • { $exact }% di fare 7½
    Conviene: { $move }.
hint-hit = chiedere carta
hint-stand = stare

## The settlement

settled-title = 🃏 <b>Mano { $hand }</b> · i conti
picture-title = Mano { $hand }
picture-seat = Posto { $seat }
picture-computer = { $name } (bot)
why-bank = banco
why-bank-busted = banco sballato
why-bank-made = banco, reale!
why-bust = sballato
why-both-reale = reale anche il banco
why-bank-reale = reale del banco
why-reale = reale!
why-bank-bust = il banco ha sballato
why-higher = batte il banco
why-tie = pari, vince il banco
why-returned = pari, puntata resa
why-lower = sotto il banco
moment-reale = 👑 <b>Sette e mezzo reale</b> per { $names }!
moment-bank-reale = 👑 <b>Sette e mezzo reale</b> del banco!
bank-stays = 🏦 Il banco resta a { $name }.
bank-passes = 🎉 Il banco passa a { $name }!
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
        [one] perde
       *[other] perdono
    } il posto dopo due mani senza giocare. Si può rientrare in ogni momento.
closed-stopped = 🏁 <b>Il tavolo è chiuso.</b>
closed-idle = 🏁 <b>Il tavolo è chiuso</b> dopo 15 minuti senza giocare.
closed-empty = 🏁 <b>Il tavolo è chiuso:</b> si sono alzati tutti.
evening =
    La serata, dopo { $hands ->
        [one] una mano
       *[other] { $hands } mani
    }:

## Answers to taps and commands

opened = Sei al tavolo. Dai le carte quando ci sono tutti.
opened-solo = Ecco la tua carta.
reposted = C’è già un tavolo aperto: eccolo di nuovo.
table-elsewhere = Il tavolo è aperto in un altro argomento di questo gruppo.
joined = Sei al tavolo, con { chips }.
joined-late = Sei al tavolo: giochi dalla prossima mano.
left = Hai lasciato il tavolo.
left-later = Ti alzi dopo questa mano. La puntata resta valida.
dealt = Le carte sono date.
dealt-bank = Tieni tu il banco.
refilled = Ora hai { chips }.
computer-added = { $name } si siede al tavolo.
removed = { $name } non è più al tavolo.
removed-later = { $name } lascia il tavolo dopo questa mano.
stopping = Il tavolo chiude dopo questa mano.
kick-whom = Chi deve lasciare il tavolo? Può scegliere un admin.
checking = Troppe richieste insieme. Riprova tra un attimo.
check-failed = Telegram non mi ha detto se sei admin. Riprova.
admins-only = Può farlo solo un admin del gruppo.
admins-or-seated = Può chiudere il tavolo solo chi sta giocando, o un admin.
admins-or-opener = Può cambiare le regole solo un admin, o chi ha aperto il tavolo.
groups-only = Questo funziona nei gruppi. Qui /newgame inizia una partita contro il computer.
anonymous = Admin anonimi e canali non hanno fiches. Per giocare tocca «Nuova partita» o «Mi siedo»: il tavolo mostrerà il tuo nome.
not-allowed = Questo bot è privato e non è attivo in questa chat. Chi lo gestisce può aggiungere l’id { $chat } ad ALLOWED_CHATS.
not-allowed-private = Questo bot è solo per chi gioca nei suoi gruppi. Siediti a un tavolo lì e le tue carte arriveranno qui. Chi lo gestisce può anche aggiungere l’id { $chat } ad ALLOWED_CHATS.
too-fast = Con calma! Riprova tra un attimo.
failed = Qualcosa è andato storto e non è cambiato nulla. Riprova.
card-ready = Tutto pronto: le tue carte coperte arriveranno qui. Torna pure al gruppo!

refused-no-table = Non c’è un tavolo aperto. Aprine uno con /newgame.
refused-old-button = Questo pulsante è vecchio. Usa l’ultimo messaggio o scrivi /table.
refused-unseen-card = Hai appena preso una carta. Riprova quando il messaggio la mostra.
refused-table-full = Il tavolo è pieno: i posti sono 12.
refused-already-seated = Sei già al tavolo.
refused-not-seated = Non sei al tavolo. Tocca «Mi siedo».
refused-too-few = Bisogna essere almeno in due. Aspetta qualcuno o aggiungi un computer.
refused-too-few-chips = Al tavolo non ci sono abbastanza fiches. Tocca «Ricarica» o scrivi /refill.
refused-not-dealer = Dà le carte { $name }. Tu puoi farlo tra { $seconds } s.
refused-hand-in-play = C’è una mano in corso. Aspetta che finisca.
refused-no-hand = Non c’è una mano in corso.
refused-not-in-hand = Non sei in questa mano. Chi è al tavolo gioca la prossima.
refused-bank-does-not-bet = Tieni il banco: non punti e giochi dopo tutti gli altri.
refused-already-bet = Hai puntato { $chips } e la puntata non si cambia.
refused-bet-out-of-range = Puoi puntare da { $least } a { $most }.
refused-bets-open = Non ancora: prima si punta.
refused-not-your-turn = Non tocca ancora a te.
refused-turn-over = Il tuo turno è finito.
refused-cannot-burn = Si brucia solo un 4, una volta, prima di puntare.
refused-not-house-rule = Le regole della casa non lo prevedono. Guarda /settings.
refused-enough-chips = Hai { chips }. La ricarica è per chi ne ha meno di { $refill }.
refused-refill-in-hand = Puoi ricaricare alla fine di questa mano.
refused-no-computer = Non ci sono computer al tavolo.

## Balances, rankings and past hands

balance-stake = (di cui { $stake } in gioco)
balance-solo = Contro il computer
balance-none = Non hai ancora fiches. In ogni gruppo si parte con { $chips }. Prova /newgame.
balance-more = …e altri { $count }. Scrivi /balance in un gruppo per vedere quello.
top-title = 🏆 <b>Stagione { $season }</b> · vincite nette
top-empty = Non è stata giocata nessuna mano.
top-place = { $name }: { $place }º posto su { $people }.
top-unranked = { $name }: gioca una mano per entrare in classifica.
stats-none = 📊 { $name } non ha ancora giocato qui in questa stagione.
stats =
    📊 { $name }, in questa stagione
    Mani: { $hands } · vinte: { $wins } ({ $percent }%)
    Sballate: { $busts } · reali: { $reali }
    Vincite nette: { $net } · ricariche: { $refills }
stats-best = Mano migliore: { $cards }, { $net }
stats-bank = Mani al banco: { $hands } · risultato: { $net }
history-empty = Qui non è stata ancora giocata nessuna mano.
history-verify = Per controllare una mescolata scrivi /verify e il numero della mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Seed: <code>{ $seed }</code>
    Impronta: <code>{ $fingerprint }</code>
verify-deck = Mazzo: <code>{ $cards }</code>
verify-reshuffle = Rimescolata { $number }: <code>{ $cards }</code>
verify-how = L’impronta, mostrata quando si danno le carte, è lo SHA-256 del seed. Il mazzo è ordinato per SHA-256 di <code>seed:carta</code>. Quindi era già deciso prima delle puntate. F, C e R sono le figure; d, c, s e b sono denari, coppe, spade e bastoni.
verify-unknown = Non trovo questa mano tra quelle finite. /history mostra le ultime: prova /verify con uno di quei numeri.
season-question =
    🔄 <b>Iniziare la stagione { $season }?</b>
    Tutti tornano a { $chips } fiches; classifica e statistiche ripartono da zero. La classifica di questa stagione resta in /top.
season-started = 🔄 { $name } ha aperto la <b>stagione { $season }</b>: { $chips } fiches per tutti.
season-toast = È iniziata una nuova stagione.

## House rules

settings-title = ⚙️ <b>Regole della casa</b>
settings-open = Possono cambiarle gli admin e chi ha aperto il tavolo.
settings-locked = 🔒 Possono cambiarle solo gli admin.
settings-when = Le modifiche valgono dalla prossima mano.
settings-saved = Fatto.
changed = ⚙️ { $name } ha cambiato una regola, dalla prossima mano. { $setting }: <b>{ $choice }</b>.
changed-now = ⚙️ { $name } ha cambiato un’impostazione. { $setting }: <b>{ $choice }</b>.
changed-lock-on = 🔒 { $name } ha bloccato le regole della casa: possono cambiarle solo gli admin.
changed-lock-off = 🔓 { $name } ha sbloccato le regole della casa.

setting-language = Lingua
about-language = La lingua che parlo in questa chat.
choice-language-opener = di chi ha aperto
choice-language-en = English
choice-language-it = Italiano
choice-language-es = Español
setting-pace = Ritmo
about-pace = Giocare tutti insieme, prima del banco, sveltisce i tavoli grandi.
choice-pace-turns = a turno
choice-pace-together = tutti insieme
setting-seconds = Tempo per decidere
about-seconds = Quando scade, si punta il minimo o si sta.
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
about-matta = Il jolly: il Re di denari, o di quadri con i semi francesi.
choice-matta-on = sì
choice-matta-off = senza
setting-reale = Reale del giocatore
about-reale = Quanto vince un giocatore con 7½ in due carte.
choice-reale-double = vince doppio
choice-reale-single = vince la posta
choice-reale-triple = doppio, triplo con la matta
setting-bank_reale = Reale del banco
about-bank_reale = Quanto incassa il banco con 7½ in due carte.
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
about-pictures = Carte coperte e conti come immagini, oppure solo come testo.
choice-pictures-on = sì
choice-pictures-off = no
setting-computers = Computer al tavolo
about-computers = Se i computer possono occupare i posti liberi.
choice-computers-on = sì
choice-computers-off = no
setting-hints = Consigli
about-hints = Un pulsante che dice in privato le probabilità e la mossa migliore.
choice-hints-off = no
choice-hints-on = sì

rules-goal =
    📖 <b>Come si gioca qui</b>
    Avvicinati a 7½ più del banco, senza sballare.
    Le carte sono 40: { $suits }. I numeri contano per quello che sono, le figure ({ $figures }) ½.
rules-matta = Il { $card } ⭐ è la <b>matta</b>: vale ½ oppure da 1 a 7, come ti fa più comodo.
rules-deal = Ognuno riceve una carta coperta. Guardala e punta da { $least } a { $most }, finché bastano le fiches tue e del banco.
rules-burn = Prima di puntare puoi bruciare un 4, una volta: lo mostri e ricevi un’altra carta.
rules-pace-turns = A turno, ognuno dice «carta» (la riceve scoperta) oppure «sto».
rules-pace-together = Tutti insieme, ognuno dice «carta» (la riceve scoperta) oppure «sto».
rules-cover = Puoi scoprire la tua carta e ricevere coperta la successiva.
rules-bank = Il banco gioca per ultimo.
rules-win = Oltre 7½ hai sballato e perdi. Altrimenti vinci la puntata se batti il banco, o se sballa lui.
rules-ties-bank = A pari punto vince il banco.
rules-ties-returned = A pari punto ti riprendi la puntata.
rules-reale-double = Il <b>reale</b>, 7½ con due carte, batte ogni altro 7½ e vince doppio.
rules-reale-single = Il <b>reale</b>, 7½ con due carte, batte ogni altro 7½.
rules-reale-triple = Il <b>reale</b>, 7½ con due carte, batte ogni altro 7½ e vince doppio, o triplo con la matta.
rules-bank-reale-double = Il reale del banco incassa doppio, tranne che dagli sballati e dagli altri reali.
rules-bank-reale-single = Il reale del banco incassa la sola puntata.
rules-passes-reale = Chi vince con un reale prende il banco.
rules-passes-hand = Dopo ogni mano il banco passa al posto successivo.
rules-passes-round = Chi vince con un reale prende il banco. Altrimenti passa dopo tante mani quanti sono i posti.
rules-time = Hai { $time } per ogni decisione. Poi si punta il minimo o si sta, e il banco tira sotto il 5.
rules-chips = Le fiches sono finte. Si parte con { $chips } e /refill ti riporta a { $refill }. Le regole si cambiano con /settings.

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, da 2 a 12 giocatori, con fiches finte.

    Avvicinati a 7½ più del banco, senza sballare. Le figure valgono ½.
    Ricevi una carta coperta, punti, poi «carta» o «sto»: tutto con i pulsanti.
start =
    🃏 <b>Sette e mezzo</b>, con fiches finte.

    Avvicinati a 7½ più del banco, senza sballare. Le figure valgono ½.
    Gioca subito contro il computer, o aggiungimi a un gruppo per giocare fino a 12 persone. Le tue carte coperte arrivano qui.
help = 🃏 <b>Sette e mezzo</b>: apri un tavolo, al resto pensano i pulsanti.
privacy =
    🔐 <b>Cosa conservo</b>
    • Per ogni gruppo in cui giochi: il tuo id Telegram, il nome, le fiches e le statistiche, e il nome e le regole del gruppo. Restano finché non vengono cancellati. Il tuo username resta finché sei al tavolo.
    • Le ultime 200 mani di un gruppo, fino a 90 giorni dopo l’ultima.
    • Una chat in cui nessuno ha giocato, per 30 giorni.
    • La mia risposta a un tocco per 5 minuti e il numero di un comando per 25 ore, per non fare nulla due volte.

    Non conservo le tue conversazioni. Chi gestisce questo bot può cancellare i tuoi dati: serve il tuo id, <code>{ $user }</code>.

command-newgame = Apri un tavolo
command-table = Mostra di nuovo il tavolo
command-balance = Le tue fiches
command-refill = Ricarica le fiches
command-leave = Alzati dal tavolo
command-stop = Chiudi il tavolo dopo questa mano
command-top = La classifica
command-stats = Le tue statistiche
command-history = Le ultime mani
command-verify = Controlla la mescolata di una mano
command-rules = Le regole in questa chat
command-settings = Regole della casa e lingua
command-kick = Fai alzare un giocatore (admin)
command-newseason = Ricomincia da zero (admin)
command-privacy = Quali dati conservo
command-help = Elenco dei comandi
bot-description = 🃏 Sette e mezzo: avvicinati a 7½ più del banco, senza sballare. Aggiungimi a un gruppo per giocare da 2 a 12, o sfida qui il computer. Le fiches sono finte.
bot-short-description = Sette e mezzo con gli amici in un gruppo, o contro il computer. Solo fiches finte.
