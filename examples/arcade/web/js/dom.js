// Views are plain functions that describe elements with h(). patch() then changes
// only what differs, so focus, scrolling and animations survive a redraw.
// A string only ever becomes a text node: nothing here can parse HTML.

const SVG = "http://www.w3.org/2000/svg";

/** Describes an element, as in h("p.notice", { role: "status" }, "Hello"). False and null children are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, ...rest } = attributes;
  rest.class = [...classes, rest.class].flat().filter(Boolean).join(" ") || null;
  return { tag, key, attributes: rest, children: children.flat(Infinity).filter((c) => c || c === 0) };
}

const drawn = new WeakMap(); // each element's last description

/** Makes an element's children, which must all be patch's own, match their descriptions. */
export function patch(parent, children) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const id = identity(drawn.get(node));
    spare.get(id)?.push(node) ?? spare.set(id, [node]);
  }
  const nodes = children.map((child) => update(spare.get(identity(child))?.shift() ?? create(parent, child), child));
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, i) => {
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
  });
}

function identity(description) {
  return description?.tag ? `${description.tag} ${description.key ?? description.attributes.class?.split(" ")[0]}` : "text";
}

function create(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  return tag === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, description) {
  if (!description.tag) {
    if (node.data !== String(description)) node.data = description;
    return node;
  }
  if (drawn.get(node) === description) return node; // a view may keep a description that is costly to make
  const before = drawn.get(node)?.attributes ?? {};
  for (const name in { ...before, ...description.attributes }) {
    if (before[name] !== description.attributes[name]) set(node, name, description.attributes[name]);
  }
  drawn.set(node, description);
  patch(node, description.children);
  return node;
}

function set(node, name, value) {
  // A handler's result is dropped, since false would cancel the event: `a && b()` would swallow a key.
  if (name.startsWith("on")) node[name] = value ? (event) => void value(event) : null;
  else if (name === "value") setValue(node, value);
  else if (value === false || value == null) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}

/** Leaves a field alone while it is being typed in, since a new value would move the caret to the end. */
function setValue(field, value) {
  if (field !== document.activeElement || field.readOnly) field.value = value ?? null;
}

/** Returns 0, 1 and so on, below n. */
export const range = (n) => [...Array(n).keys()];
