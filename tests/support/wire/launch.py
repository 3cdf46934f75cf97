"""Run a bot against the loopback server: python -m tests.support.wire.launch <port> <module:attribute> [args...]"""

import pkgutil
import sys


async def no_wait(*_, **__):
    pass


def main(port, target, *args):
    import discord  # here, because spawned workers import this module and should stay as light as in production
    import yarl

    discord.http.Route.BASE = f"http://127.0.0.1:{int(port)}/api/v10"  # webhooks use the same Route
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{int(port)}/")
    discord.Client.before_identify_hook = no_wait
    sys.argv = [target, *args]
    return pkgutil.resolve_name(target)()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
