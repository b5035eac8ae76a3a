import re
from pathlib import Path

LOCK = Path(__file__).parents[2] / "uv.lock"


def test_lock_records_only_the_public_addresses_of_pypi():
    hosts = set(re.findall(r'"\w+://([^/"]*)', LOCK.read_text(encoding="utf-8")))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}
