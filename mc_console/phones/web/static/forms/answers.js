// Reading a draft against its question. A draft holds only the fields that the player has touched.

import { store } from "../store.js";

export const isText = (field) => field.type === "text" || field.type === "paragraphs";

/** Counts as the console does, so that an emoji is one character. */
export const lengthOf = (text) => [...(text ?? "").trim()].length;

const asText = (value) => JSON.stringify([value ?? ""].flat().sort());
export const isSame = (one, other) => asText(one) === asText(other);

/** Returns a field's answer. A choice or a person who has gone since does not count. */
export function valueOf(field, draft) {
  const value = field.id in draft ? draft[field.id] : field.value;
  const isListed = (id) => (field.choices ?? []).some((choice) => choice.id === id);
  if (field.type === "some") return (value ?? []).filter(isListed);
  if (field.type === "person" || field.type === "pc") {
    const { party = [], people = [] } = store.state.view ?? {};
    return [party, people].some((list) => list.some((who) => who.id === value)) ? value : null;
  }
  return field.type === "one" && !isListed(value) ? null : value;
}

export const isChosen = (value, choice) => [value].flat().includes(choice.id);

/** Lists some fields, and every field that any of their choices could lead to. */
export function everyField(fields) {
  return fields.flatMap((field) => [field, ...(field.choices ?? []).flatMap((choice) => everyField(choice.fields ?? []))]);
}

/** Lists the fields that are being asked, with those that the choices so far lead to. */
export function asked(fields, draft) {
  return fields.flatMap((field) => {
    const chosen = (field.choices ?? []).filter((choice) => isChosen(valueOf(field, draft), choice));
    return [field, ...chosen.flatMap((choice) => asked(choice.fields ?? [], draft))];
  });
}

export function intentOf(question, draft) {
  const fields = asked(question.fields, draft).filter((field) => field.type !== "dice");
  const answers = Object.fromEntries(fields.map((field) => [field.id, valueOf(field, draft)]));
  return { kind: "answer", question: question.id, stamp: question.stamp, answers };
}

function faultInChoices({ label, least = 0, most }, chosen) {
  if (chosen >= least && chosen <= most) return null;
  let change = `${least - chosen} more`;
  if (chosen > most) change = `${chosen - most} fewer`;
  else if (chosen === 0) change = least;
  return label ? `Choose ${change} under “${label}”` : `Choose ${change}.`;
}

function faultIn(field, value) {
  if (field.type === "some") return faultInChoices(field, value.length);
  if (isText(field) && lengthOf(value) > field.most) {
    return `That is ${(lengthOf(value) - field.most).toLocaleString("en")} too many characters. Nothing has been cut, so shorten it.`;
  }
  const isBlank = value == null || String(value).trim() === "";
  if (field.type === "number" || !field.least || !isBlank) return null;
  return field.label ? `Still to answer: ${field.label}` : "Choose first.";
}

/** Finds the first field that cannot be sent as it is. Returns its id and what to do about it. */
export function firstFault(question, draft) {
  const faults = asked(question.fields, draft).map((field) => ({ field: field.id, text: faultIn(field, valueOf(field, draft)) }));
  return faults.find((each) => each.text);
}

export function isUntouched(question, draft) {
  return asked(question.fields, draft).every((field) => isSame(valueOf(field, draft), field.value));
}

/** Says whether an answer to this question is waiting for the MC. */
export function isPending(id) {
  return store.state.sent.some((each) => each.state === "waiting" && each.question === id);
}
/** Says whether a question has an answer: one that the sheet shows, or one that left things as they are. */
export function isDone(question) {
  return question.done || store.state.settled[question.id] === question.stamp;
}
