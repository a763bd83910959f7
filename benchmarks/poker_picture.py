"""How long Battle Poker's picture takes, in CPU time: `python -m benchmarks.poker_picture`."""

from statistics import median
from time import process_time

from cogs.poker.picture import draw, draw_parts
from rules.core.chance import Chance
from rules.poker.game import Poker
from rules.poker.options import PokerOptions
from rules.poker.view import PokerView

GAMES = 20


def views() -> list[PokerView]:
    """Every position of some games in which nobody attacks, so that the armies grow."""
    seen = []
    for number in range(GAMES):
        game = Poker(PokerOptions(life=1000), 2, Chance(f"{number:02x}"))
        while not game.outcome:
            seat = game.waiting()[0]
            seen.append(game.view(seat))
            game.play(seat, game.default_move(seat))
    return seen


def milliseconds(view: PokerView) -> float:
    start = process_time()
    draw(view)
    return (process_time() - start) * 1000


def main() -> None:
    positions = views()
    print(f"{len(positions)} pictures, with up to {max(len(view.field.creatures) for view in positions)} creatures")
    start = process_time()
    draw_parts()
    print(f"Drawing the parts ahead: {(process_time() - start) * 1000:.0f} ms")
    for name in "The first time", "Again":
        times = sorted(map(milliseconds, positions))
        print(f"{name}: median {median(times):.1f} ms, 99% {times[len(times) * 99 // 100]:.1f}, most {times[-1]:.1f}")


if __name__ == "__main__":
    main()
