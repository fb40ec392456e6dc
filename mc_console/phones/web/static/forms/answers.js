// What the player has answered so far, and what becomes of it once it is sent.

import { own, recall, remember, store } from "../store.js";

const drafts = () => recall(own("drafts"), {});

/** Only what the player has touched. Anything else follows the console. */
export const draftOf = (id) => drafts()[id] ?? {};

export function setDraft(id, draft) {
  const { [id]: _, ...others } = drafts();
  remember(own("drafts"), Object.keys(draft).length ? { ...others, [id]: draft } : others);
}

/** A choice that has gone since it was made does not count. */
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

/** The fields that are being asked, with those that the choices so far lead to. */
export function asked(fields, draft) {
  return fields.flatMap((field) => {
    const chosen = (field.choices ?? []).filter((choice) => isChosen(valueOf(field, draft), choice));
    return [field, ...chosen.flatMap((choice) => asked(choice.fields ?? [], draft))];
  });
}

export function intentOf(question) {
  const draft = draftOf(question.id);
  const fields = asked(question.fields, draft).filter((field) => field.type !== "dice");
  const answers = Object.fromEntries(fields.map((field) => [field.id, valueOf(field, draft)]));
  return { kind: "answer", question: question.id, stamp: question.stamp ?? "", answers };
}

/** The first field that still needs something. */
export function lacking(question) {
  const draft = draftOf(question.id);
  return asked(question.fields, draft).find((field) => {
    const value = valueOf(field, draft);
    if (field.type === "some") return value.length < (field.least ?? 0) || value.length > field.most;
    return field.type !== "number" && field.least && (value == null || String(value).trim() === "");
  });
}

export function isUntouched(question) {
  const draft = draftOf(question.id);
  const text = (value) => JSON.stringify([value ?? ""].flat().sort());
  return asked(question.fields, draft).every((field) => text(valueOf(field, draft)) === text(field.value));
}

/** Keeps the words of a form that was closed. Its numbers and choices would be stale by the next time. */
export function keepOnlyWords(question) {
  const draft = draftOf(question.id);
  const isText = (id) => question.fields.some((field) => field.id === id && ["text", "paragraphs"].includes(field.type));
  setDraft(question.id, Object.fromEntries(Object.entries(draft).filter(([id]) => isText(id))));
}

const outbox = () => recall(own("outbox"), {});

export function noteSent(id, question) {
  remember(own("outbox"), { ...outbox(), [id]: { question: question.id, draft: draftOf(question.id) } });
  setDraft(question.id, {});
}

/** Whether an answer to this question is waiting for the MC. */
export function isPending(question) {
  return store.state.sent.some((each) => each.state === "waiting" && outbox()[each.id]?.question === question);
}

/** Gives back the answers that were not taken, so that nothing has to be typed twice. */
export function settleOutbox() {
  for (const { id, state } of store.state.sent) {
    const { [id]: sent, ...others } = outbox();
    if (!sent || state === "waiting") continue;
    if (state !== "accepted") setDraft(sent.question, { ...sent.draft, ...draftOf(sent.question) });
    remember(own("outbox"), others);
  }
}
