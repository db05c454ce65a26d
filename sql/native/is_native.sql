-- Whether a scheme is one of `native_scheme`. It reads no table, so a query can choose by it what to bind.
create macro is_native(scheme_name) as
scheme_name in (
    'tokens', 'sentences', 'words', 'upos', 'xpos', 'ufeats', 'alltags', 'lemmas', 'uas', 'las', 'clas', 'mlas', 'blex',
    'evalb'
)
