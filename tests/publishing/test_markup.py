from service.publishing.markup import relinked, without_live_parts

WAYS = {"/t/open/rules": "../rules.html"}


def test_a_link_keeps_its_fragment_and_one_within_the_page_stays():
    page = '<a href="#main">Skip</a><a href="/t/open/rules#scoring">Rules</a>'
    assert relinked(page, WAYS.get) == '<a href="#main">Skip</a><a href="../rules.html#scoring">Rules</a>'


def test_a_dead_tab_or_button_goes_and_another_dead_link_leaves_its_text():
    page = (
        '<nav><a href="/check">Check</a><a href="/t/open/rules">Rules</a></nav>'
        '<a class="button primary" href="/check">Check</a>See <a href="http://laptop:8350/t/open">the <b>page</b></a>.'
    )
    assert relinked(page, WAYS.get) == '<nav><a href="../rules.html">Rules</a></nav>See the <b>page</b>.'


def test_scripts_forms_and_clocks_go():
    page = '<script src="/a.js"></script>A<form method="post">\n<input></form>B<p class="c" role="timer"><b>1</b></p>C'
    assert without_live_parts(page) == "ABC"
