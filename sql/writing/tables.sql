-- What a corpus's files hold beside the annotation, kept for writing them again. One row is one comment, attribute
-- or other element.
create table markup (
    corpus varchar not null,
    sentence_id varchar, -- The sentence that it is in. NULL if it belongs to a file or a group of sentences.
    markup_id integer not null, -- The row's place in its corpus's markup, from 1.
    part varchar not null, -- What it belongs to: a group, a relation, or an element such as sentence, term or note.
    item varchar not null, -- Which one: a group's path, a relation_id, a term_id, a note_id or a field's name.
    role varchar not null, -- attribute; before, beside, start, end or after, for a comment; content, group or order.
    name varchar, -- The name of an attribute or field, or the note_id of a note that stands here.
    text varchar not null, -- The attribute's value, or the comment or element as written.
    is_xml boolean not null -- Whether the text is XML rather than a line of text.
);

-- The files that were loaded, so that later edits to them are noticed. One row is one file of a corpus or run.
create table source_file (
    corpus varchar not null,
    run varchar, -- The run that the file holds. NULL if it holds the corpus itself.
    path varchar not null, -- The file's absolute path.
    relative_path varchar, -- Its path from the database's folder, which finds it if both are moved or copied.
    checksum varchar not null -- Its size and CRC-32 when it last agreed with the database.
);
