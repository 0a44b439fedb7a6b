"""Python runs this before the image's own entrypoint, which then talks to the stand-in."""

import os

import discord.gateway
import discord.http
import yarl

port = int(os.environ["STAND_IN_PORT"])
discord.http.Route.BASE = f"http://127.0.0.1:{port}/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")
