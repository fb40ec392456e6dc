// The pieces that several screens share.

import { h } from "./dom.js";
import { store } from "./store.js";

const ICONS = {
  now: "M12 3c.6 3.6 6 5.6 6 11a6 6 0 0 1-12 0c0-2 .9-3.4 2-4.5.3 1.4 1 2.2 2 2.5-.4-3.2.2-6.5 2-9z",
  moves: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  sheet: "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4.5 20c.8-3.3 3.7-5 7.5-5s6.7 1.7 7.5 5",
  story: "M12 6.5C10 5 7.5 4.5 4 4.5v14c3.5 0 6 .5 8 2 2-1.5 4.5-2 8-2v-14c-3.5 0-6 .5-8 2zM12 6.5v14",
  notes: "M4 20l1-4.5L16.5 4a2 2 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  next: "M9 6l6 6-6 6",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 12.5l4.5 4.5L19 7.5",
  menu: "M4 7h16M4 12h16M4 17h16",
  letter: "M4 6h16v12H4zM4 7l8 6 8-6",
};

export const icon = (name) => h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));

export const spans = (list) => list.map(([text, tone]) => h("span", { class: tone }, text));

export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

export function section(title, ...children) {
  return h("section", { key: title, "aria-label": title }, h("h2", title), ...children);
}

export function boxes([filled, size], tone) {
  const each = Array.from({ length: size }, (_, place) => h("i", { class: place < filled && "filled" }));
  return h("span.boxes", { class: tone, role: "img", "aria-label": `${filled} of ${size}` }, each);
}

/** Facts in few words, to stand beside a name. */
export function chips(facts) {
  const chip = (fact) =>
    h("span.chip", { class: !fact.boxes && fact.tone }, [fact.label, fact.value].filter(Boolean).join(" "),
      fact.boxes && boxes(fact.boxes, fact.tone), fact.note && h("b.bad", fact.note));
  return facts.length > 0 && h("span.chips", facts.map(chip));
}

export function people(everyone) {
  const person = (who) =>
    h("li.person", { key: who.id }, h("span.called", h("b", who.name), who.playbook && h("small", who.playbook)), chips(who.facts));
  return h("ul.card.rows", everyone.map(person));
}

function wedge(place, size) {
  const point = (turn) => `${20 + 18 * Math.sin(turn * 2 * Math.PI)} ${20 - 18 * Math.cos(turn * 2 * Math.PI)}`;
  return `M20 20L${point(place / size)}A18 18 0 0 1 ${point((place + 1) / size)}z`;
}

export function clocks(shown) {
  const face = ({ filled, size }) =>
    Array.from({ length: size }, (_, place) => h("path", { d: wedge(place, size), class: place < filled && "filled" }));
  const clock = (each) =>
    h("li.clock.card", h("svg", { viewBox: "0 0 40 40", "aria-hidden": true }, face(each)),
      h("span", h("b", each.name), h("small", each.reading)));
  return shown.length > 0 && section("Clocks", h("ul.clocks", shown.map(clock)));
}

export function rollCard(roll, ...more) {
  return h("article.roll.card", { key: roll.id, class: `is-${roll.tone}` },
    h("p.score", h("b", roll.total || roll.band), roll.total && h("span", roll.band)),
    h("div.told", h("h3", roll.said), h("p.sum", roll.sum)),
    roll.result && h("p.result", roll.result),
    roll.picked.length > 0 && h("ul.picked", roll.picked.map((text) => h("li", text))),
    ...more);
}

export function lately(entries) {
  return h("ol.lately", entries.map((entry) => h("li", { key: entry.id }, spans(entry.spans))));
}

export function moveCard(lines) {
  const line = ({ lead, spans: words }) =>
    h("p", { class: lead && (lead[1] === "dim" ? "option" : "band") }, lead && h("b", { class: lead[1] }, lead[0]), h("span", spans(words)));
  return h("div.move-card", lines.map(line));
}

export function recap({ chapters }) {
  return h("div.recap", chapters.map((each) => [each.title && h("h3", each.title), each.paragraphs.map((text) => h("p", text))]));
}

export function lastTime(view) {
  return view.recap && h("details.card.last-time", { key: "recap" },
    h("summary", h("span.grow", h("b", "Last time"), h("small", `The story of session ${view.recap.session}`))), recap(view.recap));
}

function factParts(fact, shape) {
  const waits = fact.waiting && h("small.pulse.accent", shape === "tiles" ? "waiting" : `Waiting for the ${store.state.mc}`);
  if (shape === "tiles") return [h("b", fact.value), h("span", fact.label), fact.note && h("small.unseen", fact.note), waits];
  if (shape === "prose") {
    const value = fact.value ? h("span.text", { class: fact.tone }, fact.value) : fact.boxes && boxes(fact.boxes, fact.tone);
    const blank = !value && fact.ask && h("span.text.dim", fact.note || "Nothing yet");
    return [h("span.grow", fact.label && h("span.label", fact.label), value, blank, value && fact.note && h("small", fact.note), waits)];
  }
  return [
    h("span.grow", h("span.what", fact.label), fact.note && h("small", fact.note), waits),
    fact.value && h("b.value", { class: fact.tone }, fact.value),
    fact.boxes && boxes(fact.boxes, fact.tone),
  ];
}

/** A headed list of facts. `open` is given the id of a question that one of them asks. */
export function group({ title, shape, facts, asks }, view, open) {
  const fact = (each) => {
    const parts = factParts(each, shape);
    if (shape === "tiles") return h("li.tile", { class: each.tone && `is-${each.tone}` }, parts);
    return h("li", { class: each.waiting === "removed" && "is-going" }, each.ask ? h("button.row", { onclick: () => open(each.ask) }, parts, icon("next")) : h("div.row", parts));
  };
  const hasLongLabels = facts.some((each) => each.label?.length > 6);
  const button = (id) => h("button.small", { key: id, onclick: () => open(id) }, view.questions[id].title);
  return (facts.length > 0 || asks.length > 0) &&
    h("section", { key: title || "untitled", "aria-label": title || null },
      title && h("h2", title),
      facts.length > 0 && h(shape === "tiles" ? "ul.tiles" : "ul.card.rows", { class: hasLongLabels && "wide" }, facts.map(fact)),
      asks.length > 0 && h("p.buttons", asks.map(button)));
}
