"""What an install of the bot takes on disk: `python -m benchmarks.size`."""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent
LARGEST = 5


def pulled_in(requirements, extras=()):
    """The names of the distributions that these need on this system, at any depth."""
    names = set()
    for needed in map(Requirement, requirements):
        if not needed.marker or any(needed.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            installed = distribution(needed.name)
            names |= {installed.name} | pulled_in(installed.requires or (), needed.extras)
    return names


def megabytes(paths):
    return sum(path.stat().st_size for path in paths if path.is_file()) / 1e6


def main():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    names = pulled_in(project["project"]["dependencies"])
    sizes = {name: megabytes(file.locate() for file in distribution(name).files) for name in names}
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    sizes["oddkeeper"] = megabytes(path for package in packages for path in (ROOT / package).rglob("*"))
    print("| installed, without Python and pip | MB |\n|---|--:|")
    for name in sorted(sizes, key=sizes.get, reverse=True)[:LARGEST]:
        print(f"| {name} | {sizes[name]:.0f} |")
    print(f"| **all {len(sizes)} distributions** | **{sum(sizes.values()):.0f}** |")


if __name__ == "__main__":
    main()
