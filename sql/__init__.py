"""The SQL of tables, schemes, conversion, scoring, checks and views."""
