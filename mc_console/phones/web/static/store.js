// What the page knows: the console's latest state, and what this device remembers for itself.

export const store = {
  state: null,
  linked: true,
  news: null,
  /** Draws the page again. The app sets it. */
  draw() {},
  /** Shows a tab. The app sets it. */
  goTo() {},
};

const NEWS_LASTS = 4_000;
let newsTimer;

/** Shows a few words above the tabs for a moment, and has them read out. */
export function announce(text, tone = "") {
  store.news = { text, tone };
  clearTimeout(newsTimer);
  newsTimer = setTimeout(dismiss, NEWS_LASTS);
  store.draw();
}

export function dismiss() {
  store.news = null;
  store.draw();
}

const remembered = new Map();

/** Outlasts a reload, where the browser lets it. */
export function recall(name, otherwise) {
  if (!remembered.has(name)) {
    try {
      remembered.set(name, JSON.parse(localStorage.getItem(name)));
    } catch {
      remembered.set(name, null);
    }
  }
  return remembered.get(name) ?? otherwise;
}

export function remember(name, value) {
  remembered.set(name, value);
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Private browsing may refuse, and then it lasts until the page is closed.
  }
}

/** A name for something that belongs to this seat, since one address may serve many campaigns. */
export function own(name) {
  return `${name} ${store.state.campaign} ${store.state.seat?.character ?? ""}`;
}
