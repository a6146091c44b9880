# Model-written. No native speaker has checked it.
# Toasts, alerts, buttons, command descriptions and words in pictures are plain text.
# Everything else is Telegram's HTML.
# A reale is "sete e meio real" or "7½ real": "um real" alone would be money.

number = { $number }
language-name = Português
chips =
    { $chips ->
        [0] { $chips } fichas
        [one] { $chips } ficha
       *[other] { $chips } fichas
    }
list = { $names } e { $name }
player = Participante
forgotten = Alguém
typed-hit = carta, uma carta, outra, outra carta, mais uma, mais uma carta, quero carta, peço, peco, peço carta, peco carta, pedir, pedir carta
typed-stand = parar, paro, parei, eu paro, vou parar, fico, chega
typed-burn = queimar, queimo, queima, queimar o 4, queimo o 4, queima o 4
typed-cover = fechada, carta fechada, coberta, carta coberta
typed-bet = aposto, eu aposto, aposta, apostar, aumento, aumento para, aumento pra, aumentar, aumentar para, aumentar pra
typed-max = max, máx, máximo, maximo, o máximo, o maximo, tudo, pote, o pote
typed-chips = ficha, fichas

## Cards

card = { $rank } de { $suit }
card-matta = { $card } (o curinga)
ace = Ás
figure-neapolitan-F = Valete
figure-neapolitan-C = Cavalo
figure-neapolitan-R = Rei
figure-french-F = Valete
figure-french-C = Dama
figure-french-R = Rei
suit-neapolitan-d = ouros
suit-neapolitan-c = copas
suit-neapolitan-s = espadas
suit-neapolitan-b = paus
suit-french-d = ouros
suit-french-c = copas
suit-french-s = espadas
suit-french-b = paus

## Buttons

button-new = 🃏 Novo jogo
button-solo = 🃏 Jogar contra o robô
button-solo-live = 🃏 Jogar
button-solo-chat = Jogar aqui no chat
button-add = 💬 Me ponha num grupo
button-friends = 👥 Jogar com amigos
button-howto = 📖 Como jogar
button-share = 📤 Mandar o link
button-invite = 📤 Convidar
button-another = Uma mesa para outros amigos
button-call = 🔔 Chamar a turma
button-no-calls = 🔕 Não me chame
button-remove = Tirar…
button-rules = ⚙️ Regras
button-top = 📊 Ranking
button-more = Mais…
button-stop = Fechar a mesa
button-take = Pegar a banca
button-language-auto = Igual ao Telegram
button-join = Entrar
button-leave = Sair
button-finish = Encerrar
button-deal = 🃏 Dar as cartas
button-next = 🃏 Outra mão
button-now = 🃏 Começar já
button-one-hand = 🃏 Só uma mão
button-pass = Passar a banca
button-sitout = Ficar fora
button-match = 🏆 Torneio
button-together = ⚡ Todos juntos
button-no-match = Sem torneio
button-start-match = 🏆 Bora pro torneio!
button-rematch = 🔁 Revanche
button-resume = ▶️ Continuar
button-shorter = − Mais curto
button-longer = + Mais longo
button-cancel = Cancelar
button-notify = 🔔 Me avise quando tiver jogo
button-notify-off = 🔕 Não me avise
button-refill = 💰 Recarregar
button-add-computer = 🤖 Mais um robô
button-remove-computer = Tirar um robô
button-link = 📩 No privado
button-start = 📩 Me chame no privado
button-group = ↩️ Ir para o grupo
button-topic = Ir para o jogo
button-peek = 👁 Espiar
button-bet = Apostar
button-max = Máx.
button-pot = 🍯{ $chips }
button-raise-to = Aumentar para
button-raise = Aumentar p/ { $chips }
button-raise-max = Aumentar: máx.
button-go-on =
    { $count ->
        [one] Seguir sem { $name }
       *[other] Pular os { $count }
    }
button-come-back = 🙋 Voltei
button-hit = 🃏 Carta
button-stand = ✋ Parar
button-stand-ahead = ✋ Parar na minha vez
button-burn = 🔥 Queimar o 4
button-cover = Fechada
button-take-back = ↩️ Não parar ainda
button-hint = 💡 Dica
button-back = ‹ Voltar
button-lock = 🔒 Só admins
button-unlock = 🔓 Destravar
button-season = 🔄 Recomeçar
button-season-yes = Sim, vamos do zero
button-last-season = Temporada passada

## The table

lobby-title = 🃏 <b>Sete e meio</b> · { $seated }/{ $seats } lugares
lobby-solo = 🃏 <b>Sete e meio</b> · contra o robô
lobby-opened = { $name } abriu a mesa. Quem joga?
lobby-rules = Regras: { $preset }
lobby-chips = 💰 { chips } para cada
line =
    🚶 Tem { $count ->
        [one] uma pessoa
       *[other] { $count } pessoas
    } esperando lugar.
lobby-goal = Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
next-too-few = Precisa de dois: toque em “Entrar” ou chame um robô.
next-too-few-people = Precisa de dois: toque em “Entrar”.
next-too-few-seated = Precisa de dois: espere alguém ou chame um robô.
next-anybody = Quem dá as cartas? Qualquer um da mesa.
next-dealer = { $name } dá as cartas. Se demorar mais de 20 s, qualquer um dá.
next-dealer-briefly = { $name } dá as cartas.
next-you = É você que dá as cartas.
next-solo = Vai mais uma?
next-waits = ⏸ A gente continua assim que alguém da mesa tocar em “Entrar”.
next-follows = Embaralhando, já vem outra mão…
next-duel = 🍯 Tem { $chips } no pote. Agora é a vez de { $name }.
next-match = 🏆 <b>Torneio de { $hands } mãos</b>, uns { $minutes } min. Todo mundo sai com as mesmas fichas.
next-match-pot = 🏆 <b>Torneio de até { $hands } duelos</b>, uns { $minutes } min. Todo mundo sai com as mesmas fichas.
match-waits = ⏸ <b>Torneio em pausa</b>: sumiu todo mundo. Quem estava jogando tem 12 horas para continuar.
match-lapsed = Se começar outro jogo, o torneio acaba e ninguém ganha.
bank-missed = 🏦 { $name } não tem fichas para bancar: a gente pula essa mão.
bank-skipped = 🏦 A banca pula { $name }, que não dá sinal de vida desde que as apostas subiram.
seat-short = poucas fichas
seat-broke = sem fichas
seat-sitting-out = de fora
seat-away = sumiu
seat-left = saiu
seat-after-match = após o torneio
seat-bets = aposta { $chips }
title-hand = Mão { $hand }
title-match = Torneio · mão { $turn } de { $turns }
title-match-pot = Torneio · banca { $turn } de { $turns }
title-pot = pote { $chips }
title-solo = contra o robô
seat-waiting = na próxima
hand-within = em { $seconds } s
hand-limit = A banca só cobre até { $most }.
hand-last = 🏁 É a saideira: última mão, e a mesa fecha!
match-last = 🏁 Acabando o torneio, a mesa fecha.
match-last-hand = 🏁 Última mão do torneio!
time-is-up = ⏰ { $names }, acabou o tempo!
goes-on = Ainda dá para jogar. Senão, eu sigo { $when }.
playing-for = 💤 Eu jogo por { $names }.
played-for = 💤 Joguei por { $names }.
now-away = { $names }: de fora por enquanto. Para voltar, é só tocar em “Entrar”.
shuffle-code = 🔒 Código do baralho: <code>{ $code }</code>
pot-duel = 🍯 { $player } contra { $bank }, valendo um pote de { $chips }.
pot-next = Depois é a vez de { $name }.
whole-pot = 🔥 { $name } aposta o pote inteiro!
pot-closed = 🍯 { $name } pôs { $staked } no pote e leva <b>{ $chips }</b> ({ $net }).
pot-over = Fim da rodada.
pot-capped = 🍯 Seriam { $win }, mas o pote só tinha { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] olhe sua carta e aposte
       *[other] olhem suas cartas e apostem
    } de { $least } a { $most }.
call-blind = 👉 { $names }: aposta no escuro, de { $least } a { $most }. A carta vem depois.
call-turn =
    👉 { $names }: { $count ->
        [one] quer carta ou vai parar?
       *[other] todo mundo junto, quem quer carta e quem para?
    }
call-bank = 👉 { $names }, você é a banca: quer carta ou vai parar?
many-bet = Tem { $count } pessoas apostando…
computer-bets =
    { $names } { $count ->
        [one] está
       *[other] estão
    } apostando…
computer-players =
    { $names } { $count ->
        [one] está
       *[other] estão
    } pensando…
computer-bank = Vez da banca: { $names } está pensando…
note-bank = banca
note-bust = estourou
note-reale = 7½ real!
note-tie = empate
note-stands = parou
note-played-for = sumiu
note-burned = queimou 4

## One player's own hand

your-card = Sua carta: { $card }
your-hidden-card = Carta fechada: { $card }
your-hand = Suas cartas: { $cards }
your-stake = Sua aposta: { $chips }
status-bet = 👉 Vai apostar quanto? De { $least } a { $most }.
status-blind = 👉 Aposte no escuro, de { $least } a { $most }. Dou sua carta quando todo mundo apostar.
status-turn = 👉 Sua vez: quer carta ou vai parar?
status-wait = Espere sua vez. Se já decidiu, pode tocar em “Parar”.
status-wait-blind = Dou sua carta quando todo mundo apostar.
status-ahead = ✋ Na sua vez, eu paro por você. Fica entre nós.
status-overdue = ⏰ Acabou o tempo, mas ainda dá para jogar!
plays-for-you = Senão, eu jogo por você { $when }.
status-away = A gente seguiu sem você. É só tocar num botão para voltar.
status-left = 🚪 Eu termino esta mão por você, e aí você sai.
status-removed = 🚪 Você não está mais na mesa. Eu termino esta mão por você.
bet-for-you = 💤 Apostei por você: o mínimo, { $chips }.
played-for-you = 💤 Joguei por você: com menos de 5, peço carta.
status-bank = 🏦 A banca é sua: você joga por último.
status-bust = 💥 Estourou!
status-sette-e-mezzo = ✨ Sete e meio!
status-reale = 👑 Sete e meio real!
toast-bet = Você apostou { $chips }. Sua carta: { $card }.
toast-stand = Você parou com { $total }.
toast-drawn = { $card }: deu { $total }.
toast-ahead = Na sua vez, eu paro por você. Se mudar de ideia antes, toque em “Carta” ou me diga no privado.
toast-taken-back = Tudo bem, você decide na sua vez.
ending-won = Você ganhou { $chips }!
ending-lost = Você perdeu { $chips }.
ending-even = Ficou no zero a zero.
ending-scores = Você fez { $total }; a banca, { $bank }.
ending-bank = Na banca, você fez { $bank }.
ending-bust = mais de 7½
ending-reale = 7½ real
ending-balance = Agora você tem { chips }.
ending-stack = No torneio você tem { chips }.
outlook-follows = Mando sua próxima carta aqui.
outlook-sits-out = Pode descansar, que eu guardo seu lugar.
outlook-away = Guardo seu lugar, e você não aposta nada até voltar.
outlook-played-for = Até você voltar, eu jogo por você no torneio.
outlook-match-waits = ⏸ Sumiu todo mundo: o torneio espera.
outlook-short = Suas fichas não dão para continuar.
outlook-broke = Neste torneio, suas fichas não dão mais para apostar.
outlook-line = Você deu o lugar a quem esperava, e agora está na fila.
outlook-left = 🚪 Você não está mais na mesa.
outlook-closed = 🏁 A mesa fechou.
hint =
    Você tem { $total }. Com mais uma carta:
    • { $bust }% de chance de estourar
    • { $exact }% de chance de fazer 7½
hint-hit = Melhor pedir carta.
hint-stand = Melhor parar.
hint-either = Pedir ou parar: tanto faz.
hint-bet-high = Bem jogada, ela rende umas { $chips } a cada 100 que você aposta. Vá no máximo.
hint-bet-low = Mesmo bem jogada, ela perde umas { $chips } a cada 100 que você aposta. Vá no mínimo.
hint-bet-any = Nem boa nem ruim: aposte quanto quiser.
hint-burn = Um 4 é pior que uma carta no escuro: melhor queimar.
lesson-goal = Chegue mais perto de 7½ que a banca, sem estourar. Você ganha ou perde o que apostou.
lesson-turn = Com “Carta” eu dou mais uma, e com “Parar” você fica com o que tem. Passou de 7½, perdeu.
lesson-bank-last = A banca joga por último. Aí a gente vira as cartas e vê quem ganhou.
lesson-bank = A banca não aposta. Ela joga por último, contra cada um dos outros.
lesson-bank-turn = Chegue mais perto de 7½ que os outros. Se estourar, você paga a quem não estourou.
lesson-figure = Figura não tem número e vale ½: é daí que vem o meio do 7½!
lesson-matta = Você tirou o curinga! Ele vale ½ ou de 1 a 7, o que for melhor para você.
lesson-matta-whole = Você tirou o curinga! Ele vale de 1 a 7, o que for melhor para você.
lesson-matta-sign = A carta da estrela ⭐ é o <b>curinga</b>: vale o que for melhor para quem está com ela.
coach-standing = 🎓 Com <b>{ $cards }</b> era melhor pedir carta: parar custa, em média, { chips }.
coach-drawing = 🎓 Com <b>{ $cards }</b> era melhor parar: pedir carta custa, em média, { chips }.
coach-betting-low = 🎓 Com <b>{ $cards }</b> era melhor apostar o máximo: dá, em média, { chips } a mais.
coach-betting-high = 🎓 Com <b>{ $cards }</b> era melhor apostar o mínimo: você poupa, em média, { chips }.

## The settlement

picture-seat = Lugar { $seat }
picture-computer = { $name } (robô)
bank-has = 🏦 A banca fez { $total }.
bank-bust = 💥 A banca estourou!
bank-reale = 👑 A banca fez sete e meio real!
all-bust =
    💥 { $count ->
        [one] { $name }
       *[other] Todo mundo
    } estourou.
bank-wins = A banca leva { $chips }.
winners =
    { $count ->
        [one] Ganhou:
       *[other] Ganharam:
    } { $names }{ $more ->
        [0] .
       *[other] {" "}e mais { $more }.
    }
why-both-reale = Se os dois fazem sete e meio real, a banca ganha.
why-bank-reale = Com sete e meio real, a banca ganha de todo mundo.
why-tie = O empate é da banca.
why-returned = Empatou: devolvo sua aposta.
why-bust = Passou de 7½, estourou e perdeu.
why-bust-first = Quem estoura primeiro paga, mesmo que a banca estoure depois.
why-reale = Sete e meio real ganha de tudo!
why-bank-bust = A banca estourou!
why-higher = Você chegou mais perto de 7½ que a banca.
why-lower = A banca chegou mais perto de 7½ que você.
why-multiple =
    { $times ->
        [2] Vale o dobro
       *[other] Vale o triplo
    }: { $times } × { $bet }.
why-bank = Você recebeu { $took } de quem perdeu e pagou { $paid } a quem ganhou.
why-bank-lost = Desta vez você não ganhou de ninguém.
why-bank-unbeaten = Ninguém ganhou de você.
short =
    💰 { $names } { $count ->
        [one] está
       *[other] estão
    } na pindaíba: é só tocar em “Recarregar” e seguir.
moment-reale = 👑 <b>Sete e meio real</b> de { $names }!
bank-passes = 🏦 A banca passa para { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] saiu
       *[other] saíram
    } da mesa.
gone-removed =
    🚪 { $names } não { $count ->
        [one] está
       *[other] estão
    } mais na mesa.
gone-absent =
    💤 { $names } { $count ->
        [one] não estava jogando e deu
       *[other] não estavam jogando e deram
    } o lugar a quem esperava.
gone-rotated =
    🔄 { $names } { $count ->
        [one] dá o lugar e vai
       *[other] dão o lugar e vão
    } para a fila.
closed-stopped = 🏁 <b>A mesa fechou.</b> Até a próxima!
closed-by = 🏁 <b>A mesa fechou</b>: foi { $name } que pediu.
closed-idle = 🏁 <b>Fechei a mesa</b>: faz 15 minutos que ninguém joga.
closed-empty = 🏁 <b>Fechei a mesa:</b> foi todo mundo embora.
closed-solo = 🏁 <b>Paramos por aqui.</b> Até a próxima!
evening =
    O placar, depois de { $hands ->
        [0] { $hands } mãos
        [one] uma mão
       *[other] { $hands } mãos
    }
evening-single-hands = Os torneios ficam fora da conta.
evening-net = Seu saldo
evening-match = Vence o torneio { $match }
evening-best = A melhor mão
evening-reali = Mais vezes 7½ real
evening-busts = Quem mais estourou
evening-accuracy = Acertos
evening-agreed = { $agreed } de { $decisions } jogadas
evening-slip = Essa saiu cara
evening-runs-on = Se abrir outra mesa em até 12 horas, o placar continua daqui.
match-won =
    🏆 { $names } { $count ->
        [one] ganhou o torneio
       *[other] dividem a vitória no torneio
    }!
match-stopped = 🏁 <b>O torneio parou no meio.</b> Ninguém ganha, e ele não conta.
match-alone = Sem troféu: quem ganha e mais alguém têm que jogar por conta própria pelo menos metade das suas mãos.
match-unfair = Admin que tirou alguém do torneio não leva troféu.
match-cut-short = Faltou gente com fichas para jogar as últimas mãos.
place-first = <b>Você ficou em 1º lugar</b> entre { $players }, com { chips }!
place-other = Você ficou em <b>{ $place }º lugar</b> entre { $players }, com { chips }.
place-trophy = O troféu é seu!
podium-title = Sete e meio
podium-match = Torneio { $match }

## Answers to taps and commands

opened = Puxe uma cadeira! Quando todo mundo chegar, dê as cartas.
reposted = Já tem mesa aberta: está ali embaixo.
table-elsewhere = A gente está jogando em outro tópico do grupo.
joined = Puxe uma cadeira! Você tem { chips }.
joined-late = Puxe uma cadeira! Você entra na próxima mão.
joined-short = Puxe uma cadeira! Só faltam as fichas: toque em “Recarregar”.
joined-back = Que bom que voltou! Você continua nesta mão.
joined-again = Que bom que voltou! Você entra na próxima mão.
back-after-hand = Que bom que voltou! A gente seguiu, e eu joguei sua última mão. Você entra na próxima.
went-on = A gente segue sem { $names }.
joined-match = Puxe uma cadeira! Você entra assim que o torneio acabar.
joined-line = A mesa está cheia, e você está em { $place }º na fila. Eu chamo assim que vagar um lugar.
seated = 🪑 { $name }, vagou um lugar: é seu!
seated-private = 🪑 Vagou um lugar em { $group }: é seu!
left-line = Você saiu da fila.
left = Você saiu da mesa. Até a próxima!
left-later = Eu termino esta mão por você, e aí você sai.
left-match = Suas fichas ficam no torneio, e eu jogo por você. Para voltar, toque em “Entrar”.
left-match-last = Não sobrou mais ninguém: o torneio acaba aqui.
sitting-out = Pode descansar, que eu guardo seu lugar. Quando quiser cartas, toque em “Entrar”.
sitting-out-later = Termine esta mão e descanse, que eu guardo seu lugar. Quando quiser cartas, toque em “Entrar”.
bank-passed = Você passou a banca.
match-planned = Na próxima mão começa o torneio.
match-unplanned = Sem torneio: vamos de mãos avulsas.
dealt = As cartas já estão na mesa.
dealt-bank = A banca é sua.
refilled = Pronto: agora você tem { chips }.
refilled-unasked = 💰 { $name } estava na pindaíba e volta com { $chips }.
hand-void = ♻️ Voltamos a um backup, com as fichas daquela hora. A mão { $hand } estava no meio e não vale.
computer-added = { $name } puxou uma cadeira.
removed = { $name } não está mais na mesa.
removed-later = { $name } sai da mesa depois desta mão.
removed-match = { $name } não está mais na mesa. As fichas ficam no torneio até o fim.
banned = { $name } não joga mais aqui, até um admin mandar /unban.
unbanned = { $name } pode jogar aqui de novo.
stopping = A gente termina esta mão e fecha a mesa.
stopping-after-match = Não dá para parar o torneio dos outros: a mesa fecha quando ele acabar. Se precisar ir, mande /leave.
kick-whom = Quem sai da mesa? Um admin escolhe.
kick-unknown = Ninguém na mesa se chama { $name }.
kick-nobody = Não sobrou ninguém para tirar.
ban-whom = Quem não joga mais em mesa nenhuma? Um admin escolhe.
ban-unknown = Não conheço ninguém com o nome { $name }. Também dá para mandar /ban respondendo a uma mensagem da pessoa.
ban-nobody = Mande /ban respondendo a uma mensagem da pessoa.
unban-whom = Quem pode voltar a jogar? Um admin escolhe.
unban-unknown = Nenhuma pessoa banida se chama { $name }.
unban-nobody = Aqui não baniram ninguém.
name-shared = Tem mais de uma pessoa chamada { $name }.
name-them = Mande { $command } com um nome, ou respondendo a uma mensagem da pessoa.
cancelled = Deixa pra lá: fica tudo como estava.
anonymous-tap = Só admins podem fazer isso. O Telegram não me diz se um toque é de admin anônimo: desative “Permanecer Anônimo” por um instante.
checking = Um de cada vez! Tente de novo daqui a pouco.
check-failed = O Telegram não me disse se você é admin. Tente de novo.
groups-only = Isso é para os grupos. Aqui, com /newgame você joga contra o robô.
not-allowed = Este bot é particular: aqui eu não posso jogar.
not-allowed-private = Só dou cartas a quem joga nos meus grupos. Entre numa mesa lá, e eu mando suas cartas aqui.
blocked = Quem cuida deste bot bloqueou você. Eu guardo suas fichas.
dismissed = 🚪 Quem cuida deste bot encerrou os jogos aqui. Eu guardo as fichas.
refusal-id = Se for falar com quem cuida do bot, passe este id: { $id }
owner-contact = Contato: { $contact }
broadcast = 📣 <b>Recado de quem cuida deste bot</b>
too-fast = Calma! Tente de novo daqui a pouco.
held-back = Calma, assim não dou conta! Os últimos pedidos ficaram para trás: espere um minuto e peça de novo.
unclear = Não entendi. Escreva “carta”, “parar” ou quanto você aposta. Para o resto, tem o /help.
whole-chips = Ficha não se parte: aposte um número inteiro, como 20.
failed = Deu alguma coisa errada, mas nada mudou. Tente de novo.
damaged = Não consigo ler o jogo deste chat. As fichas estão a salvo, e quem cuida do bot pode dar um jeito.
card-ready = Pronto! Mando suas cartas fechadas aqui. Pode voltar para o grupo.
solo-heading = 🤖 <i>Contra o robô</i>
also-seated = 🪑 Você está na mesa em { $group }.
only-in-group = Isso é lá em { $group }: daqui eu não fiz nada. Mande no grupo.
which-game = É para qual jogo? Não mexo em nada até você dizer.
notify-on = Aviso uma vez, assim que abrir mesa, se você já tiver me chamado no privado. Se mudar de ideia, mande /notify de novo.
notify-off = Tudo bem, não aviso da próxima mesa.
notify-ready = Combinado! Aviso aqui assim que abrir mesa em { $group }.
notify-unasked = Agora já posso falar com você aqui. Para saber quando tem jogo num grupo, mande /notify lá.
notify-full = Já tenho gente demais para avisar. Tente de novo depois do próximo jogo.
invitation = 🔔 Tem mesa de Sete e meio em { $group }! Bora?
topic-set = 📌 Agora só jogo neste tópico. Para voltar ao que era, um admin manda <code>/topic off</code>.
topic-off = 📌 Voltei a jogar em qualquer tópico.
topic-forums-only = Isso é para grupos com tópicos: mande /topic no tópico onde você quer que eu jogue.
language-menu = 🌐 Em que idioma eu falo com você e dou suas cartas?
language-group = Cada pessoa escolhe o seu. O do grupo fica em /settings.
language-set = 🌐 Agora eu falo com você e dou suas cartas em português.
friends-link =
    Quem abrir este link entra na mesa e joga no próprio chat comigo:
    { $link }
    Encaminhe esta mensagem para a turma.
friends-share = Vem jogar Sete e meio comigo!
friends-picture = Vem jogar uma mão com a gente!
friends-in-private = Aqui é só tocar em “Entrar”. Para os amigos de fora do grupo, eu passo um link no privado.
friends-too-many = Você já tem { $most } mesas suas, e mais que isso não dá. Elas estão em /start.
friends-dead-link = Esse link não vale mais. Peça o novo a quem mandou.
friends-host-only = Isso é só com quem organiza a mesa.
friends-whom = Quem você quer tirar? Eu troco o link também, para a pessoa não voltar por ele.
friends-removed = 🚪 Quem organiza esta mesa tirou você dela.
friends-call = 🔔 { $name } está esperando você na mesa!
friends-called =
    { $count ->
        [0] Não sobrou ninguém para chamar.
        [one] Chamei uma pessoa.
       *[other] Chamei { $count } pessoas.
    }
friends-called-lately = Acabei de chamar a turma. Dá para chamar de novo em { $minutes } min.
friends-muted = Tudo bem, não chamo mais para esta mesa até você entrar nela de novo.

refused-anonymous = Admins anônimos e canais não têm fichas. Para jogar com sua conta, toque em “Novo jogo” ou “Entrar”: a mesa vai mostrar seu nome.
refused-admins-only = Isso é só com os admins do grupo.
refused-admins-host = Neste grupo, só admins abrem e fecham mesas e mudam as regras.
refused-admins-or-opener = Só muda as regras quem é admin ou abriu a mesa.
refused-admins-or-seated = Só fecha a mesa quem é admin, quem abriu ou quem já joga aqui faz um tempo. Se você só quer sair, mande /leave.
refused-admins-or-regulars = Só puxa um torneio quem é admin, quem abriu a mesa ou quem já joga aqui faz um tempo.
refused-table-closing = Esta é a saideira: depois dela a mesa fecha.
refused-closes-after-match = Acabando o torneio, a mesa fecha.
refused-blind = A aposta é no escuro: você vê sua carta quando todo mundo apostar.
refused-already-dealt = { dealt }
refused-no-table = Não tem mesa aberta. Abra uma com /newgame.
refused-old-button = Esse botão já era. Use a última mensagem ou mande /table.
refused-table-full = A mesa está cheia: só cabem 12.
refused-already-seated = Você já está na mesa.
refused-not-seated = Primeiro puxe uma cadeira: toque em “Entrar”.
refused-too-few = Precisa de dois: espere alguém chegar.
refused-too-few-chips = As fichas da mesa não dão para uma mão. Toque em “Recarregar”.
refused-not-dealer = { $name } dá as cartas. Se não der, daqui a { $seconds } s você pode.
refused-hand-in-play = Espere esta mão acabar.
refused-no-hand = Ainda não tem carta na mesa.
refused-not-in-hand = Esta mão você não joga.
refused-bank-does-not-bet = Você é a banca: não aposta e joga por último.
refused-already-bet = Você já apostou { $chips }.
refused-bet-out-of-range = Você pode apostar de { $least } a { $most }.
refused-bets-open = Calma: primeiro as apostas.
refused-not-your-turn = Calma, ainda não é sua vez.
refused-turn-over = Sua vez já passou.
refused-nobody-late = A gente não está esperando mais ninguém.
refused-own-turn = A gente está esperando você! Ainda dá para jogar.
refused-cannot-burn = Só dá para queimar um 4, uma vez, antes de apostar.
refused-not-house-rule = Aqui isso não vale. As regras da casa estão em /settings.
refused-enough-chips = Você ainda tem { chips }! A recarga é para quem tem menos de { $refill }.
refused-refill-in-hand = Termine a mão, e aí você recarrega.
refused-no-computer = Não tem nenhum robô na mesa.
refused-double-tap = Você tocou duas vezes: só contei uma.
refused-cannot-raise = Mais de { $chips } você não pode apostar.
refused-table-open = Já tem mesa aberta.
refused-too-few-playing = Falta gente. Quem está de fora pode voltar com “Entrar”.
refused-in-line = Você está em { $place }º na fila.
refused-line-full = A mesa está cheia, e a fila também: já tem { $most } esperando. Tente mais tarde.
refused-barred = Tiraram você desta mesa.
refused-banned = Um admin baniu você das mesas deste grupo.
refused-too-many-friends = Já passaram { $most } pessoas por esta mesa, e não cabe mais ninguém. Quem organiza pode tirar alguém.
refused-not-invited = Esta mesa é só para quem tem convite. Peça o link a quem organiza.
refused-not-a-member = O Telegram diz que você não está mais neste grupo. Se você voltou, mande /table lá.
refused-too-many-bans = Já são { $most } pessoas banidas aqui, e mais que isso não dá. Antes, libere alguém com /unban.
refused-not-the-bank = Só passa a banca quem está com ela.
refused-no-other-bank = Não tem para quem passar a banca.
refused-stakes-unseen = As apostas subiram, e quem podia ser a banca não deu sinal de vida. Espere, ou volte às regras de antes.
refused-match-in-play = No meio do torneio não dá. Espere acabar.
refused-pot-in-play = Com o pote em jogo não dá. Espere a banca passar.
refused-rounds-out-of-range = Um torneio tem de 1 a { $most } rodadas. Diga quantas depois de /match; sem número, a gente joga pelo menos 8 mãos.

## Balances, rankings and past hands

balance-stake = ({ $stake } delas em jogo)
balance-stack = (e { $stack } no torneio)
balance-pot = · 🍯 { $pot } delas no pote
balance-solo = Contra o robô
balance-none = Você ainda não tem fichas. Em cada grupo, todo mundo começa com { $chips }: mande /newgame.
balance-more = …e mais { $count }. Mande /balance em um grupo para ver suas fichas lá.
top-title = 💰 <b>Temporada { $season }</b> · quem ganha e quem perde
top-trophies = 🏆 <b>Temporada { $season }</b> · troféus
top-empty = O ranking ainda está vazio. Mão avulsa conta para os ganhos, e torneio para os troféus.
top-people-only = Só conta o que se ganha de gente, não de robô.
top-place = { $name }: { $place }º lugar entre { $people }.
top-unranked = { $name }: jogue uma mão avulsa para entrar no ranking de ganhos.
stats-none = 📊 { $name } ainda não jogou aqui nesta temporada.
stats =
    📊 { $name }, nesta temporada
    Mãos: { $hands } · vitórias: { $wins } ({ $percent }%)
    Estouros: { $busts } · 7½ real: { $reali }
    Saldo: { $net } · recargas: { $refills }
stats-best = A melhor mão: { $net }, com { $cards }
stats-bank = Mãos na banca: { $hands } · saldo: { $net }
stats-matches = Torneios: { $matches } · 🏆 troféus: { $trophies }
stats-matches-solo = Torneios: { $matches }
stats-accuracy = 🎓 Acertos: { $percent }% · jogadas: { $decisions }
stats-recent = Nas últimas { $decisions }: { $percent }%
stats-habit = A mania mais cara: { $habit }, cerca de { chips }
habit-standing = parar cedo demais
habit-drawing = pedir uma carta a mais
habit-betting-low = apostar de menos com carta boa
habit-betting-high = apostar demais com carta ruim
history-empty = Ninguém jogou aqui ainda.
history-verify = Desconfiou do baralho? Mande /verify e o número da mão.
verify =
    🔒 <b>Mão { $hand }</b>
    Semente: <code>{ $seed }</code>
    Código do baralho: <code>{ $fingerprint }</code>
verify-deck = Baralho: <code>{ $cards }</code>
verify-reshuffle = Novo monte { $number }: <code>{ $cards }</code>
verify-burned = (🔥 antes queimou <code>{ $card }</code>)
verify-how = O código do baralho, que você pode ver desde que eu dou as cartas, é o SHA-256 da semente: a impressão digital dela. As cartas seguem a ordem do SHA-256 de <code>semente:carta</code>. Ou seja, o baralho já estava pronto antes de alguém apostar.
verify-unknown = Não achei essa mão entre as que já acabaram. As últimas estão em /history: tente /verify com um daqueles números.
season-question =
    🔄 <b>Vamos começar a temporada { $season }?</b>
    Todo mundo volta a ter { $chips } fichas, e eu zero o ranking e as estatísticas. O ranking de agora fica em /top.
season-erases = ⚠️ O da temporada { $season } eu apago para sempre.
season-anonymous = O Telegram não me diz se um toque é de admin anônimo. Para confirmar, mande <code>/newseason { $season }</code>.
season-started = 🔄 { $name } abriu a <b>temporada { $season }</b>: { $chips } fichas para cada.
season-toast = Temporada nova, tudo do zero!

## House rules

settings-title = ⚙️ <b>Regras da casa</b>: { $preset }
settings-open = Muda as regras quem é admin ou abriu a mesa.
settings-locked = 🔒 Só admins mudam as regras.
settings-solo = Para mudar as regras de um grupo, mande /settings lá.
settings-friends = Quem está na mesa pode mudar as regras.
settings-saved = Combinado.
not-your-menu = Este menu é de outra pessoa. Mande /settings para abrir o seu.
changed-hand = ⚙️ { $name } mudou as regras. Da próxima mão em diante:
changed-match = ⚙️ { $name } mudou as regras. Depois do torneio:
changed-now = ⚙️ { $name } fez uma mudança:
changed-lock-on = 🔒 { $name } travou as regras da casa: agora só admins mexem nelas.
changed-lock-off = 🔓 { $name } destravou as regras da casa.
setting-preset = Regras
preset-own = do nosso jeito
preset-classic = Clássicas
about-preset-classic = tem curinga, e quem faz sete e meio real ganha o dobro e leva a banca.
preset-family = Em família
about-preset-family = tem carta fechada, vale queimar o 4, e a banca passa por todo mundo.
preset-spanish = Siete y media
about-preset-spanish = sem curinga, qualquer 7½ ganha o dobro, vale aumentar e pedir carta fechada.
preset-piatto = Piatto
about-preset-piatto = um de cada vez contra a banca, valendo o pote.
page-play = 🃏 A mão
page-wins = 👑 Ganhos
page-table = ⏱ Tempo e fichas
page-house = 🏠 Visual e grupo
overruled-burn = ⚠️ No escuro ninguém vê o 4 a tempo, então não dá para queimar.
overruled-reale = ⚠️ Sem curinga, nenhum sete e meio real ganha o triplo.
overruled-pace = ⚠️ Valendo o pote, joga sempre um de cada vez.
overruled-bank_passes = ⚠️ Com o pote, a banca só passa no fim da rodada.

setting-language = Idioma
about-language = O idioma em que eu falo com o grupo. Cada pessoa escolhe o seu com /language.
choice-language-opener = o de quem abriu
setting-pace = Ritmo
about-pace = Com a mesa cheia, todo mundo jogando junto anda bem mais rápido. A banca fica por último.
choice-pace-turns = um de cada vez
choice-pace-together = todos juntos
setting-seconds = Para pensar
about-seconds = Acabou o tempo, os outros podem seguir sem a pessoa. Depois do triplo do tempo, quem segue sou eu.
choice-seconds-20 = 20 segundos
choice-seconds-60 = 60 segundos
choice-seconds-120 = 2 minutos
choice-seconds-300 = 5 minutos
setting-min_bet = Apostas
about-min_bet = Quanto se aposta, no mínimo e no máximo.
setting-ties = Empates
about-ties = Como fica quando você faz os mesmos pontos que a banca.
choice-ties-bank = a banca ganha
choice-ties-returned = ninguém perde
setting-matta = Curinga
about-matta = É o Rei de ouros, no baralho napolitano ou no francês. Vale ½ ou de 1 a 7, mas tem casa em que nunca vale ½.
choice-matta-on = sim
choice-matta-off = não
choice-matta-whole = sim, mas nunca ½
setting-reale = Seu 7½ real
about-reale = Quanto ganha quem faz sete e meio real contra a banca.
choice-reale-double = ganha o dobro
choice-reale-single = ganha sem dobrar
choice-reale-triple = dobro, triplo com curinga
setting-bank_reale = 7½ real da banca
about-bank_reale = Quanto a banca cobra quando faz sete e meio real.
choice-bank_reale-double = cobra o dobro
choice-bank_reale-single = cobra sem dobrar
setting-bank_passes = A banca passa
about-bank_passes = Quando outra pessoa pega a banca.
choice-bank_passes-reale = com 7½ real
choice-bank_passes-hand = a cada mão
choice-bank_passes-round = com 7½ real ou a cada volta
setting-burn = Queimar o 4
about-burn = Se a sua primeira carta for um 4, você pode mostrar que eu troco: uma vez só, antes de apostar.
choice-burn-off = não
choice-burn-on = sim
setting-cover = Carta fechada
about-cover = Você pode virar sua carta fechada e pedir a próxima fechada.
choice-cover-off = não
choice-cover-on = sim
setting-suits = Baralho
about-suits = As mesmas 40 cartas, com outros desenhos. No baralho francês, o Cavalo vira Dama.
choice-suits-neapolitan = napolitano
choice-suits-french = francês
setting-pictures = Imagens
about-pictures = Se eu mando a mesa, as cartas fechadas e os resultados em imagens, ou só por escrito.
choice-pictures-on = sim
choice-pictures-off = não
setting-computers = Robôs
about-computers = Se os robôs podem sentar nos lugares vagos.
choice-computers-on = sim
choice-computers-off = não
setting-hints = Dicas
about-hints = Um botão que sopra só para você as chances e a melhor jogada. Contra o robô, eu também aviso quando uma jogada sai cara.
choice-hints-off = não
choice-hints-on = sim
setting-betting = Como apostar
about-betting = Se você vê sua carta antes de apostar, e se pode aumentar a aposta na sua vez.
choice-betting-seen = depois de ver a carta
choice-betting-blind = no escuro
choice-betting-raise = podendo aumentar
setting-reale_is = O 7½ real é
about-reale_is = Qual 7½ vale como real: para receber, para desempatar e para levar a banca.
choice-reale_is-two = 7½ com duas cartas
choice-reale_is-any = qualquer 7½
setting-bank = A banca joga
about-bank = Contra todo mundo na mesma mão, ou contra um de cada vez, valendo um pote (piatto).
choice-bank-table = contra a mesa toda
choice-bank-pot = valendo o pote
setting-hosts = Quem manda
about-hosts = Quem abre e fecha as mesas e muda as regras. Isto só um admin decide.
choice-hosts-anybody = qualquer pessoa
choice-hosts-admins = só admins

rules-goal =
    📖 <b>Aqui a gente joga assim</b>
    Chegue mais perto de 7½ que a banca, sem estourar.
    São 40 cartas: { $suits }. Cada uma vale o seu número, e as figuras ({ $figures }) valem ½.
rules-matta = O { $card } ⭐ é o <b>curinga</b>: vale ½ ou de 1 a 7, o que for melhor.
rules-matta-whole = O { $card } ⭐ é o <b>curinga</b>: vale de 1 a 7, o que for melhor, e nunca ½.
rules-pot = A banca põe { $chips } no <b>pote</b>, ou tudo o que tiver, se for menos, e joga contra um de cada vez. O que você perde vai para o pote, e ninguém ganha mais do que tem nele.
rules-deal-seen = Eu dou uma carta fechada, você olha e aposta.
rules-deal-blind = Você aposta primeiro e vê sua carta fechada depois que todo mundo apostar.
rules-bets-table = A aposta vai de { $least } a { $most }, até onde derem as suas fichas e as da banca.
rules-bets-pot = A aposta vai de { $least } até o pote inteiro, se você tiver fichas para isso.
rules-burn = Antes de apostar, vale queimar um 4, uma vez só: você mostra o 4 e eu dou outra carta.
rules-pace-turns = Cada um na sua vez pede carta (aberta) ou para.
rules-pace-together = Todo mundo ao mesmo tempo pede carta (aberta) ou para.
rules-pace-pot = Aí você pede carta (aberta) ou para.
rules-raise = Na sua vez, você pode aumentar a aposta, até o seu limite.
rules-cover = Você pode virar sua carta fechada e pedir a próxima fechada.
rules-bank = A banca joga por último.
rules-win = Passou de 7½, estourou e perdeu. Senão, você ganha o que apostou quando faz mais que a banca ou quando ela estoura.
rules-ties-bank = O empate é da banca.
rules-ties-returned = No empate, a aposta volta.
rules-reale-is-two = O <b>sete e meio real</b> é 7½ com duas cartas e ganha de qualquer outro 7½.
rules-reale-is-any = Qualquer 7½ é <b>sete e meio real</b>.
rules-reale-double = Quem faz sete e meio real contra a banca ganha o dobro.
rules-reale-single = Quem faz sete e meio real contra a banca ganha só o que apostou.
rules-reale-triple = Quem faz sete e meio real contra a banca ganha o dobro, ou o triplo com o curinga.
rules-bank-reale-double = Com sete e meio real, a banca cobra o dobro, menos de quem estourou ou também fez um.
rules-bank-reale-single = Com sete e meio real, a banca cobra só a aposta.
rules-passes-reale = Quem ganha com sete e meio real leva a banca.
rules-passes-hand = A cada mão, a banca passa para quem está ao lado.
rules-passes-round = Quem ganha com sete e meio real leva a banca. Fora isso, ela passa a cada volta: uma mão para cada pessoa na mesa.
rules-passes-pot = Quando todo mundo já jogou ou o pote não cobre a aposta mínima, a banca fica com o que sobrou e passa para quem está ao lado.
rules-time = Você tem { $time } para pensar cada jogada. Se atrasar, ainda dá para jogar até os outros seguirem sem você; depois do triplo do tempo, quem segue sou eu. Aí eu aposto o mínimo por você, peço carta com menos de 5 e guardo seu lugar até você tocar num botão.
rules-chips = Aqui não tem dinheiro de verdade. Você começa com { $chips } fichas e, se faltar, /refill completa até { $refill }. Mude as regras com /settings.
rules-match = Isto é um torneio: todo mundo sai com as mesmas fichas, ninguém recarrega, e ganha quem terminar com mais. Se alguém for embora, eu jogo no lugar.
rules-change-hand = ⚠️ Estas regras valem para esta mão. Na próxima elas mudam: veja /settings.
rules-change-match = ⚠️ Estas regras valem para este torneio. Depois elas mudam: veja /settings.
guide-caption = 📖 <b>Como jogar Sete e meio</b>. Vem jogar com { $bot }.
guide-goal = Chegue mais perto de 7½ que a banca, sem estourar.
guide-numbers = Cada carta vale o seu número
guide-figures = As figuras valem ½
guide-matta = O curinga vale ½ ou de 1 a 7
guide-matta-whole = O curinga vale de 1 a 7
guide-reale-two = O 7½ real tem duas cartas
guide-reale-any = Todo 7½ é 7½ real
guide-pays-single = e ganha de tudo
guide-pays-double = e ganha o dobro
guide-pays-triple = e ganha o dobro, ou o triplo com o curinga
guide-you = Você
guide-bank = Banca
guide-higher = Mais perto ganha
guide-bust = Passou de 7½, perdeu
guide-ties-bank = O empate é da banca
guide-ties-returned = Empatou, a aposta volta

## Welcome and help

welcome =
    🃏 <b>Sete e meio</b>, o carteado italiano: de 2 a 12 pessoas, sem dinheiro de verdade.

    Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
    Eu dou uma carta fechada, você aposta, e aí pede carta ou para. É tudo nos botões.
start =
    🃏 <b>Sete e meio</b>, o carteado italiano, sem dinheiro de verdade.

    Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
    Jogue já uma mão contra o robô, chame a turma com um link ou me ponha num grupo. Suas cartas fechadas eu mando aqui.
help = 🃏 <b>Sete e meio</b>: abra uma mesa, e os botões fazem o resto. Também dá para escrever “carta”, “parar” ou quanto você aposta, no privado ou respondendo à mesa.
privacy =
    🔐 <b>O que eu guardo</b>
    • Para cada grupo ou mesa de amigos em que você joga: seu id do Telegram, primeiro nome, fichas e estatísticas, e o nome e as regras do grupo. Guardo isso até alguém apagar. Seu nome de usuário, só enquanto você está na mesa.
    • Se você já jogou: o idioma do seu celular, quando entrou pela última vez numa mesa de cada grupo, se posso escrever para você e se ainda é iniciante. Também o idioma que você escolher com /language e o emoji que escolher como sua cara.
    • Seu id, se você pedir /notify, até eu avisar, e junto de um menu que você abrir. Seu id e seu nome, se um admin banir você, enquanto isso durar.
    • As últimas 200 mãos de um grupo, até 90 dias depois da última.
    • Um chat em que ninguém jogou, por 30 dias.
    • Se você abrir a mesa de um grupo com “Abrir a mesa”: se é membro ou admin dele, por 10 minutos.
    • Minha resposta a um toque, por 5 minutos, e o número de um comando, por 25 horas, para eu não fazer nada duas vezes.
    • Seu id, se quem cuida deste bot bloquear você, enquanto isso durar. Se você me adicionar a um grupo, o registro dessa pessoa mostra seu id e seu nome.
    • Backups de tudo isso: os últimos 7 diários e mais um, por 30 dias, depois de uma atualização. Quem cuida deste bot pode guardar cópias por mais tempo. Apagar seus dados não mexe nos backups; por isso fica uma impressão digital do seu id, e se um backup voltar, eu apago seus dados de novo.

    Não guardo nada das suas conversas. Quem cuida deste bot pode apagar seus dados: é só passar seu id.
privacy-id = 🪪 { $name }, seu id é <code>{ $user }</code>.
privacy-no-contact = Essa pessoa não deixou contato aqui: pergunte a quem passou o bot para você.

command-newgame = Abrir uma mesa
command-match = Jogar um torneio, para ver quem ganha
command-table = Ver a mesa de novo
command-balance = Quantas fichas você tem
command-refill = Recarregar suas fichas
command-leave = Sair da mesa
command-stop = Última mão, e a mesa fecha
command-notify = Saber quando tem jogo
command-top = O ranking
command-stats = Como você está indo
command-history = As últimas mãos
command-verify = Conferir o baralho de uma mão
command-rules = Como se joga aqui
command-settings = Regras da casa
command-topic = Jogar só neste tópico (admins)
command-kick = Tirar alguém da mesa (admins)
command-ban = Banir alguém de todas as mesas (admins)
command-unban = Deixar alguém voltar a jogar (admins)
command-newseason = Recomeçar do zero (admins)
command-invite = Jogar com amigos, sem grupo
command-language = Seu idioma
command-privacy = O que eu sei de você
command-help = Todos os comandos
bot-description = 🃏 Sete e meio, o carteado italiano: chegue mais perto de 7½ que a banca, sem estourar. Me ponha num grupo para jogar com 2 a 12 pessoas, ou jogue aqui contra o robô. Sem dinheiro de verdade.
bot-short-description = Sete e meio, o carteado italiano, com a turma no grupo ou contra o robô. Sem dinheiro de verdade.

## The live table

button-live = Abrir a mesa
live-own = 🃏 Você está jogando na mesa. Se fechar, a gente continua aqui.
live-all = 🃏 Está todo mundo na mesa. Abra para assistir, ou puxe uma cadeira.
live-open = A mesa está aqui. Pode chegar!
live-stranger = Esta mesa é só para quem é do chat dela.
live-join-first = O Telegram não me diz se você está no grupo. Toque em “Entrar” lá, e abra a mesa de novo.
live-unknown = Este link não leva a mesa nenhuma. Use o botão embaixo da mesa, no chat.
live-outside = Abra a mesa pelo Telegram, com o botão do chat.
live-expired = Faz um dia que esta página está aberta. Feche e abra de novo pelo chat.
live-crowded = Já tem gente demais assistindo. Acompanhe o jogo no chat.
live-elsewhere = Você está com a mesa aberta em lugares demais.
live-reopen = Tentar de novo
live-connecting = Já levo você para a mesa…
live-offline = A conexão caiu. Tentando de novo…
live-unsent = Sua jogada vai assim que a conexão voltar.
live-missed = A conexão voltou tarde demais, e sua jogada não valeu.
live-no-reminders = Não posso escrever para você: se fechar esta página, não mando suas cartas nem aviso da sua vez.
live-closed = Não tem mesa aberta.
live-too-late = Tarde demais: o jogo já andou.
live-watching = Você está assistindo.
live-less = Uma ficha a menos
live-add = Uma ficha a mais
live-stake = Aposta
live-chips = Fichas
live-total = Total
live-bank = Banca
live-pot = Pote
live-reale = 7½ real!
live-face-down = fechada
live-seats = Os outros lugares
live-own-seat = Seu lugar
live-history = As últimas mãos
live-standings = Ranking
live-rules = Como jogar
live-sound = Som
live-more = Mais
live-close = Fechar
live-secret = Só você vê esta carta
live-solo = Vai uma mão contra o robô?
live-settings = Regras da casa
live-match = Torneio
live-hands = { $hands } mãos
live-minutes = uns { $minutes } min
live-showdown = Cartas na mesa…
live-nudge = Cutucar
live-reactions = Fala aí
live-show-reactions = Zoeira
live-large-type = Letra grande
live-face = Sua cara
live-leader = na frente

## Reactions: short enough for a bubble

reaction-bust = Vai estourar!
reaction-lucky = Que sorte, hein!
reaction-dare = Mais uma, vai!
reaction-unlucky = Que azar!
reaction-bluff = Tá blefando!
reaction-bravo = Mandou bem!
reaction-nudge = Bora, { $name }!
