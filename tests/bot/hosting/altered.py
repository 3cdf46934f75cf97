"""The real command, on a machine that differs in one way."""

import sqlite3

import discord

from bot.cli import app


def over_tls():
    discord.http.Route.BASE = discord.http.Route.BASE.replace("http://127.0.0.1", "https://127.0.0.1")
    app()


def with_old_sqlite():
    sqlite3.sqlite_version, sqlite3.sqlite_version_info = "3.31.1", (3, 31, 1)
    app()
