"""A Discord on 127.0.0.1, HTTP and gateway, for running the bot as a real process. Linux only; one shard.

    from loopback.process import BotProcess
    from loopback.server import open_discord

    async with open_discord() as discord, BotProcess(discord, folder, bot_delay=0) as bot:
        channel = discord.world.add_channel(discord.world.add_guild("The Snug"))
        ana = discord.world.add_user("Ana")
        await bot.start()  # `parlour run`, until it is on the gateway
        lobby = await discord.slash(ana, channel, "sequence play", bots=1).shown()
        board = await discord.tap(ana, lobby, lobby.seen.button("Start")).shown()
        await bot.stop()  # SIGTERM, and its exit code; `bot.kill()` is `kill -9`, and `bot.log` has its output

`discord.requests` lists every request, `discord.gateway.logins` counts logins, `discord.latency` slows each request,
and `discord.faults` makes things go wrong. `group.py` has players. To start the process yourself, run `launcher.py`
with `discord.environment` in its environment.

Nothing is imported here, since the bot's own process and its workers import this package.
"""
