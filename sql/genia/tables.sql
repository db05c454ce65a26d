-- Named entities other than the terms that relations name: those of one word, those inside a term, and so on.
-- They serve queries and are never scored. One row is one occurrence. The view `named_entity` adds the terms.
create table entity (
    corpus varchar not null,
    sentence_id varchar not null,
    entity_id varchar, -- The id that its file gives it.
    sem varchar,
    first_position integer,
    last_position integer,
    form varchar not null, -- The entity as written. It may be part of a token, as Tax is of Tax-induced.
    line integer
);

-- The terms in the files given with --terms that a corpus did not take. One row is one occurrence of a term.
create table unattached_term (
    corpus varchar not null,
    document_id varchar, -- The abstract that the term is from, as the term file numbers it.
    term_id varchar, -- The term's id in its abstract. The term corpus has none, so its terms are numbered in order.
    sem varchar,
    form varchar not null, -- The term as the term file writes it.
    reason varchar not null, -- Why the term was not attached.
    ordinal integer, -- The ordinal of the corpus sentence that has the term. NULL if none has.
    file varchar not null, -- The term file.
    line integer -- The term's line in that file.
);

-- PubMed's records of abstracts, which belong to no one corpus. One row is one record.
create table document (
    document_id varchar not null, -- The PubMed id.
    medline_id varchar, -- The older MEDLINE number, which only old records give.
    pmc_id varchar, -- The article's PubMed Central id. NULL if its full text is not there.
    title varchar, -- The title of the article.
    journal varchar, -- The name of the journal.
    year integer, -- The year of publication.
    file varchar not null, -- The file that the record was read from.
    line integer -- The line on which the record starts.
);

-- The MeSH headings of each PubMed record. One row is one heading of one record.
create table mesh_heading (
    document_id varchar not null, -- The PubMed id.
    heading varchar not null, -- The name of the MeSH descriptor, such as NF-kappa B.
    descriptor_id varchar, -- The descriptor's MeSH id, such as D016328.
    is_major boolean not null -- Whether the heading, or one of its qualifiers, is a major topic of the article.
);
