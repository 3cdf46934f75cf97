"""Every command, autocomplete and button, at the usual size and at ten times: `python -m benchmarks.commands`."""

import asyncio
import time
from collections import defaultdict, deque
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.seeding import REFEREE, name, seed
from benchmarks.stall import worst_delay
from tests.support.tour import AS_FIRST, FIRST, take_tour
from tests.support.wire import limits
from tests.support.wire.process import BotProcess
from tests.support.wire.server import Discord

ROUNDS = 3
SHOWN = 8
SIZES = {"usual": (6, 6, 200), "large": (60, 140, 2000)}  # characters, extra kinds of item each, log entries
DEFERRED, BUTTON, SUBCOMMAND = 5, 2, 1
# Their answers' buttons and menus are pressed, and then those of what that brings, each kind once.
OPENERS = [
    ("newchar", {"name": "Squire"}),
    ("sheet", {"character": "Squire"}),
    ("call", {"ability": "Breath", "damage": "d6", "half": True}),
    ("fight", {"foes": "6 goblins, ogre"}),
    ("loot", {"things": "2d6 gp, 2 gems (50 gp each), rope"}),
    ("party split", {}),
    ("party show", {}),
    ("party inventory", {}),
    ("party muster", {}),
    ("inventory", {"holder": FIRST}),
    ("ref time", {}),
    ("effect", {"name": "blessed, 3 rounds", **AS_FIRST}),
    ("roll", {"dice": "d20", "secret": "referee"}),
    ("log", {}),
    ("undo", {}),
    ("help", {}),
]


def autocompleted(commands, path=""):
    for command in commands:
        for option in command.get("options", ()):
            if option["type"] == SUBCOMMAND:
                yield from autocompleted([option], f"{command['name']} ")
            elif option.get("autocomplete"):
                yield f"{path}{command['name']}", option["name"]


async def took(bot, said):
    """Until the answer itself, if it was deferred."""
    if said.type == DEFERRED:
        await bot.until(lambda: said.text)
        return time.perf_counter() - said.sent
    return said.latency


async def press_everything(bot, referee):
    pressed = set()
    for command, options in OPENERS:
        messages = deque([(await referee.slash(command, **options)).message])
        while messages:
            message = messages.popleft()
            for part in list(limits.walk(message.components)):
                kind = part.get("custom_id", "").partition(":")[0]
                if not kind or kind in pressed:
                    continue
                pressed.add(kind)
                data = {"component_type": part["type"], "custom_id": part["custom_id"]}
                if part["type"] != BUTTON:
                    data["values"] = [option["value"] for option in part["options"][: part["min_values"] or 1]]
                said = await referee.send(3, data, message)
                yield f"**{part.get('label') or part['placeholder']}** (`{kind}`)", await took(bot, said)
                messages += filter(None, [said.message, *said.followups])


async def measure(characters, kinds, entries):
    times = defaultdict(list)
    with TemporaryDirectory() as folder:
        env = {"ODDKEEPER_DATABASE": f"{folder}/db"}
        async with Discord(guilds=ROUNDS) as discord:
            for guild in discord.guilds:
                seed(Path(folder, "db"), [guild], characters, games=["oed"], more_kinds=kinds)
            async with BotProcess(discord, "benchmarks.stall:watched", "run", cwd=folder, env=env) as bot:
                assert await bot.ready(), bot.output
                referees = [discord.member(guild, REFEREE) for guild in discord.guilds]
                for _ in range(entries // 10):
                    await asyncio.gather(
                        *(referee.slash("coins add", amount="1", to=name(0)) for referee in referees * 10)
                    )
                seen = len(bot.output)
                for referee in referees:
                    async for command, said in take_tour(bot, discord, referee):
                        times[f"`/{command}`"].append(await took(bot, said))
                    async for button, seconds in press_everything(bot, referee):
                        times[button].append(seconds)
                    for command, option in autocompleted(discord.commands):
                        said = await referee.autocomplete(command, option, "r")
                        times[f"`/{command} {option}:` autocomplete"].append(said.latency)
                medians = {what: median(seconds) * 1000 for what, seconds in times.items()}
                return medians, worst_delay(bot.output[seen:])


async def main():
    (usual, _), (large, stall) = [await measure(*size) for size in SIZES.values()]
    both = sorted(large.keys() & usual.keys(), key=large.get, reverse=True)
    print("| the slowest | usual, ms | ten times the size, ms |\n|---|--:|--:|")
    for what in both[:SHOWN]:
        print(f"| {what} | {usual[what]:.0f} | {large[what]:.0f} |")
    kinds = {
        "commands": [what for what in both if what.endswith("`")],
        "buttons and menus": [what for what in both if what.endswith(")")],
        "autocompletes": [what for what in both if what.endswith("autocomplete")],
    }
    for kind, these in kinds.items():
        middles = (median(times[what] for what in these) for times in (usual, large))
        print(f"| the median of {len(these)} {kind} | {' | '.join(f'{middle:.1f}' for middle in middles)} |")
    print(f"\nAt ten times the size, the event loop's worst delay is {stall * 1000:.0f} ms.")


if __name__ == "__main__":
    asyncio.run(main())
