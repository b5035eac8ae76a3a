"""Rewrites the manual's tables between `<!-- name -->` markers: `python scripts/reference.py`."""

import re
from pathlib import Path

from scripts.tables.api import api_tables
from scripts.tables.guides import guide_tables

PAGES = [Path(__file__).parents[1] / f"docs/{name}.md" for name in ("reference", "raid", "levels")]
MARKED = re.compile(r"(?<=<!-- )(?!end)(\w+) -->\n.*?(?=<!-- end)", re.DOTALL)


def rewritten(page):
    made = api_tables() | guide_tables()
    return MARKED.sub(lambda at: "\n".join([f"{at[1]} -->", "", *made[at[1]], "\n"]), page)


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(rewritten(page.read_text("utf-8")), "utf-8")
