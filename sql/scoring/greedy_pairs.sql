-- Pairs ids greedily. Each turn is an id and then its possible partners, best first. If the id is still free,
-- it takes its first free partner. The result lists the pairs one after another.
create macro greedy_pairs(turns) as
list_reduce(
    turns,
    lambda taken, turn: case
        when turn[1] in taken or list_has_all(taken, turn[2:]) then taken
        else taken || list_filter(turn, lambda id: id not in taken)[:2]
    end,
    []::integer[]
)
