-- The abstracts that meet the three criteria by which GENIA-GR's were chosen. These are a MeSH heading, full text in
-- PubMed Central, and no place in a parser's training data. One row is one record loaded with `load documents`.
-- $heading = NF-kappa B: a MeSH heading, in any case, or its id.
-- $pmc = true: whether to require a PubMed Central id.
-- $training = NULL: PubMed or PMC ids to leave out, between white space or commas. Use @FILE for a list in a file.
with listed as (
    select unnest(regexp_split_to_array(regexp_replace($training::varchar, '#[^\n]*', '', 'g'), '[\s,;]+')) as entry
),

-- Lists are often made from file names or sentence ids, such as 07478994.xml, PMID-7478994 or 7478994.S2.
numbered as (
    select entry, regexp_extract(upper(entry), '^(?:.*/)?(?:(?:PMID|MEDLINE)[-:]?)?0*((?:PMC)?\d+)', 1) as id
    from listed
    where upper(entry) not in ('', 'PMID', 'PMID:')
),

-- An entry that could leave nothing out is refused. MEDLINE numbers before 2000 lie far above any PMID.
training_id as (
    select
        case
            when id = '' then error(format('{} is not an id. To read ids from a file, write training=@FILE.', entry))
            when regexp_full_match(id, '[89]\d{7}') and (select count(medline_id) = 0 from document)
                then error(format('{} is a MEDLINE number, which the loaded records lack. List PMIDs.', entry))
            else id
        end as listed_id
    from numbered
),

has_heading as (
    select document_id
    from mesh_heading
    where lower(trim($heading::varchar)) in (lower(heading), lower(descriptor_id))
),

trained_on as (
    select document_id
    from (select document_id, unnest([document_id, medline_id, pmc_id]) as listed_id from document)
    join training_id using (listed_id)
)

select document_id, pmc_id, year, journal, title
from document
semi join has_heading using (document_id)
anti join trained_on using (document_id)
where pmc_id is not null
    or not coalesce(try_cast($pmc::varchar as boolean), error('The parameter pmc must be true or false.'))
order by length(document_id), document_id
