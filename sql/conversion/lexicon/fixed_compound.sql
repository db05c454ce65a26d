-- Compounds that stay whole before a further noun, as in "interest rate cut". One row is one compound.
select replace(entry, '_', ' ') as compound
from unnest(listed('
    air_conditioning amino_acid attorney_general b_cell balance_sheet big_board blue_chip bond_market bone_marrow
    brokerage_firm capital_gains capital_markets cash_flow cell_cycle cell_line cell_surface central_bank
    chief_executive civil_rights commercial_paper common_stock credit_card crude_oil data_processing electric_power
    exchange_rate fatty_acid federal_funds financial_services floppy_disk foreign_exchange free_market
    gene_expression growth_factor hard_disk health_care health_insurance heat_shock high_school higher_education
    human_rights income_tax interest_rate investment_banking junk_bond law_enforcement life_insurance market_share
    mental_health minimum_wage money_market mutual_fund national_security natural_gas nuclear_power nucleic_acid
    pension_fund peripheral_blood personal_computer precious_metals preferred_stock program_trading public_health
    public_relations real_estate retinoic_acid signal_transduction small_business smooth_muscle social_security
    stem_cell stock_exchange stock_index stock_market supreme_court t_cell transcription_factor tumor_necrosis
    tyrosine_kinase venture_capital vice_president wild_type zinc_finger
')) as entries (entry)
