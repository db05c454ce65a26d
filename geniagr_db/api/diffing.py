"""Differences between two corpora."""

from geniagr_db.api.base import Base
from geniagr_db.result import Result


class Diffing(Base):
    def diff(self, old: str, new: str, *, summary: bool = False) -> Result:
        """What changed from one corpus to another. One row is one change or, with `summary`, one kind of change."""
        return self._compare_corpora("corpus_diff_summary" if summary else "corpus_diff", old, new)

    def agreement(self, old: str, new: str) -> Result:
        """How far two corpora agree on the sentences that both have. One row is relations, terms or sentences."""
        return self._compare_corpora("corpus_agreement", old, new)

    def _compare_corpora(self, macro: str, old: str, new: str) -> Result:
        corpora = {"old": self._corpus(old), "new": self._corpus(new)}
        self._progress.begin("Comparing")
        return self._session.rows(f"from {macro}($old, $new)", corpora)
