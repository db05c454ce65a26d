"""PubMed records."""

from geniagr_db.api.base import Base
from geniagr_db.files.source import Paths, files_in


class Documents(Base):
    def load_documents(self, paths: Paths, *, replace: bool = False) -> int:
        """Load PubMed XML into the tables `document` and `mesh_heading`. Returns the number of records loaded."""
        from geniagr_db.ingest.documents import store_documents
        from geniagr_db.loaders import genia

        files = files_in(paths)
        self._progress.begin("Loading documents", sum(file.stat().st_size for file in files if file.is_file()))
        with self._session.transaction():
            return store_documents(self._session, genia.read_documents(files, self._progress.advance), replace)
