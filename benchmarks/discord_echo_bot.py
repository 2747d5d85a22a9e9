"""The baseline on Discord: discord.py, used in its ordinary way, repeats a slash command."""

import os

import discord


def main() -> None:
    client = discord.Client(intents=discord.Intents(guilds=True))
    tree = discord.app_commands.CommandTree(client)

    @tree.command(description="Repeats the text")
    async def echo(interaction: discord.Interaction, text: str) -> None:
        await interaction.response.send_message(text)

    @client.event
    async def on_connect() -> None:
        await tree.sync()

    client.run(os.environ["GAMENIGHT_DISCORD_TOKEN"], log_handler=None)


if __name__ == "__main__":
    main()
