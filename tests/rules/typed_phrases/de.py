READ = {
    "psywar": """
        40 defence, 60 #2 <- 40 Abwehr, 60 Bob ¦ vierzig in die Abwehr und sechzig auf Bob ¦ 40 defence, 60 gegen bob
        40 defence, 60 #2 <- ich verteidige mit 40 und greife Bob mit 60 an ¦ ABWEHR 40 / Bob 60, bitte
        45 defence, 55 #2 <- fünfundvierzig Abwehr und den Rest auf Bob ¦ fuenfundvierzig Abwehr, Rest gegen Bob
        30 defence <- dreißig Abwehr ¦ dreissig Verteidigung
        1200 defence <- 1.200 Abwehr ¦ tausend zweihundert zur Abwehr
        100 defence <- alles in die Abwehr ¦ hundert für mich
        60 #3, give 10 #2 <- schenke 10 an Bob, 60 gegen ユイ ¦ ich schenke Bob 10 und 60 gegen #3
        truce <- Frieden ¦ Waffenruhe! ¦ ich biete Frieden an
    """,
    "othello": """
        g5 <- ich lege auf g5 ¦ eine 3 auf g5 ¦ Plättchen auf G5 legen
        g5 except ne w <- g5 außer w no ¦ g5 ausser Westen und Nordosten ¦ g5 ohne links, oben rechts
    """,
    "life": """
        place d4 <- setze d4 ¦ ich setze einen Stein auf d4 ¦ d4 setzen
        destroy d4 <- zerstöre d4 ¦ d4 zerstoeren ¦ entferne den Stein von Bob auf d4
        move d4 e5 <- ziehe d4 e5 ¦ von d4 nach e5 ziehen ¦ ich ziehe d4 nach Nordosten
        t c3 e <- T auf c3 nach Osten ¦ t c3 o
        pass <- passe ¦ ich setze aus
    """,
    "elementism": """
        weakness ether <- meine Schwäche ist Äther ¦ Aether ¦ Schwäche Äther
        give #2 <- gib Bob ¦ ich gebe Bob eine Karte ¦ an Bob geben
        discard <- abwerfen ¦ ich werfe eine Karte ab
        spell +fire +fire -air <- lege zwei Feuer und nimm eine Luft zurück ¦ Zauber +Feuer +Feuer -Luft
        spell +fire +fire <- 2 Feuer legen
        disrupt #2 air <- störe Bob Luft ¦ Luft bei Bob stören ¦ zerstöre die Luft von Bob ¦ störe Bob mit Erde
        draw <- ich ziehe eine Karte ¦ eine Karte ziehen
        fill <- auffüllen ¦ ich fülle meine Hand auf
        cast <- wirken ¦ ich wirke meinen Zauber!
    """,
    "poker": """
        bet Kh <- setze Kh ¦ ich setze den Herz König ¦ Herz-König setzen ¦ setze K♥
        bet Ac <- setze Kreuz Ass
        bet 7d <- setze Karo 7 ¦ setze die Karo Sieben
        summon Kh 7d hearts <- beschwöre Kh 7d Herz ¦ beschwöre Herz König und Karo 7, Herz
        fireball #2 <- Feuerball Bob ¦ Feuerball auf Bob
        attack 1 2 <- Angriff 1 2 ¦ ich greife mit eins und zwei an ¦ mit 1 und 2 angreifen
        attack none <- kein Angriff ¦ ich greife nicht an
        block 1 with 3 <- blocke 1 mit 3 ¦ 3 blockt 1 ¦ 1 mit 3 blocken
        block none <- kein Block
    """,
    "exalted": """
        bid 4 with eye <- biete 4 mit Auge ¦ ich biete vier mit Auge des Himmels
        spend 2 with twin 3 <- setze 2 mit Doppelauge 3 ¦ setze 2 Würfel mit Doppelaugen-Technik 3
        spend 2 <- ich setze 2 Würfel ein ¦ 2 Würfel einsetzen
        heaven 0 <- nichts kaufen ¦ Himmel 0
        attack <- angreifen ¦ ich greife an
        yield <- ich gebe ab
    """,
    "never": """
        have <- ja ¦ Ich schon ¦ ja, hab ich schon gemacht
        havent <- ich nicht ¦ noch nicht ¦ nein, noch nie ¦ noch nie gemacht
        abstain <- Enthaltung ¦ ich enthalte mich
        say: Ich bin noch nie Rad gefahren <- Ich bin noch nie Rad gefahren
        say: hab noch nie Sushi gegessen <- hab noch nie Sushi gegessen
    """,
}

REFUSED = {
    "psywar": """
        Did you mean <- 40 Abwer, 60 gegen Bob
        Nobody here is called “fritz” <- 40 Abwehr, 60 gegen Fritz
        I cannot read <- kein Frieden ¦ Frieden? ¦ 60 nicht auf Bob
    """,
    "life": "cannot read <- d4 nicht zerstören ¦ passen?",
    "elementism": "cannot read <- nicht wirken ¦ ziehen?",
    "exalted": "cannot read <- nicht angreifen ¦ ich greife nicht an ¦ angreifen?",
    "never": "cannot read <- ja nein ¦ ich schon?",
}
