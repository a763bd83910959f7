"""Moves are read as people type them in Spanish and Japanese, and never as another move."""

from functools import partial

import pytest

from bot.languages import Translation, find_language
from rules.core.catalog import find_game
from rules.core.chance import Chance
from rules.core.names import Names
from rules.core.reader import is_resignation
from rules.core.translated_vocabulary import typing_in
from tests.rules.phrasings import misexplained, misread

NAMES = ["Ann", "Bob", "ユイ"]

READ = {
    ("psywar", "es"): """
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
    ("psywar", "ja"): """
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
    ("othello", "es"): """
        g5 <- pongo en g5 ¦ un 3 en g5 ¦ juego la ficha en G5
        g5 except ne w <- g5 excepto oeste y noreste ¦ g5 sin convertir o, ne
    """,
    ("othello", "ja"): """
        g5 <- g5に置く ¦ ｇ５ ¦ 3をg5に置きます
        g5 except ne w <- g5、西と北東以外 ¦ g5に置いて左と右上は残す ¦ g5 除外 西 北東
    """,
    ("life", "es"): """
        place d4 <- pongo una ficha en d4 ¦ colocar d4
        destroy d4 <- destruir d4 ¦ quito la ficha de Bob en d4
        move d4 e5 <- mover de d4 a e5 ¦ muevo d4 al noreste ¦ mover a e5 desde d4
        t c3 w <- t en c3 hacia el oeste ¦ t c3 o
        pass <- paso ¦ paso mi turno
    """,
    ("life", "ja"): """
        place d4 <- d4に置く ¦ 配置 d4
        destroy d4 <- d4を破壊 ¦ Bobのd4を壊す
        move d4 e5 <- d4からe5へ ¦ d4をe5に移動 ¦ e5にd4を動かす ¦ e5へd4から移動 ¦ d4を右上に動かす ¦ 移動 d4 e5
        t c3 n <- c3にTを北向きに置く ¦ 上向きのTをc3に置く ¦ T c3 北
        pass <- パス ¦ パスします
    """,
    ("elementism", "es"): """
        weakness ether <- mi debilidad es el éter ¦ eter
        give #2 <- le doy una carta a Bob
        spell +fire +fire -air <- bajo dos de fuego y recojo un aire ¦ hechizo +fuego +fuego -aire
        disrupt #2 air <- sabotear el aire de Bob ¦ saboteo a Bob con tierra
        draw <- robo una carta
        cast <- ¡lanzo mi hechizo!
    """,
    ("elementism", "ja"): """
        weakness fire <- 弱点は火 ¦ 火を弱点にする
        give #3 <- ユイに渡す ¦ ユイに1枚あげる
        spell +fire +fire -air <- 火2枚を出して風を戻す ¦ 風を手札に戻して2枚の火を出す ¦ 呪文 +火 +火 -風
        spell +fire +fire +water <- 火2枚 水を出す ¦ 火を2枚と水を1枚置く
        disrupt #2 air <- Bobの風を妨害 ¦ 土でBobを妨害 ¦ Bobを土で妨害する ¦ 土でBobの風を妨害
        discard all <- 全部捨てる
        draw <- 1枚引く
        cast <- 呪文を唱える
    """,
    ("poker", "es"): """
        bet Kh <- apuesto el rey de corazones ¦ apostar K♥
        bet Ac <- apuesto el as de treboles
        summon As 7d spades <- invocar As 7d picas ¦ invoco con el as de picas y el siete de diamantes, picas
        fireball #2 <- bola de fuego a Bob ¦ bola de fuego al rival
        attack 1 2 <- ataco con uno y dos ¦ atacar a Bob con las criaturas 1 y 2
        attack none <- no ataco
        block 1 with 3 <- bloquear a 1 con 3 ¦ la 3 bloquea a la 1
    """,
    ("poker", "ja"): """
        bet Kh <- ハートのKをベット ¦ ハートのキング ¦ Khを賭ける
        summon Kh 7d hearts <- ハートのKとダイヤの7でハートを召喚 ¦ 攻撃力K♥・防御力7♦のハートで召喚
        fireball #2 <- Bobに火の玉 ¦ 相手にファイアボール
        attack 1 3 <- 1と3で攻撃 ¦ Bobを1番と3番で攻撃
        attack none <- 攻撃しない
        block 1 with 3, 2 with 4 <- 1を3で、2を4でブロック ¦ 3で1を、4で2をブロック
        block 1 with 3, 2 with 4 <- 3番が1番をブロック、4番が2番をブロック
    """,
    ("exalted", "es"): """
        bid 4 with eye <- pujo cuatro con Ojo del cielo ¦ ojo, pujar 4
        spend 2 with twin 3 <- gasto 2 dados con tecnica de los dos ojos 3
        heaven 0 <- no comprar
        yield <- cedo
    """,
    ("exalted", "ja"): """
        bid 4 <- 宣言4 ¦ 4を宣言 ¦ 四点宣言します
        bid 4 with foundation 2 <- 盤石の礎2 宣言4 ¦ 4宣言、盤石2 ¦ 盤石2で4宣言
        spend 2 with hand <- 神の一手でダイスを2個使う ¦ 2個使う＋神の一手
        attack <- Bobを攻撃
        heaven 0 <- 購入しない
    """,
    ("never", "es"): """
        have <- sí ¦ Yo si ¦ sí, lo he hecho
        havent <- yo no ¦ todavía no
        abstain <- me abstengo
    """,
    ("never", "ja"): """
        have <- ある ¦ はい、あります
        havent <- ない ¦ まだないです ¦ いいえ、ありません
        skip <- パス
    """,
}

REFUSED = {
    ("psywar", "es"): """
        Did you mean <- 40 defenza, 60 a Bob
        Nobody here is called “pepe” <- 40 defensa, 60 a Pepe
        I cannot read <- no tregua ¦ ¿tregua? ¦ 30 a cada uno
    """,
    ("psywar", "ja"): """
        a gift or an attack <- Bobに10あげてユイに30 ¦ Bob 10あげて ユイ30
        Refused <- ユイに60あげない ¦ ユイカに60 ¦ 休戦？
    """,
    ("life", "ja"): "Refused <- e5にd4移動 ¦ d4に置かない",
    ("elementism", "ja"): "Refused <- +火 風を戻す",
    ("exalted", "es"): "Refused <- no atacar",
    ("exalted", "ja"): "Refused <- 攻撃しない",
    ("poker", "es"): "That could mean <- invocar Kh as corazones",
    ("never", "ja"): "Refused <- ないではない ¦ あるかも",
}


def read(key, language, text):
    rules = find_game(key)
    names = Names(NAMES[: rules.most_seats])
    with typing_in(key, language):
        return rules(rules.options_model(), len(names), Chance("00")).parse(1, text, names)


@pytest.mark.parametrize(("key", "code"), READ)
def test_moves_are_read_as_people_type_them(key, code):
    assert misread(partial(read, key, find_language(code)), READ[key, code]) == {}


@pytest.mark.parametrize(("key", "code"), REFUSED)
def test_what_is_doubtful_is_refused(key, code):
    assert misexplained(partial(read, key, find_language(code)), REFUSED[key, code]) == {}


@pytest.mark.parametrize(("key", "text"), [("life", "poner d4"), ("othello", "pongo en d4")])
def test_a_language_is_read_only_while_it_is_in_use(key, text):
    assert read(key, find_language("es"), text)
    assert misexplained(partial(read, key, find_language("en")), f"cannot read <- {text}") == {}


def test_a_player_resigns_in_either_language():
    with typing_in("psywar", find_language("es"), find_language("ja")):
        assert all(map(is_resignation, ["Me rindo.", "投了します", "I resign"]))
        assert not any(map(is_resignation, ["no me rindo", "¿me rindo?", "投了しない", "tregua"]))
    assert not is_resignation("me rindo")


def test_any_catalogue_can_add_words_and_a_clash_with_english_is_refused(tmp_path):
    entries = {"place": "poser|kill", "(word order)": "nonsense\\nA = \\nA place = place A", "(numbers)": "x = y\\n="}
    lines = (f'msgctxt "typed in life"\nmsgid "{key}"\nmsgstr "{words}"\n' for key, words in entries.items())
    (tmp_path / "fr.po").write_text("\n".join(lines), "utf-8")
    in_french = partial(read, "life", Translation("fr", [tmp_path]))
    assert misread(in_french, "place d4 <- poser d4 ¦ d4 poser ¦ put d4") == {}
    assert misexplained(in_french, "That could mean <- kill d4") == {}
