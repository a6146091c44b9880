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
button-language-auto = Comme mon Telegram
button-join = Je joue
button-leave = Quitter
button-finish = Terminer
button-deal = 🃏 Distribuer
button-next = 🃏 Main suivante
button-now = 🃏 On distribue
button-one-hand = 🃏 Une main simple
button-pass = Céder la banque
button-sitout = Pause
button-match = 🏆 Un tournoi
button-no-match = Mains simples
button-start-match = 🏆 Lancer le tournoi
button-rematch = 🔁 Revanche
button-resume = ▶️ Reprendre
button-shorter = − Plus court
button-longer = + Plus long
button-cancel = Annuler
button-notify = 🔔 Préviens-moi si on rejoue
button-notify-off = 🔕 Ne me préviens pas
button-refill = 💰 Recharger
button-add-computer = 🤖 Ajouter un ordi
button-remove-computer = Retirer un ordi
button-link = 📩 En privé
button-start = 📩 Ouvrir le chat privé
button-group = ↩️ Aller au groupe
button-topic = Aller à la partie
button-peek = 👁 Mon jeu
button-bet = Miser
button-max = Max
button-pot = 🍯{ $chips }
button-raise-to = Relancer à
button-raise = Relancer à { $chips }
button-raise-max = Relancer au max
button-go-on =
    Continuer sans { $count ->
        [one] { $name }
       *[other] ces { $count } personnes
    }
button-come-back = 🙋 Me revoilà
button-hit = 🃏 Carte
button-stand = ✋ Je reste
button-stand-ahead = ✋ Rester à mon tour
button-burn = 🔥 Brûler un 4
button-cover = 🎴 Carte couverte
button-take-back = ↩️ Je change d’avis
button-hint = 💡 Conseil
button-back = ‹ Retour
button-lock = 🔒 Admins seuls
button-unlock = 🔓 Déverrouiller
button-season = 🔄 Autre saison
button-season-yes = Oui, lancer une nouvelle saison
button-last-season = Saison passée

## The table

lobby-title = 🃏 <b>Sette e mezzo</b> · { $seated }/{ $seats } places
lobby-solo = 🃏 <b>Sette e mezzo</b> · contre l’ordi
lobby-opened = { $name } a ouvert une table.
lobby-rules = Règles : { $preset }
line =
    🚶 { $count ->
        [one] Une personne attend
       *[other] { $count } personnes attendent
    } une place.
lobby-goal = Arrive plus près de 7½ que la banque, sans dépasser. Les figures valent ½.
next-too-few = Il faut être deux : touche « Je joue », ou ajoute un ordi.
next-too-few-people = Il faut être deux : touche « Je joue ».
next-too-few-seated = Il faut être deux : attends quelqu’un, ou ajoute un ordinateur.
next-anybody = N’importe qui à la table peut distribuer.
next-dealer = { $name } distribue. Après 20 s, n’importe qui à la table peut le faire.
next-dealer-briefly = { $name } distribue.
next-you = À toi de distribuer.
next-solo = Une autre main ?
next-waits = ⏸ La partie attend que quelqu’un de la table touche « Je joue ».
next-follows = La main suivante arrive dans un instant.
next-duel = 🍯 Il y a { $chips } au pot. { $name } joue dans un instant.
next-match = 🏆 <b>Un tournoi en { $hands } mains</b>, environ { $minutes } min, avec autant de jetons pour tout le monde.
next-match-pot = 🏆 <b>Un tournoi en { $hands } duels au plus</b>, environ { $minutes } min, avec autant de jetons pour tout le monde.
match-waits = ⏸ <b>Le tournoi attend</b>, car tout le monde est absent. Quiconque y participe peut le reprendre dans les 12 heures.
match-lapsed = Une nouvelle partie l’annule, sans vainqueur.
bank-missed = 🏦 { $name } a trop peu de jetons pour tenir la banque : cette main ne se joue pas.
bank-skipped = 🏦 La banque saute { $name }, qui n’a pas donné signe de vie depuis la hausse des mises.
seat-short = trop peu de jetons
seat-broke = n’a plus de jetons
seat-sitting-out = en pause
seat-away = pas là
seat-left = a quitté la table
seat-after-match = joue après le tournoi
seat-bets = mise { $chips }
title-hand = Main { $hand }
title-match = Tournoi · main { $turn } sur { $turns }
title-match-pot = Tournoi · banque { $turn } sur { $turns }
title-pot = pot { $chips }
title-solo = contre l’ordi
seat-waiting = joue la prochaine main
hand-within = dans { $seconds } s
hand-limit = Les jetons de la banque ne couvrent les mises que jusqu’à { $most }.
hand-last = 🏁 Dernière main : ensuite, la table ferme.
match-last = 🏁 La table ferme à la fin de ce tournoi.
time-is-up = ⏰ Temps écoulé pour { $names }.
goes-on = Il est encore possible de jouer. La table continuera toute seule { $when }.
playing-for = 💤 La table joue pour { $names }.
played-for = 💤 La table a joué pour { $names }.
now-away = { $names } : en pause. Pour revenir, il suffit de toucher « Je joue ».
shuffle-code = 🔒 Code du mélange : <code>{ $code }</code>
pot-duel = 🍯 Il y a { $chips } au pot : { $player } contre { $bank }.
pot-next = Ensuite, c’est à { $name }.
pot-closed = 🍯 { $name } avait mis { $staked } au pot et repart avec <b>{ $chips }</b> ({ $net }).
pot-over = Le tour de table est fini.
pot-capped = 🍯 Le gain serait de { $win }, mais il n’y avait que { $pot } au pot.
call-bets =
    👉 { $names } : { $count ->
        [one] regarde ta carte et mise
       *[other] regardez votre carte et misez
    } de { $least } à { $most }.
call-blind = 👉 { $names } : on mise de { $least } à { $most }, avant de voir sa carte.
call-turn =
    👉 { $names } : { $count ->
        [one] carte, ou tu restes ?
       *[other] carte, ou vous restez ? Jouez en même temps.
    }
call-bank = 👉 { $names }, tu tiens la banque : carte, ou tu restes ?
many-bet = { $count } joueurs misent…
computer-bets =
    { $names } { $count ->
        [one] mise
       *[other] misent
    }…
computer-players =
    { $names } { $count ->
        [one] joue
       *[other] jouent
    }…
computer-bank = { $names } joue pour la banque…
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
status-bet = 👉 À toi de miser : de { $least } à { $most }.
status-blind = 👉 Mise de { $least } à { $most }. Ta carte arrive quand tout le monde a misé.
status-turn = 👉 À toi : carte, ou tu restes ?
status-wait = Attends ton tour, ou touche « Je reste » dès maintenant.
status-wait-blind = Ta carte arrive quand tout le monde a misé.
status-ahead = ✋ Ton tour venu, je dirai « Je reste » pour toi. Personne d’autre ne le sait.
status-overdue = ⏰ Ton temps est écoulé, mais tu peux encore jouer.
plays-for-you = La table jouera pour toi { $when }.
status-away = La table a continué sans toi. Touche n’importe quel bouton pour revenir.
status-left = 🚪 Tu pars après cette main, que la table joue pour toi.
status-removed = 🚪 Tu n’es plus à la table. La table joue cette main pour toi.
bet-for-you = 💤 La table a misé le minimum pour toi : { $chips }.
played-for-you = 💤 La table a joué tes cartes, en tirant en dessous de 5.
status-bank = 🏦 Tu tiens la banque, et tu joues après les autres.
status-bust = 💥 Tu as sauté !
status-sette-e-mezzo = ✨ Sette e mezzo !
status-reale = 👑 Sette e mezzo reale !
toast-bet = Tu mises { $chips }. Ta carte : { $card }.
toast-stand = Tu restes à { $total }.
toast-drawn = { $card }. Total : { $total }.
toast-ahead = Ton tour venu, je dirai « Je reste » pour toi. D’ici là, tu peux changer d’avis avec « Carte » ou en privé.
toast-taken-back = C’est annulé : tu décideras à ton tour.
ending-won = Tu gagnes { $chips } !
ending-lost = Tu perds { $chips }.
ending-even = Ni gain ni perte.
ending-scores = Tu as { $total }, la banque a { $bank }.
ending-bank = Ta banque a { $bank }.
ending-bust = sauté
ending-reale = reale
ending-balance = Tu as maintenant { chips }.
ending-stack = Dans le tournoi, tu as { chips }.
outlook-follows = Ta prochaine carte arrivera ici.
outlook-sits-out = Tu es en pause, et tu gardes ta place.
outlook-away = Te voilà en pause : tu ne mises rien jusqu’à ton retour.
outlook-played-for = Dans ce tournoi, la table joue pour toi jusqu’à ton retour.
outlook-match-waits = ⏸ Tout le monde est absent, alors le tournoi attend.
outlook-short = Tu as trop peu de jetons pour continuer.
outlook-broke = Tu as trop peu de jetons pour miser dans ce tournoi.
outlook-line = Tu as laissé ta place à d’autres, et tu attends dans la file.
outlook-left = 🚪 Tu n’es plus à la table.
outlook-closed = 🏁 La table est fermée.
hint =
    Tu as { $total }. Avec une carte de plus :
    • { $bust } % de risque de sauter
    • { $exact } % de chances de faire 7½
    Mieux vaut { $move }.
hint-hit = tirer une carte
hint-stand = rester
hint-bet-high = Bien jouée, cette carte rapporte environ { $chips } % de la mise. Mieux vaut miser gros.
hint-bet-low = Même bien jouée, cette carte fait perdre environ { $chips } % de la mise. Mieux vaut miser le minimum.
hint-bet-any = Cette carte fait gagner à peu près autant qu’elle fait perdre. Mise ce que tu veux.
hint-burn = Un 4 vaut moins qu’une carte au hasard. Mieux vaut le brûler.
lesson-goal = Arrive plus près de 7½ que la banque, sans dépasser. Tu gagnes ou tu perds ce que tu mises.
lesson-turn = Avec « Carte », tu en tires une de plus. Avec « Je reste », tu gardes ce que tu as. Au-delà de 7½, tu perds.
lesson-bank-last = La banque joue en dernier. Ensuite, on compare tes cartes aux siennes.
lesson-bank = La banque ne mise pas. Elle joue en dernier, contre chacun des autres.
lesson-bank-turn = Arrive plus près de 7½ que les autres. Si tu dépasses, tu paies quiconque est encore en jeu.
lesson-figure = Une figure n’a pas de chiffre et vaut ½ : c’est comme ça qu’on arrive à 7½.
lesson-matta = Tu as la matta. Elle vaut ½ ou de 1 à 7, selon ce qui t’arrange.
lesson-matta-whole = Tu as la matta. Elle vaut de 1 à 7, selon ce qui t’arrange.
coach-standing = 🎓 Tu as dit « Je reste » avec <b>{ $cards }</b>. Mieux valait tirer : environ { chips } de plus en moyenne.
coach-drawing = 🎓 Tu as dit « Carte » avec <b>{ $cards }</b>. Mieux valait rester : environ { chips } de plus en moyenne.
coach-betting-low = 🎓 Tu as peu misé avec <b>{ $cards }</b>. Mieux valait miser le maximum : environ { chips } de plus en moyenne.
coach-betting-high = 🎓 Tu as misé gros avec <b>{ $cards }</b>. Mieux valait miser le minimum : environ { chips } de plus en moyenne.

## The settlement

picture-seat = Place { $seat }
picture-computer = { $name } (ordi)
bank-has = 🏦 La banque a { $total }.
bank-bust = 💥 La banque a sauté.
bank-reale = 👑 La banque a un reale !
all-bust =
    💥 { $count ->
        [one] { $name }
       *[other] Tout le monde
    } a sauté.
bank-wins = La banque gagne { $chips }.
winners =
    { $count ->
        [one] Victoire
       *[other] Victoires
    } pour { $names }{ $more ->
        [0] .
        [one] {" "}et { $more } autre.
       *[other] {" "}et { $more } autres.
    }
why-both-reale = Reale contre reale, la banque gagne.
why-bank-reale = Le reale de la banque bat toute autre main.
why-tie = À égalité, la banque gagne.
why-returned = À égalité, la mise est rendue.
why-bust = Au-delà de 7½, on saute et on perd.
why-bust-first = Qui saute en premier perd, même si la banque saute aussi.
why-reale = Un reale bat toute autre main.
why-bank-bust = La banque a dépassé 7½, et pas toi.
why-higher = Tu es plus près de 7½ que la banque.
why-lower = La banque est plus près de 7½ que toi.
why-multiple =
    { $times ->
        [2] Ça compte double
       *[other] Ça compte triple
    } : { $times } × { $bet }.
why-bank = La banque a encaissé { $took } sur les mains perdantes, et payé { $paid } aux mains gagnantes.
why-bank-lost = La banque n’a battu personne.
why-bank-unbeaten = Personne n’a battu la banque.
short =
    💰 { $names } { $count ->
        [one] manque de jetons : touche
       *[other] manquent de jetons : touchez
    } « Recharger » pour continuer.
moment-reale = 👑 <b>Sette e mezzo reale</b> pour { $names } !
bank-passes = 🏦 La banque passe à { $name }.
gone-left =
    🚪 { $names } { $count ->
        [one] a
       *[other] ont
    } quitté la table.
gone-removed =
    🚪 { $names } { $count ->
        [one] n’est
       *[other] ne sont
    } plus à la table.
gone-absent =
    💤 { $names } { $count ->
        [one] ne jouait pas, et a laissé sa place
       *[other] ne jouaient pas, et ont laissé leur place
    } à d’autres.
gone-rotated =
    🔄 { $names } { $count ->
        [one] laisse sa place à d’autres, et attend
       *[other] laissent leur place à d’autres, et attendent
    } dans la file.
closed-stopped = 🏁 <b>La table est fermée.</b>
closed-by = 🏁 <b>La table est fermée</b> : c’est { $name } qui l’a demandé.
closed-idle = 🏁 <b>La table est fermée</b> après 15 minutes d’inactivité.
closed-empty = 🏁 <b>La table est fermée :</b> tout le monde est parti.
closed-solo = 🏁 <b>La partie contre l’ordi est terminée.</b>
evening =
    La soirée, après { $hands ->
        [one] { $hands } main
       *[other] { $hands } mains
    } :
evening-runs-on = Ces totaux sont reportés si une table ouvre dans les 12 heures.
match-won =
    🏆 { $names } { $count ->
        [one] gagne le tournoi
       *[other] gagnent le tournoi à égalité
    } !
match-stopped = 🏁 <b>Le tournoi s’arrête avant la fin.</b> Il n’a pas de vainqueur et ne compte pas.
match-alone = Pour un trophée, la personne qui gagne et une autre doivent chacune jouer elles-mêmes au moins la moitié de leurs mains.
match-unfair = Pas de trophée pour l’admin qui a retiré quelqu’un du tournoi.
match-cut-short = Trop peu de monde avait encore des jetons pour jouer les dernières mains.
place-first = <b>Tu prends la première place</b> sur { $players }, avec { chips } !
place-other = Tu finis <b>{ $place }e</b> sur { $players }, avec { chips }.
place-trophy = Le trophée est à toi.
podium-title = Sette e mezzo
podium-match = Tournoi { $match }

## Answers to taps and commands

opened = Tu as une place. Distribue quand tout le monde est là.
reposted = Une table est déjà ouverte : elle est plus bas.
table-elsewhere = La partie se joue dans un autre sujet de ce groupe.
joined = Tu as une place, et { chips }.
joined-late = Tu as une place, et tu joues dès la prochaine main.
joined-short = Tu as une place, mais trop peu de jetons pour jouer. Touche « Recharger ».
joined-back = Te revoilà dans cette main.
joined-again = Tu rejoues dès la prochaine main.
back-after-hand = La table a continué sans toi, et a joué ta dernière main. Te revoilà : tu joues la prochaine.
went-on = La table continue sans { $names }.
joined-match = Tu as une place, et tu joueras après ce tournoi.
joined-line = La table est complète. Tu es numéro { $place } dans la file : je t’appelle dès qu’une place se libère.
seated = 🪑 { $name }, tu as maintenant une place.
seated-private = 🪑 Une place s’est libérée dans { $group }, et elle est à toi.
left-line = Tu as quitté la file.
left = Tu as quitté la table.
left-later = Tu pars après cette main, que la table joue pour toi.
left-match = Tes jetons restent dans le tournoi, et la table joue pour toi. Touche « Je joue » pour revenir.
left-match-last = Tu étais la dernière personne du tournoi, il prend donc fin.
sitting-out = Tu gardes ta place, sans recevoir de cartes tant que tu ne touches pas « Je joue ».
sitting-out-later = Tu joues cette main. Ensuite tu gardes ta place, sans recevoir de cartes tant que tu ne touches pas « Je joue ».
bank-passed = Tu as cédé la banque.
match-planned = La prochaine main lance un tournoi.
match-unplanned = Pas de tournoi : des mains simples.
dealt = Les cartes sont distribuées.
dealt-bank = Tu tiens la banque.
refilled = Tu as maintenant { chips }.
refilled-unasked = 💰 { $name } manquait de jetons, et en a maintenant { $chips }.
hand-void = ♻️ Le jeu est revenu à une sauvegarde, avec les jetons de ce moment-là. La main { $hand } était encore en cours, et ne compte pas.
computer-added = { $name } prend place.
removed = { $name } n’est plus à la table.
removed-later = { $name } quitte la table après cette main.
removed-match = { $name } n’est plus à la table. Ses jetons restent dans le tournoi jusqu’à la fin.
banned = { $name } ne peut plus s’asseoir ici, jusqu’à un /unban des admins.
unbanned = { $name } peut de nouveau jouer ici.
stopping = La table ferme après cette main.
stopping-after-match = Aucun joueur ne peut arrêter le tournoi pour les autres : la table fermera à la fin. Si tu dois partir, envoie /leave.
kick-whom = Qui doit quitter la table ? Aux admins de choisir.
kick-unknown = Personne à la table ne s’appelle { $name }.
kick-nobody = Il n’y a plus personne à retirer.
ban-whom = Qui faut-il bannir de toutes les tables ? Aux admins de choisir.
ban-unknown = Je ne connais personne qui s’appelle { $name }. Tu peux aussi envoyer /ban en réponse à l’un de ses messages.
ban-nobody = Envoie /ban en réponse à un message de cette personne.
unban-whom = Qui peut rejouer ? Aux admins de choisir.
unban-unknown = Aucune personne bannie ne s’appelle { $name }.
unban-nobody = Personne n’est banni ici.
name-shared = Plusieurs personnes s’appellent { $name }.
name-them = Envoie { $command } avec un nom, ou en réponse à un message de cette personne.
cancelled = Rien n’a changé.
anonymous-tap = C’est réservé aux admins. Telegram ne me dit pas quand des admins anonymes touchent un bouton : désactive « Rester anonyme » un instant.
checking = Trop de demandes à la fois. Réessaie dans un instant.
check-failed = Telegram ne m’a pas dit si tu es admin. Réessaie.
groups-only = Ça marche dans un groupe. Ici, /newgame lance une partie contre l’ordi.
not-allowed = Ce bot est privé, et ne fonctionne pas dans ce chat.
not-allowed-private = Ce bot est réservé aux personnes qui jouent dans ses groupes. Prends place à une table dans l’un d’eux, et tes cartes arriveront ici.
blocked = La personne qui gère ce bot a bloqué ton accès. Tes jetons sont conservés.
dismissed = 🚪 La personne qui gère ce bot a mis fin aux parties ici. Les jetons sont conservés.
refusal-id = Si tu écris à la personne qui le gère, donne cet identifiant : { $id }
owner-contact = Contact : { $contact }
broadcast = 📣 <b>De la part de la personne qui gère ce bot</b>
too-fast = Doucement ! Réessaie dans un instant.
held-back = Ça faisait beaucoup d’un coup, alors je n’ai pas traité la fin. Attends une minute, et redemande.
unclear = Je n’ai pas compris. Écris « carte », « je reste » ou une mise, ou regarde /help.
whole-chips = Une mise est un nombre entier de jetons, par exemple 20.
failed = Il y a eu un problème, et rien n’a changé. Réessaie.
damaged = La partie de ce chat est illisible. Les jetons sont conservés : la personne qui gère ce bot peut la réparer.
card-ready = Tout est prêt : tes cartes cachées arriveront ici. Retourne au groupe !
solo-heading = 🤖 <i>Contre l’ordi</i>
also-seated = 🪑 Tu es à la table dans { $group }.
only-in-group = Cela concerne { $group }, donc rien ne s’est passé ici. Envoie-le dans le groupe.
which-game = C’est pour quelle partie ? Je ne fais rien avant ton choix.
notify-on = Quand la prochaine table ouvrira, je t’écrirai une fois, si tu as démarré notre chat privé. Pour annuler, renvoie /notify.
notify-off = Je ne te préviendrai pas de la prochaine table.
notify-ready = Tout est prêt : je t’écrirai ici quand la prochaine table ouvrira dans { $group }.
notify-unasked = Je peux maintenant t’écrire ici. Pour que je te prévienne de la prochaine table d’un groupe, envoie /notify là-bas.
notify-full = J’ai déjà trop de monde à prévenir. Réessaie après la prochaine partie.
invitation = 🔔 Une table de Sette e mezzo vient d’ouvrir dans { $group }.
topic-set = 📌 Désormais, je ne joue que dans ce sujet. Les admins peuvent annuler avec <code>/topic off</code>.
topic-off = 📌 Je joue de nouveau dans tous les sujets.
topic-forums-only = Ça marche dans un groupe qui a des sujets : envoie /topic dans celui où je dois jouer.
language-menu = 🌐 Dans quelle langue veux-tu tes cartes et mes réponses ?
language-group = Chaque personne choisit sa langue. Celle du groupe est dans /settings.
language-set = 🌐 Pour toi, les cartes et mes réponses sont désormais en français.
friends-link =
    Quiconque ouvre ce lien s’assoit à ta table, et joue dans son propre chat avec moi :
    { $link }
friends-share = Viens jouer au Sette e mezzo avec moi !
friends-in-private = Ici, il suffit de toucher « Je joue ». Pour des amis hors de ce groupe, je crée un lien dans notre chat privé.
friends-too-many = Tu es déjà l’hôte de { $most } tables, c’est le maximum. /start en donne la liste.
friends-dead-link = Ce lien ne marche plus. Demande le nouveau à la personne qui te l’a envoyé.
friends-host-only = C’est réservé à l’hôte de cette table.
friends-whom = Qui faut-il retirer ? Le lien change aussi, pour que cette personne ne puisse pas s’en resservir.
friends-removed = 🚪 L’hôte t’a retiré ta place à cette table.
friends-call = 🔔 { $name } est à la table, et t’appelle pour jouer.
friends-called =
    { $count ->
        [0] Il n’y a plus personne à appeler.
        [one] J’ai appelé une personne.
       *[other] J’ai appelé { $count } personnes.
    }
friends-called-lately = Le dernier appel est tout récent. Tu pourras rappeler dans { $minutes } min.
friends-muted = Tu ne recevras plus d’appels de cette table avant d’y reprendre place.

refused-anonymous = Les admins anonymes et les canaux n’ont pas de jetons. Pour jouer en ton nom, touche « Nouvelle partie » ou « Je joue » : la table affichera alors ton nom.
refused-admins-only = C’est réservé aux admins de ce groupe.
refused-admins-host = Dans ce groupe, ce sont les admins qui ouvrent et ferment les tables, et qui changent les règles.
refused-admins-or-opener = Pour changer les règles, il faut être admin ou avoir ouvert la table.
refused-admins-or-seated = Pour fermer la table, il faut être admin, l’avoir ouverte ou y jouer depuis un moment. Pour partir, envoie /leave.
refused-admins-or-regulars = Pour lancer un tournoi à cette table, il faut être admin, l’avoir ouverte ou y jouer depuis un moment.
refused-table-closing = C’est la dernière main : ensuite, la table ferme.
refused-closes-after-match = Cette table ferme à la fin du tournoi.
refused-blind = On mise à l’aveugle : tu verras ta carte quand tout le monde aura misé.
refused-already-dealt = { dealt }
refused-no-table = Aucune table n’est ouverte. Ouvres-en une avec /newgame.
refused-old-button = Ce bouton est périmé. Utilise le message le plus récent, ou envoie /table.
refused-table-full = La table est complète : elle a 12 places.
refused-already-seated = Tu as déjà une place.
refused-not-seated = Tu n’es pas à la table. Touche « Je joue ».
refused-too-few = Il faut être deux. Attends que quelqu’un arrive.
refused-too-few-chips = Il y a trop peu de jetons ici pour une main. Touche « Recharger ».
refused-not-dealer = { $name } distribue. Tu pourras le faire dans { $seconds } s.
refused-hand-in-play = Une main est en cours. Attends la fin.
refused-no-hand = Aucune main n’est en cours.
refused-not-in-hand = Tu ne joues pas cette main.
refused-bank-does-not-bet = Tu tiens la banque : tu ne mises pas, et tu joues après les autres.
refused-already-bet = Tu as déjà misé { $chips }.
refused-bet-out-of-range = Tu peux miser de { $least } à { $most }.
refused-bets-open = Pas encore : d’abord les mises.
refused-not-your-turn = Ce n’est pas encore ton tour.
refused-turn-over = Ton tour est terminé.
refused-nobody-late = Plus personne ne retarde la table.
refused-own-turn = C’est toi que la table attend, et tu peux encore jouer.
refused-cannot-burn = Seul un 4 peut être brûlé, une seule fois, avant de miser.
refused-not-house-rule = Les règles maison ne le permettent pas. Regarde /settings.
refused-enough-chips = Tu as { chips } : pas besoin de recharger. Ce n’est possible qu’en dessous de { $refill }.
refused-refill-in-hand = Tu pourras recharger à la fin de cette main.
refused-no-computer = Il n’y a pas d’ordi à la table.
refused-double-tap = Tu as touché deux fois : ça ne compte qu’une fois.
refused-cannot-raise = Ta mise de { $chips } est déjà ton maximum.
refused-table-open = Une table est déjà ouverte.
refused-too-few-playing = Il n’y a pas assez de monde en jeu. Les personnes en pause peuvent toucher « Je joue ».
refused-in-line = Tu es numéro { $place } dans la file.
refused-line-full = La table est complète, et la file aussi : elle a { $most } places. Réessaie plus tard.
refused-barred = On t’a retiré ta place à cette table.
refused-banned = Les admins t’ont interdit les tables de ce groupe.
refused-too-many-friends = { $most } personnes sont venues à cette table, c’est le maximum. Son hôte peut retirer quelqu’un.
refused-not-invited = Cette table est réservée aux personnes invitées par son hôte. Demande son lien.
refused-not-a-member = D’après Telegram, tu n’es plus dans ce groupe. Si tu y es de retour, envoie /table là-bas.
refused-too-many-bans = { $most } personnes sont bannies ici, c’est le maximum. Réadmets d’abord quelqu’un avec /unban.
refused-not-the-bank = Il faut tenir la banque pour la céder.
refused-no-other-bank = Personne d’autre ne peut prendre la banque.
refused-stakes-unseen = Les mises ont augmenté, et personne qui puisse tenir la banque n’a réagi depuis. Attends, ou remets les anciennes règles.
refused-match-in-play = Pas pendant un tournoi. Attends la fin.
refused-pot-in-play = Pas tant que le pot est en jeu. Attends que la banque tourne.
refused-rounds-out-of-range = Un tournoi compte de 1 à { $most } tours de table. Indique leur nombre après /match, ou rien pour jouer au moins 8 mains.

## Balances, rankings and past hands

balance-stake = (dont { $stake } en jeu)
balance-stack = (et { $stack } dans le tournoi)
balance-pot = · 🍯 dont { $pot } au pot
balance-solo = Contre l’ordi
balance-none = Tu n’as pas encore de jetons. Tout le monde commence avec { $chips } dans chaque groupe. Essaie /newgame.
balance-more = …et { $count } de plus. Envoie /balance dans un groupe pour y voir tes jetons.
top-title = 💰 <b>Saison { $season }</b> · gains nets
top-trophies = 🏆 <b>Saison { $season }</b> · trophées
top-empty = Personne n’est encore classé. Les mains simples comptent pour les gains, et les tournois pour les trophées.
top-people-only = Seuls comptent les gains faits sur d’autres personnes.
top-place = { $name } : numéro { $place } sur { $people }.
top-unranked = { $name } : joue une main simple pour entrer au classement des gains.
stats-none = 📊 { $name } n’a joué aucune main ici cette saison.
stats =
    📊 { $name }, cette saison
    Mains : { $hands } · gagnées : { $wins } ({ $percent } %)
    Au-delà de 7½ : { $busts } · reali : { $reali }
    Gains nets : { $net } · recharges : { $refills }
stats-best = Plus gros gain : { $net }, avec { $cards }
stats-bank = Mains à la banque : { $hands } · résultat : { $net }
stats-matches = Tournois : { $matches } · 🏆 trophées : { $trophies }
stats-accuracy = 🎓 Précision : { $percent } % · décisions : { $decisions }
stats-recent = Sur les { $decisions } dernières : { $percent } %
stats-habit = Habitude la plus coûteuse : { $habit }, environ { chips }
habit-standing = rester trop tôt
habit-drawing = une carte de trop
habit-betting-low = miser peu sur une bonne carte
habit-betting-high = miser gros sur une mauvaise carte
history-empty = Aucune main n’a encore été jouée ici.
history-verify = Pour vérifier un mélange, envoie /verify et le numéro de la main.
verify =
    🔒 <b>Main { $hand }</b>
    Graine : <code>{ $seed }</code>
    Code du mélange : <code>{ $fingerprint }</code>
verify-deck = Paquet : <code>{ $cards }</code>
verify-reshuffle = Nouveau mélange { $number } : <code>{ $cards }</code>
verify-burned = (🔥 a d’abord brûlé <code>{ $card }</code>)
verify-how = Le code du mélange, que la table affiche dès la distribution, est le SHA-256 de la graine : son empreinte. Le paquet est trié selon le SHA-256 de <code>graine:carte</code>. Il était donc fixé avant les mises.
verify-unknown = Je ne trouve pas cette main parmi celles qui sont terminées. /history montre les dernières : essaie /verify avec l’un de leurs numéros.
season-question =
    🔄 <b>Lancer la saison { $season } ?</b>
    Tout le monde revient à { $chips } jetons, et le classement et les statistiques repartent de zéro. Le classement de cette saison reste dans /top.
season-erases = ⚠️ Le classement de la saison { $season } sera effacé pour de bon.
season-anonymous = Telegram ne me dit pas quand des admins anonymes touchent un bouton. Pour dire oui, envoie <code>/newseason { $season }</code>.
season-started = 🔄 { $name } a lancé la <b>saison { $season }</b> : { $chips } jetons pour tout le monde.
season-toast = Une nouvelle saison commence.

## House rules

settings-title = ⚙️ <b>Règles maison</b> : { $preset }
settings-open = Les admins et la personne qui a ouvert la table peuvent les changer.
settings-locked = 🔒 Il faut être admin pour les changer.
settings-solo = Pour changer les règles d’un groupe, envoie /settings dans ce groupe.
settings-friends = Toute personne assise à la table peut les changer.
settings-saved = C’est noté.
not-your-menu = Ce menu est à quelqu’un d’autre. Envoie /settings pour avoir le tien.
changed-hand = ⚙️ { $name } a changé les règles, à partir de la prochaine main :
changed-match = ⚙️ { $name } a changé les règles, à partir de la fin du tournoi :
changed-now = ⚙️ { $name } a changé les réglages :
changed-lock-on = 🔒 { $name } a verrouillé les règles maison : il faut être admin pour les changer.
changed-lock-off = 🔓 { $name } a déverrouillé les règles maison.
setting-preset = Règles
preset-own = sur mesure
preset-classic = Classique
about-preset-classic = la matta, et un reale qui gagne le double et prend la banque.
preset-family = En famille
about-preset-family = la carte couverte, le 4 qu’on brûle, et la banque pour tout le monde.
preset-spanish = Siete y media
about-preset-spanish = pas de matta, tout 7½ gagne le double, la relance et la carte couverte.
preset-piatto = Piatto
about-preset-piatto = une personne à la fois contre la banque, pour son pot.
page-play = 🃏 La main
page-wins = 👑 Les gains
page-table = ⏱ Temps, mises
page-house = 🏠 Style et hôtes
overruled-burn = ⚠️ À l’aveugle, personne ne voit son 4 à temps : on n’en brûle donc pas.
overruled-reale = ⚠️ Sans la matta, aucun reale ne gagne le triple.
overruled-pace = ⚠️ Le pot se joue une personne à la fois, quel que soit le rythme.
overruled-bank_passes = ⚠️ Avec le pot, la banque ne tourne qu’à la fin de son tour de table.

setting-language = Langue
about-language = La langue de ce que lit tout le groupe. Chaque personne choisit la sienne avec /language.
choice-language-opener = celle de qui a ouvert
setting-pace = Rythme
about-pace = Quand tout le monde joue en même temps, avant la banque, une grande table ne traîne pas.
choice-pace-turns = à tour de rôle
choice-pace-together = en même temps
setting-seconds = Temps par coup
about-seconds = Une fois ce temps écoulé, les autres peuvent continuer sans la personne en retard. Au bout de trois fois ce temps, la table le fait toute seule.
choice-seconds-20 = 20 secondes
choice-seconds-60 = 60 secondes
choice-seconds-120 = 2 minutes
choice-seconds-300 = 5 minutes
setting-min_bet = Mises
about-min_bet = La mise minimale et la mise maximale.
setting-ties = Égalité
about-ties = Ce qui se passe quand on a le même total que la banque.
choice-ties-bank = la banque gagne
choice-ties-returned = mise rendue
setting-matta = Matta
about-matta = Le joker : le Roi de deniers, ou de carreau avec les couleurs françaises. La matta vaut ½ ou de 1 à 7 ; en nombres entiers, jamais ½.
choice-matta-on = oui
choice-matta-off = aucune
choice-matta-whole = en nombres entiers
setting-reale = Reale des joueurs
about-reale = Ce qu’on gagne avec un reale contre la banque.
choice-reale-double = gagne le double
choice-reale-single = gagne la mise
choice-reale-triple = ×2, ×3 avec la matta
setting-bank_reale = Reale de la banque
about-bank_reale = Ce que la banque encaisse avec un reale.
choice-bank_reale-double = encaisse le double
choice-bank_reale-single = encaisse la mise
setting-bank_passes = La banque tourne
about-bank_passes = Le moment où quelqu’un d’autre prend la banque.
choice-bank_passes-reale = sur un reale
choice-bank_passes-hand = après chaque main
choice-bank_passes-round = sur un reale ou après un tour
setting-burn = Brûler un 4
about-burn = Un 4 reçu en première carte peut être montré et échangé, une seule fois, avant de miser.
choice-burn-off = non
choice-burn-on = oui
setting-cover = Carte couverte
about-cover = Carta coperta : on peut retourner sa carte cachée et tirer la suivante face cachée.
choice-cover-off = non
choice-cover-on = oui
setting-suits = Couleurs
about-suits = Les mêmes 40 cartes, sous d’autres noms.
choice-suits-neapolitan = napolitaines
choice-suits-french = françaises
setting-pictures = Images
about-pictures = La table, les cartes cachées et les résultats en images, ou en texte seul.
choice-pictures-on = oui
choice-pictures-off = non
setting-computers = Ordis
about-computers = Permet à des ordis d’occuper les places libres.
choice-computers-on = oui
choice-computers-off = non
setting-hints = Conseils
about-hints = Un bouton qui donne en privé les probabilités et le meilleur choix. En solo, aussi un mot après une décision coûteuse.
choice-hints-off = non
choice-hints-on = oui
setting-betting = On mise
about-betting = Voit-on sa carte avant de miser, et peut-on relancer à son tour ?
choice-betting-seen = après avoir vu sa carte
choice-betting-blind = à l’aveugle
choice-betting-raise = avec relance
setting-reale_is = Un reale, c’est
about-reale_is = Quel 7½ compte comme reale : pour les gains, en cas d’égalité et pour prendre la banque.
choice-reale_is-two = 7½ en deux cartes
choice-reale_is-any = tout 7½
setting-bank = La banque joue
about-bank = Contre tout le monde dans la même main, ou contre une personne à la fois pour un pot (piatto).
choice-bank-table = contre toute la table
choice-bank-pot = pour le pot
setting-hosts = Hôtes
about-hosts = Qui peut ouvrir et fermer les tables, et changer les règles. Il faut être admin pour modifier ce réglage.
choice-hosts-anybody = tout le monde
choice-hosts-admins = admins seuls

rules-goal =
    📖 <b>Les règles ici</b>
    Arrive plus près de 7½ que la banque, sans dépasser.
    On joue avec 40 cartes { $suits }. Les chiffres gardent leur valeur, et les figures ({ $figures }) valent ½.
rules-matta = Le { $card } ⭐ est la <b>matta</b> : elle vaut ½ ou de 1 à 7, selon ce qui t’arrange.
rules-matta-whole = Le { $card } ⭐ est la <b>matta</b> : elle vaut de 1 à 7, selon ce qui t’arrange, et jamais ½.
rules-pot = La banque met en jeu un <b>pot</b> de { $chips }, ou tous ses jetons si elle en a moins, et affronte une personne à la fois. Les pertes vont au pot, et aucun gain ne dépasse ce qu’il contient.
rules-deal-seen = Tu reçois une carte cachée, tu la regardes et tu mises.
rules-deal-blind = Tu mises d’abord, et tu vois ta carte cachée quand tout le monde a misé.
rules-bets-table = La mise va de { $least } à { $most }, dans la limite de tes jetons et de ceux de la banque.
rules-bets-pot = La mise va de { $least } au pot entier, dans la limite de tes jetons.
rules-burn = Avant de miser, tu peux brûler un 4, une seule fois : tu le montres et tu reçois une autre carte.
rules-pace-turns = À tour de rôle, on dit « Carte » (on en tire une, face visible) ou « Je reste ».
rules-pace-together = Tout le monde dit en même temps « Carte » (on en tire une, face visible) ou « Je reste ».
rules-pace-pot = Ensuite, tu dis « Carte » (tu en tires une, face visible) ou « Je reste ».
rules-raise = À ton tour, tu peux relancer, jusqu’à ton maximum.
rules-cover = Avec « Carte couverte », tu peux retourner ta carte cachée et tirer la suivante face cachée.
rules-bank = La banque joue en dernier.
rules-win = Au-delà de 7½, tu sautes et tu perds. Sinon, tu gagnes le montant de ta mise si tu bats la banque, ou si elle saute.
rules-ties-bank = À égalité, la banque gagne.
rules-ties-returned = À égalité, ta mise t’est rendue.
rules-reale-is-two = Un <b>reale</b>, c’est 7½ en deux cartes : il bat tout autre 7½.
rules-reale-is-any = Tout 7½ est un <b>reale</b>.
rules-reale-double = Contre la banque, un reale gagne le double.
rules-reale-single = Contre la banque, un reale gagne la mise simple.
rules-reale-triple = Contre la banque, un reale gagne le double, ou le triple avec la matta.
rules-bank-reale-double = Le reale de la banque encaisse le double, sauf contre qui a sauté ou a aussi un reale.
rules-bank-reale-single = Le reale de la banque encaisse la mise simple.
rules-passes-reale = Qui gagne avec un reale prend la banque.
rules-passes-hand = La banque passe à la place suivante après chaque main.
rules-passes-round = Qui gagne avec un reale prend la banque. Sinon, la banque tourne après un tour de table : autant de mains que de places occupées.
rules-passes-pot = Quand tout le monde a joué ou que le pot est sous la mise minimale, la banque garde ce qui reste et passe à la place suivante.
rules-time = Tu as { $time } pour chaque décision. En retard, tu peux encore jouer, jusqu’à ce que les autres continuent sans toi, ou que la table le fasse au bout de trois fois ce temps. Tu mises alors le minimum, tu tires en dessous de 5, puis tu es en pause jusqu’à ce que tu touches un bouton.
rules-chips = Les jetons sont fictifs. Tu commences avec { $chips }, et /refill te fait remonter à { $refill }. Les règles se changent avec /settings.
rules-match = C’est un tournoi : tout le monde a commencé avec le même nombre de jetons, personne ne recharge, et la victoire va à qui en a le plus. Si quelqu’un part, la table joue à sa place.
rules-change-hand = ⚠️ Ce sont les règles de cette main. Elles changent dès la prochaine : regarde /settings.
rules-change-match = ⚠️ Ce sont les règles de ce tournoi. Elles changent ensuite : regarde /settings.
guide-caption = 📖 <b>Comment jouer au Sette e mezzo</b>. Viens y jouer avec { $bot }.
guide-goal = Arrive plus près de 7½ que la banque, sans dépasser.
guide-numbers = Les chiffres gardent leur valeur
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
guide-bust = Au-delà de 7½, on perd
guide-ties-bank = Égalité : la banque gagne
guide-ties-returned = Égalité : mise rendue

## Welcome and help

welcome =
    🃏 <b>Sette e mezzo</b>, le jeu de cartes italien, de 2 à 12 personnes, avec des jetons fictifs.

    Arrive plus près de 7½ que la banque, sans dépasser. Les figures valent ½.
    Tu reçois une carte cachée, tu mises, puis c’est « Carte » ou « Je reste » : tout se fait avec des boutons.
start =
    🃏 <b>Sette e mezzo</b>, le jeu de cartes italien, avec des jetons fictifs.

    Arrive plus près de 7½ que la banque, sans dépasser. Les figures valent ½.
    Joue tout de suite contre l’ordi, invite des amis avec un lien, ou ajoute-moi à un groupe. Tes cartes cachées arrivent ici.
help = 🃏 <b>Sette e mezzo</b> : ouvre une table, et les boutons font le reste. Tu peux aussi écrire « carte », « je reste » ou une mise, en privé ou en réponse à la table.
privacy =
    🔐 <b>Ce que je conserve</b>
    • Pour chaque groupe ou table d’amis où tu joues : ton identifiant Telegram, ton prénom, tes jetons et tes statistiques, ainsi que le nom et les règles du groupe. Ces données restent jusqu’à leur effacement. Ton nom d’utilisateur est conservé tant que tu es à la table.
    • Si tu as joué : la langue de ton téléphone, la dernière fois que tu as pris place dans chaque groupe, si je peux t’écrire, et si tu débutes encore. Et aussi la langue que tu choisis avec /language.
    • Ton identifiant si tu demandes /notify, jusqu’à ce que je te prévienne, et avec chaque menu que tu ouvres. Ton identifiant et ton nom tant que dure un bannissement par les admins.
    • Les 200 dernières mains d’un groupe, jusqu’à 90 jours après la dernière.
    • Un chat où personne n’a joué, pendant 30 jours.
    • Si tu ouvres la table en direct d’un groupe : si tu en es membre ou admin, pendant 10 minutes.
    • Ma réponse à un bouton pendant 5 minutes, et le numéro d’une commande pendant 25 heures, pour ne rien faire deux fois.
    • Ton identifiant tant que la personne qui gère ce bot bloque ton accès. Si tu m’ajoutes à un groupe, le journal de cette personne indique ton identifiant et ton nom.
    • Des sauvegardes de tout cela : les 7 dernières sauvegardes quotidiennes, et une pendant 30 jours après une mise à jour. La personne qui gère ce bot peut garder des copies plus longtemps. Effacer tes données ne modifie aucune sauvegarde : une empreinte de ton identifiant reste donc, et une restauration efface de nouveau tes données.

    Je ne garde rien de tes conversations. La personne qui gère ce bot peut effacer tes données : donne-lui ton identifiant.
privacy-id = 🪪 { $name }, ton identifiant est <code>{ $user }</code>.
privacy-no-contact = Elle n’a laissé aucun contact ici : demande à qui t’a fait connaître ce bot.

command-newgame = Ouvrir une table
command-match = Jouer un tournoi, avec une victoire à la clé
command-table = Réafficher la table
command-balance = Tes jetons
command-refill = Recharger tes jetons
command-leave = Quitter la table
command-stop = Fermer la table après cette main
command-notify = Savoir quand commence la prochaine partie
command-top = Le classement
command-stats = Tes statistiques
command-history = Les dernières mains
command-verify = Vérifier le mélange d’une main
command-rules = Les règles de ce chat
command-settings = Règles maison
command-topic = Ne jouer que dans ce sujet (admins)
command-kick = Retirer quelqu’un de la table (admins)
command-ban = Bannir quelqu’un de toutes les tables (admins)
command-unban = Réadmettre une personne bannie (admins)
command-newseason = Repartir de zéro (admins)
command-invite = Jouer entre amis, sans groupe
command-language = Ta langue
command-privacy = Ce que je conserve sur toi
command-help = La liste des commandes
bot-description = 🃏 Sette e mezzo, le jeu de cartes italien : arrive plus près de 7½ que la banque, sans dépasser. Ajoute-moi à un groupe pour jouer de 2 à 12, ou joue ici contre l’ordi. Les jetons sont juste là pour le plaisir.
bot-short-description = Sette e mezzo, le jeu de cartes italien, entre amis dans un groupe ou contre l’ordi. Jetons fictifs uniquement.

## The live table

button-live = 🎴 Ouvrir la table en direct
live-own = 🃏 Tu joues à la table en direct. Si tu la fermes, la partie continue ici.
live-all = 🃏 Tout le monde joue à la table en direct. Ouvre-la pour regarder, ou rejoins-les.
live-open = Voici la table en direct.
live-stranger = Cette table est réservée aux membres de sa discussion.
live-join-first = Telegram ne dit pas si tu es dans ce groupe. Prends d’abord place depuis le groupe, puis rouvre la table.
live-unknown = Ce lien ne mène à aucune table. Utilise le bouton sous la table, dans la discussion.
live-outside = Ouvre la table en direct depuis Telegram, avec le bouton de la discussion.
live-expired = Cette page est ouverte depuis un jour. Ferme-la et rouvre-la depuis la discussion.
live-crowded = Il y a trop de spectateurs. Tu peux suivre la partie dans la discussion.
live-elsewhere = Tu as ouvert la table en direct à trop d’endroits.
live-reopen = Réessayer
live-connecting = En route vers la table…
live-offline = Pas de connexion. Nouvel essai…
live-unsent = Ce coup sera envoyé dès le retour de la connexion.
live-missed = La connexion est revenue trop tard, et ton coup n’a pas compté.
live-no-reminders = Le bot ne peut pas t’écrire : page fermée, tu ne recevras ni carte ni rappel.
live-closed = Aucune table n’est ouverte.
live-too-late = La table est déjà passée à la suite.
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
live-secret = Cette carte n’est visible que par toi
