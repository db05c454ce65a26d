-- The labels of the intermediate form, which is basic Stanford dependencies, and their older and ClearNLP names.
-- One row is one label that the conversion knows.
select
    label,
    split_part(names, ' ', 1) as basic, -- The name by which the rules know the label.
    case
        when label in ('argprep', 'dative') then 'argument'
        when label in ('modprep', 'agent', 'tmod', 'purpcl') then 'adjunct'
    end as hint -- What the label says beyond its basic name.
from unnest(string_split(
    'root,punct hyph p,dep meta orphan remnant reparandum foreign,'
    || 'nsubj,nsubjpass,csubj,csubjpass,expl,dobj,iobj dative,attr,acomp,oprd,xcomp,ccomp,'
    || 'aux,auxpass,cop,mark complm,neg,prt,prep agent argprep modprep,pobj,pcomp,outerprep,'
    || 'det,predet,poss,possessive case,amod,nn compound nmod nounmod hmod,name,mwe goeswith,'
    || 'num nummod,number,quantmod,advmod rel,npadvmod tmod npmod measure,'
    || 'advcl purpcl,vmod partmod infmod acl,rcmod relcl,appos abbrev,parataxis list,discourse intj,vocative,'
    || 'cc,conj,preconj,xsubj,ellipsis',
    ','
)) as labels (names), unnest(string_split(names, ' ')) as synonyms (label)
