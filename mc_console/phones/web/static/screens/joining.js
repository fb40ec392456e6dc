// The screens before a player has a character: the code, choosing, waiting to be let in, and making one.

import { h } from "../dom.js";
import { openQuestion } from "../forms/question.js";
import { die } from "../forms/dice.js";
import { join, tryCode } from "../link.js";
import { icon, section } from "../parts.js";
import { store } from "../store.js";
import { confirmLeaving, leave } from "./device.js";
import { sentList } from "./sent.js";

let typedCode = "";
let isJoining = false;
let problem = "";

function welcome(key, title, text, ...children) {
  return h("main.welcome", { key }, h("header", h("p.emblem", die(4), die(5)), h("h1", title), h("p", text)), ...children);
}

const warning = (text) => text && h("p.notice.warn", { role: "alert" }, text);

export const connecting = () => welcome("connecting", "MC Console", "Looking for the table…");

export function locked({ message }) {
  const oninput = (event) => (typedCode = event.target.value);
  const onsubmit = (event) => {
    event.preventDefault();
    if (typedCode.trim()) tryCode(typedCode.trim().toUpperCase());
  };
  return welcome("locked", "MC Console", "Scan the QR code on the console, or type the last four characters of its address.",
    warning(message),
    h("form.text-field", { onsubmit },
      h("label", { for: "code" }, "Code"),
      h("input.code", { id: "code", type: "text", value: typedCode, autocomplete: "off", autocapitalize: "characters", spellcheck: "false", oninput }),
      h("button.main", { type: "submit" }, "Join")));
}

async function askFor(as) {
  if (isJoining) return;
  isJoining = true;
  problem = (await join(as)).error ?? "";
  isJoining = false;
  store.draw();
  if (problem) scrollTo(0, 0);
}

function choice(as, name, note) {
  return h("li", { key: as },
    h("button.row", { onclick: () => askFor(as) }, h("span.grow", h("b", name), h("small", note)), icon("next")));
}

export function choosing({ campaign, characters, message }) {
  const character = (who) => choice(who.id, who.name, [who.playbook, who.taken && "on another phone"].filter(Boolean).join(" · "));
  return welcome("choosing", campaign, "Who are you playing tonight?",
    warning(problem || message),
    characters.length > 0 && section("The party", h("ul.card.rows", characters.map(character))),
    section(characters.length ? "Or" : "Nobody is here yet", h("ul.card.rows",
      choice("new", "A new character", "Make one on this phone"),
      choice("table", "Just show the table", "For a TV, or anyone who is watching"))));
}

function askedFor({ seat, characters }) {
  const who = characters.find((each) => each.id === seat?.character);
  if (who) return `to play ${who.name}`;
  return seat?.kind === "new" ? "to make a character" : "to show the table";
}

export function asking(state) {
  return welcome("asking", state.campaign, `You have asked ${askedFor(state)}.`,
    h("p.notice.pulse", { role: "status" }, `Waiting for the ${state.mc} to let you in`),
    h("button", { onclick: leave }, "Choose again"));
}

export function removed({ campaign, mc, message }) {
  return welcome("removed", campaign, message || `The ${mc} has ended this seat.`, h("button", { onclick: leave }, "Join again"));
}

export function creating(state) {
  const isWaiting = state.sent.some((each) => each.state === "waiting");
  return welcome("creating", state.campaign, "You have a seat. Make your character, one step at a time.",
    sentList(state),
    !isWaiting && h("button.main", { onclick: () => openQuestion(state.view.create) }, "Make your character"),
    h("button", { onclick: confirmLeaving }, "Give up this seat"));
}
