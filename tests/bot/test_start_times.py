from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.languages import find_language
from bot.ui.start_times import next_weekly, read_start
from bot.ui.time_zones import find_zone
from rules.core.i18n import using_language
from rules.core.refusals import Illegal

MADRID = ZoneInfo("Europe/Madrid")
HOUR = 3600


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=MADRID).timestamp()


WEDNESDAY = at("2027-03-24 18:00")
"""The clocks go forward on the Sunday after, from 02:00 to 03:00."""

SAID = {
    "03-24 18:00": {"en": "now", "es": "ahora", "ja": "今すぐ"},
    "03-24 18:30": {
        "en": "in 30m|30 mins|in half an hour",
        "es": "en 30 min|dentro de media hora",
        "ja": "30分後",
        "tr": "30 dk sonra",
    },
    "03-24 19:30": {
        "en": "in 1h30|in 1.5 hours|1 hr 30 min from now",
        "es": "en 1 hora y 30 minutos",
        "fr": "dans une heure et demie",
        "ja": "1時間半後",
        "zh_CN": "一个半小时后",
    },
    "03-24 19:45": {
        "en": "quarter to 8pm|a quarter to 20",
        "de": "Viertel vor acht abends|dreiviertel 8 abends",
        "es": "a las ocho menos cuarto de la tarde",
        "fr": "vingt heures moins le quart",
        "ja": "20時15分前",
        "pt_BR": "quinze para as oito da noite",
        "ru": "без четверти восемь вечера",
        "tr": "akşam 8'e çeyrek var",
        "zh_CN": "晚上差一刻八点",
    },
    "03-24 20:15": {"en": "quarter past 8pm", "de": "Viertel nach acht abends", "tr": "20'yi çeyrek geçe"},
    "03-24 23:30": {"en": "half past 11pm", "de": "halb zwölf abends|heute Abend um halb 12"},
    "03-24 23:45": {"en": "quarter to midnight", "fr": "minuit moins le quart"},
    "03-25 00:00": {"en": "tonight at 12", "es": "a las 12 de la noche", "zh_CN": "晚上12点"},
    "03-31 20:00": {
        "en": "next wed 8pm",
        "de": "nächsten Mittwoch 20 Uhr|31.03. 20:00|31.3.2027 20.00|20 Uhr am 31.3.",
        "fr": "mercredi prochain 20h",
        "ja": "次の水曜 20時",
        "ru": "в следующую среду в 20:00|31.03 20:00",
    },
    "03-24 20:10": {"de": "20.10|Mi 20.10 Uhr"},
    "03-25 07:30": {"de": "halb acht|morgen früh halb 8"},
    "03-24 20:00": {
        "en": "20:00|8pm|in two hours|tonight at 8|today 8 P.M.|2000|wed 20",
        "es": "esta noche a las 8|20h",
        "ja": "20時|午後八時",
        "ru": "через два часа",
        "zh_CN": "两个小时后|今晚八点",
    },
    "03-25 08:30": {"en": "8:30|8.30am", "es": "mañana a las 8 y media de la mañana", "ja": "明日の朝８時半|8時30分"},
    "03-25 12:00": {
        "en": "noon|12pm|thurs 12:00",
        "es": "jueves al mediodía",
        "ja": "木曜日の正午",
        "ru": "чт в полдень",
    },
    "03-25 12:30": {"fr": "demain midi et demi", "zh_CN": "明天中午十二点半"},
    "03-25 20:00": {
        "en": "tomorrow 8pm|8pm tomorrow",
        "es": "manana 8pm|tomorrow 8pm",
        "ja": "明日 午後8時",
        "tr": "yarın akşam 8",
    },
    "03-26 20:00": {
        "de": "Fr 20:00|am Freitag um 20 Uhr|Freitag 8 Uhr abends|26. März 20:00|in 2 Tagen und 2 Stunden",
        "ru": "пт 20:00|в пятницу в 8 вечера",
        "tr": "cuma 20:00|Cuma akşam 8'de|cuma günü saat 20.00|50 saat sonra",
        "en": "fri 20:00|Friday at 8 o'clock pm",
        "es": "el viernes a las 20:00",
        "ja": "金 20:00|金曜20時",
        "zh_CN": "周五20:00|星期五晚上8点|3月26日20点00分|3月26号晚8点|50个小时后",
    },
    "03-26 20:15": {"fr": "vendredi huit heures et quart du soir", "zh_CN": "后天晚上八点一刻|礼拜五二十点十五分"},
    "03-26 20:30": {
        "en": "day after tomorrow 8:30pm",
        "fr": "20h30 vendredi|20h30 le 26 mars|après-demain à vingt heures trente|26/03 20h30",
        "pt_BR": "20h30 depois de amanhã|sexta às oito e meia da noite",
        "zh_CN": "周五二十点半|三月二十六日晚上八点半|3/26 20:30",
    },
    "03-27 00:00": {"en": "fri midnight|sat 12am"},
    "03-28 19:00": {"en": "in 96 hours"},
    "03-28 18:00": {"en": "in 4 days|sun 6pm", "ja": "4日後|日曜 18時"},
    "03-30 20:00": {
        "en": "30 mar 20:00|8pm March 30th|2027-03-30 20:00",
        "fr": "20h 30 mars",
        "es": "mar 20:00|30 de marzo 20:00",
    },
    "03-31 17:00": {"en": "wed 17:00|wed 31 March 2027, 5pm", "ja": "3月31日 17時|3月31日(水) 17:00"},
}


@pytest.mark.parametrize("meant", SAID)
def test_a_time_is_read_as_people_say_it(meant):
    for language, texts in SAID[meant].items():
        with using_language(find_language(language)):
            for text in texts.split("|"):
                assert read_start(text, MADRID, WEDNESDAY) == at(f"2027-{meant}"), text


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        ("|soon|fri|25:00|20:61|13am|30 feb 20:00|in 30|fri 20:00 EST|3/4 20:00|in -5m|mon 30 mar 9:00", "cannot read"),
        ("24 9999-12-31|quarter to 8:30|tomorrow night at 1|quarter to 0 0001-1-1", "cannot read"),
        ("today 17:00|2026-01-01 10:00", "has passed"),
        ("in 9999 weeks|9999-12-31 10:00", "more than a year"),
        ("sun 2:30", "skip that time"),
    ],
)
def test_a_time_is_refused_with_its_cause(texts, cause):
    for text in texts.split("|"):
        with pytest.raises(Illegal, match=cause):
            read_start(text, MADRID, WEDNESDAY)


@settings(deadline=None)
@given(
    st.lists(st.sampled_from([*"0129:.- hm٣", "24", "in", "pm", "fri", "dec", "9999-12-31", "0001-1-1"]), max_size=8)
)
def test_no_text_gives_a_time_in_the_past_or_a_crash(pieces):
    with suppress(Illegal):
        assert read_start("".join(pieces), MADRID, WEDNESDAY) >= WEDNESDAY


def test_an_hour_that_comes_twice_means_the_next_of_the_two():
    first = at("2027-10-31 02:30")
    assert read_start("2:30", MADRID, first - 60) == first
    assert read_start("2:30", MADRID, first + 60) == first + HOUR
    assert read_start("in 30m", MADRID, first + HOUR) == first + 1.5 * HOUR


def test_a_weekly_time_keeps_to_the_clocks_and_skips_the_weeks_that_were_missed():
    assert next_weekly(WEDNESDAY, MADRID, WEDNESDAY) == at("2027-03-31 18:00") == WEDNESDAY + 167 * HOUR
    assert next_weekly(WEDNESDAY, MADRID, at("2027-04-08 10:00")) == at("2027-04-14 18:00")


def test_a_zone_is_found_by_its_city_country_name_or_offset():
    found = {"new york": "America/New_York", "europe/madrid": "Europe/Madrid", "France": "Europe/Paris"}
    found |= {"São Paulo": "America/Sao_Paulo", "GMT+2": "Etc/GMT-2", "utc-5": "Etc/GMT+5", "東京": "Asia/Tokyo"}
    found |= {"UTC+02:00": "Etc/GMT-2", "GMT-0500": "Etc/GMT+5", "UTC+10": "Etc/GMT-10", "UTC+0": "UTC"}
    found |= {"San Francisco": "America/Los_Angeles", "北京": "Asia/Shanghai", "munchen": "Europe/Berlin"}
    with pytest.raises(Illegal, match=r"UTC\+2\.$"):
        find_zone("EST")
    with pytest.raises(Illegal, match=r"Did you mean UTC\+2"):
        find_zone("UTC+2h")
    with using_language(find_language("ja")):
        assert {text: find_zone(text).key for text in found} == found
    for text in ("EST", "", "../zone.tab"):
        with pytest.raises(Illegal, match="do not know that time zone"):
            find_zone(text)
