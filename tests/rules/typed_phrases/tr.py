READ = {
    "psywar": """
        40 defence, 60 #2 <- 40 savunma, Bob'a 60 ¦ savunmaya kırk ve Bob’a altmış ¦ SAVUNMA KIRK, BOB'A ALTMIŞ
        40 defence, 60 #2 <- 40 ile savun, Bob'a 60 ile saldır ¦ kirk savunma 60 Bob'a lutfen
        45 defence, 55 #2 <- kırk beş savunma, kalanı Bob'a
        1200 defence <- 1.200 savunma ¦ bin iki yüz savunmaya
        100 defence <- hepsi savunmaya ¦ tam savunma ¦ kendime yüz
        100 #2 <- hepsi Bob'a ¦ Bob'a hepsiyle saldır ¦ all on Bob
        10 #2 <- Bob'a on
        60 #3, give 10 #2 <- #3'e 60, Bob'a 10 hediye ¦ Bob'a 10 ver #3'e 60 saldır ¦ 60 #3, 10 Bob'a hediye
        truce <- ateşkes ¦ ATEŞKES! ¦ ateskes istiyorum
    """,
    "othello": """
        g5 <- g5'e koy ¦ g5'e 3 koy ¦ 3'ü g5'e koyuyorum ¦ taşı G5 karesine koy
        g5 except ne w <- g5 batı kuzeydoğu hariç ¦ g5'e koy ama batıyı ve kuzeydoğuyu çevirme
        g5 except w <- g5, f5 hariç
    """,
    "life": """
        place d4 <- d4 koy ¦ d4'e bir taş koyuyorum ¦ d4 karesine taş koy
        destroy d4 <- d4 yok et ¦ d4'ü SİL ¦ Bob'un d4'teki taşını yok et ¦ d4'teki taşı kaldır
        move d4 e5 <- d4 e5 kaydır ¦ d4'ü e5'e taşı ¦ d4'ten e5'e ¦ e5'e d4'ü kaydır ¦ d4'ü kuzeydoğuya taşı
        move d4 e5 <- move to e5 from d4
        t c3 n <- t c3 kuzey ¦ T'yi c3'e kuzeye doğru kur ¦ c3'e kuzeye bakan T kur
        pass <- pas ¦ pas geçiyorum
    """,
    "elementism": """
        weakness fire <- zaaf ateş ¦ zaafım ateş ¦ ateşi seçiyorum
        give #2 <- Bob'a ver ¦ Bob'a bir kart veriyorum ¦ ver #2
        discard <- kart at ¦ at
        discard all <- hepsini at
        spell +fire +fire -air <- büyü +ateş +ateş -hava ¦ iki ateş aç, bir hava geri al ¦ havayı geri al ve 2 ateş koy
        disrupt #2 air <- boz Bob hava ¦ Bob'un havasını boz ¦ toprak ile Bob'u boz
        draw <- çek ¦ bir kart çekiyorum
        fill <- elimi doldur
        cast <- büyüyü yap ¦ buyumu yapiyorum!
    """,
    "poker": """
        bet Kh <- bahis K♥ ¦ kupa papazı ¦ kupa papazını bahse koy
        bet 7d <- karo yedilisi ¦ bahis karo 7
        bet Ac <- sinek asını koyuyorum
        summon Kh 7d hearts <- çağır K♥ 7♦ kupa ¦ kupa papazı ve karo yedilisi ile kupa çağır
        fireball #2 <- ateş topu Bob ¦ Bob'a ateş topu at ¦ rakibi vur
        destroy clubs <- sinekleri yok et
        attack 1 3 <- 1 ve 3 ile saldır ¦ Bob'a 1 ve 3'le saldırıyorum
        attack none <- saldırı yok ¦ saldırmıyorum
        block 1 with 2 <- 2 ile 1'i blokla ¦ 1'i 2 ile blokla ¦ 2, 1'i bloklasın
        block 1 with 2, 3 with 4 <- 2 ile 1'i, 4 ile 3'ü blokla
        block none <- blok yok ¦ hepsi geçsin
    """,
    "exalted": """
        bid 4 <- iddia 4 ¦ İDDİA DÖRT ¦ 4 iddia ediyorum
        bid 4 with eye <- göz ile iddia 4 ¦ Göğün Gözü ile dört iddia ediyorum
        spend 2 with twin 1 <- ikiz 1 ile 2 harca ¦ İkiz Göz Tekniği 1 ile 2 zar harcıyorum
        spend 2 with hand <- el ile 2 harca ¦ 2 zar harca, Tanrı'nın Eli
        spend 0 <- 0 harca ¦ harcamıyorum
        heaven 2 <- gök 2 ¦ 2 başarı satın al
        heaven 0 <- gök 0 ¦ satın alma
        taunt <- KIŞKIRT ¦ rakibi kışkırtıyorum
        end with path <- Tanrı'nın Yolu ile bitir
        yield <- devret
    """,
    "never": """
        have <- yaptım ¦ Evet, ben de yaptım
        havent <- YAPMADIM ¦ hayır ¦ hiç yapmadım ¦ henüz yapmadım
        abstain <- çekimser ¦ yorum yok
        skip <- geç
        time <- süre
        say: Hiç bisiklete binmedim <- Hiç bisiklete binmedim
        say: Paris'e hiç gitmedim <- Paris'e hiç gitmedim
        say: Şimdiye kadar hiç kayak yapmadım. <- Şimdiye kadar hiç kayak yapmadım.
    """,
}

REFUSED = {
    "psywar": """
        Did you mean <- 40 savumna, Bob'a 60
        Nobody here is called “ali” <- 40 savunma, Ali'ye 60
        I cannot read <- ateşkes yok ¦ ateşkes mi ¦ herkese 30 ¦ Bob'a 10 ve #3'e 10 hediye
        a gift or an attack <- Bob'a 10 hediye, #3'e 60
        Refused <- Bob'a 60 saldırma
    """,
    "othello": "Refused <- g5'e koyma ¦ g5 mi ¦ g5 değil",
    "life": "Refused <- d4'ü yok etme ¦ d4'e koyayım mı ¦ pas değil ¦ d4'ü taşı ¦ e5'e d4",
    "elementism": "Refused <- kart çekme ¦ büyüyü yapma ¦ Bob'a verme ¦ ateş mi",
    "poker": "Refused <- 1 ile saldırma ¦ 2 ile 1'i bloklama ¦ blokla 1 ile 2 ¦ kupa papazı mı",
    "exalted": "Refused <- saldırma ¦ savunmuyorum ¦ saldır?",
    "never": "Refused <- yaptım mı ¦ evet yapmadım",
}
