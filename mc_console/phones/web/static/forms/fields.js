// One control for each type of field. `form` gives the draft, the people, and a way to change an answer.

import { h } from "../dom.js";
import { isChosen, lengthOf, valueOf } from "./answers.js";

const SHORT = 16; // Choices that are all this short, with no notes, sit side by side.
const LONG_NOTE = 500; // A longer one is cut short until it is chosen.
const ONE_LINE = 40;
const MOST_PEOPLE = 5;
const MOST_SUGGESTIONS = 12;
const NEARLY_FULL = 0.8;

const isLong = (choice) => choice.note?.length > LONG_NOTE;

function option(field, choice, type, checked, onclick, disabled = false) {
  return h("label.choice", { class: checked ? "is-on" : disabled && "is-barred" },
    h("input", { type, name: field.id, checked, disabled, onclick }),
    h("span", h("span.what", choice.label), choice.note && h("small", { class: isLong(choice) && "clamped" }, choice.note)));
}

function wanted({ least = 0, most }, chosen) {
  return `${chosen} of ${least === most || !least ? most : `${least}–${most}`}`;
}

function choosing(field, form) {
  const value = valueOf(field, form.draft);
  const isSingle = field.type === "one" || field.most === 1;
  const isFull = !isSingle && value.length >= field.most;
  const choices = field.choices ?? [];
  // A second tap never clears a radio button. Where there may be no answer, that is a choice of its own.
  const isRadio = field.type === "one" || (isSingle && field.least > 0);
  const none = field.type === "one" && !field.least &&
    h("div", { key: " none" }, option(field, { label: "None" }, "radio", value == null, () => form.set(field.id, null)));

  function toggle(choice) {
    if (field.type === "one") form.set(field.id, choice.id);
    else if (isChosen(value, choice) && !isRadio) form.set(field.id, value.filter((id) => id !== choice.id));
    else form.set(field.id, isSingle ? [choice.id] : [...value, choice.id]);
  }

  const item = (choice) => {
    const on = isChosen(value, choice);
    return h("div", { key: choice.id },
      option(field, choice, isRadio ? "radio" : "checkbox", on, () => toggle(choice), isFull && !on),
      on && isLong(choice) && h("details.further", h("summary", "Read all of it"), h("p.lead", choice.note)),
      on && choice.fields && h("div.further", choice.fields.map((each) => control(each, form))));
  };
  const isCompact = choices.every((choice) => choice.label.length <= SHORT && !choice.note && !choice.fields);
  const isCounted = field.type === "some" && (field.least || field.most < choices.length);
  const count = isCounted && h("span.count", { class: value.length >= (field.least ?? 0) && "good" }, wanted(field, value.length));
  return h("fieldset", { "aria-label": field.label ? null : form.title },
    (field.label || count) && h("legend", h("span", field.label), count),
    field.note && h("p.note", field.note),
    h(isCompact ? "div.pills" : "div.choices", choices.map(item), none));
}

function person(field, form) {
  const value = valueOf(field, form.draft);
  const isAllowed = (who) => who.id !== field.but && (field.among?.includes(who.id) ?? true);
  const known = form.people.filter((who) => (field.type === "person" || who.pc) && !who.dead && isAllowed(who));
  // Where the console lists who may be given, its order is the likeliest first.
  if (field.among) known.sort((one, other) => field.among.indexOf(one.id) - field.among.indexOf(other.id));
  const likely = known.filter((who) => (who.near || who.pc || field.among?.length <= MOST_PEOPLE) && who.id !== form.me);
  const shown = field.type === "pc" ? likely : likely.slice(0, MOST_PEOPLE);
  const isClose = (who) => shown.includes(who) || who.id === value;
  const pill = (who) =>
    h("div", { key: who.id ?? "nobody" }, option(field, { label: who.name }, "radio", who.id === value, () => form.set(field.id, who.id)));
  const others = known.filter((who) => !isClose(who) && (field.type === "person" || who.id !== form.me));
  const onchange = (event) => {
    form.set(field.id, Number(event.target.value));
    event.target.value = "";
  };
  return h("fieldset",
    h("legend", h("span", field.label)),
    field.note && h("p.note", field.note),
    h("div.pills", known.filter(isClose).map(pill), !field.least && pill({ id: null, name: "Nobody" }),
      others.length > 0 && h("select", { key: "others", "aria-label": `${field.label}: someone else`, onchange },
        h("option", { value: "" }, "Other…"),
        others.map((who) => h("option", { key: who.id, value: String(who.id) }, who.name)))));
}

function number(field, form) {
  const value = valueOf(field, form.draft);
  const { least = 0, most = 0 } = field;
  const step = (by) => form.set(field.id, Math.max(least, Math.min((value ?? 0) + by, most)));
  const oninput = ({ target }) => target.validity.badInput || form.set(field.id, target.value === "" ? null : Math.trunc(target.valueAsNumber));
  const id = `field-${field.id}`;
  return h("div.stepper",
    h("label.grow", { for: id }, field.label, field.note && h("small", field.note)),
    h("button", { type: "button", "aria-label": `${field.label}: less`, "aria-disabled": value != null && value <= least, onclick: () => step(-1) }, "−"),
    h("input", { id, type: "number", min: least, max: most, placeholder: "–", inputmode: least < 0 ? null : "numeric", value: String(value ?? ""), oninput }),
    h("button", { type: "button", "aria-label": `${field.label}: more`, "aria-disabled": value != null && value >= most, onclick: () => step(1) }, "+"));
}

function toggle(field, form) {
  const on = Boolean(valueOf(field, form.draft));
  return option(field, field, "checkbox", on, () => form.set(field.id, !on));
}

function text(field, form) {
  const value = valueOf(field, form.draft) ?? "";
  const id = `field-${field.id}`;
  // There is no `maxlength`, which would cut a pasted text short without a word.
  const props = { id, value, autocomplete: "off", oninput: (event) => form.set(field.id, event.target.value) };
  const length = lengthOf(value);
  const counted = `${length.toLocaleString("en")} of ${field.most.toLocaleString("en")} characters`;
  const every = field.choices ?? [];
  const typed = every.some((each) => each.id === value) ? "" : value.toLowerCase();
  const fitting = every.filter((each) => each.label.toLowerCase().includes(typed)).slice(0, MOST_SUGGESTIONS);
  const suggest = (each) =>
    h("button.small", { key: each.id, type: "button", "aria-pressed": each.id === value, onclick: () => form.set(field.id, each.id) }, each.label);
  return h("div.text-field",
    h("label", { for: id }, field.label),
    field.type === "paragraphs" || field.value?.length > ONE_LINE ? h("textarea", { ...props, rows: 6 }) : h("input", { ...props, type: "text" }),
    length > field.most * NEARLY_FULL && h("p.note", { class: length > field.most && "bad", role: "status" }, counted),
    field.note && h("p.note", field.note),
    fitting.length > 0 && h("p.buttons", fitting.map(suggest)));
}

const CONTROLS = { one: choosing, some: choosing, person, pc: person, number, switch: toggle, text, paragraphs: text };

function control(field, form) {
  return h("div.field", { key: field.id, "data-field": field.id }, CONTROLS[field.type](field, form));
}

/** Plain switches come last, side by side. */
export function controls(fields, form) {
  const switches = fields.filter((field) => field.type === "switch" && !field.note);
  const each = (field) => control(field, form);
  return h("div.fields", fields.filter((field) => !switches.includes(field)).map(each),
    switches.length > 0 && h("div.switches", { key: " switches" }, switches.map(each)));
}
