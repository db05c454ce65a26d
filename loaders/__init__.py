"""One module per input format, found by listing this package.

A loader has a docstring, whose first line describes the format to users, and:

- `NAME`, for `--input-format`;
- `evidence(head: str) -> int`, how many marks peculiar to the format the start of a file shows, or `CERTAIN`;
- `read(source: Source) -> Iterator[Sentence]`;
- optionally `RAW = True`, where the format's conventions are known to depart from gold's.

Recognition may import every loader, so each imports lxml only when it reads.
"""
