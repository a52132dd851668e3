// Saves edits, and renews the page. The server makes all the HTML.
"use strict";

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
      const form = { version, ...data, text, page: PAGE, continues: field?.stepInProgress ?? "" };
      const answer = await (await post(action, form)).json();
      refusals.delete(subject);
      if (field) accepted(field, text, answer.step);
      await (answer.goTo ? show(answer.goTo) : renew(parsed(answer.html)));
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
  const [was, now] = [document, fresh].map((page) => JSON.stringify(one("main", page).dataset));
  if (was !== now && unsaved.size === 0 && waiting === 1) return show(location.href, selected);
  for (const part of all("[data-live]", fresh)) replace(document.getElementById(part.id), part);
  if (one("#fields")) renewGroupsOfFields(one("#fields", fresh));
  if (one("#remarks")) renewRemarks(one("#remarks", fresh));
  for (const stored of all(FIELD, fresh)) renewField(twin(stored, document), stored);
  markSelected();
}

function replace(old, fresh) {
  const scrolled = old?.scrollTop;
  old?.replaceWith(fresh);
  if (scrolled) fresh.scrollTop = scrolled;
}

const isInUse = (field) => unsaved.has(field) || field === document.activeElement;
const twin = (field, page) => one(`#${CSS.escape(field.id)}`, page);

function renewGroupsOfFields(fresh) {
  for (const group of all("#fields > *")) {
    const fields = all(FIELD, group);
    if (!twin(fields[0], fresh) && !fields.some(isInUse)) group.remove();
  }
  for (const group of [...fresh.children]) {
    if (!twin(one(FIELD, group), document)) one("#fields").append(group);
  }
}

function renewField(field, stored) {
  if (!field || field.dataset.column !== stored.dataset.column) return;
  field.defaultValue = stored.value;
  if (isInUse(field)) return;
  field.value = stored.value;
  field.dataset.was = stored.dataset.was;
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
  field.setSelectionRange(field.matches("textarea") ? field.value.length : 0, field.value.length);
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
async function show(address, line) {
  const response = await ask(address);
  const fresh = parsed(await response.text());
  if (response.url !== location.href) history.pushState(null, "", response.url);
  const scrolled = one("#mistakes")?.scrollTop;
  document.title = fresh.title;
  document.body.replaceWith(fresh.body);
  one("#mistakes")?.scrollTo(0, scrolled);
  start(line ?? lineNamedIn(address));
}
