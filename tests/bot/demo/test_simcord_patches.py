import runpy

import pytest
import simcord

from bot.demo import simcord_patches


def test_another_version_of_simcord_is_refused_by_name(monkeypatch):
    monkeypatch.setattr(simcord, "__version__", "3.3.0")
    with pytest.raises(ImportError, match=r"3\.3\.0 is installed"):
        runpy.run_path(simcord_patches.__file__)
