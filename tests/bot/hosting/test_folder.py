import os

import pytest

from tests.support.admin import admin_fixture  # noqa: F401


@pytest.mark.parametrize(
    ("sign", "on_volume", "wiped"),
    [
        ("EDITOR", False, False),
        ("FLY_APP_NAME", False, True),
        ("FLY_APP_NAME", True, False),
        ("DYNO", True, True),
    ],
)
def test_only_a_disk_that_is_wiped_is_a_problem(admin, monkeypatch, sign, on_volume, wiped):
    os.environ[sign] = "set"
    mounts = [admin.folder.parents[-1], admin.folder.resolve() if on_volume else None]
    monkeypatch.setattr(os.path, "ismount", lambda path: path in mounts)
    assert ("PROBLEM Data: " in admin.types("doctor").out) == wiped
