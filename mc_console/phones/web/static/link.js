// The stream of states from the console, and the requests that go to it.

const SILENCE = 25_000; // The console sends a beat every ten seconds.
const LONGEST_WAIT = 5_000;
const PATIENCE = 10_000;

/** Keeps a stream open for good. `onLink` hears whether the console can be reached. */
export function listen(onState, onLink) {
  let stream, timer, wait;

  function after(delay, act) {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  function heard() {
    wait = 0;
    onLink(true);
    after(SILENCE, lost);
  }

  function lost() {
    stream.close();
    onLink(false);
    wait = Math.min((wait || 250) * 2, LONGEST_WAIT);
    after(wait, open);
  }

  function open() {
    stream?.close();
    stream = new EventSource("/events");
    stream.addEventListener("state", (event) => {
      heard();
      onState(JSON.parse(event.data));
    });
    stream.addEventListener("beat", heard);
    stream.onerror = lost;
    after(PATIENCE, lost);
  }

  // A phone that has slept has lost its stream, and is never told.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  window.addEventListener("pageshow", (event) => event.persisted && open());
  window.addEventListener("online", open);
  window.addEventListener("offline", lost);
  open();
}

/** Never throws: trouble comes back as `{ error }`. */
export async function post(path, body = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const headers = { "content-type": "application/json" };
    const answer = await fetch(path, { method: "POST", headers, body: JSON.stringify(body), signal: giveUp.signal });
    return await answer.json();
  } catch {
    return { error: "The console did not answer. Nothing is lost, so try again.", unheard: true };
  } finally {
    clearTimeout(timer);
  }
}

/** Plain http has no `crypto.randomUUID`. */
export function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
