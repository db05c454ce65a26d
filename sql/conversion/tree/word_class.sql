-- The small classes of English words that rules ask about. One row is one word, in lower case.
-- Rules use these rather than tags where they can, since some formats have no tags.
select
    unnest(string_split(words, ' ')) as word, -- The word's form in lower case.
    class -- The word's class in word_class, if it has one.
from (
    values
    ('currency', '$ us$ c$ a$ hk$ nz$ s$ # £ € ¥'),
    ('punctuation', '- -- – — / , ; : . ( ) [ ]'),
    ('scale', 'hundred thousand million billion trillion'),
    ('ordinal', 'first second third fourth fifth sixth seventh eighth ninth tenth'),
    ('month', 'january february march april may june july august september october november december '
        || 'jan. feb. aug. sept. oct. nov. dec.'),
    ('time', 'monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow morning afternoon '
        || 'evening night minute minutes min hour hours h hr day days week weeks weekend month months quarter '
        || 'quarters year years decade decades century period time times moment spring summer autumn winter'),
    ('unit', '% percent point points cent cents penny pence yen dollars francs marks'),
    ('setting', 'vitro vivo situ utero silico'),
    ('circumstance', 'way ways reason reasons place places extent'),
    ('organisation', 'corp. corp inc. inc co. co ltd. ltd plc company corporation group association institute '
        || 'board office council commission committee agency administration department university'),
    ('quantifier', 'all any both each either few half many more most much neither none one several some '
        || 'that those these'),
    ('possessive', 'my your his her its our their whose'),
    ('relative', 'which who whom what'),
    ('wh-adverb', 'when whenever where wherever why how whereby wherein'),
    ('degree', 'very too so as quite rather less least highly extremely fairly pretty relatively somewhat slightly'),
    ('be', 'be am is are was were been being ''s ''re ''m ’s ’re ’m'),
    ('linking', 'become becomes became becoming remain remains remained remaining seem seems seemed'),
    ('causative', 'let lets make makes made making help helps helped helping have has had see sees saw watch watched'),
    ('promise', 'promise promises promised promising'),
    ('speech', 'say says said add adds added argue argues argued note notes noted explain explains explained '
        || 'ask asks asked tell tells told recall recalls recalled declare declares declared write writes wrote '
        || 'warn warns warned insist insists insisted observe observes contend contends contended reply replies '
        || 'replied complain complains complained admit admits admitted predict predicts concede concedes conceded')
) as classes (class, words)
