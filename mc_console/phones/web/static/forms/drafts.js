// What the player has answered and not sent. It outlasts a reload, but never a change in what it means.

import { own, recall, remember } from "../store.js";
import { everyField, isSame, isText } from "./answers.js";

function put(name, id, value) {
  const { [id]: _, ...others } = recall(name, {});
  remember(name, value ? { ...others, [id]: value } : others);
}

/** The drafts of the seat as it is now. A form keeps its own, since sending it can change the seat's PC. */
export class Drafts {
  constructor() {
    this.answers = own("drafts");
    this.stamps = own("stamps");
  }

  save(question, draft) {
    const isEmpty = Object.keys(draft).length === 0;
    put(this.answers, question.id, isEmpty ? null : draft);
    put(this.stamps, question.id, isEmpty ? null : question.stamp);
  }

  of(question) {
    return takenUp(question, recall(this.answers, {})[question.id] ?? {}, recall(this.stamps, {})[question.id]);
  }
}

/** Keeps the words that the player has changed, and drops numbers and choices. */
export function onlyWords(question, draft) {
  const typed = everyField(question.fields).filter((field) => isText(field) && field.id in draft && !isSame(draft[field.id], field.value));
  return Object.fromEntries(typed.map((field) => [field.id, draft[field.id]]));
}

/** Takes up answers from earlier. If their question has changed since, only the words still mean the same. */
export function takenUp(question, answers, stamp) {
  return stamp === question.stamp ? answers : onlyWords(question, answers);
}

/** Lists the fields in which a draft would hide a text that is really there. */
export function textsCovered(question, draft) {
  const words = onlyWords(question, draft);
  return everyField(question.fields).filter((field) => field.id in words && field.value);
}

function wording(field, id) {
  const choice = field.choices?.find((each) => each.id === id);
  return choice && `${choice.label}\n${choice.note}`;
}

/** Carries a draft over as its question changes in front of the player. A tick stays only on the same words. */
export function carriedOver(draft, was, now) {
  const fieldsBefore = everyField(was.fields);
  const kept = {};
  for (const field of everyField(now.fields).filter((each) => each.id in draft)) {
    const before = fieldsBefore.find((each) => each.id === field.id);
    const answer = draft[field.id];
    const readsTheSame = (id) => wording(before, id) === wording(field, id);
    if (isText(field)) kept[field.id] = answer;
    else if (before?.label !== field.label || !isSame(before.value, field.value)) continue;
    else if (field.type === "some") kept[field.id] = answer.filter(readsTheSame);
    else if (readsTheSame(answer)) kept[field.id] = answer;
  }
  return kept;
}
