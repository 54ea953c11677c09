"""A small grid of squares named a1, b1 and so on, with orthogonal steps."""

from string import ascii_lowercase


class Squares:
    def __init__(self, columns: int, rows: int) -> None:
        # Both counted from 0.
        self.place = {f"{ascii_lowercase[x]}{y + 1}": (x, y) for x in range(columns) for y in range(rows)}
        self.distance = {
            square: {other: abs(x - ox) + abs(y - oy) for other, (ox, oy) in self.place.items()}
            for square, (x, y) in self.place.items()
        }
        self.neighbours = {
            square: tuple(other for other, steps in distances.items() if steps == 1)
            for square, distances in self.distance.items()
        }

    def row(self, number: int) -> list[str]:
        return [square for square, (_, y) in self.place.items() if y + 1 == number]
