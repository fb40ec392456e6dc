// Chooses the screen for the console's state, and draws it whenever anything changes.

import { h, patch } from "./dom.js";
import { settleOutbox } from "./forms/answers.js";
import { openQuestion } from "./forms/question.js";
import * as sheet from "./forms/sheet.js";
import { listen } from "./link.js";
import { icon } from "./parts.js";
import * as joining from "./screens/joining.js";
import { now, unanswered, unread } from "./screens/now.js";
import { table } from "./screens/table.js";
import * as tabs from "./screens/tabs.js";
import { announce, dismiss, recall, remember, store } from "./store.js";

const TABS = {
  now: ["Now", now], moves: ["Moves", tabs.moves], sheet: ["Sheet", tabs.sheet],
  story: ["Story", tabs.story], notes: ["Notes", tabs.notes],
};
const THEMES = { auto: "As the phone", dark: "Dark", light: "Light" };
const prefersLight = matchMedia("(prefers-color-scheme: light)");
const scrolled = {};
let tab = Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : "now";

store.goTo = (name) => {
  scrolled[tab] = scrollY;
  const top = name === tab || name === "now" ? 0 : (scrolled[name] ?? 0);
  tab = name;
  history.replaceState(null, "", `#${name}`);
  store.draw();
  scrollTo(0, top);
};

function applyTheme() {
  const chosen = recall("theme", "auto");
  document.documentElement.dataset.theme = chosen === "auto" ? (prefersLight.matches ? "light" : "dark") : chosen;
  document.querySelector("meta[name=theme-color]").content = getComputedStyle(document.body).backgroundColor;
}

function settings() {
  const theme = ([name, label]) => {
    const onclick = () => {
      remember("theme", name);
      applyTheme();
      store.draw();
    };
    return h("label", h("input", { type: "radio", name: "theme", checked: recall("theme", "auto") === name, onclick }), h("span", label));
  };
  return {
    title: "This device",
    body: [
      h("fieldset", h("legend", "Colours"), h("div.either", Object.entries(THEMES).map(theme))),
      h("p.note", `If you give up this seat, the ${store.state.mc} has to let you in again.`),
      h("button", { type: "button", onclick: () => joining.ask("/leave") }, "Give up this seat"),
    ],
  };
}

const menuButton = () => h("button.round", { "aria-label": "This device", onclick: () => sheet.show({ draw: settings }) }, icon("menu"));

function player(state) {
  const { view } = state;
  const waiting = unanswered(view).length + unread(view).length;
  const tabButton = ([name, [label]]) =>
    h("button", { "aria-current": name === tab ? "page" : null, onclick: () => store.goTo(name) },
      icon(name), label, name === "now" && waiting > 0 && h("b.badge", waiting, h("span.unseen", " waiting")));
  const where = [view.scene.place, view.scene.title].filter(Boolean).join(": ");
  return h("div.player", { key: "player" },
    h("header.top", h("div.grow", h("h1", view.me.name), h("small", [view.me.playbook, where].filter(Boolean).join(" · "))), menuButton()),
    h("main", { key: tab, "aria-label": TABS[tab][0] }, TABS[tab][1](state)),
    h("nav", { "aria-label": "Tabs" }, Object.entries(TABS).map(tabButton)));
}

function screen(state) {
  if (!state) return joining.connecting();
  if (state.status !== "seated") return joining[state.status](state);
  if (state.view.me) return player(state);
  return state.seat.kind === "new" ? joining.creating(state) : table(state, menuButton());
}

store.draw = () => {
  const { state, linked, news } = store;
  document.title = [state?.view?.me?.name, state?.campaign ?? "MC Console"].filter(Boolean).join(" · ");
  patch(document.getElementById("page"), [screen(state)]);
  patch(document.getElementById("link"), [!linked && h("p.pulse", "Not connected. Trying again…")]);
  patch(document.getElementById("news"), [news && h("p", { class: news.tone && `is-${news.tone}`, onclick: dismiss }, news.text)]);
  sheet.drawSheet();
};

/** The one thing that is most worth saying about how two states differ. */
function newsOf(before, after) {
  const isNew = (list, id) => !list.includes(id);
  const word = after.view.words.find((each) => isNew(before.view.words.map(({ id }) => id), each.id));
  if (word) return [`The ${after.mc} has a private word for you.`, "secret"];
  const stateOf = (id) => before.sent.find((each) => each.id === id)?.state;
  const answered = after.sent.filter((each) => each.state !== "waiting" && stateOf(each.id) !== each.state).at(-1);
  // What is refused as it is sent is told in its own form.
  if (answered?.why && stateOf(answered.id) && answered.state !== "withdrawn") return [`${answered.says} — ${answered.why}`, "bad"];
  const [roll] = after.view.rolls;
  const was = before.view.rolls.find((each) => each.id === roll?.id);
  if (roll?.who === after.view.me.id && roll.id >= (before.view.rolls[0]?.id ?? 0) && (was?.total !== roll.total || was.band !== roll.band)) {
    return [`${roll.said}: ${[roll.total, roll.band].filter(Boolean).join(", ")}`, roll.tone];
  }
  const asked = after.view.waiting.find((id) => isNew(before.view.waiting, id));
  if (asked) return [`For you: ${after.view.questions[asked].title}`, "accent"];
  return answered?.state === "accepted" ? [`✓ ${answered.says}`, "good"] : null;
}

/** A step that only repeats what making the character has just asked is passed over. */
function firstStep(create, { creation, questions }) {
  const further = create.fields.flatMap((field) => field.choices ?? []).flatMap((choice) => choice.fields ?? []);
  return creation.find((id) => !questions[id].fields.every((field) => further.some((each) => each.id === field.id)));
}

function onState(state) {
  const before = store.state;
  store.state = state;
  if (before?.status !== state.status || before.seat?.character !== state.seat?.character) sheet.close();
  settleOutbox();
  store.draw();
  if (!before || !state.view) return;
  if (state.view.me && before.view?.me?.id === state.view.me.id) {
    const news = newsOf(before, state);
    if (news) announce(...news);
  } else if (state.view.me && before.seat?.kind === "new" && before.view) {
    store.goTo("now");
    openQuestion(firstStep(before.view.questions[before.view.create], state.view));
  } else if (state.seat.kind === "new" && before.status !== "seated") openQuestion(state.view.create);
}

function onLink(linked) {
  if (store.linked === linked) return;
  store.linked = linked;
  store.draw();
}

prefersLight.addEventListener("change", applyTheme);
applyTheme();
store.draw();
listen(onState, onLink);
