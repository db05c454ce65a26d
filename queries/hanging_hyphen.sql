-- Hanging hyphens and slashes, where a relation may need only part of a token.
-- One row is one token: with a hanging hyphen ("pre- and post-natal", "IL-1 and -2"), with a hanging slash, or with a
-- slash between words. `partner` is the nearest token that can complete a hanging one. `recorded` says whether a
-- relation names part of the token or its partner, as `natal:3[6:10]` does. Those not recorded come first.
-- $corpus = NULL: the corpus, if not all.
-- $kind = NULL: the kind, if not all. One of: hanging hyphen, hanging slash, inner slash.
with tokens as (
    select
        *,
        lower(form) in (',', '/', 'and', 'and/or', 'but', 'not', 'or', 'to') as is_separator,
        regexp_matches(form, '^[-‐/][\pL\pN]') as starts_open,
        regexp_matches(form, '[\pL\pN)][-‐/][\pL\pN(]') as is_compound
    from token
    where corpus = coalesce($corpus, corpus)
),

marked as (
    select
        *,
        -- Genotypes and markers, as in "p53-/- mice" and "CD4- cells", end in a hyphen that does not hang.
        regexp_matches(form, '^[^-].*[-‐/]$|^[\pL\pN][-‐/]$') and not regexp_matches(form, '[-+]/?-$')
            and lead(is_separator or form in ('(', ')')) over (partition by corpus, sentence_id order by position)
            as hangs_right,
        starts_open and lag(is_separator) over (partition by corpus, sentence_id order by position) as hangs_left,
        max(case when not is_separator and not starts_open then position end) over (
            partition by corpus, sentence_id order by position
        ) as list_start,
        max(case when is_compound then position end) over (
            partition by corpus, sentence_id order by position rows between 12 preceding and 1 preceding
        ) as compound_before,
        min(case when is_compound then position end) over (
            partition by corpus, sentence_id order by position rows between 1 following and 12 following
        ) as compound_after
    from tokens
),

found as (
    select
        corpus,
        sentence_id,
        position,
        form,
        case when hangs_right then compound_after when hangs_left then compound_before end as partner_position,
        case
            -- "-94" is a negative number unless its list starts with a compound.
            when hangs_right or (hangs_left and (compound_before = list_start or not regexp_matches(form, '^.[\pN]')))
                then case when regexp_matches(form, '^/|/$') then 'hanging slash' else 'hanging hyphen' end
            when regexp_matches(form, '\pL.*/.*[\pL\pN]|[\pL\pN].*/.*\pL') and lower(form) <> 'and/or'
                then 'inner slash'
        end as kind
    from marked
),

split_tokens as (
    select corpus, sentence_id, head_position as position from relation where head_first_char is not null
    union
    select corpus, sentence_id, dependent_position from relation where dependent_first_char is not null
)

select
    found.corpus,
    found.sentence_id,
    kind,
    found.position,
    found.form as token,
    partners.form as partner,
    count(split_tokens.position) > 0 as recorded,
    line,
    text
from found
join sentence on found.corpus = sentence.corpus and found.sentence_id = sentence.sentence_id
left join token as partners
    on found.corpus = partners.corpus and found.sentence_id = partners.sentence_id
    and partner_position = partners.position
left join split_tokens
    on found.corpus = split_tokens.corpus and found.sentence_id = split_tokens.sentence_id
    and split_tokens.position in (found.position, partner_position)
where kind = coalesce($kind, kind)
group by found.corpus, found.sentence_id, kind, found.position, found.form, partners.form, line, text, ordinal
order by recorded, kind, found.corpus, ordinal, found.position
