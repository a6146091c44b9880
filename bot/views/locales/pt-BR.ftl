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
button-add = 💬 Adicionar a um grupo
button-friends = 👥 Jogar com amigos
button-howto = 📖 Como jogar
button-share = 📤 Compartilhar o link
button-invite = 📤 Convidar
button-another = Uma mesa para outros amigos
button-call = 🔔 Chamar a turma
button-no-calls = 🔕 Não me chame
button-remove = Remover…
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
button-one-hand = 🃏 Mão avulsa
button-pass = Passar a banca
button-sitout = Ficar fora
button-match = 🏆 Torneio
button-no-match = Mãos avulsas
button-start-match = 🏆 Começar o torneio
button-rematch = 🔁 Revanche
button-resume = ▶️ Continuar
button-shorter = − Mais curto
button-longer = + Mais longo
button-cancel = Cancelar
button-notify = 🔔 Me avise do próximo jogo
button-notify-off = 🔕 Não me avise
button-refill = 💰 Recarregar
button-add-computer = 🤖 Adicionar robô
button-remove-computer = Remover robô
button-link = 📩 Privado
button-start = 📩 Abrir o chat privado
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
    Seguir sem { $count ->
        [one] { $name }
       *[other] essas { $count } pessoas
    }
button-come-back = 🙋 Voltei
button-hit = 🃏 Carta
button-stand = ✋ Parar
button-stand-ahead = ✋ Parar na minha vez
button-burn = 🔥 Queimar o 4
button-cover = 🎴 Carta fechada
button-take-back = ↩️ Não parar ainda
button-hint = 💡 Dica
button-back = ‹ Voltar
button-lock = 🔒 Só admins
button-unlock = 🔓 Destravar
button-season = 🔄 Recomeçar
button-season-yes = Sim, começar nova temporada
button-last-season = Temporada anterior

## The table

lobby-title = 🃏 <b>Sete e meio</b> · { $seated }/{ $seats } lugares
lobby-solo = 🃏 <b>Sete e meio</b> · contra o robô
lobby-opened = { $name } abriu uma mesa.
lobby-rules = Regras: { $preset }
line =
    🚶 { $count ->
        [one] Uma pessoa espera
       *[other] { $count } pessoas esperam
    } um lugar.
lobby-goal = Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
next-too-few = Precisa de dois para jogar: toque em “Entrar” ou adicione um robô.
next-too-few-people = Precisa de dois para jogar: toque em “Entrar”.
next-too-few-seated = São precisos dois: espere alguém ou adicione um robô.
next-anybody = Qualquer pessoa da mesa pode dar as cartas.
next-dealer = { $name } dá as cartas. Depois de 20 s, qualquer pessoa da mesa pode dar.
next-dealer-briefly = { $name } dá as cartas.
next-you = Você dá as cartas.
next-solo = Mais uma mão?
next-waits = ⏸ O jogo espera até alguém da mesa tocar em “Entrar”.
next-follows = A próxima mão já vem.
next-duel = 🍯 O pote tem { $chips }. Daqui a pouco é a vez de { $name }.
next-match = 🏆 <b>Um torneio de { $hands } mãos</b>, cerca de { $minutes } min, com fichas iguais para todos.
next-match-pot = 🏆 <b>Um torneio de até { $hands } duelos</b>, cerca de { $minutes } min, com fichas iguais para todos.
match-waits = ⏸ <b>O torneio está em pausa</b>, pois todo mundo está ausente. Quem participa dele tem até 12 horas para continuar.
match-lapsed = Um novo jogo cancela o torneio, e ninguém ganha.
bank-missed = 🏦 { $name } não tem fichas suficientes para ser a banca, então pulamos essa mão.
bank-skipped = 🏦 A banca pula { $name }, que não deu sinal desde que as apostas subiram.
seat-short = poucas fichas
seat-broke = sem fichas
seat-sitting-out = de fora
seat-away = ausente
seat-left = saiu
seat-after-match = joga depois do torneio
seat-bets = aposta { $chips }
title-hand = Mão { $hand }
title-match = Torneio · mão { $turn } de { $turns }
title-match-pot = Torneio · banca { $turn } de { $turns }
title-pot = pote { $chips }
title-solo = contra o robô
seat-waiting = joga a próxima mão
hand-within = em { $seconds } s
hand-limit = As fichas da banca só cobrem apostas de até { $most }.
hand-last = 🏁 Última mão: depois dela a mesa fecha.
match-last = 🏁 A mesa fecha quando este torneio acabar.
time-is-up = ⏰ Acabou o tempo de { $names }.
goes-on = Ainda dá para jogar. A mesa segue sozinha { $when }.
playing-for = 💤 A mesa joga por { $names }.
played-for = 💤 A mesa jogou por { $names }.
now-away = { $names }: de fora até tocar em “Entrar”.
shuffle-code = 🔒 Código do baralho: <code>{ $code }</code>
pot-duel = 🍯 O pote tem { $chips }: { $player } contra { $bank }.
pot-next = Depois é a vez de { $name }.
pot-closed = 🍯 { $name } pôs { $staked } no pote e leva <b>{ $chips }</b> ({ $net }).
pot-over = A rodada de duelos acabou.
pot-capped = 🍯 O ganho seria de { $win }, mas o pote só tinha { $pot }.
call-bets =
    👉 { $names }: { $count ->
        [one] olhe sua carta e aposte
       *[other] olhem suas cartas e apostem
    } de { $least } a { $most }.
call-blind = 👉 { $names }: hora de apostar, de { $least } a { $most }, antes de ver a carta.
call-turn =
    👉 { $names }: { $count ->
        [one] quer carta ou vai parar?
       *[other] querem carta ou vão parar? Joguem ao mesmo tempo.
    }
call-bank = 👉 { $names }, você é a banca: quer carta ou vai parar?
many-bet = { $count } jogadores estão apostando…
computer-bets =
    { $names } { $count ->
        [one] está
       *[other] estão
    } apostando…
computer-players =
    { $names } { $count ->
        [one] está
       *[other] estão
    } jogando…
computer-bank = { $names } está jogando pela banca…
note-bank = banca
note-bust = estourou
note-reale = 7½ real!
note-tie = empate
note-stands = parou
note-played-for = ausente
note-burned = queimou o 4

## One player's own hand

your-card = Sua carta: { $card }
your-hidden-card = Carta fechada: { $card }
your-hand = Sua mão: { $cards }
your-stake = Sua aposta: { $chips }
status-bet = 👉 Faça sua aposta: de { $least } a { $most }.
status-blind = 👉 Aposte de { $least } a { $most }. Sua carta vem depois que todo mundo apostar.
status-turn = 👉 Sua vez: quer carta ou vai parar?
status-wait = Espere sua vez ou já toque em “Parar”.
status-wait-blind = Sua carta vem depois que todo mundo apostar.
status-ahead = ✋ Você vai parar quando chegar sua vez. Ninguém mais sabe.
status-overdue = ⏰ Seu tempo acabou, mas ainda dá para jogar.
plays-for-you = A mesa joga por você { $when }.
status-away = A mesa seguiu sem você. Basta um toque para voltar.
status-left = 🚪 Você sai depois desta mão, que a mesa joga por você.
status-removed = 🚪 Você não tem mais lugar. A mesa joga esta mão por você.
bet-for-you = 💤 A mesa fez por você a aposta mínima: { $chips }.
played-for-you = 💤 A mesa jogou por você, pedindo carta com menos de 5.
status-bank = 🏦 Você é a banca e joga por último.
status-bust = 💥 Estourou!
status-sette-e-mezzo = ✨ Sete e meio!
status-reale = 👑 Sete e meio real!
toast-bet = Você apostou { $chips }. Sua carta: { $card }.
toast-stand = Você parou com { $total }.
toast-drawn = { $card }. Total: { $total }.
toast-ahead = Você vai parar quando chegar sua vez. Até lá, dá para desfazer tocando em “Carta” ou pelo privado.
toast-taken-back = Desfeito: você decide na sua vez.
ending-won = Você ganhou { $chips }!
ending-lost = Você perdeu { $chips }.
ending-even = Você não ganhou nem perdeu.
ending-scores = Você fez { $total }; a banca, { $bank }.
ending-bank = Sua banca fez { $bank }.
ending-bust = mais de 7½
ending-reale = 7½ real
ending-balance = Agora você tem { chips }.
ending-stack = No torneio você tem { chips }.
outlook-follows = Sua próxima carta chega aqui.
outlook-sits-out = Você está de fora, e seu lugar fica guardado.
outlook-away = Agora você fica de fora e não aposta nada até voltar.
outlook-played-for = Neste torneio, a mesa joga suas mãos até você voltar.
outlook-match-waits = ⏸ Todo mundo está ausente, então o torneio está em pausa.
outlook-short = Você não tem fichas suficientes para continuar.
outlook-broke = Você não tem fichas suficientes para apostar neste torneio.
outlook-line = Você cedeu o lugar e está na fila.
outlook-left = 🚪 Você não tem mais lugar na mesa.
outlook-closed = 🏁 A mesa fechou.
hint =
    Você tem { $total }. Com mais uma carta:
    • { $bust }% de chance de estourar
    • { $exact }% de chance de fazer 7½
    Melhor jogada: { $move }.
hint-hit = pedir carta
hint-stand = parar
hint-bet-high = Jogando bem, você ganha com ela cerca de { $chips } a cada 100 que aposta. Melhor apostar alto.
hint-bet-low = Mesmo jogando bem, você perde com ela cerca de { $chips } a cada 100 que aposta. Melhor apostar o mínimo.
hint-bet-any = Com ela, você ganha mais ou menos o mesmo que perde. Qualquer aposta serve.
hint-burn = Um 4 é pior que uma carta desconhecida. Melhor queimar.
lesson-goal = Chegue mais perto de 7½ que a banca, sem estourar. Você ganha ou perde o que apostou.
lesson-turn = Com “Carta” você pede mais uma, e com “Parar” fica com o que tem. Passou de 7½, perdeu.
lesson-bank-last = A banca joga por último. Depois, suas cartas são comparadas com as dela.
lesson-bank = A banca não aposta. Ela joga por último, contra cada um dos outros.
lesson-bank-turn = Chegue mais perto de 7½ que os outros. Se estourar, você paga a quem não estourou.
lesson-figure = Figura não tem número e vale ½: é assim que se chega a 7½.
lesson-matta = Você tem o curinga. Ele vale ½ ou de 1 a 7, o que for melhor para você.
lesson-matta-whole = Você tem o curinga. Ele vale de 1 a 7, o que for melhor para você.
coach-standing = 🎓 Você parou com <b>{ $cards }</b>. Pedir carta renderia, em média, cerca de { chips } a mais.
coach-drawing = 🎓 Você pediu carta com <b>{ $cards }</b>. Parar renderia, em média, cerca de { chips } a mais.
coach-betting-low = 🎓 Você apostou pouco com <b>{ $cards }</b>. A aposta máxima renderia, em média, cerca de { chips } a mais.
coach-betting-high = 🎓 Você apostou muito com <b>{ $cards }</b>. A aposta mínima pouparia, em média, cerca de { chips }.

## The settlement

picture-seat = Lugar { $seat }
picture-computer = { $name } (robô)
bank-has = 🏦 A banca fez { $total }.
bank-bust = 💥 A banca estourou.
bank-reale = 👑 A banca fez sete e meio real!
all-bust =
    💥 { $count ->
        [one] { $name }
       *[other] Todo mundo
    } estourou.
bank-wins = A banca ganhou { $chips }.
winners =
    { $count ->
        [one] Ganhou:
       *[other] Ganharam:
    } { $names }{ $more ->
        [0] .
       *[other] {" "}e mais { $more }.
    }
why-both-reale = Se os dois fazem sete e meio real, a banca ganha.
why-bank-reale = O sete e meio real da banca ganha de qualquer outra mão.
why-tie = O empate é da banca.
why-returned = No empate, a aposta é devolvida.
why-bust = Quem passa de 7½ estoura e perde.
why-bust-first = Quem estoura primeiro perde, mesmo que a banca também estoure.
why-reale = O sete e meio real ganha de qualquer outra mão.
why-bank-bust = A banca passou de 7½, e você não.
why-higher = Você chegou mais perto de 7½ que a banca.
why-lower = A banca chegou mais perto de 7½ que você.
why-multiple =
    { $times ->
        [2] Vale o dobro
       *[other] Vale o triplo
    }: { $times } × { $bet }.
why-bank = A banca recebeu { $took } de quem perdeu e pagou { $paid } a quem ganhou.
why-bank-lost = A banca não ganhou de ninguém.
why-bank-unbeaten = Ninguém ganhou da banca.
short =
    💰 { $names } { $count ->
        [one] está com poucas fichas: toque
       *[other] estão com poucas fichas: toquem
    } em “Recarregar” para continuar.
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
        [one] não estava jogando e cedeu
       *[other] não estavam jogando e cederam
    } o lugar.
gone-rotated =
    🔄 { $names } { $count ->
        [one] cede o lugar e vai
       *[other] cedem o lugar e vão
    } para a fila.
closed-stopped = 🏁 <b>A mesa fechou.</b>
closed-by = 🏁 <b>A mesa fechou</b>, a pedido de { $name }.
closed-idle = 🏁 <b>A mesa fechou</b> depois de 15 minutos sem jogo.
closed-empty = 🏁 <b>A mesa fechou:</b> todo mundo saiu.
closed-solo = 🏁 <b>O jogo contra o robô terminou.</b>
evening =
    O placar da noite, depois de { $hands ->
        [0] { $hands } mãos
        [one] uma mão
       *[other] { $hands } mãos
    }:
evening-runs-on = Este placar continua valendo se outra mesa abrir em até 12 horas.
match-won =
    🏆 { $names } { $count ->
        [one] ganhou o torneio
       *[other] dividem a vitória no torneio
    }!
match-stopped = 🏁 <b>O torneio terminou antes da hora.</b> Ninguém ganhou, e ele não conta.
match-alone = Para valer troféu, quem ganha e mais uma pessoa precisam jogar por conta própria pelo menos metade das suas mãos.
match-unfair = Admin que removeu alguém do torneio não leva troféu.
match-cut-short = Faltou gente com fichas para jogar as últimas mãos.
place-first = <b>Você ficou em 1º lugar</b> entre { $players }, com { chips }!
place-other = Você ficou em <b>{ $place }º lugar</b> entre { $players }, com { chips }.
place-trophy = O troféu é seu.
podium-title = Sete e meio
podium-match = Torneio { $match }

## Answers to taps and commands

opened = Você está na mesa. Dê as cartas quando todo mundo entrar.
reposted = Já tem uma mesa aberta: está mais abaixo.
table-elsewhere = O jogo está em outro tópico deste grupo.
joined = Você está na mesa, com { chips }.
joined-late = Você está na mesa e joga a partir da próxima mão.
joined-short = Você está na mesa, mas faltam fichas para jogar. Toque em “Recarregar”.
joined-back = Você voltou para esta mão.
joined-again = Você volta a receber cartas na próxima mão.
back-after-hand = A mesa seguiu sem você e jogou sua última mão. Você está de volta e joga a próxima.
went-on = A mesa segue sem { $names }.
joined-match = Você está na mesa e joga quando este torneio acabar.
joined-line = A mesa está cheia. Você está em { $place }º na fila, e eu chamo quando vagar um lugar.
seated = 🪑 { $name }, agora você tem lugar na mesa.
seated-private = 🪑 Vagou um lugar em { $group }, e ele é seu.
left-line = Você saiu da fila.
left = Você saiu da mesa.
left-later = Você sai depois desta mão, que a mesa joga por você.
left-match = Suas fichas ficam no torneio, e a mesa joga por você. Para voltar, toque em “Entrar”.
left-match-last = Você era a última pessoa no torneio, então ele termina.
sitting-out = Seu lugar fica guardado, e você não recebe cartas até tocar em “Entrar”.
sitting-out-later = Você joga esta mão. Depois seu lugar fica guardado, e você não recebe cartas até tocar em “Entrar”.
bank-passed = Você passou a banca.
match-planned = A próxima mão começa um torneio.
match-unplanned = Sem torneio: mãos avulsas.
dealt = As cartas foram dadas.
dealt-bank = Você é a banca.
refilled = Agora você tem { chips }.
refilled-unasked = 💰 { $name } estava com poucas fichas e agora tem { $chips }.
hand-void = ♻️ O jogo voltou a um backup, com as fichas daquele momento. A mão { $hand } ainda estava em jogo e não conta.
computer-added = { $name } entrou na mesa.
removed = { $name } não está mais na mesa.
removed-later = { $name } sai da mesa depois desta mão.
removed-match = { $name } não está mais na mesa. As fichas ficam no torneio até o fim.
banned = { $name } não pode mais jogar aqui, até que um admin mande /unban.
unbanned = { $name } pode jogar aqui de novo.
stopping = A mesa fecha depois desta mão.
stopping-after-match = Quem joga não pode parar o torneio dos outros, então a mesa fecha quando ele acabar. Se precisar sair, mande /leave.
kick-whom = Quem deve sair da mesa? Um admin pode escolher.
kick-unknown = Ninguém na mesa se chama { $name }.
kick-nobody = Não sobrou ninguém para remover.
ban-whom = Quem banir de todas as mesas? Um admin pode escolher.
ban-unknown = Não conheço ninguém com o nome { $name }. Você também pode mandar /ban em resposta a uma mensagem da pessoa.
ban-nobody = Mande /ban em resposta a uma mensagem da pessoa.
unban-whom = Quem pode voltar a jogar? Um admin pode escolher.
unban-unknown = Nenhuma pessoa banida se chama { $name }.
unban-nobody = Não há pessoas banidas aqui.
name-shared = Mais de uma pessoa se chama { $name }.
name-them = Mande { $command } com um nome, ou em resposta a uma mensagem da pessoa.
cancelled = Nada mudou.
anonymous-tap = Só admins podem fazer isso. O Telegram não me diz se um toque é de admin anônimo: desative “Permanecer Anônimo” por um instante.
checking = Muitos pedidos de uma vez. Tente de novo daqui a pouco.
check-failed = O Telegram não disse se você é admin. Tente de novo.
groups-only = Isso funciona em grupos. Aqui, /newgame começa um jogo contra o robô.
not-allowed = Este bot é particular e não atende este chat.
not-allowed-private = Este bot só atende quem joga nos grupos dele. Entre em uma mesa lá, e suas cartas chegam aqui.
blocked = Quem cuida deste bot bloqueou você. Suas fichas ficam guardadas.
dismissed = 🚪 Quem cuida deste bot encerrou os jogos aqui. As fichas ficam guardadas.
refusal-id = Se for falar com quem cuida do bot, informe este id: { $id }
owner-contact = Contato: { $contact }
broadcast = 📣 <b>De quem cuida deste bot</b>
too-fast = Calma! Tente de novo daqui a pouco.
held-back = Foi muita coisa de uma vez, e não atendi os últimos pedidos. Espere um minuto e peça de novo.
unclear = Não entendi. Digite “carta”, “parar” ou uma aposta, ou veja /help.
whole-chips = A aposta é um número inteiro de fichas, como 20.
failed = Algo deu errado, e nada mudou. Tente de novo.
damaged = Não consigo ler o jogo deste chat. As fichas ficam guardadas: quem cuida deste bot pode consertar.
card-ready = Tudo pronto: suas cartas fechadas chegam aqui. Pode voltar para o grupo!
solo-heading = 🤖 <i>Contra o robô</i>
also-seated = 🪑 Você está na mesa em { $group }.
only-in-group = Isso é para { $group }, então nada aconteceu aqui. Mande no grupo.
which-game = É para qual jogo? Não faço nada até você escolher.
notify-on = Quando a próxima mesa abrir, aviso uma vez, desde que você já tenha iniciado nosso chat privado. Para cancelar, mande /notify de novo.
notify-off = Não vou avisar você da próxima mesa.
notify-ready = Tudo pronto: aviso você aqui quando a próxima mesa abrir em { $group }.
notify-unasked = Agora posso escrever para você aqui. Para saber da próxima mesa de um grupo, mande /notify lá.
notify-full = Tem gente demais esperando aviso. Tente de novo depois do próximo jogo.
invitation = 🔔 Abriu uma mesa de Sete e meio em { $group }.
topic-set = 📌 De agora em diante, só jogo neste tópico. Um admin pode desfazer isso com <code>/topic off</code>.
topic-off = 📌 Voltei a jogar em qualquer tópico.
topic-forums-only = Isso funciona em grupos com tópicos: mande /topic naquele em que devo jogar.
language-menu = 🌐 Em que idioma você quer receber suas cartas e respostas?
language-group = Cada pessoa escolhe o seu. O idioma do grupo fica em /settings.
language-set = 🌐 De agora em diante, você recebe suas cartas e respostas em português.
friends-link =
    Quem abrir este link entra na sua mesa e joga no próprio chat comigo:
    { $link }
friends-share = Vem jogar Sete e meio comigo!
friends-in-private = Aqui é só tocar em “Entrar”. Para amigos de fora do grupo, eu crio um link no nosso chat privado.
friends-too-many = Você já organiza { $most } mesas, e esse é o limite. Veja a lista em /start.
friends-dead-link = Esse link não funciona mais. Peça o novo a quem mandou.
friends-host-only = Só quem organiza esta mesa pode fazer isso.
friends-whom = Quem você quer remover? O link também muda, para a pessoa não voltar por ele.
friends-removed = 🚪 Quem organiza esta mesa removeu você.
friends-call = 🔔 { $name } está na mesa e chama você para jogar.
friends-called =
    { $count ->
        [0] Não sobrou ninguém para chamar.
        [one] Chamei uma pessoa.
       *[other] Chamei { $count } pessoas.
    }
friends-called-lately = Chamei a turma agora há pouco. Você pode chamar de novo em { $minutes } min.
friends-muted = Não chamo mais você para esta mesa, até você entrar nela de novo.

refused-anonymous = Admins anônimos e canais não têm fichas. Para jogar com sua conta, toque em “Novo jogo” ou “Entrar”: a mesa vai mostrar seu nome.
refused-admins-only = Só admins deste grupo podem fazer isso.
refused-admins-host = Neste grupo, só admins abrem e fecham mesas e mudam as regras.
refused-admins-or-opener = Só admins ou quem abriu a mesa podem mudar as regras.
refused-admins-or-seated = Só admins, quem abriu a mesa ou quem já joga aqui há um tempo podem fechar a mesa. Para sair, mande /leave.
refused-admins-or-regulars = Só admins, quem abriu a mesa ou quem já joga aqui há um tempo podem começar um torneio nesta mesa.
refused-table-closing = Esta é a última mão: depois dela a mesa fecha.
refused-closes-after-match = Esta mesa fecha quando o torneio acabar.
refused-blind = As apostas são no escuro: você vê sua carta depois que todo mundo apostar.
refused-already-dealt = { dealt }
refused-no-table = Não tem mesa aberta. Abra uma com /newgame.
refused-old-button = Esse botão é antigo. Use a mensagem mais recente ou mande /table.
refused-table-full = A mesa está cheia: são 12 lugares.
refused-already-seated = Você já está na mesa.
refused-not-seated = Você não está na mesa. Toque em “Entrar”.
refused-too-few = Precisa de dois para jogar. Espere alguém entrar.
refused-too-few-chips = Faltam fichas na mesa para jogar uma mão. Toque em “Recarregar”.
refused-not-dealer = { $name } dá as cartas. Você pode dar daqui a { $seconds } s.
refused-hand-in-play = Tem uma mão em jogo. Espere terminar.
refused-no-hand = Não tem nenhuma mão em jogo.
refused-not-in-hand = Você não está nesta mão.
refused-bank-does-not-bet = Você é a banca: não aposta e joga por último.
refused-already-bet = Você já apostou { $chips }.
refused-bet-out-of-range = Você pode apostar de { $least } a { $most }.
refused-bets-open = Ainda não: primeiro vêm as apostas.
refused-not-your-turn = Ainda não é sua vez.
refused-turn-over = Sua vez já passou.
refused-nobody-late = Ninguém está atrasando a mesa agora.
refused-own-turn = A mesa está esperando você, e ainda dá para jogar.
refused-cannot-burn = Só dá para queimar um 4, uma vez, antes de apostar.
refused-not-house-rule = As regras da casa não permitem isso. Veja /settings.
refused-enough-chips = Você tem { chips } e não precisa recarregar. A recarga é para quem tem menos de { $refill }.
refused-refill-in-hand = Você pode recarregar quando esta mão terminar.
refused-no-computer = Não tem nenhum robô na mesa.
refused-double-tap = Foi um toque duplo, então só conta uma vez.
refused-cannot-raise = Sua aposta de { $chips } já é o seu limite.
refused-table-open = Já tem uma mesa aberta.
refused-too-few-playing = Tem pouca gente jogando. Quem está de fora pode tocar em “Entrar”.
refused-in-line = Você está em { $place }º na fila.
refused-line-full = A mesa está cheia, e a fila também: cabem { $most }. Tente mais tarde.
refused-barred = Removeram você desta mesa.
refused-banned = Um admin baniu você das mesas deste grupo.
refused-too-many-friends = Esta mesa já recebeu { $most } pessoas, e esse é o limite. Quem organiza pode remover alguém.
refused-not-invited = Esta mesa é só para quem tem convite. Peça o link a quem organiza.
refused-not-a-member = O Telegram diz que você não está mais neste grupo. Se você voltou, mande /table lá.
refused-too-many-bans = Já são { $most } pessoas banidas aqui, e esse é o limite. Antes, libere alguém com /unban.
refused-not-the-bank = Só quem está com a banca pode passá-la.
refused-no-other-bank = Ninguém mais pode pegar a banca.
refused-stakes-unseen = As apostas subiram, e quem poderia ser a banca ainda não deu sinal. Espere, ou volte às regras de antes.
refused-match-in-play = Durante um torneio não dá. Espere terminar.
refused-pot-in-play = Com o pote em jogo não dá. Espere a banca passar.
refused-rounds-out-of-range = Um torneio tem de 1 a { $most } rodadas. Ponha o número depois de /match, ou nenhum para jogar pelo menos 8 mãos.

## Balances, rankings and past hands

balance-stake = ({ $stake } delas em jogo)
balance-stack = (e { $stack } no torneio)
balance-pot = · 🍯 { $pot } delas no pote
balance-solo = Contra o robô
balance-none = Você ainda não tem fichas. Todo mundo começa com { $chips } em cada grupo. Experimente /newgame.
balance-more = …e mais { $count }. Mande /balance em um grupo para ver suas fichas lá.
top-title = 💰 <b>Temporada { $season }</b> · ganho líquido
top-trophies = 🏆 <b>Temporada { $season }</b> · troféus
top-empty = Ainda não há ninguém no ranking. Mãos avulsas contam para os ganhos, e torneios para os troféus.
top-people-only = Só conta o que se ganha de outras pessoas.
top-place = { $name }: { $place }º lugar entre { $people }.
top-unranked = { $name }: jogue uma mão avulsa para entrar no ranking de ganhos.
stats-none = 📊 { $name } não jogou nenhuma mão aqui nesta temporada.
stats =
    📊 { $name }, nesta temporada
    Mãos: { $hands } · vitórias: { $wins } ({ $percent }%)
    Estouros: { $busts } · 7½ real: { $reali }
    Ganho líquido: { $net } · recargas: { $refills }
stats-best = Maior ganho: { $net }, com { $cards }
stats-bank = Mãos como banca: { $hands } · resultado: { $net }
stats-matches = Torneios: { $matches } · 🏆 troféus: { $trophies }
stats-accuracy = 🎓 Acertos: { $percent }% · decisões: { $decisions }
stats-recent = Nas últimas { $decisions }: { $percent }%
stats-habit = Hábito que mais custa: { $habit }, cerca de { chips }
habit-standing = parar cedo demais
habit-drawing = pedir uma carta a mais
habit-betting-low = apostar pouco com carta boa
habit-betting-high = apostar muito com carta ruim
history-empty = Nenhuma mão foi jogada aqui ainda.
history-verify = Para conferir o embaralhamento, mande /verify e o número da mão.
verify =
    🔒 <b>Mão { $hand }</b>
    Semente: <code>{ $seed }</code>
    Código do baralho: <code>{ $fingerprint }</code>
verify-deck = Baralho: <code>{ $cards }</code>
verify-reshuffle = Novo embaralhamento { $number }: <code>{ $cards }</code>
verify-burned = (🔥 antes queimou <code>{ $card }</code>)
verify-how = O código do baralho, que a mesa mostra desde que as cartas são dadas, é o SHA-256 da semente: a impressão digital dela. O baralho segue a ordem do SHA-256 de <code>semente:carta</code>. Ou seja, já estava definido antes das apostas.
verify-unknown = Não achei essa mão entre as terminadas. /history mostra as últimas; tente /verify com o número de uma delas.
season-question =
    🔄 <b>Começar a temporada { $season }?</b>
    Todo mundo volta a ter { $chips } fichas, e o ranking e as estatísticas recomeçam do zero. O ranking desta temporada fica em /top.
season-erases = ⚠️ O ranking da temporada { $season } será apagado para sempre.
season-anonymous = O Telegram não me diz se um toque é de admin anônimo. Para confirmar, mande <code>/newseason { $season }</code>.
season-started = 🔄 { $name } começou a <b>temporada { $season }</b>: { $chips } fichas para cada pessoa.
season-toast = Começou uma nova temporada.

## House rules

settings-title = ⚙️ <b>Regras da casa</b>: { $preset }
settings-open = Admins e quem abriu a mesa podem mudar as regras.
settings-locked = 🔒 Só admins podem mudar as regras.
settings-solo = Para mudar as regras de um grupo, mande /settings lá.
settings-friends = Qualquer pessoa da mesa pode mudar as regras.
settings-saved = Salvo.
not-your-menu = Este menu é de outra pessoa. Mande /settings para abrir o seu.
changed-hand = ⚙️ { $name } mudou as regras, a partir da próxima mão:
changed-match = ⚙️ { $name } mudou as regras, a partir do fim do torneio:
changed-now = ⚙️ { $name } mudou as configurações:
changed-lock-on = 🔒 { $name } travou as regras da casa: só admins podem mudá-las.
changed-lock-off = 🔓 { $name } destravou as regras da casa.
setting-preset = Regras
preset-own = personalizadas
preset-classic = Clássicas
about-preset-classic = com curinga, e o sete e meio real ganha o dobro e leva a banca.
preset-family = Em família
about-preset-family = carta fechada, queima do 4, e a banca passa por todo mundo.
preset-spanish = Siete y media
about-preset-spanish = sem curinga, qualquer 7½ ganha o dobro, com aumento de aposta e carta fechada.
preset-piatto = Piatto
about-preset-piatto = um de cada vez contra a banca, valendo o pote.
page-play = 🃏 A mão
page-wins = 👑 Ganhos
page-table = ⏱ Tempo e fichas
page-house = 🏠 Visual e grupo
overruled-burn = ⚠️ Com apostas no escuro, ninguém vê o 4 a tempo, então não há queima.
overruled-reale = ⚠️ Sem curinga, nenhum sete e meio real ganha o triplo.
overruled-pace = ⚠️ Valendo o pote, joga um de cada vez, seja qual for o ritmo.
overruled-bank_passes = ⚠️ Com o pote, a banca só passa no fim da rodada de duelos.

setting-language = Idioma
about-language = O idioma do que o grupo todo lê. Cada pessoa escolhe o seu com /language.
choice-language-opener = o de quem abriu
setting-pace = Ritmo
about-pace = Com todos jogando juntos, antes da banca, uma mesa grande anda mais rápido.
choice-pace-turns = um de cada vez
choice-pace-together = todos juntos
setting-seconds = Tempo de jogada
about-seconds = Quando acaba, os outros podem seguir sem a pessoa. Depois do triplo do tempo, a mesa segue sozinha.
choice-seconds-20 = 20 segundos
choice-seconds-60 = 60 segundos
choice-seconds-120 = 2 minutos
choice-seconds-300 = 5 minutos
setting-min_bet = Apostas
about-min_bet = A aposta mínima e a máxima.
setting-ties = Empates
about-ties = O que acontece quando alguém faz os mesmos pontos que a banca.
choice-ties-bank = a banca ganha
choice-ties-returned = aposta devolvida
setting-matta = Curinga
about-matta = O curinga é o Rei de ouros, com naipes napolitanos ou franceses. Vale ½ ou de 1 a 7; na opção “só números inteiros”, nunca vale ½.
choice-matta-on = sim
choice-matta-off = não
choice-matta-whole = só números inteiros
setting-reale = 7½ real do jogador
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
about-burn = Se a primeira carta for um 4, dá para mostrar e trocar, uma vez, antes de apostar.
choice-burn-off = não
choice-burn-on = sim
setting-cover = Carta fechada
about-cover = Dá para abrir a carta fechada e receber a próxima fechada no lugar dela.
choice-cover-off = não
choice-cover-on = sim
setting-suits = Naipes
about-suits = As mesmas 40 cartas, com outros desenhos. Com naipes franceses, o Cavalo vira Dama.
choice-suits-neapolitan = napolitanos
choice-suits-french = franceses
setting-pictures = Imagens
about-pictures = A mesa, as cartas fechadas e os resultados em imagens, ou só em texto.
choice-pictures-on = sim
choice-pictures-off = não
setting-computers = Robôs
about-computers = Se robôs podem ocupar os lugares vagos.
choice-computers-on = sim
choice-computers-off = não
setting-hints = Dicas
about-hints = Um botão que mostra, só para quem toca, as chances e a melhor jogada. No jogo contra o robô, também um comentário depois de uma decisão que custa caro.
choice-hints-off = não
choice-hints-on = sim
setting-betting = Como apostar
about-betting = Se você vê sua carta antes de apostar, e se pode aumentar a aposta na sua vez.
choice-betting-seen = depois de ver a carta
choice-betting-blind = no escuro
choice-betting-raise = podendo aumentar
setting-reale_is = O 7½ real é
about-reale_is = Qual 7½ conta como sete e meio real: nos ganhos, nos empates e para levar a banca.
choice-reale_is-two = 7½ com duas cartas
choice-reale_is-any = qualquer 7½
setting-bank = A banca joga
about-bank = Contra todo mundo na mesma mão, ou contra um de cada vez, valendo um pote (piatto).
choice-bank-table = contra a mesa toda
choice-bank-pot = valendo o pote
setting-hosts = Quem organiza
about-hosts = Quem pode abrir e fechar mesas e mudar as regras. Só admins podem mudar isto.
choice-hosts-anybody = qualquer pessoa
choice-hosts-admins = só admins

rules-goal =
    📖 <b>As regras daqui</b>
    Chegue mais perto de 7½ que a banca, sem estourar.
    São 40 cartas: { $suits }. Os números valem o que marcam, e as figuras ({ $figures }), ½.
rules-matta = O { $card } ⭐ é o <b>curinga</b>: vale ½ ou de 1 a 7, o que for melhor.
rules-matta-whole = O { $card } ⭐ é o <b>curinga</b>: vale de 1 a 7, o que for melhor, e nunca ½.
rules-pot = A banca põe um <b>pote</b> de { $chips }, ou todas as suas fichas, se tiver menos, e joga contra um de cada vez. O que se perde vai para o pote, e ninguém ganha mais do que há nele.
rules-deal-seen = Você recebe uma carta fechada, olha e aposta.
rules-deal-blind = Você aposta primeiro e vê sua carta fechada depois que todo mundo apostar.
rules-bets-table = A aposta vai de { $least } a { $most }, até onde suas fichas e as da banca permitirem.
rules-bets-pot = A aposta vai de { $least } até o pote inteiro, se suas fichas permitirem.
rules-burn = Antes de apostar, você pode queimar um 4, uma vez: mostra o 4 e recebe outra carta.
rules-pace-turns = Uma de cada vez, as pessoas pedem carta (aberta) ou param.
rules-pace-together = Todas ao mesmo tempo, as pessoas pedem carta (aberta) ou param.
rules-pace-pot = Depois você escolhe entre pedir carta (aberta) e parar.
rules-raise = Na sua vez, você pode aumentar a aposta, até o seu limite.
rules-cover = Você pode abrir sua carta fechada e receber a próxima fechada.
rules-bank = A banca joga por último.
rules-win = Se passar de 7½, você estoura e perde. Caso contrário, ganha o valor da aposta quando faz mais que a banca ou quando ela estoura.
rules-ties-bank = O empate é da banca.
rules-ties-returned = No empate, sua aposta é devolvida.
rules-reale-is-two = O <b>sete e meio real</b> é 7½ com duas cartas e ganha de qualquer outro 7½.
rules-reale-is-any = Qualquer 7½ é <b>sete e meio real</b>.
rules-reale-double = Com sete e meio real, você ganha o dobro.
rules-reale-single = Com sete e meio real, você ganha só o valor da aposta.
rules-reale-triple = Com sete e meio real, você ganha o dobro, ou o triplo com o curinga.
rules-bank-reale-double = Com sete e meio real, a banca cobra o dobro, exceto de quem estourou ou também fez um.
rules-bank-reale-single = Com sete e meio real, a banca cobra só o valor da aposta.
rules-passes-reale = Quem ganha com sete e meio real leva a banca.
rules-passes-hand = A cada mão, a banca passa para o lugar seguinte.
rules-passes-round = Quem ganha com sete e meio real leva a banca. Fora isso, ela passa a cada volta da mesa: uma mão para cada lugar ocupado.
rules-passes-pot = Quando todo mundo já jogou ou o pote não cobre a aposta mínima, a banca fica com o que sobrou e passa para o lugar seguinte.
rules-time = Você tem { $time } para cada decisão. Uma jogada atrasada ainda vale, até os outros seguirem sem você ou a mesa seguir sozinha, depois do triplo do tempo. Aí você aposta o mínimo, pede carta com menos de 5 e fica de fora, até o seu próximo toque.
rules-chips = As fichas são de brincadeira. Você começa com { $chips }, e /refill recarrega até { $refill }. Mude as regras com /settings.
rules-match = Isto é um torneio: todo mundo começou com as mesmas fichas, ninguém recarrega, e ganha quem terminar com mais. A mesa joga por quem sair.
rules-change-hand = ⚠️ Estas são as regras desta mão. A partir da próxima, valem outras: veja /settings.
rules-change-match = ⚠️ Estas são as regras deste torneio. Depois dele, valem outras: veja /settings.
guide-caption = 📖 <b>Como jogar Sete e meio</b>. Jogue com { $bot }.
guide-goal = Chegue mais perto de 7½ que a banca, sem estourar.
guide-numbers = Os números valem o que marcam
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
guide-ties-returned = Empate devolve a aposta

## Welcome and help

welcome =
    🃏 <b>Sete e meio</b>, o jogo de cartas italiano, para 2 a 12 pessoas, com fichas de brincadeira.

    Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
    Você recebe uma carta fechada, aposta e depois escolhe entre pedir carta e parar: tudo com botões.
start =
    🃏 <b>Sete e meio</b>, o jogo de cartas italiano, com fichas de brincadeira.

    Chegue mais perto de 7½ que a banca, sem estourar. As figuras valem ½.
    Jogue agora contra o robô, convide amigos com um link ou me adicione a um grupo. Suas cartas fechadas chegam aqui.
help = 🃏 <b>Sete e meio</b>: abra uma mesa, e os botões fazem o resto. Você também pode digitar “carta”, “parar” ou uma aposta, no privado ou em resposta à mesa.
privacy =
    🔐 <b>O que eu guardo</b>
    • Para cada grupo ou mesa de amigos em que você joga: seu id do Telegram, primeiro nome, fichas e estatísticas, e o nome e as regras do grupo. Esses dados ficam até serem apagados. Seu nome de usuário fica guardado enquanto você está na mesa.
    • Se você já jogou: o idioma do seu celular, quando entrou pela última vez em uma mesa de cada grupo, se posso escrever para você e se ainda é iniciante. Também o idioma que você escolher com /language.
    • Seu id, se você pedir /notify, até eu avisar, e junto de um menu que você abrir. Seu id e seu nome, enquanto durar um banimento feito por admin.
    • As últimas 200 mãos de um grupo, até 90 dias depois da última.
    • Um chat em que ninguém jogou, por 30 dias.
    • Se você abrir a mesa ao vivo de um grupo: se é membro ou admin dele, por 10 minutos.
    • Minha resposta a um toque, por 5 minutos, e o número de um comando, por 25 horas, para nada ser feito duas vezes.
    • Seu id, enquanto durar um bloqueio feito por quem cuida deste bot. Se você me adicionar a um grupo, o registro dessa pessoa mostra seu id e seu nome.
    • Backups de tudo isso: os últimos 7 backups diários e mais um, guardado por 30 dias depois de uma atualização. Quem cuida deste bot pode guardar cópias por mais tempo. Apagar seus dados não altera os backups; por isso fica uma impressão digital do seu id, e uma restauração apaga seus dados de novo.

    Não guardo nada das suas conversas. Quem cuida deste bot pode apagar seus dados: basta informar seu id.
privacy-id = 🪪 { $name }, seu id é <code>{ $user }</code>.
privacy-no-contact = Essa pessoa não deixou contato aqui: pergunte a quem indicou este bot para você.

command-newgame = Abrir uma mesa
command-match = Jogar um torneio, para ver quem ganha
command-table = Mostrar a mesa de novo
command-balance = Suas fichas
command-refill = Recarregar suas fichas
command-leave = Sair da mesa
command-stop = Fechar a mesa depois desta mão
command-notify = Receber aviso do próximo jogo
command-top = O ranking
command-stats = Suas estatísticas
command-history = As últimas mãos
command-verify = Conferir o embaralhamento de uma mão
command-rules = As regras deste chat
command-settings = Regras da casa
command-topic = Jogar só neste tópico (admins)
command-kick = Remover alguém da mesa (admins)
command-ban = Banir alguém de todas as mesas (admins)
command-unban = Liberar uma pessoa banida (admins)
command-newseason = Recomeçar do zero (admins)
command-invite = Jogar com amigos, sem grupo
command-language = Seu idioma
command-privacy = O que fica guardado sobre você
command-help = Lista de comandos
bot-description = 🃏 Sete e meio, o jogo de cartas italiano: chegue mais perto de 7½ que a banca, sem estourar. Me adicione a um grupo para jogar com 2 a 12 pessoas, ou jogue aqui contra o robô. As fichas são só de brincadeira.
bot-short-description = Sete e meio, o jogo de cartas italiano, com amigos no grupo ou contra o robô. Só fichas de brincadeira.

## The live table

button-live = 🎴 Abrir a mesa ao vivo
live-own = 🃏 Você está jogando na mesa ao vivo. Se fechá-la, o jogo continua aqui.
live-all = 🃏 Todos estão jogando na mesa ao vivo. Abra para assistir, ou entre no jogo.
live-open = Aqui está a mesa ao vivo.
live-stranger = Esta mesa é só para os membros do chat dela.
live-join-first = O Telegram não informa se você está neste grupo. Sente-se primeiro pelo grupo e abra a mesa de novo.
live-unknown = Este link não leva a nenhuma mesa. Use o botão abaixo da mesa, no chat.
live-outside = Abra a mesa ao vivo pelo Telegram, com o botão no chat.
live-expired = Esta página está aberta há um dia. Feche-a e abra de novo pelo chat.
live-crowded = Há gente demais assistindo. Você pode acompanhar o jogo no chat.
live-elsewhere = Você está com a mesa ao vivo aberta em lugares demais.
live-reopen = Tentar de novo
live-connecting = Levando você à mesa…
live-offline = Sem conexão. Tentando de novo…
live-unsent = Esta jogada será enviada assim que a conexão voltar.
live-missed = A conexão voltou tarde demais, e sua jogada não valeu.
live-no-reminders = O bot não pode escrever para você, então não haverá carta nem lembrete com esta página fechada.
live-closed = Não há mesa aberta.
live-too-late = A mesa já seguiu em frente.
live-watching = Você está assistindo.
live-less = Uma ficha a menos
live-add = Uma ficha a mais
live-stake = Aposta
live-chips = Fichas
live-total = Total
live-bank = Banca
live-pot = Pote
live-reale = 7½ real!
live-face-down = virada para baixo
live-seats = Os outros lugares
live-own-seat = Seu lugar
live-history = As últimas mãos
live-standings = Ranking
live-rules = Como jogar
live-sound = Som
live-more = Mais
live-close = Fechar
live-secret = Só você vê esta carta
