-- The rule for each arc of the finished tree: the first case that fits. One row is one word that has a head.
create macro ruled_arc(context_table) as table
select
    *,
    case
        when label = 'unknown' then null
        when label in ('nsubj', 'nsubjpass', 'expl') then case
            when is_relative_that then 'relative-subject'
            when node > parent and head_subject < parent then 'predicate' -- There are cells.
            when node < head_subject and head_subject < parent then 'modifier' -- A subject split at its hyphens.
            else 'subject'
        end
        when label in ('csubj', 'csubjpass') and node = head_subject then case
            when is_clause or introduces_clause then 'clausal-subject'
            else 'predicative-subject'
        end
        when label = 'aux' and word = 'to' then 'infinitive-marker'
        when label = 'mark' and word = 'that' then 'complementiser'
        when label = 'possessive' and head_label in ('poss', 'conj', 'nn') then 'possessive-marker'
        when label = 'possessive' then 'bare-possessor'
        when label in ('aux', 'auxpass', 'cop') then 'auxiliary'
        when label = 'conj' then case when is_head_coordinator then 'conjunct' else 'text-adjunct' end
        when label = 'cc' and follows_conjunct then 'conjunct'
        when label = 'cc' and node < parent then 'opening-coordinator'
        when label = 'pobj' or (label = 'mwe' and head_word = 'at') then 'preposition-object'
        when label = 'pcomp' or (completes_preposition and label in ('prep', 'amod', 'advmod')) then case
            when is_clause then 'clausal-complement'
            when has_to or tag ^@ 'V' or (tag = 'JJ' and (label = 'pcomp' or head_word = 'as')) then 'open-complement'
            when has_noun_object or tag in ('IN', 'TO') then 'inner-preposition'
            else 'preposition-object'
        end
        when label in ('prep', 'advcl', 'vmod') and introduces_clause is not null then case
            when introduces_clause then 'clausal-modifier'
            when is_selected and not is_head_noun and word <> 'for' then 'argument-gerund'
            else 'open-modifier'
        end
        when label = 'prep' or (has_noun_object and label in ('iobj', 'advcl', 'vmod')) then case
            when tag ^@ 'VB' then 'open-modifier' -- Including cells.
            when completes_copula then 'predicate'
            when has_preposition and not has_noun_object then case
                when is_selected and word <> 'as' then 'argument-double-preposition'
                else 'modifier-double-preposition'
            end
            when is_selected or label = 'iobj' then 'argument-preposition'
            else 'modifier-preposition'
        end
        when label in ('dobj', 'iobj') then case
            when is_relative_that then 'relative-object'
            when head_class in ('be', 'linking') then 'predicate'
            when node > head_object or is_head_passive then 'second-object'
            else 'object'
        end
        when label = 'npadvmod' and head_tag ^@ 'VB' and head_class <> 'be' and head_object is null and node > parent
            and class in ('currency', 'unit') then 'measure-object'
        when label in ('oprd', 'xcomp') and tag ^@ 'N' and not (is_clause or has_to)
            and (is_head_passive or head_object is not null) then 'second-object' -- A gene called fos.
        when label = 'ccomp' and node < parent and (node < head_subject or head_class = 'speech')
            then 'reporting-clause'
        when label in ('attr', 'acomp', 'oprd', 'xcomp', 'ccomp', 'csubj', 'csubjpass') then case
            when (is_clause and not is_small_clause) or introduces_clause then 'clausal-complement'
            when label in ('attr', 'acomp', 'oprd') and not has_to then 'predicate'
            else 'open-complement'
        end
        when label = 'vmod' and is_clause and that is not null then 'clausal-complement' -- The fact that they grow.
        when label in ('advcl', 'vmod') then case when is_clause then 'clausal-modifier' else 'open-modifier' end
        when label = 'rcmod' then case when has_to and not is_clause then 'open-modifier' else 'relative-clause' end
        when label in ('appos', 'parataxis', 'dep') then 'text-adjunct'
        when label = 'predet' or (label = 'det' and word in ('all', 'both', 'half')) then 'partitive'
        when label = 'det' or (label = 'neg' and word = 'no') then 'determiner'
        when label = 'poss' then case when class = 'possessive' then 'determiner' else 'possessor' end
        when label = 'num' and word = 'one' and head_class <> 'currency' then 'determiner'
        when label in ('num', 'number') or (label = 'amod' and class = 'ordinal') then 'number'
        when label = 'prt' then 'particle'
        when label = 'discourse' then 'interjection'
        when label = 'vocative' then 'vocative'
        else 'modifier'
    end as rule
from query_table(context_table)
where head_label is not null
