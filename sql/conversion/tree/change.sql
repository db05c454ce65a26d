-- A row for `reattached`, as one value.
create macro change(changed_node, new_parent, new_label) as
{'node': changed_node, 'parent': new_parent, 'label': new_label}
