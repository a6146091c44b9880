# Model-written. Toasts, alerts, buttons, command descriptions and words in pictures are plain
# text. Everything else is Telegram's HTML.

number = { $number }
language-name = Español
chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
list = { $names } { INITIAL($name) ->
        [i] e
       *[other] y
    } { $name }
player = Jugador
forgotten = Alguien
typed-hit = carta, otra, otra carta, pido, pido carta
typed-stand = me planto, planto, plantarse, plantado, plantada
typed-burn = quemo, quemar, quemar el 4, quemo el 4
typed-cover = tapada, carta tapada
typed-bet = apuesto, apuesta, subo, subo a, subir a
typed-max = max, máx, máximo, maximo, el máximo, bote
typed-chips = ficha, fichas

## Cards

card = { $rank } de { $suit }
card-matta = { $card } (el comodín)
ace = As
figure-neapolitan-F = Sota
figure-neapolitan-C = Caballo
figure-neapolitan-R = Rey
figure-french-F = Jota
figure-french-C = Reina
figure-french-R = Rey
suit-neapolitan-d = oros
suit-neapolitan-c = copas
suit-neapolitan-s = espadas
suit-neapolitan-b = bastos
suit-french-d = diamantes
suit-french-c = corazones
suit-french-s = picas
suit-french-b = tréboles

## Buttons

button-new = 🃏 Nueva partida
button-solo = 🃏 Jugar contra la máquina
button-add = 💬 Añádeme a un grupo
button-friends = 👥 Jugar con amigos
button-howto = 📖 Cómo se juega
button-share = 📤 Compartir el enlace
button-invite = 📤 Invitar
button-another = Una mesa para otros amigos
button-call = 🔔 Llamar a los demás
button-no-calls = 🔕 No me llames
button-remove = Quitar…
button-rules = ⚙️ Reglas
button-top = 📊 Clasificación
button-more = Más…
button-stop = Cerrar la mesa
button-take = Tomo la banca
button-language-auto = Como mi Telegram
button-join = Me siento
button-leave = Me levanto
button-finish = Terminar
button-deal = 🃏 Repartir
button-next = 🃏 Otra mano
button-now = 🃏 Repartir ya
button-one-hand = 🃏 Una mano normal
button-pass = Cedo la banca
button-sitout = Descanso
button-match = 🏆 Un torneo
button-no-match = Manos sueltas
button-start-match = 🏆 Empezar el torneo
button-rematch = 🔁 Revancha
button-resume = ▶️ Reanudar
button-shorter = − Más corto
button-longer = + Más largo
button-cancel = Cancelar
button-notify = 🔔 Avísame de la próxima
button-notify-off = 🔕 No me avises
button-refill = 💰 Recargar
button-add-computer = 🤖 Otra máquina
button-remove-computer = Quitar máquina
button-link = 📩 Privado
button-start = 📩 Abrir el chat privado
button-group = ↩️ Ir al grupo
button-topic = Ir a la partida
button-peek = 👁 Mi carta
button-bet = Apostar
button-max = Máx
button-pot = 🍯{ $chips }
button-raise-to = Subir a
button-raise = Subo a { $chips }
button-raise-max = Subo al máx
button-go-on =
    Seguir sin { $count ->
        [one] { $name }
       *[other] estos { $count }
    }
button-come-back = 🙋 He vuelto
button-hit = 🃏 Carta
button-stand = ✋ Me planto
button-stand-ahead = ✋ Plantarme en mi turno
button-burn = 🔥 Quemar el 4
button-cover = 🎴 Carta tapada
button-take-back = ↩️ Aún no me planto
button-hint = 💡 Consejo
button-back = ‹ Atrás
button-lock = 🔒 Solo admins
button-unlock = 🔓 Desbloquear
button-season = 🔄 Temporada
button-season-yes = Sí, empezar otra temporada
button-last-season = Temporada pasada

## The table

lobby-title = 🃏 <b>Siete y media</b> · { $seated }/{ $seats } asientos
lobby-solo = 🃏 <b>Siete y media</b> · contra la máquina
lobby-opened = { $name } ha abierto una mesa.
lobby-rules = Reglas: { $preset }
line =
    🚶 { $count ->
        [one] Una persona espera
       *[other] { $count } personas esperan
    } asiento.
lobby-goal = Acércate más que la banca a 7½, sin pasarte. Las figuras valen ½.
next-too-few = Hay que ser al menos dos: toca «Me siento» o añade una máquina.
next-too-few-people = Hay que ser al menos dos: toca «Me siento».
next-too-few-seated = Hacen falta dos: espera a alguien o añade una máquina.
next-anybody = Cualquiera de la mesa puede repartir.
next-dealer = Reparte { $name }. Pasados 20 segundos, cualquiera.
next-dealer-briefly = Reparte { $name }.
next-you = Repartes tú.
next-solo = ¿Otra mano?
next-waits = ⏸ El juego espera a que uno de sus jugadores toque «Me siento».
next-follows = Enseguida, la próxima mano.
next-duel = 🍯 En el bote: { $chips }. Enseguida juega { $name }.
next-match = 🏆 <b>Un torneo de { $hands } manos</b>, unos { $minutes } min, todos con las mismas fichas.
next-match-pot = 🏆 <b>Un torneo de hasta { $hands } duelos</b>, unos { $minutes } min, todos con las mismas fichas.
match-waits = ⏸ <b>El torneo espera</b>: todos están ausentes. Quien lo juega puede reanudarlo en un plazo de 12 horas.
match-lapsed = Una partida nueva lo anula, sin ganador.
bank-missed = 🏦 { $name } tiene muy pocas fichas para llevar la banca: esa mano se salta.
bank-skipped = 🏦 La banca se salta a { $name }, que no ha dado señales desde que subieron las apuestas.
seat-short = pocas fichas
seat-broke = sin fichas
seat-sitting-out = descansa
seat-away = ausente
seat-left = se ha ido
seat-after-match = juega tras el torneo
seat-bets = apuesta { $chips }
title-hand = Mano { $hand }
title-match = Torneo · mano { $turn } de { $turns }
title-match-pot = Torneo · banca { $turn } de { $turns }
title-pot = bote { $chips }
title-solo = contra la máquina
seat-waiting = juega la próxima mano
hand-within = en { $seconds } s
hand-limit = La banca solo cubre { $most }.
hand-last = 🏁 Última mano: después se cierra la mesa.
match-last = 🏁 La mesa se cierra cuando acabe este torneo.
time-is-up = ⏰ Se acabó el tiempo de { $names }.
goes-on = La jugada aún vale. La mesa sigue sola { $when }.
playing-for = 💤 La mesa juega por { $names }.
played-for = 💤 La mesa ha jugado por { $names }.
now-away = { $names }: en descanso, hasta tocar «Me siento».
shuffle-code = 🔒 Huella: <code>{ $code }</code>
pot-duel = 🍯 En el bote: { $chips }. { $player } contra { $bank }.
pot-next = Después juega { $name }.
pot-closed = 🍯 { $name } puso { $staked } en el bote y se lleva <b>{ $chips }</b> ({ $net }).
pot-over = Se acabó la ronda.
pot-capped = 🍯 El premio sería { $win }, pero en el bote solo había { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] mira tu carta y apuesta
       *[other] toca mirar la carta y apostar,
    } de { $least } a { $most }.
call-blind = 👉 { $names }: se apuesta a ciegas, de { $least } a { $most }.
call-turn =
    👉 { $names }: { $count ->
        [one] ¿carta o te plantas?
       *[other] ¿quién pide y quién se planta?
    }
call-bank = 👉 { $names }, juega la banca: ¿carta o te plantas?
many-bet = { $count } jugadores están apostando…
computer-bets =
    { $names } { $count ->
        [one] apuesta
       *[other] apuestan
    }…
computer-players =
    { $names } { $count ->
        [one] juega
       *[other] juegan
    }…
computer-bank = { $names } juega por la banca…
note-bank = banca
note-bust = se pasa
note-reale = ¡real!
note-tie = empate
note-stands = se planta
note-played-for = ausente
note-burned = quema el 4

## One player's own hand

your-card = Tu carta: { $card }
your-hidden-card = Carta tapada: { $card }
your-hand = Tu mano: { $cards }
your-stake = Tu apuesta: { $chips }
status-bet = 👉 Haz tu apuesta: de { $least } a { $most }.
status-blind = 👉 Apuesta de { $least } a { $most }. Tu carta llega cuando hayan apostado todos.
status-turn = 👉 Te toca: ¿carta o te plantas?
status-wait = Espera tu turno, o toca ya «Me planto».
status-wait-blind = Tu carta llega cuando hayan apostado todos.
status-ahead = ✋ Te plantarás cuando te toque. Nadie más lo sabe.
status-overdue = ⏰ Se te acabó el tiempo, pero tu jugada aún vale.
plays-for-you = La mano se juega por ti { $when }.
status-away = La mesa ha seguido sin ti. Basta un toque para volver.
status-left = 🚪 Te levantas después de esta mano, que se juega por ti.
status-removed = 🚪 Ya no tienes asiento. Esta mano se juega por ti.
bet-for-you = 💤 He apostado por ti el mínimo: { $chips }.
played-for-you = 💤 He jugado tus cartas por ti, pidiendo por debajo de 5.
status-bank = 🏦 Tienes la banca: juegas al final.
status-bust = 💥 ¡Te has pasado!
status-sette-e-mezzo = ✨ ¡Siete y media!
status-reale = 👑 ¡Siete y media real!
toast-bet = Has apostado { $chips }. Tu carta: { $card }.
toast-stand = Te plantas con { $total }.
toast-drawn = { $card }. Total: { $total }.
toast-ahead = Te plantarás cuando te toque. Hasta entonces puedes echarte atrás, con «Carta» o en privado.
toast-taken-back = De acuerdo: decidirás cuando te toque.
ending-won = ¡Ganas { $chips }!
ending-lost = Pierdes { $chips }.
ending-even = Ni ganas ni pierdes.
ending-scores = Tú tienes { $total }; la banca, { $bank }.
ending-bank = Tu banca tiene { $bank }.
ending-bust = más de 7½
ending-reale = real
ending-balance = Ahora tienes { chips }.
ending-stack = En el torneo tienes { chips }.
outlook-follows = Tu próxima carta llegará aquí.
outlook-sits-out = Descansas, y conservas el asiento.
outlook-away = Ahora descansas, y no apuestas nada hasta que vuelvas.
outlook-played-for = En este torneo juego tus manos por ti hasta que vuelvas.
outlook-match-waits = ⏸ Todos están ausentes: el torneo espera.
outlook-short = Tienes muy pocas fichas para seguir.
outlook-broke = Tienes muy pocas fichas para apostar en este torneo.
outlook-line = Has cedido el asiento, y esperas en la cola.
outlook-left = 🚪 Ya no tienes asiento.
outlook-closed = 🏁 La mesa se ha cerrado.
hint =
    Tienes { $total }. Con otra carta:
    • { $bust } % de pasarte
    • { $exact } % de hacer 7½
    Conviene: { $move }.
hint-hit = pedir carta
hint-stand = plantarse
hint-bet-high = Bien jugada, gana unas { $chips } por cada 100 que apuestas. Mejor una apuesta alta.
hint-bet-low = Aun bien jugada, pierde unas { $chips } por cada 100 que apuestas. Mejor la apuesta mínima.
hint-bet-any = Gana más o menos lo que pierde. Vale cualquier apuesta.
hint-burn = Un 4 vale menos que una carta cualquiera. Mejor quemarlo.
lesson-goal = Acércate a 7½ más que la banca, sin pasarte. Ganas o pierdes lo que apuestas.
lesson-turn = Con Carta pides otra, y con Me planto te quedas como estás. Si pasas de 7½, pierdes.
lesson-bank-last = La banca juega al final. Luego tus cartas se comparan con las suyas.
lesson-bank = La banca no apuesta. Juega al final, contra cada uno de los demás.
lesson-bank-turn = Acércate a 7½ más que los demás. Si te pasas, pagas a quienes siguen en juego.
lesson-figure = Una figura vale ½: así es como se llega a 7½.
lesson-matta = Tienes el comodín: vale ½ o de 1 a 7, lo que más te convenga.
lesson-matta-whole = Tienes el comodín: vale de 1 a 7, lo que más te convenga.
coach-standing = 🎓 Te has plantado con <b>{ $cards }</b>. Pedir carta era mejor, por cerca de { chips } de media.
coach-drawing = 🎓 Has pedido carta con <b>{ $cards }</b>. Plantarse era mejor, por cerca de { chips } de media.
coach-betting-low = 🎓 Has apostado poco con <b>{ $cards }</b>. El máximo era mejor, por cerca de { chips } de media.
coach-betting-high = 🎓 Has apostado mucho con <b>{ $cards }</b>. El mínimo era mejor, por cerca de { chips } de media.

## The settlement

picture-seat = Asiento { $seat }
picture-computer = { $name } (bot)
bank-has = 🏦 La banca tiene { $total }.
bank-bust = 💥 La banca se ha pasado.
bank-reale = 👑 ¡La banca tiene una real!
all-bust =
    💥 { $count ->
        [one] { $name } se ha pasado.
       *[other] Se han pasado todos.
    }
bank-wins = La banca gana { $chips }.
winners =
    { $count ->
        [one] Gana
       *[other] Ganan
    } { $names }{ $more ->
        [0] .
       *[other] {" "}y { $more } más.
    }
why-both-reale = Real contra real, gana la banca.
why-bank-reale = La real de la banca gana a cualquier otra mano.
why-tie = El empate es para la banca.
why-returned = En un empate se devuelve la apuesta.
why-bust = Pasarse de 7½ es perder.
why-bust-first = Quien se pasa primero pierde, aunque luego se pase la banca.
why-reale = Una real gana a cualquier otra mano.
why-bank-bust = La banca se ha pasado de 7½, y tú no.
why-higher = Estás más cerca de 7½ que la banca.
why-lower = La banca está más cerca de 7½ que tú.
why-multiple =
    { $times ->
        [2] Vale el doble
       *[other] Vale el triple
    }: { $times } × { $bet }.
why-bank = La banca ha cobrado { $took } a quienes perdieron y pagado { $paid } a quienes ganaron.
why-bank-lost = La banca no ha ganado a nadie.
why-bank-unbeaten = Nadie ha ganado a la banca.
short =
    💰 { $names } { $count ->
        [one] tiene
       *[other] tienen
    } pocas fichas: con «Recargar» se vuelve a jugar.
moment-reale = 👑 ¡<b>Siete y media real</b> para { $names }!
bank-passes = 🏦 La banca pasa a { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] ha
       *[other] han
    } dejado la mesa.
gone-removed =
    🚪 { $names } ya no { $count ->
        [one] está
       *[other] están
    } en la mesa.
gone-absent =
    💤 { $names } { $count ->
        [one] no jugaba, y ha
       *[other] no jugaban, y han
    } cedido el asiento.
gone-rotated =
    🔄 { $names } { $count ->
        [one] cede el asiento y se pone
       *[other] ceden el asiento y se ponen
    } a la cola.
closed-stopped = 🏁 <b>La mesa está cerrada.</b>
closed-by = 🏁 <b>La mesa está cerrada</b>, a petición de { $name }.
closed-idle = 🏁 <b>La mesa está cerrada</b> tras 15 minutos sin jugar.
closed-empty = 🏁 <b>La mesa está cerrada:</b> se han levantado todos.
closed-solo = 🏁 <b>La partida contra la máquina ha terminado.</b>
evening =
    La velada, tras { $hands ->
        [one] una mano
       *[other] { $hands } manos
    }:
evening-runs-on = Si se abre otra mesa en menos de 12 horas, estas cuentas siguen.
match-won =
    🏆 ¡{ $names } { $count ->
        [one] gana el torneo!
       *[other] comparten la victoria!
    }
match-stopped = 🏁 <b>El torneo acaba antes de tiempo.</b> No tiene ganador y no cuenta.
match-alone = Para el trofeo, quien gana y otra persona deben jugar por sí mismas al menos la mitad de sus manos.
match-unfair = Un admin que ha expulsado a un jugador no se lleva el trofeo.
match-cut-short = Muy pocos tenían fichas para jugar las últimas manos.
place-first = ¡<b>Primer puesto</b> de { $players } para ti, con { chips }!
place-other = Para ti el <b>puesto { $place }</b> de { $players }, con { chips }.
place-trophy = El trofeo es tuyo.
podium-title = Siete y media
podium-match = Torneo { $match }

## Answers to taps and commands

opened = Ya tienes asiento. Reparte cuando estén todos.
reposted = Ya hay una mesa abierta: está más abajo.
table-elsewhere = Se juega en otro tema de este grupo.
joined = Ya tienes asiento, con { chips }.
joined-late = Ya tienes asiento: juegas desde la próxima mano.
joined-short = Tienes asiento, pero te faltan fichas para jugar. Toca «Recargar».
joined-back = Vuelves a esta mano.
joined-again = Vuelves a jugar desde la próxima mano.
back-after-hand = La mesa siguió sin ti, y jugué tu última mano por ti. Ya has vuelto: juegas la próxima.
went-on = La mesa sigue sin { $names }.
joined-match = Ya tienes asiento: juegas cuando acabe el torneo.
joined-line = La mesa está llena. Tienes el número { $place } en la cola: te llamo cuando quede un asiento libre.
seated = 🪑 { $name }, ya tienes asiento.
seated-private = 🪑 Ha quedado un asiento libre en el grupo { $group }, y es tuyo.
left-line = Ya no estás en la cola.
left = Has dejado la mesa.
left-later = Te levantas después de esta mano, que se juega por ti.
left-match = Tus fichas siguen en el torneo, y juego por ti. Con «Me siento» vuelves.
left-match-last = Eras la última persona del torneo, así que se acaba.
sitting-out = Conservas el asiento, pero no recibes cartas hasta que toques «Me siento».
sitting-out-later = Esta mano la juegas. Luego conservas el asiento, pero no recibes cartas hasta que toques «Me siento».
bank-passed = Has cedido la banca.
match-planned = Con la próxima mano empieza un torneo.
match-unplanned = Sin torneo: manos sueltas.
dealt = Cartas repartidas.
dealt-bank = Tienes la banca.
refilled = Ahora tienes { chips }.
refilled-unasked = 💰 { $name } tenía pocas fichas y ahora tiene { $chips }.
hand-void = ♻️ El juego ha vuelto a una copia de seguridad, con las fichas de entonces. La mano { $hand } seguía abierta, y no cuenta.
computer-added = { $name } se sienta a la mesa.
removed = { $name } ya no está en la mesa.
removed-later = { $name } deja la mesa después de esta mano.
removed-match = { $name } queda fuera. Sus fichas siguen en el torneo hasta el final.
banned = { $name } no puede volver a sentarse aquí, hasta que un admin escriba /unban.
unbanned = { $name } puede volver a jugar aquí.
stopping = La mesa se cierra después de esta mano.
stopping-after-match = Quien juega no puede parar el torneo de los demás, así que la mesa se cierra cuando acabe. Si tienes que irte, escribe /leave.
kick-whom = ¿Quién debe dejar la mesa? Puede elegir un admin.
kick-unknown = En la mesa nadie se llama { $name }.
kick-nobody = No queda nadie a quien expulsar.
ban-whom = ¿A quién vetar en todas las mesas? Puede elegir un admin.
ban-unknown = No conozco a nadie que se llame { $name }. También puedes escribir /ban respondiendo a un mensaje suyo.
ban-nobody = Escribe /ban respondiendo a un mensaje de esa persona.
unban-whom = ¿Quién puede volver a jugar? Puede elegir un admin.
unban-unknown = Entre los vetados nadie se llama { $name }.
unban-nobody = Aquí nadie está vetado.
name-shared = Más de una persona se llama { $name }.
name-them = Escribe { $command } con un nombre, o respondiendo a un mensaje de esa persona.
cancelled = No ha cambiado nada.
anonymous-tap = Solo puede hacerlo un admin. Telegram no me dice si quien toca es un admin anónimo: desactiva un momento «Ser anónimo».
checking = Demasiadas peticiones a la vez. Prueba de nuevo en un momento.
check-failed = Telegram no me ha dicho si eres admin. Prueba de nuevo.
groups-only = Eso funciona en los grupos. Aquí, /newgame empieza una partida contra la máquina.
not-allowed = Este bot es privado y no atiende este chat.
not-allowed-private = Este bot es solo para quienes juegan en sus grupos. Siéntate allí a una mesa y tus cartas llegarán aquí.
blocked = Quien gestiona este bot te ha bloqueado. Tus fichas se conservan.
dismissed = 🚪 Quien gestiona este bot ha cerrado las partidas aquí. Las fichas se conservan.
refusal-id = Si escribes a quien lo gestiona, indica este id: { $id }
owner-contact = Contacto: { $contact }
broadcast = 📣 <b>De quien gestiona este bot</b>
too-fast = ¡Con calma! Prueba de nuevo en un momento.
held-back = Son muchas peticiones seguidas, y no he atendido las últimas. Espera un minuto y vuelve a pedirlo.
unclear = No te he entendido. Escribe «carta», «me planto» o una apuesta, o mira /help.
whole-chips = Se apuesta un número entero de fichas, por ejemplo 20.
failed = Algo ha fallado y no ha cambiado nada. Prueba de nuevo.
damaged = No puedo leer la partida de este chat. Las fichas se conservan: quien gestiona el bot puede arreglarla.
card-ready = Todo listo: tus cartas tapadas llegarán aquí. ¡Vuelve al grupo!
solo-heading = 🤖 <i>Contra la máquina</i>
also-seated = 🪑 Estás en la mesa del grupo { $group }.
only-in-group = Eso es para el grupo { $group }, así que aquí no ha pasado nada. Escríbelo allí.
which-game = ¿Para qué partida es? No hago nada hasta que elijas.
notify-on = Cuando se abra la próxima mesa te escribiré una vez, si has iniciado nuestro chat privado. Para anularlo, escribe /notify otra vez.
notify-off = No te avisaré de la próxima mesa.
notify-ready = Todo listo: te escribiré aquí cuando se abra la próxima mesa en el grupo { $group }.
notify-unasked = Ya puedo escribirte aquí. Para saber de la próxima mesa de un grupo, escribe /notify allí.
notify-full = Hay demasiada gente esperando un aviso. Prueba después de la próxima partida.
invitation = 🔔 Se ha abierto una mesa de siete y media en el grupo { $group }.
topic-set = 📌 A partir de ahora solo juego en este tema. Un admin puede anularlo con <code>/topic off</code>.
topic-off = 📌 Vuelvo a jugar en cualquier tema.
topic-forums-only = Eso funciona en los grupos con temas: escribe /topic en el tema donde deba jugar.
language-menu = 🌐 ¿En qué idioma quieres tus cartas y las respuestas para ti?
language-group = Cada cual elige el suyo. El idioma del grupo está en /settings.
language-set = 🌐 Desde ahora, tus cartas y las respuestas para ti van en español.
friends-link =
    Quien abra este enlace se sienta a tu mesa y juega en su propio chat conmigo:
    { $link }
friends-share = ¡Ven a jugar al Siete y media conmigo!
friends-in-private = Aquí basta con tocar Me siento. Para amigos de fuera del grupo, te preparo un enlace en nuestro chat privado.
friends-too-many = Ya tienes { $most } mesas, que es el límite. Las verás con /start.
friends-dead-link = Ese enlace ya no funciona. Pide el nuevo a quien te lo envió.
friends-host-only = Solo puede hacerlo quien invita a esta mesa.
friends-whom = ¿A quién quieres quitar? El enlace también cambia, para que no pueda volver con él.
friends-removed = 🚪 Quien invita te ha quitado de esta mesa.
friends-call = 🔔 { $name } está en la mesa y te llama a jugar.
friends-called =
    { $count ->
        [0] No queda nadie a quien llamar.
        [one] He llamado a una persona.
       *[other] He llamado a { $count } personas.
    }
friends-called-lately = Les he llamado hace poco. Podrás llamar de nuevo en { $minutes } min.
friends-muted = No recibirás llamadas de esta mesa hasta que vuelvas a sentarte.

refused-anonymous = Los admins anónimos y los canales no tienen fichas. Para jugar, toca «Nueva partida» o «Me siento»: la mesa mostrará tu nombre.
refused-admins-only = Eso solo puede hacerlo un admin del grupo.
refused-admins-host = En este grupo solo los admins abren y cierran mesas y cambian las reglas.
refused-admins-or-opener = Solo puede cambiar las reglas un admin, o quien abrió la mesa.
refused-admins-or-seated = Solo puede cerrar la mesa un admin, quien la abrió o quien lleva un rato jugando. Para levantarte, escribe /leave.
refused-admins-or-regulars = Solo puede empezar un torneo en esta mesa un admin, quien la abrió o quien lleva un rato jugando.
refused-table-closing = Es la última mano: después se cierra la mesa.
refused-closes-after-match = Esta mesa se cierra cuando acabe el torneo.
refused-blind = Se apuesta a ciegas: verás tu carta cuando hayan apostado todos.
refused-already-dealt = { dealt }
refused-no-table = No hay ninguna mesa abierta. Abre una con /newgame.
refused-old-button = Ese botón es antiguo. Usa el último mensaje o escribe /table.
refused-table-full = La mesa está llena: tiene 12 asientos.
refused-already-seated = Ya tienes asiento.
refused-not-seated = No tienes asiento. Toca «Me siento».
refused-too-few = Hay que ser al menos dos. Espera a que alguien se siente.
refused-too-few-chips = No hay fichas suficientes en la mesa. Toca «Recargar».
refused-not-dealer = Reparte { $name }. Tú podrás en { $seconds } s.
refused-hand-in-play = Hay una mano en juego. Espera a que termine.
refused-no-hand = No hay ninguna mano en juego.
refused-not-in-hand = No estás en esta mano.
refused-bank-does-not-bet = Tienes la banca: no apuestas y juegas al final.
refused-already-bet = Ya has apostado { $chips }.
refused-bet-out-of-range = Puedes apostar de { $least } a { $most }.
refused-bets-open = Todavía no: primero se apuesta.
refused-not-your-turn = Todavía no te toca.
refused-turn-over = Tu turno ha terminado.
refused-nobody-late = Ya nadie hace esperar a la mesa.
refused-own-turn = La mesa te espera a ti, y tu jugada aún vale.
refused-cannot-burn = Solo se quema un 4, una vez, antes de apostar.
refused-not-house-rule = Las reglas de la casa no lo permiten. Mira /settings.
refused-enough-chips = Tienes { chips }: no necesitas recargar. La recarga es para quien tiene menos de { $refill }.
refused-refill-in-hand = Podrás recargar cuando termine esta mano.
refused-no-computer = No hay máquinas en la mesa.
refused-double-tap = Ha sido un doble toque: cuenta una sola vez.
refused-cannot-raise = Tu apuesta de { $chips } ya es tu límite.
refused-table-open = Ya hay una mesa abierta.
refused-too-few-playing = Juega muy poca gente. Quien descansa puede tocar «Me siento».
refused-in-line = Tienes el número { $place } en la cola.
refused-line-full = La mesa está llena, y la cola también: caben { $most }. Prueba más tarde.
refused-barred = Ya no puedes jugar en esta mesa.
refused-banned = Un admin te ha vetado en las mesas de este grupo.
refused-too-many-friends = A esta mesa han venido { $most } personas, que es el límite. Quien invita puede quitar a alguien.
refused-not-invited = Esta mesa es solo con invitación. Pide su enlace a quien invita.
refused-not-a-member = Según Telegram ya no estás en este grupo. Si has vuelto, escribe /table allí.
refused-too-many-bans = Hay { $most } personas vetadas, que es el máximo. Antes readmite a alguien con /unban.
refused-not-the-bank = Solo puede ceder la banca quien la tiene.
refused-no-other-bank = Nadie más puede llevar la banca.
refused-stakes-unseen = Las apuestas han subido, y quien podría llevar la banca aún no ha dado señales. Espera, o vuelve a las reglas de antes.
refused-match-in-play = Durante un torneo no se puede. Espera a que acabe.
refused-pot-in-play = Mientras se juega el bote no se puede. Espera a que pase la banca.
refused-rounds-out-of-range = Un torneo tiene de 1 a { $most } rondas. Pon el número después de /match, o ninguno para al menos 8 manos.

## Balances, rankings and past hands

balance-stake = ({ $stake } de ellas en juego)
balance-stack = (y { $stack } en el torneo)
balance-pot = · 🍯 { $pot } de ellas en el bote
balance-solo = Contra la máquina
balance-none = Aún no tienes fichas. En cada grupo se empieza con { $chips }. Prueba /newgame.
balance-more = …y { $count } más. Escribe /balance en un grupo para ver el suyo.
top-title = 💰 <b>Temporada { $season }</b> · ganancias netas
top-trophies = 🏆 <b>Temporada { $season }</b> · trofeos
top-empty = Aún no hay nadie en la clasificación. Las manos sueltas cuentan para las ganancias, y los torneos para los trofeos.
top-people-only = Solo cuenta lo que se gana a otras personas.
top-place = { $name }: puesto { $place } de { $people }.
top-unranked = { $name }: juega una mano suelta para entrar en la clasificación de ganancias.
stats-none = 📊 { $name } no ha jugado aquí esta temporada.
stats =
    📊 { $name }, esta temporada
    Manos: { $hands } · ganadas: { $wins } ({ $percent } %)
    Pasadas: { $busts } · reales: { $reali }
    Ganancias netas: { $net } · recargas: { $refills }
stats-best = Mayor ganancia: { $net }, con { $cards }
stats-bank = Manos con la banca: { $hands } · resultado: { $net }
stats-matches = Torneos: { $matches } · 🏆 trofeos: { $trophies }
stats-accuracy = 🎓 Acierto: { $percent }% · decisiones: { $decisions }
stats-recent = En las últimas { $decisions }: { $percent }%
stats-habit = Hábito más caro: { $habit }, cerca de { chips }
habit-standing = plantarse demasiado pronto
habit-drawing = una carta de más
habit-betting-low = apostar poco con una buena carta
habit-betting-high = apostar mucho con una mala carta
history-empty = Aquí todavía no se ha jugado ninguna mano.
history-verify = Para comprobar cómo se barajó, escribe /verify y el número de la mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Semilla: <code>{ $seed }</code>
    Huella: <code>{ $fingerprint }</code>
verify-deck = Baraja: <code>{ $cards }</code>
verify-reshuffle = Nuevo mazo { $number }: <code>{ $cards }</code>
verify-burned = (🔥 antes quemó <code>{ $card }</code>)
verify-how = La huella, que la mesa ofrece desde que se reparte, es el SHA-256 de la semilla. La baraja se ordena por el SHA-256 de <code>semilla:carta</code>. Así que estaba fijada antes de las apuestas.
verify-unknown = No encuentro esa mano entre las terminadas. /history muestra las últimas: prueba /verify con uno de esos números.
season-question =
    🔄 <b>¿Empezar la temporada { $season }?</b>
    Todos vuelven a { $chips } fichas; la clasificación y las estadísticas empiezan de cero. La clasificación de esta temporada queda en /top.
season-erases = ⚠️ La clasificación de la temporada { $season } se borra para siempre.
season-anonymous = Telegram no me dice si quien toca es un admin anónimo. Para decir que sí, escribe <code>/newseason { $season }</code>.
season-started = 🔄 { $name } ha abierto la <b>temporada { $season }</b>: { $chips } fichas para todos.
season-toast = Ha empezado una nueva temporada.

## House rules

settings-title = ⚙️ <b>Reglas de la casa</b>: { $preset }
settings-open = Pueden cambiarlas los admins y quien abrió la mesa.
settings-locked = 🔒 Solo pueden cambiarlas los admins.
settings-solo = Para cambiar las reglas de un grupo, escribe /settings en el grupo.
settings-friends = Cualquiera de la mesa puede cambiarlas.
settings-saved = Hecho.
not-your-menu = Este menú es de otra persona. Escribe /settings para tener el tuyo.
changed-hand = ⚙️ { $name } ha cambiado las reglas, desde la próxima mano:
changed-match = ⚙️ { $name } ha cambiado las reglas, desde el final del torneo:
changed-now = ⚙️ { $name } ha cambiado los ajustes:
changed-lock-on = 🔒 { $name } ha bloqueado las reglas de la casa: solo pueden cambiarlas los admins.
changed-lock-off = 🔓 { $name } ha desbloqueado las reglas de la casa.
setting-preset = Reglas
preset-own = a medida
preset-classic = Clásico
about-preset-classic = con comodín, y una real que gana el doble y se lleva la banca.
preset-family = En familia
about-preset-family = carta tapada, el 4 se quema, y la banca les toca a todos.
preset-spanish = Siete y media
about-preset-spanish = sin comodín, todo 7½ gana el doble, se sube la apuesta, carta tapada.
preset-piatto = Piatto
about-preset-piatto = de uno en uno contra la banca, por su bote.
page-play = 🃏 La mano
page-wins = 👑 Los premios
page-table = ⏱ Reloj y fichas
page-house = 🏠 Estilo y roles
overruled-burn = ⚠️ A ciegas nadie sabe a tiempo que tiene un 4, así que no se quema.
overruled-reale = ⚠️ Sin comodín ninguna real gana el triple.
overruled-pace = ⚠️ El bote se juega de uno en uno, sea cual sea el ritmo.
overruled-bank_passes = ⚠️ Con el bote, la banca solo pasa al final de su ronda.

setting-language = Idioma
about-language = El idioma de lo que lee todo el grupo. Cada cual elige el suyo con /language.
choice-language-opener = el de quien abrió
setting-pace = Ritmo
about-pace = Jugar todos a la vez, antes que la banca, agiliza las mesas grandes.
choice-pace-turns = por turnos
choice-pace-together = todos a la vez
setting-seconds = Tiempo por turno
about-seconds = Cuando se agota, los demás pueden seguir sin quien tarda. Tras el triple de tiempo lo hace la mesa.
choice-seconds-20 = 20 segundos
choice-seconds-60 = 60 segundos
choice-seconds-120 = 2 minutos
choice-seconds-300 = 5 minutos
setting-min_bet = Apuestas
about-min_bet = La apuesta mínima y la máxima.
setting-ties = Empates
about-ties = Qué pasa cuando un jugador y la banca tienen los mismos puntos.
choice-ties-bank = gana la banca
choice-ties-returned = apuesta devuelta
setting-matta = Comodín
about-matta = El comodín: el Rey de oros, o de diamantes con la baraja francesa. Vale ½ o de 1 a 7; con solo números enteros, nunca ½.
choice-matta-on = sí
choice-matta-off = ninguno
choice-matta-whole = solo números enteros
setting-reale = Real del jugador
about-reale = Lo que gana un jugador con una real.
choice-reale-double = gana el doble
choice-reale-single = gana lo apostado
choice-reale-triple = doble, triple con el comodín
setting-bank_reale = Real de la banca
about-bank_reale = Lo que cobra la banca con una real.
choice-bank_reale-double = cobra el doble
choice-bank_reale-single = cobra lo apostado
setting-bank_passes = La banca pasa
about-bank_passes = Cuándo cambia de manos la banca.
choice-bank_passes-reale = con una real
choice-bank_passes-hand = tras cada mano
choice-bank_passes-round = con una real, o tras una vuelta
setting-burn = Quemar el 4
about-burn = Un 4 como primera carta se puede enseñar y cambiar, una vez, antes de apostar.
choice-burn-off = no
choice-burn-on = sí
setting-cover = Carta tapada
about-cover = Se puede destapar la carta propia y recibir tapada la siguiente.
choice-cover-off = no
choice-cover-on = sí
setting-suits = Palos
about-suits = Las mismas 40 cartas, con otros nombres.
choice-suits-neapolitan = napolitanos
choice-suits-french = franceses
setting-pictures = Imágenes
about-pictures = La mesa, las cartas tapadas y los resultados como imágenes, o solo como texto.
choice-pictures-on = sí
choice-pictures-off = no
setting-computers = Máquinas
about-computers = Si las máquinas pueden ocupar los asientos libres.
choice-computers-on = sí
choice-computers-off = no
setting-hints = Consejos
about-hints = Un botón que dice en privado las probabilidades y la mejor jugada. A solas, también un comentario tras una decisión cara.
choice-hints-off = no
choice-hints-on = sí
setting-betting = Cómo se apuesta
about-betting = Si se mira la carta antes de apostar, y si se puede subir la apuesta en el propio turno.
choice-betting-seen = tras ver la carta
choice-betting-blind = a ciegas
choice-betting-raise = con subidas
setting-reale_is = Es real
about-reale_is = Qué 7½ cuenta como real: en lo que gana, en los empates y para llevarse la banca.
choice-reale_is-two = 7½ con dos cartas
choice-reale_is-any = cualquier 7½
setting-bank = La banca juega
about-bank = Contra todos en la misma mano, o de uno en uno por un bote (piatto).
choice-bank-table = contra toda la mesa
choice-bank-pot = por el bote
setting-hosts = Quién organiza
about-hosts = Quién puede abrir y cerrar mesas y cambiar las reglas. Solo lo decide un admin.
choice-hosts-anybody = cualquiera
choice-hosts-admins = solo los admins

rules-goal =
    📖 <b>Así se juega aquí</b>
    Acércate más que la banca a 7½, sin pasarte.
    Hay 40 cartas: { $suits }. Los números valen lo que marcan, y las figuras ({ $figures }) ½.
rules-matta = El { $card } ⭐ es el <b>comodín</b>: vale ½ o de 1 a 7, lo que más convenga.
rules-matta-whole = El { $card } ⭐ es el <b>comodín</b>: vale de 1 a 7, lo que más convenga, y nunca ½.
rules-pot = La banca pone un <b>bote</b> de { $chips }, o todas sus fichas si son menos, y juega contra los demás de uno en uno. Lo que pierdes va al bote, y no puedes ganar más de lo que contiene.
rules-deal-seen = Recibes una carta tapada, la miras y apuestas.
rules-deal-blind = Primero apuestas; ves tu carta tapada cuando han apostado todos.
rules-bets-table = Se apuesta de { $least } a { $most }, hasta donde lleguen tus fichas y las de la banca.
rules-bets-pot = Se apuesta desde { $least } hasta el bote entero, si te llegan las fichas.
rules-burn = Antes de apostar puedes quemar un 4, una vez: lo enseñas y recibes otra carta.
rules-pace-turns = Por turnos, cada jugador pide carta (boca arriba) o se planta.
rules-pace-together = Todos a la vez, los jugadores piden carta (boca arriba) o se plantan.
rules-pace-pot = Después pides carta (boca arriba) o te plantas.
rules-raise = En tu turno puedes subir la apuesta, hasta tu límite.
rules-cover = Puedes destapar tu carta y recibir tapada la siguiente.
rules-bank = La banca juega al final.
rules-win = Si te pasas de 7½, pierdes. Si no, ganas tu apuesta cuando superas a la banca o cuando ella se pasa.
rules-ties-bank = El empate es para la banca.
rules-ties-returned = Si empatas, recuperas tu apuesta.
rules-reale-is-two = Una <b>real</b> es 7½ con dos cartas, y gana a cualquier otro 7½.
rules-reale-is-any = Cualquier 7½ es una <b>real</b>.
rules-reale-double = La real de un jugador gana el doble.
rules-reale-single = La real de un jugador gana solo la apuesta.
rules-reale-triple = La real de un jugador gana el doble, o el triple con el comodín.
rules-bank-reale-double = La real de la banca cobra el doble, salvo a quien se pasó o tiene otra real.
rules-bank-reale-single = La real de la banca cobra solo lo apostado.
rules-passes-reale = Quien gana con una real se lleva la banca.
rules-passes-hand = Tras cada mano, la banca pasa al asiento siguiente.
rules-passes-round = Quien gana con una real se lleva la banca. Si no, pasa tras una mano por asiento.
rules-passes-pot = Cuando han jugado todos o el bote no llega a la apuesta mínima, la banca se queda con lo que haya y pasa al asiento siguiente.
rules-time = Tienes { $time } para cada decisión. Una jugada tardía aún vale, hasta que los demás sigan sin ti, o lo haga la mesa tras el triple de tiempo. Entonces apuestas el mínimo, pides por debajo de 5 y descansas, hasta tu próximo toque.
rules-chips = Las fichas son de juego. Empiezas con { $chips } y /refill te repone hasta { $refill }. Las reglas se cambian con /settings.
rules-match = Esto es un torneo: todos empezaron con las mismas fichas, nadie recarga y gana quien tenga más. Por quien se va juego yo.
rules-change-hand = ⚠️ Estas son las reglas de esta mano. Desde la próxima cambian: mira /settings.
rules-change-match = ⚠️ Estas son las reglas de este torneo. Después cambian: mira /settings.
guide-caption = 📖 <b>Cómo se juega al Siete y media</b>. Juega con { $bot }.
guide-goal = Acércate a 7½ más que la banca, sin pasarte.
guide-numbers = Los números valen lo que marcan
guide-figures = Las figuras valen ½
guide-matta = El comodín vale ½, o de 1 a 7
guide-matta-whole = El comodín vale de 1 a 7
guide-reale-two = Una real es 7½ en dos cartas,
guide-reale-any = Todo 7½ es una real,
guide-pays-single = y gana a todo
guide-pays-double = y gana el doble
guide-pays-triple = y gana el doble, o el triple con el comodín
guide-you = Tú
guide-bank = Banca
guide-higher = Gana el más cercano
guide-bust = Pasarse pierde
guide-ties-bank = El empate es de la banca
guide-ties-returned = El empate devuelve la apuesta

## Welcome and help

welcome =
    🃏 <b>Siete y media</b>, de 2 a 12 jugadores, con fichas de juego.

    Acércate más que la banca a 7½, sin pasarte. Las figuras valen ½.
    Recibes una carta tapada, apuestas, y luego pides carta o te plantas: todo con botones.
start =
    🃏 <b>Siete y media</b>, con fichas de juego.

    Acércate más que la banca a 7½, sin pasarte. Las figuras valen ½.
    Juega ya contra la máquina, invita a amigos con un enlace o añádeme a un grupo. Tus cartas tapadas llegan aquí.
help = 🃏 <b>Siete y media</b>: abre una mesa y los botones hacen el resto. También puedes escribir «carta», «me planto» o una apuesta, en privado o respondiendo a la mesa.
privacy =
    🔐 <b>Qué guardo</b>
    • Por cada grupo o mesa de amigos en que juegas: tu id de Telegram, tu nombre, tus fichas y estadísticas, y el nombre y las reglas del grupo. Se guardan hasta que se borren. Tu nombre de usuario queda mientras estás en la mesa.
    • Si has jugado: el idioma de tu teléfono, cuándo te sentaste por última vez en cada grupo, si puedo escribirte y si aún eres principiante. También el idioma que elijas con /language.
    • Tu id si pides /notify, hasta que te aviso, y junto a un menú que abras. Tu id y tu nombre mientras un admin te vete.
    • Las últimas 200 manos de un grupo, hasta 90 días después de la última.
    • Un chat en el que nadie ha jugado, durante 30 días.
    • Si abres la mesa en vivo de un grupo: si eres miembro o admin, durante 10 minutos.
    • Mi respuesta a un toque durante 5 minutos y el número de un comando durante 25 horas, para no hacer nada dos veces.
    • Tu id mientras quien gestiona el bot te bloquee. Si me añades a un grupo, su registro muestra tu id y tu nombre.
    • Copias de seguridad de todo esto: las últimas 7 diarias, y una durante 30 días tras una actualización. Quien gestiona el bot puede guardarlas más tiempo. Borrar tus datos no cambia las copias: por eso queda una huella de tu id, y al restaurar se borran de nuevo.

    No guardo tus conversaciones. Quien gestiona este bot puede borrar tus datos: dale tu id.
privacy-id = 🪪 { $name }, tu id es <code>{ $user }</code>.
privacy-no-contact = No ha dejado un contacto: pregunta a quien te dio a conocer el bot.

command-newgame = Abrir una mesa
command-match = Jugar un torneo, con ganador
command-table = Mostrar la mesa otra vez
command-balance = Tus fichas
command-refill = Recargar tus fichas
command-leave = Levantarte de la mesa
command-stop = Cerrar la mesa tras esta mano
command-notify = Avísame de la próxima partida
command-top = La clasificación
command-stats = Tus estadísticas
command-history = Las últimas manos
command-verify = Comprobar cómo se barajó una mano
command-rules = Las reglas de este chat
command-settings = Reglas de la casa
command-topic = Jugar solo en este tema (admins)
command-kick = Sacar a un jugador (admins)
command-ban = Vetar a un jugador en todas las mesas (admins)
command-unban = Readmitir a un jugador vetado (admins)
command-newseason = Empezar de cero (admins)
command-invite = Jugar con amigos, sin grupo
command-language = Tu idioma
command-privacy = Qué datos se guardan
command-help = Lista de comandos
bot-description = 🃏 Siete y media: acércate más que la banca a 7½, sin pasarte. Añádeme a un grupo de 2 a 12 jugadores, o juega aquí contra la máquina. Las fichas son de juego.
bot-short-description = Siete y media con tus amigos en un grupo, o contra la máquina. Solo fichas de juego.

## The live table

button-live = 🎴 Abrir la mesa en vivo
live-own = 🃏 Estás jugando en la mesa en vivo. Si la cierras, el juego sigue aquí.
live-all = 🃏 Todos juegan en la mesa en vivo. Ábrela para mirar, o únete.
live-open = Aquí está la mesa en vivo.
live-stranger = Esta mesa es solo para los miembros de su chat.
live-join-first = Telegram no dice si estás en este grupo. Siéntate primero desde el grupo y vuelve a abrir la mesa.
live-unknown = Este enlace no lleva a ninguna mesa. Usa el botón bajo la mesa, en el chat.
live-outside = Abre la mesa en vivo desde Telegram, con el botón del chat.
live-expired = Esta página lleva un día abierta. Ciérrala y vuelve a abrirla desde el chat.
live-crowded = Hay demasiada gente mirando. Puedes seguir el juego en el chat.
live-elsewhere = Tienes la mesa en vivo abierta en demasiados sitios.
live-reopen = Reintentar
live-connecting = Te llevo a la mesa…
live-offline = Sin conexión. Reintentando…
live-unsent = Esta jugada se enviará en cuanto vuelva la conexión.
live-missed = La conexión volvió demasiado tarde y tu jugada no contó.
live-no-reminders = El bot no puede escribirte, así que no recibirás cartas ni avisos si cierras esta página.
live-closed = No hay ninguna mesa abierta.
live-too-late = La mesa ya ha avanzado.
live-watching = Estás mirando.
live-less = Una ficha menos
live-add = Una ficha más
live-stake = Apuesta
live-chips = Fichas
live-total = Total
live-bank = Banca
live-pot = Bote
live-reale = ¡Real!
live-face-down = boca abajo
live-seats = Los demás asientos
live-own-seat = Tu asiento
live-history = Las últimas manos
live-standings = Clasificación
live-rules = Cómo se juega
live-sound = Sonido
live-more = Más
live-close = Cerrar
live-secret = Solo tú ves esta carta
