-- The versions that signatures name. One row is one part of the program.
-- A version rises when that part's results change, and not when it only gets faster.
-- Public: status
select
    part, -- scoring (with reading, alignment and loading), conversion or statistics.
    version -- The part's version in this release.
from (values ('scoring', 2), ('conversion', 2), ('statistics', 2)) as versions (part, version)
