"""`oddkeeper`, printing each SQL statement that its actions run."""

import os

from bot.cli import app
from bot.store.connection import Connection


def main():
    attempt = Connection._attempt

    def traced(connection, sql, job):
        sql.set_trace_callback(lambda statement: os.write(1, f"SQL {' '.join(statement.split())}\n".encode()))
        return attempt(connection, sql, job)

    Connection._attempt = traced
    app()
