-- The classes of verbs. One row is one verb in one class.
select class, unnest(listed(lemmas)) as lemma
from (
    values
    ('linking', 'appear become feel look prove remain seem sound stay'),
    -- Verbs of an object and a bare verb or participle: "we MADE them grow".
    ('causative', 'feel find get have hear help keep leave let make notice see send want watch'),
    ('asking', 'ask assess check decide determine doubt establish examine investigate know learn see test wonder'),
    ('promise', 'promise vow'),
    ('speech', 'acknowledge add admit advise agree announce answer argue ask assert believe boast caution claim
        comment complain concede conclude contend continue declare estimate exclaim explain figure indicate insist
        joke lament maintain note observe predict quip reason recall remark reply report respond say shout speculate
        state stress suggest tell think warn wonder write'),
    -- Verbs whose infinitive is a complement, not a purpose. After an object, the object is its subject.
    ('object-control', 'advise allow appoint ask assume authorize beg believe cause challenge choose command compel
        consider convince declare demonstrate design direct drive empower enable encourage entice entitle estimate
        expect find force get help hire impel induce inspire instruct intend invite judge know lead leave like lobby
        mean motivate name need oblige order permit persuade predict prefer press pressure presume prod prompt prove
        push remind report request require schedule show spur stimulate suppose take teach tell tempt think train
        trigger trust understand urge want warn wish'),
    ('subject-control', 'afford agree aim appear apply arrange attempt begin bother care cease choose claim
        combine come consent continue dare decide decline demand deserve determine elect fail forget go grow happen
        have hesitate hope intend learn look manage move neglect offer opt plan pledge prepare pretend proceed
        promise propose prove refuse remain resolve rush say scramble see seek seem serve set slate stand start
        strive struggle suffice swear tend threaten try turn undertake use volunteer vote vow wait'),
    -- Verbs whose adverb is a predicate: "it FARED well".
    ('faring', 'bode fare sit')
) as lists (class, lemmas)
