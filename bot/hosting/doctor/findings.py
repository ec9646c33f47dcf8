"""One line of the doctor's report."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    FINE = "ok"
    DOUBTFUL = "warning"
    BROKEN = "PROBLEM"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict.value:8}{self.subject}: {self.text}"
