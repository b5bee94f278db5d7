// The algorithm's variables, each drawn by its kind, with what just changed lit.

const MOST_ITEMS = { text: 120, other: 16 }; // of a longer value, only the end is drawn
const COMPONENTS = ["scheme", "username", "password", "host", "port", "path", "query", "fragment"];

function drawValue({ kind, items, before = null }, glyphs, component) {
  if (kind === "absent") return el("i", {}, "absent");
  if (kind === "flag") return el("span", { class: classes({ on: items[0] }, "flag") }, items[0] ? "yes" : "no");
  if (!items.length) return el("i", {}, "empty");

  const start = Math.max(0, items.length - (MOST_ITEMS[kind] ?? MOST_ITEMS.other));
  const isFresh = (item, index) => before !== null && String(item) !== String(before[index]);
  const tint = classes({ tint: component }, component);
  if (kind === "text" || kind === "number") {
    const part = (from, to) => spelledOut(items.slice(from, to).join(""), glyphs);
    const firstFresh = items.findIndex(isFresh);
    const fresh = firstFresh < 0 ? items.length : Math.max(start, firstFresh);
    const added = firstFresh >= 0 && el("mark", {}, part(fresh));
    return el("code", { class: tint }, start > 0 && "…", part(start, fresh), added);
  }
  const text = (item) => (item === "" ? el("i", {}, "empty") : spelledOut(String(item), glyphs));
  const face = {
    bytes: (byte) => byte.toString(16).toUpperCase().padStart(2, "0"),
    pieces: (piece) => piece.toString(16),
  }[kind] ?? ((item) => (Array.isArray(item) ? item.map((half) => el("span", {}, text(half))) : text(item)));
  const boxes = items.slice(start).map((item, index) =>
    el("code", { class: `${tint} ${classes({ fresh: isFresh(item, start + index) })}` }, face(item)),
  );
  return el("span", { class: classes({}, "boxes", kind) }, start > 0 && "…", boxes);
}

function createVariables() {
  const node = el("div", { class: "ul-panel ul-variables", tabindex: 0, role: "group", "aria-label": "Variables" });

  function draw(timeline, { glyphs }) {
    const values = [...timeline.variables()];
    const row = ([name, value]) =>
      el(
        "div",
        { class: classes({ changed: value.before !== null, unset: isUnset(value) }, "row"), "data-name": name },
        el("span", { class: "ul-name" }, name.replaceAll("_", " ")),
        el("span", { class: "ul-value" }, drawValue(value, glyphs, COMPONENTS.includes(name) && name)),
      );
    if (timeline.trace.machine) {
      const flags = values.filter(([, value]) => value.kind === "flag");
      patch(
        node,
        values.filter(([name]) => name === "buffer").map(row),
        el("div", { class: "ul-flags" }, flags.map(flag)),
        el("div", { class: "ul-so-far" }, values.filter(([name]) => COMPONENTS.includes(name)).map(row)),
      );
    } else {
      patch(node, values.map(row));
    }
    const changed = [...node.querySelectorAll(".ul-changed")].pop();
    return () => changed && reveal(node, "y", changed.offsetTop, changed.offsetTop + changed.offsetHeight, 4);
  }

  const isUnset = ({ kind, items }) => kind === "absent" || !items.length;

  function flag([name, { items: [on], before }]) {
    const attributes = { class: classes({ on, changed: before !== null }, "flag"), "data-name": name };
    return el("span", attributes, name.replaceAll("_", " "));
  }

  return { node, draw };
}
