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
button-solo-live = 🃏 Jugar
button-solo-chat = Jugar aquí en el chat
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
button-language-auto = Como en Telegram
button-join = Me siento
button-leave = Me levanto
button-finish = Terminar
button-deal = 🃏 Repartir
button-next = 🃏 Otra mano
button-now = 🃏 Repartir ya
button-one-hand = 🃏 Solo una mano
button-pass = Paso la banca
button-sitout = Descanso
button-match = 🏆 Un torneo
button-together = ⚡ Todos a la vez
button-no-match = Sin torneo
button-start-match = 🏆 ¡Al torneo!
button-rematch = 🔁 Revancha
button-resume = ▶️ Seguimos
button-shorter = − Más corto
button-longer = + Más largo
button-cancel = Cancelar
button-notify = 🔔 Avísame si se juega
button-notify-off = 🔕 No me avises
button-refill = 💰 Recargar
button-add-computer = 🤖 Otra máquina
button-remove-computer = Quitar máquina
button-link = 📩 En privado
button-start = 📩 Escríbeme en privado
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
    { $count ->
        [one] Seguir sin { $name }
       *[other] Saltar a { $count }
    }
button-come-back = 🙋 Ya estoy aquí
button-hit = 🃏 Carta
button-stand = Me planto
button-stand-ahead = ✋ Me planto en mi turno
button-burn = 🔥 Quemo el 4
button-cover = Tapada
button-take-back = ↩️ Aún no me planto
button-hint = 💡 Consejo
button-back = ‹ Atrás
button-lock = 🔒 Solo admins
button-unlock = 🔓 Sin candado
button-season = 🔄 Temporada
button-season-yes = Sí, empezamos de cero
button-last-season = Temporada pasada

## The table

lobby-title = 🃏 <b>Siete y media</b> · { $seated }/{ $seats } sitios
lobby-solo = 🃏 <b>Siete y media</b> · contra la máquina
lobby-opened = { $name } ha abierto la mesa. ¿Quién juega?
lobby-rules = Reglas: { $preset }
lobby-chips = 💰 { chips } por cabeza
line =
    🚶 Hay { $count ->
        [one] una persona
       *[other] { $count } personas
    } esperando sitio.
lobby-goal = Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
next-too-few = Hacen falta dos: toca «Me siento» o añade una máquina.
next-too-few-people = Hacen falta dos: toca «Me siento».
next-too-few-seated = Hacen falta dos: espera a alguien o añade una máquina.
next-anybody = ¿Quién reparte? Cualquiera de la mesa.
next-dealer = Reparte { $name }. Si tarda más de 20 segundos, cualquiera.
next-dealer-briefly = Reparte { $name }.
next-you = Te toca repartir.
next-solo = ¿Echamos otra?
next-waits = ⏸ Seguimos en cuanto alguien de la mesa toque «Me siento».
next-follows = Barajo y va otra mano…
next-duel = 🍯 Hay { $chips } en el bote. Ahora le toca a { $name }.
next-match = 🏆 <b>Torneo a { $hands } manos</b>, unos { $minutes } min. Todos salen con las mismas fichas.
next-match-pot = 🏆 <b>Torneo de hasta { $hands } duelos</b>, unos { $minutes } min. Todos salen con las mismas fichas.
match-waits = ⏸ <b>Torneo en pausa</b>: no queda nadie. Cualquiera de los que jugaban tiene 12 horas para seguirlo.
match-lapsed = Si empieza otra partida, el torneo se acaba y no gana nadie.
bank-missed = 🏦 A { $name } no le alcanzan las fichas para ser banca: nos saltamos esa mano.
bank-skipped = 🏦 La banca se salta a { $name }: no da señales de vida desde que subieron las apuestas.
seat-short = pocas fichas
seat-broke = sin fichas
seat-sitting-out = descansa
seat-away = no está
seat-left = se fue
seat-after-match = tras el torneo
seat-bets = apuesta { $chips }
title-hand = Mano { $hand }
title-match = Torneo · mano { $turn } de { $turns }
title-match-pot = Torneo · banca { $turn } de { $turns }
title-pot = bote { $chips }
title-solo = contra la máquina
seat-waiting = en la próxima
hand-within = en { $seconds } s
hand-limit = A la banca solo le alcanza para { $most }.
hand-last = 🏁 ¡La última y cerramos!
match-last = 🏁 Acabamos el torneo y cerramos.
match-last-hand = 🏁 ¡Última mano del torneo!
time-is-up = ⏰ { $names }, ¡se acabó el tiempo!
goes-on = Aún se puede jugar. Si no, sigo yo { $when }.
playing-for = 💤 Juego yo por { $names }.
played-for = 💤 He jugado yo por { $names }.
now-away = { $names }: a descansar. Para volver, basta tocar «Me siento».
shuffle-code = 🔒 Huella de la baraja: <code>{ $code }</code>
pot-duel = 🍯 { $player } contra { $bank }, por un bote de { $chips }.
pot-next = Luego le toca a { $name }.
whole-pot = 🔥 ¡{ $name } va por todo el bote!
pot-closed = 🍯 { $name } puso { $staked } en el bote y se lleva <b>{ $chips }</b> ({ $net }).
pot-over = Se acabó la ronda.
pot-capped = 🍯 Serían { $win }, pero en el bote solo había { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] mira tu carta y apuesta
       *[other] a mirar la carta y a apostar,
    } de { $least } a { $most }.
call-blind = 👉 { $names }: se apuesta a ciegas, de { $least } a { $most }.
call-turn =
    👉 { $names }: { $count ->
        [one] ¿carta o te plantas?
       *[other] a la vez, ¿quién pide y quién se planta?
    }
call-bank = 👉 { $names }, eres la banca: ¿carta o te plantas?
many-bet = Hay { $count } apostando…
computer-bets =
    { $names } { $count ->
        [one] apuesta
       *[other] apuestan
    }…
computer-players =
    { $names } se lo { $count ->
        [one] piensa
       *[other] piensan
    }…
computer-bank = Juega la banca: { $names } se lo piensa…
note-bank = banca
note-bust = se pasa
note-reale = ¡real!
note-tie = empate
note-stands = se planta
note-played-for = no está
note-burned = quema el 4

## One player's own hand

your-card = Tu carta: { $card }
your-hidden-card = Carta tapada: { $card }
your-hand = Tus cartas: { $cards }
your-stake = Tu apuesta: { $chips }
status-bet = 👉 ¿Cuánto apuestas? De { $least } a { $most }.
status-blind = 👉 Apuesta a ciegas, de { $least } a { $most }. Te doy la carta cuando hayan apostado todos.
status-turn = 👉 Te toca: ¿carta o te plantas?
status-wait = Espera tu turno. Si ya lo tienes claro, toca «Me planto».
status-wait-blind = Te doy la carta cuando hayan apostado todos.
status-ahead = ✋ Cuando te toque, te plantas. Queda entre tú y yo.
status-overdue = ⏰ ¡Se acabó el tiempo, pero aún puedes jugar!
plays-for-you = Si no, juego yo por ti { $when }.
status-away = Hemos seguido sin ti. Toca cualquier botón y vuelves.
status-left = 🚪 Esta mano la acabo yo por ti, y luego te levantas.
status-removed = 🚪 Ya no estás en la mesa. Esta mano la acabo yo por ti.
bet-for-you = 💤 He apostado yo por ti: el mínimo, { $chips }.
played-for-you = 💤 He jugado yo por ti: con menos de 5, pido carta.
status-bank = 🏦 La banca es tuya: juegas al final.
status-bust = 💥 ¡Te has pasado!
status-sette-e-mezzo = ✨ ¡Siete y media!
status-reale = 👑 ¡Siete y media real!
toast-bet = Van { $chips }. Tu carta: { $card }.
toast-stand = Te plantas con { $total }.
toast-drawn = { $card }: llevas { $total }.
toast-ahead = Cuando te toque, te plantas. Si antes cambias de idea, toca «Carta» o dímelo en privado.
toast-taken-back = Como quieras: ya decides cuando te toque.
ending-won = ¡Te llevas { $chips }!
ending-lost = Pierdes { $chips }.
ending-even = Te quedas como estabas.
ending-scores = Tú tienes { $total }; la banca, { $bank }.
ending-bank = Con la banca has hecho { $bank }.
ending-bust = más de 7½
ending-reale = real
ending-balance = Ahora tienes { chips }.
ending-stack = En el torneo tienes { chips }.
outlook-follows = La próxima carta te la mando aquí.
outlook-sits-out = Descansa, que te guardo el sitio.
outlook-away = Te guardo el sitio, y hasta que vuelvas no apuestas nada.
outlook-played-for = Hasta que vuelvas, en el torneo juego yo por ti.
outlook-match-waits = ⏸ No queda nadie: el torneo espera.
outlook-short = No te alcanzan las fichas para seguir.
outlook-broke = En este torneo ya no te alcanza para apostar.
outlook-line = Le has dejado el sitio a quien esperaba, y ahora estás en la cola.
outlook-left = 🚪 Ya no estás en la mesa.
outlook-closed = 🏁 Hemos cerrado la mesa.
hint =
    Llevas { $total }. Con otra carta:
    • te pasas el { $bust } % de las veces
    • haces 7½ el { $exact } %
hint-hit = Mejor pide carta.
hint-stand = Mejor plántate.
hint-either = Pedir o plantarte: da casi igual.
hint-bet-high = Bien jugada, gana unas { $chips } por cada 100 que apuestas. Ve con el máximo.
hint-bet-low = Aun bien jugada, pierde unas { $chips } por cada 100 que apuestas. Ve con el mínimo.
hint-bet-any = Ni buena ni mala: apuesta lo que quieras.
hint-burn = Un 4 es peor que una carta al azar: mejor quémalo.
lesson-goal = Acércate a 7½ más que la banca, sin pasarte. Ganas o pierdes lo que apuestas.
lesson-turn = Con «Carta» te doy otra, y con «Me planto» te quedas como estás. Si te pasas de 7½, pierdes.
lesson-bank-last = La banca juega al final. Luego destapamos las cartas, a ver quién gana.
lesson-bank = La banca no apuesta. Juega al final, contra cada uno de los demás.
lesson-bank-turn = Acércate a 7½ más que los demás. Si te pasas, pagas a todos los que sigan en juego.
lesson-figure = Las figuras valen ½: ¡de ahí sale la media del 7½!
lesson-matta = ¡Tienes el comodín! Vale ½ o de 1 a 7, lo que mejor te venga.
lesson-matta-whole = ¡Tienes el comodín! Vale de 1 a 7, lo que mejor te venga.
lesson-matta-sign = La carta de la estrella ⭐ es el <b>comodín</b>: vale lo que mejor le venga a quien la tiene.
coach-standing = 🎓 Con <b>{ $cards }</b> era mejor pedir carta: al plantarte se te van { chips } de media.
coach-drawing = 🎓 Con <b>{ $cards }</b> era mejor plantarse: al pedir se te van { chips } de media.
coach-betting-low = 🎓 Con <b>{ $cards }</b> era mejor apostar el máximo: te dejas { chips } de media.
coach-betting-high = 🎓 Con <b>{ $cards }</b> era mejor apostar el mínimo: te ahorras { chips } de media.

## The settlement

picture-seat = Sitio { $seat }
picture-computer = { $name } (bot)
bank-has = 🏦 La banca tiene { $total }.
bank-bust = 💥 ¡La banca se ha pasado!
bank-reale = 👑 ¡La banca tiene una real!
all-bust =
    💥 { $count ->
        [one] { $name } se ha pasado.
       *[other] Se han pasado todos.
    }
bank-wins = La banca se lleva { $chips }.
winners =
    { $count ->
        [one] Gana
       *[other] Ganan
    } { $names }{ $more ->
        [0] .
       *[other] {" "}y { $more } más.
    }
why-both-reale = Real contra real, gana la banca.
why-bank-reale = Con una real, la banca les gana a todos.
why-tie = Si hay empate, gana la banca.
why-returned = Empate: te devuelvo la apuesta.
why-bust = Quien se pasa de 7½, pierde.
why-bust-first = Quien se pasa primero paga, aunque luego se pase la banca.
why-reale = ¡La real le gana a todo!
why-bank-bust = ¡La banca se ha pasado!
why-higher = Te has acercado a 7½ más que la banca.
why-lower = La banca se ha acercado a 7½ más que tú.
why-multiple =
    { $times ->
        [2] Vale el doble
       *[other] Vale el triple
    }: { $times } × { $bet }.
why-bank = Has cobrado { $took } a quienes perdieron y pagado { $paid } a quienes ganaron.
why-bank-lost = Esta vez no le has ganado a nadie.
why-bank-unbeaten = Nadie ha podido contigo.
short =
    💰 { $names } { $count ->
        [one] anda
       *[other] andan
    } mal de fichas: un toque a «Recargar», y a seguir.
moment-reale = 👑 ¡<b>Siete y media real</b> para { $names }!
bank-passes = 🏦 La banca pasa a { $name }.
gone-left =
    🚪 { $names } se { $count ->
        [one] levanta
       *[other] levantan
    } de la mesa.
gone-removed =
    🚪 { $names } ya no { $count ->
        [one] está
       *[other] están
    } en la mesa.
gone-absent =
    💤 { $names } { $count ->
        [one] no jugaba, y deja
       *[other] no jugaban, y dejan
    } el sitio a quien espera.
gone-rotated =
    🔄 { $names } { $count ->
        [one] deja el sitio y se pone
       *[other] dejan el sitio y se ponen
    } a la cola.
closed-stopped = 🏁 <b>Cerramos la mesa.</b> ¡Hasta la próxima!
closed-by = 🏁 <b>Cerramos la mesa</b>: lo ha pedido { $name }.
closed-idle = 🏁 <b>Cierro la mesa</b>: hace 15 minutos que nadie juega.
closed-empty = 🏁 <b>Cierro la mesa:</b> se han levantado todos.
closed-solo = 🏁 <b>Lo dejamos aquí.</b> ¡Hasta la próxima!
evening =
    Las cuentas, tras { $hands ->
        [one] una mano
       *[other] { $hands } manos
    }
evening-single-hands = Los torneos van aparte.
evening-net = Tu balance
evening-match = Gana el torneo { $match }
evening-best = La mejor mano
evening-reali = Más reales
evening-busts = Quien más se pasó
evening-accuracy = Aciertos
evening-agreed = { $agreed } de { $decisions } jugadas
evening-slip = Te salió caro
evening-runs-on = Si abrimos otra mesa antes de 12 horas, seguimos con estas cuentas.
match-won =
    🏆 ¡{ $names } { $count ->
        [one] gana el torneo!
       *[other] comparten la victoria!
    }
match-stopped = 🏁 <b>El torneo se queda a medias.</b> No gana nadie y no cuenta.
match-alone = No hay trofeo: quien gana y alguien más tienen que jugar en persona al menos la mitad de sus manos.
match-unfair = No hay trofeo para un admin que ha echado a un rival.
match-cut-short = Nos saltamos las últimas manos: quedaba poca gente con fichas.
place-first = ¡<b>Has ganado</b>, entre { $players } y con { chips }!
place-other = Quedas en el <b>puesto { $place }</b> de { $players }, con { chips }.
place-trophy = ¡El trofeo es tuyo!
podium-title = Siete y media
podium-match = Torneo { $match }

## Answers to taps and commands

opened = ¡Siéntate! Cuando estén todos, reparte.
reposted = Ya hay mesa: la tienes más abajo.
table-elsewhere = Estamos jugando en otro tema del grupo.
joined = ¡Siéntate! Tienes { chips }.
joined-late = ¡Siéntate! Entras en la próxima mano.
joined-short = ¡Siéntate! Eso sí, te faltan fichas: toca «Recargar».
joined-back = ¡Hola otra vez! Sigues en esta mano.
joined-again = ¡Hola otra vez! Entras en la próxima mano.
back-after-hand = ¡Hola otra vez! Seguimos sin ti, y tu última mano la jugué yo. Entras en la próxima.
went-on = Seguimos sin { $names }.
joined-match = ¡Siéntate! Entras en cuanto acabe el torneo.
joined-line = La mesa está llena, y tienes el número { $place } en la cola. Te llamo en cuanto haya sitio.
seated = 🪑 { $name }, ¡ya tienes sitio!
seated-private = 🪑 Ha quedado un sitio libre en { $group }: ¡es tuyo!
left-line = Ya no estás en la cola.
left = Te levantas de la mesa. ¡Hasta la próxima!
left-later = Esta mano la acabo yo por ti, y luego te levantas.
left-match = Tus fichas siguen en el torneo, y juego yo por ti. Para volver, toca «Me siento».
left-match-last = No queda nadie más: aquí se acaba el torneo.
sitting-out = Descansa, que te guardo el sitio. Cuando quieras cartas, toca «Me siento».
sitting-out-later = Acaba esta mano y descansa, que te guardo el sitio. Cuando quieras cartas, toca «Me siento».
bank-passed = Has pasado la banca.
match-planned = En la próxima mano arranca el torneo.
match-unplanned = Sin torneo: jugamos manos sueltas.
dealt = Las cartas ya están en la mesa.
dealt-bank = La banca es tuya.
refilled = Aquí van: ya tienes { chips }.
refilled-unasked = 💰 { $name } andaba mal de fichas y vuelve con { $chips }.
hand-void = ♻️ Hemos vuelto a una copia de seguridad, con las fichas de entonces. La mano { $hand } estaba a medias y no cuenta.
computer-added = { $name } se sienta a la mesa.
removed = { $name } ya no está en la mesa.
removed-later = { $name } se levanta después de esta mano.
removed-match = { $name } queda fuera. Sus fichas siguen en el torneo hasta el final.
banned = { $name } no puede volver a sentarse aquí, hasta que un admin escriba /unban.
unbanned = { $name } puede volver a jugar aquí.
stopping = Acabamos esta mano y cerramos.
stopping-after-match = A los demás no se les corta el torneo: cerramos cuando acabe. Si tienes que irte, escribe /leave.
kick-whom = ¿Quién se levanta de la mesa? Elige un admin.
kick-unknown = En la mesa nadie se llama { $name }.
kick-nobody = No queda nadie a quien sacar.
ban-whom = ¿Quién no vuelve a sentarse a ninguna mesa? Elige un admin.
ban-unknown = No conozco a nadie que se llame { $name }. También puedes escribir /ban respondiendo a un mensaje suyo.
ban-nobody = Escribe /ban respondiendo a un mensaje de esa persona.
unban-whom = ¿Quién puede volver a jugar? Elige un admin.
unban-unknown = No tengo en la lista de vetos a nadie que se llame { $name }.
unban-nobody = Aquí no hay ningún veto.
name-shared = Aquí hay más de una persona que se llama { $name }.
name-them = Escribe { $command } con un nombre, o respondiendo a un mensaje de esa persona.
cancelled = Pues nada, todo sigue igual.
anonymous-tap = Solo puede hacerlo un admin. Telegram no me dice si quien toca es un admin anónimo: desactiva un momento «Ser anónimo».
checking = ¡De uno en uno! Prueba otra vez en un momento.
check-failed = Telegram no me ha dicho si eres admin. Prueba otra vez.
groups-only = Eso es para los grupos. Aquí, con /newgame juegas contra la máquina.
not-allowed = Este bot es privado: aquí no puedo jugar.
not-allowed-private = Solo reparto a quienes juegan en mis grupos. Siéntate allí a una mesa y te mando las cartas aquí.
blocked = Quien lleva este bot te ha bloqueado. Tus fichas te las guardo.
dismissed = 🚪 Quien lleva este bot ha cerrado las partidas aquí. Las fichas las guardo yo.
refusal-id = Si le escribes a quien lleva el bot, dale este id: { $id }
owner-contact = Contacto: { $contact }
broadcast = 📣 <b>De parte de quien lleva este bot</b>
too-fast = ¡Con calma! Prueba otra vez en un momento.
held-back = ¡No doy abasto! Lo último se me ha quedado sin hacer: espera un minuto y pídemelo otra vez.
unclear = No te he entendido. Escribe «carta», «me planto» o cuánto apuestas. Para lo demás, /help.
whole-chips = Las fichas no se parten: apuesta un número entero, como 20.
failed = Algo ha salido mal, pero todo sigue igual. Prueba otra vez.
damaged = No consigo leer la partida de este chat. Las fichas están a salvo, y quien lleva el bot puede arreglarla.
card-ready = ¡Listo! Tus cartas tapadas te las mando aquí. Ya puedes volver al grupo.
solo-heading = 🤖 <i>Contra la máquina</i>
also-seated = 🪑 Estás en la mesa de { $group }.
only-in-group = Eso va en { $group }: desde aquí no he hecho nada. Escríbelo allí.
which-game = ¿Para qué partida es? No toco nada hasta que me digas.
notify-on = Te aviso una vez, en cuanto haya mesa, si ya has abierto el chat privado conmigo. Si cambias de idea, escribe /notify otra vez.
notify-off = Como quieras, no te aviso de la próxima mesa.
notify-ready = ¡Listo! Te aviso por aquí en cuanto haya mesa en { $group }.
notify-unasked = Ya puedo escribirte aquí. Si quieres saber cuándo se juega en un grupo, escribe /notify allí.
notify-full = Ya tengo demasiada gente a la que avisar. Prueba después de la próxima partida.
invitation = 🔔 ¡En { $group } hay mesa de siete y media! ¿Te animas?
topic-set = 📌 Desde ahora solo juego en este tema. Para dejarlo como antes, que un admin escriba <code>/topic off</code>.
topic-off = 📌 Vuelvo a jugar en cualquier tema.
topic-forums-only = Eso es para los grupos con temas: escribe /topic en el tema donde quieras que juegue.
language-menu = 🌐 ¿En qué idioma te hablo y te doy las cartas?
language-group = Cada cual elige el suyo. El del grupo está en /settings.
language-set = 🌐 Desde ahora te hablo y te doy las cartas en español.
friends-link =
    Quien abra este enlace se sienta a la mesa y juega en su propio chat conmigo:
    { $link }
    Reenvía este mensaje a tus amigos.
friends-share = ¡Ven a jugar conmigo a las siete y media!
friends-picture = ¡Ven a echar una partida!
friends-in-private = Aquí basta con tocar «Me siento». Para los amigos de fuera del grupo, te doy un enlace en privado.
friends-too-many = Ya tienes { $most } mesas tuyas, y más no se puede. Las ves con /start.
friends-dead-link = Ese enlace ya no sirve. Pídele el nuevo a quien te lo mandó.
friends-host-only = Eso es cosa de quien invita a esta mesa.
friends-whom = ¿A quién quitamos? Cambio también el enlace, para que no vuelva con él.
friends-removed = 🚪 Quien te invitó te ha sacado de esta mesa.
friends-call = 🔔 ¡{ $name } te espera en la mesa!
friends-called =
    { $count ->
        [0] No queda nadie a quien llamar.
        [one] He llamado a una persona.
       *[other] He llamado a { $count } personas.
    }
friends-called-lately = Acabo de llamar. Puedes insistir en { $minutes } min.
friends-muted = De acuerdo, no te llamo a esta mesa hasta que vuelvas a sentarte.

refused-anonymous = Los admins anónimos y los canales no tienen fichas. Para jugar con tu cuenta, toca «Nueva partida» o «Me siento»: en la mesa se verá tu nombre.
refused-admins-only = Eso es cosa de los admins del grupo.
refused-admins-host = En este grupo solo los admins abren y cierran mesas y cambian las reglas.
refused-admins-or-opener = Las reglas las cambia un admin, o quien abrió la mesa.
refused-admins-or-seated = La mesa la cierra un admin, quien la abrió o quien ya lleva un rato jugando. Si solo quieres levantarte, escribe /leave.
refused-admins-or-regulars = El torneo lo arma un admin, quien abrió la mesa o quien ya lleva un rato jugando.
refused-table-closing = Esta es la última mano, y luego cerramos.
refused-closes-after-match = Acabamos el torneo y cerramos.
refused-blind = Se apuesta a ciegas: verás tu carta cuando hayan apostado todos.
refused-already-dealt = { dealt }
refused-no-table = No hay mesa. Abre una con /newgame.
refused-old-button = Ese botón es de antes. Usa el último mensaje o escribe /table.
refused-table-full = La mesa está llena: no cabemos más de 12.
refused-already-seated = Ya estás en la mesa.
refused-not-seated = Primero siéntate: toca «Me siento».
refused-too-few = Hacen falta dos: espera a que se siente alguien.
refused-too-few-chips = Con estas fichas no da para una mano. Toca «Recargar».
refused-not-dealer = Reparte { $name }. Si no lo hace, en { $seconds } s puedes tú.
refused-hand-in-play = Espera a que acabe esta mano.
refused-no-hand = Aún no hay cartas en la mesa.
refused-not-in-hand = Esta mano no la juegas.
refused-bank-does-not-bet = Eres la banca: no apuestas, y juegas al final.
refused-already-bet = Ya has apostado { $chips }.
refused-bet-out-of-range = Puedes apostar de { $least } a { $most }.
refused-bets-open = Calma: primero se apuesta.
refused-not-your-turn = Calma, que aún no te toca.
refused-turn-over = Tu turno ya pasó.
refused-nobody-late = Ya no esperamos a nadie.
refused-own-turn = ¡Te estamos esperando a ti! Aún puedes jugar.
refused-cannot-burn = Solo se quema un 4, una vez, antes de apostar.
refused-not-house-rule = Aquí no jugamos así. Las reglas de la casa están en /settings.
refused-enough-chips = ¡Aún tienes { chips }! La recarga es para quien baja de { $refill }.
refused-refill-in-hand = Acaba la mano y luego recargas.
refused-no-computer = No hay máquinas en la mesa.
refused-double-tap = Has tocado dos veces: te cuento una.
refused-cannot-raise = Más de { $chips } no puedes apostar.
refused-table-open = Ya hay mesa.
refused-too-few-playing = Falta gente. Quien descansa puede volver con «Me siento».
refused-in-line = Tienes el número { $place } en la cola.
refused-line-full = La mesa está llena, y en la cola ya hay { $most }: no caben más. Prueba más tarde.
refused-barred = Te han sacado de esta mesa.
refused-banned = Un admin te ha vetado en las mesas de este grupo.
refused-too-many-friends = Por esta mesa ya han pasado { $most } personas, y no caben más. Quien invita puede quitar a alguien.
refused-not-invited = A esta mesa se viene con invitación: pide el enlace.
refused-not-a-member = Según Telegram ya no estás en este grupo. Si has vuelto, escribe /table allí.
refused-too-many-bans = Ya hay { $most } personas vetadas, y no caben más. Antes perdona a alguien con /unban.
refused-not-the-bank = La banca solo la pasa quien la tiene.
refused-no-other-bank = No hay a quién pasarle la banca.
refused-stakes-unseen = Han subido las apuestas, y quien podría ser banca no da señales de vida. Espera, o vuelve a las reglas de antes.
refused-match-in-play = Espera a que acabe el torneo.
refused-pot-in-play = Nos estamos jugando el bote: espera a que pase la banca.
refused-rounds-out-of-range = Un torneo dura de 1 a { $most } rondas. Dime cuántas después de /match; si no pones nada, jugamos al menos 8 manos.

## Balances, rankings and past hands

balance-stake = ({ $stake } de ellas en juego)
balance-stack = (y { $stack } en el torneo)
balance-pot = · 🍯 { $pot } de ellas en el bote
balance-solo = Contra la máquina
balance-none = Aún no tienes fichas. En cada grupo se empieza con { $chips }. Prueba /newgame.
balance-more = …y { $count } más. Escribe /balance en un grupo para ver tus fichas de allí.
top-title = 💰 <b>Temporada { $season }</b> · quién gana y quién pierde
top-trophies = 🏆 <b>Temporada { $season }</b> · trofeos
top-empty = La clasificación sigue vacía. Las manos sueltas cuentan para las ganancias, y los torneos para los trofeos.
top-people-only = Solo cuenta lo que se gana entre personas, sin las máquinas.
top-place = { $name }: puesto { $place } de { $people }.
top-unranked = { $name }: juega una mano suelta y entras en la clasificación de ganancias.
stats-none = 📊 { $name } aún no ha jugado aquí esta temporada.
stats =
    📊 { $name }, esta temporada
    Manos: { $hands } · ganadas: { $wins } ({ $percent } %)
    Pasadas de 7½: { $busts } · reales: { $reali }
    Balance: { $net } · recargas: { $refills }
stats-best = La mejor mano: { $net }, con { $cards }
stats-bank = Manos con la banca: { $hands } · balance: { $net }
stats-matches = Torneos: { $matches } · 🏆 trofeos: { $trophies }
stats-matches-solo = Torneos: { $matches }
stats-accuracy = 🎓 Aciertos: { $percent } % · jugadas: { $decisions }
stats-recent = En las últimas { $decisions }: { $percent } %
stats-habit = La manía más cara: { $habit }, cerca de { chips }
habit-standing = plantarse demasiado pronto
habit-drawing = una carta de más
habit-betting-low = apostar de menos con una buena carta
habit-betting-high = apostar de más con una mala carta
history-empty = Aquí aún no hemos jugado ninguna mano.
history-verify = ¿Dudas de cómo barajo? Escribe /verify y el número de la mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Semilla: <code>{ $seed }</code>
    Huella de la baraja: <code>{ $fingerprint }</code>
verify-deck = Baraja: <code>{ $cards }</code>
verify-reshuffle = Nuevo mazo { $number }: <code>{ $cards }</code>
verify-burned = (🔥 antes quemó <code>{ $card }</code>)
verify-how = La huella, que puedes ver desde que reparto, es el SHA-256 de la semilla. Las cartas van en el orden del SHA-256 de <code>semilla:carta</code>. Así que ya estaban echadas antes de que nadie apostara.
verify-unknown = No encuentro esa mano entre las terminadas. Las últimas están en /history: prueba /verify con uno de esos números.
season-question =
    🔄 <b>¿Empezamos la temporada { $season }?</b>
    Todos vuelven a { $chips } fichas, y la clasificación y las estadísticas empiezan de cero. La clasificación de ahora se queda en /top.
season-erases = ⚠️ La de la temporada { $season } la borro para siempre.
season-anonymous = Telegram no me dice si quien toca es un admin anónimo. Para decir que sí, escribe <code>/newseason { $season }</code>.
season-started = 🔄 { $name } abre la <b>temporada { $season }</b>: { $chips } fichas por cabeza.
season-toast = ¡Temporada nueva, cuenta nueva!

## House rules

settings-title = ⚙️ <b>Reglas de la casa</b>: { $preset }
settings-open = Las cambian los admins y quien abrió la mesa.
settings-locked = 🔒 Solo las cambian los admins.
settings-solo = Para cambiar las de un grupo, escribe /settings allí.
settings-friends = Cualquiera de la mesa puede cambiarlas.
settings-saved = Hecho.
not-your-menu = Este menú lo abrió otra persona. Abre el tuyo con /settings.
changed-hand = ⚙️ { $name } cambia las reglas. Desde la próxima mano:
changed-match = ⚙️ { $name } cambia las reglas. Cuando acabe el torneo:
changed-now = ⚙️ { $name } ha hecho un cambio:
changed-lock-on = 🔒 { $name } ha puesto el candado: ahora las reglas solo las cambian los admins.
changed-lock-off = 🔓 { $name } les ha quitado el candado a las reglas.
setting-preset = Reglas
preset-own = a medida
preset-classic = Clásico
about-preset-classic = hay comodín, y quien hace una real gana el doble y se lleva la banca.
preset-family = En familia
about-preset-family = carta tapada, el 4 se quema, y la banca les toca a todos.
preset-spanish = Siete y media
about-preset-spanish = sin comodín, todo 7½ gana el doble, se puede subir y pedir carta tapada.
preset-piatto = Piatto
about-preset-piatto = de uno en uno contra la banca, por su bote.
page-play = 🃏 La mano
page-wins = 👑 Los premios
page-table = ⏱ Reloj y fichas
page-house = 🏠 Estilo y roles
overruled-burn = ⚠️ A ciegas no sabes si tienes un 4, así que no se quema.
overruled-reale = ⚠️ Sin comodín ninguna real gana el triple.
overruled-pace = ⚠️ El bote se juega siempre de uno en uno.
overruled-bank_passes = ⚠️ Con el bote, la banca solo pasa al final de su ronda.

setting-language = Idioma
about-language = El idioma en que le hablo al grupo. Cada cual elige el suyo con /language.
choice-language-opener = el de quien abrió
setting-pace = Ritmo
about-pace = Con mucha gente, jugando todos a la vez se espera mucho menos. La banca va al final.
choice-pace-turns = por turnos
choice-pace-together = todos a la vez
setting-seconds = Para pensar
about-seconds = Cuando se acaba el tiempo, los demás pueden seguir sin quien tarda. Pasado el triple, sigo yo.
choice-seconds-20 = 20 segundos
choice-seconds-60 = 60 segundos
choice-seconds-120 = 2 minutos
choice-seconds-300 = 5 minutos
setting-min_bet = Apuestas
about-min_bet = Cuánto se apuesta, como poco y como mucho.
setting-ties = Empates
about-ties = Qué pasa si tienes los mismos puntos que la banca.
choice-ties-bank = gana la banca
choice-ties-returned = nadie pierde
setting-matta = Comodín
about-matta = Es el Rey de oros, o el de diamantes con la baraja francesa. Vale ½ o de 1 a 7, aunque hay casas donde nunca vale ½.
choice-matta-on = sí
choice-matta-off = no
choice-matta-whole = sí, pero nunca ½
setting-reale = Tu real
about-reale = Cuánto ganas si le haces una real a la banca.
choice-reale-double = gana el doble
choice-reale-single = gana lo apostado
choice-reale-triple = doble, triple con el comodín
setting-bank_reale = Real de la banca
about-bank_reale = Cuánto cobra la banca si hace una real.
choice-bank_reale-double = cobra el doble
choice-bank_reale-single = cobra lo apostado
setting-bank_passes = La banca pasa
about-bank_passes = Cuándo cambia de manos la banca.
choice-bank_passes-reale = con una real
choice-bank_passes-hand = tras cada mano
choice-bank_passes-round = con una real, o tras una vuelta
setting-burn = Quemar el 4
about-burn = Si tu primera carta es un 4, puedes enseñarlo y te lo cambio: una sola vez, antes de apostar.
choice-burn-off = no
choice-burn-on = sí
setting-cover = Carta tapada
about-cover = Puedes destapar tu carta y pedir tapada la siguiente.
choice-cover-off = no
choice-cover-on = sí
setting-suits = Baraja
about-suits = Las mismas 40 cartas, con otros nombres.
choice-suits-neapolitan = napolitana
choice-suits-french = francesa
setting-pictures = Imágenes
about-pictures = Si mando la mesa, las cartas tapadas y los resultados con imágenes, o solo por escrito.
choice-pictures-on = sí
choice-pictures-off = no
setting-computers = Máquinas
about-computers = Si las máquinas pueden sentarse en los sitios libres.
choice-computers-on = sí
choice-computers-off = no
setting-hints = Consejos
about-hints = Un botón que te sopla las probabilidades y la mejor jugada. Si juegas a solas, también te digo cuándo algo te ha salido caro.
choice-hints-off = no
choice-hints-on = sí
setting-betting = Cómo se apuesta
about-betting = Si miras tu carta antes de apostar, y si puedes subir cuando te toca.
choice-betting-seen = tras ver la carta
choice-betting-blind = a ciegas
choice-betting-raise = con subidas
setting-reale_is = Es real
about-reale_is = Qué 7½ vale como real: para cobrar, para desempatar y para llevarse la banca.
choice-reale_is-two = 7½ con dos cartas
choice-reale_is-any = cualquier 7½
setting-bank = La banca juega
about-bank = Contra todos en la misma mano, o de uno en uno por un bote (piatto).
choice-bank-table = contra todos
choice-bank-pot = por el bote
setting-hosts = Quién manda
about-hosts = Quién abre y cierra las mesas y cambia las reglas. Esto solo lo decide un admin.
choice-hosts-anybody = cualquiera
choice-hosts-admins = solo los admins

rules-goal =
    📖 <b>Aquí se juega así</b>
    Acércate a 7½ más que la banca, sin pasarte.
    Hay 40 cartas: { $suits }. Cada una vale su número, y las figuras ({ $figures }) valen ½.
rules-matta = El { $card } ⭐ es el <b>comodín</b>: vale ½ o de 1 a 7, lo que más convenga.
rules-matta-whole = El { $card } ⭐ es el <b>comodín</b>: vale de 1 a 7, lo que más convenga, y nunca ½.
rules-pot = La banca pone un <b>bote</b> de { $chips }, o lo que tenga si es menos, y juega contra los demás de uno en uno. Lo que pierdes va al bote, y no puedes ganar más de lo que hay en él.
rules-deal-seen = Te doy una carta tapada, la miras y apuestas.
rules-deal-blind = Primero apuestas, y ves tu carta tapada cuando han apostado todos.
rules-bets-table = Se apuesta de { $least } a { $most }, hasta donde lleguen tus fichas y las de la banca.
rules-bets-pot = Se apuesta desde { $least } hasta el bote entero, si te llegan las fichas.
rules-burn = Antes de apostar puedes quemar un 4, una sola vez: lo enseñas y te doy otra carta.
rules-pace-turns = Por turnos, cada cual pide carta (boca arriba) o se planta.
rules-pace-together = Todos a la vez, cada cual pide carta (boca arriba) o se planta.
rules-pace-pot = Después pides carta (boca arriba) o te plantas.
rules-raise = En tu turno puedes subir la apuesta, hasta tu límite.
rules-cover = Puedes destapar tu carta y pedir tapada la siguiente.
rules-bank = La banca juega al final.
rules-win = Si te pasas de 7½, pierdes. Si no, te llevas lo que apostaste cuando le ganas a la banca o cuando se pasa ella.
rules-ties-bank = Si hay empate, gana la banca.
rules-ties-returned = Si hay empate, la apuesta se devuelve.
rules-reale-is-two = Una <b>real</b> es 7½ con dos cartas, y gana a cualquier otro 7½.
rules-reale-is-any = Cualquier 7½ es una <b>real</b>.
rules-reale-double = Quien le hace una real a la banca gana el doble.
rules-reale-single = Quien le hace una real a la banca gana solo lo apostado.
rules-reale-triple = Quien le hace una real a la banca gana el doble, o el triple si es con el comodín.
rules-bank-reale-double = Si la banca hace una real cobra el doble, menos a quien se pasó o tiene otra real.
rules-bank-reale-single = Si la banca hace una real, cobra solo lo apostado.
rules-passes-reale = Quien gana con una real se lleva la banca.
rules-passes-hand = Tras cada mano, la banca pasa a quien está al lado.
rules-passes-round = Quien gana con una real se lleva la banca. Si no, pasa tras tantas manos como gente haya en la mesa.
rules-passes-pot = Cuando han jugado todos o el bote no llega a la apuesta mínima, la banca se queda con lo que haya y pasa a quien está al lado.
rules-time = Tienes { $time } para pensar cada jugada. Si tardas, aún puedes jugar hasta que los demás sigan sin ti; pasado el triple de tiempo, sigo yo. Entonces apuesto por ti el mínimo, pido carta con menos de 5 y te guardo el sitio hasta que toques un botón.
rules-chips = Jugamos sin dinero de verdad. Empiezas con { $chips } fichas, y si te faltan, /refill te las repone hasta { $refill }. Las reglas se cambian con /settings.
rules-match = Esto es un torneo: todos salen con las mismas fichas, nadie recarga y gana quien acabe con más. Por quien se va juego yo.
rules-change-hand = ⚠️ Estas reglas valen para esta mano. En la próxima cambian: mira /settings.
rules-change-match = ⚠️ Estas reglas valen para este torneo. Después cambian: mira /settings.
guide-caption = 📖 <b>Así se juega a las siete y media</b>. Echa una partida con { $bot }.
guide-goal = Acércate a 7½ más que la banca, sin pasarte.
guide-numbers = Cada carta vale su número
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
guide-higher = Más cerca, ganas
guide-bust = Si te pasas, pierdes
guide-ties-bank = El empate es de la banca
guide-ties-returned = Si empatas, nadie pierde

## Welcome and help

welcome =
    🃏 <b>Siete y media</b>, como en casa: de 2 a 12 personas, sin dinero de verdad.

    Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
    Te doy una carta tapada, apuestas, y luego pides carta o te plantas. Todo va con botones.
start =
    🃏 <b>Siete y media</b>, como en casa, y sin dinero de verdad.

    Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
    Echa ya una partida contra la máquina, invita a tus amigos con un enlace o añádeme a un grupo. Tus cartas tapadas te las mando aquí.
help = 🃏 <b>Siete y media</b>: abre una mesa y los botones hacen el resto. También puedes escribir «carta», «me planto» o cuánto apuestas, en privado o respondiendo a la mesa.
privacy =
    🔐 <b>Qué guardo</b>
    • Por cada grupo o mesa de amigos en que juegas: tu id de Telegram, tu nombre, tus fichas y estadísticas, y el nombre y las reglas del grupo. Lo guardo hasta que alguien lo borre. Tu nombre de usuario, solo mientras estás en la mesa.
    • Si has jugado: el idioma de tu teléfono, cuándo te sentaste por última vez en cada grupo, si puedo escribirte y si aún eres principiante. También el idioma que elijas con /language y el emoji que te pongas de cara.
    • Tu id si pides /notify, hasta que te aviso, y junto a un menú que abras. Tu id y tu nombre mientras dure el veto de un admin.
    • Las últimas 200 manos de un grupo, hasta 90 días después de la última.
    • Un chat en el que nadie ha jugado, durante 30 días.
    • Si abres la mesa de un grupo con «Abrir la mesa»: si eres miembro o admin, durante 10 minutos.
    • Mi respuesta a un toque durante 5 minutos y el número de un comando durante 25 horas, para no hacer nada dos veces.
    • Tu id mientras dure un bloqueo de quien lleva el bot. Si me añades a un grupo, en el registro de esa persona salen tu id y tu nombre.
    • Copias de seguridad de todo esto: las últimas 7 diarias, y una durante 30 días tras una actualización. Quien lleva el bot puede guardar copias más tiempo. Borrar tus datos no cambia las copias: por eso queda una huella de tu id, y si se restaura una, los borro otra vez.

    No guardo tus conversaciones. Quien lleva este bot puede borrar tus datos: dale tu id.
privacy-id = 🪪 { $name }, tu id es <code>{ $user }</code>.
privacy-no-contact = No ha dejado ningún contacto: pregúntale a quien te pasó el bot.

command-newgame = Abrir una mesa
command-match = Jugar un torneo, con ganador
command-table = Ver la mesa otra vez
command-balance = Cuántas fichas tienes
command-refill = Recargar tus fichas
command-leave = Levantarte de la mesa
command-stop = Última mano y cerramos
command-notify = Te aviso de la próxima partida
command-top = La clasificación
command-stats = Cómo te va
command-history = Las últimas manos
command-verify = Comprobar cómo barajé una mano
command-rules = Cómo se juega aquí
command-settings = Reglas de la casa
command-topic = Jugar solo en este tema (admins)
command-kick = Sacar a alguien de la mesa (admins)
command-ban = Vetar a alguien en todas las mesas (admins)
command-unban = Quitarle el veto a alguien (admins)
command-newseason = Empezar de cero (admins)
command-invite = Jugar con amigos, sin grupo
command-language = Tu idioma
command-privacy = Qué sé de ti
command-help = Todos los comandos
bot-description = 🃏 Siete y media, como en casa: acércate a 7½ más que la banca, sin pasarte. Añádeme a un grupo para jugar de 2 a 12, o juega aquí contra la máquina. Sin dinero de verdad.
bot-short-description = Siete y media con los tuyos en un grupo, o contra la máquina. Sin dinero de verdad.

## The live table

button-live = Abrir la mesa
live-own = 🃏 Estás jugando en la mesa. Si la cierras, seguimos aquí.
live-all = 🃏 Están todos en la mesa. Ábrela para mirar, o siéntate a jugar.
live-open = Aquí tienes la mesa. ¡Pasa!
live-stranger = Esta mesa es solo para la gente de su chat.
live-join-first = Telegram no me dice si estás en el grupo. Toca «Me siento» allí, y vuelve a abrir la mesa.
live-unknown = Este enlace no lleva a ninguna mesa. Usa el botón que hay bajo la mesa, en el chat.
live-outside = Abre la mesa desde Telegram, con el botón del chat.
live-expired = Esta página lleva un día abierta. Ciérrala y vuelve a abrirla desde el chat.
live-crowded = Ya hay demasiada gente mirando. Sigue la partida en el chat.
live-elsewhere = Tienes la mesa abierta en demasiados sitios.
live-reopen = Probar otra vez
live-connecting = Te llevo a la mesa…
live-offline = Se ha cortado la conexión. Sigo probando…
live-unsent = Tu jugada sale en cuanto vuelva la conexión.
live-missed = La conexión volvió tarde, y tu jugada no llegó a tiempo.
live-no-reminders = No puedo escribirte: si cierras esta página, no te mando las cartas ni te aviso cuando te toque.
live-closed = No hay ninguna mesa abierta.
live-too-late = Tarde: la partida ya ha seguido.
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
live-seats = Los demás sitios
live-own-seat = Tu sitio
live-history = Las últimas manos
live-standings = Clasificación
live-rules = Cómo se juega
live-sound = Sonido
live-more = Más
live-close = Cerrar
live-secret = Solo tú ves esta carta
live-solo = ¿Una mano contra la máquina?
live-settings = Reglas de la casa
live-match = Torneo
live-hands = { $hands } manos
live-minutes = unos { $minutes } min
live-showdown = Cartas boca arriba…
live-nudge = Meter prisa
live-reactions = Di algo
live-show-reactions = Bromas
live-large-type = Letra grande
live-face = Tu cara
live-leader = va ganando

## Reactions: short enough for a bubble

reaction-bust = ¡Que te pasas!
reaction-lucky = ¡Qué suerte!
reaction-dare = ¡Otra, otra!
reaction-unlucky = ¡Qué mala pata!
reaction-bluff = ¡Vas de farol!
reaction-bravo = ¡Bien jugado!
reaction-nudge = ¡Vamos, { $name }!
