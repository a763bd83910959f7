READ = {
    "psywar": """
        40 defence, 60 #2 <- 40 defesa, 60 no Bob ¦ quarenta na defesa e sessenta contra o Bob ¦ 40 defence, 60 em bob
        40 defence, 60 #2 <- me defendo com 40 e ataco o Bob com 60 ¦ DEFESA 40 / Bob 60, por favor
        45 defence, 55 #2 <- quarenta e cinco de defesa e o resto no Bob
        1200 defence <- 1.200 defesa ¦ mil e duzentos na defesa
        125 defence <- cento e vinte e cinco na minha defesa
        100 defence <- tudo na defesa ¦ cem pra mim
        60 #3, give 10 #2 <- dou 10 pro Bob e 60 contra ユイ ¦ 10 de presente para Bob, 60 contra #3
        give 10 #2 <- dar 10 Bob ¦ dar 10 a Bob
        truce <- trégua ¦ Tregua! ¦ peço trégua
    """,
    "othello": """
        g5 <- coloco em g5 ¦ um 3 em g5 ¦ jogo a peça na casa G5 ¦ jogo no g5
        e5 <- coloco em e5 ¦ na e5
        a5 <- coloco em a5
        o5 <- coloco em o5
        g5 except ne w <- g5 exceto oeste nordeste ¦ g5 sem converter oeste, nordeste ¦ g5 exceto oeste e nordeste
        g5 except e <- g5 exceto leste ¦ g5 exceto e
    """,
    "life": """
        place d4 <- coloco uma peça em d4 ¦ colocar d4 ¦ coloco no d4
        place a4 <- coloco em a4
        destroy d4 <- destruir d4 ¦ tiro a peça do Bob em d4
        move d4 e5 <- mover de d4 para e5 ¦ movo d4 pro nordeste ¦ mover d4 e5
        t c3 w <- t em c3 apontando para o oeste ¦ t c3 esquerda
        pass <- passo ¦ passo a vez
    """,
    "elementism": """
        weakness ether <- minha fraqueza é o éter ¦ eter
        give #2 <- dou uma carta pro Bob ¦ dar Bob
        spell +fire +fire -air <- baixo dois de fogo e recolho um ar ¦ feitiço +fogo +fogo -ar
        disrupt #2 air <- sabotar o ar do Bob ¦ saboto o Bob com terra ¦ sabotar Bob ar
        draw <- compro uma carta
        fill <- repor ¦ encho a mão
        cast <- lanço meu feitiço!
    """,
    "poker": """
        bet Kh <- aposto o rei de copas ¦ apostar K♥
        bet Qd <- aposto a dama de ouros
        bet Ac <- aposto o ás de paus ¦ aposto o as de paus
        summon Kh 7d hearts <- invocar K♥ 7♦ copas ¦ invoco com o rei de copas e o sete de ouros, copas
        fireball #2 <- bola de fogo no Bob ¦ bola de fogo no oponente
        attack 1 2 <- ataco com um e dois ¦ atacar o Bob com as criaturas 1 e 2
        attack none <- não ataco ¦ nao vou atacar ¦ no attack
        block 1 with 3 <- bloquear 1 com 3 ¦ a 3 bloqueia a 1
    """,
    "exalted": """
        bid 4 with eye <- dou um lance de quatro com Olho do Céu ¦ lance 4 com olho
        spend 2 with twin 3 <- gasto 2 dados com tecnica dos dois olhos 3 ¦ gastar 2 com dois olhos 3
        heaven 0 <- não comprar ¦ não compro nada ¦ céu 0
        yield <- cedo a vez
    """,
    "never": """
        have <- sim ¦ Eu já ¦ sim, já fiz isso
        havent <- eu nunca ¦ ainda não ¦ nunca fiz ¦ eu não
        abstain <- me abstenho ¦ prefiro não dizer
        skip <- passo a vez
        say: Eu nunca soltei pipa <- Eu nunca soltei pipa
    """,
}

REFUSED = {
    "psywar": """
        Did you mean <- 40 defeza, 60 no Bob
        Nobody here is called “zeca” <- 40 defesa, 60 no Zeca
        I cannot read <- sem trégua ¦ trégua não ¦ no truce ¦ trégua? ¦ 30 em cada um
    """,
    "othello": "I cannot read <- g5 não ¦ no g5 ¦ jogo em g5?",
    "life": "I cannot read <- não passo ¦ no pass ¦ passo?",
    "elementism": "Refused <- não compro ¦ compro?",
    "exalted": "Refused <- não ataco ¦ no attack ¦ ataco?",
    "poker": "Refused <- não troco ¦ no mulligan ¦ troco?",
    "never": "I cannot read <- já? ¦ já não",
}
