# Model-written. No native speaker has checked it.
# Toasts, alerts, buttons, command descriptions and words in pictures are plain text.
# Everything else is Telegram's HTML.

number = { $number }
language-name = Français
chips =
    { $chips ->
        [one] { $chips } jeton
       *[other] { $chips } jetons
    }
list = { $names } et { $name }
player = Joueur
forgotten = Quelqu’un
typed-hit = carte, une carte, encore, encore une, une autre, une autre carte, je tire, tire, tirer
typed-stand = je reste, reste, rester, servi, servie, je suis servi, je suis servie, je m’arrête, je m'arrête, je m’arrete, je m'arrete
typed-burn = brûle, brule, brûler, bruler, je brûle, je brule, brûler un 4, bruler un 4, brûler le 4, bruler le 4, je brûle le 4, je brule le 4
typed-cover = couverte, carte couverte, cachée, cachee, carte cachée, carte cachee, face cachée, face cachee
typed-bet = mise, je mise, miser, relance, je relance, relance à, relance a, je relance à, je relance a, relancer à, relancer a
typed-max = max, maximum, le max, le maximum, au max, tapis, pot, le pot
typed-chips = jeton, jetons

## Cards

# Each suit carries its preposition, for the elision in "d’épées": a variant key cannot hold an
# accent, so no selector can tell épées from bâtons.
card = { $rank } { $suit }
card-matta = { $card } (la matta, le joker)
ace = As
figure-neapolitan-F = Valet
figure-neapolitan-C = Cavalier
figure-neapolitan-R = Roi
figure-french-F = Valet
figure-french-C = Dame
figure-french-R = Roi
suit-neapolitan-d = de deniers
suit-neapolitan-c = de coupes
suit-neapolitan-s = d’épées
suit-neapolitan-b = de bâtons
suit-french-d = de carreau
suit-french-c = de cœur
suit-french-s = de pique
suit-french-b = de trèfle

## Buttons

button-new = 🃏 Nouvelle partie
button-solo = 🃏 Jouer contre l’ordi
button-solo-live = 🃏 Jouer
button-solo-chat = Jouer ici, dans le chat
button-add = 💬 Ajoute-moi à un groupe
button-friends = 👥 Jouer entre amis
button-howto = 📖 Comment jouer
button-share = 📤 Partager le lien
button-invite = 📤 Inviter
button-another = Une table pour d’autres amis
button-call = 🔔 Appeler les autres
button-no-calls = 🔕 Ne m’appelle pas
button-remove = Retirer…
button-rules = ⚙️ Règles
button-top = 📊 Classement
button-more = Plus…
button-stop = Fermer la table
button-take = Prendre la banque
button-language-auto = Comme sur Telegram
button-join = Je joue
button-leave = Je pars
button-finish = J’arrête
button-deal = 🃏 Distribuer
button-next = 🃏 Une autre !
button-now = 🃏 On distribue
button-one-hand = 🃏 Juste une main
button-pass = Passer la banque
button-sitout = Pause
button-match = 🏆 Un tournoi
button-together = ⚡ En même temps
button-no-match = Sans tournoi
button-start-match = 🏆 Place au tournoi !
button-rematch = 🔁 Revanche
button-resume = ▶️ On reprend
button-shorter = − Plus court
button-longer = + Plus long
button-cancel = Annuler
button-notify = 🔔 Préviens-moi si on rejoue
button-notify-off = 🔕 Ne me préviens pas
button-refill = 💰 Recharger
button-add-computer = 🤖 Ajouter un ordi
button-remove-computer = Retirer un ordi
button-link = 📩 Jouer en privé
button-start = 📩 Écris-moi en privé
button-group = ↩️ Retour au groupe
button-topic = Aller à la partie
button-peek = 👁 Mon jeu
button-bet = Miser
button-max = Max
button-pot = 🍯{ $chips }
button-raise-to = Relancer à
button-raise = Relancer à { $chips }
button-raise-max = Relancer au max
button-go-on =
    { $count ->
        [one] Sans { $name }
       *[other] Sans ces { $count }-là
    }
button-come-back = 🙋 Me revoilà
button-hit = 🃏 Carte
button-stand = ✋ Je reste
button-stand-ahead = ✋ Je resterai
button-burn = 🔥 Brûler un 4
button-cover = Couverte
button-take-back = ↩️ Je change d’avis
button-hint = 💡 Conseil
button-back = ‹ Retour
button-lock = 🔒 Admins seuls
button-unlock = 🔓 Déverrouiller
button-season = 🔄 Autre saison
button-season-yes = Oui, on repart de zéro
button-last-season = Saison passée

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } places
lobby-solo = 🃏 <b>Sette e mezzo</b> · contre l’ordi
lobby-opened = { $name } ouvre la table. Qui joue ?
lobby-rules = Règles : { $preset }
lobby-chips = 💰 { chips } par tête
line =
    🚶 { $count ->
        [one] Une personne attend
       *[other] { $count } personnes attendent
    } une place.
lobby-goal = Fais mieux que la banque, sans dépasser 7½. Les figures valent ½.
next-too-few = Il faut être deux : appuie sur « Je joue », ou ajoute un ordi.
next-too-few-people = Il faut être deux : appuie sur « Je joue ».
next-too-few-seated = Il faut être deux : attends quelqu’un, ou ajoute un ordi.
next-anybody = Qui distribue ? N’importe qui à la table.
next-dealer = { $name } distribue. Passé 20 secondes, les autres peuvent aussi.
next-dealer-briefly = { $name } distribue.
next-you = À toi de distribuer.
next-solo = On en refait une ?
next-waits = ⏸ On reprend dès que quelqu’un de la table appuie sur « Je joue ».
next-follows = Un instant, je bats les cartes…
next-duel = 🍯 Il y a { $chips } au pot. Ça va être à { $name }.
next-match = 🏆 <b>Tournoi en { $hands } mains</b>, environ { $minutes } min. Tout le monde part à égalité.
next-match-pot = 🏆 <b>Tournoi en { $hands } duels au plus</b>, environ { $minutes } min. Tout le monde part à égalité.
match-waits = ⏸ <b>Tournoi en pause</b> : il n’y a plus personne. Si vous y jouiez, vous avez 12 heures pour le reprendre.
match-lapsed = Si on lance une nouvelle partie, il tombe à l’eau et personne ne gagne.
bank-missed = 🏦 { $name } n’a pas de quoi tenir la banque : on passe cette main.
bank-skipped = 🏦 Pas de banque pour { $name } : aucun signe de vie depuis que les mises ont monté.
seat-short = presque à sec
seat-broke = à sec
seat-sitting-out = en pause
seat-away = pas là
seat-left = ne joue plus
seat-after-match = après le tournoi
seat-bets = mise { $chips }
title-hand = Main { $hand }
title-match = Tournoi · main { $turn } sur { $turns }
title-match-pot = Tournoi · banque { $turn } sur { $turns }
title-pot = pot { $chips }
title-solo = contre l’ordi
seat-waiting = à la prochaine
hand-within = dans { $seconds } s
hand-limit = La banque ne peut suivre que jusqu’à { $most }.
hand-last = 🏁 Dernière main, et on ferme !
match-last = 🏁 Après le tournoi, on ferme.
match-last-hand = 🏁 Dernière main du tournoi !
time-is-up = ⏰ { $names }, temps écoulé !
goes-on = On peut encore jouer. Sinon, je continue { $when }.
playing-for = 💤 Je joue pour { $names }.
played-for = 💤 J’ai joué pour { $names }.
now-away = { $names } : en pause. Pour revenir, c’est « Je joue ».
shuffle-code = 🔒 Code du mélange : <code>{ $code }</code>
pot-duel = 🍯 { $player } contre { $bank }, pour un pot de { $chips }.
pot-next = Ensuite, c’est à { $name }.
whole-pot = 🔥 Banco ! { $name } mise tout le pot !
pot-closed = 🍯 { $name } avait mis { $staked } au pot et repart avec <b>{ $chips }</b> ({ $net }).
pot-over = On a fait le tour.
pot-capped = 🍯 Ça ferait { $win }, mais il n’y avait que { $pot } au pot.
call-bets =
    👉 { $names } : { $count ->
        [one] regarde ta carte et mise
       *[other] regardez votre carte et misez
    } de { $least } à { $most }.
call-blind = 👉 { $names } : on mise sans voir, de { $least } à { $most }.
call-turn =
    👉 { $names } : { $count ->
        [one] carte, ou tu restes ?
       *[other] carte, ou vous restez ? En même temps !
    }
call-bank = 👉 { $names }, tu tiens la banque : carte, ou tu restes ?
many-bet = { $count } personnes misent…
computer-bets =
    { $names } { $count ->
        [one] mise
       *[other] misent
    }…
computer-players =
    { $names } { $count ->
        [one] réfléchit
       *[other] réfléchissent
    }…
computer-bank = À la banque : { $names } réfléchit…
note-bank = banque
note-bust = a sauté
note-reale = reale !
note-tie = égalité
note-stands = reste
note-played-for = pas là
note-burned = 4 brûlé

## One player's own hand

your-card = Ta carte : { $card }
your-hidden-card = Carte cachée : { $card }
your-hand = Ta main : { $cards }
your-stake = Ta mise : { $chips }
status-bet = 👉 Tu mises combien ? De { $least } à { $most }.
status-blind = 👉 Mise sans voir, de { $least } à { $most }. Ta carte arrive quand tout le monde a misé.
status-turn = 👉 À toi : carte, ou tu restes ?
status-wait = Attends ton tour. Si tu sais déjà que tu restes, dis-le tout de suite.
status-wait-blind = Ta carte arrive quand tout le monde a misé.
status-ahead = ✋ À ton tour, je dirai « Je reste » pour toi. C’est entre nous.
status-overdue = ⏰ Temps écoulé, mais tu peux encore jouer !
plays-for-you = Sinon, je joue pour toi { $when }.
status-away = On a continué sans toi. Appuie sur n’importe quel bouton, et te revoilà.
status-left = 🚪 Je finis cette main pour toi, et tu quittes la table.
status-removed = 🚪 Tu n’es plus à la table. Je finis cette main pour toi.
bet-for-you = 💤 J’ai misé pour toi : le minimum, { $chips }.
played-for-you = 💤 J’ai joué pour toi : en dessous de 5, je tire.
status-bank = 🏦 La banque est à toi : tu joues après les autres.
status-bust = 💥 Tu as sauté !
status-sette-e-mezzo = ✨ Sette e mezzo !
status-reale = 👑 Sette e mezzo reale !
toast-bet = Tu mises { $chips }. Ta carte : { $card }.
toast-stand = Tu restes à { $total }.
toast-drawn = { $card }. Ça fait { $total }.
toast-ahead = À ton tour, je dirai « Je reste » pour toi. Si tu changes d’avis d’ici là, appuie sur « Carte » ou dis-le-moi en privé.
toast-taken-back = D’accord, tu verras à ton tour.
ending-won = Tu gagnes { $chips } !
ending-lost = Tu perds { $chips }.
ending-even = On est quittes.
ending-scores = Tu as { $total }, la banque a { $bank }.
ending-bank = À la banque, tu as { $bank }.
ending-bust = sauté
ending-reale = reale
ending-balance = Tu as maintenant { chips }.
ending-stack = Dans le tournoi, tu as { chips }.
outlook-follows = Ta prochaine carte, je te l’envoie ici.
outlook-sits-out = Souffle un peu, je te garde ta place.
outlook-away = Je te garde ta place, et tu ne mises rien d’ici ton retour.
outlook-played-for = D’ici ton retour, je joue le tournoi pour toi.
outlook-match-waits = ⏸ Il n’y a plus personne : le tournoi attend.
outlook-short = Tu n’as plus de quoi continuer.
outlook-broke = Tu n’as plus de quoi miser dans ce tournoi.
outlook-line = Tu as laissé ta place aux autres : te voilà dans la file.
outlook-left = 🚪 Tu n’es plus à la table.
outlook-closed = 🏁 La table est fermée.
hint =
    Tu as { $total }. Avec une carte de plus :
    • { $bust } % de risque de sauter
    • { $exact } % de chances de faire 7½
hint-hit = À ta place, je tirerais.
hint-stand = À ta place, je resterais.
hint-either = Tirer ou rester, c’est du pareil au même.
hint-bet-high = Bien jouée, elle rapporte environ { $chips } % de la mise. Mise le maximum.
hint-bet-low = Même bien jouée, elle coûte environ { $chips } % de la mise. Mise le minimum.
hint-bet-any = Elle gagne à peu près autant qu’elle perd. Mise ce que tu veux.
hint-burn = Un 4, ça vaut moins qu’une carte au hasard. Brûle-le.
lesson-goal = Fais mieux que la banque, sans dépasser 7½. Tu gagnes ou tu perds ce que tu mises.
lesson-turn = Avec « Carte », tu en tires une autre. Avec « Je reste », tu t’arrêtes. Plus de 7½, c’est perdu.
lesson-bank-last = La banque joue en dernier. Ensuite, on abat les cartes et on compare.
lesson-bank = La banque ne mise pas. Elle joue en dernier, seule contre tous.
lesson-bank-turn = Fais mieux que les autres. Si tu dépasses 7½, tu paies toutes les mains encore en jeu.
lesson-figure = Une figure n’a pas de chiffre et vaut ½ : voilà comment on arrive à 7½ !
lesson-matta = Tu as la matta ! Elle vaut ½ ou de 1 à 7, comme ça t’arrange.
lesson-matta-whole = Tu as la matta ! Elle vaut de 1 à 7, comme ça t’arrange.
lesson-matta-sign = La carte à l’étoile ⭐, c’est la <b>matta</b> : un joker, qui vaut ce qui arrange le mieux sa main.
coach-standing = 🎓 Avec <b>{ $cards }</b>, il valait mieux tirer : en moyenne, tu y laisses environ { chips }.
coach-drawing = 🎓 Avec <b>{ $cards }</b>, il valait mieux rester : en moyenne, tu y laisses environ { chips }.
coach-betting-low = 🎓 Avec <b>{ $cards }</b>, il valait mieux miser le maximum : en moyenne, tu y laisses environ { chips }.
coach-betting-high = 🎓 Avec <b>{ $cards }</b>, il valait mieux miser le minimum : en moyenne, tu y laisses environ { chips }.

## The settlement

picture-seat = Place { $seat }
picture-computer = { $name } (ordi)
bank-has = 🏦 La banque a { $total }.
bank-bust = 💥 La banque a sauté !
bank-reale = 👑 La banque a un reale !
all-bust =
    💥 { $count ->
        [one] { $name }
       *[other] Tout le monde
    } a sauté.
bank-wins = La banque ramasse { $chips }.
winners =
    { $count ->
        [one] Gagne
       *[other] Gagnent
    } : { $names }{ $more ->
        [0] .
        [one] {" "}et { $more } autre.
       *[other] {" "}et { $more } autres.
    }
why-both-reale = Reale contre reale, la banque gagne.
why-bank-reale = Avec un reale, la banque bat tout le monde.
why-tie = À égalité, la banque gagne.
why-returned = Égalité : tu reprends ta mise.
why-bust = Plus de 7½, on saute et c’est perdu.
why-bust-first = Qui saute d’abord paie, même si la banque saute après.
why-reale = Un reale, ça bat tout !
why-bank-bust = La banque a sauté !
why-higher = Tu es plus près de 7½ que la banque.
why-lower = La banque est plus près de 7½ que toi.
why-multiple =
    { $times ->
        [2] Ça compte double
       *[other] Ça compte triple
    } : { $times } × { $bet }.
why-bank = Tu as ramassé { $took } d’un côté, et payé { $paid } de l’autre.
why-bank-lost = Cette fois, tu n’as battu personne.
why-bank-unbeaten = Personne n’a fait mieux que toi.
short =
    💰 { $names } { $count ->
        [one] est presque à sec : appuie
       *[other] sont presque à sec : appuyez
    } sur « Recharger » pour continuer.
moment-reale = 👑 <b>Sette e mezzo reale</b> pour { $names } !
bank-passes = 🏦 La banque passe à { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] quitte
       *[other] quittent
    } la table.
gone-removed =
    🚪 { $names } { $count ->
        [one] n’est
       *[other] ne sont
    } plus à la table.
gone-absent =
    💤 { $names } { $count ->
        [one] ne jouait pas, et laisse sa place
       *[other] ne jouaient pas, et laissent leur place
    } aux autres.
gone-rotated =
    🔄 { $names } { $count ->
        [one] laisse sa place, et retourne
       *[other] laissent leur place, et retournent
    } dans la file.
closed-stopped = 🏁 <b>On range les cartes.</b>
closed-by = 🏁 <b>On range les cartes</b> : c’est { $name } qui l’a dit.
closed-idle = 🏁 <b>On range les cartes :</b> personne ne jouait depuis 15 minutes.
closed-empty = 🏁 <b>On range les cartes :</b> tout le monde est parti.
closed-solo = 🏁 <b>Fini de jouer contre l’ordi.</b> À la prochaine !
evening =
    La soirée, après { $hands ->
        [one] { $hands } main
       *[other] { $hands } mains
    }
evening-single-hands = Les tournois ne sont pas dans le compte.
evening-net = Ton bilan
evening-match = Gagne le tournoi { $match }
evening-best = La plus belle main
evening-reali = Le plus de reali
evening-busts = A le plus sauté
evening-accuracy = Bons choix
evening-agreed = { $agreed } sur { $decisions }
evening-slip = Ça a coûté cher
evening-runs-on = Si vous rouvrez une table dans les 12 heures, on garde les comptes.
match-won =
    🏆 { $names } { $count ->
        [one] gagne le tournoi
       *[other] gagnent le tournoi à égalité
    } !
match-stopped = 🏁 <b>Le tournoi tombe à l’eau.</b> Personne ne gagne, et il ne compte pas.
match-alone = Pas de trophée : qui gagne, et quelqu’un d’autre, doivent jouer en personne au moins la moitié de leurs mains.
match-unfair = Pas de trophée pour l’admin qui a sorti quelqu’un du tournoi.
match-cut-short = On a laissé tomber les dernières mains : trop de monde était à sec.
place-first = <b>La première place est à toi</b>, sur { $players }, avec { chips } !
place-other = Tu finis <b>{ $place }e</b> sur { $players }, avec { chips }.
place-trophy = À toi le trophée !
podium-title = Sette e mezzo
podium-match = Tournoi { $match }

## Answers to taps and commands

opened = Installe-toi ! Distribue quand tout le monde est là.
reposted = On a déjà une table : regarde plus bas.
table-elsewhere = On joue dans un autre sujet de ce groupe.
joined = Installe-toi ! Tu as { chips }.
joined-late = Installe-toi ! Tu entres à la prochaine main.
joined-short = Installe-toi ! Mais tu n’as pas de quoi jouer : appuie sur « Recharger ».
joined-back = Te revoilà ! Tu reprends cette main.
joined-again = Te revoilà ! Tu rejoues à la prochaine main.
back-after-hand = Te revoilà ! On a continué sans toi, et j’ai joué ta dernière main. La prochaine est pour toi.
went-on = On continue sans { $names }.
joined-match = Installe-toi ! Tu joueras après le tournoi.
joined-line = La table est pleine, et tu es numéro { $place } dans la file. Je t’appelle dès qu’une place se libère.
seated = 🪑 { $name }, voilà une place pour toi !
seated-private = 🪑 Une place s’est libérée dans { $group } : elle est à toi !
left-line = Tu as quitté la file.
left = Tu quittes la table. À la prochaine !
left-later = Je finis cette main pour toi, et tu quittes la table.
left-match = Tes jetons restent dans le tournoi, et je joue pour toi. Pour revenir, c’est « Je joue ».
left-match-last = Il ne restait que toi : le tournoi s’arrête là.
sitting-out = Souffle un peu, je te garde ta place. Pour ravoir des cartes, c’est « Je joue ».
sitting-out-later = Finis cette main, puis souffle un peu : je te garde ta place. Pour ravoir des cartes, c’est « Je joue ».
bank-passed = Tu as passé la banque.
match-planned = À la prochaine donne, le tournoi commence.
match-unplanned = Pas de tournoi : on joue main par main.
dealt = J’ai distribué les cartes.
dealt-bank = La banque est à toi.
refilled = Et voilà : tu as { chips }.
refilled-unasked = 💰 { $name } était presque à sec, et repart avec { $chips }.
hand-void = ♻️ Retour à une sauvegarde, avec les jetons d’alors. La main { $hand } n’était pas finie : elle ne compte pas.
computer-added = { $name } s’installe.
removed = { $name } n’est plus à la table.
removed-later = { $name } quitte la table après cette main.
removed-match = { $name } n’est plus à la table. Ses jetons restent dans le tournoi jusqu’à la fin.
banned = { $name } ne joue plus ici, jusqu’à un /unban des admins.
unbanned = { $name } peut revenir jouer.
stopping = On finit cette main, et on ferme.
stopping-after-match = Quand on joue, on n’arrête pas le tournoi des autres : on fermera à la fin. Si tu dois filer, envoie /leave.
kick-whom = Qui doit quitter la table ? Aux admins de choisir.
kick-unknown = Personne à la table ne s’appelle { $name }.
kick-nobody = Il n’y a plus personne à sortir.
ban-whom = Qui ne doit plus jouer à aucune table ? Aux admins de choisir.
ban-unknown = { $name } ? Je ne connais pas. Tu peux aussi répondre /ban à l’un de ses messages.
ban-nobody = Réponds /ban à un message de cette personne.
unban-whom = Qui peut revenir jouer ? Aux admins de choisir.
unban-unknown = Aucune personne bannie ne s’appelle { $name }.
unban-nobody = Personne n’est banni ici.
name-shared = Plusieurs personnes s’appellent { $name }.
name-them = Envoie { $command } avec un nom, ou en réponse à un message de cette personne.
cancelled = D’accord, on ne change rien.
anonymous-tap = Ça, c’est pour les admins, et sur un bouton je ne reconnais pas les anonymes. Désactive « Rester anonyme » un instant.
checking = Pas tout à la fois ! Réessaie dans un instant.
check-failed = Telegram ne m’a pas dit si tu es admin. Réessaie.
groups-only = Ça, c’est pour les groupes. Ici, avec /newgame, tu joues contre l’ordi.
not-allowed = Ce bot est privé : je ne peux pas jouer ici.
not-allowed-private = Je ne distribue que dans mes propres groupes. Installe-toi à une table là-bas, et je t’enverrai tes cartes ici.
blocked = La personne qui gère ce bot a bloqué ton accès. Tes jetons sont au chaud.
dismissed = 🚪 La personne qui gère ce bot ne me laisse plus jouer ici. Les jetons sont au chaud.
refusal-id = Si tu écris à la personne qui le gère, donne cet identifiant : { $id }
owner-contact = Contact : { $contact }
broadcast = 📣 <b>De la part de la personne qui gère ce bot</b>
too-fast = Doucement ! Réessaie dans un instant.
held-back = Doucement, je ne suis plus ! J’ai laissé tomber la fin : attends une minute, et redemande.
unclear = Pardon ? Écris « carte », « je reste » ou ta mise. Pour tout le reste, il y a /help.
whole-chips = On ne coupe pas les jetons en deux : mise un nombre entier, comme 20.
failed = Quelque chose a coincé, mais rien n’a bougé. Réessaie.
damaged = Je n’arrive plus à lire la partie de ce chat. Les jetons sont au chaud, et la personne qui gère le bot peut la réparer.
card-ready = C’est bon ! Tes cartes cachées, je te les envoie ici. File au groupe !
solo-heading = 🤖 <i>Contre l’ordi</i>
also-seated = 🪑 Tu es à la table dans { $group }.
only-in-group = Ça, c’est pour { $group } : ici, je n’ai rien fait. Envoie-le dans le groupe.
which-game = C’est pour quelle partie ? J’attends que tu me dises.
notify-on = Je te fais signe une fois, à la prochaine table, si tu as démarré notre chat privé. Si tu changes d’avis, renvoie /notify.
notify-off = D’accord, je ne te préviens pas.
notify-ready = C’est bon ! Je te fais signe ici dès qu’une table ouvre dans { $group }.
notify-unasked = Je peux t’écrire ici, maintenant. Pour savoir quand un groupe rejoue, envoie /notify là-bas.
notify-full = J’ai déjà trop de monde à prévenir. Réessaie après la prochaine partie.
invitation = 🔔 On joue au Sette e mezzo dans { $group } ! Tu viens ?
topic-set = 📌 Maintenant, je ne joue que dans ce sujet. Les admins peuvent annuler avec <code>/topic off</code>.
topic-off = 📌 Je joue de nouveau dans tous les sujets.
topic-forums-only = Ça marche dans un groupe qui a des sujets : envoie /topic dans celui où je dois jouer.
language-menu = 🌐 Je te parle en quelle langue ?
language-group = C’est juste pour toi. La langue du groupe est dans /settings.
language-set = 🌐 D’accord, je te parle en français.
friends-link =
    Qui ouvre ce lien s’installe à la table, et joue dans son propre chat avec moi :
    { $link }
    Transfère ce message à tes amis.
friends-share = Viens jouer au Sette e mezzo avec moi !
friends-picture = Viens taper le carton avec nous !
friends-in-private = Ici, il suffit d’appuyer sur « Je joue ». Pour les amis qui ne sont pas du groupe, je te donne un lien en privé.
friends-too-many = Tu as déjà { $most } tables à toi, c’est le maximum. Tu les retrouves avec /start.
friends-dead-link = Ce lien ne marche plus. Demande le nouveau à qui te l’a envoyé.
friends-host-only = Ça, c’est l’hôte de la table qui décide.
friends-whom = Qui doit partir ? Je change aussi le lien, comme ça l’ancien ne sert plus.
friends-removed = 🚪 L’hôte t’a fait quitter cette table.
friends-call = 🔔 { $name } t’attend à la table !
friends-called =
    { $count ->
        [0] Il n’y a plus personne à appeler.
        [one] J’ai appelé une personne.
       *[other] J’ai appelé { $count } personnes.
    }
friends-called-lately = Je viens de les appeler. Réessaie dans { $minutes } min.
friends-muted = D’accord, je ne t’appelle plus à cette table tant que tu n’y reviens pas.

refused-anonymous = Les admins anonymes et les canaux n’ont pas de jetons. Appuie sur « Nouvelle partie » ou « Je joue » : tu joueras sous ton nom, et la table le verra.
refused-admins-only = Ça, c’est pour les admins du groupe.
refused-admins-host = Ici, ce sont les admins qui ouvrent et ferment les tables, et qui changent les règles.
refused-admins-or-opener = Pour changer les règles, il faut être admin ou avoir ouvert la table.
refused-admins-or-seated = Pour fermer la table, il faut être admin, l’avoir ouverte ou y jouer depuis un moment. Pour partir, envoie /leave.
refused-admins-or-regulars = Pour lancer un tournoi à cette table, il faut être admin, l’avoir ouverte ou y jouer depuis un moment.
refused-table-closing = C’est la dernière main, après on ferme.
refused-closes-after-match = Après le tournoi, on ferme.
refused-blind = On mise sans voir : tu auras ta carte quand tout le monde aura misé.
refused-already-dealt = { dealt }
refused-no-table = Il n’y a pas de table. Ouvres-en une avec /newgame.
refused-old-button = Ce bouton date un peu. Prends le dernier message, ou envoie /table.
refused-table-full = La table est pleine : on ne tient pas à plus de 12.
refused-already-seated = Tu as déjà ta place.
refused-not-seated = Installe-toi d’abord : appuie sur « Je joue ».
refused-too-few = Il faut être deux. Attends que quelqu’un arrive.
refused-too-few-chips = On manque de jetons pour une main. Appuie sur « Recharger ».
refused-not-dealer = { $name } distribue. Dans { $seconds } s, tu pourras aussi.
refused-hand-in-play = On finit d’abord cette main.
refused-no-hand = Je n’ai pas encore distribué.
refused-not-in-hand = Tu ne joues pas cette main.
refused-bank-does-not-bet = La banque ne mise pas : tu joues après les autres.
refused-already-bet = Tu as déjà misé { $chips }.
refused-bet-out-of-range = Tu peux miser de { $least } à { $most }.
refused-bets-open = Minute ! D’abord, on mise.
refused-not-your-turn = Patience, ce n’est pas encore à toi.
refused-turn-over = Ton tour est passé.
refused-nobody-late = On n’attend plus personne.
refused-own-turn = C’est toi qu’on attend ! Tu peux encore jouer.
refused-cannot-burn = On ne brûle qu’un 4, une seule fois, et avant de miser.
refused-not-house-rule = Ça ne se fait pas ici. Les règles maison sont dans /settings.
refused-enough-chips = Tu as encore { chips } ! On ne recharge qu’en dessous de { $refill }.
refused-refill-in-hand = Finis la main, tu rechargeras après.
refused-no-computer = Il n’y a pas d’ordi à la table.
refused-double-tap = Tu as appuyé deux fois : je n’en compte qu’une.
refused-cannot-raise = Avec { $chips }, tu es déjà à ton maximum.
refused-table-open = On a déjà une table.
refused-too-few-playing = On n’est pas assez. Qui est en pause peut revenir avec « Je joue ».
refused-in-line = Tu es numéro { $place } dans la file.
refused-line-full = La table est pleine, et il y a déjà { $most } personnes dans la file. Repasse plus tard.
refused-barred = On t’a fait quitter cette table.
refused-banned = Les admins t’ont interdit les tables de ce groupe.
refused-too-many-friends = Vous êtes déjà { $most } à cette table, c’est le maximum. L’hôte peut retirer quelqu’un.
refused-not-invited = Cette table, c’est sur invitation. Demande le lien.
refused-not-a-member = Telegram me dit que tu n’es plus dans le groupe. Si tu es de retour, envoie /table là-bas.
refused-too-many-bans = Il y a déjà { $most } personnes bannies ici, c’est le maximum. Fais d’abord revenir quelqu’un avec /unban.
refused-not-the-bank = Pour passer la banque, il faut l’avoir !
refused-no-other-bank = Personne d’autre ne peut prendre la banque.
refused-stakes-unseen = Les mises ont monté, et depuis, aucune nouvelle de qui pourrait tenir la banque. Attends, ou remets les règles d’avant.
refused-match-in-play = On finit d’abord le tournoi.
refused-pot-in-play = On joue le pot : attends que la banque tourne.
refused-rounds-out-of-range = Un tournoi, c’est 1 à { $most } tours de table. Dis combien après /match ; sinon, on joue au moins 8 mains.

## Balances, rankings and past hands

balance-stake = (dont { $stake } en jeu)
balance-stack = (et { $stack } dans le tournoi)
balance-pot = · 🍯 dont { $pot } au pot
balance-solo = Contre l’ordi
balance-none = Tu n’as pas encore de jetons. Dans chaque groupe, on part avec { $chips } : essaie /newgame.
balance-more = …et { $count } de plus. Envoie /balance dans un groupe pour y voir tes jetons.
top-title = 💰 <b>Saison { $season }</b> · qui gagne, qui perd
top-trophies = 🏆 <b>Saison { $season }</b> · trophées
top-empty = Le classement est encore vide. Les mains hors tournoi comptent pour les gains, les tournois pour les trophées.
top-people-only = Ce qu’on prend aux ordis ne compte pas.
top-place = { $name } : numéro { $place } sur { $people }.
top-unranked = { $name } : joue une main hors tournoi, et tu entres au classement des gains.
stats-none = 📊 { $name } n’a pas encore joué ici cette saison.
stats =
    📊 { $name }, cette saison
    Mains : { $hands } · gagnées : { $wins } ({ $percent } %)
    Plus de 7½ : { $busts } · reali : { $reali }
    Bilan : { $net } · recharges : { $refills }
stats-best = Plus beau coup : { $net }, avec { $cards }
stats-bank = Mains à la banque : { $hands } · bilan : { $net }
stats-matches = Tournois : { $matches } · 🏆 trophées : { $trophies }
stats-matches-solo = Tournois : { $matches }
stats-accuracy = 🎓 Bons choix : { $percent } % sur { $decisions }
stats-recent = Sur les { $decisions } derniers : { $percent } %
stats-habit = La manie qui coûte le plus : { $habit }, environ { chips }
habit-standing = rester trop tôt
habit-drawing = une carte de trop
habit-betting-low = miser trop peu sur une bonne carte
habit-betting-high = miser trop sur une mauvaise carte
history-empty = On n’a pas encore joué ici.
history-verify = Un doute sur la donne ? Envoie /verify et le numéro de la main.
verify =
    🔒 <b>Main { $hand }</b>
    Graine : <code>{ $seed }</code>
    Code du mélange : <code>{ $fingerprint }</code>
verify-deck = Paquet : <code>{ $cards }</code>
verify-reshuffle = Nouveau mélange { $number } : <code>{ $cards }</code>
verify-burned = (🔥 a d’abord brûlé <code>{ $card }</code>)
verify-how = Le code du mélange, qu’on peut lire dès la donne, est le SHA-256 de la graine : son empreinte. Le paquet est trié selon le SHA-256 de <code>graine:carte</code>. Tout était donc fixé avant les mises.
verify-unknown = Je ne la trouve pas dans les mains finies. Les dernières sont dans /history : essaie /verify avec un de ces numéros.
season-question =
    🔄 <b>On lance la saison { $season } ?</b>
    Tout le monde revient à { $chips } jetons, classement et statistiques repartent de zéro. Le classement d’aujourd’hui reste dans /top.
season-erases = ⚠️ Celui de la saison { $season } disparaît pour de bon.
season-anonymous = Sur un bouton, je ne reconnais pas les admins anonymes. Pour dire oui, envoie <code>/newseason { $season }</code>.
season-started = 🔄 { $name } lance la <b>saison { $season }</b> : { $chips } jetons par tête.
season-toast = C’est reparti pour une saison !

## House rules

settings-title = ⚙️ <b>Règles maison</b> : { $preset }
settings-open = Pour les changer, il faut être admin ou avoir ouvert la table.
settings-locked = 🔒 Il faut être admin pour les changer.
settings-solo = Pour celles d’un groupe, envoie /settings là-bas.
settings-friends = Tout le monde à la table peut les changer.
settings-saved = C’est noté.
not-your-menu = Ce menu est à quelqu’un d’autre. Envoie /settings pour avoir le tien.
changed-hand = ⚙️ { $name } change les règles. Dès la prochaine main :
changed-match = ⚙️ { $name } change les règles. Après le tournoi :
changed-now = ⚙️ { $name } a changé ceci :
changed-lock-on = 🔒 { $name } a mis les règles sous clé : il faut être admin pour les changer.
changed-lock-off = 🔓 { $name } a enlevé le cadenas des règles.
setting-preset = Règles
preset-own = sur mesure
preset-classic = Classique
about-preset-classic = la matta, et un reale qui gagne le double et prend la banque.
preset-family = En famille
about-preset-family = la carte couverte, le 4 qu’on brûle, et la banque qui tourne pour tout le monde.
preset-spanish = Siete y media
about-preset-spanish = pas de matta, tout 7½ gagne le double, la relance et la carte couverte.
preset-piatto = Piatto
about-preset-piatto = on défie la banque à tour de rôle, pour son pot.
page-play = 🃏 La main
page-wins = 👑 Les gains
page-table = ⏱ Temps, mises
page-house = 🏠 Tout le reste
overruled-burn = ⚠️ Quand on mise sans voir, on découvre son 4 trop tard pour le brûler.
overruled-reale = ⚠️ Sans la matta, aucun reale ne gagne le triple.
overruled-pace = ⚠️ Le pot se joue quand même à tour de rôle.
overruled-bank_passes = ⚠️ Avec le pot, la banque ne tourne qu’à la fin de son tour de table.

setting-language = Langue
about-language = La langue que je parle au groupe. Pour choisir la tienne, c’est /language.
choice-language-opener = celle de qui a ouvert
setting-pace = On joue
about-pace = À une grande table, ça traîne moins quand on joue en même temps. La banque passe après.
choice-pace-turns = à tour de rôle
choice-pace-together = en même temps
setting-seconds = Temps par coup
about-seconds = Passé ce temps, les autres peuvent continuer sans attendre. Au bout du triple, c’est moi qui continue.
choice-seconds-20 = 20 secondes
choice-seconds-60 = 60 secondes
choice-seconds-120 = 2 minutes
choice-seconds-300 = 5 minutes
setting-min_bet = Mises
about-min_bet = Combien on mise, au moins et au plus.
setting-ties = Égalité
about-ties = Ce qui se passe quand tu fais autant que la banque.
choice-ties-bank = la banque gagne
choice-ties-returned = mise rendue
setting-matta = Matta
about-matta = C’est le joker : le Roi de deniers, ou de carreau avec les couleurs françaises. La matta vaut ½ ou de 1 à 7. Dans certaines familles, jamais ½.
choice-matta-on = oui
choice-matta-off = non
choice-matta-whole = oui, mais jamais ½
setting-reale = Ton reale
about-reale = Ce que tu gagnes avec un reale contre la banque.
choice-reale-double = gagne le double
choice-reale-single = gagne la mise
choice-reale-triple = ×2, ×3 avec la matta
setting-bank_reale = Reale de la banque
about-bank_reale = Ce que la banque ramasse avec un reale.
choice-bank_reale-double = ramasse le double
choice-bank_reale-single = ramasse la mise
setting-bank_passes = La banque tourne
about-bank_passes = Quand c’est à quelqu’un d’autre de tenir la banque.
choice-bank_passes-reale = sur un reale
choice-bank_passes-hand = après chaque main
choice-bank_passes-round = sur un reale ou après un tour
setting-burn = Brûler un 4
about-burn = Si ta première carte est un 4, tu peux le montrer et l’échanger, une seule fois, avant de miser.
choice-burn-off = non
choice-burn-on = oui
setting-cover = Carte couverte
about-cover = Carta coperta : tu peux retourner ta carte, et demander la suivante face cachée.
choice-cover-off = non
choice-cover-on = oui
setting-suits = Couleurs
about-suits = Les mêmes 40 cartes, sous d’autres noms.
choice-suits-neapolitan = napolitaines
choice-suits-french = françaises
setting-pictures = Images
about-pictures = J’envoie la table, les cartes cachées et les résultats en images, ou juste par écrit.
choice-pictures-on = oui
choice-pictures-off = non
setting-computers = Ordis
about-computers = Les ordis peuvent-ils prendre les places libres ?
choice-computers-on = oui
choice-computers-off = non
setting-hints = Conseils
about-hints = Un bouton qui te souffle tes chances et le meilleur coup. En solo, je te dis aussi quand un choix a coûté cher.
choice-hints-off = non
choice-hints-on = oui
setting-betting = On mise
about-betting = Voit-on sa carte avant de miser, et peut-on relancer à son tour ?
choice-betting-seen = après avoir vu sa carte
choice-betting-blind = sans voir
choice-betting-raise = avec relance
setting-reale_is = Un reale, c’est
about-reale_is = Quel 7½ compte comme reale : pour les gains, en cas d’égalité et pour prendre la banque.
choice-reale_is-two = 7½ en deux cartes
choice-reale_is-any = tout 7½
setting-bank = La banque joue
about-bank = Contre tout le monde dans la même main, ou à tour de rôle pour un pot (piatto).
choice-bank-table = contre toute la table
choice-bank-pot = pour le pot
setting-hosts = Qui commande
about-hosts = Qui ouvre et ferme les tables, et change les règles. Ça, ce sont les admins qui le décident.
choice-hosts-anybody = tout le monde
choice-hosts-admins = admins seuls

rules-goal =
    📖 <b>Ici, on joue comme ça</b>
    Fais mieux que la banque, sans dépasser 7½.
    Il y a 40 cartes { $suits }. Chacune vaut son chiffre, et les figures ({ $figures }) valent ½.
rules-matta = Le { $card } ⭐, c’est la <b>matta</b> : elle vaut ½ ou de 1 à 7, comme ça t’arrange.
rules-matta-whole = Le { $card } ⭐, c’est la <b>matta</b> : elle vaut de 1 à 7, comme ça t’arrange, mais jamais ½.
rules-pot = La banque met { $chips } au <b>pot</b>, ou tout ce qu’elle a si c’est moins, et on la défie à tour de rôle. Ce que tu perds va au pot, et tu ne gagnes jamais plus que le pot.
rules-deal-seen = Je te donne une carte cachée, tu la regardes et tu mises.
rules-deal-blind = Tu mises d’abord, et tu vois ta carte cachée quand tout le monde a misé.
rules-bets-table = Tu mises de { $least } à { $most }, tant que tes jetons et ceux de la banque suivent.
rules-bets-pot = Tu mises de { $least } à tout le pot, tant que tes jetons suivent.
rules-burn = Avant de miser, tu peux brûler un 4, une seule fois : tu le montres, et je te donne une autre carte.
rules-pace-turns = À tour de rôle, on dit « Carte » (elle arrive face visible) ou « Je reste ».
rules-pace-together = Tout le monde dit en même temps « Carte » (elle arrive face visible) ou « Je reste ».
rules-pace-pot = Ensuite, tu dis « Carte » (elle arrive face visible) ou « Je reste ».
rules-raise = À ton tour, tu peux relancer, jusqu’à ton maximum.
rules-cover = Avec « Couverte », tu retournes ta carte, et la suivante arrive face cachée.
rules-bank = La banque joue en dernier.
rules-win = Plus de 7½, tu sautes et tu perds. Sinon, tu gagnes autant que ta mise si tu bats la banque, ou si elle saute.
rules-ties-bank = À égalité, la banque gagne.
rules-ties-returned = À égalité, on reprend sa mise.
rules-reale-is-two = Un <b>reale</b>, c’est 7½ en deux cartes : il bat tout autre 7½.
rules-reale-is-any = Tout 7½ est un <b>reale</b>.
rules-reale-double = Contre la banque, un reale gagne le double.
rules-reale-single = Contre la banque, un reale gagne juste la mise.
rules-reale-triple = Contre la banque, un reale gagne le double, ou le triple avec la matta.
rules-bank-reale-double = Avec un reale, la banque ramasse le double, sauf si tu as sauté ou si tu en as un aussi.
rules-bank-reale-single = Avec un reale, la banque ramasse juste la mise.
rules-passes-reale = Qui gagne avec un reale prend la banque.
rules-passes-hand = Après chaque main, la banque tourne d’une place.
rules-passes-round = Qui gagne avec un reale prend la banque. Sinon, elle tourne après autant de mains qu’on est à la table.
rules-passes-pot = Quand tout le monde a joué, ou qu’il n’y a plus la mise minimale au pot, la banque garde ce qui reste et tourne d’une place.
rules-time = Tu as { $time } pour chaque coup. En retard, tu peux encore jouer, tant que les autres ne continuent pas sans toi ; au bout du triple, c’est moi qui continue. Je mise alors le minimum pour toi, je tire en dessous de 5, et te voilà en pause jusqu’à ce que tu appuies sur un bouton.
rules-chips = On joue sans argent réel. Tu pars avec { $chips } jetons, et /refill te remet à { $refill }. Pour changer les règles, c’est /settings.
rules-match = C’est un tournoi : on part à égalité, personne ne recharge, et qui finit avec le plus de jetons gagne. Si quelqu’un s’en va, je joue à sa place.
rules-change-hand = ⚠️ Ça vaut pour cette main. À la prochaine, les règles changent : regarde /settings.
rules-change-match = ⚠️ Ça vaut pour ce tournoi. Après, les règles changent : regarde /settings.
guide-caption = 📖 <b>Comment jouer au Sette e mezzo</b>. Viens y jouer avec { $bot }.
guide-goal = Fais mieux que la banque, sans dépasser 7½.
guide-numbers = Chaque carte vaut son chiffre
guide-figures = Les figures valent ½
guide-matta = La matta, joker : ½, ou de 1 à 7
guide-matta-whole = La matta, joker : de 1 à 7
guide-reale-two = Un reale fait 7½ en deux cartes,
guide-reale-any = Tout 7½ est un reale,
guide-pays-single = et bat tout le reste
guide-pays-double = et gagne le double
guide-pays-triple = et gagne le double, ou le triple avec la matta
guide-you = Toi
guide-bank = Banque
guide-higher = Le plus proche gagne
guide-bust = Plus de 7½, c’est perdu
guide-ties-bank = Égalité : la banque gagne
guide-ties-returned = Égalité : mise rendue

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, le jeu de cartes italien : de 2 à 12 autour de la table, sans argent réel.

    Fais mieux que la banque, sans dépasser 7½. Les figures valent ½.
    Je te donne une carte cachée, tu mises, puis c’est « Carte » ou « Je reste ». Tout se fait avec les boutons.
start =
    🃏 <b>Sette e mezzo</b>, le jeu de cartes italien, sans argent réel.

    Fais mieux que la banque, sans dépasser 7½. Les figures valent ½.
    Fais tout de suite une main contre l’ordi, invite tes amis avec un lien, ou ajoute-moi à un groupe. Tes cartes cachées, je te les envoie ici.
help = 🃏 <b>Sette e mezzo</b> : ouvre une table, et les boutons font le reste. Tu peux aussi écrire « carte », « je reste » ou une mise, en privé ou en réponse à la table.
privacy =
    🔐 <b>Ce que je garde</b>
    • Pour chaque groupe ou table d’amis où tu joues : ton identifiant Telegram, ton prénom, tes jetons et tes statistiques, avec le nom et les règles du groupe. Tout ça reste tant qu’on ne l’efface pas. Ton nom d’utilisateur, je le garde tant que tu es à la table.
    • Si tu as joué : la langue de ton téléphone, la dernière fois que tu as pris place dans chaque groupe, si je peux t’écrire, et si tu débutes encore. Et aussi la langue que tu choisis avec /language, et l’emoji que tu prends comme tête.
    • Ton identifiant si tu demandes /notify, jusqu’à ce que je te prévienne, et avec chaque menu que tu ouvres. Ton identifiant et ton nom tant que les admins t’interdisent de jouer.
    • Les 200 dernières mains d’un groupe, jusqu’à 90 jours après la dernière.
    • Un chat où personne n’a joué, pendant 30 jours.
    • Si tu appuies sur « Ouvrir la table » dans un groupe : si tu en es membre ou admin, pendant 10 minutes.
    • Ma réponse à un bouton pendant 5 minutes, et le numéro d’une commande pendant 25 heures, pour ne rien faire deux fois.
    • Ton identifiant tant que la personne qui gère ce bot bloque ton accès. Si tu m’ajoutes à un groupe, elle voit ton identifiant et ton nom dans son journal.
    • Des sauvegardes de tout ça : les 7 dernières, une par jour, et une pendant 30 jours après une mise à jour. La personne qui gère ce bot peut garder des copies plus longtemps. Effacer tes données ne touche pas aux sauvegardes : je garde donc une empreinte de ton identifiant, pour tout effacer de nouveau si on en restaure une.

    Je ne garde rien de tes conversations. La personne qui gère ce bot peut effacer tes données : donne-lui ton identifiant.
privacy-id = 🪪 { $name }, ton identifiant est <code>{ $user }</code>.
privacy-no-contact = Elle n’a laissé aucun contact ici : demande à qui t’a fait connaître ce bot.

command-newgame = Ouvrir une table
command-match = Faire un tournoi
command-table = Revoir la table
command-balance = Tes jetons
command-refill = Recharger tes jetons
command-leave = Quitter la table
command-stop = Dernière main, et on ferme
command-notify = Savoir quand on rejoue
command-top = Le classement
command-stats = Où tu en es
command-history = Les dernières mains
command-verify = Vérifier la donne d’une main
command-rules = Comment on joue ici
command-settings = Règles maison
command-topic = Ne jouer que dans ce sujet (admins)
command-kick = Retirer quelqu’un de la table (admins)
command-ban = Bannir quelqu’un de toutes les tables (admins)
command-unban = Laisser revenir quelqu’un (admins)
command-newseason = Repartir de zéro (admins)
command-invite = Jouer entre amis, sans groupe
command-language = Ta langue
command-privacy = Ce que je sais de toi
command-help = Toutes les commandes
bot-description = 🃏 Sette e mezzo, le jeu de cartes italien : fais mieux que la banque, sans dépasser 7½. Ajoute-moi à un groupe pour jouer de 2 à 12, ou défie l’ordi ici. On joue sans argent réel.
bot-short-description = Sette e mezzo, le jeu de cartes italien, entre amis dans un groupe ou contre l’ordi. Sans argent réel.

## The live table

button-live = Ouvrir la table
live-own = 🃏 Tu as la table ouverte, et c’est là que tu joues. Si tu la fermes, on continue ici.
live-all = 🃏 Tout le monde est à la table. Ouvre-la pour regarder, ou pour t’installer.
live-open = Voilà la table, installe-toi !
live-stranger = Cette table, c’est pour les membres de son chat.
live-join-first = Telegram ne me dit pas si tu es du groupe. Appuie sur « Je joue » là-bas, puis rouvre la table.
live-unknown = Ce lien ne mène à aucune table. Prends le bouton sous la table, dans le chat.
live-outside = Ouvre la table depuis Telegram, avec le bouton du chat.
live-expired = Cette page est ouverte depuis un jour. Ferme-la, et rouvre-la depuis le chat.
live-crowded = Il y a déjà trop de monde qui regarde. Suis la partie dans le chat.
live-elsewhere = Tu as ouvert la table à trop d’endroits.
live-reopen = Réessayer
live-connecting = En route vers la table…
live-offline = Ça a coupé. Je réessaie…
live-unsent = Ton coup part dès que la connexion revient.
live-missed = La connexion est revenue trop tard, et ton coup n’a pas compté.
live-no-reminders = Je ne peux pas t’écrire : si tu fermes cette page, tu n’auras ni carte ni rappel.
live-closed = Pas de table pour l’instant.
live-too-late = Trop tard, on est déjà plus loin.
live-watching = Tu regardes.
live-less = Un jeton de moins
live-add = Un jeton de plus
live-stake = Mise
live-chips = Jetons
live-total = Total
live-bank = Banque
live-pot = Pot
live-reale = Reale !
live-face-down = face cachée
live-seats = Les autres places
live-own-seat = Ta place
live-history = Les dernières mains
live-standings = Classement
live-rules = Comment jouer
live-sound = Son
live-more = Plus
live-close = Fermer
live-secret = Il n’y a que toi qui vois cette carte
live-solo = Une main contre l’ordi ?
live-settings = Règles maison
live-match = Tournoi
live-hands = { $hands } mains
live-minutes = environ { $minutes } min
live-showdown = Cartes sur table…
live-nudge = Réveiller
live-reactions = Dis un mot
live-show-reactions = Réactions
live-large-type = Gros caractères
live-face = Ta tête
live-leader = en tête

## Reactions: short enough for a bubble

reaction-bust = Allez, saute !
reaction-lucky = Quelle veine !
reaction-dare = Encore une !
reaction-unlucky = Pas de bol !
reaction-bluff = Tu bluffes !
reaction-bravo = Bien joué !
reaction-nudge = Allez, { $name } !
