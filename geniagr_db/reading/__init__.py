"""What all loaders share: opening files, choosing a format, and the notation of relations."""
