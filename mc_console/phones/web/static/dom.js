// Describes elements, and brings the page up to date in place. Elements that stay are never rebuilt, so
// focus, scrolling and typing outlast every update. Text only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const IN_SVG = new Set(["svg", "path", "circle"]);
const LIVE = new Set(["value", "checked"]);
const drawn = new WeakMap();

/** `h("p.note", { title }, "text", …)`. A false or missing child keeps its place, and shows nothing. */
export function h(name, ...rest) {
  const [tag, ...classes] = name.split(".");
  const first = rest[0];
  const hasProps = first && typeof first === "object" && !Array.isArray(first) && !first.tag;
  const { key = null, class: more, ...props } = hasProps ? rest.shift() : {};
  props.class = [...classes, more].filter(Boolean).join(" ") || null;
  return { tag, key, props, children: rest.flat(Infinity) };
}

function create(child) {
  if (!child?.tag) return document.createTextNode("");
  return IN_SVG.has(child.tag) ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

function fits(node, child) {
  const was = drawn.get(node);
  return child?.tag ? was?.tag === child.tag && was.key === child.key : node.nodeType === Node.TEXT_NODE;
}

function setProp(node, name, value, was) {
  if (name.startsWith("on")) node[name] = value ?? null;
  else if (LIVE.has(name)) {
    // What is half typed, such as a minus sign, has no value yet and must stay.
    const isTyping = name === "value" && node === document.activeElement && value === was;
    if (!isTyping && node[name] !== value) node[name] = value ?? "";
  } else if (value === was) return;
  else if (name === "style") for (const [key, each] of Object.entries(value ?? {})) node.style.setProperty(key, each);
  else if (name.startsWith("aria-") && typeof value === "boolean") node.setAttribute(name, value);
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

function update(node, child) {
  if (!child?.tag) {
    const text = child === false || child == null ? "" : String(child);
    if (node.textContent !== text) node.textContent = text;
    return;
  }
  const was = drawn.get(node)?.props ?? {};
  // A list's value can only be set once it has its options.
  patch(node, child.children);
  for (const name of Object.keys({ ...was, ...child.props })) setProp(node, name, child.props[name], was[name]);
  drawn.set(node, child);
}

export function patch(parent, children) {
  const old = [...parent.childNodes];
  const keyed = new Map(old.map((node) => [drawn.get(node)?.key ?? null, node]));
  const plain = old.filter((node) => drawn.get(node)?.key == null);
  const nodes = children.map((child) => {
    const node = child?.key == null ? plain.shift() : keyed.get(child.key);
    keyed.delete(child?.key);
    return node && fits(node, child) ? node : create(child);
  });
  const kept = new Set(nodes);
  for (const node of old) if (!kept.has(node)) node.remove();
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    update(node, children[place]);
  });
}
