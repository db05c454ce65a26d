"""What every part of `Database` needs: the session, and checked names."""

from collections.abc import Iterable

from geniagr_db.errors import InputError, require_known
from geniagr_db.progress import Progress
from geniagr_db.store.session import Session

Names = str | Iterable[str] | None


def listed(names: Names) -> list[str]:
    """One name or several as a list."""
    return [names] if isinstance(names, str) else list(names or ())


class Base:
    _session: Session
    _progress: Progress

    def _corpus_names(self) -> list[str]:
        return self._session.values("select corpus from corpus order by corpus")

    def _corpus(self, name: str | None) -> str:
        """The named corpus, or the only one."""
        known = self._corpus_names()
        if name is not None:
            return require_known("corpus", name, known)
        if not known:
            raise InputError("No corpus is loaded. Load one with `geniagr-db load corpus NAME FILE`.")
        if len(known) > 1:
            raise InputError(f"Several corpora are loaded. Name one of them: {', '.join(known)}.")
        return known[0]

    def _runs(self, names: Names = None, corpus: str | None = None) -> list[tuple[str, str]]:
        """The corpus and name of each run so named, in the order given; or of all runs."""
        loaded = self._session.rows(
            "select corpus, run from run where corpus = coalesce(?, corpus) order by all",
            [None if corpus is None else self._corpus(corpus)],
        ).rows
        wanted = dict.fromkeys(require_known("run", name, (run for _, run in loaded)) for name in listed(names))
        if not loaded:
            raise InputError("No run is loaded. Load one with `geniagr-db load run NAME FILE --corpus NAME`.")
        return [(on, run) for name in wanted or [None] for on, run in loaded if name in (run, None)]

    def _run(self, name: str, corpus: str | None = None) -> tuple[str, str]:
        """The corpus and name of exactly one run."""
        found = self._runs(name, corpus)
        if len(found) > 1:
            corpora = ", ".join(on for on, _ in found)
            raise InputError(f"Run '{name}' is loaded on several corpora. Choose one with --corpus: {corpora}.")
        return found[0]
