// The code that made the step, with the deciding lines lit. At the end, the outcome takes its place.

function createSource() {
  const heading = el("div", { class: "ul-heading" });
  const body = el("div", { class: "ul-source-body", tabindex: 0, role: "group", "aria-label": "Source, or outcome" });
  const node = el("div", { class: "ul-panel ul-source" }, heading, body);
  const built = new WeakMap(); // each function's lines, as elements
  let shown = null;

  function draw(timeline, data) {
    const { trace, asking } = timeline;
    const step = timeline.step ?? trace.steps[0];
    if (timeline.ended || !step) {
      shown = null;
      patch(heading, "Outcome");
      fill(body, timeline.ended && outcome(trace, data.glyphs));
      return () => (body.scrollTop = 0);
    }
    const [name, href] = trace.machine ? stateInStandard(step.state) : [trace.title, trace.link];
    const link = el("a", { href, target: "_blank", rel: "noreferrer" }, `${name} in the standard ↗`);
    patch(heading, "Python source", href && link);

    const lines = data.functions[step.function];
    if (lines !== shown) {
      shown = lines;
      if (!built.has(lines)) built.set(lines, lines.map(codeLine));
      fill(body, built.get(lines));
    }
    const lit = timeline.step && !asking;
    [...body.children].forEach((line, number) => {
      const switches = {
        statement: lit && step.statement.includes(number),
        branch: lit && step.branch.includes(number),
      };
      setAttribute(line, "class", classes(switches, "line"));
    });
    return () => {
      if (!lit || !step.statement.length) return (body.scrollTop = 0);
      const last = body.children[step.statement.at(-1)];
      const bottom = last.offsetTop + last.offsetHeight;
      const top = body.children[step.branch[0] ?? step.statement[0]].offsetTop;
      reveal(body, "y", top, top, 8);
      reveal(body, "y", body.children[step.statement[0]].offsetTop, bottom, 8);
    };
  }

  function codeLine(html) {
    const line = el("div");
    line.innerHTML = html || " "; // Pygments has escaped it
    line.style.setProperty("--indent", `${line.textContent.search(/\S|$/) + 4}ch`);
    // A step's sentence is shown in full above, so here it may be cut short.
    line.toggleAttribute("data-sentence", /(?<!")"[A-Z][^"]{24,}/.test(line.textContent));
    return line;
  }

  function stateInStandard(state) {
    const anchor = state === "opaque path" ? "cannot-be-a-base-url-path" : state.replaceAll(" ", "-");
    return [`${state} state`, `https://url.spec.whatwg.org/#${anchor}-state`];
  }

  function outcome(trace, glyphs) {
    const part = ([component, text]) => text && el("code", { class: classes({ tint: component }, component) }, text);
    const result = el("p", { class: "ul-result" }, trace.layout?.map(part) ?? drawValue(trace.result, glyphs));
    return el(
      "div",
      { class: "ul-outcome" },
      trace.failure ? el("p", {}, "There is no result.") : result,
      trace.advice.map((advice) => el("p", { class: "ul-advice" }, sentence(advice))),
      trace.errors.map(errorLine),
    );
  }

  return { node, draw };
}
