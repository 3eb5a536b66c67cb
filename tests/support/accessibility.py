"""axe, kept in the page. `Axe.run` would send its half a megabyte for each check, and bring back all that passed."""

from axe_playwright_python.base import AXE_SCRIPT

_CHECK = """async (options) => {
  const { violations } = await axe.run({ reporter: "no-passes", selectors: false, ...options });
  return violations.map((found) => `${found.id} at ${found.nodes[0].html.slice(0, 150)}`);
}"""

# A page has a dozen colours, and axe would spend a third of its time parsing them again for each element.
_PARSE_COLOURS_ONCE = """{
  const colour = axe.commons.color.Color.prototype, parse = colour.parseString, parsed = new Map();
  colour.parseString = function (text) {
    if (!parsed.has(text)) {
      const { r, g, b, alpha } = parse.call(this, text);
      parsed.set(text, { r, g, b, alpha });
    }
    return Object.assign(this, parsed.get(text));
  };
}"""


def add_axe(page):
    """To whatever the page loads from now on."""
    page.add_init_script(f"{AXE_SCRIPT};{_PARSE_COLOURS_ONCE}")


def violations(page, **options):
    return page.evaluate(_CHECK, options)
