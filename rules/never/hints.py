"""Ideas for a speaker who is stuck. Each suits all ages."""

from typing import Literal, TypeAlias

from rules.core.i18n import N_, tr
from rules.never.moves import Statement

Topic: TypeAlias = Literal["anything", "books", "thoughts"]

PROMPTS: dict[Topic, str] = {
    "anything": N_("Name something that you have never done."),
    "books": N_("Name a book, or a kind of book, that you have never read."),
    "thoughts": N_("Name a thought that you have never had."),
}

_SENTENCES: dict[Topic, tuple[str, ...]] = {
    "anything": (
        N_("Never flown a kite"),
        N_("Never baked a loaf of bread"),
        N_("Never stayed up to watch the sun rise"),
        N_("Never grown something from a seed"),
        N_("Never sewn on a button"),
        N_("Never slept in a tent"),
        N_("Never sent a postcard"),
        N_("Never learnt a card trick"),
        N_("Never finished a jigsaw of 1,000 pieces"),
        N_("Never sung in front of strangers"),
        N_("Never skimmed a stone"),
        N_("Never folded a paper crane"),
        N_("Never been to the cinema alone"),
        N_("Never eaten with chopsticks"),
        N_("Never mended a puncture"),
        N_("Never kept a diary for a week"),
        N_("Never played a whole game of chess"),
        N_("Never made pancakes"),
        N_("Never found the Pole Star or the Southern Cross"),
        N_("Never built a sandcastle"),
        N_("Never visited my nearest museum"),
        N_("Never gone a whole day without a screen"),
        N_("Never written a fan letter"),
        N_("Never been ice skating"),
        N_("Never drawn a self-portrait"),
        N_("Never asked a grandparent about their childhood"),
        N_("Never picked fruit from a tree"),
        N_("Never ordered a meal in another language"),
        N_("Never finished a crossword"),
        N_("Never learnt my neighbours’ names"),
    ),
    "books": (
        N_("Never read The Hobbit"),
        N_("Never read Pride and Prejudice"),
        N_("Never read a Sherlock Holmes story"),
        N_("Never read Alice’s Adventures in Wonderland"),
        N_("Never read The Little Prince"),
        N_("Never read Frankenstein"),
        N_("Never read the Odyssey"),
        N_("Never read Treasure Island"),
        N_("Never read Anne of Green Gables"),
        N_("Never read Charlotte’s Web"),
        N_("Never read Journey to the West"),
        N_("Never read a tale from the Thousand and One Nights"),
        N_("Never read Around the World in Eighty Days"),
        N_("Never read a Moomin book"),
        N_("Never read anything by Dickens"),
        N_("Never read anything by Agatha Christie"),
        N_("Never read anything by Ursula Le Guin"),
        N_("Never read a Discworld novel"),
        N_("Never read a whole Shakespeare play"),
        N_("Never read a book of poems"),
        N_("Never read a graphic novel"),
        N_("Never read a biography"),
        N_("Never read a book in a second language"),
        N_("Never read a science book for fun"),
        N_("Never read the same book three times"),
    ),
    "thoughts": (
        N_("Never wondered whether you and I see the same blue"),
        N_("Never planned how I would spend a fortune"),
        N_("Never imagined what my pet would say"),
        N_("Never thought about which superpower I would pick"),
        N_("Never wondered what I would tell my younger self"),
        N_("Never rehearsed a prize speech in my head"),
        N_("Never wondered whether I am dreaming right now"),
        N_("Never made up a life story for a passer-by"),
        N_("Never thought about living on another planet"),
        N_("Never felt sorry for an object"),
        N_("Never wondered who lived in my home before me"),
        N_("Never picked a different name for myself"),
        N_("Never planned what to take to a desert island"),
        N_("Never wondered what lies beyond the universe"),
        N_("Never imagined my parents as children"),
        N_("Never thought that a teacher was right after all"),
        N_("Never wondered how a word came to mean what it does"),
        N_("Never designed my dream house in my head"),
        N_("Never thought about which century I would visit"),
        N_("Never wondered what a baby dreams about"),
        N_("Never seen a face in a cloud"),
        N_("Never thought of the perfect reply a day too late"),
        N_("Never wondered whether fish get thirsty"),
        N_("Never imagined being a hundred years old"),
        N_("Never thought about writing a book"),
    ),
}
HINTS = {topic: tuple(each.removeprefix("Never ") for each in sentences) for topic, sentences in _SENTENCES.items()}
"""Each is what follows “never”."""
_TRANSLATED = {sentence for sentences in _SENTENCES.values() for sentence in sentences}


def shown(statement: Statement) -> str:
    """Returns the sentence to show. A hint is stored in English and shown in the reader's language."""
    return tr(statement.sentence) if statement.sentence in _TRANSLATED else statement.sentence
