-- Precision, recall and F in percent, from each side's number of relations and of those that match.
create macro ratios(golds, systems, matched_golds, matched_systems) as
{
    'precision': percentage(matched_systems, systems),
    'recall': percentage(matched_golds, golds),
    'f1': case
        when matched_golds = matched_systems then f_score(matched_golds, golds + systems)
        when matched_golds * matched_systems = 0 then 0
        else percentage(2 * matched_golds * matched_systems, matched_golds * systems + matched_systems * golds)
    end
}
