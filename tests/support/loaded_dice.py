import random


class LoadedDice:
    """A `throw` that shows the faces it was given, in order, and then seeded ones."""

    def __init__(self, *faces, seed=1):
        self.faces = list(faces)
        self.thrown = 0
        self._random = random.Random(seed)

    def load(self, *faces):
        self.faces = list(faces)

    def __call__(self, count, sides):
        self.thrown += count
        faces = [self.faces.pop(0) if self.faces else self._random.randint(1, sides) for _ in range(count)]
        assert all(1 <= face <= sides for face in faces), f"a d{sides} can't show {faces}"
        return faces
