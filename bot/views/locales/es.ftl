# Model-written. Toasts, alerts, buttons, command descriptions and words in pictures are plain
# text. Everything else is Telegram's HTML.

number = { $number }
chips =
    { $chips ->
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
player = Jugador
forgotten = Alguien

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
initial-F = S
initial-C = C
initial-R = R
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
button-add = 👥 Añádeme a un grupo
button-join = Me siento
button-leave = Me levanto
button-finish = Terminar
button-deal = 🃏 Repartir
button-next = 🃏 Otra mano
button-refill = 💰 Recargar
button-add-computer = 🤖 Añadir máquina
button-remove-computer = Quitar máquina
button-link-lobby = 📩 Recibir mis cartas en privado
button-link = 📩 Envíamela en privado
button-peek = 👁 Mi carta
button-max = Máx
button-max-chips = Máx { $chips }
button-hit = 🃏 Carta
button-stand = ✋ Me planto
button-burn = 🔥 Quemar el 4
button-cover = 🎴 Carta tapada
button-hint = 💡 Consejo
button-back = ‹ Atrás
button-lock = 🔒 Solo admins
button-unlock = 🔓 Desbloquear
button-season = 🔄 Nueva temporada
button-season-yes = Sí, empezar otra temporada
button-last-season = Temporada pasada

## The table

lobby-title = 🃏 <b>Siete y media</b> · { $seated }/{ $seats } asientos
lobby-goal = Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
next-too-few = Hacen falta dos: toca «Me siento» o añade una máquina.
next-too-few-people = Hacen falta dos: toca «Me siento».
next-no-bank = No hay fichas suficientes en la mesa. Toca «Recargar» o escribe /refill.
next-anybody = Cualquiera de la mesa puede repartir.
next-dealer = Reparte { $name }. Pasados 20 segundos, cualquiera.
seat-short = no juega, pocas fichas
seat-waiting = juega la próxima mano
seat-leaving = se levanta
hand-title = 🃏 <b>Mano { $hand }</b>
hand-fingerprint = 🔒 <i>huella de la baraja</i>
hand-deadline = ⏱ El tiempo acaba { $time }
hand-within = en { $time }
hand-limit = Las fichas de la banca bajan el límite a { $most }.
hand-last = 🏁 Última mano: después se cierra la mesa.
call-bets = Mira tu carta y apuesta: de { $least } a { $most }.
call-player = 👉 { $name }: ¿carta o te plantas?
call-everybody = 👉 Juegan todos a la vez: ¿carta o te plantas?
call-bank = 👉 Juega la banca, { $name }: ¿carta o te plantas?
call-late = ⏰ { $names }: ¿carta o te plantas? La mesa espera.
call-late-bet = ⏰ { $names }: la mesa espera la apuesta.
note-bank = banca
note-bust = se pasa
note-reale = ¡real!
note-tie = empate

## One player's own hand

your-card = Tu carta: { $card }
your-hand = Tu mano: { $cards } = { $total }
your-total = Total: { $total }
your-stake = Tu apuesta: { $chips }
status-bet = Haz tu apuesta: de { $least } a { $most }.
status-turn = 👉 Te toca: ¿carta o te plantas?
status-wait = Espera tu turno.
status-bank = 🏦 Tienes la banca: juegas al final.
status-bust = 💥 ¡Te has pasado!
status-sette-e-mezzo = ✨ ¡Siete y media!
status-reale = 👑 ¡Siete y media real!
toast-bet = Apuestas { $chips }. Tu carta: { $card }.
toast-stand = Te plantas con { $total }.
toast-drawn = { $card }. Total: { $total }.
hint =
    Tienes { $total }. Con otra carta:
    • { $bust } % de pasarte
    • { $exact } % de hacer 7½
    Conviene: { $move }.
hint-hit = pedir carta
hint-stand = plantarse

## The settlement

settled-title = 🃏 <b>Mano { $hand }</b> · resultado
picture-title = Mano { $hand }
picture-seat = Asiento { $seat }
picture-computer = { $name } (bot)
why-bank = banca
why-bank-busted = la banca se pasa
why-bank-made = banca, ¡real!
why-bust = se pasa
why-both-reale = real contra real
why-bank-reale = real de la banca
why-reale = ¡real!
why-bank-bust = la banca se pasa
why-higher = supera a la banca
why-tie = empate, gana la banca
why-returned = empate, apuesta devuelta
why-lower = menos que la banca
moment-reale = 👑 ¡<b>Siete y media real</b> para { $names }!
moment-bank-reale = 👑 ¡<b>Siete y media real</b> de la banca!
bank-stays = 🏦 { $name } sigue con la banca.
bank-passes = 🎉 ¡La banca pasa a { $name }!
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
        [one] pierde
       *[other] pierden
    } el asiento tras dos manos sin jugar. Se puede volver en cualquier momento.
closed-stopped = 🏁 <b>La mesa está cerrada.</b>
closed-idle = 🏁 <b>La mesa está cerrada</b> tras 15 minutos sin jugar.
closed-empty = 🏁 <b>La mesa está cerrada:</b> se han levantado todos.
evening =
    La velada, tras { $hands ->
        [one] una mano
       *[other] { $hands } manos
    }:

## Answers to taps and commands

opened = Ya tienes asiento. Reparte cuando estén todos.
opened-solo = Aquí tienes tu carta.
reposted = Ya hay una mesa abierta: aquí está otra vez.
table-elsewhere = La mesa está abierta en otro tema de este grupo.
joined = Ya tienes asiento, con { chips }.
joined-late = Ya tienes asiento: juegas desde la próxima mano.
left = Has dejado la mesa.
left-later = Te levantas después de esta mano. Tu apuesta sigue en juego.
dealt = Cartas repartidas.
dealt-bank = Tienes la banca.
refilled = Ahora tienes { chips }.
computer-added = { $name } se sienta a la mesa.
removed = { $name } ya no está en la mesa.
removed-later = { $name } deja la mesa después de esta mano.
stopping = La mesa se cierra después de esta mano.
kick-whom = ¿Quién debe dejar la mesa? Puede elegir un admin.
checking = Demasiadas peticiones a la vez. Prueba de nuevo en un momento.
check-failed = Telegram no me ha dicho si eres admin. Prueba de nuevo.
admins-only = Eso solo puede hacerlo un admin del grupo.
admins-or-seated = Solo puede cerrar la mesa quien juega en ella, o un admin.
admins-or-opener = Solo puede cambiar las reglas un admin, o quien abrió la mesa.
groups-only = Eso funciona en los grupos. Aquí, /newgame empieza una partida contra la máquina.
anonymous = Los admins anónimos y los canales no tienen fichas. Para jugar, toca «Nueva partida» o «Me siento»: la mesa mostrará tu nombre.
not-allowed = Este bot es privado y no atiende este chat. Quien lo gestiona puede añadir el id { $chat } a ALLOWED_CHATS.
not-allowed-private = Este bot es solo para quienes juegan en sus grupos. Siéntate allí a una mesa y tus cartas llegarán aquí. Quien lo gestiona también puede añadir el id { $chat } a ALLOWED_CHATS.
too-fast = ¡Con calma! Prueba de nuevo en un momento.
failed = Algo ha fallado y no ha cambiado nada. Prueba de nuevo.
card-ready = Todo listo: tus cartas tapadas llegarán aquí. ¡Vuelve al grupo!

refused-no-table = No hay ninguna mesa abierta. Abre una con /newgame.
refused-old-button = Ese botón es antiguo. Usa el último mensaje o escribe /table.
refused-unseen-card = Acabas de pedir carta. Toca de nuevo cuando el mensaje la muestre.
refused-table-full = La mesa está llena: tiene 12 asientos.
refused-already-seated = Ya tienes asiento.
refused-not-seated = No tienes asiento. Toca «Me siento».
refused-too-few = Hacen falta dos. Espera a alguien o añade una máquina.
refused-too-few-chips = No hay fichas suficientes en la mesa. Toca «Recargar» o escribe /refill.
refused-not-dealer = Reparte { $name }. Tú podrás en { $seconds } s.
refused-hand-in-play = Hay una mano en juego. Espera a que termine.
refused-no-hand = No hay ninguna mano en juego.
refused-not-in-hand = No estás en esta mano. Quien tiene asiento juega la próxima.
refused-bank-does-not-bet = Tienes la banca: no apuestas y juegas al final.
refused-already-bet = Has apostado { $chips } y la apuesta no se cambia.
refused-bet-out-of-range = Puedes apostar de { $least } a { $most }.
refused-bets-open = Todavía no: primero se apuesta.
refused-not-your-turn = Todavía no te toca.
refused-turn-over = Tu turno ha terminado.
refused-cannot-burn = Solo se quema un 4, una vez, antes de apostar.
refused-not-house-rule = Las reglas de la casa no lo permiten. Mira /settings.
refused-enough-chips = Tienes { chips }. La recarga es para quien tiene menos de { $refill }.
refused-refill-in-hand = Podrás recargar cuando termine esta mano.
refused-no-computer = No hay máquinas en la mesa.

## Balances, rankings and past hands

balance-stake = ({ $stake } de ellas en juego)
balance-solo = Contra la máquina
balance-none = Aún no tienes fichas. En cada grupo se empieza con { $chips }. Prueba /newgame.
balance-more = …y { $count } más. Escribe /balance en un grupo para ver el suyo.
top-title = 🏆 <b>Temporada { $season }</b> · ganancias netas
top-empty = No se ha jugado ninguna mano.
top-place = { $name }: puesto { $place } de { $people }.
top-unranked = { $name }: juega una mano para entrar en la clasificación.
stats-none = 📊 { $name } no ha jugado aquí esta temporada.
stats =
    📊 { $name }, esta temporada
    Manos: { $hands } · ganadas: { $wins } ({ $percent } %)
    Pasadas: { $busts } · reales: { $reali }
    Ganancias netas: { $net } · recargas: { $refills }
stats-best = Mejor mano: { $cards }, { $net }
stats-bank = Manos con la banca: { $hands } · resultado: { $net }
history-empty = Aquí todavía no se ha jugado ninguna mano.
history-verify = Para comprobar cómo se barajó, escribe /verify y el número de la mano.
verify =
    🔒 <b>Mano { $hand }</b>
    Semilla: <code>{ $seed }</code>
    Huella: <code>{ $fingerprint }</code>
verify-deck = Baraja: <code>{ $cards }</code>
verify-reshuffle = Nuevo mazo { $number }: <code>{ $cards }</code>
verify-how = La huella, que se muestra al repartir, es el SHA-256 de la semilla. La baraja se ordena por el SHA-256 de <code>semilla:carta</code>. Así que estaba fijada antes de las apuestas. F, C y R son las figuras; d, c, s y b son oros, copas, espadas y bastos.
verify-unknown = No encuentro esa mano entre las terminadas. /history muestra las últimas: prueba /verify con uno de esos números.
season-question =
    🔄 <b>¿Empezar la temporada { $season }?</b>
    Todos vuelven a { $chips } fichas; la clasificación y las estadísticas empiezan de cero. La clasificación de esta temporada queda en /top.
season-started = 🔄 { $name } ha abierto la <b>temporada { $season }</b>: { $chips } fichas para todos.
season-toast = Ha empezado una nueva temporada.

## House rules

settings-title = ⚙️ <b>Reglas de la casa</b>
settings-open = Pueden cambiarlas los admins y quien abrió la mesa.
settings-locked = 🔒 Solo pueden cambiarlas los admins.
settings-when = Los cambios valen desde la próxima mano.
settings-saved = Hecho.
changed = ⚙️ { $name } ha cambiado una regla, desde la próxima mano. { $setting }: <b>{ $choice }</b>.
changed-now = ⚙️ { $name } ha cambiado un ajuste. { $setting }: <b>{ $choice }</b>.
changed-lock-on = 🔒 { $name } ha bloqueado las reglas de la casa: solo pueden cambiarlas los admins.
changed-lock-off = 🔓 { $name } ha desbloqueado las reglas de la casa.

setting-language = Idioma
about-language = El idioma que hablo en este chat.
choice-language-opener = el de quien abrió
choice-language-en = English
choice-language-it = Italiano
choice-language-es = Español
setting-pace = Ritmo
about-pace = Jugar todos a la vez, antes que la banca, agiliza las mesas grandes.
choice-pace-turns = por turnos
choice-pace-together = todos a la vez
setting-seconds = Tiempo para decidir
about-seconds = Cuando se agota, el jugador apuesta el mínimo o se planta.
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
about-matta = La «matta»: el Rey de oros, o de diamantes con los palos franceses.
choice-matta-on = sí
choice-matta-off = ninguno
setting-reale = Real del jugador
about-reale = Lo que gana un jugador con 7½ en dos cartas.
choice-reale-double = gana el doble
choice-reale-single = gana lo apostado
choice-reale-triple = doble, triple con el comodín
setting-bank_reale = Real de la banca
about-bank_reale = Lo que cobra la banca con 7½ en dos cartas.
choice-bank_reale-double = cobra el doble
choice-bank_reale-single = cobra lo apostado
setting-bank_passes = La banca pasa
about-bank_passes = Cuándo cambia de manos la banca.
choice-bank_passes-reale = con un real
choice-bank_passes-hand = tras cada mano
choice-bank_passes-round = con un real, o tras una vuelta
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
about-pictures = Las cartas tapadas y los resultados como imágenes, o solo como texto.
choice-pictures-on = sí
choice-pictures-off = no
setting-computers = Máquinas en la mesa
about-computers = Si las máquinas pueden ocupar los asientos libres.
choice-computers-on = sí
choice-computers-off = no
setting-hints = Consejos
about-hints = Un botón que dice en privado las probabilidades y la mejor jugada.
choice-hints-off = no
choice-hints-on = sí

rules-goal =
    📖 <b>Así se juega aquí</b>
    Acércate a 7½ más que la banca, sin pasarte.
    Hay 40 cartas: { $suits }. Los números valen lo que marcan, y las figuras ({ $figures }) ½.
rules-matta = El { $card } ⭐ es el <b>comodín</b>: vale ½ o de 1 a 7, lo que más convenga.
rules-deal = Cada uno recibe una carta tapada. Mírala y apuesta de { $least } a { $most }, si tus fichas y las de la banca lo permiten.
rules-burn = Antes de apostar puedes quemar un 4, una vez: lo enseñas y recibes otra carta.
rules-pace-turns = Por turnos, cada jugador pide carta (boca arriba) o se planta.
rules-pace-together = Todos a la vez, los jugadores piden carta (boca arriba) o se plantan.
rules-cover = Puedes destapar tu carta y recibir tapada la siguiente.
rules-bank = La banca juega al final.
rules-win = Si te pasas de 7½, pierdes. Si no, ganas tu apuesta cuando superas a la banca o cuando ella se pasa.
rules-ties-bank = El empate es para la banca.
rules-ties-returned = Si empatas, recuperas tu apuesta.
rules-reale-double = El <b>real</b>, 7½ con dos cartas, supera a cualquier otro 7½ y gana el doble.
rules-reale-single = El <b>real</b>, 7½ con dos cartas, supera a cualquier otro 7½.
rules-reale-triple = El <b>real</b>, 7½ con dos cartas, supera a cualquier otro 7½ y gana el doble, o el triple con el comodín.
rules-bank-reale-double = El real de la banca cobra el doble, salvo a quien se pasó o tiene otro real.
rules-bank-reale-single = El real de la banca cobra solo lo apostado.
rules-passes-reale = Quien gana con un real se lleva la banca.
rules-passes-hand = Tras cada mano, la banca pasa al asiento siguiente.
rules-passes-round = Quien gana con un real se lleva la banca. Si no, pasa tras una mano por asiento.
rules-time = Tienes { $time } para cada decisión. Después, el jugador apuesta el mínimo o se planta, y la banca pide con menos de 5.
rules-chips = Las fichas son de juego. Empiezas con { $chips } y /refill te repone hasta { $refill }. Las reglas se cambian con /settings.

## Welcome and help

welcome =
    🃏 <b>Siete y media</b>, de 2 a 12 jugadores, con fichas de juego.

    Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
    Recibes una carta tapada, apuestas, y luego pides carta o te plantas: todo con botones.
start =
    🃏 <b>Siete y media</b>, con fichas de juego.

    Acércate a 7½ más que la banca, sin pasarte. Las figuras valen ½.
    Juega ya contra la máquina, o añádeme a un grupo para jugar hasta 12 personas. Tus cartas tapadas llegan aquí.
help = 🃏 <b>Siete y media</b>: abre una mesa, y los botones hacen el resto.
privacy =
    🔐 <b>Qué guardo</b>
    • Por cada grupo en el que juegas: tu id de Telegram, tu nombre, tus fichas y tus estadísticas, y el nombre y las reglas del grupo. Quedan hasta que se borran. Tu nombre de usuario se guarda mientras tienes asiento.
    • Las últimas 200 manos de un grupo, hasta 90 días después de la última.
    • Un chat en el que nadie ha jugado, durante 30 días.
    • Mi respuesta a un toque durante 5 minutos y el número de un comando durante 25 horas, para no hacer nada dos veces.

    No guardo tus conversaciones. Quien gestiona este bot puede borrar tus datos: necesita tu id, <code>{ $user }</code>.

command-newgame = Abrir una mesa
command-table = Mostrar la mesa otra vez
command-balance = Tus fichas
command-refill = Recargar tus fichas
command-leave = Levantarte de la mesa
command-stop = Cerrar la mesa tras esta mano
command-top = La clasificación
command-stats = Tus estadísticas
command-history = Las últimas manos
command-verify = Comprobar cómo se barajó una mano
command-rules = Las reglas de este chat
command-settings = Reglas de la casa e idioma
command-kick = Levantar a un jugador (admins)
command-newseason = Empezar de cero (admins)
command-privacy = Qué datos se guardan
command-help = Lista de comandos
bot-description = 🃏 Siete y media: acércate a 7½ más que la banca, sin pasarte. Añádeme a un grupo de 2 a 12 jugadores, o juega aquí contra la máquina. Las fichas son de juego.
bot-short-description = Siete y media con tus amigos en un grupo, o contra la máquina. Solo fichas de juego.
