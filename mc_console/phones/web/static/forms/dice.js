// What a roll adds, its odds, and the dice themselves.

import { h } from "../dom.js";
import { signed } from "../parts.js";
import { recall, remember, store } from "../store.js";

const PIPS = { 1: [5], 2: [3, 7], 3: [3, 5, 7], 4: [1, 3, 7, 9], 5: [1, 3, 5, 7, 9], 6: [1, 3, 4, 6, 7, 9] };
const MOST_BUTTONS = 20;

export const rollsForMe = () => recall("dice", "own") === "rolled";

export function die(face) {
  return h("span.die", { "aria-hidden": true }, PIPS[face].map((cell) => h("i", { class: `at-${cell}` })));
}

export function modifier(explained, note) {
  const term = ({ amount, label }) => h("li", h("b", amount), " ", label);
  const share = ({ tone, percent }) => h("i", { class: tone, style: { "flex-grow": percent } });
  const chance = ({ band, tone, percent }) => h("span", h("b", { class: tone }, band), ` ${percent}%`);
  return h("section.modifier.card", { "aria-label": "What you add", "aria-live": "polite" },
    h("p.total", h("b", signed(explained.modifier)), h("span", explained.formula)),
    h("ul.terms", explained.terms.length ? explained.terms.map(term) : h("li.dim", "Nothing is added")),
    h("div.odds", { "aria-hidden": true }, explained.odds.map(share)),
    h("p.chances", explained.odds.map(chance)),
    note && h("p.note", note));
}

function faceRow(sides, place, faces, setFace) {
  const label = `Die ${place + 1}`;
  if (sides > MOST_BUTTONS) {
    const oninput = (event) => setFace(place, Math.trunc(event.target.valueAsNumber) || null);
    const props = { type: "number", inputmode: "numeric", min: 1, max: sides, value: String(faces[place] ?? ""), oninput };
    return h("label.stepper", h("span.grow", `${label}, a d${sides}`), h("input", props));
  }
  const face = (number) =>
    h("label.face",
      h("input", { type: "radio", name: `die-${place}`, "aria-label": String(number), checked: faces[place] === number, onclick: () => setFace(place, number) }),
      sides === 6 ? die(number) : h("span.die.numeral", { "aria-hidden": true }, number));
  return h("div.faces", { role: "radiogroup", "aria-label": label }, Array.from({ length: sides }, (_, n) => face(n + 1)));
}

export function dicePicker(explained, faces, setFace) {
  const way = (name, label) => {
    const onclick = () => {
      remember("dice", name);
      store.draw();
    };
    return h("label", h("input", { type: "radio", name: "whose-dice", checked: rollsForMe() === (name === "rolled"), onclick }), h("span", label));
  };
  return h("div.dice", { "data-field": "dice" },
    h("div.either", { role: "radiogroup", "aria-label": "Whose dice" }, way("own", "My own dice"), way("rolled", "Roll for me")),
    !rollsForMe() && explained.dice.map((sides, place) => faceRow(sides, place, faces, setFace)));
}

/** The faces, once every die has one. */
export function thrown(explained, faces) {
  const given = explained.dice.map((sides, place) => faces[place]);
  return given.every((face, place) => face >= 1 && face <= explained.dice[place]) ? given : null;
}

export function totalOf(explained, faces) {
  const order = [...faces].sort((a, b) => (explained.drop < 0 ? b - a : a - b));
  return order.slice(Math.abs(explained.drop)).reduce((sum, face) => sum + face, explained.modifier);
}
