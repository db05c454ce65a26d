"""GR words and relations, as files write them."""
