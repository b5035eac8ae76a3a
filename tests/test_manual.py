"""What holds for every page of the manual."""

import re
from pathlib import Path

import pytest

from resources.hive.bugs import BOSSES, BUGS
from resources.hive.sectors import SECTORS
from systems.upgrades import UPGRADES

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_leads_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8").lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]


def test_the_guide_to_the_raid_has_every_stage_bug_and_upgrade():
    guide = (ROOT / "docs/raid.md").read_text("utf-8").lower()
    wanted = [row.name for row in (*SECTORS, *BUGS, *BOSSES)]
    wanted += [f"{upgrade.name} | {upgrade.line}".lower() for upgrade in UPGRADES]
    assert [words for words in wanted if words not in guide] == []
