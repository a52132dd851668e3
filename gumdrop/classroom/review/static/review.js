// Keys and saving for the review's screens. The server makes all the HTML.
"use strict";

const VERDICT_KEYS = { p: "passed", h: "50%", f: "failed", u: "unsure" };
const TYPING_PAUSE_MS = 400;
const FIELD = "input:not([type=radio]), textarea";
const PAGE = crypto.randomUUID(); // so the server can tell our edits from another tab's

const one = (selector, within = document) => within.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const parsed = (html) => new DOMParser().parseFromString(html, "text/html");

// Talking to the server

let queue = Promise.resolve();
let waiting = 0;
const unsaved = new Set(); // fields with typing that the server has not accepted
const refusals = new Map(); // why, by the field, or by the column or action of a key or a button

/** Do some work after all that came before it, so that edits arrive in order. */
function inTurn(work) {
  waiting += 1;
  queue = queue.then(work).finally(() => (waiting -= 1));
}

async function ask(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error("The review has ended, so this is not saved. Run the command again.");
  });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

function post(action, fields) {
  return ask(`${location.pathname}/${action}`, { method: "POST", body: new URLSearchParams(fields) });
}

/** Send what a control holds. Its data is read now, since it says what was on the screen. */
function send(control, text, field = null) {
  const { action, ...data } = control.dataset;
  const version = one("main").dataset.version;
  const subject = field ?? data.column ?? action;
  showStatus("Saving…");
  inTurn(async () => {
    try {
      const form = { ...data, text, version, page: PAGE, continues: field?.stepInProgress ?? "" };
      const answer = await (await post(action, form)).json();
      refusals.delete(subject);
      if (field) accepted(field, text, answer.step);
      await renew(parsed(answer.html));
      showStatus(answer.isQuestion ? "It needs your answer" : answer.step ? "Saved" : "Nothing to change");
    } catch (error) {
      refusals.set(subject, error.message);
      showStatus("");
    }
  });
}

function showStatus(text) {
  const isEarly = text === "Saved" && (waiting > 1 || unsaved.size > 0);
  one("#status").textContent = refusals.size ? "Not saved" : isEarly ? "" : text;
  one("#trouble").hidden = refusals.size === 0;
  one("#trouble span").textContent = [...new Set(refusals.values())].join(" ");
  for (const field of all(FIELD)) field.classList.toggle("refused", refusals.has(field));
}

async function renew(fresh) {
  const isAnotherFile = one("main", fresh).dataset.version !== one("main").dataset.version;
  if (isAnotherFile && unsaved.size === 0 && waiting === 1) return show(location.href);
  for (const part of all("[data-live]", fresh)) document.getElementById(part.id).replaceWith(part);
  renewFields(one("#fields", fresh));
  markSelected();
}

function renewFields(fresh) {
  const isInUse = (field) => unsaved.has(field) || field === document.activeElement;
  const twin = (field, page) => one(`#${CSS.escape(field.id)}`, page);
  for (const group of all("#fields > *")) {
    const fields = all(FIELD, group);
    if (!twin(fields[0], fresh) && !fields.some(isInUse)) group.remove();
  }
  for (const group of [...fresh.children]) {
    if (!twin(one(FIELD, group), document)) one("#fields").append(group);
  }
  for (const stored of all(FIELD, fresh)) {
    const field = twin(stored, document);
    field.defaultValue = stored.value;
    if (isInUse(field)) continue;
    field.value = stored.value;
    field.dataset.was = stored.dataset.was;
  }
}

// Fields. Typing stays in its field until the server has it, or the instructor discards it.

const savesItself = (field) => field.matches("[data-column], .part"); // the others need Enter

function saveField(field) {
  clearTimeout(field.timer);
  if (!unsaved.has(field) || field.sent === field.value) return;
  if (!field.value.trim() && !field.dataset.column) return discard(field);
  field.sent = field.value;
  if (field.matches(".part")) decide(field.value, rowOf(field.dataset.line), field);
  else send(field, field.matches("#partner") ? personMeant(field.value) : field.value, field);
}

function accepted(field, text, step) {
  if (field.matches("textarea:focus")) field.stepInProgress = step;
  if (field.sent !== field.value) return; // there is more typing to come
  unsaved.delete(field);
  if (!field.dataset.column) field.value = "";
  field.sent = undefined;
}

function discard(field) {
  clearTimeout(field.timer);
  field.value = field.defaultValue;
  field.sent = undefined;
  unsaved.delete(field);
  refusals.delete(field);
}

/** Return the one student whose name has this in it, or else the text for the server to judge. */
function personMeant(text) {
  const wanted = text.trim().toLowerCase();
  const fits = all("#people option").filter((each) => each.value.toLowerCase().includes(wanted));
  return fits.length === 1 ? fits[0].value : text;
}

function enter(field) {
  field.focus();
  field.setSelectionRange(field.matches("textarea, .to-all *") ? field.value.length : 0, field.value.length);
}

function keyInField(field, key) {
  const isComment = field.matches("textarea");
  if (key === "Enter" && !isComment) {
    if (refusals.has(field)) field.sent = undefined;
    saveField(field);
    // If it is refused, what is typed next is a correction, and must stay in the field.
    holdingKeys(async () => {
      await allSent();
      if (!refusals.has(field)) field.blur();
      return true;
    });
    return true;
  }
  if (key !== "Escape") return false;
  if (!isComment && !field.matches(".to-all *") && unsaved.has(field)) {
    discard(field);
    showStatus("Cancelled");
  }
  field.blur();
  return true;
}

// Waiting for the server. What a key means may rest on its answer, so keys wait too.

let heldKeys = null; // a list, while they do

async function allSent() {
  while (waiting) await queue;
}

/** Do some work, and then the keys that were pressed meanwhile, if it returns true. */
async function holdingKeys(work) {
  if (heldKeys) return;
  heldKeys = [];
  const areStillMeant = await work();
  const keys = heldKeys;
  heldKeys = null;
  if (areStillMeant) keys.forEach(pressAgain);
}

/** Go to another screen once all is saved. If something could not be, stay, so that it is seen. */
async function leave(address) {
  for (const subject of refusals.keys()) if (!unsaved.has(subject)) refusals.delete(subject);
  for (const field of unsaved) {
    if (refusals.has(field)) field.sent = undefined;
    if (savesItself(field) || !field.value.trim()) saveField(field);
  }
  await allSent();
  for (const field of unsaved) {
    if (!refusals.has(field)) refusals.set(field, `Press Enter in the field to send “${field.value}”.`);
  }
  if (refusals.size === 0) await show(address).catch((error) => refusals.set("leave", error.message));
  showStatus("");
  return refusals.size === 0;
}

/** The page itself stays, or keys pressed while the next one loads would be lost. */
async function show(address) {
  const fresh = parsed(await (await ask(address)).text());
  if (address !== location.href) history.pushState(null, "", address);
  document.title = fresh.title;
  document.body.replaceWith(fresh.body);
  start();
}

function pressAgain(event) {
  if (heldKeys) return heldKeys.push(event);
  const field = document.activeElement;
  if (press(event) || !field.matches(FIELD)) return;
  if (event.key === "Backspace") document.execCommand("delete");
  else if (event.key === "Enter") document.execCommand("insertLineBreak");
  else if (event.key.length === 1) document.execCommand("insertText", false, event.key);
}

// The lines of the rubric

let selected = 0;
const rows = () => all("#lines tr");
const rowOf = (line) => rows().find((row) => row.dataset.column === line);
const evidence = () => all("#evidence article")[selected];
const firstThat = (selector, from = 0) =>
  rows().findIndex((row, number) => number >= from && row.matches(selector));

function markSelected() {
  rows().forEach((row, number) => row.classList.toggle("selected", number === selected));
}

function select(number) {
  if (!rows()[number]) return;
  selected = number;
  markSelected();
  const line = rows()[number].dataset.column;
  for (const each of all("#evidence article, .to-all")) {
    each.hidden = each.dataset.line !== line && !unsaved.has(one("input", each));
  }
  const fault = all(".fault").find((each) => each.dataset.lines.split(" ").includes(line));
  if (!one("#changes *")) fault?.scrollIntoView({ block: "center" });
}

/** Mark a line. If that settles it, go on to the next that is waiting. */
function decide(text, row = rows()[selected], field = null) {
  send(row, text, field);
  const settles = row.matches("[data-waiting].selected") && text !== "" && text !== "unsure";
  if (settles) select(firstThat("[data-waiting]", selected + 1));
}

/** What is typed after E must land in a field, or it would be taken for marking keys. */
function commentToAll() {
  const field = one(".to-all:not([hidden]) input");
  if (!field) showStatus("Nobody else has this mistake, so the comment is theirs alone");
  enter(field ?? one("#comment"));
}

function undoLastStep() {
  // In turn, since an edit that is still being saved has not reached the history yet.
  inTurn(() => {
    const button = one("#steps [data-by-key]");
    if (button) send(button, "");
    else showStatus("Nothing to undo");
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
  m: () => enter(one(".part", evidence())),
  e: commentToAll,
  z: () => decide(""),
  o: () => send({ dataset: { action: "own-lines" } }, ""),
};

function actionFor(key) {
  const control = all("[data-key]").find((each) => each.dataset.key === key);
  if (control) return () => (control.matches("a, button") ? control.click() : enter(control));
  if (!rows().length) return null;
  if (Object.hasOwn(VERDICT_KEYS, key)) return () => decide(VERDICT_KEYS[key]);
  if (/^[1-9]$/.test(key)) return () => select(key - 1);
  return STUDENT_KEYS[key];
}

/** Do what a key does, and return whether it does anything. */
function press(event) {
  const target = document.activeElement;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (target.matches(FIELD)) return keyInField(target, key);
  if (event.ctrlKey || event.metaKey || event.altKey) {
    const isUndo = key === "z" && !event.altKey && !event.shiftKey && rows().length > 0;
    if (isUndo) undoLastStep();
    return isUndo;
  }
  if (key === "Enter" && target.matches("a, button, summary")) return false;
  const action = actionFor(key);
  action?.(event);
  return Boolean(action);
}

// Events

document.addEventListener("keydown", (event) => {
  if (event.isComposing || !event.key) return;
  const isForTheBrowser = event.ctrlKey || event.metaKey || /^F\d/.test(event.key);
  if (heldKeys && isForTheBrowser) return;
  if (heldKeys) heldKeys.push(event);
  if (heldKeys || press(event)) event.preventDefault();
});

document.addEventListener("click", (event) => {
  const row = event.target.closest("#lines tr");
  const button = event.target.closest("button");
  const link = event.target.closest("a:not([download])");
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    holdingKeys(() => leave(link.href));
  } else if (heldKeys) {
    event.preventDefault();
  } else if (row) {
    select(rows().indexOf(row));
    if (button) decide(button.value);
  } else if (button?.matches("[data-action]")) {
    send(button, button.value);
    holdingKeys(() => allSent().then(() => true)); // Y again is for the next offer
  } else if (button?.matches(".as-found")) {
    decide("");
  } else if (button?.matches("#discard")) {
    [...unsaved].filter((field) => refusals.has(field)).forEach(discard);
    refusals.clear();
    showStatus("");
  } else if (button?.matches("#start")) {
    showStatus("Starting…");
    post("window")
      .then(async (response) => showStatus((await response.json()).said))
      .catch((error) => (one("#status").textContent = error.message));
  }
});

document.addEventListener("input", ({ target }) => {
  if (!target.matches(FIELD)) return;
  unsaved.add(target);
  if (one("#status").textContent === "Saved") showStatus("");
  clearTimeout(target.timer);
  // Half a number would be refused, so only a comment is saved while it is typed.
  if (target.matches("textarea")) target.timer = setTimeout(saveField, TYPING_PAUSE_MS, target);
});

document.addEventListener("focusout", ({ target }) => {
  const hasLeftTheWindow = target === document.activeElement;
  if (!target.matches?.(FIELD) || hasLeftTheWindow) return;
  if (savesItself(target)) saveField(target);
  queue = queue.then(() => (target.stepInProgress = undefined));
});

window.addEventListener("popstate", () => location.reload());

window.addEventListener("beforeunload", (event) => {
  [...unsaved].filter((field) => field.matches("textarea")).forEach(saveField);
  if (unsaved.size || waiting) event.preventDefault();
});

/** Start on the line that needs a person, or else on the first with a mistake. */
function start() {
  for (const field of all("textarea")) field.selectionStart = field.value.length; // for Tab
  selected = 0;
  const wanted = ["[data-waiting]", "[data-word=failed]", "[data-word=partly]"];
  select(wanted.map((selector) => firstThat(selector)).find((number) => number >= 0) ?? 0);
}

start();
