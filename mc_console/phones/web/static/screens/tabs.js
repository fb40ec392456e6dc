// The other tabs: moves, the sheet, the story and notes.

import { h } from "../dom.js";
import { openCard, openQuestion } from "../forms/question.js";
import { group, icon, lastTime, lately, people, rollCard, section } from "../parts.js";
import { store } from "../store.js";
import { privateWord, steps } from "./now.js";

const MOST_NAMES = 60;
const searches = { moves: "", people: "" };

function search(name, label) {
  const oninput = (event) => {
    searches[name] = event.target.value;
    store.draw();
  };
  return h("input.search", { key: name, type: "search", "aria-label": label, placeholder: label, value: searches[name], oninput });
}

const finds = (name, text) => text.toLowerCase().includes(searches[name].trim().toLowerCase());

export function moves({ view }) {
  const move = (each) =>
    h("li", { key: each.id },
      h("button.row", { onclick: () => (each.ask ? openQuestion(each.ask) : openCard(each)) },
        h("span.grow", h("b", each.name), h("small.clamped", each.text)),
        each.stat && h("span.chip.accent", each.stat), icon("next")));
  const groups = view.moves.map(({ title, moves: every }) => {
    const found = every.filter((each) => finds("moves", `${each.name} ${each.stat ?? ""} ${each.text}`));
    return found.length > 0 && section(title, h("ul.card.rows", found.map(move)));
  });
  return [
    search("moves", "Find a move"),
    groups,
    !groups.some(Boolean) && h("p.empty", "No move has those words."),
    group({ title: "Just roll", facts: [], asks: view.bare_rolls }, view, openQuestion),
  ];
}

export function sheet({ view }) {
  const [first, second, ...rest] = view.sheet;
  return [
    [first, second, view.standing, ...rest].filter(Boolean).map((each) => group(each, view, openQuestion)),
    view.creation.length > 0 && section("Creation steps", steps(view)),
  ];
}

function met(view) {
  const known = view.people;
  const found = known.filter((who) => finds("people", who.name));
  const name = (who) => h("li.chip", { key: who.id, class: who.dead && "dim" }, who.name, who.dead && " (dead)");
  return known.length > 0 && section("People you have met or heard of",
    (known.length > MOST_NAMES || searches.people) && search("people", "Find someone"),
    h("ul.chips.names", found.slice(0, MOST_NAMES).map(name)),
    found.length > MOST_NAMES && h("p.note", `And ${found.length - MOST_NAMES} more.`));
}

export function story({ view }) {
  return [
    lastTime(view),
    group(view.clues, view, openQuestion),
    section("The party", people(view.party)),
    met(view),
    view.places.length > 0 && section("Places", h("ul.chips.names", view.places.map((name) => h("li.chip", name)))),
    view.rolls.length > 0 && section("Recent rolls", h("div.stack", view.rolls.map((roll) => rollCard(roll)))),
    view.lately.length > 0 && section("Lately", lately(view.lately)),
  ];
}

export function notes({ view, mc }) {
  const [write] = view.notes.asks;
  const letter = (each) =>
    h("li", { key: each.id }, h("button.row", { onclick: () => openCard(each) }, icon("letter"), h("b.grow", each.name), icon("next")));
  return [
    h("button.main", { key: "write", onclick: () => openQuestion(write) }, icon("notes"), view.questions[write].title),
    group({ ...view.notes, asks: [] }, view, openQuestion) || h("p.empty", `Names, hunches, grudges. Only you and the ${mc} can read them.`),
    view.old_letters.length > 0 && section("Love letters", h("ul.card.rows", view.old_letters.map(letter))),
    view.words.length > 0 && section("Private words", h("div.stack", view.words.map((word) => privateWord(word, mc)))),
  ];
}
