"""The `oddkeeper` command. Each subcommand imports what it needs, so that the quick ones start quickly."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

from rules.refusal import Refusal
from rules.text.markdown import plain

if TYPE_CHECKING:
    from bot.settings import Settings

DICE_MAY_START_WITH_A_MINUS = {"ignore_unknown_options": True}
MAX_DISCORD_ID = 2**63 - 1


class _Refusing(TyperGroup):
    """Prints a refusal as its sentence, with no traceback."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            _fail(str(refusal))


# A traceback's locals could show the token.
app = typer.Typer(cls=_Refusing, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def main() -> None:
    """A Discord bot for old-school tabletop games."""
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Windows redirects output in a code page that has no 🎲


@app.command()
def run() -> None:
    """Run the bot, with the settings in the environment or in .env."""
    from bot.app import create_bot
    from bot.hosting.run import serve

    if sys.platform == "win32":  # which uvloop is not made for
        asyncio.run(serve(_settings(), create_bot))
    else:
        import uvloop

        uvloop.run(serve(_settings(), create_bot))


@app.command()
def demo(
    game: Annotated[str, typer.Option(help="Such as odd, project-odd or oed.")] = "odd",
    serve: Annotated[bool, typer.Option(help="After the scene, go on playing in the browser.")] = True,
    browser: Annotated[bool, typer.Option(help="Open the page by itself.")] = True,
) -> None:
    """Try the bot at a local table, with no token and no network."""
    from rules.games.registry import GAMES
    from rules.text.names import pick

    try:
        from bot.demo.server import play
    except ModuleNotFoundError:
        _fail('The demo is an extra. In the project\'s folder, run: pip install ".[demo]"')
    with suppress(KeyboardInterrupt):
        asyncio.run(play(pick(game, GAMES, "game"), serve=serve, browser=browser))


@app.command(context_settings=DICE_MAY_START_WITH_A_MINUS)
def roll(dice: Annotated[list[str] | None, typer.Argument(help="Such as 4d6kh3x6; d20 if left out.")] = None) -> None:
    """Roll dice. Dropped ones are shown in brackets."""
    from rules.dice import roll as roll_dice

    for result in roll_dice(" ".join(dice or ["d20"])):
        verdict = ""
        if result.success is not None:
            verdict = f" {result.comparison} {'Success' if result.success else 'Failure'}"
        label = f"{result.label}: " if result.label else ""
        typer.echo(label + plain(f"{result.detail} = {result.total}{verdict}"))
        if result.note:
            typer.echo(result.note, err=True)


@app.command(context_settings=DICE_MAY_START_WITH_A_MINUS)
def odds(dice: Annotated[list[str], typer.Argument(help='Such as 4d6kh3, or "d20+5 >= 14".')]) -> None:
    """Work out a roll's exact chances."""
    from bot.cogs.odds.views import as_text

    typer.echo(as_text(" ".join(dice)))


@app.command()
def backup(
    to: Annotated[Path | None, typer.Argument(help="A new file; by default, one beside the daily backups.")] = None,
) -> None:
    """Copy the database. It is safe while the bot runs."""
    from bot.store.files import maintenance
    from bot.store.files.backups import copy_database, folder_of

    database = _settings().database
    name = f"{database.stem}-manual-{datetime.now(UTC):%Y-%m-%d-%H%M%S}.db"
    if to is None:
        target = folder_of(database) / name
    elif to.is_dir():
        target = to / name
    else:
        target = to
    if target.exists():
        _fail(f"{target} is there already. Name a new file.")
    with _explaining(f"{database} could not be copied to {target}."):
        maintenance.require_present(database)
        copy_database(database, target)
    typer.echo(f"Backed up to {target}")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place. Stop the bot first. What was there is kept."""
    from bot.store.files import maintenance

    database = _settings().database
    with _explaining(f"{file} could not be restored."):
        aside = maintenance.restore(file, database, datetime.now(UTC))
    typer.echo(f"Restored {database}." + (f" What was there is now {aside}" if aside else ""))


@app.command()
def start_afresh() -> None:
    """Begin with an empty database, where the old one is lost."""
    from bot.store.files import backups, maintenance

    database = _settings().database
    with _explaining(f"{database} could not be made."):
        maintenance.start_afresh(database, datetime.now(UTC))
    typer.echo(f"Made an empty database at {database}.")
    if backups.automatic(database):
        typer.echo(f"The old backups in {backups.folder_of(database)} expire as usual. Move any that you want to keep.")


@app.command()
def forget(
    user: Annotated[int | None, typer.Option(min=1, max=MAX_DISCORD_ID, metavar="ID", help="A user's id.")] = None,
    server: Annotated[int | None, typer.Option(min=1, max=MAX_DISCORD_ID, metavar="ID", help="A server's id.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Don't ask first.")] = False,
) -> None:
    """Erase a user, a whole server, or with both a user in one server. It is safe while the bot runs."""
    from bot.hosting import forgetting

    subject, database = forgetting.Subject(user, server), _settings().database
    with _explaining(f"The database at {database} can't be used."):
        if not (found := asyncio.run(forgetting.survey(database, subject))):
            _fail(f"Nothing is stored of {subject}.")
        typer.echo("\n  ".join([f"Stored of {subject}:", *found]))
        if user is not None:
            typer.echo("Their characters' goods go to the stash.")
        if not yes:
            typer.confirm("Erase it, for good?", abort=True)
        asyncio.run(forgetting.erase(database, subject))
    typer.echo(f"Forgot {subject}. Backups hold it until they expire, and your own copies until you delete them.")


@app.command()
def doctor() -> None:
    """Check the settings, the database, its backups and the Discord application, and say what to fix."""
    from bot.hosting.doctor import Verdict, findings

    healthy = True
    for verdict, text in findings(_settings()):
        typer.echo(f"{verdict:4} {text}")
        healthy &= verdict is not Verdict.FIX
    raise typer.Exit(0 if healthy else 1)


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    from bot.store.errors import diagnosis

    try:
        yield
    except Exception as error:
        if advice := diagnosis(error):
            _fail(f"{failure} {advice}")
        raise


def _settings() -> "Settings":
    from bot.hosting.reading_settings import read_settings

    return read_settings()


def _fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)
