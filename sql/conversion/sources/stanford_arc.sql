-- The first step for basic Stanford and ClearNLP dependencies, which already have the intermediate form.
-- One row is one arc.
-- Public: conversion
create macro stanford_arc(corpus_name, run_name, first_ordinal, last_ordinal) as table
from arcs_as_given(corpus_name, run_name, first_ordinal, last_ordinal, ['stanford', 'clearnlp'])
