// The first tab: what is waiting for this player, the latest roll, and the scene.

import { h } from "../dom.js";
import { isDone, isPending } from "../forms/answers.js";
import { openQuestion } from "../forms/question.js";
import { clocks, group, icon, lastTime, lately, people, rollCard, section } from "../parts.js";
import { own, recall, remember, store } from "../store.js";
import { sentList } from "./sent.js";

const LATELY = 6;

export const unread = (view) => view.words.filter((word) => !recall(own("read"), []).includes(word.id));

export const unanswered = (view) => view.waiting.filter((id) => !isDone(view.questions[id]) && !isPending(id));

function markRead(word, view) {
  const known = recall(own("read"), []).filter((id) => view.words.some((each) => each.id === id));
  remember(own("read"), [...known, word.id]);
  store.draw();
}

/** A private word stays folded until it is tapped, since phones lie face up on tables. */
export function privateWord(word, mc, onRead) {
  return h("details.word.card", { key: word.id },
    h("summary", icon("letter"), h("span.grow", onRead ? `A word from the ${mc}` : `From the ${mc}`), !onRead && word.session > 0 && h("small", `Session ${word.session}`)),
    h("p.text", word.text),
    onRead && h("button.small", { onclick: onRead }, "Keep it in Notes"));
}

export function prompt(view, id) {
  const { title, text } = view.questions[id];
  const done = isDone(view.questions[id]);
  const isSent = isPending(id);
  const isLetter = view.letters.includes(id);
  let mood = isLetter ? "is-secret" : "is-open";
  if (isSent || done) mood = "is-quiet";
  return h("li", { key: id },
    h("button.row.prompt.card", { class: mood, onclick: () => openQuestion(id) },
      isLetter && icon("letter"),
      done && !isSent && h("span.good", { role: "img", "aria-label": "Answered" }, icon("done")),
      h("span.grow", h("b", title), h("small", isSent ? `Waiting for the ${store.state.mc}` : text)),
      icon("next")));
}

export function steps(view) {
  const step = (id) => {
    const { title, done } = view.questions[id];
    let mark = done ? "done" : "to do";
    if (isPending(id)) mark = "sent";
    return h("button.small", { key: id, class: mark === "to do" ? "is-open" : "is-quiet", "aria-label": `${title}, ${mark}`, onclick: () => openQuestion(id) },
      mark === "done" && icon("done"), title, mark === "sent" && "…");
  };
  return h("p.buttons", view.creation.map(step));
}

function unfinished(view) {
  const left = view.creation.filter((id) => !view.questions[id].done);
  const next = left.find((id) => !isPending(id));
  return view.me.new && left.length > 0 &&
    section("Your character", h("div.card.padded",
      h("p", `${view.creation.length - left.length} of ${view.creation.length} steps are done.`),
      steps(view),
      next && h("button.main", { onclick: () => openQuestion(next) }, `Go on with ${view.questions[next].title.toLowerCase()}`)));
}

export function scene(view) {
  const { company, groups } = view.scene;
  return [
    company.length > 0 && section("In the scene", people(company)),
    groups.map((each) => group(each, view)),
  ];
}

/** Draws a roll, with a button for each way in which this player can still bear on it. */
function rollWithWays(roll, view) {
  const way = (id) => h("button.small", { key: id, onclick: () => openQuestion(id) }, view.questions[id].title);
  return rollCard(roll, view.help[roll.id] && h("p.buttons", view.help[roll.id].map(way)));
}

function rolls(view) {
  const shown = view.rolls.filter((roll, place) => (place === 0 || view.help[roll.id]) && roll.id !== view.my_roll?.id);
  const cards = shown.map((roll) => rollWithWays(roll, view));
  return shown.length > 0 && section(shown.length > 1 ? "Latest rolls" : "Latest roll", h("div.stack", cards));
}

function prompts(title, view, ids) {
  return ids.length > 0 && section(title, h("ul.stack", ids.map((id) => prompt(view, id))));
}

export function now(state) {
  const { view } = state;
  const words = unread(view).map((word) => privateWord(word, state.mc, () => markRead(word, view)));
  const answered = view.waiting.filter((id) => isDone(view.questions[id]));
  const parts = [
    words.length > 0 && h("div.stack", { key: "words" }, words),
    view.fight.map((each) => group(each, view)),
    view.my_roll && section("Your roll", rollWithWays(view.my_roll, view)),
    prompts("For you", view, view.waiting.filter((id) => !answered.includes(id))),
    sentList(state),
    unfinished(view),
    view.phase === "start" && lastTime(view),
    rolls(view),
    group(view.standing, view, openQuestion),
    prompts("Answered", view, answered),
    clocks(view.clocks),
    scene(view),
    view.lately.length > 0 && section("Lately", lately(view.lately.slice(0, LATELY))),
  ].flat(2);
  return parts.some(Boolean) ? parts : h("p.empty", "Nothing is waiting for you. Moves has everything that you can do.");
}
