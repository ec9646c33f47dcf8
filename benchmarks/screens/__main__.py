"""`python -m benchmarks.screens [TOUR...]` writes the pictures to `screens/`."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from benchmarks.screens import finding, men, moderation, party, puzzles, standings
from benchmarks.screens.camera import Camera
from bot.demo.preview import LivePreview
from bot.demo.server import USERS
from testkit.browser import open_page
from testkit.club import Club
from testkit.seeding import seed_everything

TOURS = {
    "men": men.tour,
    "corners": men.corners,
    "party": party.tour,
    "commands": men.commands,
    "finding": finding.tour,
    "moderation": moderation.tour,
    "guide": finding.guide_tour,
    "standings": standings.tour,
    "lessons": puzzles.lessons,
    "puzzle": puzzles.tour,
}


async def capture(name: str, folder: Path) -> None:
    seed_everything(setattr, name)
    with tempfile.TemporaryDirectory() as data:
        club = Club(Path(data))
        club.env.backend.bot_user.name = "Monstertable"
        await club.open()
        try:
            viewers = [club.friend(user).actor for user in USERS]
            preview = LivePreview(club.channel, viewers)
            async with preview, open_page(preview.url) as page:
                camera = Camera(folder, preview, page)
                await TOURS[name](club, camera)
                print(f"{camera.taken} screens in {folder}")
        finally:
            await club.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help=f"any of {', '.join(TOURS)}; default: all")
    for name in parser.parse_args().tours or TOURS:
        folder = Path("screens", name)
        folder.mkdir(parents=True, exist_ok=True)
        asyncio.run(capture(name, folder))


if __name__ == "__main__":
    main()
