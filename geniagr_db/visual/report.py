"""The HTML pages. Each is one file, with its styles, script and data inside it."""

from typing import get_args

from geniagr_db import __version__
from geniagr_db.result import Row
from geniagr_db.settings import SIGNIFICANCE, ErrorKind, SearchOptions, Settings
from geniagr_db.visual.browser import report_data, search_data
from geniagr_db.visual.chapter import Chapter
from geniagr_db.visual.sentences import ShownSentence
from geniagr_db.visual.templating import render

FINDINGS_LISTED = 200


def html(
    chapters: list[Chapter], domains: list[Row], scheme: str, settings: Settings, unit: str, remark: str | None
) -> str:
    return render(
        "report.html",
        chapters=chapters,
        domains=domains,
        scheme=scheme,
        settings=settings,
        unit=unit,
        remark=remark,
        version=__version__,
        kinds=get_args(ErrorKind),
        findings_listed=FINDINGS_LISTED,
        significance=SIGNIFICANCE,
        data_of=report_data,
    )


def search_html(pattern: str, options: SearchOptions, parts: list[tuple[list[Row], list[ShownSentence]]]) -> str:
    """Each part is the matches in one corpus or run, with the sentences to draw."""
    return render(
        "search.html", pattern=pattern, options=options, parts=parts, version=__version__, data_of=search_data
    )
