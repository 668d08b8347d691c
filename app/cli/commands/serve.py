"""The command that serves the arcade over HTTP. It needs no save."""

from contextlib import suppress
from typing import Annotated

import typer

from app.play.arcade.wire import USUAL_PORT

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = USUAL_PORT,
) -> None:
    """Serve the arcade's games to programs and windows on this machine."""
    from app.play.arcade.catalog import arcade_games
    from app.server.lobby import Lobby
    from app.server.run import Server

    server = Server(Lobby(arcade_games()), port)
    with suppress(KeyboardInterrupt):
        print(f"Serving the arcade at {server.address} (Ctrl+C stops it)", flush=True)
        server.listen()
