"""How a record plays, in a form that can be stored and compared."""

import hashlib

from rules.core.record import Playback, Record


def how_it_plays(record):
    """The result, and a digest of every position on the way. Wording is left out, since it may change."""
    playback, digest = Playback(Record.model_validate(record)), hashlib.sha256()
    game = playback.match.game
    for _, step in playback:
        position = tuple(step.entry), game.decision, game.waiting(), sorted(game.out), sorted(game.scores().items())
        digest.update(repr(position).encode())
    return {
        "winners": game.outcome and list(game.outcome.winners),
        "scores": list(game.scores().values()),
        "positions": digest.hexdigest()[:16],
    }
