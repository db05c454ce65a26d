-- The classes of words that are listed form by form. One row is one word in one class.
select class, unnest(listed(lemmas)) as lemma
from (
    values
    ('currency', '# $ a$ c$ hk$ nz$ s$ us$ £ ¥ €'),
    ('punctuation', ''' ′ ( ) , - -- . / : ; [ ] – —'),
    ('comparison', '= < > ≤ ≥'),
    ('dash', '-- – —'),
    ('quote', '" '''' ` `` ‘ “ ”'),
    ('scale', 'billion hundred million thousand trillion'),
    ('ordinal', 'eighth eleventh fifth first fourth ninth second seventh sixth tenth third twelfth'),
    ('month', 'apr. april aug. august dec. december feb. february jan. january july june mar. march may nov.
        november oct. october sep. sept. september'),
    ('day', 'friday monday saturday sunday thursday today tomorrow tonight tuesday wednesday yesterday'),
    ('quantifier', 'all any both each either enough few fewer less little many more most much neither none one
        several some that these those'),
    ('determiner', 'another any each either every neither no one same some such'),
    ('partitive', 'all both half'),
    ('possessive', 'her his its my our their whose your'),
    ('relative', 'what whatever which whichever who whoever whom'),
    ('wh-adverb', 'how when whenever where whereby wherein wherever why'),
    ('degree', 'as considerably even extremely fairly far highly how least less more most much pretty quite rather
        relatively significantly slightly so somewhat substantially too very'),
    ('modal', 'can could may might must shall should will would'),
    ('be', '''m ''re ''s am are be been being is was were ’m ’re ’s'),
    -- Words that commas set off as a comment: "however", "for EXAMPLE".
    ('aside', 'example furthermore however instance meanwhile moreover nevertheless nonetheless therefore though too'),
    -- Objects that make a prepositional phrase a modifier, whatever its head: "in the WAKE of".
    ('circumstantial', 'absence addition advance anticipation average basis behalf case comparison conjunction
        connection contrast course effort essence example exchange expense extent face fact fashion general hand
        instance least light manner meantime order pace part particular past presence principle rate respect
        response return spite term terms total turn vitro vivo wake way whole'),
    -- Participles that act as prepositions, and have no understood subject.
    ('prepositional', 'according assuming barring based beginning compared concerning considering depending followed
        following given provided regarding starting'),
    -- Adjectives whose infinitive does not share their subject: "it is EASY to see".
    ('impersonal', 'appropriate best better common critical crucial dangerous difficult easier easy essential
        expensive fair good hard harder important impossible interesting necessary nice possible reasonable safe
        tempting tough tougher useful vital wise'),
    -- Adjectives that only look like participles.
    ('adjective', 'advanced aged alleged assorted beleaguered beloved complicated crooked detailed diversified
        experienced fabled famed interested limited marked naked pleased pronounced rugged sacred seasoned skilled
        sophisticated talented tired troubled varied wicked'),
    -- Nouns that taggers take for participles: "a WASHING machine".
    ('activity', 'accounting advertising banking binding building buying coding dining drilling engineering
        financing following funding housing lending manufacturing marketing mining planning pricing printing
        processing publishing restructuring selling shipping shopping signaling signalling spending testing trading
        training voting washing'),
    -- Words that open a name of two words inside a longer one: "NEW York office".
    ('name-opener', 'buenos costa east el fort great hong las latin los middle new north puerto rio san santa saudi
        south soviet st. united wall west white'),
    ('organisation', 'administration ag agency association board co co. commission committee company corp corp.
        corporation cos. council department group inc inc. institute l.p. ltd ltd. n.v. office plc s.a. university')
) as lists (class, lemmas)
