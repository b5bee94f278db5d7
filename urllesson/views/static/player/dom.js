// Building elements. Text only ever becomes text nodes, so a URL can never become markup.

function el(tag, attributes = {}, ...children) {
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...present(children));
  return node;
}

function fill(node, ...children) {
  node.replaceChildren(...present(children));
}

// Like fill(), but what is there already is kept and adjusted, which paints several times faster.
function patch(node, ...children) {
  const wanted = present(children).map((child) => (child instanceof Node ? child : new Text(child)));
  while (node.childNodes.length > wanted.length) node.lastChild.remove();
  wanted.forEach((fresh, index) => {
    const old = node.childNodes[index];
    if (!old) node.append(fresh);
    else if (old.nodeName !== fresh.nodeName) old.replaceWith(fresh);
    else if (old.isEqualNode(fresh) && !hasButton(old)) return;
    else if (old instanceof Text) old.data = fresh.data;
    else {
      for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
        setAttribute(old, name, fresh.getAttribute(name));
      }
      old.onclick = fresh.onclick;
      patch(old, [...fresh.childNodes]);
    }
  });
}

// Two buttons may look the same and do different things.
const hasButton = (node) => node.nodeName === "BUTTON" || node.querySelector?.("button");

function setAttribute(node, name, value) {
  if (value === null) node.removeAttribute(name);
  else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

function present(children) {
  return children.flat(Infinity).filter((child) => child != null && child !== false);
}

// classes({ now: true, past: false }, "cell") is "ul-cell ul-now".
function classes(switches, ...always) {
  const on = Object.keys(switches).filter((name) => switches[name]);
  return [...always, ...on].filter(Boolean).map((name) => `ul-${name}`).join(" ");
}

// Characters, with a label in place of each one that would hide.
function spelledOut(characters, glyphs) {
  const parts = [""];
  for (const c of characters) {
    if (glyphs[c]?.kind === "invisible") {
      parts.push(el("kbd", { title: glyphs[c].name }, glyphs[c].label), "");
    } else {
      parts[parts.length - 1] += c;
    }
  }
  return parts;
}

// One of the parser's sentences, with what it quotes set as code.
function sentence(text) {
  return text.split(/“([^”]+)”/u).map((part, index) => (index % 2 ? el("code", {}, part) : part));
}

// Scroll a box, and only that box, so that a stretch of its content is in view.
function reveal(box, axis, start, end, margin) {
  const [offset, size] = axis === "x" ? ["scrollLeft", box.clientWidth] : ["scrollTop", box.clientHeight];
  if (end + margin > box[offset] + size) box[offset] = end + margin - size;
  if (start - margin < box[offset]) box[offset] = start - margin;
}
