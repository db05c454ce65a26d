"""Drives the report in headless Chromium."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def tab():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET).new_page()


@pytest.fixture(scope="module")
def address(shelf, tmp_path_factory):
    path = tmp_path_factory.mktemp("browser") / "report.html"
    shelf.report(path, resamples=200)
    return path.as_uri()


@pytest.fixture
def page(tab, address):
    """The report, freshly opened. A test fails if it logs anything or requests anything but itself."""
    noise = []
    listeners = {
        "console": lambda message: noise.append(message.text),
        "pageerror": lambda error: noise.append(error.message),
        "request": lambda request: noise.append(request.url),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.goto(address)
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert noise == [address]


def visible(page, selector):
    return page.locator(f"main:not([hidden]) {selector}")


def choose(page, **filters):
    for name, value in filters.items():
        visible(page, f"select[name={name}]").select_option(value)


def expect_sentences(page, *ids):
    expect(visible(page, ".card h3")).to_have_text(list(ids))


def test_the_filters(page):
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")
    choose(page, kind="none")
    expect_sentences(page, "a.1", "a.2")
    choose(page, run="flawed", kind="wrong slot")
    expect_sentences(page, "a.2")
    choose(page, kind="missing")
    expect_sentences(page, "a.1", "a.3", "<b>4")
    # a.1 has a missing relation and a wrong dobj, but no missing dobj. `obj` is the type above `dobj`.
    choose(page, relation="obj")
    expect_sentences(page, "<b>4")
    choose(page, kind="error")
    expect_sentences(page, "a.1", "<b>4")
    visible(page, "[name=text]").fill("GRANULES")
    expect_sentences(page, "a.1")
    expect(visible(page, "[role=status]")).to_have_text("1 of 4 sentences")
    expect(visible(page, "tr.wanted button")).to_have_text(["≠ wrong type", "≠ wrong head"])
    visible(page, ".clear").click()
    expect_sentences(page, "a.1", "a.2", "a.3", "<b>4")


def test_cells_relations_and_findings_lead_to_their_sentences(page):
    visible(page, "[data-run=flawed][data-cell='iobj|ncmod']").click()
    expect_sentences(page, "a.1")
    assert sorted(visible(page, ".arc.wanted").all_text_contents()) == ["≠ iobj", "≠ ncmod"]
    visible(page, ".errors button").first.click()
    expect(visible(page, ".arc.picked")).to_have_text(["− det"])
    visible(page, "[data-relation=conj]").click()
    expect_sentences(page, "a.3")
    check = visible(page, ".check").filter(has_text="<img/src=x>").first
    check.locator("summary").click()
    check.locator("[data-sentence='<b>4']").first.click()
    expect_sentences(page, "<b>4")


def test_corpus_text_stays_text(page):
    visible(page, "[name=text]").fill("</script>")
    expect_sentences(page, "<b>4")
    expect(visible(page, ".note")).to_have_text('Note: <img src="x" onerror="window.ran=1"> {{ 7 * 7 }}')
    expect(visible(page, ".word").first).to_have_text("</script><script>window.ran=1</script>")
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_paging_through_another_corpus_that_has_no_text_or_runs(page):
    page.locator("#corpus").select_option("textless")
    for _ in range(2):
        visible(page, "[data-step='1']").click()
    expect_sentences(page, "21", "22", "23")
    expect(visible(page, "[data-step='1']")).to_be_disabled()
    visible(page, "[name=text]").fill("owl17")
    expect_sentences(page, "17")


def test_a_narrow_window_scrolls_diagrams_and_not_the_page(page):
    page.set_viewport_size({"width": 320, "height": 700})
    diagram = visible(page, ".diagram").first
    assert diagram.bounding_box()["width"] > 320
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    visible(page, ".fit").check()
    assert diagram.bounding_box()["width"] < 320
