// What each key and each click does.
"use strict";

const VERDICT_KEYS = { p: "passed", h: "50%", f: "failed", u: "unsure" };
const LINES_TO_MOVE = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

/** What is typed next must land in a field, or it would be taken for marking keys. */
function enterForAll(shared, theirOwn) {
  const field = one(`#group ${shared}, .mistake:not([hidden]) ${shared}`);
  if (!field && one(theirOwn)) showStatus("This line has no mistake, so that is for them alone");
  enter(field ?? one(theirOwn) ?? one("#new-mistake"));
}

function price() {
  enterForAll(".price", "#adjustment");
  if (document.activeElement.matches("#adjustment")) document.execCommand("insertText", false, "-");
}

function stepThroughCards(by) {
  const links = all(".card header a");
  const now = links.findIndex((link) => link.closest(".card").contains(document.activeElement));
  links[Math.max(now + by, 0)]?.focus();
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

const KEYS_FOR_ALL = {
  e: () => enterForAll(".to-all", "#comment"),
  "-": price,
};

const MISTAKE_KEYS = {
  ...KEYS_FOR_ALL,
  ArrowUp: () => one("[aria-current]")?.previousElementSibling?.click(),
  ArrowDown: () => one("[aria-current]")?.nextElementSibling?.click(),
  ArrowLeft: () => stepThroughCards(-1),
  ArrowRight: () => stepThroughCards(1),
  Enter: () => one(".card header a")?.click(), // a card that has the focus opens by itself
  x: () => one(".card:focus-within button")?.click(),
};

const STUDENT_KEYS = {
  ...KEYS_FOR_ALL,
  ArrowUp: () => select(selected - 1),
  ArrowDown: () => select(selected + 1),
  ArrowLeft: () => stepReplay("back"),
  ArrowRight: () => stepReplay("on"),
  " ": (event) => pageThroughCode(event.shiftKey ? -1 : 1),
  m: () => enter(one(".part", evidence())),
  z: () => decide(""),
  o: () => send({ dataset: { action: "own-lines" } }, ""),
};

function actionFor(key) {
  const control = all("[data-key]").find((each) => each.dataset.key === key);
  if (control) return () => (control.matches("a, button") ? control.click() : enter(control));
  if (one("#mistakes")) return MISTAKE_KEYS[key];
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
    const isUndo = key === "z" && !event.altKey && !event.shiftKey && Boolean(one("#steps"));
    if (isUndo) undoLastStep();
    return isUndo;
  }
  if (key === "Enter" && target.matches("a, button, summary")) return false;
  const action = actionFor(key);
  action?.(event);
  return Boolean(action);
}

function keyInField(field, key) {
  if (field.matches(".remark *") && Object.hasOwn(LINES_TO_MOVE, key)) {
    moveRemark(field, LINES_TO_MOVE[key]);
    return true;
  }
  const isComment = field.matches("textarea");
  if (key === "Enter" && (!isComment || field.matches(".one-line"))) {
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
  if (!isComment && unsaved.has(field)) {
    discard(field);
    showStatus("Cancelled");
  }
  field.blur();
  return true;
}

function pressAgain(event) {
  if (heldKeys) return heldKeys.push(event);
  const field = document.activeElement;
  if (press(event) || !field.matches(FIELD)) return;
  if (event.key === "Backspace") document.execCommand("delete");
  else if (event.key === "Enter") document.execCommand("insertLineBreak");
  else if (event.key.length === 1) document.execCommand("insertText", false, event.key);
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
  const codeLine = event.target.closest("#code .code li:not(.remark)");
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
  } else if (codeLine && getSelection().isCollapsed) {
    commentOn(codeLine);
  } else if (button?.matches("#comment-on-a-line")) {
    commentOnALine();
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
  // Later, or the code would move under a click before it has landed.
  if (target.matches(".remark *")) setTimeout(dropEmptyRemarks, TYPING_PAUSE_MS);
});

window.addEventListener("popstate", () => location.reload());

window.addEventListener("beforeunload", (event) => {
  [...unsaved].filter((field) => field.matches("textarea")).forEach(saveField);
  if (unsaved.size || waiting) event.preventDefault();
});

/** Start on the line that needs a person, or else on the first with a mistake. */
function start(line) {
  if (one("#remarks")) renewRemarks(one("#remarks"));
  for (const field of all("textarea")) field.selectionStart = field.value.length; // for Tab
  one("[aria-current]")?.scrollIntoView({ block: "nearest" });
  selected = 0;
  const wanted = ["[data-waiting]", "[data-word=failed]", "[data-word=partly]"];
  select(line ?? wanted.map((selector) => firstThat(selector)).find((number) => number >= 0) ?? 0);
}

start(lineNamedIn(location.href));
