"""Circumstances that are chosen along with a name, as in `Dagger (backstab)`."""

import re
from collections.abc import Collection

from rules.text.lists import split_list
from rules.text.spelling import fold


def split_scenes(typed: str, known: Collection[str]) -> tuple[str, list[str]]:
    """Brackets that hold anything else, as in `Wand (3 charges)`, are part of the name."""
    name, scenes = typed.strip(), list[str]()
    while last := re.search(r"\(([^()]+)\)$", name):
        named = [fold(scene).replace("-", " ") for scene in split_list(last[1])]
        if not named or any(scene not in known for scene in named):
            break
        name, scenes = name[: last.start()].strip(), named + scenes
    for scene in known:  # the brackets may be left out
        if fold(name).replace("-", " ").endswith(f" {scene}"):
            name, scenes = name[: -len(scene)].strip(" ,"), [scene, *scenes]
    return name, list(dict.fromkeys(scenes))
