-- The words of a text, which may run over several lines. One text binds far faster than a list of many.
create macro listed(text) as regexp_extract_all(text, '\S+')
