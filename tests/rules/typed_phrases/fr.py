READ = {
    "psywar": """
        40 defence, 60 #2 <- 40 défense, 60 sur Bob ¦ quarante en defense et soixante contre Bob ¦ 40 def, 60 à bob
        40 defence, 60 #2 <- je me défends avec 40 et j’attaque Bob avec 60 ¦ DÉFENSE 40 / Bob 60 stp
        45 defence, 55 #2 <- quarante-cinq en défense et le reste sur Bob
        40 defence, 5 #2 <- défense quarante et cinq sur Bob
        80 defence, 17 #2 <- quatre-vingts en défense, dix-sept sur Bob ¦ quatre vingt défense, dix sept Bob
        71 defence, 21 #2 <- soixante et onze en défense, vingt et un sur Bob ¦ septante-et-un défense, 21 Bob
        97 defence <- quatre-vingt-dix-sept en défense ¦ nonante-sept en défense
        1284 defence <- mille deux cent quatre-vingt-quatre en défense ¦ mille-deux-cent-quatre-vingt-quatre défense
        200 defence <- deux cents en défense ¦ deux-cents en défense
        100 defence <- tout en défense ¦ cent pour moi
        60 #3, give 10 #2 <- je donne 10 à Bob et 60 contre ユイ
        truce <- trêve ¦ Treve ! ¦ je propose une trêve
    """,
    "othello": """
        g5 <- je pose en g5 ¦ un 3 en g5 ¦ je joue ma tuile sur G5
        g5 except ne w <- g5 sauf ouest nord-est ¦ g5 sans convertir o, ne ¦ g5 sauf à l'ouest et au nord-est
        g5 except e <- g5 sauf est ¦ g5 sauf à l'est
    """,
    "life": """
        place d4 <- je pose un pion en d4 ¦ poser d4
        destroy d4 <- détruire d4 ¦ j'enlève le pion de Bob en d4
        move d4 e5 <- déplacer de d4 à e5 ¦ je bouge d4 vers le nord-est ¦ déplacer d4 en e5
        t c3 w <- t en c3 vers l'ouest ¦ t c3 o
        pass <- passer ¦ je passe mon tour
    """,
    "elementism": """
        weakness ether <- ma faiblesse est l'éther ¦ faiblesse ether
        give #2 <- je donne une carte à Bob ¦ donner Bob
        discard all <- tout défausser ¦ je défausse tout
        spell +fire +fire -air <- je pose deux feux et je reprends un air ¦ sort +feu +feu -air
        disrupt #2 air <- saboter l'air de Bob ¦ je sabote Bob avec terre ¦ saboter Air chez Bob
        fill <- je remplis ma main
        draw <- je pioche une carte
        cast <- je lance mon sort !
    """,
    "poker": """
        bet Kh <- je mise le roi de cœur ¦ miser K♥ ¦ miser R♥ ¦ roi de coeur
        bet Ac <- je mise l'as de trèfle
        summon Kh 7d hearts <- invoquer K♥ 7♦ cœur ¦ j'invoque avec le roi de cœur et le sept de carreau, cœur
        fireball #2 <- boule de feu sur Bob ¦ boule de feu Bob ¦ boule de feu sur l'adversaire
        attack 1 2 <- j'attaque avec la 1 et la 2 ¦ attaquer Bob avec les créatures un et deux
        attack none <- je n'attaque pas ¦ j'attaque pas ¦ pas d'attaque
        block 1 with 3 <- bloquer 1 avec 3 ¦ je bloque la 1 avec la 3 ¦ la 3 bloque la 1
        block none <- je ne bloque pas ¦ pas de blocage
    """,
    "exalted": """
        bid 4 with eye <- j'annonce quatre avec Œil du Ciel ¦ annoncer 4 avec oeil ¦ annoncer 4 avec œil
        spend 2 with twin 3 <- je dépense 2 dés avec technique des deux yeux 3 ¦ dépenser 2 avec deux yeux 3
        spend 2 with hand <- dépenser 2 avec main ¦ je dépense deux dés bonus avec la Main de Dieu
        heaven 0 <- ne rien acheter ¦ ciel 0
        attack <- j'attaque
        yield <- je cède
    """,
    "never": """
        have <- oui ¦ Moi si ! ¦ oui, je l'ai déjà fait
        havent <- moi non plus ¦ pas encore ¦ je n'ai jamais fait ça
        abstain <- je m'abstiens ¦ joker
        say: Je n'ai jamais fait de vélo <- Je n'ai jamais fait de vélo
        say: j’ai jamais skié <- j’ai jamais skié
    """,
}

REFUSED = {
    "psywar": """
        Did you mean <- 40 défennse, 60 sur Bob
        Nobody here is called “paul” <- 40 défense, 60 sur Paul
        I cannot read <- pas de trêve ¦ trêve ? ¦ je n'attaque pas Bob
    """,
    "othello": "I cannot read <- pas en g5 ¦ g5 ?",
    "life": "I cannot read <- je ne passe pas ¦ ne pas détruire d4 ¦ je passe ?",
    "elementism": "I cannot read <- je ne pioche pas",
    "exalted": "Refused <- je n'attaque pas ¦ ne pas attaquer ¦ j'attaque plus ¦ j'attaque ?",
    "poker": "Refused <- je ne garde pas ¦ je garde ?",
    "never": "I cannot read <- moi aussi ¦ oui ?",
}
