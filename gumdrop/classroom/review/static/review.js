// Keys and saving for the review's screens. The server makes all the HTML.
"use strict";

const VERDICT_KEYS = { p: "passed", h: "50%", f: "failed", u: "unsure" };
const GAME_LINES = 8;
const TYPING_PAUSE_MS = 400;

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

// Talking to the server

let queue = Promise.resolve();
let waiting = 0;
let hasFailed = false;
let isLeaving = false;

/** Do some work after all that came before it, so that edits arrive in order. */
function inTurn(work) {
  waiting += 1;
  queue = queue.then(work).catch(showTrouble).finally(() => (waiting -= 1));
}

function showTrouble(error) {
  const isUnreachable = error instanceof TypeError;
  one("#trouble").textContent = isUnreachable
    ? "Nothing was saved, as the review has ended. Run the command again."
    : error.message;
  one("#trouble").hidden = false;
  one("#status").textContent = "";
  hasFailed = true;
}

async function post(action, fields = {}) {
  const body = new URLSearchParams(fields);
  const response = await fetch(`${location.pathname}/${action}`, { method: "POST", body });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

function save(column, text) {
  const holder = (page) => all("[data-column]", page).find((each) => each.dataset.column === column);
  one("#status").textContent = "Saving…";
  one("#trouble").hidden = true;
  inTurn(async () => {
    const html = await post("cell", { column, text, was: holder(document).dataset.was });
    const fresh = new DOMParser().parseFromString(html, "text/html");
    // A field is never replaced, as it may be in use. It only learns what is now stored.
    if (holder(fresh)) holder(document).dataset.was = holder(fresh).dataset.was;
    for (const part of all("[data-live]", fresh)) document.getElementById(part.id).replaceWith(part);
    markSelected();
    one("#status").textContent = "Saved";
  });
}

const typing = new Map(); // a timer for each field that has text still to save

function saveField(field) {
  if (!typing.has(field)) return;
  clearTimeout(typing.get(field));
  typing.delete(field);
  save(field.dataset.column, field.value);
}

const saveFields = () => [...typing.keys()].forEach(saveField);

/** Go on once all is saved. If something could not be, stay, so that it is seen. */
async function leave(go) {
  hasFailed = false;
  isLeaving = true;
  saveFields();
  while (waiting) await queue;
  if (hasFailed) isLeaving = false;
  else go();
}

// The lines of the rubric

let selected = 0;
const rows = () => all("#lines tr");
const evidence = () => all("#evidence article")[selected];
const firstWith = (word, from = 0) =>
  rows().findIndex((row, number) => number >= from && row.dataset.word === word);

function markSelected() {
  rows().forEach((row, number) => row.classList.toggle("selected", number === selected));
}

function select(number) {
  if (!rows()[number]) return;
  selected = number;
  markSelected();
  const line = rows()[number].dataset.line;
  for (const each of all("#evidence article, .to-all")) each.hidden = each.dataset.line !== line;
  const fault = all(".fault").find((each) => each.dataset.lines.split(" ").includes(line));
  fault?.scrollIntoView({ block: "center" });
}

/** Mark the selected line. If that settles it, go on to the next that is unsure. */
function decide(text) {
  const row = rows()[selected];
  save(row.dataset.line, text);
  const settles = row.dataset.word === "unsure" && text !== "" && text !== "unsure";
  if (settles) select(firstWith("unsure", selected + 1));
}

function passEveryUnsure() {
  // In turn, since a verdict that is still being saved has not reached the rows yet.
  inTurn(() => {
    for (const row of rows()) if (row.dataset.word === "unsure") save(row.dataset.line, "passed");
  });
}

function pageThroughCode(direction) {
  one("#code").scrollBy(0, direction * one("#code").clientHeight * 0.85);
}

function stepReplay(way) {
  one(`input:checked + .step .${way}`, evidence())?.click();
  one(".replay", evidence())?.scrollIntoView({ block: "nearest" });
}

const STUDENT_KEYS = {
  ArrowUp: () => select(selected - 1),
  ArrowDown: () => select(selected + 1),
  ArrowLeft: () => stepReplay("back"),
  ArrowRight: () => stepReplay("on"),
  " ": (event) => pageThroughCode(event.shiftKey ? -1 : 1),
  m: () => one(".part", evidence()).focus(),
  e: () => one(".to-all:not([hidden]) input")?.focus(),
  z: () => decide(""),
  o: passEveryUnsure,
};

function actionFor(key) {
  const control = all("[data-key]").find((each) => each.dataset.key === key);
  if (control) return () => (control.matches("a, button") ? control.click() : enter(control));
  if (!rows().length) return null;
  if (key in VERDICT_KEYS) return () => decide(VERDICT_KEYS[key]);
  if (/^[1-9]$/.test(key)) return () => select(key - 1);
  return STUDENT_KEYS[key];
}

function enter(field) {
  field.focus();
  // In an open list, typing a name chooses nobody until Enter.
  if (field.matches("select")) field.showPicker?.();
}

// Events

document.addEventListener("keydown", (event) => {
  const target = event.target;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isLeaving) return; // a key that is meant for the next student must not mark this one
  if (target.matches("input:not([type=radio]), textarea, select")) {
    const isDone = event.key === "Enter" && target.matches("input") && !target.form;
    if (event.key === "Escape" || isDone) target.blur();
    return;
  }
  if (event.key === "Enter" && target.matches("a, button")) return;
  const action = actionFor(event.key.length === 1 ? event.key.toLowerCase() : event.key);
  if (action) {
    event.preventDefault();
    action(event);
  }
});

document.addEventListener("click", (event) => {
  const row = event.target.closest("#lines tr");
  const button = event.target.closest("button");
  const link = event.target.closest("a:not([download])");
  if (row) {
    select(rows().indexOf(row));
    if (button) decide(button.value);
  } else if (button?.matches(".undo")) {
    decide("");
  } else if (button?.matches("#start")) {
    one("#status").textContent = "Starting…";
    post("window").then((text) => (one("#status").textContent = text), showTrouble);
  } else if (button?.closest("[data-column]")) {
    save(button.closest("[data-column]").dataset.column, button.value);
  } else if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    leave(() => location.assign(link.href));
  }
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches("[data-column]")) return;
  clearTimeout(typing.get(target));
  // Half a number would be refused, so only a comment is saved while it is typed.
  const timer = target.matches("textarea") && setTimeout(saveField, TYPING_PAUSE_MS, target);
  typing.set(target, timer);
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("select")) {
    save(target.closest("[data-column]").dataset.column, target.value);
  } else if (target.matches(".part")) {
    decide(target.value);
    target.value = "";
  } else {
    saveField(target);
  }
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches(".to-all")) return;
  event.preventDefault();
  saveFields();
  inTurn(() => post("mistake", { mistake: form.dataset.mistake, text: one("input", form).value }));
  leave(() => location.reload());
});

window.addEventListener("pageshow", () => (isLeaving = false));

window.addEventListener("beforeunload", (event) => {
  saveFields();
  if (waiting) event.preventDefault();
});

// Start on what most needs a look. A rubric's own lines come after the game's eight.
const doubts = [firstWith("unsure"), firstWith("failed"), firstWith("partly")].filter((n) => n >= 0);
select(doubts.find((number) => number < GAME_LINES) ?? doubts[0] ?? 0);
