-- An aggregate: eight characters that name some texts, whatever their order.
create macro content_hash(content) as
left(md5(sum((md5_number(content) >> 64)::ubigint)::varchar), 8)
