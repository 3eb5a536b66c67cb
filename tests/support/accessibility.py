"""axe, kept in the page. `Axe.run` would send its half a megabyte for each check, and bring back all that passed."""

from axe_playwright_python.base import AXE_SCRIPT

_CHECK = """async (options) => {
  const { violations } = await axe.run({ reporter: "no-passes", selectors: false, ...options });
  return violations.map((found) => `${found.id} at ${found.nodes[0].html.slice(0, 150)}`);
}"""


def add_axe(page):
    """To whatever the page loads from now on."""
    page.add_init_script(AXE_SCRIPT)


def violations(page, **options):
    return page.evaluate(_CHECK, options)
