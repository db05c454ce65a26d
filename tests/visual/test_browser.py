"""Drives the report in headless Chromium."""

import shutil
import subprocess
from itertools import combinations

import pytest
from lxml import etree
from playwright.sync_api import expect

from geniagr_db import InputError
from tests.visual import chromium
from tests.visual.conftest import LONG_NAME


@pytest.fixture(scope="module")
def tab():
    if not chromium.PATH:
        pytest.skip("chromium is not on PATH")
    with chromium.new_tab() as opened:
        yield opened


@pytest.fixture(scope="module")
def address(shelf, tmp_path_factory):
    path = tmp_path_factory.mktemp("browser") / "report.html"
    shelf.report(path, resamples=200)
    return path.as_uri()


@pytest.fixture
def visit(tab):
    """Opens a page afresh. A test fails if the page logs anything or requests anything but itself."""
    noise = []
    listeners = {
        "console": lambda message: noise.append(message.text),
        "pageerror": lambda error: noise.append(error.message),
        "request": lambda request: request.is_navigation_request() or noise.append(request.url),
    }

    def open_page(address, width=1280, **media):
        tab.goto("about:blank")
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(**{"color_scheme": "light", "forced_colors": "none"} | media)
        tab.goto(address)
        expect(visible(tab, "[role=status]")).not_to_be_empty()
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert noise == []


@pytest.fixture
def page(visit, address):
    return visit(address)


def visible(page, selector):
    return page.locator(f"main:not([hidden]) {selector}")


def choose(page, **filters):
    for name, value in filters.items():
        visible(page, f"select[name={name}]").select_option(value)


def expect_sentences(page, *ids):
    expect(visible(page, ".card h3")).to_have_text(list(ids))


def cells(page, rows):
    return visible(page, rows).evaluate_all("rows => rows.map(row => [...row.cells].map(cell => cell.textContent))")


def test_the_filters(page):
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")
    choose(page, of="<i>careful", kind="none")
    expect_sentences(page, "a.1", "a.2")
    choose(page, of="flawed", kind="wrong slot")
    expect_sentences(page, "a.2")
    choose(page, kind="missing")
    expect_sentences(page, "a.1", "a.3", "<b>4")
    # a.1 has a missing relation and a wrong dobj, but no missing dobj. `obj` is the type above `dobj`.
    choose(page, relation="obj")
    expect_sentences(page, "<b>4")
    choose(page, kind="error")
    visible(page, "[name=text]").fill("GRANULES")
    expect(visible(page, "[role=status]")).to_have_text(
        "1 of 4 sentences: any error, relation obj, run flawed, containing “GRANULES”."
    )
    expect(visible(page, "tr.wanted b")).to_have_text(["≠ wrong type", "≠ wrong head"])
    visible(page, ".filters a").click()
    choose(page, sort="f1")
    expect_sentences(page, "<b>4", "a.3", "a.1", "a.2")
    choose(page, sort="spread")
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")


def test_the_address_holds_the_view_and_history_restores_it(page, visit):
    choose(page, of="flawed", kind="wrong slot")
    view = page.url
    choose(page, corpus="ruled")
    expect(visible(page, "h1")).to_contain_text("ruled")
    page.go_back()
    expect_sentences(page, "a.2")
    expect(visible(page, "[name=corpus]")).to_have_value("lab")
    page.go_back()
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")
    expect(visible(page, "[name=kind]")).to_have_value("")
    page.go_forward()
    expect(visible(page, "[name=kind]")).to_have_value("wrong slot")
    expect_sentences(visit(view), "a.2")
    expect(visible(page, "[name=of]")).to_have_value("flawed")


def test_an_address_with_unknown_values_shows_everything(visit, address):
    page = visit(f"{address}#corpus=gone&run=gone&of=gone&kind=odd&relation=__proto__&page=99&view=%22")
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")


def test_the_breakdowns_have_differences(page):
    assert ["dobj", "3", "80.00", "40.00", "−40.00"] in cells(page, ".relations tr")
    assert cells(page, ".lengths tbody tr") == [["1-10", "4", "78.26", "43.48", "−34.78"]]
    counts = visible(page, ".matrix a[href*='of=flawed']").evaluate_all("all => all.map(a => `${a.title} ${a.text}`)")
    assert {"iobj given as ncmod 1", "nothing given as ta 1", "ncmod given as nothing 2"} < set(counts)


def test_figures_lead_to_their_own_runs_sentences(page):
    visible(page, "[title='iobj given as ncmod']").click()
    expect_sentences(page, "a.1")
    assert sorted(visible(page, ".arc.wanted").all_text_contents()) == ["≠ iobj", "≠ ncmod"]
    visible(page, ".verdicts button").first.click()
    expect(visible(page, ".arc.picked")).to_have_text(["− det"])
    dobj = visible(page, ".relations tr").filter(has=page.get_by_text("dobj", exact=True))
    dobj.get_by_role("link", name="80.00").click()
    expect_sentences(page, "<b>4")
    dobj.get_by_role("link", name="40.00").click()
    expect_sentences(page, "a.1", "<b>4")
    check = visible(page, ".check").filter(has_text="<img/src=x>").first
    check.locator("summary").click()
    check.get_by_text("<b>4").first.click()
    expect_sentences(page, "<b>4")


def test_a_card_sets_the_runs_beside_gold(visit, address):
    assert cells(visit(f"{address}#sentence=a.2"), ".verdicts tr") == [
        ["gold", "<i>careful", "flawed"],
        ["(ncsubj grown:3 Yeast:1 obj)", "= matched", "≠ wrong slot (ncsubj grown:3 Yeast:1 _)"],
    ]


def test_choosing_runs_keeps_the_page(visit, crowd_report):
    page = visit(f"{crowd_report.as_uri()}#page=2")
    visible(page, ".chooser summary").click()
    visible(page, "[name=run]").last.check()
    expect_sentences(page, "11", "12")
    expect(visible(page, ".card header").first.locator(".run")).to_have_count(5)
    visible(page, "[name=best]").click()
    expect(visible(page, ".relations thead .run")).to_have_text([LONG_NAME])
    visible(page, ".lengths").get_by_text("41-50").click()
    expect_sentences(page, "11", "12")


def test_the_keyboard_reaches_the_sentences_and_focus_follows_a_jump(page):
    for _ in range(6):
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(visible(page, "h2[data-view=sentences]")).to_be_focused()
    page.keyboard.press("Tab")
    expect(visible(page, "[name=of]")).to_be_focused()

    visible(page, "h2[data-view=relations]").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(visible(page, "[role=status]")).to_contain_text("relation ta, run flawed")
    expect(visible(page, "h2[data-view=sentences]")).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".relations :focus")).to_be_in_viewport()


@pytest.mark.parametrize(("text", "found"), [("adjunct", "a.1"), ("cell_type", "a.1"), ("a.3", "a.3")])
def test_search_covers_notes_term_classes_and_ids(page, text, found):
    visible(page, "[name=text]").fill(text)
    expect_sentences(page, found)


def test_search_sees_through_tokenisation_and_an_id_is_exact(visit, crowd_report):
    page = visit(crowd_report.as_uri())
    for text in ("don't", "$473", "Florida’s", "do n't $ 473"):
        visible(page, "[name=text]").fill(text)
        expect_sentences(page, "2")
    expect_sentences(visit(f"{crowd_report.as_uri()}#sentence=1"), "1")


def test_corpus_text_stays_text(page):
    visible(page, "[name=text]").fill("</script>")
    expect_sentences(page, "<b>4")
    expect(visible(page, ".note")).to_have_text('Note: <img src="x" onerror="window.ran=1"> {{ 7 * 7 }}')
    expect(visible(page, ".word").first).to_have_text("</script><script>window.ran=1</script>")
    expect(visible(page, ".word").nth(3)).to_have_text("\\x9b31m")
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_paging_through_another_corpus_that_has_no_text_or_runs(page):
    choose(page, corpus="textless")
    for _ in range(2):
        visible(page, ".pager").get_by_text("Next").click()
    expect_sentences(page, "21", "22", "23")
    expect(visible(page, ".pager a")).to_have_text(["← Previous"])
    visible(page, "[name=text]").fill("owl17")
    expect_sentences(page, "17")


@pytest.mark.parametrize("width", [390, 1280])
def test_nothing_is_clipped_and_diagrams_stay_legible(visit, crowd_report, width):
    page = visit(f"{crowd_report.as_uri()}#sort=longest&arcs=all&of={LONG_NAME}-worst", width)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    clipped = """parts => parts.filter(part => part.scrollWidth > part.clientWidth + 1
        || part.getBoundingClientRect().right > part.closest("section").getBoundingClientRect().right)"""
    assert (
        visible(page, ":is(table, th, td)").evaluate_all(f"parts => ({clipped})(parts).map(p => p.textContent)") == []
    )
    bands = visible(page, ".diagram").evaluate_all(
        """all => all.map(band => [band, ...band.querySelectorAll("text")].map(p => p.getBoundingClientRect()))"""
    )
    assert len(bands) > 10
    for frame, *texts in bands:
        for text in texts:
            assert text["height"] >= 9 and frame["left"] - 1 <= text["left"] <= text["right"] <= frame["right"] + 1
        for one, other in combinations(texts, 2):
            across = min(one["right"], other["right"]) - max(one["left"], other["left"])
            assert across <= 1 or min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) <= 1


@pytest.mark.parametrize(
    ("media", "is_dark"),
    [({}, False), ({"color_scheme": "dark"}, True), ({"color_scheme": "dark", "forced_colors": "active"}, True)],
)
def test_every_theme_has_contrast(visit, address, media, is_dark):
    def luminance(selector, name):
        value = visible(page, selector).first.evaluate("(part, name) => getComputedStyle(part)[name]", name)
        channels = [(int(part) / 255) ** 2.2 for part in value.partition("(")[2].rstrip(")").split(",")[:3]]
        return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2] + 0.05

    page = visit(address, **media)
    ground = luminance("section", "backgroundColor")
    assert (ground < 0.5) == is_dark
    inks = {"td": "color", "td a": "color", ".word": "fill", ".missed text": "fill", ".chart text": "fill"}
    for least, parts in ((4.5, inks), (3, {".arc .line": "stroke", ".added .line": "stroke", ".mark": "fill"})):
        for selector, name in parts.items():
            ratio = luminance(selector, name) / ground
            assert max(ratio, 1 / ratio) >= least, selector


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is not on PATH")
def test_a_pdf_has_every_figure_at_a_legible_size(visit, crowd_report, tmp_path):
    page = visit(f"{crowd_report.as_uri()}#length=41-50&of={LONG_NAME}-worst", color_scheme="dark")
    figures = visible(page, ":is(.board, .domains, .figures, .kinds) td").all_inner_texts()
    headings = visible(page, "h2").all_inner_texts()
    page.pdf(path=tmp_path / "report.pdf", format="A4")
    boxes = subprocess.run(["pdftotext", "-bbox", tmp_path / "report.pdf", "-"], capture_output=True, check=True)
    sheets = etree.fromstring(boxes.stdout).findall(".//{*}page")
    text = " ".join(word.text for sheet in sheets for word in sheet)
    assert [part for cell in figures for part in cell.replace("†", " ").split() if part not in text] == []
    assert "2 of 12 sentences" in text
    for sheet in sheets:
        lowest = max(float(word.get("yMax")) for word in sheet)
        assert " ".join(word.text for word in sheet if float(word.get("yMax")) == lowest) not in headings
        for word in sheet:
            left, top, right, bottom = (float(word.get(edge)) for edge in ("xMin", "yMin", "xMax", "yMax"))
            assert right < float(sheet.get("width")) - 30 and max(bottom - top, right - left) > 6


def test_a_chart_is_saved_as_a_whole_light_svg(visit, address, tmp_path):
    page = visit(address, color_scheme="dark")
    for button in visible(page, "[name=save]").all():
        with page.expect_download() as saving:
            button.click()
        saving.value.save_as(tmp_path / saving.value.suggested_filename)
    assert sorted(file.name for file in tmp_path.iterdir()) == [
        f"lab-{name}.svg" for name in ("leaderboard", "lengths", "relations")
    ]
    page.goto((tmp_path / "lab-relations.svg").as_uri())
    assert {"<i>careful", "flawed", "dobj"} < set(page.locator("text").all_text_contents())
    expect(page.locator(".ground")).to_have_css("fill", "rgb(255, 255, 255)")
    expect(page.locator(".mark.run-1").first).to_have_css("fill", "rgb(213, 94, 0)")


def test_a_native_scheme_lists_its_own_errors(visit, crowd, tmp_path):
    crowd.report(tmp_path / "las.html", corpus="second", scheme="las", resamples=50)
    errors = crowd.errors(LONG_NAME, corpus="second", scheme="las", gold_type="amod", system_type="det")
    page = visit((tmp_path / "las.html").as_uri())
    expect(visible(page, ".board thead")).to_contain_text("GR labelled F")
    visible(page, "[title='amod given as det']").click()
    expect_sentences(page, *dict.fromkeys(errors.column("sentence_id")))
    expect(visible(page, "tr.wanted th")).to_have_text(errors.column("gold_gr"))


def test_a_search_marks_the_arcs_of_its_matches(visit, shelf, tmp_path):
    shelf.search_html("(iobj|det ?h ?d) (dobj _ ?n)", tmp_path / "found.html")
    page = visit((tmp_path / "found.html").as_uri())
    expect_sentences(page, "a.1")
    assert sorted(visible(page, ".arc.wanted").all_text_contents()) == ["det", "dobj", "dobj", "iobj"]
    visible(page, ".matches tr").filter(has_text="granules").filter(has_text="store").click()
    assert sorted(visible(page, ".arc.picked").all_text_contents()) == ["dobj", "iobj"]
    shelf.search_html("(det ?a ?the) (det ?b ?the)", tmp_path / "doubt.html", corpus="unplaced")
    expect(visible(visit((tmp_path / "doubt.html").as_uri()), ".matches")).to_contain_text("uncertain")


def test_the_search_command_draws_a_run(visit, shelf, shelf_path, cli, tmp_path):
    cli("search", "(ta ?h ?d)", "--run", "flawed", "--html", "found.html", "--db", shelf_path)
    expect(visible(visit((tmp_path / "found.html").as_uri()), ".arc.wanted")).to_have_text(["ta"])
    with pytest.raises(InputError, match="--count"):
        shelf.search_html("(ta ?h ?d)", tmp_path / "other.html", count="?h")
    shelf.search_html("(obj2 ?h ?d)", tmp_path / "found.html", replace=True)
    assert "Nothing matches" in (tmp_path / "found.html").read_text("utf-8")
