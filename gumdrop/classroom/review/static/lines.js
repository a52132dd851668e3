// A student's page: the lines of the rubric, and comments on lines of code.
"use strict";

// The lines of the rubric

let selected = 0;
const rows = () => all("#lines tr");
const rowOf = (line) => rows().find((row) => row.dataset.column === line);
const evidence = () => all("#evidence article")[selected];
const firstThat = (selector, from = 0) =>
  rows().findIndex((row, number) => number >= from && row.matches(selector));

/** A link from a mistake's screen ends with its line, as in #R7. */
function lineNamedIn(address) {
  const number = rows().indexOf(rowOf(decodeURIComponent(new URL(address, location).hash.slice(1))));
  return number < 0 ? undefined : number;
}

function markSelected() {
  rows().forEach((row, number) => row.classList.toggle("selected", number === selected));
}

function select(number) {
  if (!rows()[number]) return;
  selected = number;
  markSelected();
  const line = rows()[number].dataset.column;
  for (const each of all("#evidence article, .mistake")) {
    each.hidden = each.dataset.line !== line && !all(FIELD, each).some((field) => unsaved.has(field));
  }
  if (!one("#changes *")) faultyLine()?.scrollIntoView({ block: "center" });
}

function faultyLine() {
  const line = rows()[selected].dataset.column;
  return all(".fault").find((each) => each.dataset.lines.split(" ").includes(line));
}

/** Mark a line. If that settles it, go on to the next that is waiting. */
function decide(text, row = rows()[selected], field = null) {
  send(row, text, field);
  const settles = row.matches("[data-waiting].selected") && text !== "" && text !== "unsure";
  if (settles) select(firstThat("[data-waiting]", selected + 1));
}

// Comments on lines of code

const codeLines = (within = one("#code")) => all(".code li:not(.remark)", within);
const listings = () => all("[data-column-start]");

function commentOn(line) {
  if (!line.nextElementSibling?.matches(".remark")) {
    const listing = line.closest("[data-column-start]");
    const remark = one("#new-remark").content.firstElementChild.cloneNode(true);
    const field = one("textarea", remark);
    field.id = listing.dataset.columnStart + (codeLines(listing).indexOf(line) + 1);
    field.dataset.column = field.id;
    line.after(remark);
  }
  line.scrollIntoView({ block: "nearest" });
  enter(one("textarea", line.nextElementSibling));
}

/** Start on the grader's line if it is in sight, or else in the middle of what is. */
function commentOnALine() {
  const { top, bottom } = one("#code").getBoundingClientRect();
  const inSight = codeLines().filter((line) => {
    const box = line.getBoundingClientRect();
    return box.top >= top && box.bottom <= bottom;
  });
  const middle = inSight[Math.floor(inSight.length / 2)] ?? codeLines()[0];
  commentOn(inSight.includes(faultyLine()) ? faultyLine() : middle);
}

function moveRemark(field, by) {
  const lines = codeLines();
  const above = lines.filter((line) => line.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING);
  commentOn(lines[Math.min(Math.max(above.length - 1 + by, 0), lines.length - 1)]);
  dropEmptyRemarks();
}

function dropEmptyRemarks() {
  for (const field of all("#code .remark textarea")) {
    if (!field.value && !isInUse(field)) field.parentElement.remove();
  }
}

function renewRemarks(fresh) {
  for (const field of all("#code .remark textarea")) {
    if (!twin(field, fresh) && !isInUse(field)) field.parentElement.remove();
  }
  for (const remark of [...fresh.children]) {
    const listing = listings()[remark.dataset.file];
    if (!listing || twin(one("textarea", remark), one("#code"))) continue;
    const line = codeLines(listing)[remark.dataset.number - 1];
    if (line) line.after(remark);
    else one(".code", listing).prepend(remark);
  }
}
