// What is wrong with the screen as it stands, in both themes: for a thumb, an eye or a screen reader.
() => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((each) => each.checkVisibility());
  const say = (fault, each) => faults.push(`${fault}: <${each.localName}> ${each.textContent.slice(0, 40)}`);

  for (const each of shown) {
    if (each.getBoundingClientRect().right > innerWidth + 1) say("wider than the screen", each);
    if (!each.matches("button, input, select, textarea, summary")) continue;
    const { width, height } = (each.closest("label") ?? each).getBoundingClientRect();
    if (Math.min(width, height) < 43) say("too small to tap", each);
    const name = each.ariaLabel ?? each.labels?.[0]?.textContent ?? each.textContent;
    if (!name.trim()) say("has no name", each);
    const isAField = each.matches("input, select, textarea");
    if (isAField && parseFloat(getComputedStyle(each).fontSize) < 16) say("so small that iOS zooms", each);
  }
  if (document.querySelectorAll("h1").length !== 1 || !document.querySelector("main")) faults.push("no landmarks");

  if (!document.getElementById("unfit").hidden) faults.push("the page could not be drawn");

  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const linear = (value) => (value <= 10 ? value / 3294 : (value / 269 + 0.0521) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (each) => {
    const colour = channels(getComputedStyle(each).backgroundColor);
    return colour[3] === 0 ? behind(each.parentElement) : colour;
  };
  const { dataset } = document.documentElement;
  const was = dataset.theme;
  for (dataset.theme of ["dark", "light"]) {
    for (const each of shown) {
      if (![...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
      const ratio = light(channels(getComputedStyle(each).color)) / light(behind(each));
      if (Math.max(ratio, 1 / ratio) < 4.5) say(`too faint when ${dataset.theme}`, each);
    }
  }
  dataset.theme = was;
  return faults;
}
