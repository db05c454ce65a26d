-- The files that corpora and runs came from. One row is one file of one.
-- Those from Parquet or from the first release have no checksum, and only the path that their sentences give.
select corpus, run, path, relative_path, checksum from source_file
union all
select distinct corpus, run, file, null, null
from (select corpus, null as run, file from sentence union select corpus, run, file from system_sentence) as named
anti join source_file on named.corpus = source_file.corpus and named.run is not distinct from source_file.run
where file is not null
order by all
