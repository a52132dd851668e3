"""report.html, and the feedback for each student. The pages have no scripts and load nothing."""

import html
import io
import zipfile
from collections.abc import Iterable, Sequence

from gumdrop.marking.marks.marks import Mark, figure, private_notes
from gumdrop.marking.reports.drawings import figure_of
from gumdrop.marking.reports.style import CSS
from gumdrop.marking.reports.text import UNSURE_MEANS
from gumdrop.marking.results import REQUIREMENTS, Verdict
from gumdrop.marking.safe_text import distinct, file_stem, printable

_SIGNS = {"passed": "&check;", "failed": "&cross;", "unsure": "?", "partly": "&frac12;"}
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_CHANGED = "The game has changed since you marked it. Your edits still count, so look again."


def report(marks: Sequence[Mark]) -> bytes:
    marks = sorted(marks, key=lambda mark: (mark.entry.student.casefold(), mark.student_id))
    private = private_notes(marks)
    waiting = sum(mark.total is None for mark in marks)
    perfect = sum(mark.is_perfect for mark in marks)
    body = [
        '<p class="kicker">Gumdrop Gatherer</p><h1>Class report</h1>',
        f'<div class="tiles"><p class="passed"><b>{perfect}</b>passed all eight</p>',
        f'<p class="failed"><b>{len(marks) - waiting - perfect}</b>marked, with a mistake</p>',
        f'<p class="unsure"><b>{waiting}</b>for you to settle in marks.csv</p></div>',
        f'<section id="class"><h2>Students</h2>{_class_table(marks)}</section>',
        f"<section><h2>Requirements</h2>{_requirement_table(marks)}</section>",
    ]
    for mark in marks:
        notes = [_CHANGED] * mark.edits.game_changed + private[mark.entry.key]
        body += [
            f'<section id="s{mark.entry.key}"><header><h2>{_text(mark.entry.student)}</h2>',
            f'{_score(mark)}</header><p class="soft">{_details(mark)}',
            ' &middot; <a href="#class">back to the class</a></p>',
            _remarks(mark) or ("<p>All eight passed.</p>" * mark.is_perfect),
            _afterword(mark, notes),
            "</section>",
        ]
    return _page("Class report", body)


def feedback(mark: Mark) -> bytes:
    rows = [
        f"<tr><th><b>{each}</b>&ensp;{title}</th><td>{_badge(mark.word(each))}</td>"
        f'<td class="right">{_points(mark, each)}</td></tr>'
        for each, title in REQUIREMENTS.items()
    ]
    asides = []
    if mark.total is None:
        asides.append(UNSURE_MEANS)
    if decided := ", ".join([*mark.edits.decided, *["the total"] * (mark.edits.total is not None)]):
        asides.append(f"Your instructor decided {decided}.")
    remarks = _remarks(mark)
    body = [
        f'<p class="kicker">Gumdrop Gatherer</p><header><h1>{_text(mark.entry.student)}</h1>',
        f'{_score(mark)}</header><p class="soft">{_text(mark.entry.file)}</p>',
        f"<section><table>{''.join(rows)}</table>",
        *(f'<p class="soft">{aside}</p>' for aside in asides),
        f"{_afterword(mark, [])}</section>",
        remarks and f"<section><h2>What happened when it was played</h2>{remarks}</section>",
    ]
    return _page(f"Feedback for {mark.entry.student}", body)


def feedback_zip(marks: Sequence[Mark]) -> bytes:
    starts = [
        mark.entry.return_name or file_stem(f"{mark.entry.student} {mark.student_id}") + "_"
        for mark in marks
    ]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for mark, name in zip(marks, distinct(f"{start}feedback" for start in starts), strict=True):
            archive.writestr(f"{name}.html", feedback(mark))
    return content.getvalue()


def _page(title: str, body: Iterable[str]) -> bytes:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{_text(title)}</title><style>{CSS}</style></head>\n"
        "<body><main>\n" + "\n".join(body) + "\n</main></body></html>\n"
    ).encode("utf-8")


def _text(text: str) -> str:
    return html.escape("\n".join(map(printable, text.split("\n"))))


def _class_table(marks: Sequence[Mark]) -> str:
    heads = "".join(f'<th title="{title}">{each}</th>' for each, title in REQUIREMENTS.items())
    rows = []
    for mark in marks:
        signs = "".join(
            f'<td><span class="sign {mark.word(each)}{" set" * (each in mark.edits.decided)}" '
            f'title="{each} {mark.word(each)}">{_SIGNS[mark.word(each)]}</span></td>'
            for each in REQUIREMENTS
        )
        total = "&ndash;" if mark.total is None else figure(mark.total)
        rows.append(
            f'<tr><th><a href="#s{mark.entry.key}">{_text(mark.entry.student)}</a> '
            f'<span class="soft">{_text(mark.student_id)}</span></th>{signs}'
            f'<td class="right">{total}</td></tr>\n'
        )
    key = [f'<span class="sign {w}">{_SIGNS[w]}</span> {w}' for w in ("passed", "failed", "unsure")]
    if any(mark.edits.decided for mark in marks):
        key.append('<span class="sign passed set">&check;</span> decided by you')
    return (
        f'<p class="soft">{" &emsp; ".join(key)}</p><div class="scroll"><table class="grid">'
        f'<thead><tr><th>Student</th>{heads}<th class="right">of {figure(marks[0].out_of)}</th>'
        f"</tr></thead><tbody>{''.join(rows)}</tbody></table></div>"
    )


def _requirement_table(marks: Sequence[Mark]) -> str:
    rows = []
    for each, title in REQUIREMENTS.items():
        counts = {v.value: sum(mark.verdict(each) is v for mark in marks) for v in Verdict}
        bar = "".join(f'<i class="{word}" style="flex:{n}"></i>' for word, n in counts.items())
        said = ", ".join(f"{n} {word}" for word, n in counts.items() if n)
        rows.append(
            f'<tr><th><b>{each}</b>&ensp;{title}</th><td><div class="bar">{bar}</div></td>'
            f'<td class="soft right">{said}</td></tr>\n'
        )
    return f'<div class="scroll"><table>{"".join(rows)}</table></div>'


def _score(mark: Mark) -> str:
    if mark.total is None:
        return '<span class="badge unsure">not settled yet</span>'
    return f'<span class="score">{figure(mark.total)} / {figure(mark.out_of)}</span>'


def _points(mark: Mark, requirement: str) -> str:
    unsure = mark.verdict(requirement) is Verdict.UNSURE
    earned = "?" if unsure else figure(mark.earned(requirement))
    return f"{earned} / {figure(mark.weights[requirement])}"


def _details(mark: Mark) -> str:
    number = mark.student_id and f"id {mark.student_id}"
    return " &middot; ".join(map(_text, filter(None, (mark.entry.file or "no file", number))))


def _badge(word: str) -> str:
    return f'<span class="badge {word}">{word}</span>'


def _remarks(mark: Mark) -> str:
    articles = []
    for which, sentence in mark.remarks():
        finding, word = mark.entry.outcome.findings[which[0]], mark.word(which[0])
        title = f"{which[0]}: {REQUIREMENTS[which[0]]}" if len(which) == 1 else ", ".join(which)
        parts = [f"<h3>{_badge(word)} {title}</h3><p>{_text(sentence)}</p>"]
        if finding.place:
            parts.append(f"<pre>{_text(finding.place)}</pre>")
        if pictures := finding.pictures:
            parts.append(f'<div class="boards">{"".join(map(figure_of, pictures))}</div>')
            key = ["The arrow is the click."] * any(each.clicked for each in pictures)
            key += ["Boxes show the cells to look at."] * any(each.marked for each in pictures)
            key += ["+ is a new gumdrop of any colour."] * any(each.fresh for each in pictures)
            parts.append(f'<p class="soft">{" ".join(key)}</p>')
        articles.append(f'<article class="{word}">{"".join(parts)}</article>\n')
    return "".join(articles)


def _afterword(mark: Mark, private: Sequence[str]) -> str:
    comment = mark.edits.comment and f"<blockquote>{_text(mark.edits.comment)}</blockquote>"
    notes = "".join(f"<li>{_text(note)}</li>" for note in (*private, *mark.entry.notes))
    return comment + (notes and f'<ul class="notes">{notes}</ul>')
