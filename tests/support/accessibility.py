"""axe, kept in the page. `Axe.run` would send its half a megabyte for each check, and bring back all that passed."""

from axe_playwright_python.base import AXE_SCRIPT

_CHECK = """async (options) => {
  const { violations } = await axe.run({ reporter: "no-passes", selectors: false, ...options });
  return violations.map((found) => `${found.id} at ${found.nodes[0].html.slice(0, 150)}`);
}"""

# Most of axe's time goes on contrast, and most text looks like other text. What has passed is not worked out again.
_REMEMBER_CONTRASTS = """{
  const STYLES = ["color", "background-color", "background-image", "opacity", "position", "font-size", "font-weight"];
  const styles = (node) => STYLES.map((name) => node.getComputedStylePropertyValue(name));
  const look = (node) => (node ? `${styles(node)} in ${look(node.parent)}` : "");
  const check = axe._audit.checks["color-contrast"], evaluate = check.evaluate, passed = new Set();
  check.evaluate = function (element, options, node) {
    const key = look(node), verdict = passed.has(key) || evaluate.call(this, element, options, node);
    if (verdict) passed.add(key);
    return verdict;
  };
}"""


def add_axe(page):
    """To whatever the page loads from now on."""
    page.add_init_script(f"{AXE_SCRIPT};{_REMEMBER_CONTRASTS}")


def violations(page, **options):
    return page.evaluate(_CHECK, options)
