-- Each described word with what the rules ask about its head. One row is one word; a root's head columns are NULL.
create macro word_in_context(word_table) as table
select
    own.*,
    above.parent as grandparent,
    above.label as head_label,
    above.word as head_word,
    above.tag as head_tag,
    above.class as head_class,
    above.subject as head_subject,
    above.object as head_object,
    above.is_passive as is_head_passive,
    above.is_coordinator as is_head_coordinator,
    above.tag ^@ 'N' or above.tag in ('CD', 'DT', '$') as is_head_noun,
    own.node > above.first_conjunct as follows_conjunct,
    -- "A and B or C" has one coordination inside the other.
    case when above.last_coordinator > above.first_conjunct then above.last_coordinator end as inner_coordinator,
    above.label = 'rcmod' and own.node = above.that as is_relative_that,
    above.class = 'be' and above.predicate is null and own.node = above.first_preposition as completes_copula,
    above.label = 'prep' and own.node > above.node and above.introduces_clause is null
        and not (above.has_noun_object or above.is_coordinator) as completes_preposition,
    own.node > above.node and selects_preposition(
        above.tag, above.class, own.word, own.node <= above.first_preposition, own.has_time_object
    ) as is_selected,
    -- "We expect cells to grow", "we let them grow" and "we find them alive" have an object and an open complement.
    (
        own.label in ('ccomp', 'xcomp') and own.subject > above.node and own.that is null and not own.has_wh_word
        and above.tag ^@ 'VB' and above.object is null
        and (
            own.has_to
            or not own.has_auxiliary
            and (own.tag = 'VB' and above.class = 'causative' or not regexp_matches(own.tag, '^(V|MD|S$)'))
        )
    ) is true as is_small_clause
from query_table(word_table) as own
left join query_table(word_table) as above on own.parent = above.node
