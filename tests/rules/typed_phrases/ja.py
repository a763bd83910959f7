READ = {
    "psywar": """
        40 defence, 60 #3 <- 防御40、ユイに60 ¦ 防御４０ユイに６０ ¦ 防御に四十、ユイさんに六十
        40 defence, 60 #3 <- 40防御 60ユイ ¦ 防御40 攻撃 ユイ 60
        40 defence, 60 #2 <- 防御40、Bobに60攻撃 ¦ Bobを60で攻撃して40を防御に ¦ 防御40、残りはBobに
        40 defence, 60 #2 <- 防御40、Bobに攻撃60
        30 #3, give 10 #2 <- Bobに10あげてユイに30攻撃 ¦ ユイに30、Bobに10あげる ¦ 10をBobにあげて30をユイに
        40 defence, give 10 #2 <- 防御40 贈与 Bob 10 ¦ 防御40Bobに贈与10
        15000 defence <- 防御1万5千 ¦ 防御一万五千
        100 defence <- 全力防御 ¦ 全部防御で ¦ ｶﾞｰﾄﾞ百
        truce <- 休戦 ¦ 休戦します。 ¦ 休戦でお願いします
    """,
    "othello": """
        g5 <- g5に置く ¦ ｇ５ ¦ 3をg5に置きます
        g5 except ne w <- g5、西と北東以外 ¦ g5に置いて左と右上は残す ¦ g5 除外 西 北東
    """,
    "life": """
        place d4 <- d4に置く ¦ 配置 d4
        destroy d4 <- d4を破壊 ¦ Bobのd4を壊す
        move d4 e5 <- d4からe5へ ¦ d4をe5に移動 ¦ e5にd4を動かす ¦ e5へd4から移動 ¦ d4を右上に動かす ¦ 移動 d4 e5
        t c3 n <- c3にTを北向きに置く ¦ 上向きのTをc3に置く ¦ T c3 北
        pass <- パス ¦ パスします
    """,
    "elementism": """
        weakness fire <- 弱点は火 ¦ 火を弱点にする
        give #3 <- ユイに渡す ¦ ユイに1枚あげる
        spell +fire +fire -air <- 火2枚を出して風を戻す ¦ 風を手札に戻して2枚の火を出す ¦ 呪文 +火 +火 -風
        spell +fire +fire +water <- 火2枚 水を出す ¦ 火を2枚と水を1枚置く
        disrupt #2 air <- Bobの風を妨害 ¦ 土でBobを妨害 ¦ Bobを土で妨害する ¦ 土でBobの風を妨害
        discard all <- 全部捨てる
        draw <- 1枚引く
        cast <- 呪文を唱える
    """,
    "poker": """
        bet Kh <- ハートのKをベット ¦ ハートのキング ¦ Khを賭ける
        summon Kh 7d hearts <- ハートのKとダイヤの7でハートを召喚 ¦ 攻撃力K♥・防御力7♦のハートで召喚
        fireball #2 <- Bobに火の玉 ¦ 相手にファイアボール
        attack 1 3 <- 1と3で攻撃 ¦ Bobを1番と3番で攻撃
        attack none <- 攻撃しない
        block 1 with 3, 2 with 4 <- 1を3で、2を4でブロック ¦ 3で1を、4で2をブロック
        block 1 with 3, 2 with 4 <- 3番が1番をブロック、4番が2番をブロック
    """,
    "exalted": """
        bid 4 <- 宣言4 ¦ 4を宣言 ¦ 四点宣言します
        bid 4 with foundation 2 <- 盤石の礎2 宣言4 ¦ 4宣言、盤石2 ¦ 盤石2で4宣言
        spend 2 with hand <- 神の一手でダイスを2個使う ¦ 2個使う＋神の一手
        attack <- Bobを攻撃
        heaven 0 <- 購入しない
    """,
    "never": """
        have <- ある ¦ はい、あります
        havent <- ない ¦ まだないです ¦ いいえ、ありません
        skip <- パス
    """,
}

REFUSED = {
    "psywar": """
        a gift or an attack <- Bobに10あげてユイに30 ¦ Bob 10あげて ユイ30
        Refused <- ユイに60あげない ¦ ユイカに60 ¦ 休戦？
    """,
    "life": "Refused <- e5にd4移動 ¦ d4に置かない",
    "elementism": "Refused <- +火 風を戻す",
    "exalted": "Refused <- 攻撃しない",
    "never": "Refused <- ないではない ¦ あるかも",
}
