-- Orders the relations of one side by their lines as a scheme takes them. It is 0 where line order plays no part.
create macro turn_of(id, gold_order, system_order) as
id * case when id > 0 then gold_order else -system_order end
