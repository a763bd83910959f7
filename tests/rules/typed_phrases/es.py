READ = {
    "psywar": """
        40 defence, 60 #2 <- 40 defensa, 60 a Bob ¦ cuarenta a la defensa y sesenta contra Bob ¦ 40 defence, 60 a bob
        40 defence, 60 #2 <- me defiendo con 40 y ataco a Bob con 60 ¦ DEFENSA 40 / Bob 60, por favor
        45 defence, 55 #2 <- cuarenta y cinco defensa y el resto a Bob
        40 defence, 5 #2 <- defensa cuarenta, cinco a Bob
        1200 defence <- 1.200 defensa ¦ mil doscientos en defensa
        125 defence <- ciento veinticinco a mi defensa
        100 defence <- todo a defensa ¦ cien para mí
        60 #3, give 10 #2 <- le doy 10 a Bob y 60 contra ユイ ¦ 10 de regalo para Bob, 60 contra #3
        truce <- tregua ¦ ¡Tregua! ¦ ofrezco una tregua
    """,
    "othello": """
        g5 <- pongo en g5 ¦ un 3 en g5 ¦ juego la ficha en G5
        g5 except ne w <- g5 excepto oeste y noreste ¦ g5 sin convertir o, ne
    """,
    "life": """
        place d4 <- pongo una ficha en d4 ¦ colocar d4
        destroy d4 <- destruir d4 ¦ quito la ficha de Bob en d4
        move d4 e5 <- mover de d4 a e5 ¦ muevo d4 al noreste ¦ mover a e5 desde d4
        t c3 w <- t en c3 hacia el oeste ¦ t c3 o
        pass <- paso ¦ paso mi turno
    """,
    "elementism": """
        weakness ether <- mi debilidad es el éter ¦ eter
        give #2 <- le doy una carta a Bob
        spell +fire +fire -air <- bajo dos de fuego y recojo un aire ¦ hechizo +fuego +fuego -aire
        disrupt #2 air <- sabotear el aire de Bob ¦ saboteo a Bob con tierra
        draw <- robo una carta
        cast <- ¡lanzo mi hechizo!
    """,
    "poker": """
        bet Kh <- apuesto el rey de corazones ¦ apostar K♥
        bet Ac <- apuesto el as de treboles
        summon As 7d spades <- invocar As 7d picas ¦ invoco con el as de picas y el siete de diamantes, picas
        fireball #2 <- bola de fuego a Bob ¦ bola de fuego al rival
        attack 1 2 <- ataco con uno y dos ¦ atacar a Bob con las criaturas 1 y 2
        attack none <- no ataco
        block 1 with 3 <- bloquear a 1 con 3 ¦ la 3 bloquea a la 1
    """,
    "exalted": """
        bid 4 with eye <- pujo cuatro con Ojo del cielo ¦ ojo, pujar 4
        spend 2 with twin 3 <- gasto 2 dados con tecnica de los dos ojos 3
        heaven 0 <- no comprar
        yield <- cedo
    """,
    "never": """
        have <- sí ¦ Yo si ¦ sí, lo he hecho
        havent <- yo no ¦ todavía no
        abstain <- me abstengo
    """,
}

REFUSED = {
    "psywar": """
        Did you mean <- 40 defenza, 60 a Bob
        Nobody here is called “pepe” <- 40 defensa, 60 a Pepe
        I cannot read <- no tregua ¦ ¿tregua? ¦ 30 a cada uno
    """,
    "exalted": "Refused <- no atacar",
    "poker": "That could mean <- invocar Kh as corazones",
}
