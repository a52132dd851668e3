"""Short ways to write findings."""

from gumdrop.marking.results import Finding, Picture, Verdict

Findings = dict[str, Finding]  # by requirement


def passed(sentence: str) -> Finding:
    return Finding(Verdict.PASSED, sentence)


def failed(sentence: str, *pictures: Picture) -> Finding:
    return Finding(Verdict.FAILED, sentence, pictures=pictures)


def unsure(sentence: str, *pictures: Picture) -> Finding:
    return Finding(Verdict.UNSURE, sentence, pictures=pictures)


def quoted(text: str) -> str:
    return f'"{text if len(text) <= 80 else "..." + text[-77:]}"'


def having(findings: Findings, verdict: Verdict) -> list[str]:
    return sorted(name for name, finding in findings.items() if finding.verdict is verdict)
