-- The GRs of the stored parses of a run, or of a corpus if the run is NULL. One row is one relation.
-- The version of this macro is the version of the conversion. Loading runs the same steps, a batch at a time.
-- Public: conversion
create macro converted_relation(corpus_name, run_name, first_ordinal := 1, last_ordinal := 2147483647) as table
from rule_application(corpus_name, run_name, first_ordinal, last_ordinal)
where type is not null
