"""The doctor's report, which is printed as it is made."""

FINE, DOUBTFUL, BROKEN = "ok", "warning", "PROBLEM"


class Report:
    def __init__(self) -> None:
        self.broken: list[str] = []

    def add(self, verdict: str, subject: str, text: str) -> None:
        print(f"{verdict:8}{subject}: {text}", flush=True)
        if verdict == BROKEN and subject.lower() not in self.broken:
            self.broken.append(subject.lower())
