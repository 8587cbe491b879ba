<?xml version="1.0" encoding="UTF-8"?>
<sbml xmlns="http://www.sbml.org/sbml/level3/version1/core" xmlns:fbc="http://www.sbml.org/sbml/level3/version1/fbc/version2" xmlns:ft="urn:fluxtwin:model:1" xmlns:groups="http://www.sbml.org/sbml/level3/version1/groups/version1" xmlns:layout="http://www.sbml.org/sbml/level3/version1/layout/version1" level="3" version="1" fbc:required="false" groups:required="false" layout:required="false">
  <model id="central" name="Central metabolism" fbc:strict="true">
    <annotation>
      <ft:study tracer="" hours="2 4" fluxUnit="mmol/gDW/h" poolUnit="mmol/gDW" exchangeScale="200" description="Human central metabolism in one compartment, with gene rules, written from textbook biochemistry. Its bounds and its make-up of biomass are plausible guesses, not measurements."/>
    </annotation>
    <listOfCompartments>
      <compartment id="cell" name="Cell" constant="true"/>
    </listOfCompartments>
    <listOfSpecies>
      <species id="glc" name="Glucose" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="g6p" name="Glucose 6-P" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="f6p" name="Fructose 6-P" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="gap" name="Triose P" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="pg3" name="3-PG" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="pep" name="PEP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="pyr" name="Pyruvate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="lac" name="Lactate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="ala" name="Alanine" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="accoa" name="Acetyl-CoA" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="cit" name="Citrate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="akg" name="α-Ketoglutarate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="suc" name="Succinate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="fum" name="Fumarate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="mal" name="Malate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="oaa" name="Oxaloacetate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="asp" name="Aspartate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="glu" name="Glutamate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="gln" name="Glutamine" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="pro" name="Proline" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="r5p" name="Ribose 5-P" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="prpp" name="PRPP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="imp" name="IMP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="amp" name="AMP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="gmp" name="GMP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="ump" name="UMP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="ctp" name="CTP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="dtmp" name="dTMP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="ser" name="Serine" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="gly" name="Glycine" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="c1" name="One-carbon unit" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="glycogen" name="Glycogen" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="glcnac" name="UDP-GlcNAc" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="g3p" name="Glycerol 3-P" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="plipid" name="Phospholipid" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="palm" name="Palmitate" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="lipacc" name="Cytosolic acetyl" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="chol" name="Cholesterol" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="rna" name="RNA" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="dna" name="DNA" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="protein" name="Protein" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="nadh" name="NADH" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="fadh2" name="FADH2" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="atp" name="ATP" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="nadph" name="NADPH" compartment="cell" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="co2" name="CO2" compartment="cell" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="hpx" name="Hypoxanthine" compartment="cell" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="urate" name="Urate" compartment="cell" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="gsh" name="Glutathione" compartment="cell" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false"/>
      <species id="formate" name="Formate" compartment="cell" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false"/>
    </listOfSpecies>
    <listOfParameters>
      <parameter id="EX_glucose_lower" value="0" constant="true"/>
      <parameter id="EX_glucose_upper" value="0.4" constant="true"/>
      <parameter id="EX_lactate_lower" value="-0.03" constant="true"/>
      <parameter id="EX_lactate_upper" value="10" constant="true"/>
      <parameter id="EX_glutamine_lower" value="0" constant="true"/>
      <parameter id="EX_glutamine_upper" value="0.08" constant="true"/>
      <parameter id="EX_glutamate_lower" value="0" constant="true"/>
      <parameter id="EX_glutamate_upper" value="10" constant="true"/>
      <parameter id="EX_serine_lower" value="0" constant="true"/>
      <parameter id="EX_serine_upper" value="0.01" constant="true"/>
      <parameter id="EX_glycine_lower" value="-0.005" constant="true"/>
      <parameter id="EX_glycine_upper" value="10" constant="true"/>
      <parameter id="EX_palmitate_lower" value="0" constant="true"/>
      <parameter id="EX_palmitate_upper" value="0.003" constant="true"/>
      <parameter id="hexokinase_lower" value="0" constant="true"/>
      <parameter id="hexokinase_upper" value="10" constant="true"/>
      <parameter id="gpi_lower" value="-10" constant="true"/>
      <parameter id="gpi_upper" value="10" constant="true"/>
      <parameter id="pfk_lower" value="0" constant="true"/>
      <parameter id="pfk_upper" value="10" constant="true"/>
      <parameter id="fbpase_lower" value="0" constant="true"/>
      <parameter id="fbpase_upper" value="10" constant="true"/>
      <parameter id="gapdh_lower" value="-10" constant="true"/>
      <parameter id="gapdh_upper" value="10" constant="true"/>
      <parameter id="enolase_lower" value="-10" constant="true"/>
      <parameter id="enolase_upper" value="10" constant="true"/>
      <parameter id="pyruvate_kinase_lower" value="0" constant="true"/>
      <parameter id="pyruvate_kinase_upper" value="10" constant="true"/>
      <parameter id="ldh_lower" value="-10" constant="true"/>
      <parameter id="ldh_upper" value="10" constant="true"/>
      <parameter id="glycogen_synthesis_lower" value="0" constant="true"/>
      <parameter id="glycogen_synthesis_upper" value="10" constant="true"/>
      <parameter id="glycogenolysis_lower" value="0" constant="true"/>
      <parameter id="glycogenolysis_upper" value="10" constant="true"/>
      <parameter id="hexosamine_lower" value="0" constant="true"/>
      <parameter id="hexosamine_upper" value="10" constant="true"/>
      <parameter id="ppp_oxidative_lower" value="0" constant="true"/>
      <parameter id="ppp_oxidative_upper" value="10" constant="true"/>
      <parameter id="ppp_nonoxidative_lower" value="-10" constant="true"/>
      <parameter id="ppp_nonoxidative_upper" value="10" constant="true"/>
      <parameter id="pdh_lower" value="0" constant="true"/>
      <parameter id="pdh_upper" value="10" constant="true"/>
      <parameter id="citrate_synthase_lower" value="0" constant="true"/>
      <parameter id="citrate_synthase_upper" value="10" constant="true"/>
      <parameter id="idh_lower" value="0" constant="true"/>
      <parameter id="idh_upper" value="10" constant="true"/>
      <parameter id="reductive_lower" value="0" constant="true"/>
      <parameter id="reductive_upper" value="10" constant="true"/>
      <parameter id="ogdh_lower" value="0" constant="true"/>
      <parameter id="ogdh_upper" value="10" constant="true"/>
      <parameter id="sdh_lower" value="0" constant="true"/>
      <parameter id="sdh_upper" value="10" constant="true"/>
      <parameter id="fumarase_lower" value="-10" constant="true"/>
      <parameter id="fumarase_upper" value="10" constant="true"/>
      <parameter id="mdh_lower" value="-10" constant="true"/>
      <parameter id="mdh_upper" value="10" constant="true"/>
      <parameter id="pyruvate_carboxylase_lower" value="0" constant="true"/>
      <parameter id="pyruvate_carboxylase_upper" value="10" constant="true"/>
      <parameter id="pepck_lower" value="0" constant="true"/>
      <parameter id="pepck_upper" value="10" constant="true"/>
      <parameter id="malic_enzyme_lower" value="0" constant="true"/>
      <parameter id="malic_enzyme_upper" value="10" constant="true"/>
      <parameter id="glutaminase_lower" value="0" constant="true"/>
      <parameter id="glutaminase_upper" value="10" constant="true"/>
      <parameter id="gln_synthetase_lower" value="0" constant="true"/>
      <parameter id="gln_synthetase_upper" value="10" constant="true"/>
      <parameter id="gdh_lower" value="-10" constant="true"/>
      <parameter id="gdh_upper" value="10" constant="true"/>
      <parameter id="ala_transaminase_lower" value="-10" constant="true"/>
      <parameter id="ala_transaminase_upper" value="10" constant="true"/>
      <parameter id="asp_transaminase_lower" value="-10" constant="true"/>
      <parameter id="asp_transaminase_upper" value="10" constant="true"/>
      <parameter id="pro_synthesis_lower" value="0" constant="true"/>
      <parameter id="pro_synthesis_upper" value="10" constant="true"/>
      <parameter id="ser_synthesis_lower" value="0" constant="true"/>
      <parameter id="ser_synthesis_upper" value="10" constant="true"/>
      <parameter id="shmt_lower" value="-10" constant="true"/>
      <parameter id="shmt_upper" value="10" constant="true"/>
      <parameter id="gly_cleavage_lower" value="0" constant="true"/>
      <parameter id="gly_cleavage_upper" value="10" constant="true"/>
      <parameter id="formate_release_lower" value="0" constant="true"/>
      <parameter id="formate_release_upper" value="10" constant="true"/>
      <parameter id="gsh_synthesis_lower" value="0" constant="true"/>
      <parameter id="gsh_synthesis_upper" value="10" constant="true"/>
      <parameter id="prpp_synthesis_lower" value="0" constant="true"/>
      <parameter id="prpp_synthesis_upper" value="10" constant="true"/>
      <parameter id="imp_synthesis_lower" value="0" constant="true"/>
      <parameter id="imp_synthesis_upper" value="10" constant="true"/>
      <parameter id="purine_salvage_lower" value="0" constant="true"/>
      <parameter id="purine_salvage_upper" value="0.001" constant="true"/>
      <parameter id="purine_breakdown_lower" value="0" constant="true"/>
      <parameter id="purine_breakdown_upper" value="10" constant="true"/>
      <parameter id="amp_synthesis_lower" value="0" constant="true"/>
      <parameter id="amp_synthesis_upper" value="10" constant="true"/>
      <parameter id="gmp_synthesis_lower" value="0" constant="true"/>
      <parameter id="gmp_synthesis_upper" value="10" constant="true"/>
      <parameter id="ump_synthesis_lower" value="0" constant="true"/>
      <parameter id="ump_synthesis_upper" value="10" constant="true"/>
      <parameter id="ctp_synthesis_lower" value="0" constant="true"/>
      <parameter id="ctp_synthesis_upper" value="10" constant="true"/>
      <parameter id="dtmp_synthesis_lower" value="0" constant="true"/>
      <parameter id="dtmp_synthesis_upper" value="10" constant="true"/>
      <parameter id="acly_lower" value="0" constant="true"/>
      <parameter id="acly_upper" value="10" constant="true"/>
      <parameter id="fa_synthesis_lower" value="0" constant="true"/>
      <parameter id="fa_synthesis_upper" value="10" constant="true"/>
      <parameter id="fa_oxidation_lower" value="0" constant="true"/>
      <parameter id="fa_oxidation_upper" value="10" constant="true"/>
      <parameter id="gpd_lower" value="0" constant="true"/>
      <parameter id="gpd_upper" value="10" constant="true"/>
      <parameter id="plipid_synthesis_lower" value="0" constant="true"/>
      <parameter id="plipid_synthesis_upper" value="10" constant="true"/>
      <parameter id="chol_synthesis_lower" value="0" constant="true"/>
      <parameter id="chol_synthesis_upper" value="10" constant="true"/>
      <parameter id="nadh_oxidation_lower" value="0" constant="true"/>
      <parameter id="nadh_oxidation_upper" value="0.5" constant="true"/>
      <parameter id="fadh2_oxidation_lower" value="0" constant="true"/>
      <parameter id="fadh2_oxidation_upper" value="0.2" constant="true"/>
      <parameter id="maintenance_lower" value="0" constant="true"/>
      <parameter id="maintenance_upper" value="10" constant="true"/>
      <parameter id="antioxidants_lower" value="0" constant="true"/>
      <parameter id="antioxidants_upper" value="10" constant="true"/>
      <parameter id="rna_synthesis_lower" value="0" constant="true"/>
      <parameter id="rna_synthesis_upper" value="10" constant="true"/>
      <parameter id="dna_synthesis_lower" value="0" constant="true"/>
      <parameter id="dna_synthesis_upper" value="10" constant="true"/>
      <parameter id="protein_synthesis_lower" value="0" constant="true"/>
      <parameter id="protein_synthesis_upper" value="10" constant="true"/>
      <parameter id="growth_lower" value="0" constant="true"/>
      <parameter id="growth_upper" value="10" constant="true"/>
    </listOfParameters>
    <listOfReactions>
      <!-- -> glc -->
      <reaction id="EX_glucose" name="Glucose uptake" reversible="false" fast="false" fbc:lowerFluxBound="EX_glucose_lower" fbc:upperFluxBound="EX_glucose_upper">
        <listOfProducts>
          <speciesReference species="glc" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC2A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC2A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC2A3"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC2A4"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- lac <-> -->
      <reaction id="EX_lactate" name="Lactate exchange" reversible="true" fast="false" fbc:lowerFluxBound="EX_lactate_lower" fbc:upperFluxBound="EX_lactate_upper">
        <listOfReactants>
          <speciesReference species="lac" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC16A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC16A3"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC16A7"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- -> gln -->
      <reaction id="EX_glutamine" name="Glutamine uptake" reversible="false" fast="false" fbc:lowerFluxBound="EX_glutamine_lower" fbc:upperFluxBound="EX_glutamine_upper">
        <listOfProducts>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A5"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glu -> -->
      <reaction id="EX_glutamate" name="Glutamate release" reversible="false" fast="false" fbc:lowerFluxBound="EX_glutamate_lower" fbc:upperFluxBound="EX_glutamate_upper">
        <listOfReactants>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A11"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC3A2"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- -> ser -->
      <reaction id="EX_serine" name="Serine uptake" reversible="false" fast="false" fbc:lowerFluxBound="EX_serine_lower" fbc:upperFluxBound="EX_serine_upper">
        <listOfProducts>
          <speciesReference species="ser" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gly <-> -->
      <reaction id="EX_glycine" name="Glycine exchange" reversible="true" fast="false" fbc:lowerFluxBound="EX_glycine_lower" fbc:upperFluxBound="EX_glycine_upper">
        <listOfReactants>
          <speciesReference species="gly" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A9"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC36A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- -> palm -->
      <reaction id="EX_palmitate" name="Fatty acid uptake" reversible="false" fast="false" fbc:lowerFluxBound="EX_palmitate_lower" fbc:upperFluxBound="EX_palmitate_upper">
        <listOfProducts>
          <speciesReference species="palm" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_CD36"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC27A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC27A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC27A4"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glc + atp -> g6p -->
      <reaction id="hexokinase" name="Hexokinase" reversible="false" fast="false" fbc:lowerFluxBound="hexokinase_lower" fbc:upperFluxBound="hexokinase_upper">
        <listOfReactants>
          <speciesReference species="glc" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="g6p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_HK1"/>
            <fbc:geneProductRef fbc:geneProduct="G_HK2"/>
            <fbc:geneProductRef fbc:geneProduct="G_HK3"/>
            <fbc:geneProductRef fbc:geneProduct="G_GCK"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- g6p <-> f6p -->
      <reaction id="gpi" name="Glucose 6-phosphate isomerase" reversible="true" fast="false" fbc:lowerFluxBound="gpi_lower" fbc:upperFluxBound="gpi_upper">
        <listOfReactants>
          <speciesReference species="g6p" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="f6p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_GPI"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- f6p + atp -> 2 gap -->
      <reaction id="pfk" name="Phosphofructokinase and aldolase" reversible="false" fast="false" fbc:lowerFluxBound="pfk_lower" fbc:upperFluxBound="pfk_upper">
        <listOfReactants>
          <speciesReference species="f6p" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="gap" stoichiometry="2" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PFKL"/>
              <fbc:geneProductRef fbc:geneProduct="G_PFKM"/>
              <fbc:geneProductRef fbc:geneProduct="G_PFKP"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOA"/>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOB"/>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOC"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_TPI1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 2 gap -> f6p -->
      <reaction id="fbpase" name="Fructose bisphosphatase" reversible="false" fast="false" fbc:lowerFluxBound="fbpase_lower" fbc:upperFluxBound="fbpase_upper">
        <listOfReactants>
          <speciesReference species="gap" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="f6p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_FBP1"/>
              <fbc:geneProductRef fbc:geneProduct="G_FBP2"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOA"/>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOB"/>
              <fbc:geneProductRef fbc:geneProduct="G_ALDOC"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_TPI1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gap <-> pg3 + nadh + atp -->
      <reaction id="gapdh" name="GAPDH and phosphoglycerate kinase" reversible="true" fast="false" fbc:lowerFluxBound="gapdh_lower" fbc:upperFluxBound="gapdh_upper">
        <listOfReactants>
          <speciesReference species="gap" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pg3" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_GAPDH"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PGK1"/>
              <fbc:geneProductRef fbc:geneProduct="G_PGK2"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pg3 <-> pep -->
      <reaction id="enolase" name="Phosphoglycerate mutase and enolase" reversible="true" fast="false" fbc:lowerFluxBound="enolase_lower" fbc:upperFluxBound="enolase_upper">
        <listOfReactants>
          <speciesReference species="pg3" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pep" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PGAM1"/>
              <fbc:geneProductRef fbc:geneProduct="G_PGAM2"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ENO1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ENO2"/>
              <fbc:geneProductRef fbc:geneProduct="G_ENO3"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pep -> pyr + atp -->
      <reaction id="pyruvate_kinase" name="Pyruvate kinase" reversible="false" fast="false" fbc:lowerFluxBound="pyruvate_kinase_lower" fbc:upperFluxBound="pyruvate_kinase_upper">
        <listOfReactants>
          <speciesReference species="pep" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PKM"/>
            <fbc:geneProductRef fbc:geneProduct="G_PKLR"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pyr + nadh <-> lac -->
      <reaction id="ldh" name="Lactate dehydrogenase" reversible="true" fast="false" fbc:lowerFluxBound="ldh_lower" fbc:upperFluxBound="ldh_upper">
        <listOfReactants>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="lac" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_LDHA"/>
            <fbc:geneProductRef fbc:geneProduct="G_LDHB"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- g6p + atp -> glycogen -->
      <reaction id="glycogen_synthesis" name="Glycogen synthesis" reversible="false" fast="false" fbc:lowerFluxBound="glycogen_synthesis_lower" fbc:upperFluxBound="glycogen_synthesis_upper">
        <listOfReactants>
          <speciesReference species="g6p" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="glycogen" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PGM1"/>
            <fbc:geneProductRef fbc:geneProduct="G_UGP2"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_GYS1"/>
              <fbc:geneProductRef fbc:geneProduct="G_GYS2"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glycogen -> g6p -->
      <reaction id="glycogenolysis" name="Glycogen breakdown" reversible="false" fast="false" fbc:lowerFluxBound="glycogenolysis_lower" fbc:upperFluxBound="glycogenolysis_upper">
        <listOfReactants>
          <speciesReference species="glycogen" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="g6p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PGM1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PYGB"/>
              <fbc:geneProductRef fbc:geneProduct="G_PYGL"/>
              <fbc:geneProductRef fbc:geneProduct="G_PYGM"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- f6p + gln + lipacc + atp -> glcnac + glu -->
      <reaction id="hexosamine" name="Hexosamine pathway" reversible="false" fast="false" fbc:lowerFluxBound="hexosamine_lower" fbc:upperFluxBound="hexosamine_upper">
        <listOfReactants>
          <speciesReference species="f6p" stoichiometry="1" constant="true"/>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
          <speciesReference species="lipacc" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="glcnac" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_GFPT1"/>
              <fbc:geneProductRef fbc:geneProduct="G_GFPT2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GNPNAT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PGM3"/>
            <fbc:geneProductRef fbc:geneProduct="G_UAP1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- g6p -> r5p + 2 nadph + co2 -->
      <reaction id="ppp_oxidative" name="Oxidative pentose phosphate pathway" reversible="false" fast="false" fbc:lowerFluxBound="ppp_oxidative_lower" fbc:upperFluxBound="ppp_oxidative_upper">
        <listOfReactants>
          <speciesReference species="g6p" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="r5p" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="2" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_G6PD"/>
            <fbc:geneProductRef fbc:geneProduct="G_PGLS"/>
            <fbc:geneProductRef fbc:geneProduct="G_PGD"/>
            <fbc:geneProductRef fbc:geneProduct="G_RPIA"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 3 r5p <-> 2 f6p + gap -->
      <reaction id="ppp_nonoxidative" name="Transketolase and transaldolase" reversible="true" fast="false" fbc:lowerFluxBound="ppp_nonoxidative_lower" fbc:upperFluxBound="ppp_nonoxidative_upper">
        <listOfReactants>
          <speciesReference species="r5p" stoichiometry="3" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="f6p" stoichiometry="2" constant="true"/>
          <speciesReference species="gap" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_TKT"/>
              <fbc:geneProductRef fbc:geneProduct="G_TKTL1"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_TALDO1"/>
            <fbc:geneProductRef fbc:geneProduct="G_RPE"/>
            <fbc:geneProductRef fbc:geneProduct="G_RPIA"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pyr -> accoa + nadh + co2 -->
      <reaction id="pdh" name="Pyruvate dehydrogenase" reversible="false" fast="false" fbc:lowerFluxBound="pdh_lower" fbc:upperFluxBound="pdh_upper">
        <listOfReactants>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="accoa" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_MPC1"/>
            <fbc:geneProductRef fbc:geneProduct="G_MPC2"/>
            <fbc:geneProductRef fbc:geneProduct="G_PDHA1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PDHB"/>
            <fbc:geneProductRef fbc:geneProduct="G_DLAT"/>
            <fbc:geneProductRef fbc:geneProduct="G_DLD"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- accoa + oaa -> cit -->
      <reaction id="citrate_synthase" name="Citrate synthase" reversible="false" fast="false" fbc:lowerFluxBound="citrate_synthase_lower" fbc:upperFluxBound="citrate_synthase_upper">
        <listOfReactants>
          <speciesReference species="accoa" stoichiometry="1" constant="true"/>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="cit" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_CS"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- cit -> akg + nadh + co2 -->
      <reaction id="idh" name="Aconitase and isocitrate dehydrogenase" reversible="false" fast="false" fbc:lowerFluxBound="idh_lower" fbc:upperFluxBound="idh_upper">
        <listOfReactants>
          <speciesReference species="cit" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_ACO2"/>
            <fbc:geneProductRef fbc:geneProduct="G_IDH3A"/>
            <fbc:geneProductRef fbc:geneProduct="G_IDH3B"/>
            <fbc:geneProductRef fbc:geneProduct="G_IDH3G"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- akg + nadph + co2 -> cit -->
      <reaction id="reductive" name="Reductive carboxylation" reversible="false" fast="false" fbc:lowerFluxBound="reductive_lower" fbc:upperFluxBound="reductive_upper">
        <listOfReactants>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="cit" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_IDH1"/>
              <fbc:geneProductRef fbc:geneProduct="G_IDH2"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ACO1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ACO2"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- akg -> suc + nadh + atp + co2 -->
      <reaction id="ogdh" name="α-Ketoglutarate dehydrogenase and succinyl-CoA ligase" reversible="false" fast="false" fbc:lowerFluxBound="ogdh_lower" fbc:upperFluxBound="ogdh_upper">
        <listOfReactants>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="suc" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_OGDH"/>
            <fbc:geneProductRef fbc:geneProduct="G_DLST"/>
            <fbc:geneProductRef fbc:geneProduct="G_DLD"/>
            <fbc:geneProductRef fbc:geneProduct="G_SUCLG1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_SUCLA2"/>
              <fbc:geneProductRef fbc:geneProduct="G_SUCLG2"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- suc -> fum + fadh2 -->
      <reaction id="sdh" name="Succinate dehydrogenase" reversible="false" fast="false" fbc:lowerFluxBound="sdh_lower" fbc:upperFluxBound="sdh_upper">
        <listOfReactants>
          <speciesReference species="suc" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="fum" stoichiometry="1" constant="true"/>
          <speciesReference species="fadh2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_SDHA"/>
            <fbc:geneProductRef fbc:geneProduct="G_SDHB"/>
            <fbc:geneProductRef fbc:geneProduct="G_SDHC"/>
            <fbc:geneProductRef fbc:geneProduct="G_SDHD"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- fum <-> mal -->
      <reaction id="fumarase" name="Fumarase" reversible="true" fast="false" fbc:lowerFluxBound="fumarase_lower" fbc:upperFluxBound="fumarase_upper">
        <listOfReactants>
          <speciesReference species="fum" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="mal" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_FH"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- mal <-> oaa + nadh -->
      <reaction id="mdh" name="Malate dehydrogenase" reversible="true" fast="false" fbc:lowerFluxBound="mdh_lower" fbc:upperFluxBound="mdh_upper">
        <listOfReactants>
          <speciesReference species="mal" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_MDH1"/>
            <fbc:geneProductRef fbc:geneProduct="G_MDH2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pyr + co2 + atp -> oaa -->
      <reaction id="pyruvate_carboxylase" name="Pyruvate carboxylase" reversible="false" fast="false" fbc:lowerFluxBound="pyruvate_carboxylase_lower" fbc:upperFluxBound="pyruvate_carboxylase_upper">
        <listOfReactants>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_PC"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- oaa + atp -> pep + co2 -->
      <reaction id="pepck" name="PEP carboxykinase" reversible="false" fast="false" fbc:lowerFluxBound="pepck_lower" fbc:upperFluxBound="pepck_upper">
        <listOfReactants>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pep" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PCK1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PCK2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- mal -> pyr + nadph + co2 -->
      <reaction id="malic_enzyme" name="Malic enzyme" reversible="false" fast="false" fbc:lowerFluxBound="malic_enzyme_lower" fbc:upperFluxBound="malic_enzyme_upper">
        <listOfReactants>
          <speciesReference species="mal" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ME1"/>
            <fbc:geneProductRef fbc:geneProduct="G_ME2"/>
            <fbc:geneProductRef fbc:geneProduct="G_ME3"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gln -> glu -->
      <reaction id="glutaminase" name="Glutaminase" reversible="false" fast="false" fbc:lowerFluxBound="glutaminase_lower" fbc:upperFluxBound="glutaminase_upper">
        <listOfReactants>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GLS"/>
            <fbc:geneProductRef fbc:geneProduct="G_GLS2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glu + atp -> gln -->
      <reaction id="gln_synthetase" name="Glutamine synthetase" reversible="false" fast="false" fbc:lowerFluxBound="gln_synthetase_lower" fbc:upperFluxBound="gln_synthetase_upper">
        <listOfReactants>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_GLUL"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glu <-> akg + nadh -->
      <reaction id="gdh" name="Glutamate dehydrogenase" reversible="true" fast="false" fbc:lowerFluxBound="gdh_lower" fbc:upperFluxBound="gdh_upper">
        <listOfReactants>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GLUD1"/>
            <fbc:geneProductRef fbc:geneProduct="G_GLUD2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pyr + glu <-> ala + akg -->
      <reaction id="ala_transaminase" name="Alanine transaminase" reversible="true" fast="false" fbc:lowerFluxBound="ala_transaminase_lower" fbc:upperFluxBound="ala_transaminase_upper">
        <listOfReactants>
          <speciesReference species="pyr" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="ala" stoichiometry="1" constant="true"/>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GPT"/>
            <fbc:geneProductRef fbc:geneProduct="G_GPT2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- oaa + glu <-> asp + akg -->
      <reaction id="asp_transaminase" name="Aspartate transaminase" reversible="true" fast="false" fbc:lowerFluxBound="asp_transaminase_lower" fbc:upperFluxBound="asp_transaminase_upper">
        <listOfReactants>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="asp" stoichiometry="1" constant="true"/>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GOT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_GOT2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- glu + atp + 2 nadph -> pro -->
      <reaction id="pro_synthesis" name="Proline synthesis" reversible="false" fast="false" fbc:lowerFluxBound="pro_synthesis_lower" fbc:upperFluxBound="pro_synthesis_upper">
        <listOfReactants>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="pro" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_ALDH18A1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PYCR1"/>
              <fbc:geneProductRef fbc:geneProduct="G_PYCR2"/>
              <fbc:geneProductRef fbc:geneProduct="G_PYCR3"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- pg3 + glu -> ser + akg + nadh -->
      <reaction id="ser_synthesis" name="Serine synthesis" reversible="false" fast="false" fbc:lowerFluxBound="ser_synthesis_lower" fbc:upperFluxBound="ser_synthesis_upper">
        <listOfReactants>
          <speciesReference species="pg3" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="ser" stoichiometry="1" constant="true"/>
          <speciesReference species="akg" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PHGDH"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSAT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSPH"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- ser <-> gly + c1 -->
      <reaction id="shmt" name="Serine hydroxymethyltransferase" reversible="true" fast="false" fbc:lowerFluxBound="shmt_lower" fbc:upperFluxBound="shmt_upper">
        <listOfReactants>
          <speciesReference species="ser" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="gly" stoichiometry="1" constant="true"/>
          <speciesReference species="c1" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gly -> c1 + nadh + co2 -->
      <reaction id="gly_cleavage" name="Glycine cleavage" reversible="false" fast="false" fbc:lowerFluxBound="gly_cleavage_lower" fbc:upperFluxBound="gly_cleavage_upper">
        <listOfReactants>
          <speciesReference species="gly" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="c1" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_GLDC"/>
            <fbc:geneProductRef fbc:geneProduct="G_AMT"/>
            <fbc:geneProductRef fbc:geneProduct="G_GCSH"/>
            <fbc:geneProductRef fbc:geneProduct="G_DLD"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- c1 -> formate + nadh + atp -->
      <reaction id="formate_release" name="Formate release" reversible="false" fast="false" fbc:lowerFluxBound="formate_release_lower" fbc:upperFluxBound="formate_release_upper">
        <listOfReactants>
          <speciesReference species="c1" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="formate" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_MTHFD2"/>
              <fbc:geneProductRef fbc:geneProduct="G_MTHFD2L"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_MTHFD1L"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gly + glu + 2 atp -> gsh -->
      <reaction id="gsh_synthesis" name="Glutathione synthesis" reversible="false" fast="false" fbc:lowerFluxBound="gsh_synthesis_lower" fbc:upperFluxBound="gsh_synthesis_upper">
        <listOfReactants>
          <speciesReference species="gly" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="gsh" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_GCLC"/>
            <fbc:geneProductRef fbc:geneProduct="G_GCLM"/>
            <fbc:geneProductRef fbc:geneProduct="G_GSS"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- r5p + 2 atp -> prpp -->
      <reaction id="prpp_synthesis" name="PRPP synthetase" reversible="false" fast="false" fbc:lowerFluxBound="prpp_synthesis_lower" fbc:upperFluxBound="prpp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="r5p" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="prpp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PRPS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PRPS2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- prpp + gly + 2 c1 + 2 gln + asp + co2 + 7 atp -> imp + 2 glu + fum + 2 nadph -->
      <reaction id="imp_synthesis" name="De novo IMP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="imp_synthesis_lower" fbc:upperFluxBound="imp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="prpp" stoichiometry="1" constant="true"/>
          <speciesReference species="gly" stoichiometry="1" constant="true"/>
          <speciesReference species="c1" stoichiometry="2" constant="true"/>
          <speciesReference species="gln" stoichiometry="2" constant="true"/>
          <speciesReference species="asp" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="7" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="imp" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="2" constant="true"/>
          <speciesReference species="fum" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="2" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PPAT"/>
            <fbc:geneProductRef fbc:geneProduct="G_GART"/>
            <fbc:geneProductRef fbc:geneProduct="G_PFAS"/>
            <fbc:geneProductRef fbc:geneProduct="G_PAICS"/>
            <fbc:geneProductRef fbc:geneProduct="G_ADSL"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATIC"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- prpp + hpx -> imp -->
      <reaction id="purine_salvage" name="Hypoxanthine salvage" reversible="false" fast="false" fbc:lowerFluxBound="purine_salvage_lower" fbc:upperFluxBound="purine_salvage_upper">
        <listOfReactants>
          <speciesReference species="prpp" stoichiometry="1" constant="true"/>
          <speciesReference species="hpx" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="imp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_HPRT1"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- imp -> urate + r5p -->
      <reaction id="purine_breakdown" name="Purine breakdown" reversible="false" fast="false" fbc:lowerFluxBound="purine_breakdown_lower" fbc:upperFluxBound="purine_breakdown_upper">
        <listOfReactants>
          <speciesReference species="imp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="urate" stoichiometry="1" constant="true"/>
          <speciesReference species="r5p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_NT5C2"/>
              <fbc:geneProductRef fbc:geneProduct="G_NT5E"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PNP"/>
            <fbc:geneProductRef fbc:geneProduct="G_XDH"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- imp + asp + atp -> amp + fum -->
      <reaction id="amp_synthesis" name="AMP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="amp_synthesis_lower" fbc:upperFluxBound="amp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="imp" stoichiometry="1" constant="true"/>
          <speciesReference species="asp" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="amp" stoichiometry="1" constant="true"/>
          <speciesReference species="fum" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ADSS1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ADSS2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ADSL"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- imp + gln + 2 atp -> gmp + glu + nadh -->
      <reaction id="gmp_synthesis" name="GMP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="gmp_synthesis_lower" fbc:upperFluxBound="gmp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="imp" stoichiometry="1" constant="true"/>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="gmp" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_IMPDH1"/>
              <fbc:geneProductRef fbc:geneProduct="G_IMPDH2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GMPS"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- prpp + gln + asp + 2 atp -> ump + glu + fadh2 -->
      <reaction id="ump_synthesis" name="De novo UMP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="ump_synthesis_lower" fbc:upperFluxBound="ump_synthesis_upper">
        <listOfReactants>
          <speciesReference species="prpp" stoichiometry="1" constant="true"/>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
          <speciesReference species="asp" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="ump" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
          <speciesReference species="fadh2" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_CAD"/>
            <fbc:geneProductRef fbc:geneProduct="G_DHODH"/>
            <fbc:geneProductRef fbc:geneProduct="G_UMPS"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- ump + gln + 3 atp -> ctp + glu -->
      <reaction id="ctp_synthesis" name="CTP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="ctp_synthesis_lower" fbc:upperFluxBound="ctp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="ump" stoichiometry="1" constant="true"/>
          <speciesReference species="gln" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="3" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="ctp" stoichiometry="1" constant="true"/>
          <speciesReference species="glu" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_CMPK1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_CTPS1"/>
              <fbc:geneProductRef fbc:geneProduct="G_CTPS2"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- ump + c1 + 2 nadph -> dtmp -->
      <reaction id="dtmp_synthesis" name="Thymidylate synthesis" reversible="false" fast="false" fbc:lowerFluxBound="dtmp_synthesis_lower" fbc:upperFluxBound="dtmp_synthesis_upper">
        <listOfReactants>
          <speciesReference species="ump" stoichiometry="1" constant="true"/>
          <speciesReference species="c1" stoichiometry="1" constant="true"/>
          <speciesReference species="nadph" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="dtmp" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_RRM1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_RRM2"/>
              <fbc:geneProductRef fbc:geneProduct="G_RRM2B"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_TYMS"/>
            <fbc:geneProductRef fbc:geneProduct="G_DHFR"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- cit + atp -> lipacc + oaa -->
      <reaction id="acly" name="ATP citrate lyase" reversible="false" fast="false" fbc:lowerFluxBound="acly_lower" fbc:upperFluxBound="acly_upper">
        <listOfReactants>
          <speciesReference species="cit" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="lipacc" stoichiometry="1" constant="true"/>
          <speciesReference species="oaa" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_ACLY"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 8 lipacc + 7 atp + 14 nadph -> palm -->
      <reaction id="fa_synthesis" name="Fatty acid synthesis" reversible="false" fast="false" fbc:lowerFluxBound="fa_synthesis_lower" fbc:upperFluxBound="fa_synthesis_upper">
        <listOfReactants>
          <speciesReference species="lipacc" stoichiometry="8" constant="true"/>
          <speciesReference species="atp" stoichiometry="7" constant="true"/>
          <speciesReference species="nadph" stoichiometry="14" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="palm" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ACACA"/>
              <fbc:geneProductRef fbc:geneProduct="G_ACACB"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_FASN"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- palm + 2 atp -> 8 accoa + 7 nadh + 7 fadh2 -->
      <reaction id="fa_oxidation" name="Fatty acid oxidation" reversible="false" fast="false" fbc:lowerFluxBound="fa_oxidation_lower" fbc:upperFluxBound="fa_oxidation_upper">
        <listOfReactants>
          <speciesReference species="palm" stoichiometry="1" constant="true"/>
          <speciesReference species="atp" stoichiometry="2" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="accoa" stoichiometry="8" constant="true"/>
          <speciesReference species="nadh" stoichiometry="7" constant="true"/>
          <speciesReference species="fadh2" stoichiometry="7" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ACSL1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ACSL3"/>
              <fbc:geneProductRef fbc:geneProduct="G_ACSL4"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_CPT1A"/>
              <fbc:geneProductRef fbc:geneProduct="G_CPT1B"/>
              <fbc:geneProductRef fbc:geneProduct="G_CPT1C"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_CPT2"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ACADVL"/>
              <fbc:geneProductRef fbc:geneProduct="G_ACADM"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_HADHA"/>
            <fbc:geneProductRef fbc:geneProduct="G_HADHB"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- gap + nadh -> g3p -->
      <reaction id="gpd" name="Glycerol 3-phosphate dehydrogenase" reversible="false" fast="false" fbc:lowerFluxBound="gpd_lower" fbc:upperFluxBound="gpd_upper">
        <listOfReactants>
          <speciesReference species="gap" stoichiometry="1" constant="true"/>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="g3p" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GPD1"/>
            <fbc:geneProductRef fbc:geneProduct="G_GPD1L"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- g3p + 2 palm + 6 atp -> plipid -->
      <reaction id="plipid_synthesis" name="Phospholipid synthesis" reversible="false" fast="false" fbc:lowerFluxBound="plipid_synthesis_lower" fbc:upperFluxBound="plipid_synthesis_upper">
        <listOfReactants>
          <speciesReference species="g3p" stoichiometry="1" constant="true"/>
          <speciesReference species="palm" stoichiometry="2" constant="true"/>
          <speciesReference species="atp" stoichiometry="6" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="plipid" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_GPAM"/>
              <fbc:geneProductRef fbc:geneProduct="G_GPAT3"/>
              <fbc:geneProductRef fbc:geneProduct="G_GPAT4"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_AGPAT1"/>
              <fbc:geneProductRef fbc:geneProduct="G_AGPAT2"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_LPIN1"/>
              <fbc:geneProductRef fbc:geneProduct="G_LPIN2"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_CEPT1"/>
              <fbc:geneProductRef fbc:geneProduct="G_CHPT1"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 18 lipacc + 18 atp + 29 nadph -> chol + 9 co2 -->
      <reaction id="chol_synthesis" name="Cholesterol synthesis" reversible="false" fast="false" fbc:lowerFluxBound="chol_synthesis_lower" fbc:upperFluxBound="chol_synthesis_upper">
        <listOfReactants>
          <speciesReference species="lipacc" stoichiometry="18" constant="true"/>
          <speciesReference species="atp" stoichiometry="18" constant="true"/>
          <speciesReference species="nadph" stoichiometry="29" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="chol" stoichiometry="1" constant="true"/>
          <speciesReference species="co2" stoichiometry="9" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_HMGCS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_HMGCR"/>
            <fbc:geneProductRef fbc:geneProduct="G_MVK"/>
            <fbc:geneProductRef fbc:geneProduct="G_FDPS"/>
            <fbc:geneProductRef fbc:geneProduct="G_FDFT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SQLE"/>
            <fbc:geneProductRef fbc:geneProduct="G_LSS"/>
            <fbc:geneProductRef fbc:geneProduct="G_DHCR7"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- nadh -> 2.5 atp -->
      <reaction id="nadh_oxidation" name="Respiration from NADH" reversible="false" fast="false" fbc:lowerFluxBound="nadh_oxidation_lower" fbc:upperFluxBound="nadh_oxidation_upper">
        <listOfReactants>
          <speciesReference species="nadh" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="atp" stoichiometry="2.5" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_NDUFS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_NDUFV1"/>
            <fbc:geneProductRef fbc:geneProduct="G_UQCRFS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_CYC1"/>
            <fbc:geneProductRef fbc:geneProduct="G_COX4I1"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATP5F1A"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATP5F1B"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- fadh2 -> 1.5 atp -->
      <reaction id="fadh2_oxidation" name="Respiration from FADH2" reversible="false" fast="false" fbc:lowerFluxBound="fadh2_oxidation_lower" fbc:upperFluxBound="fadh2_oxidation_upper">
        <listOfReactants>
          <speciesReference species="fadh2" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="atp" stoichiometry="1.5" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_UQCRFS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_CYC1"/>
            <fbc:geneProductRef fbc:geneProduct="G_COX4I1"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATP5F1A"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATP5F1B"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- atp -> -->
      <reaction id="maintenance" name="ATP use for maintenance" reversible="false" fast="false" fbc:lowerFluxBound="maintenance_lower" fbc:upperFluxBound="maintenance_upper">
        <listOfReactants>
          <speciesReference species="atp" stoichiometry="1" constant="true"/>
        </listOfReactants>
      </reaction>
      <!-- nadph -> -->
      <reaction id="antioxidants" name="NADPH use against oxidants" reversible="false" fast="false" fbc:lowerFluxBound="antioxidants_lower" fbc:upperFluxBound="antioxidants_upper">
        <listOfReactants>
          <speciesReference species="nadph" stoichiometry="1" constant="true"/>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_GSR"/>
            <fbc:geneProductRef fbc:geneProduct="G_TXNRD1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 0.2 amp + 0.3 gmp + 0.2 ump + 0.3 ctp + 1.4 atp -> rna -->
      <reaction id="rna_synthesis" name="RNA synthesis" reversible="false" fast="false" fbc:lowerFluxBound="rna_synthesis_lower" fbc:upperFluxBound="rna_synthesis_upper">
        <listOfReactants>
          <speciesReference species="amp" stoichiometry="0.2" constant="true"/>
          <speciesReference species="gmp" stoichiometry="0.3" constant="true"/>
          <speciesReference species="ump" stoichiometry="0.2" constant="true"/>
          <speciesReference species="ctp" stoichiometry="0.3" constant="true"/>
          <speciesReference species="atp" stoichiometry="1.4" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="rna" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_POLR1A"/>
            <fbc:geneProductRef fbc:geneProduct="G_POLR2A"/>
            <fbc:geneProductRef fbc:geneProduct="G_POLR3A"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 0.3 amp + 0.2 gmp + 0.2 ctp + 0.3 dtmp + 1.6 atp + 0.7 nadph -> dna -->
      <reaction id="dna_synthesis" name="DNA synthesis" reversible="false" fast="false" fbc:lowerFluxBound="dna_synthesis_lower" fbc:upperFluxBound="dna_synthesis_upper">
        <listOfReactants>
          <speciesReference species="amp" stoichiometry="0.3" constant="true"/>
          <speciesReference species="gmp" stoichiometry="0.2" constant="true"/>
          <speciesReference species="ctp" stoichiometry="0.2" constant="true"/>
          <speciesReference species="dtmp" stoichiometry="0.3" constant="true"/>
          <speciesReference species="atp" stoichiometry="1.6" constant="true"/>
          <speciesReference species="nadph" stoichiometry="0.7" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="dna" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_RRM1"/>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_RRM2"/>
              <fbc:geneProductRef fbc:geneProduct="G_RRM2B"/>
            </fbc:or>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_POLA1"/>
              <fbc:geneProductRef fbc:geneProduct="G_POLD1"/>
              <fbc:geneProductRef fbc:geneProduct="G_POLE"/>
            </fbc:or>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 0.08 ala + 0.08 ser + 0.07 gly + 0.09 asp + 0.07 glu + 0.05 gln + 0.06 pro + 4 atp -> protein -->
      <reaction id="protein_synthesis" name="Protein synthesis" reversible="false" fast="false" fbc:lowerFluxBound="protein_synthesis_lower" fbc:upperFluxBound="protein_synthesis_upper">
        <listOfReactants>
          <speciesReference species="ala" stoichiometry="0.08" constant="true"/>
          <speciesReference species="ser" stoichiometry="0.08" constant="true"/>
          <speciesReference species="gly" stoichiometry="0.07" constant="true"/>
          <speciesReference species="asp" stoichiometry="0.09" constant="true"/>
          <speciesReference species="glu" stoichiometry="0.07" constant="true"/>
          <speciesReference species="gln" stoichiometry="0.05" constant="true"/>
          <speciesReference species="pro" stoichiometry="0.06" constant="true"/>
          <speciesReference species="atp" stoichiometry="4" constant="true"/>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="protein" stoichiometry="1" constant="true"/>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_AARS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SARS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_GARS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_DARS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_EPRS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_QARS1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- 5 protein + 0.2 rna + 0.05 dna + 0.12 plipid + 0.02 chol + 0.2 glycogen + 0.05 glcnac + 15 atp -> -->
      <reaction id="growth" name="Growth" reversible="false" fast="false" fbc:lowerFluxBound="growth_lower" fbc:upperFluxBound="growth_upper">
        <listOfReactants>
          <speciesReference species="protein" stoichiometry="5" constant="true"/>
          <speciesReference species="rna" stoichiometry="0.2" constant="true"/>
          <speciesReference species="dna" stoichiometry="0.05" constant="true"/>
          <speciesReference species="plipid" stoichiometry="0.12" constant="true"/>
          <speciesReference species="chol" stoichiometry="0.02" constant="true"/>
          <speciesReference species="glycogen" stoichiometry="0.2" constant="true"/>
          <speciesReference species="glcnac" stoichiometry="0.05" constant="true"/>
          <speciesReference species="atp" stoichiometry="15" constant="true"/>
        </listOfReactants>
      </reaction>
    </listOfReactions>
    <fbc:listOfObjectives fbc:activeObjective="objective">
      <fbc:objective fbc:id="objective" fbc:type="maximize">
        <fbc:listOfFluxObjectives>
          <fbc:fluxObjective fbc:reaction="growth" fbc:coefficient="1"/>
        </fbc:listOfFluxObjectives>
      </fbc:objective>
    </fbc:listOfObjectives>
    <fbc:listOfGeneProducts>
      <fbc:geneProduct fbc:id="G_SLC2A1" fbc:label="SLC2A1"/>
      <fbc:geneProduct fbc:id="G_SLC2A2" fbc:label="SLC2A2"/>
      <fbc:geneProduct fbc:id="G_SLC2A3" fbc:label="SLC2A3"/>
      <fbc:geneProduct fbc:id="G_SLC2A4" fbc:label="SLC2A4"/>
      <fbc:geneProduct fbc:id="G_SLC16A1" fbc:label="SLC16A1"/>
      <fbc:geneProduct fbc:id="G_SLC16A3" fbc:label="SLC16A3"/>
      <fbc:geneProduct fbc:id="G_SLC16A7" fbc:label="SLC16A7"/>
      <fbc:geneProduct fbc:id="G_SLC1A5" fbc:label="SLC1A5"/>
      <fbc:geneProduct fbc:id="G_SLC38A1" fbc:label="SLC38A1"/>
      <fbc:geneProduct fbc:id="G_SLC38A2" fbc:label="SLC38A2"/>
      <fbc:geneProduct fbc:id="G_SLC38A5" fbc:label="SLC38A5"/>
      <fbc:geneProduct fbc:id="G_SLC7A11" fbc:label="SLC7A11"/>
      <fbc:geneProduct fbc:id="G_SLC3A2" fbc:label="SLC3A2"/>
      <fbc:geneProduct fbc:id="G_SLC1A4" fbc:label="SLC1A4"/>
      <fbc:geneProduct fbc:id="G_SLC6A9" fbc:label="SLC6A9"/>
      <fbc:geneProduct fbc:id="G_SLC36A1" fbc:label="SLC36A1"/>
      <fbc:geneProduct fbc:id="G_CD36" fbc:label="CD36"/>
      <fbc:geneProduct fbc:id="G_SLC27A1" fbc:label="SLC27A1"/>
      <fbc:geneProduct fbc:id="G_SLC27A2" fbc:label="SLC27A2"/>
      <fbc:geneProduct fbc:id="G_SLC27A4" fbc:label="SLC27A4"/>
      <fbc:geneProduct fbc:id="G_HK1" fbc:label="HK1"/>
      <fbc:geneProduct fbc:id="G_HK2" fbc:label="HK2"/>
      <fbc:geneProduct fbc:id="G_HK3" fbc:label="HK3"/>
      <fbc:geneProduct fbc:id="G_GCK" fbc:label="GCK"/>
      <fbc:geneProduct fbc:id="G_GPI" fbc:label="GPI">
        <annotation>
          <ft:gene synonyms="Gpi1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PFKL" fbc:label="PFKL"/>
      <fbc:geneProduct fbc:id="G_PFKM" fbc:label="PFKM"/>
      <fbc:geneProduct fbc:id="G_PFKP" fbc:label="PFKP"/>
      <fbc:geneProduct fbc:id="G_ALDOA" fbc:label="ALDOA"/>
      <fbc:geneProduct fbc:id="G_ALDOB" fbc:label="ALDOB"/>
      <fbc:geneProduct fbc:id="G_ALDOC" fbc:label="ALDOC"/>
      <fbc:geneProduct fbc:id="G_TPI1" fbc:label="TPI1"/>
      <fbc:geneProduct fbc:id="G_FBP1" fbc:label="FBP1"/>
      <fbc:geneProduct fbc:id="G_FBP2" fbc:label="FBP2"/>
      <fbc:geneProduct fbc:id="G_GAPDH" fbc:label="GAPDH"/>
      <fbc:geneProduct fbc:id="G_PGK1" fbc:label="PGK1"/>
      <fbc:geneProduct fbc:id="G_PGK2" fbc:label="PGK2"/>
      <fbc:geneProduct fbc:id="G_PGAM1" fbc:label="PGAM1"/>
      <fbc:geneProduct fbc:id="G_PGAM2" fbc:label="PGAM2"/>
      <fbc:geneProduct fbc:id="G_ENO1" fbc:label="ENO1"/>
      <fbc:geneProduct fbc:id="G_ENO2" fbc:label="ENO2"/>
      <fbc:geneProduct fbc:id="G_ENO3" fbc:label="ENO3"/>
      <fbc:geneProduct fbc:id="G_PKM" fbc:label="PKM">
        <annotation>
          <ft:gene synonyms="PKM2"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PKLR" fbc:label="PKLR"/>
      <fbc:geneProduct fbc:id="G_LDHA" fbc:label="LDHA"/>
      <fbc:geneProduct fbc:id="G_LDHB" fbc:label="LDHB"/>
      <fbc:geneProduct fbc:id="G_PGM1" fbc:label="PGM1"/>
      <fbc:geneProduct fbc:id="G_UGP2" fbc:label="UGP2"/>
      <fbc:geneProduct fbc:id="G_GYS1" fbc:label="GYS1"/>
      <fbc:geneProduct fbc:id="G_GYS2" fbc:label="GYS2"/>
      <fbc:geneProduct fbc:id="G_PYGB" fbc:label="PYGB"/>
      <fbc:geneProduct fbc:id="G_PYGL" fbc:label="PYGL"/>
      <fbc:geneProduct fbc:id="G_PYGM" fbc:label="PYGM"/>
      <fbc:geneProduct fbc:id="G_GFPT1" fbc:label="GFPT1"/>
      <fbc:geneProduct fbc:id="G_GFPT2" fbc:label="GFPT2"/>
      <fbc:geneProduct fbc:id="G_GNPNAT1" fbc:label="GNPNAT1"/>
      <fbc:geneProduct fbc:id="G_PGM3" fbc:label="PGM3"/>
      <fbc:geneProduct fbc:id="G_UAP1" fbc:label="UAP1"/>
      <fbc:geneProduct fbc:id="G_G6PD" fbc:label="G6PD">
        <annotation>
          <ft:gene synonyms="G6pdx"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PGLS" fbc:label="PGLS"/>
      <fbc:geneProduct fbc:id="G_PGD" fbc:label="PGD"/>
      <fbc:geneProduct fbc:id="G_RPIA" fbc:label="RPIA"/>
      <fbc:geneProduct fbc:id="G_TKT" fbc:label="TKT"/>
      <fbc:geneProduct fbc:id="G_TKTL1" fbc:label="TKTL1"/>
      <fbc:geneProduct fbc:id="G_TALDO1" fbc:label="TALDO1"/>
      <fbc:geneProduct fbc:id="G_RPE" fbc:label="RPE"/>
      <fbc:geneProduct fbc:id="G_MPC1" fbc:label="MPC1">
        <annotation>
          <ft:gene synonyms="BRP44L"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_MPC2" fbc:label="MPC2">
        <annotation>
          <ft:gene synonyms="BRP44"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PDHA1" fbc:label="PDHA1"/>
      <fbc:geneProduct fbc:id="G_PDHB" fbc:label="PDHB"/>
      <fbc:geneProduct fbc:id="G_DLAT" fbc:label="DLAT"/>
      <fbc:geneProduct fbc:id="G_DLD" fbc:label="DLD"/>
      <fbc:geneProduct fbc:id="G_CS" fbc:label="CS"/>
      <fbc:geneProduct fbc:id="G_ACO2" fbc:label="ACO2"/>
      <fbc:geneProduct fbc:id="G_IDH3A" fbc:label="IDH3A"/>
      <fbc:geneProduct fbc:id="G_IDH3B" fbc:label="IDH3B"/>
      <fbc:geneProduct fbc:id="G_IDH3G" fbc:label="IDH3G"/>
      <fbc:geneProduct fbc:id="G_IDH1" fbc:label="IDH1"/>
      <fbc:geneProduct fbc:id="G_IDH2" fbc:label="IDH2"/>
      <fbc:geneProduct fbc:id="G_ACO1" fbc:label="ACO1"/>
      <fbc:geneProduct fbc:id="G_OGDH" fbc:label="OGDH"/>
      <fbc:geneProduct fbc:id="G_DLST" fbc:label="DLST"/>
      <fbc:geneProduct fbc:id="G_SUCLG1" fbc:label="SUCLG1"/>
      <fbc:geneProduct fbc:id="G_SUCLA2" fbc:label="SUCLA2"/>
      <fbc:geneProduct fbc:id="G_SUCLG2" fbc:label="SUCLG2"/>
      <fbc:geneProduct fbc:id="G_SDHA" fbc:label="SDHA"/>
      <fbc:geneProduct fbc:id="G_SDHB" fbc:label="SDHB"/>
      <fbc:geneProduct fbc:id="G_SDHC" fbc:label="SDHC"/>
      <fbc:geneProduct fbc:id="G_SDHD" fbc:label="SDHD"/>
      <fbc:geneProduct fbc:id="G_FH" fbc:label="FH">
        <annotation>
          <ft:gene synonyms="Fh1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_MDH1" fbc:label="MDH1"/>
      <fbc:geneProduct fbc:id="G_MDH2" fbc:label="MDH2"/>
      <fbc:geneProduct fbc:id="G_PC" fbc:label="PC">
        <annotation>
          <ft:gene synonyms="Pcx"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PCK1" fbc:label="PCK1"/>
      <fbc:geneProduct fbc:id="G_PCK2" fbc:label="PCK2"/>
      <fbc:geneProduct fbc:id="G_ME1" fbc:label="ME1"/>
      <fbc:geneProduct fbc:id="G_ME2" fbc:label="ME2"/>
      <fbc:geneProduct fbc:id="G_ME3" fbc:label="ME3"/>
      <fbc:geneProduct fbc:id="G_GLS" fbc:label="GLS"/>
      <fbc:geneProduct fbc:id="G_GLS2" fbc:label="GLS2"/>
      <fbc:geneProduct fbc:id="G_GLUL" fbc:label="GLUL"/>
      <fbc:geneProduct fbc:id="G_GLUD1" fbc:label="GLUD1"/>
      <fbc:geneProduct fbc:id="G_GLUD2" fbc:label="GLUD2"/>
      <fbc:geneProduct fbc:id="G_GPT" fbc:label="GPT"/>
      <fbc:geneProduct fbc:id="G_GPT2" fbc:label="GPT2"/>
      <fbc:geneProduct fbc:id="G_GOT1" fbc:label="GOT1"/>
      <fbc:geneProduct fbc:id="G_GOT2" fbc:label="GOT2"/>
      <fbc:geneProduct fbc:id="G_ALDH18A1" fbc:label="ALDH18A1"/>
      <fbc:geneProduct fbc:id="G_PYCR1" fbc:label="PYCR1"/>
      <fbc:geneProduct fbc:id="G_PYCR2" fbc:label="PYCR2"/>
      <fbc:geneProduct fbc:id="G_PYCR3" fbc:label="PYCR3">
        <annotation>
          <ft:gene synonyms="PYCRL"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PHGDH" fbc:label="PHGDH"/>
      <fbc:geneProduct fbc:id="G_PSAT1" fbc:label="PSAT1"/>
      <fbc:geneProduct fbc:id="G_PSPH" fbc:label="PSPH"/>
      <fbc:geneProduct fbc:id="G_SHMT1" fbc:label="SHMT1"/>
      <fbc:geneProduct fbc:id="G_SHMT2" fbc:label="SHMT2"/>
      <fbc:geneProduct fbc:id="G_GLDC" fbc:label="GLDC"/>
      <fbc:geneProduct fbc:id="G_AMT" fbc:label="AMT"/>
      <fbc:geneProduct fbc:id="G_GCSH" fbc:label="GCSH"/>
      <fbc:geneProduct fbc:id="G_MTHFD2" fbc:label="MTHFD2"/>
      <fbc:geneProduct fbc:id="G_MTHFD2L" fbc:label="MTHFD2L"/>
      <fbc:geneProduct fbc:id="G_MTHFD1L" fbc:label="MTHFD1L"/>
      <fbc:geneProduct fbc:id="G_GCLC" fbc:label="GCLC"/>
      <fbc:geneProduct fbc:id="G_GCLM" fbc:label="GCLM"/>
      <fbc:geneProduct fbc:id="G_GSS" fbc:label="GSS"/>
      <fbc:geneProduct fbc:id="G_PRPS1" fbc:label="PRPS1"/>
      <fbc:geneProduct fbc:id="G_PRPS2" fbc:label="PRPS2"/>
      <fbc:geneProduct fbc:id="G_PPAT" fbc:label="PPAT"/>
      <fbc:geneProduct fbc:id="G_GART" fbc:label="GART"/>
      <fbc:geneProduct fbc:id="G_PFAS" fbc:label="PFAS"/>
      <fbc:geneProduct fbc:id="G_PAICS" fbc:label="PAICS"/>
      <fbc:geneProduct fbc:id="G_ADSL" fbc:label="ADSL"/>
      <fbc:geneProduct fbc:id="G_ATIC" fbc:label="ATIC"/>
      <fbc:geneProduct fbc:id="G_HPRT1" fbc:label="HPRT1"/>
      <fbc:geneProduct fbc:id="G_NT5C2" fbc:label="NT5C2"/>
      <fbc:geneProduct fbc:id="G_NT5E" fbc:label="NT5E"/>
      <fbc:geneProduct fbc:id="G_PNP" fbc:label="PNP"/>
      <fbc:geneProduct fbc:id="G_XDH" fbc:label="XDH"/>
      <fbc:geneProduct fbc:id="G_ADSS1" fbc:label="ADSS1">
        <annotation>
          <ft:gene synonyms="ADSSL1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_ADSS2" fbc:label="ADSS2">
        <annotation>
          <ft:gene synonyms="ADSS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_IMPDH1" fbc:label="IMPDH1"/>
      <fbc:geneProduct fbc:id="G_IMPDH2" fbc:label="IMPDH2"/>
      <fbc:geneProduct fbc:id="G_GMPS" fbc:label="GMPS"/>
      <fbc:geneProduct fbc:id="G_CAD" fbc:label="CAD"/>
      <fbc:geneProduct fbc:id="G_DHODH" fbc:label="DHODH"/>
      <fbc:geneProduct fbc:id="G_UMPS" fbc:label="UMPS"/>
      <fbc:geneProduct fbc:id="G_CMPK1" fbc:label="CMPK1"/>
      <fbc:geneProduct fbc:id="G_CTPS1" fbc:label="CTPS1">
        <annotation>
          <ft:gene synonyms="CTPS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_CTPS2" fbc:label="CTPS2"/>
      <fbc:geneProduct fbc:id="G_RRM1" fbc:label="RRM1"/>
      <fbc:geneProduct fbc:id="G_RRM2" fbc:label="RRM2"/>
      <fbc:geneProduct fbc:id="G_RRM2B" fbc:label="RRM2B"/>
      <fbc:geneProduct fbc:id="G_TYMS" fbc:label="TYMS"/>
      <fbc:geneProduct fbc:id="G_DHFR" fbc:label="DHFR"/>
      <fbc:geneProduct fbc:id="G_SLC25A1" fbc:label="SLC25A1"/>
      <fbc:geneProduct fbc:id="G_ACLY" fbc:label="ACLY"/>
      <fbc:geneProduct fbc:id="G_ACACA" fbc:label="ACACA"/>
      <fbc:geneProduct fbc:id="G_ACACB" fbc:label="ACACB"/>
      <fbc:geneProduct fbc:id="G_FASN" fbc:label="FASN"/>
      <fbc:geneProduct fbc:id="G_ACSL1" fbc:label="ACSL1"/>
      <fbc:geneProduct fbc:id="G_ACSL3" fbc:label="ACSL3"/>
      <fbc:geneProduct fbc:id="G_ACSL4" fbc:label="ACSL4"/>
      <fbc:geneProduct fbc:id="G_CPT1A" fbc:label="CPT1A"/>
      <fbc:geneProduct fbc:id="G_CPT1B" fbc:label="CPT1B"/>
      <fbc:geneProduct fbc:id="G_CPT1C" fbc:label="CPT1C"/>
      <fbc:geneProduct fbc:id="G_CPT2" fbc:label="CPT2"/>
      <fbc:geneProduct fbc:id="G_ACADVL" fbc:label="ACADVL"/>
      <fbc:geneProduct fbc:id="G_ACADM" fbc:label="ACADM"/>
      <fbc:geneProduct fbc:id="G_HADHA" fbc:label="HADHA"/>
      <fbc:geneProduct fbc:id="G_HADHB" fbc:label="HADHB"/>
      <fbc:geneProduct fbc:id="G_GPD1" fbc:label="GPD1"/>
      <fbc:geneProduct fbc:id="G_GPD1L" fbc:label="GPD1L"/>
      <fbc:geneProduct fbc:id="G_GPAM" fbc:label="GPAM"/>
      <fbc:geneProduct fbc:id="G_GPAT3" fbc:label="GPAT3">
        <annotation>
          <ft:gene synonyms="AGPAT9"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_GPAT4" fbc:label="GPAT4">
        <annotation>
          <ft:gene synonyms="AGPAT6"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_AGPAT1" fbc:label="AGPAT1"/>
      <fbc:geneProduct fbc:id="G_AGPAT2" fbc:label="AGPAT2"/>
      <fbc:geneProduct fbc:id="G_LPIN1" fbc:label="LPIN1"/>
      <fbc:geneProduct fbc:id="G_LPIN2" fbc:label="LPIN2"/>
      <fbc:geneProduct fbc:id="G_CEPT1" fbc:label="CEPT1"/>
      <fbc:geneProduct fbc:id="G_CHPT1" fbc:label="CHPT1"/>
      <fbc:geneProduct fbc:id="G_HMGCS1" fbc:label="HMGCS1"/>
      <fbc:geneProduct fbc:id="G_HMGCR" fbc:label="HMGCR"/>
      <fbc:geneProduct fbc:id="G_MVK" fbc:label="MVK"/>
      <fbc:geneProduct fbc:id="G_FDPS" fbc:label="FDPS"/>
      <fbc:geneProduct fbc:id="G_FDFT1" fbc:label="FDFT1"/>
      <fbc:geneProduct fbc:id="G_SQLE" fbc:label="SQLE"/>
      <fbc:geneProduct fbc:id="G_LSS" fbc:label="LSS"/>
      <fbc:geneProduct fbc:id="G_DHCR7" fbc:label="DHCR7"/>
      <fbc:geneProduct fbc:id="G_NDUFS1" fbc:label="NDUFS1"/>
      <fbc:geneProduct fbc:id="G_NDUFV1" fbc:label="NDUFV1"/>
      <fbc:geneProduct fbc:id="G_UQCRFS1" fbc:label="UQCRFS1"/>
      <fbc:geneProduct fbc:id="G_CYC1" fbc:label="CYC1"/>
      <fbc:geneProduct fbc:id="G_COX4I1" fbc:label="COX4I1"/>
      <fbc:geneProduct fbc:id="G_ATP5F1A" fbc:label="ATP5F1A">
        <annotation>
          <ft:gene synonyms="ATP5A1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_ATP5F1B" fbc:label="ATP5F1B">
        <annotation>
          <ft:gene synonyms="ATP5B"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_GSR" fbc:label="GSR"/>
      <fbc:geneProduct fbc:id="G_TXNRD1" fbc:label="TXNRD1"/>
      <fbc:geneProduct fbc:id="G_POLR1A" fbc:label="POLR1A"/>
      <fbc:geneProduct fbc:id="G_POLR2A" fbc:label="POLR2A"/>
      <fbc:geneProduct fbc:id="G_POLR3A" fbc:label="POLR3A"/>
      <fbc:geneProduct fbc:id="G_POLA1" fbc:label="POLA1"/>
      <fbc:geneProduct fbc:id="G_POLD1" fbc:label="POLD1"/>
      <fbc:geneProduct fbc:id="G_POLE" fbc:label="POLE"/>
      <fbc:geneProduct fbc:id="G_AARS1" fbc:label="AARS1">
        <annotation>
          <ft:gene synonyms="AARS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_SARS1" fbc:label="SARS1">
        <annotation>
          <ft:gene synonyms="SARS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_GARS1" fbc:label="GARS1">
        <annotation>
          <ft:gene synonyms="GARS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_DARS1" fbc:label="DARS1">
        <annotation>
          <ft:gene synonyms="DARS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_EPRS1" fbc:label="EPRS1">
        <annotation>
          <ft:gene synonyms="EPRS"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_QARS1" fbc:label="QARS1">
        <annotation>
          <ft:gene synonyms="QARS"/>
        </annotation>
      </fbc:geneProduct>
    </fbc:listOfGeneProducts>
    <groups:listOfGroups>
      <groups:group groups:id="subsystem_1" groups:name="Transport" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="EX_glucose"/>
          <groups:member groups:idRef="EX_lactate"/>
          <groups:member groups:idRef="EX_glutamine"/>
          <groups:member groups:idRef="EX_glutamate"/>
          <groups:member groups:idRef="EX_serine"/>
          <groups:member groups:idRef="EX_glycine"/>
          <groups:member groups:idRef="EX_palmitate"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_2" groups:name="Glycolysis" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="hexokinase"/>
          <groups:member groups:idRef="gpi"/>
          <groups:member groups:idRef="pfk"/>
          <groups:member groups:idRef="fbpase"/>
          <groups:member groups:idRef="gapdh"/>
          <groups:member groups:idRef="enolase"/>
          <groups:member groups:idRef="pyruvate_kinase"/>
          <groups:member groups:idRef="ldh"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_3" groups:name="Glycogen and glycans" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="glycogen_synthesis"/>
          <groups:member groups:idRef="glycogenolysis"/>
          <groups:member groups:idRef="hexosamine"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_4" groups:name="Pentose phosphate pathway" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="ppp_oxidative"/>
          <groups:member groups:idRef="ppp_nonoxidative"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_5" groups:name="TCA cycle" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="pdh"/>
          <groups:member groups:idRef="citrate_synthase"/>
          <groups:member groups:idRef="idh"/>
          <groups:member groups:idRef="reductive"/>
          <groups:member groups:idRef="ogdh"/>
          <groups:member groups:idRef="sdh"/>
          <groups:member groups:idRef="fumarase"/>
          <groups:member groups:idRef="mdh"/>
          <groups:member groups:idRef="pyruvate_carboxylase"/>
          <groups:member groups:idRef="pepck"/>
          <groups:member groups:idRef="malic_enzyme"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_6" groups:name="Glutamine and amino acids" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="glutaminase"/>
          <groups:member groups:idRef="gln_synthetase"/>
          <groups:member groups:idRef="gdh"/>
          <groups:member groups:idRef="ala_transaminase"/>
          <groups:member groups:idRef="asp_transaminase"/>
          <groups:member groups:idRef="pro_synthesis"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_7" groups:name="Serine and glycine" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="ser_synthesis"/>
          <groups:member groups:idRef="shmt"/>
          <groups:member groups:idRef="gly_cleavage"/>
          <groups:member groups:idRef="formate_release"/>
          <groups:member groups:idRef="gsh_synthesis"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_8" groups:name="Nucleotides" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="prpp_synthesis"/>
          <groups:member groups:idRef="imp_synthesis"/>
          <groups:member groups:idRef="purine_salvage"/>
          <groups:member groups:idRef="purine_breakdown"/>
          <groups:member groups:idRef="amp_synthesis"/>
          <groups:member groups:idRef="gmp_synthesis"/>
          <groups:member groups:idRef="ump_synthesis"/>
          <groups:member groups:idRef="ctp_synthesis"/>
          <groups:member groups:idRef="dtmp_synthesis"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_9" groups:name="Lipids" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="acly"/>
          <groups:member groups:idRef="fa_synthesis"/>
          <groups:member groups:idRef="fa_oxidation"/>
          <groups:member groups:idRef="gpd"/>
          <groups:member groups:idRef="plipid_synthesis"/>
          <groups:member groups:idRef="chol_synthesis"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_10" groups:name="Energy" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="nadh_oxidation"/>
          <groups:member groups:idRef="fadh2_oxidation"/>
          <groups:member groups:idRef="maintenance"/>
          <groups:member groups:idRef="antioxidants"/>
        </groups:listOfMembers>
      </groups:group>
      <groups:group groups:id="subsystem_11" groups:name="Growth" groups:kind="partonomy">
        <groups:listOfMembers>
          <groups:member groups:idRef="rna_synthesis"/>
          <groups:member groups:idRef="dna_synthesis"/>
          <groups:member groups:idRef="protein_synthesis"/>
          <groups:member groups:idRef="growth"/>
        </groups:listOfMembers>
      </groups:group>
    </groups:listOfGroups>
    <layout:listOfLayouts xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
      <layout:layout layout:id="pathway_glyph" layout:name="Fluxtwin pathway">
        <layout:dimensions layout:width="2140" layout:height="1780"/>
        <layout:listOfCompartmentGlyphs>
          <layout:compartmentGlyph layout:id="cell_glyph" layout:compartment="cell">
            <layout:boundingBox>
              <layout:position layout:x="212" layout:y="65"/>
              <layout:dimensions layout:width="1901" layout:height="1715"/>
            </layout:boundingBox>
          </layout:compartmentGlyph>
        </layout:listOfCompartmentGlyphs>
        <layout:listOfSpeciesGlyphs>
          <layout:speciesGlyph layout:id="glc_glyph" layout:species="glc">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="132"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="g6p_glyph" layout:species="g6p">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="282"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="f6p_glyph" layout:species="f6p">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="432"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gap_glyph" layout:species="gap">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="582"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="pg3_glyph" layout:species="pg3">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="732"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="pep_glyph" layout:species="pep">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="882"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="pyr_glyph" layout:species="pyr">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="1032"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="lac_glyph" layout:species="lac">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="1032"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ala_glyph" layout:species="ala">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="882"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="accoa_glyph" layout:species="accoa">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="1182"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="cit_glyph" layout:species="cit">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="1332"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="akg_glyph" layout:species="akg">
            <layout:boundingBox>
              <layout:position layout:x="742" layout:y="1542"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="suc_glyph" layout:species="suc">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="1542"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fum_glyph" layout:species="fum">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="1332"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="mal_glyph" layout:species="mal">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="1032"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="oaa_glyph" layout:species="oaa">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="1182"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="asp_glyph" layout:species="asp">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="1392"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="1542"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="242" layout:y="1542"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="pro_glyph" layout:species="pro">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="1692"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="r5p_glyph" layout:species="r5p">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="282"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="prpp_glyph" layout:species="prpp">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="282"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="imp_glyph" layout:species="imp">
            <layout:boundingBox>
              <layout:position layout:x="1592" layout:y="282"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="amp_glyph" layout:species="amp">
            <layout:boundingBox>
              <layout:position layout:x="1892" layout:y="117"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gmp_glyph" layout:species="gmp">
            <layout:boundingBox>
              <layout:position layout:x="1892" layout:y="447"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ump_glyph" layout:species="ump">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="477"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ctp_glyph" layout:species="ctp">
            <layout:boundingBox>
              <layout:position layout:x="1542" layout:y="477"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="dtmp_glyph" layout:species="dtmp">
            <layout:boundingBox>
              <layout:position layout:x="1542" layout:y="619"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ser_glyph" layout:species="ser">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="732"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gly_glyph" layout:species="gly">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="732"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="c1_glyph" layout:species="c1">
            <layout:boundingBox>
              <layout:position layout:x="1242" layout:y="882"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glycogen_glyph" layout:species="glycogen">
            <layout:boundingBox>
              <layout:position layout:x="467" layout:y="282"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glcnac_glyph" layout:species="glcnac">
            <layout:boundingBox>
              <layout:position layout:x="417" layout:y="432"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="g3p_glyph" layout:species="g3p">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="582"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="plipid_glyph" layout:species="plipid">
            <layout:boundingBox>
              <layout:position layout:x="242" layout:y="582"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="palm_glyph" layout:species="palm">
            <layout:boundingBox>
              <layout:position layout:x="242" layout:y="882"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="lipacc_glyph" layout:species="lipacc">
            <layout:boundingBox>
              <layout:position layout:x="242" layout:y="1332"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="chol_glyph" layout:species="chol">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="1182"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="rna_glyph" layout:species="rna">
            <layout:boundingBox>
              <layout:position layout:x="1792" layout:y="792"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="dna_glyph" layout:species="dna">
            <layout:boundingBox>
              <layout:position layout:x="1792" layout:y="972"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="protein_glyph" layout:species="protein">
            <layout:boundingBox>
              <layout:position layout:x="1792" layout:y="1152"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1517" layout:y="1392"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fadh2_glyph" layout:species="fadh2">
            <layout:boundingBox>
              <layout:position layout:x="1967" layout:y="1392"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1742" layout:y="1392"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="1742" layout:y="1632"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph2" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="217"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph3" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="805" layout:y="517"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph2" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="683"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph4" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="699"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph5" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="983"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph3" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="705" layout:y="1042"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph6" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="692" layout:y="268"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph2" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="667" layout:y="442"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="lipacc_glyph2" layout:species="lipacc">
            <layout:boundingBox>
              <layout:position layout:x="667" layout:y="458"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph7" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="667" layout:y="474"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph2" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="667" layout:y="506"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph2" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="308"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="324"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph4" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="1133"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph2" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="830" layout:y="1149"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph5" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="855" layout:y="1463"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph3" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="855" layout:y="1479"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph3" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="805" layout:y="1447"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph4" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="805" layout:y="1463"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph6" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1080" layout:y="1568"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph8" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1080" layout:y="1584"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph5" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="1080" layout:y="1600"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fadh2_glyph2" layout:species="fadh2">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="1463"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph7" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1205" layout:y="1133"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph6" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="1117"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph9" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="1133"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph10" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="974"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph7" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="992" layout:y="1006"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph4" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="1155" layout:y="1058"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph8" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="1155" layout:y="1074"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph11" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="455" layout:y="1571"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph8" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="705" layout:y="1568"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph3" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="705" layout:y="967"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="akg_glyph2" layout:species="akg">
            <layout:boundingBox>
              <layout:position layout:x="705" layout:y="999"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph4" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1080" layout:y="1297"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="akg_glyph3" layout:species="akg">
            <layout:boundingBox>
              <layout:position layout:x="1080" layout:y="1329"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph12" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="580" layout:y="1627"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph5" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="580" layout:y="1643"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph5" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="742"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="akg_glyph4" layout:species="akg">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="774"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph9" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="955" layout:y="790"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph10" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="833"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph9" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="849"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="formate_glyph" layout:species="formate">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="892"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph11" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="908"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph13" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="924"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph6" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1542" layout:y="742"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph14" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1542" layout:y="758"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gsh_glyph" layout:species="gsh">
            <layout:boundingBox>
              <layout:position layout:x="1542" layout:y="774"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph15" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1205" layout:y="292"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gly_glyph2" layout:species="gly">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="292"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="c1_glyph2" layout:species="c1">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="308"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph3" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="324"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="asp_glyph2" layout:species="asp">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="340"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph10" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="356"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph16" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="372"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph7" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="404"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fum_glyph2" layout:species="fum">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="420"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph6" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="436"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="hpx_glyph" layout:species="hpx">
            <layout:boundingBox>
              <layout:position layout:x="1505" layout:y="179"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="urate_glyph" layout:species="urate">
            <layout:boundingBox>
              <layout:position layout:x="1680" layout:y="404"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="r5p_glyph2" layout:species="r5p">
            <layout:boundingBox>
              <layout:position layout:x="1680" layout:y="420"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="asp_glyph3" layout:species="asp">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="209"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph17" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="225"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fum_glyph3" layout:species="fum">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="257"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph4" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="374"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph18" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="390"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph8" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="422"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph12" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="1830" layout:y="438"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph5" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="389"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="asp_glyph4" layout:species="asp">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="405"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph19" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="421"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph9" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="453"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fadh2_glyph3" layout:species="fadh2">
            <layout:boundingBox>
              <layout:position layout:x="1330" layout:y="469"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph6" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="1480" layout:y="487"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph20" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1480" layout:y="503"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph10" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1480" layout:y="535"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="c1_glyph3" layout:species="c1">
            <layout:boundingBox>
              <layout:position layout:x="1480" layout:y="558"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph7" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="1480" layout:y="574"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph21" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="580" layout:y="1342"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="oaa_glyph2" layout:species="oaa">
            <layout:boundingBox>
              <layout:position layout:x="580" layout:y="1374"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph22" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="330" layout:y="1162"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph8" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="330" layout:y="1178"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph23" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="757"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="accoa_glyph2" layout:species="accoa">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="773"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph13" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="789"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="fadh2_glyph4" layout:species="fadh2">
            <layout:boundingBox>
              <layout:position layout:x="492" layout:y="805"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadh_glyph14" layout:species="nadh">
            <layout:boundingBox>
              <layout:position layout:x="705" layout:y="592"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph24" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="380" layout:y="690"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph25" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="455" layout:y="1267"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph9" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="455" layout:y="1283"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="co2_glyph11" layout:species="co2">
            <layout:boundingBox>
              <layout:position layout:x="455" layout:y="1315"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="amp_glyph2" layout:species="amp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="786"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gmp_glyph2" layout:species="gmp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="802"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ump_glyph2" layout:species="ump">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="818"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ctp_glyph2" layout:species="ctp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="834"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph26" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="850"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="amp_glyph3" layout:species="amp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="966"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gmp_glyph3" layout:species="gmp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="982"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ctp_glyph3" layout:species="ctp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="998"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="dtmp_glyph2" layout:species="dtmp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1014"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph27" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1030"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="nadph_glyph10" layout:species="nadph">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1046"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ala_glyph2" layout:species="ala">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1146"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ser_glyph2" layout:species="ser">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1162"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gly_glyph3" layout:species="gly">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1178"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="asp_glyph5" layout:species="asp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1194"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glu_glyph11" layout:species="glu">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1210"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="gln_glyph7" layout:species="gln">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1226"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="pro_glyph2" layout:species="pro">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1242"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph28" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="1705" layout:y="1258"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="plipid_glyph2" layout:species="plipid">
            <layout:boundingBox>
              <layout:position layout:x="2080" layout:y="1014"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="chol_glyph2" layout:species="chol">
            <layout:boundingBox>
              <layout:position layout:x="2080" layout:y="1030"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glycogen_glyph2" layout:species="glycogen">
            <layout:boundingBox>
              <layout:position layout:x="2080" layout:y="1046"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="glcnac_glyph2" layout:species="glcnac">
            <layout:boundingBox>
              <layout:position layout:x="2080" layout:y="1062"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="atp_glyph29" layout:species="atp">
            <layout:boundingBox>
              <layout:position layout:x="2080" layout:y="1078"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
        </layout:listOfSpeciesGlyphs>
        <layout:listOfReactionGlyphs>
          <layout:reactionGlyph layout:id="EX_glucose_glyph" layout:reaction="EX_glucose">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="40"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_glucose_glyph2" layout:speciesGlyph="glc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="45"/>
                      <layout:end layout:x="800" layout:y="150"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_lactate_glyph" layout:reaction="EX_lactate">
            <layout:boundingBox>
              <layout:position layout:x="400" layout:y="1045"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_lactate_glyph2" layout:speciesGlyph="lac_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="405" layout:y="1050"/>
                      <layout:end layout:x="550" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_glutamine_glyph" layout:reaction="EX_glutamine">
            <layout:boundingBox>
              <layout:position layout:x="295" layout:y="1675"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_glutamine_glyph2" layout:speciesGlyph="gln_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="300" layout:y="1680"/>
                      <layout:end layout:x="300" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_glutamate_glyph" layout:reaction="EX_glutamate">
            <layout:boundingBox>
              <layout:position layout:x="545" layout:y="1450"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_glutamate_glyph2" layout:speciesGlyph="glu_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1455"/>
                      <layout:end layout:x="550" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_serine_glyph" layout:reaction="EX_serine">
            <layout:boundingBox>
              <layout:position layout:x="1045" layout:y="640"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_serine_glyph2" layout:speciesGlyph="ser_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="645"/>
                      <layout:end layout:x="1050" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_glycine_glyph" layout:reaction="EX_glycine">
            <layout:boundingBox>
              <layout:position layout:x="1295" layout:y="640"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_glycine_glyph2" layout:speciesGlyph="gly_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="645"/>
                      <layout:end layout:x="1300" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="EX_palmitate_glyph" layout:reaction="EX_palmitate">
            <layout:boundingBox>
              <layout:position layout:x="145" layout:y="895"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="EX_palmitate_glyph2" layout:speciesGlyph="palm_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="150" layout:y="900"/>
                      <layout:end layout:x="300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="hexokinase_glyph" layout:reaction="hexokinase">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="220"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="hexokinase_glyph2" layout:speciesGlyph="glc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="225"/>
                      <layout:end layout:x="800" layout:y="150"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexokinase_glyph3" layout:speciesGlyph="atp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="225"/>
                      <layout:end layout:x="860" layout:y="225"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexokinase_glyph4" layout:speciesGlyph="g6p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="225"/>
                      <layout:end layout:x="800" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gpi_glyph" layout:reaction="gpi">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="370"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gpi_glyph2" layout:speciesGlyph="g6p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="375"/>
                      <layout:end layout:x="800" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gpi_glyph3" layout:speciesGlyph="f6p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="375"/>
                      <layout:end layout:x="800" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pfk_glyph" layout:reaction="pfk">
            <layout:boundingBox>
              <layout:position layout:x="770" layout:y="520"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pfk_glyph2" layout:speciesGlyph="f6p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="525"/>
                      <layout:end layout:x="800" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pfk_glyph3" layout:speciesGlyph="atp_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="525"/>
                      <layout:end layout:x="835" layout:y="525"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pfk_glyph4" layout:speciesGlyph="gap_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="525"/>
                      <layout:end layout:x="800" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="fbpase_glyph" layout:reaction="fbpase">
            <layout:boundingBox>
              <layout:position layout:x="820" layout:y="520"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="fbpase_glyph2" layout:speciesGlyph="gap_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="525"/>
                      <layout:end layout:x="800" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fbpase_glyph3" layout:speciesGlyph="f6p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="525"/>
                      <layout:end layout:x="800" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gapdh_glyph" layout:reaction="gapdh">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="670"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gapdh_glyph2" layout:speciesGlyph="gap_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="675"/>
                      <layout:end layout:x="800" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gapdh_glyph3" layout:speciesGlyph="pg3_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="675"/>
                      <layout:end layout:x="800" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gapdh_glyph4" layout:speciesGlyph="nadh_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="675"/>
                      <layout:end layout:x="860" layout:y="691"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gapdh_glyph5" layout:speciesGlyph="atp_glyph4" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="675"/>
                      <layout:end layout:x="860" layout:y="707"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="enolase_glyph" layout:reaction="enolase">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="820"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="enolase_glyph2" layout:speciesGlyph="pg3_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="825"/>
                      <layout:end layout:x="800" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="enolase_glyph3" layout:speciesGlyph="pep_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="825"/>
                      <layout:end layout:x="800" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pyruvate_kinase_glyph" layout:reaction="pyruvate_kinase">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="970"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pyruvate_kinase_glyph2" layout:speciesGlyph="pep_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="975"/>
                      <layout:end layout:x="800" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pyruvate_kinase_glyph3" layout:speciesGlyph="pyr_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="975"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pyruvate_kinase_glyph4" layout:speciesGlyph="atp_glyph5" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="975"/>
                      <layout:end layout:x="860" layout:y="991"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ldh_glyph" layout:reaction="ldh">
            <layout:boundingBox>
              <layout:position layout:x="670" layout:y="1045"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ldh_glyph2" layout:speciesGlyph="pyr_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1050"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ldh_glyph3" layout:speciesGlyph="nadh_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1050"/>
                      <layout:end layout:x="735" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ldh_glyph4" layout:speciesGlyph="lac_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1050"/>
                      <layout:end layout:x="550" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="glycogen_synthesis_glyph" layout:reaction="glycogen_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="657" layout:y="271"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="glycogen_synthesis_glyph2" layout:speciesGlyph="g6p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="662" layout:y="276"/>
                      <layout:end layout:x="800" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="glycogen_synthesis_glyph3" layout:speciesGlyph="atp_glyph6" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="662" layout:y="276"/>
                      <layout:end layout:x="722" layout:y="276"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="glycogen_synthesis_glyph4" layout:speciesGlyph="glycogen_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="662" layout:y="276"/>
                      <layout:end layout:x="525" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="glycogenolysis_glyph" layout:reaction="glycogenolysis">
            <layout:boundingBox>
              <layout:position layout:x="657" layout:y="319"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="glycogenolysis_glyph2" layout:speciesGlyph="glycogen_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="662" layout:y="324"/>
                      <layout:end layout:x="525" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="glycogenolysis_glyph3" layout:speciesGlyph="g6p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="662" layout:y="324"/>
                      <layout:end layout:x="800" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="hexosamine_glyph" layout:reaction="hexosamine">
            <layout:boundingBox>
              <layout:position layout:x="632" layout:y="445"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph2" layout:speciesGlyph="f6p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="800" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph3" layout:speciesGlyph="gln_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="697" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph4" layout:speciesGlyph="lipacc_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="697" layout:y="466"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph5" layout:speciesGlyph="atp_glyph7" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="697" layout:y="482"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph6" layout:speciesGlyph="glcnac_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="475" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="hexosamine_glyph7" layout:speciesGlyph="glu_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="637" layout:y="450"/>
                      <layout:end layout:x="697" layout:y="514"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ppp_oxidative_glyph" layout:reaction="ppp_oxidative">
            <layout:boundingBox>
              <layout:position layout:x="920" layout:y="295"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ppp_oxidative_glyph2" layout:speciesGlyph="g6p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="300"/>
                      <layout:end layout:x="800" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ppp_oxidative_glyph3" layout:speciesGlyph="r5p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="300"/>
                      <layout:end layout:x="1050" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ppp_oxidative_glyph4" layout:speciesGlyph="nadph_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="300"/>
                      <layout:end layout:x="985" layout:y="316"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ppp_oxidative_glyph5" layout:speciesGlyph="co2_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="300"/>
                      <layout:end layout:x="985" layout:y="332"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ppp_nonoxidative_glyph" layout:reaction="ppp_nonoxidative">
            <layout:boundingBox>
              <layout:position layout:x="1007" layout:y="430"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ppp_nonoxidative_glyph2" layout:speciesGlyph="r5p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1012" layout:y="435"/>
                      <layout:end layout:x="1050" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ppp_nonoxidative_glyph3" layout:speciesGlyph="f6p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1012" layout:y="435"/>
                      <layout:end layout:x="800" layout:y="450"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ppp_nonoxidative_glyph4" layout:speciesGlyph="gap_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1012" layout:y="435"/>
                      <layout:end layout:x="800" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pdh_glyph" layout:reaction="pdh">
            <layout:boundingBox>
              <layout:position layout:x="795" layout:y="1120"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pdh_glyph2" layout:speciesGlyph="pyr_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="1125"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pdh_glyph3" layout:speciesGlyph="accoa_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="1125"/>
                      <layout:end layout:x="800" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pdh_glyph4" layout:speciesGlyph="nadh_glyph4" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="1125"/>
                      <layout:end layout:x="860" layout:y="1141"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pdh_glyph5" layout:speciesGlyph="co2_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="800" layout:y="1125"/>
                      <layout:end layout:x="860" layout:y="1157"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="citrate_synthase_glyph" layout:reaction="citrate_synthase">
            <layout:boundingBox>
              <layout:position layout:x="820" layout:y="1277"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="citrate_synthase_glyph2" layout:speciesGlyph="accoa_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1282"/>
                      <layout:end layout:x="800" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="citrate_synthase_glyph3" layout:speciesGlyph="oaa_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1282"/>
                      <layout:end layout:x="1050" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="citrate_synthase_glyph4" layout:speciesGlyph="cit_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1282"/>
                      <layout:end layout:x="800" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="idh_glyph" layout:reaction="idh">
            <layout:boundingBox>
              <layout:position layout:x="820" layout:y="1450"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="idh_glyph2" layout:speciesGlyph="cit_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1455"/>
                      <layout:end layout:x="800" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="idh_glyph3" layout:speciesGlyph="akg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1455"/>
                      <layout:end layout:x="800" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="idh_glyph4" layout:speciesGlyph="nadh_glyph5" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1455"/>
                      <layout:end layout:x="885" layout:y="1471"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="idh_glyph5" layout:speciesGlyph="co2_glyph3" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="825" layout:y="1455"/>
                      <layout:end layout:x="885" layout:y="1487"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="reductive_glyph" layout:reaction="reductive">
            <layout:boundingBox>
              <layout:position layout:x="770" layout:y="1450"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="reductive_glyph2" layout:speciesGlyph="akg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="1455"/>
                      <layout:end layout:x="800" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="reductive_glyph3" layout:speciesGlyph="nadph_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="1455"/>
                      <layout:end layout:x="835" layout:y="1455"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="reductive_glyph4" layout:speciesGlyph="co2_glyph4" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="1455"/>
                      <layout:end layout:x="835" layout:y="1471"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="reductive_glyph5" layout:speciesGlyph="cit_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="775" layout:y="1455"/>
                      <layout:end layout:x="800" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ogdh_glyph" layout:reaction="ogdh">
            <layout:boundingBox>
              <layout:position layout:x="1045" layout:y="1555"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ogdh_glyph2" layout:speciesGlyph="akg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1560"/>
                      <layout:end layout:x="800" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ogdh_glyph3" layout:speciesGlyph="suc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1560"/>
                      <layout:end layout:x="1300" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ogdh_glyph4" layout:speciesGlyph="nadh_glyph6" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1560"/>
                      <layout:end layout:x="1110" layout:y="1576"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ogdh_glyph5" layout:speciesGlyph="atp_glyph8" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1560"/>
                      <layout:end layout:x="1110" layout:y="1592"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ogdh_glyph6" layout:speciesGlyph="co2_glyph5" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1560"/>
                      <layout:end layout:x="1110" layout:y="1608"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="sdh_glyph" layout:reaction="sdh">
            <layout:boundingBox>
              <layout:position layout:x="1295" layout:y="1450"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="sdh_glyph2" layout:speciesGlyph="suc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="1455"/>
                      <layout:end layout:x="1300" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="sdh_glyph3" layout:speciesGlyph="fum_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="1455"/>
                      <layout:end layout:x="1300" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="sdh_glyph4" layout:speciesGlyph="fadh2_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="1455"/>
                      <layout:end layout:x="1360" layout:y="1471"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="fumarase_glyph" layout:reaction="fumarase">
            <layout:boundingBox>
              <layout:position layout:x="1295" layout:y="1195"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="fumarase_glyph2" layout:speciesGlyph="fum_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="1200"/>
                      <layout:end layout:x="1300" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fumarase_glyph3" layout:speciesGlyph="mal_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="1200"/>
                      <layout:end layout:x="1300" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="mdh_glyph" layout:reaction="mdh">
            <layout:boundingBox>
              <layout:position layout:x="1170" layout:y="1120"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="mdh_glyph2" layout:speciesGlyph="mal_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="1125"/>
                      <layout:end layout:x="1300" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="mdh_glyph3" layout:speciesGlyph="oaa_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="1125"/>
                      <layout:end layout:x="1050" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="mdh_glyph4" layout:speciesGlyph="nadh_glyph7" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="1125"/>
                      <layout:end layout:x="1235" layout:y="1141"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pyruvate_carboxylase_glyph" layout:reaction="pyruvate_carboxylase">
            <layout:boundingBox>
              <layout:position layout:x="920" layout:y="1120"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pyruvate_carboxylase_glyph2" layout:speciesGlyph="pyr_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="1125"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pyruvate_carboxylase_glyph3" layout:speciesGlyph="co2_glyph6" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="1125"/>
                      <layout:end layout:x="985" layout:y="1125"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pyruvate_carboxylase_glyph4" layout:speciesGlyph="atp_glyph9" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="1125"/>
                      <layout:end layout:x="985" layout:y="1141"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pyruvate_carboxylase_glyph5" layout:speciesGlyph="oaa_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="1125"/>
                      <layout:end layout:x="1050" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pepck_glyph" layout:reaction="pepck">
            <layout:boundingBox>
              <layout:position layout:x="957" layout:y="977"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pepck_glyph2" layout:speciesGlyph="oaa_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="962" layout:y="982"/>
                      <layout:end layout:x="1050" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pepck_glyph3" layout:speciesGlyph="atp_glyph10" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="962" layout:y="982"/>
                      <layout:end layout:x="1022" layout:y="982"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pepck_glyph4" layout:speciesGlyph="pep_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="962" layout:y="982"/>
                      <layout:end layout:x="800" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pepck_glyph5" layout:speciesGlyph="co2_glyph7" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="962" layout:y="982"/>
                      <layout:end layout:x="1022" layout:y="1014"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="malic_enzyme_glyph" layout:reaction="malic_enzyme">
            <layout:boundingBox>
              <layout:position layout:x="1120" layout:y="1045"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="malic_enzyme_glyph2" layout:speciesGlyph="mal_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1125" layout:y="1050"/>
                      <layout:end layout:x="1300" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="malic_enzyme_glyph3" layout:speciesGlyph="pyr_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1125" layout:y="1050"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="malic_enzyme_glyph4" layout:speciesGlyph="nadph_glyph4" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1125" layout:y="1050"/>
                      <layout:end layout:x="1185" layout:y="1066"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="malic_enzyme_glyph5" layout:speciesGlyph="co2_glyph8" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1125" layout:y="1050"/>
                      <layout:end layout:x="1185" layout:y="1082"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="glutaminase_glyph" layout:reaction="glutaminase">
            <layout:boundingBox>
              <layout:position layout:x="420" layout:y="1535"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="glutaminase_glyph2" layout:speciesGlyph="gln_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1540"/>
                      <layout:end layout:x="300" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="glutaminase_glyph3" layout:speciesGlyph="glu_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1540"/>
                      <layout:end layout:x="550" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gln_synthetase_glyph" layout:reaction="gln_synthetase">
            <layout:boundingBox>
              <layout:position layout:x="420" layout:y="1574"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gln_synthetase_glyph2" layout:speciesGlyph="glu_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1579"/>
                      <layout:end layout:x="550" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gln_synthetase_glyph3" layout:speciesGlyph="atp_glyph11" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1579"/>
                      <layout:end layout:x="485" layout:y="1579"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gln_synthetase_glyph4" layout:speciesGlyph="gln_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1579"/>
                      <layout:end layout:x="300" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gdh_glyph" layout:reaction="gdh">
            <layout:boundingBox>
              <layout:position layout:x="670" layout:y="1555"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gdh_glyph2" layout:speciesGlyph="glu_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1560"/>
                      <layout:end layout:x="550" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gdh_glyph3" layout:speciesGlyph="akg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1560"/>
                      <layout:end layout:x="800" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gdh_glyph4" layout:speciesGlyph="nadh_glyph8" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="1560"/>
                      <layout:end layout:x="735" layout:y="1576"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ala_transaminase_glyph" layout:reaction="ala_transaminase">
            <layout:boundingBox>
              <layout:position layout:x="670" layout:y="970"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ala_transaminase_glyph2" layout:speciesGlyph="pyr_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="975"/>
                      <layout:end layout:x="800" layout:y="1050"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ala_transaminase_glyph3" layout:speciesGlyph="glu_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="975"/>
                      <layout:end layout:x="735" layout:y="975"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ala_transaminase_glyph4" layout:speciesGlyph="ala_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="975"/>
                      <layout:end layout:x="550" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ala_transaminase_glyph5" layout:speciesGlyph="akg_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="975"/>
                      <layout:end layout:x="735" layout:y="1007"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="asp_transaminase_glyph" layout:reaction="asp_transaminase">
            <layout:boundingBox>
              <layout:position layout:x="1045" layout:y="1300"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="asp_transaminase_glyph2" layout:speciesGlyph="oaa_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1305"/>
                      <layout:end layout:x="1050" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="asp_transaminase_glyph3" layout:speciesGlyph="glu_glyph4" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1305"/>
                      <layout:end layout:x="1110" layout:y="1305"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="asp_transaminase_glyph4" layout:speciesGlyph="asp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1305"/>
                      <layout:end layout:x="1050" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="asp_transaminase_glyph5" layout:speciesGlyph="akg_glyph3" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1050" layout:y="1305"/>
                      <layout:end layout:x="1110" layout:y="1337"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pro_synthesis_glyph" layout:reaction="pro_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="545" layout:y="1630"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pro_synthesis_glyph2" layout:speciesGlyph="glu_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1635"/>
                      <layout:end layout:x="550" layout:y="1560"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pro_synthesis_glyph3" layout:speciesGlyph="atp_glyph12" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1635"/>
                      <layout:end layout:x="610" layout:y="1635"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pro_synthesis_glyph4" layout:speciesGlyph="nadph_glyph5" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1635"/>
                      <layout:end layout:x="610" layout:y="1651"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pro_synthesis_glyph5" layout:speciesGlyph="pro_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1635"/>
                      <layout:end layout:x="550" layout:y="1710"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ser_synthesis_glyph" layout:reaction="ser_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="920" layout:y="745"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ser_synthesis_glyph2" layout:speciesGlyph="pg3_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="750"/>
                      <layout:end layout:x="800" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ser_synthesis_glyph3" layout:speciesGlyph="glu_glyph5" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="750"/>
                      <layout:end layout:x="985" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ser_synthesis_glyph4" layout:speciesGlyph="ser_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="750"/>
                      <layout:end layout:x="1050" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ser_synthesis_glyph5" layout:speciesGlyph="akg_glyph4" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="750"/>
                      <layout:end layout:x="985" layout:y="782"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ser_synthesis_glyph6" layout:speciesGlyph="nadh_glyph9" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="925" layout:y="750"/>
                      <layout:end layout:x="985" layout:y="798"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="shmt_glyph" layout:reaction="shmt">
            <layout:boundingBox>
              <layout:position layout:x="1157" layout:y="757"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph2" layout:speciesGlyph="ser_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1162" layout:y="762"/>
                      <layout:end layout:x="1050" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph3" layout:speciesGlyph="gly_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1162" layout:y="762"/>
                      <layout:end layout:x="1300" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph4" layout:speciesGlyph="c1_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1162" layout:y="762"/>
                      <layout:end layout:x="1300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gly_cleavage_glyph" layout:reaction="gly_cleavage">
            <layout:boundingBox>
              <layout:position layout:x="1295" layout:y="820"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gly_cleavage_glyph2" layout:speciesGlyph="gly_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="825"/>
                      <layout:end layout:x="1300" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gly_cleavage_glyph3" layout:speciesGlyph="c1_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="825"/>
                      <layout:end layout:x="1300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gly_cleavage_glyph4" layout:speciesGlyph="nadh_glyph10" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="825"/>
                      <layout:end layout:x="1360" layout:y="841"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gly_cleavage_glyph5" layout:speciesGlyph="co2_glyph9" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="825"/>
                      <layout:end layout:x="1360" layout:y="857"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="formate_release_glyph" layout:reaction="formate_release">
            <layout:boundingBox>
              <layout:position layout:x="1470" layout:y="895"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="formate_release_glyph2" layout:speciesGlyph="c1_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="900"/>
                      <layout:end layout:x="1300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="formate_release_glyph3" layout:speciesGlyph="formate_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="900"/>
                      <layout:end layout:x="1535" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="formate_release_glyph4" layout:speciesGlyph="nadh_glyph11" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="900"/>
                      <layout:end layout:x="1535" layout:y="916"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="formate_release_glyph5" layout:speciesGlyph="atp_glyph13" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="900"/>
                      <layout:end layout:x="1535" layout:y="932"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gsh_synthesis_glyph" layout:reaction="gsh_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1507" layout:y="745"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gsh_synthesis_glyph2" layout:speciesGlyph="gly_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1512" layout:y="750"/>
                      <layout:end layout:x="1300" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gsh_synthesis_glyph3" layout:speciesGlyph="glu_glyph6" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1512" layout:y="750"/>
                      <layout:end layout:x="1572" layout:y="750"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gsh_synthesis_glyph4" layout:speciesGlyph="atp_glyph14" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1512" layout:y="750"/>
                      <layout:end layout:x="1572" layout:y="766"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gsh_synthesis_glyph5" layout:speciesGlyph="gsh_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1512" layout:y="750"/>
                      <layout:end layout:x="1572" layout:y="782"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="prpp_synthesis_glyph" layout:reaction="prpp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1170" layout:y="295"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="prpp_synthesis_glyph2" layout:speciesGlyph="r5p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="300"/>
                      <layout:end layout:x="1050" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="prpp_synthesis_glyph3" layout:speciesGlyph="atp_glyph15" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="300"/>
                      <layout:end layout:x="1235" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="prpp_synthesis_glyph4" layout:speciesGlyph="prpp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1175" layout:y="300"/>
                      <layout:end layout:x="1300" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="imp_synthesis_glyph" layout:reaction="imp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1470" layout:y="295"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph2" layout:speciesGlyph="prpp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1300" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph3" layout:speciesGlyph="gly_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph4" layout:speciesGlyph="c1_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="316"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph5" layout:speciesGlyph="gln_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="332"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph6" layout:speciesGlyph="asp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="348"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph7" layout:speciesGlyph="co2_glyph10" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="364"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph8" layout:speciesGlyph="atp_glyph16" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="380"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph9" layout:speciesGlyph="imp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1650" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph10" layout:speciesGlyph="glu_glyph7" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="412"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph11" layout:speciesGlyph="fum_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="428"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_synthesis_glyph12" layout:speciesGlyph="nadph_glyph6" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="300"/>
                      <layout:end layout:x="1535" layout:y="444"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="purine_salvage_glyph" layout:reaction="purine_salvage">
            <layout:boundingBox>
              <layout:position layout:x="1470" layout:y="182"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="purine_salvage_glyph2" layout:speciesGlyph="prpp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="187"/>
                      <layout:end layout:x="1300" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="purine_salvage_glyph3" layout:speciesGlyph="hpx_glyph" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="187"/>
                      <layout:end layout:x="1535" layout:y="187"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="purine_salvage_glyph4" layout:speciesGlyph="imp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1475" layout:y="187"/>
                      <layout:end layout:x="1650" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="purine_breakdown_glyph" layout:reaction="purine_breakdown">
            <layout:boundingBox>
              <layout:position layout:x="1645" layout:y="407"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="purine_breakdown_glyph2" layout:speciesGlyph="imp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1650" layout:y="412"/>
                      <layout:end layout:x="1650" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="purine_breakdown_glyph3" layout:speciesGlyph="urate_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1650" layout:y="412"/>
                      <layout:end layout:x="1710" layout:y="412"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="purine_breakdown_glyph4" layout:speciesGlyph="r5p_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1650" layout:y="412"/>
                      <layout:end layout:x="1710" layout:y="428"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="amp_synthesis_glyph" layout:reaction="amp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1795" layout:y="212"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="amp_synthesis_glyph2" layout:speciesGlyph="imp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="217"/>
                      <layout:end layout:x="1650" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="amp_synthesis_glyph3" layout:speciesGlyph="asp_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="217"/>
                      <layout:end layout:x="1860" layout:y="217"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="amp_synthesis_glyph4" layout:speciesGlyph="atp_glyph17" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="217"/>
                      <layout:end layout:x="1860" layout:y="233"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="amp_synthesis_glyph5" layout:speciesGlyph="amp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="217"/>
                      <layout:end layout:x="1950" layout:y="135"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="amp_synthesis_glyph6" layout:speciesGlyph="fum_glyph3" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="217"/>
                      <layout:end layout:x="1860" layout:y="265"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gmp_synthesis_glyph" layout:reaction="gmp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1795" layout:y="377"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph2" layout:speciesGlyph="imp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1650" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph3" layout:speciesGlyph="gln_glyph4" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1860" layout:y="382"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph4" layout:speciesGlyph="atp_glyph18" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1860" layout:y="398"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph5" layout:speciesGlyph="gmp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1950" layout:y="465"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph6" layout:speciesGlyph="glu_glyph8" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1860" layout:y="430"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_synthesis_glyph7" layout:speciesGlyph="nadh_glyph12" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="382"/>
                      <layout:end layout:x="1860" layout:y="446"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ump_synthesis_glyph" layout:reaction="ump_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1295" layout:y="392"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph2" layout:speciesGlyph="prpp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1300" layout:y="300"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph3" layout:speciesGlyph="gln_glyph5" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1360" layout:y="397"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph4" layout:speciesGlyph="asp_glyph4" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1360" layout:y="413"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph5" layout:speciesGlyph="atp_glyph19" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1360" layout:y="429"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph6" layout:speciesGlyph="ump_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1300" layout:y="495"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph7" layout:speciesGlyph="glu_glyph9" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1360" layout:y="461"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ump_synthesis_glyph8" layout:speciesGlyph="fadh2_glyph3" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1300" layout:y="397"/>
                      <layout:end layout:x="1360" layout:y="477"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ctp_synthesis_glyph" layout:reaction="ctp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1445" layout:y="490"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ctp_synthesis_glyph2" layout:speciesGlyph="ump_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="495"/>
                      <layout:end layout:x="1300" layout:y="495"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ctp_synthesis_glyph3" layout:speciesGlyph="gln_glyph6" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="495"/>
                      <layout:end layout:x="1510" layout:y="495"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ctp_synthesis_glyph4" layout:speciesGlyph="atp_glyph20" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="495"/>
                      <layout:end layout:x="1510" layout:y="511"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ctp_synthesis_glyph5" layout:speciesGlyph="ctp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="495"/>
                      <layout:end layout:x="1600" layout:y="495"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ctp_synthesis_glyph6" layout:speciesGlyph="glu_glyph10" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="495"/>
                      <layout:end layout:x="1510" layout:y="543"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="dtmp_synthesis_glyph" layout:reaction="dtmp_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1445" layout:y="561"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="dtmp_synthesis_glyph2" layout:speciesGlyph="ump_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="566"/>
                      <layout:end layout:x="1300" layout:y="495"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dtmp_synthesis_glyph3" layout:speciesGlyph="c1_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="566"/>
                      <layout:end layout:x="1510" layout:y="566"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dtmp_synthesis_glyph4" layout:speciesGlyph="nadph_glyph7" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="566"/>
                      <layout:end layout:x="1510" layout:y="582"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dtmp_synthesis_glyph5" layout:speciesGlyph="dtmp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1450" layout:y="566"/>
                      <layout:end layout:x="1600" layout:y="637"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="acly_glyph" layout:reaction="acly">
            <layout:boundingBox>
              <layout:position layout:x="545" layout:y="1345"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="acly_glyph2" layout:speciesGlyph="cit_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1350"/>
                      <layout:end layout:x="800" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="acly_glyph3" layout:speciesGlyph="atp_glyph21" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1350"/>
                      <layout:end layout:x="610" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="acly_glyph4" layout:speciesGlyph="lipacc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1350"/>
                      <layout:end layout:x="300" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="acly_glyph5" layout:speciesGlyph="oaa_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="550" layout:y="1350"/>
                      <layout:end layout:x="610" layout:y="1382"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="fa_synthesis_glyph" layout:reaction="fa_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="295" layout:y="1165"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="fa_synthesis_glyph2" layout:speciesGlyph="lipacc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="300" layout:y="1170"/>
                      <layout:end layout:x="300" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_synthesis_glyph3" layout:speciesGlyph="atp_glyph22" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="300" layout:y="1170"/>
                      <layout:end layout:x="360" layout:y="1170"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_synthesis_glyph4" layout:speciesGlyph="nadph_glyph8" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="300" layout:y="1170"/>
                      <layout:end layout:x="360" layout:y="1186"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_synthesis_glyph5" layout:speciesGlyph="palm_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="300" layout:y="1170"/>
                      <layout:end layout:x="300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="fa_oxidation_glyph" layout:reaction="fa_oxidation">
            <layout:boundingBox>
              <layout:position layout:x="457" layout:y="760"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="fa_oxidation_glyph2" layout:speciesGlyph="palm_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="462" layout:y="765"/>
                      <layout:end layout:x="300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_oxidation_glyph3" layout:speciesGlyph="atp_glyph23" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="462" layout:y="765"/>
                      <layout:end layout:x="522" layout:y="765"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_oxidation_glyph4" layout:speciesGlyph="accoa_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="462" layout:y="765"/>
                      <layout:end layout:x="522" layout:y="781"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_oxidation_glyph5" layout:speciesGlyph="nadh_glyph13" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="462" layout:y="765"/>
                      <layout:end layout:x="522" layout:y="797"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fa_oxidation_glyph6" layout:speciesGlyph="fadh2_glyph4" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="462" layout:y="765"/>
                      <layout:end layout:x="522" layout:y="813"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gpd_glyph" layout:reaction="gpd">
            <layout:boundingBox>
              <layout:position layout:x="670" layout:y="595"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gpd_glyph2" layout:speciesGlyph="gap_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="600"/>
                      <layout:end layout:x="800" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gpd_glyph3" layout:speciesGlyph="nadh_glyph14" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="600"/>
                      <layout:end layout:x="735" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gpd_glyph4" layout:speciesGlyph="g3p_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="675" layout:y="600"/>
                      <layout:end layout:x="550" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="plipid_synthesis_glyph" layout:reaction="plipid_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="345" layout:y="677"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="plipid_synthesis_glyph2" layout:speciesGlyph="g3p_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="350" layout:y="682"/>
                      <layout:end layout:x="550" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="plipid_synthesis_glyph3" layout:speciesGlyph="palm_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="350" layout:y="682"/>
                      <layout:end layout:x="300" layout:y="900"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="plipid_synthesis_glyph4" layout:speciesGlyph="atp_glyph24" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="350" layout:y="682"/>
                      <layout:end layout:x="410" layout:y="698"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="plipid_synthesis_glyph5" layout:speciesGlyph="plipid_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="350" layout:y="682"/>
                      <layout:end layout:x="300" layout:y="600"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="chol_synthesis_glyph" layout:reaction="chol_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="420" layout:y="1270"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="chol_synthesis_glyph2" layout:speciesGlyph="lipacc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1275"/>
                      <layout:end layout:x="300" layout:y="1350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="chol_synthesis_glyph3" layout:speciesGlyph="atp_glyph25" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1275"/>
                      <layout:end layout:x="485" layout:y="1275"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="chol_synthesis_glyph4" layout:speciesGlyph="nadph_glyph9" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1275"/>
                      <layout:end layout:x="485" layout:y="1291"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="chol_synthesis_glyph5" layout:speciesGlyph="chol_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1275"/>
                      <layout:end layout:x="550" layout:y="1200"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="chol_synthesis_glyph6" layout:speciesGlyph="co2_glyph11" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="425" layout:y="1275"/>
                      <layout:end layout:x="485" layout:y="1323"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="nadh_oxidation_glyph" layout:reaction="nadh_oxidation">
            <layout:boundingBox>
              <layout:position layout:x="1682" layout:y="1405"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="nadh_oxidation_glyph2" layout:speciesGlyph="nadh_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1687" layout:y="1410"/>
                      <layout:end layout:x="1575" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="nadh_oxidation_glyph3" layout:speciesGlyph="atp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1687" layout:y="1410"/>
                      <layout:end layout:x="1800" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="fadh2_oxidation_glyph" layout:reaction="fadh2_oxidation">
            <layout:boundingBox>
              <layout:position layout:x="1907" layout:y="1405"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="fadh2_oxidation_glyph2" layout:speciesGlyph="fadh2_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1912" layout:y="1410"/>
                      <layout:end layout:x="2025" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="fadh2_oxidation_glyph3" layout:speciesGlyph="atp_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1912" layout:y="1410"/>
                      <layout:end layout:x="1800" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="maintenance_glyph" layout:reaction="maintenance">
            <layout:boundingBox>
              <layout:position layout:x="1795" layout:y="1510"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="maintenance_glyph2" layout:speciesGlyph="atp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1800" layout:y="1515"/>
                      <layout:end layout:x="1800" layout:y="1410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="antioxidants_glyph" layout:reaction="antioxidants">
            <layout:boundingBox>
              <layout:position layout:x="1957" layout:y="1645"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="antioxidants_glyph2" layout:speciesGlyph="nadph_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1962" layout:y="1650"/>
                      <layout:end layout:x="1800" layout:y="1650"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="rna_synthesis_glyph" layout:reaction="rna_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1670" layout:y="805"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph2" layout:speciesGlyph="amp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1735" layout:y="794"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph3" layout:speciesGlyph="gmp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1735" layout:y="810"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph4" layout:speciesGlyph="ump_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1735" layout:y="826"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph5" layout:speciesGlyph="ctp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1735" layout:y="842"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph6" layout:speciesGlyph="atp_glyph26" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1735" layout:y="858"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="rna_synthesis_glyph7" layout:speciesGlyph="rna_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="810"/>
                      <layout:end layout:x="1850" layout:y="810"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="dna_synthesis_glyph" layout:reaction="dna_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1670" layout:y="985"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph2" layout:speciesGlyph="amp_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="974"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph3" layout:speciesGlyph="gmp_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="990"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph4" layout:speciesGlyph="ctp_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="1006"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph5" layout:speciesGlyph="dtmp_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="1022"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph6" layout:speciesGlyph="atp_glyph27" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="1038"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph7" layout:speciesGlyph="nadph_glyph10" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1735" layout:y="1054"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="dna_synthesis_glyph8" layout:speciesGlyph="dna_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="990"/>
                      <layout:end layout:x="1850" layout:y="990"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="protein_synthesis_glyph" layout:reaction="protein_synthesis">
            <layout:boundingBox>
              <layout:position layout:x="1670" layout:y="1165"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph2" layout:speciesGlyph="ala_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1154"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph3" layout:speciesGlyph="ser_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1170"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph4" layout:speciesGlyph="gly_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1186"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph5" layout:speciesGlyph="asp_glyph5" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1202"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph6" layout:speciesGlyph="glu_glyph11" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1218"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph7" layout:speciesGlyph="gln_glyph7" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1234"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph8" layout:speciesGlyph="pro_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1250"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph9" layout:speciesGlyph="atp_glyph28" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1735" layout:y="1266"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="protein_synthesis_glyph10" layout:speciesGlyph="protein_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="1675" layout:y="1170"/>
                      <layout:end layout:x="1850" layout:y="1170"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="growth_glyph" layout:reaction="growth">
            <layout:boundingBox>
              <layout:position layout:x="2045" layout:y="985"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="growth_glyph2" layout:speciesGlyph="protein_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="1850" layout:y="1170"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph3" layout:speciesGlyph="rna_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="1850" layout:y="810"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph4" layout:speciesGlyph="dna_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="1850" layout:y="990"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph5" layout:speciesGlyph="plipid_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="2110" layout:y="1022"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph6" layout:speciesGlyph="chol_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="2110" layout:y="1038"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph7" layout:speciesGlyph="glycogen_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="2110" layout:y="1054"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph8" layout:speciesGlyph="glcnac_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="2110" layout:y="1070"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="growth_glyph9" layout:speciesGlyph="atp_glyph29" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="2050" layout:y="990"/>
                      <layout:end layout:x="2110" layout:y="1086"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
        </layout:listOfReactionGlyphs>
      </layout:layout>
    </layout:listOfLayouts>
  </model>
</sbml>
