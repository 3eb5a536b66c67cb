"""Reading a published site with a real HTML parser, as a check on the patterns that made it."""

import posixpath
from html.parser import HTMLParser
from io import BytesIO
from zipfile import ZipFile

from tests.support.client import T
from tests.support.pdfs import page_texts


def site_of(api, tournament=T, query=""):
    archive = ZipFile(BytesIO(api.fetch(f"{tournament}/site.zip{query}").data))
    assert len(archive.namelist()) == len({name.lower() for name in archive.namelist()})
    return {name: archive.read(name) for name in archive.namelist()}


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def all_text(site):
    """File names and PDFs included."""
    pages = (text for name in site if name.endswith(".pdf") for text in page_texts(site[name]))
    texts = (content.decode() for name, content in site.items() if not name.endswith(".pdf"))
    return "\n".join([*site, *texts, *pages])


class Page(HTMLParser):
    def __init__(self, content):
        super().__init__()
        self.tags, self.addresses, self.text = set(), set(), ""
        self.feed(content.decode())
        self.text = " ".join(self.text.split())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses |= {value.partition("#")[0] for name, value in attributes if name in ("href", "src")} - {""}

    def handle_data(self, data):
        self.text += data


def assert_stands_alone(site):
    """Every link leads to a file of the site, every file is reached, and nothing needs a script or a server."""
    reached = {"index.html", "warledger-files.txt"}
    for name in (name for name in site if name.endswith(".html")):
        page = Page(site[name])
        assert not page.tags & {"script", "form", "input", "button", "select", "textarea"}, name
        reached |= {posixpath.normpath(posixpath.join(posixpath.dirname(name), way)) for way in page.addresses}
    assert reached == site.keys()
    text = all_text(site)
    assert [word for word in ("localhost", "Sign in", "Console", "laptop", "data-etag") if word in text] == []
