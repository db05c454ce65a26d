-- A node that is told from those of a parser's other sentences, which may lie in the same sentence of the corpus.
create macro run_node(node, parsed) as
case when parsed is null or node like '*%*' then node else node || ' in ' || parsed end
