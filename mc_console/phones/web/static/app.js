// Chooses the screen for the console's state, and draws it whenever anything changes.

import { keepTab, tabInAddress } from "./address.js";
import { h, patch } from "./dom.js";
import { openQuestion } from "./forms/question.js";
import * as sheet from "./forms/sheet.js";
import { listen } from "./link.js";
import { newsOf } from "./news.js";
import { icon } from "./parts.js";
import { followTheme, menuButton } from "./screens/device.js";
import * as joining from "./screens/joining.js";
import { now, unanswered, unread } from "./screens/now.js";
import { fitTable, table } from "./screens/table.js";
import * as tabs from "./screens/tabs.js";
import { announce, dismiss, store } from "./store.js";
import { screenChanged } from "./taps.js";

const TABS = {
  now: { label: "Now", draw: now },
  moves: { label: "Moves", draw: tabs.moves },
  sheet: { label: "Sheet", draw: tabs.sheet },
  story: { label: "Story", draw: tabs.story },
  notes: { label: "Notes", draw: tabs.notes },
};
const scrolled = {};
let tab = Object.keys(TABS).includes(tabInAddress()) ? tabInAddress() : "now";

store.goTo = (name) => {
  scrolled[tab] = scrollY;
  const top = name === tab || name === "now" ? 0 : (scrolled[name] ?? 0);
  tab = name;
  keepTab(name);
  store.draw();
  scrollTo(0, top);
};

function player(state) {
  const { view } = state;
  const waiting = unanswered(view).length + unread(view).length + state.sent.filter((each) => each.unread).length;
  const tabButton = ([name, { label }]) =>
    h("button", { "aria-current": name === tab ? "page" : null, onclick: () => store.goTo(name) },
      icon(name), label, name === "now" && waiting > 0 && h("b.badge", waiting, h("span.unseen", " waiting")));
  const where = [view.scene.place, view.scene.title].filter(Boolean).join(": ");
  return h("div.player", { key: "player" },
    h("header.top", h("div.grow", h("h1", view.me.name), h("small", [view.me.playbook, where].filter(Boolean).join(" · "))), menuButton()),
    h("main", { key: tab, "aria-label": TABS[tab].label }, TABS[tab].draw(state)),
    h("nav", { "aria-label": "Tabs" }, Object.entries(TABS).map(tabButton)));
}

function screen(state) {
  if (!state) return joining.connecting();
  if (state.status !== "seated") return joining[state.status](state);
  if (state.view.me) return player(state);
  return state.seat.kind === "new" ? joining.creating(state) : table(state);
}

store.draw = () => {
  const { state, linked, news } = store;
  const unfit = document.getElementById("unfit");
  unfit.hidden = false; // It stays if this browser cannot get through the drawing.
  document.title = [state?.view?.me?.name, state?.campaign ?? "MC Console"].filter(Boolean).join(" · ");
  patch(document.getElementById("page"), [screen(state)]);
  patch(document.getElementById("link"), [!linked && h("p.pulse", "Not connected. Trying again…")]);
  patch(document.getElementById("news"), [news && h("p", { class: news.tone && `is-${news.tone}`, onclick: dismiss }, news.text)]);
  sheet.drawSheet();
  unfit.hidden = true;
  fitTable();
};

/** Finds the first creation step that does more than repeat what making the character has just asked. */
function firstStep(create, { creation, questions }) {
  const further = create.fields.flatMap((field) => field.choices ?? []).flatMap((choice) => choice.fields ?? []);
  return creation.find((id) => !questions[id].fields.every((field) => further.some((each) => each.id === field.id)));
}

function onState(state) {
  const before = store.state;
  if (before?.status !== state.status || before.seat?.character !== state.seat?.character) {
    sheet.close();
    screenChanged();
  }
  store.state = state;
  store.draw();
  if (!before || !state.view) return;
  if (state.view.me && before.view?.me?.id === state.view.me.id) {
    const news = newsOf(before, state);
    if (news) announce(...news);
  } else if (state.view.me?.new && before.view?.create) {
    store.goTo("now");
    openQuestion(firstStep(before.view.questions[before.view.create], state.view));
  } else if (state.seat.kind === "new" && before.status !== "seated") openQuestion(state.view.create);
}

function onLink(linked) {
  if (store.linked === linked) return;
  store.linked = linked;
  store.draw();
}

window.addEventListener("resize", fitTable);
followTheme();
store.draw();
listen(onState, onLink);
