"""The fenced blocks of the modding pages: files, which have a title, and shell scripts."""

import re
from pathlib import Path

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS / "modding.md", *sorted(DOCS.glob("*-mods.md")), *sorted(DOCS.glob("cookbook/*.md"))]
TEXT = "".join(page.read_text("utf-8") for page in PAGES)
BLOCKS = re.findall(r'^```(\w*)(?: title="(.*?)")?\n(.*?)^```', TEXT, re.DOTALL | re.MULTILINE)
FILES = {name: text for _, name, text in BLOCKS if name}
MODS = [name for name, text in FILES.items() if "def setup" in text]
SCRIPTS = [text for language, _, text in BLOCKS if language == "sh"]
