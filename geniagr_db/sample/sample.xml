<?xml version="1.0" encoding="UTF-8"?>
<!-- The geniagr-db sample: five invented abstracts, whose findings are fiction. The sentences, terms, relations
     and notes were written by a language model. It is model-labelled, and is no gold standard. -->
<corpus>
  <abstract id="demo1">
    <sentence id="demo1.1">
      <named_entities>
        <term id="T1" sem="Other" span="3:5">NF-kappa B activation</term>
        <term id="T2" sem="Cell_natural" span="7:9">human T lymphocytes</term>
      </named_entities>
      <sentence_form>Tarvin restrains NF-kappa B activation in human T lymphocytes .</sentence_form>
      <rasp>
        (ncsubj restrains:2 Tarvin:1 _)
        (dobj restrains:2 *T1*)
        (ncmod _ restrains:2 in:6)
        (dobj in:6 *T2*)
      </rasp>
    </sentence>
    <sentence id="demo1.2">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="2:3">transcription factor</term>
        <term id="T2" sem="Protein_complex" span="4:5">NF-kappa B</term>
      </named_entities>
      <sentence_form>The transcription factor NF-kappa B controls many genes that promote inflammation .</sentence_form>
      <rasp>
        (det *T1* The:1)
        (ncmod ta *T1* *T2*)
        (ncsubj controls:6 *T1* _)
        (dobj controls:6 genes:8)
        (ncmod _ genes:8 many:7)
        (cmod that genes:8 promote:10)
        (ncsubj promote:10 genes:8 _)
        (dobj promote:10 inflammation:11)
      </rasp>
      <note category="apposition">No punctuation sets the name off, so it is ncmod with subtype ta. Compare the commas in demo1.3.</note>
    </sentence>
    <sentence id="demo1.3">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="7:9">zinc finger protein</term>
        <term id="T2" sem="DNA_family_or_group" span="13:14">cDNA library</term>
      </named_entities>
      <sentence_form>We isolated tarvin , a small zinc finger protein , from a cDNA library .</sentence_form>
      <rasp>
        (ncsubj isolated:2 We:1 _)
        (dobj isolated:2 tarvin:3)
        (ta bal tarvin:3 *T1*)
        (det *T1* a:5)
        (ncmod _ *T1* small:6)
        (iobj isolated:2 from:11)
        (dobj from:11 *T2*)
        (det *T2* a:12)
      </rasp>
      <note category="argument-or-modifier">"Isolate" implies a source, so "from" is taken as iobj, although the sentence is complete without it.</note>
    </sentence>
    <sentence id="demo1.4">
      <named_entities>
        <term id="T1" sem="Protein_molecule" span="5:6">p65 subunit</term>
      </named_entities>
      <sentence_form>Tarvin binds to the p65 subunit and prevents its entry into the nucleus .</sentence_form>
      <rasp>
        (ncsubj and:7 Tarvin:1 _)
        (conj and:7 binds:2)
        (conj and:7 prevents:8)
        (iobj binds:2 to:3)
        (dobj to:3 *T1*)
        (det *T1* the:4)
        (dobj prevents:8 entry:10)
        (det entry:10 its:9)
        (iobj entry:10 into:11)
        (dobj into:11 nucleus:13)
        (det nucleus:13 the:12)
      </rasp>
    </sentence>
    <sentence id="demo1.5">
      <sentence_form>The protein was detected in nuclear and cytoplasmic extracts .</sentence_form>
      <rasp>
        (det protein:2 The:1)
        (ncsubj detected:4 protein:2 obj)
        (aux detected:4 was:3)
        (passive detected:4)
        (ncmod _ detected:4 in:5)
        (dobj in:5 and:7)
        (conj and:7 ellip=9)
        (conj and:7 extracts:9)
        (ncmod _ ellip=9 nuclear:6)
        (ncmod _ extracts:9 cytoplasmic:8)
      </rasp>
      <note category="ellipsis">Distributive: no extract is both nuclear and cytoplasmic, so the first conjunct is an elided copy of "extracts".</note>
    </sentence>
    <sentence id="demo1.6">
      <named_entities>
        <term id="T1" sem="Organic_compound_other" span="1:2">Phorbol ester</term>
      </named_entities>
      <sentence_form>Phorbol ester reduced its expression in a dose- and time-dependent manner .</sentence_form>
      <rasp>
        (ncsubj reduced:3 *T1* _)
        (dobj reduced:3 expression:5)
        (det expression:5 its:4)
        (ncmod _ reduced:3 in:6)
        (dobj in:6 manner:11)
        (det manner:11 a:7)
        (ncmod _ manner:11 dependent:10[6:14])
        (ncmod _ dependent:10[6:14] and:9)
        (conj and:9 dose-:8)
        (conj and:9 time-:10[1:5])
      </rasp>
      <note category="part-of-token">"dose-" is coordinated with "time-" alone, and the two share "dependent".</note>
    </sentence>
    <sentence id="demo1.7">
      <named_entities>
        <term id="T1" sem="Polynucleotide" span="6:7">antisense oligonucleotides</term>
      </named_entities>
      <sentence_form>When tarvin was depleted by antisense oligonucleotides , the cells secreted IL-2 without further stimulation .</sentence_form>
      <rasp>
        (cmod _ secreted:11 When:1)
        (ccomp _ When:1 depleted:4)
        (ncsubj depleted:4 tarvin:2 obj)
        (aux depleted:4 was:3)
        (passive depleted:4)
        (ncmod _ depleted:4 by:5)
        (dobj by:5 *T1*)
        (det cells:10 the:9)
        (ncsubj secreted:11 cells:10 _)
        (dobj secreted:11 IL-2:12)
        (ncmod _ secreted:11 without:13)
        (dobj without:13 stimulation:15)
        (ncmod _ stimulation:15 further:14)
      </rasp>
    </sentence>
    <sentence id="demo1.8">
      <named_entities>
        <term id="T1" sem="Other" span="11:13">T cell activation</term>
      </named_entities>
      <sentence_form>These results suggest that tarvin may set a threshold for T cell activation .</sentence_form>
      <rasp>
        (det results:2 These:1)
        (ncsubj suggest:3 results:2 _)
        (ccomp that suggest:3 set:7)
        (ncsubj set:7 tarvin:5 _)
        (aux set:7 may:6)
        (dobj set:7 threshold:9)
        (det threshold:9 a:8)
        (ncmod _ threshold:9 for:10)
        (dobj for:10 *T1*)
      </rasp>
    </sentence>
  </abstract>
  <abstract id="demo2">
    <sentence id="demo2.1">
      <named_entities>
        <term id="T1" sem="DNA_domain_or_region" span="4:7">HIV-1 long terminal repeat</term>
        <term id="T2" sem="Protein_family_or_group" span="10:11">nuclear protein</term>
      </named_entities>
      <sentence_form>Regulation of the HIV-1 long terminal repeat by the nuclear protein Quel-1 .</sentence_form>
      <rasp>
        (iobj Regulation:1 of:2)
        (dobj of:2 *T1*)
        (det *T1* the:3)
        (ncmod _ Regulation:1 by:8)
        (dobj by:8 *T2*)
        (det *T2* the:9)
        (ncmod ta *T2* Quel-1:12)
      </rasp>
      <note category="argument-or-modifier">"Regulation" is an action noun. Its "of" is iobj, while "by" is ncmod as it would be under a passive verb, though both name participants.</note>
    </sentence>
    <sentence id="demo2.2">
      <named_entities>
        <term id="T1" sem="Virus" span="4:5">latent virus</term>
      </named_entities>
      <sentence_form>Monocytes can harbor latent virus for years , but the signals that end latency remain unclear .</sentence_form>
      <rasp>
        (conj but:9 harbor:3)
        (conj but:9 remain:15)
        (ncsubj harbor:3 Monocytes:1 _)
        (aux harbor:3 can:2)
        (dobj harbor:3 *T1*)
        (ncmod _ harbor:3 for:6)
        (dobj for:6 years:7)
        (det signals:11 the:10)
        (cmod that signals:11 end:13)
        (ncsubj end:13 signals:11 _)
        (dobj end:13 latency:14)
        (ncsubj remain:15 signals:11 _)
        (xcomp _ remain:15 unclear:16)
      </rasp>
    </sentence>
    <sentence id="demo2.3">
      <named_entities>
        <term id="T1" sem="Cell_cultured" span="8:9">U937 cells</term>
        <term id="T2" sem="DNA_molecule" span="12:13">reporter plasmid</term>
      </named_entities>
      <sentence_form>To identify these signals , we transfected U937 cells with a reporter plasmid .</sentence_form>
      <rasp>
        (xmod to transfected:7 identify:2)
        (ncsubj identify:2 we:6 _)
        (dobj identify:2 signals:4)
        (det signals:4 these:3)
        (ncsubj transfected:7 we:6 _)
        (dobj transfected:7 *T1*)
        (iobj transfected:7 with:10)
        (dobj with:10 *T2*)
        (det *T2* a:11)
      </rasp>
    </sentence>
    <sentence id="demo2.4">
      <named_entities>
        <term id="T1" sem="DNA_domain_or_region" span="6:7">viral promoter</term>
        <term id="T2" sem="Cell_natural" span="9:10">infected monocytes</term>
      </named_entities>
      <sentence_form>Quel-1 increased transcription from the viral promoter in infected monocytes .</sentence_form>
      <rasp>
        (ncsubj increased:2 Quel-1:1 _)
        (dobj increased:2 transcription:3)
        (iobj transcription:3 from:4)
        (dobj from:4 *T1*)
        (det *T1* the:5)
        (ncmod _ increased:2 in:8)
        (dobj in:8 *T2*)
      </rasp>
      <note category="pp-attachment">"in" could modify "increased", "transcription" or the promoter. It is attached to the verb, as the place where the effect was seen.</note>
    </sentence>
    <sentence id="demo2.5">
      <named_entities>
        <term id="T1" sem="Cell_natural" span="7:8">differentiated macrophages</term>
      </named_entities>
      <sentence_form>The effect was strongest in fully differentiated macrophages .</sentence_form>
      <rasp>
        (det effect:2 The:1)
        (ncsubj was:3 effect:2 _)
        (xcomp _ was:3 strongest:4)
        (ncmod _ was:3 in:5)
        (dobj in:5 *T1*)
        (ncmod _ differentiated:7 fully:6)
      </rasp>
      <note category="into-term">"fully" modifies "differentiated", the first word of the term, and not the macrophages.</note>
    </sentence>
    <sentence id="demo2.6">
      <named_entities>
        <term id="T1" sem="DNA_domain_or_region" span="4:6">kappa B sites</term>
        <term id="T2" sem="DNA_domain_or_region" span="15:16">TATA box</term>
      </named_entities>
      <sentence_form>Deletion of two kappa B sites abolished the response , whereas mutation of the TATA box did not .</sentence_form>
      <rasp>
        (ncsubj abolished:7 Deletion:1 _)
        (iobj Deletion:1 of:2)
        (dobj of:2 *T1*)
        (ncmod num *T1* two:3)
        (dobj abolished:7 response:9)
        (det response:9 the:8)
        (cmod _ abolished:7 whereas:11)
        (ccomp _ whereas:11 ellip=7)
        (ncsubj ellip=7 mutation:12 _)
        (iobj mutation:12 of:13)
        (dobj of:13 *T2*)
        (det *T2* the:14)
        (aux ellip=7 did:17)
        (ncmod _ ellip=7 not:18)
      </rasp>
      <note category="ellipsis">The verb of the second clause is an elided copy of "abolished".</note>
    </sentence>
    <sentence id="demo2.7">
      <named_entities>
        <term id="T1" sem="Protein_molecule" span="1:3">Tumor necrosis factor</term>
        <term id="T2" sem="DNA_domain_or_region" span="14:15">mutant promoter</term>
      </named_entities>
      <sentence_form>Tumor necrosis factor ( TNF ) failed to restore the activity of the mutant promoter .</sentence_form>
      <rasp>
        (ta brack *T1* TNF:5)
        (ncsubj failed:7 *T1* _)
        (xcomp to failed:7 restore:9)
        (ncsubj restore:9 *T1* _)
        (dobj restore:9 activity:11)
        (det activity:11 the:10)
        (iobj activity:11 of:12)
        (dobj of:12 *T2*)
        (det *T2* the:13)
      </rasp>
    </sentence>
    <sentence id="demo2.8">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="8:9">cellular cofactor</term>
      </named_entities>
      <sentence_form>Quel-1 therefore appears to act through a cellular cofactor , which we have not yet identified .</sentence_form>
      <rasp>
        (ncsubj appears:3 Quel-1:1 _)
        (ncmod _ appears:3 therefore:2)
        (xcomp to appears:3 act:5)
        (ncsubj act:5 Quel-1:1 _)
        (iobj act:5 through:6)
        (dobj through:6 *T1*)
        (det *T1* a:7)
        (cmod _ *T1* identified:16)
        (dobj identified:16 which:11)
        (ncsubj identified:16 we:12 _)
        (aux identified:16 have:13)
        (ncmod _ identified:16 not:14)
        (ncmod _ identified:16 yet:15)
      </rasp>
    </sentence>
  </abstract>
  <abstract id="demo3">
    <sentence id="demo3.1">
      <named_entities>
        <term id="T1" sem="Protein_molecule" span="1:2">Interleukin 4</term>
        <term id="T2" sem="Protein_family_or_group" span="6:7">surface receptor</term>
        <term id="T3" sem="Cell_natural" span="9:10">B cells</term>
      </named_entities>
      <sentence_form>Interleukin 4 induces a new surface receptor on B cells .</sentence_form>
      <rasp>
        (ncsubj induces:3 *T1* _)
        (dobj induces:3 *T2*)
        (det *T2* a:4)
        (ncmod _ *T2* new:5)
        (ncmod _ induces:3 on:8)
        (dobj on:8 *T3*)
      </rasp>
    </sentence>
    <sentence id="demo3.2">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="4:5">monoclonal antibody</term>
      </named_entities>
      <sentence_form>We raised a monoclonal antibody against a glycoprotein called lorexin .</sentence_form>
      <rasp>
        (ncsubj raised:2 We:1 _)
        (dobj raised:2 *T1*)
        (det *T1* a:3)
        (iobj raised:2 against:6)
        (dobj against:6 glycoprotein:8)
        (det glycoprotein:8 a:7)
        (xmod _ glycoprotein:8 called:9)
        (ncsubj called:9 glycoprotein:8 obj)
        (passive called:9)
        (obj2 called:9 lorexin:10)
      </rasp>
      <note category="pp-attachment">One raises an antibody against an antigen, and it is then an antibody against that antigen. The verb is preferred; the meaning is the same.</note>
    </sentence>
    <sentence id="demo3.3">
      <named_entities>
        <term id="T1" sem="Cell_natural" span="8:9">B cells</term>
      </named_entities>
      <sentence_form>Lorexin is absent from splenic and tonsillar B cells before stimulation .</sentence_form>
      <rasp>
        (ncsubj is:2 Lorexin:1 _)
        (xcomp _ is:2 absent:3)
        (iobj absent:3 from:4)
        (dobj from:4 and:6)
        (conj and:6 ellip=*T1*)
        (conj and:6 *T1*)
        (ncmod _ ellip=*T1* splenic:5)
        (ncmod _ *T1* tonsillar:7)
        (ncmod _ is:2 before:10)
        (dobj before:10 stimulation:11)
      </rasp>
      <note category="ellipsis">Distributive: two populations, from two organs. Compare the collective reading in demo3.4.</note>
    </sentence>
    <sentence id="demo3.4">
      <sentence_form>After 48 hours , the receptor appeared on large and granular lymphoblasts .</sentence_form>
      <rasp>
        (ncmod _ appeared:7 After:1)
        (dobj After:1 hours:3)
        (ncmod num hours:3 48:2)
        (det receptor:6 the:5)
        (ncsubj appeared:7 receptor:6 _)
        (ncmod _ appeared:7 on:8)
        (dobj on:8 lymphoblasts:12)
        (ncmod _ lymphoblasts:12 and:10)
        (conj and:10 large:9)
        (conj and:10 granular:11)
      </rasp>
      <note category="ellipsis">Collective: one population that is both large and granular, so nothing is elided.</note>
    </sentence>
    <sentence id="demo3.5">
      <named_entities>
        <term id="T1" sem="Other" span="4:5">protein synthesis</term>
        <term id="T2" sem="Organic_compound_other" span="10:11">cyclosporin A</term>
      </named_entities>
      <sentence_form>Its induction required protein synthesis and was blocked by cyclosporin A .</sentence_form>
      <rasp>
        (det induction:2 Its:1)
        (conj and:6 required:3)
        (conj and:6 blocked:8)
        (ncsubj required:3 induction:2 _)
        (dobj required:3 *T1*)
        (ncsubj blocked:8 induction:2 obj)
        (aux blocked:8 was:7)
        (passive blocked:8)
        (ncmod _ blocked:8 by:9)
        (dobj by:9 *T2*)
      </rasp>
    </sentence>
    <sentence id="demo3.6">
      <named_entities>
        <term id="T1" sem="Other" span="6:7">calcium influx</term>
        <term id="T2" sem="Other" span="9:10">tyrosine phosphorylation</term>
      </named_entities>
      <sentence_form>Cross-linking of lorexin caused rapid calcium influx and tyrosine phosphorylation .</sentence_form>
      <rasp>
        (ncsubj caused:4 Cross-linking:1 _)
        (iobj Cross-linking:1 of:2)
        (dobj of:2 lorexin:3)
        (dobj caused:4 and:8)
        (conj and:8 *T1*)
        (conj and:8 *T2*)
        (ncmod _ and:8 rapid:5)
      </rasp>
      <note category="ellipsis">"rapid" may describe the influx alone or both events. It is read as shared, so it modifies the coordinator.</note>
    </sentence>
    <sentence id="demo3.7">
      <named_entities>
        <term id="T1" sem="Protein_domain_or_region" span="4:5">cytoplasmic tail</term>
      </named_entities>
      <sentence_form>The receptor 's cytoplasmic tail contains three motifs resembling those of CD40 .</sentence_form>
      <rasp>
        (det receptor:2 The:1)
        (ncmod poss *T1* receptor:2)
        (ncsubj contains:6 *T1* _)
        (dobj contains:6 motifs:8)
        (ncmod num motifs:8 three:7)
        (xmod _ motifs:8 resembling:9)
        (ncsubj resembling:9 motifs:8 _)
        (dobj resembling:9 those:10)
        (ncmod _ those:10 of:11)
        (dobj of:11 CD40:12)
      </rasp>
    </sentence>
    <sentence id="demo3.8">
      <named_entities>
        <term id="T1" sem="Cell_natural" span="6:7">B cells</term>
        <term id="T2" sem="Tissue_natural" span="11:12">germinal centers</term>
      </named_entities>
      <sentence_form>We propose that lorexin allows B cells to survive in germinal centers .</sentence_form>
      <rasp>
        (ncsubj propose:2 We:1 _)
        (ccomp that propose:2 allows:5)
        (ncsubj allows:5 lorexin:4 _)
        (dobj allows:5 *T1*)
        (xcomp to allows:5 survive:9)
        (ncsubj survive:9 *T1* _)
        (ncmod _ survive:9 in:10)
        (dobj in:10 *T2*)
      </rasp>
    </sentence>
  </abstract>
  <abstract id="demo4">
    <sentence id="demo4.1">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="5:6">erythroid factor</term>
        <term id="T2" sem="Other" span="10:11">DNA binding</term>
      </named_entities>
      <sentence_form>Two domains of the erythroid factor Merod cooperate in DNA binding .</sentence_form>
      <rasp>
        (ncmod num domains:2 Two:1)
        (iobj domains:2 of:3)
        (dobj of:3 *T1*)
        (det *T1* the:4)
        (ncmod ta *T1* Merod:7)
        (ncsubj cooperate:8 domains:2 _)
        (iobj cooperate:8 in:9)
        (dobj in:9 *T2*)
      </rasp>
    </sentence>
    <sentence id="demo4.2">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="4:5">transcription factor</term>
        <term id="T2" sem="Cell_natural" span="14:15">mast cells</term>
      </named_entities>
      <sentence_form>Merod is a transcription factor that is expressed in erythrocytes , megakaryocytes and mast cells .</sentence_form>
      <rasp>
        (ncsubj is:2 Merod:1 _)
        (xcomp _ is:2 *T1*)
        (det *T1* a:3)
        (cmod that *T1* expressed:8)
        (ncsubj expressed:8 *T1* obj)
        (aux expressed:8 is:7)
        (passive expressed:8)
        (ncmod _ expressed:8 in:9)
        (dobj in:9 and:13)
        (conj and:13 erythrocytes:10)
        (conj and:13 megakaryocytes:12)
        (conj and:13 *T2*)
      </rasp>
      <note category="argument-or-modifier">"expressed" nearly always comes with a place, which argues for iobj. It is ncmod here, like other places.</note>
    </sentence>
    <sentence id="demo4.3">
      <sentence_form>We mapped its functions by removing the amino- or carboxy-terminal region .</sentence_form>
      <rasp>
        (ncsubj mapped:2 We:1 _)
        (dobj mapped:2 functions:4)
        (det functions:4 its:3)
        (xmod _ mapped:2 by:5)
        (xcomp _ by:5 removing:6)
        (ncsubj removing:6 We:1 _)
        (dobj removing:6 region:11)
        (det region:11 the:7)
        (ncmod _ region:11 terminal:10[9:16])
        (ncmod _ terminal:10[9:16] or:9)
        (conj or:9 amino-:8)
        (conj or:9 carboxy-:10[1:8])
      </rasp>
      <note category="part-of-token">The second conjunct is "carboxy-", which is only the start of a token.</note>
    </sentence>
    <sentence id="demo4.4">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="3:4">truncated proteins</term>
        <term id="T2" sem="DNA_domain_or_region" span="13:14">globin promoter</term>
      </named_entities>
      <sentence_form>All the truncated proteins entered the nucleus , although none activated the globin promoter .</sentence_form>
      <rasp>
        (ncmod part *T1* All:1)
        (det *T1* the:2)
        (ncsubj entered:5 *T1* _)
        (dobj entered:5 nucleus:7)
        (det nucleus:7 the:6)
        (cmod _ entered:5 although:9)
        (ccomp _ although:9 activated:11)
        (ncsubj activated:11 none:10 _)
        (dobj activated:11 *T2*)
        (det *T2* the:12)
      </rasp>
    </sentence>
    <sentence id="demo4.5">
      <named_entities>
        <term id="T1" sem="Peptide" span="3:5">short linker peptide</term>
      </named_entities>
      <sentence_form>A very short linker peptide joins the two domains .</sentence_form>
      <rasp>
        (det *T1* A:1)
        (ncmod _ short:3 very:2)
        (ncmod _ peptide:5 short:3)
        (ncmod _ peptide:5 linker:4)
        (ncsubj joins:6 *T1* _)
        (dobj joins:6 domains:9)
        (det domains:9 the:7)
        (ncmod num domains:9 two:8)
      </rasp>
      <note category="into-term">"very" modifies "short", so the inside of the term is analysed too.</note>
    </sentence>
    <sentence id="demo4.6">
      <sentence_form>Replacing this linker with alanines lowered the affinity for DNA by 80 % .</sentence_form>
      <rasp>
        (xsubj lowered:6 Replacing:1 _)
        (dobj Replacing:1 linker:3)
        (det linker:3 this:2)
        (iobj Replacing:1 with:4)
        (dobj with:4 alanines:5)
        (dobj lowered:6 affinity:8)
        (det affinity:8 the:7)
        (iobj affinity:8 for:9)
        (dobj for:9 DNA:10)
        (ncmod _ lowered:6 by:11)
        (dobj by:11 %:13)
        (ncmod num %:13 80:12)
      </rasp>
    </sentence>
    <sentence id="demo4.7">
      <named_entities>
        <term id="T1" sem="Other" span="1:3">Mobility shift assays</term>
      </named_entities>
      <sentence_form>Mobility shift assays were carried out to determine whether Merod forms dimers .</sentence_form>
      <rasp>
        (ncsubj carried:5 *T1* obj)
        (aux carried:5 were:4)
        (passive carried:5)
        (ncmod prt carried:5 out:6)
        (xmod to carried:5 determine:8)
        (ccomp _ determine:8 whether:9)
        (ccomp _ whether:9 forms:11)
        (ncsubj forms:11 Merod:10 _)
        (dobj forms:11 dimers:12)
      </rasp>
    </sentence>
    <sentence id="demo4.8">
      <named_entities>
        <term id="T1" sem="DNA_domain_or_region" span="9:10">palindromic sites</term>
      </named_entities>
      <sentence_form>Dimerization gives the protein a higher affinity for palindromic sites .</sentence_form>
      <rasp>
        (ncsubj gives:2 Dimerization:1 _)
        (dobj gives:2 protein:4)
        (det protein:4 the:3)
        (obj2 gives:2 affinity:7)
        (det affinity:7 a:5)
        (ncmod _ affinity:7 higher:6)
        (iobj affinity:7 for:8)
        (dobj for:8 *T1*)
      </rasp>
    </sentence>
  </abstract>
  <abstract id="demo5">
    <sentence id="demo5.1">
      <named_entities>
        <term id="T1" sem="Protein_family_or_group" span="3:4">glucocorticoid receptors</term>
        <term id="T2" sem="Other" span="8:9">chronic asthma</term>
      </named_entities>
      <sentence_form>Loss of glucocorticoid receptors in patients with chronic asthma .</sentence_form>
      <rasp>
        (iobj Loss:1 of:2)
        (dobj of:2 *T1*)
        (ncmod _ Loss:1 in:5)
        (dobj in:5 patients:6)
        (ncmod _ patients:6 with:7)
        (dobj with:7 *T2*)
      </rasp>
    </sentence>
    <sentence id="demo5.2">
      <sentence_form>Some patients do not respond to steroids , and the cause of this resistance is unknown .</sentence_form>
      <rasp>
        (conj and:9 respond:5)
        (conj and:9 is:15)
        (det patients:2 Some:1)
        (ncsubj respond:5 patients:2 _)
        (aux respond:5 do:3)
        (ncmod _ respond:5 not:4)
        (iobj respond:5 to:6)
        (dobj to:6 steroids:7)
        (det cause:11 the:10)
        (iobj cause:11 of:12)
        (dobj of:12 resistance:14)
        (det resistance:14 this:13)
        (ncsubj is:15 cause:11 _)
        (xcomp _ is:15 unknown:16)
      </rasp>
    </sentence>
    <sentence id="demo5.3">
      <named_entities>
        <term id="T1" sem="Cell_natural" span="5:6">mononuclear cells</term>
      </named_entities>
      <sentence_form>We counted receptors in mononuclear cells from 24 patients and 12 healthy volunteers .</sentence_form>
      <rasp>
        (ncsubj counted:2 We:1 _)
        (dobj counted:2 receptors:3)
        (ncmod _ counted:2 in:4)
        (dobj in:4 *T1*)
        (ncmod _ *T1* from:7)
        (dobj from:7 and:10)
        (conj and:10 patients:9)
        (conj and:10 volunteers:13)
        (ncmod num patients:9 24:8)
        (ncmod num volunteers:13 12:11)
        (ncmod _ volunteers:13 healthy:12)
      </rasp>
      <note category="pp-attachment">"in" could equally modify "receptors". "from" can only modify the cells.</note>
    </sentence>
    <sentence id="demo5.4">
      <named_entities>
        <term id="T1" sem="Protein_domain_or_region" span="4:5">binding sites</term>
      </named_entities>
      <sentence_form>The number of binding sites was significantly lower in patients than in controls .</sentence_form>
      <rasp>
        (det number:2 The:1)
        (iobj number:2 of:3)
        (dobj of:3 *T1*)
        (ncsubj was:6 number:2 _)
        (xcomp _ was:6 lower:8)
        (ncmod _ lower:8 significantly:7)
        (ncmod _ was:6 in:9)
        (dobj in:9 patients:10)
        (pmod lower:8 than:11)
        (pcomp than:11 in:12)
        (dobj in:12 controls:13)
      </rasp>
    </sentence>
    <sentence id="demo5.5">
      <named_entities>
        <term id="T1" sem="Other" span="5:6">disease severity</term>
      </named_entities>
      <sentence_form>This defect correlated with disease severity but not with age .</sentence_form>
      <rasp>
        (det defect:2 This:1)
        (ncsubj correlated:3 defect:2 _)
        (iobj correlated:3 but:7)
        (conj but:7 with:4)
        (conj but:7 with:9)
        (dobj with:4 *T1*)
        (ncmod _ with:9 not:8)
        (dobj with:9 age:10)
      </rasp>
    </sentence>
    <sentence id="demo5.6">
      <named_entities>
        <term id="T1" sem="Protein_molecule" span="6:7">interleukin 4</term>
      </named_entities>
      <sentence_form>Treatment of normal cells with interleukin 4 reproduced the defect within two days .</sentence_form>
      <rasp>
        (ncsubj reproduced:8 Treatment:1 _)
        (iobj Treatment:1 of:2)
        (dobj of:2 cells:4)
        (ncmod _ cells:4 normal:3)
        (iobj Treatment:1 with:5)
        (dobj with:5 *T1*)
        (dobj reproduced:8 defect:10)
        (det defect:10 the:9)
        (ncmod _ reproduced:8 within:11)
        (dobj within:11 days:13)
        (ncmod num days:13 two:12)
      </rasp>
      <note category="argument-or-modifier">"with" names the agent used, which "treatment" implies, so it is iobj. As an instrument it would be ncmod.</note>
    </sentence>
    <sentence id="demo5.7">
      <named_entities>
        <term id="T1" sem="DNA_family_or_group" span="9:10">cytokine genes</term>
      </named_entities>
      <sentence_form>Cells treated with dexamethasone were unable to repress cytokine genes .</sentence_form>
      <rasp>
        (xmod _ Cells:1 treated:2)
        (ncsubj treated:2 Cells:1 obj)
        (passive treated:2)
        (iobj treated:2 with:3)
        (dobj with:3 dexamethasone:4)
        (ncsubj were:5 Cells:1 _)
        (xcomp _ were:5 unable:6)
        (xcomp to unable:6 repress:8)
        (ncsubj repress:8 Cells:1 _)
        (dobj repress:8 *T1*)
      </rasp>
    </sentence>
    <sentence id="demo5.8">
      <named_entities>
        <term id="T1" sem="Other" span="3:4">steroid resistance</term>
      </named_entities>
      <sentence_form>Thus , steroid resistance might result from inflammation in the airways .</sentence_form>
      <rasp>
        (ncmod _ result:6 Thus:1)
        (ncsubj result:6 *T1* _)
        (aux result:6 might:5)
        (iobj result:6 from:7)
        (dobj from:7 inflammation:8)
        (ncmod _ inflammation:8 in:9)
        (dobj in:9 airways:11)
        (det airways:11 the:10)
      </rasp>
    </sentence>
  </abstract>
</corpus>
