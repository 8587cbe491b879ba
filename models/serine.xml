<?xml version="1.0" encoding="UTF-8"?>
<sbml xmlns="http://www.sbml.org/sbml/level3/version1/core" xmlns:fbc="http://www.sbml.org/sbml/level3/version1/fbc/version2" xmlns:ft="urn:fluxtwin:model:1" xmlns:layout="http://www.sbml.org/sbml/level3/version1/layout/version1" level="3" version="1" fbc:required="false" layout:required="false">
  <model id="serine" name="Serine" fbc:strict="true">
    <annotation>
      <ft:study tracer="[U-13C]glucose" hours="2 4" fluxUnit="pmol/mg/h" poolUnit="pmol/mg" exchangeScale="200" description="Where tumour and cortex get their serine: made from glucose, taken from plasma, or taken from the microenvironment.">
        <ft:group id="tumour_serine" name="Tumour serine">
          <ft:source reaction="denovo_g" name="De novo"/>
          <ft:source reaction="plasma_g" name="Plasma" hypothesis="A tumour that takes most of its serine from plasma may be slowed by a diet without serine and glycine, as brain tumours were in mice (Scott et al., doi 10.1038/s41586-025-09460-7)."/>
          <ft:source reaction="tme_g" name="Microenvironment"/>
        </ft:group>
        <ft:group id="cortex_serine" name="Cortex serine">
          <ft:source reaction="denovo_c" name="De novo"/>
          <ft:source reaction="plasma_c" name="Plasma"/>
        </ft:group>
        <ft:comparison id="denovo_share" name="Share of serine made de novo" of="shares" first="denovo_g" second="denovo_c"/>
        <ft:comparison id="plasma_share" name="Share of serine taken from plasma" of="shares" first="plasma_g" second="plasma_c"/>
        <ft:comparison id="denovo_ratio" name="De novo flux, tumour over cortex" of="fluxes" first="denovo_g" second="denovo_c"/>
        <ft:comparison id="plasma_ratio" name="Plasma uptake, tumour over cortex" of="fluxes" first="plasma_g" second="plasma_c"/>
        <ft:cellType id="a" name="Astrocyte" compartment="cortex" synonyms="Astro"/>
        <ft:cellType id="g" name="Neoplastic" compartment="tumour" synonyms="Invading neoplastic,Malignant,Tumour,Tumor,Cancer,Glioma"/>
        <ft:cellType id="n" name="Neuron" compartment="cortex" synonyms="Neuronal,Excitatory neuron,Inhibitory neuron"/>
        <ft:cellStep id="PGa_SERa" type="a" reaction="denovo_c"/>
        <ft:cellStep id="PGg_SERg" type="g" reaction="denovo_g"/>
        <ft:cellStep id="PGn_SERn" type="n" reaction="denovo_c"/>
        <ft:cellStep id="SERa_SERs" type="a" reaction="tme_g" role="release"/>
        <ft:cellStep id="SERs_SERg" type="g" reaction="tme_g" role="uptake"/>
        <ft:cellStep id="SERs_SERn" type="n" reaction="tme_g" role="uptake"/>
        <ft:cellStep id="SERa_SERaout" type="a" reaction="ser_out_c"/>
        <ft:cellStep id="SERg_SERgout" type="g" reaction="ser_out_g"/>
        <ft:cellStep id="SERn_SERnout" type="n" reaction="ser_out_c"/>
        <ft:cellStep id="SERa_GLYa" type="a" reaction="shmt_c"/>
        <ft:cellStep id="SERg_GLYg" type="g" reaction="shmt_g"/>
        <ft:cellStep id="SERn_GLYn" type="n" reaction="shmt_c"/>
        <ft:cellStep id="SER0_SERa" type="a" reaction="unlabelled_c" complex="ULK_complex" needsLabel="true"/>
        <ft:cellStep id="SER0_SERg" type="g" reaction="unlabelled_g" complex="ULK_complex" needsLabel="true"/>
        <ft:cellStep id="SER0_SERn" type="n" reaction="unlabelled_c" complex="ULK_complex" needsLabel="true"/>
        <ft:cellStep id="SERp_SERa" type="a" reaction="plasma_c" needsLabel="true"/>
        <ft:cellStep id="SERp_SERg" type="g" reaction="plasma_g" needsLabel="true"/>
        <ft:cellStep id="SERp_SERn" type="n" reaction="plasma_c" needsLabel="true"/>
        <ft:cellBalance id="SERa" type="a" species="SERc" firstMass="1"/>
        <ft:cellBalance id="SERg" type="g" species="SERg" firstMass="1"/>
        <ft:cellBalance id="SERn" type="n" species="SERc" firstMass="1"/>
      </ft:study>
    </annotation>
    <listOfCompartments>
      <compartment id="tumour" name="Tumour" constant="true"/>
      <compartment id="cortex" name="Cortex" constant="true"/>
      <compartment id="plasma" name="Plasma" constant="true"/>
    </listOfCompartments>
    <listOfSpecies>
      <species id="PGg" name="3-PG" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" pool="10 100" measured="true">
            <ft:synonym name="PG"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="SERg" name="Serine" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" pool="400 800" measured="true">
            <ft:synonym name="SER"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="GLYg" name="Glycine" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="2" pool="400 800" measured="true" paperSkips="true">
            <ft:synonym name="GLY"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="MTHFg" name="Methylene-THF" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="1" pool="1 1"/>
        </annotation>
      </species>
      <species id="PGc" name="3-PG" compartment="cortex" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" pool="10 100" measured="true">
            <ft:synonym name="PGa"/>
            <ft:synonym name="PGb"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="SERc" name="Serine" compartment="cortex" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" pool="400 800" measured="true">
            <ft:synonym name="SERa"/>
            <ft:synonym name="SERb"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="GLYc" name="Glycine" compartment="cortex" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="2" pool="400 800" measured="true" paperSkips="true">
            <ft:synonym name="GLYa"/>
            <ft:synonym name="GLYb"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="MTHFc" name="Methylene-THF" compartment="cortex" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="1" pool="1 1"/>
        </annotation>
      </species>
      <species id="PGig" name="3-PG from glycolysis" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3">
            <ft:form mass="1" atoms="c" fraction="0 0.06"/>
            <ft:form mass="2" atoms="ab" fraction="0 0.035"/>
            <ft:form mass="3" atoms="abc" fraction="0.02 0.17"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="PGic" name="3-PG from glycolysis" compartment="cortex" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3">
            <ft:form mass="1" atoms="c" fraction="0 0.03"/>
            <ft:form mass="2" atoms="ab" fraction="0 0.015"/>
            <ft:form mass="3" atoms="abc" fraction="0.02 0.25"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="SERp" name="Serine" compartment="plasma" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" measured="true">
            <ft:form mass="1" atoms="c" fraction="0.2 0.7"/>
            <ft:form mass="2" atoms="ab" fraction="0 0.02"/>
            <ft:form mass="3" atoms="abc" fraction="0 0.01"/>
            <ft:synonym name="SERx"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="SERu" name="Unlabelled serine" compartment="plasma" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3"/>
        </annotation>
      </species>
      <species id="CO2" name="CO2" compartment="plasma" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="1"/>
        </annotation>
      </species>
    </listOfSpecies>
    <listOfParameters>
      <parameter id="pg_in_g_lower" value="0" constant="true"/>
      <parameter id="pg_in_g_upper" value="2500" constant="true"/>
      <parameter id="pg_in_c_lower" value="0" constant="true"/>
      <parameter id="pg_in_c_upper" value="2500" constant="true"/>
      <parameter id="denovo_g_lower" value="0" constant="true"/>
      <parameter id="denovo_g_upper" value="2500" constant="true"/>
      <parameter id="denovo_c_lower" value="0" constant="true"/>
      <parameter id="denovo_c_upper" value="2500" constant="true"/>
      <parameter id="plasma_g_lower" value="0" constant="true"/>
      <parameter id="plasma_g_upper" value="2500" constant="true"/>
      <parameter id="plasma_c_lower" value="0" constant="true"/>
      <parameter id="plasma_c_upper" value="2500" constant="true"/>
      <parameter id="unlabelled_g_lower" value="0" constant="true"/>
      <parameter id="unlabelled_g_upper" value="2500" constant="true"/>
      <parameter id="unlabelled_c_lower" value="0" constant="true"/>
      <parameter id="unlabelled_c_upper" value="2500" constant="true"/>
      <parameter id="tme_g_lower" value="0" constant="true"/>
      <parameter id="tme_g_upper" value="2500" constant="true"/>
      <parameter id="ser_out_g_lower" value="10" constant="true"/>
      <parameter id="ser_out_g_upper" value="900" constant="true"/>
      <parameter id="ser_out_c_lower" value="10" constant="true"/>
      <parameter id="ser_out_c_upper" value="900" constant="true"/>
      <parameter id="shmt_g_lower" value="10" constant="true"/>
      <parameter id="shmt_g_upper" value="800" constant="true"/>
      <parameter id="shmt_c_lower" value="10" constant="true"/>
      <parameter id="shmt_c_upper" value="800" constant="true"/>
      <parameter id="gcs_g_lower" value="0" constant="true"/>
      <parameter id="gcs_g_upper" value="100" constant="true"/>
      <parameter id="gcs_c_lower" value="0" constant="true"/>
      <parameter id="gcs_c_upper" value="100" constant="true"/>
      <parameter id="mthf_out_g_lower" value="10" constant="true"/>
      <parameter id="mthf_out_g_upper" value="800" constant="true"/>
      <parameter id="gly_out_g_lower" value="10" constant="true"/>
      <parameter id="gly_out_g_upper" value="800" constant="true"/>
      <parameter id="mthf_out_c_lower" value="10" constant="true"/>
      <parameter id="mthf_out_c_upper" value="800" constant="true"/>
      <parameter id="gly_out_c_lower" value="10" constant="true"/>
      <parameter id="gly_out_c_upper" value="800" constant="true"/>
    </listOfParameters>
    <listOfReactions>
      <!-- PGig (abc) -> PGg (abc) -->
      <reaction id="pg_in_g" name="Glycolysis, tumour" reversible="false" fast="false" fbc:lowerFluxBound="pg_in_g_lower" fbc:upperFluxBound="pg_in_g_upper">
        <listOfReactants>
          <speciesReference species="PGig" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="PGg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
      </reaction>
      <!-- PGic (abc) -> PGc (abc) -->
      <reaction id="pg_in_c" name="Glycolysis, cortex" reversible="false" fast="false" fbc:lowerFluxBound="pg_in_c_lower" fbc:upperFluxBound="pg_in_c_upper">
        <listOfReactants>
          <speciesReference species="PGic" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="PGc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
      </reaction>
      <!-- PGg (abc) -> SERg (abc) -->
      <reaction id="denovo_g" name="De novo serine synthesis, tumour" reversible="false" fast="false" fbc:lowerFluxBound="denovo_g_lower" fbc:upperFluxBound="denovo_g_upper">
        <listOfReactants>
          <speciesReference species="PGg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PHGDH"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSAT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSPH"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- PGc (abc) -> SERc (abc) -->
      <reaction id="denovo_c" name="De novo serine synthesis, cortex" reversible="false" fast="false" fbc:lowerFluxBound="denovo_c_lower" fbc:upperFluxBound="denovo_c_upper">
        <listOfReactants>
          <speciesReference species="PGc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_PHGDH"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSAT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PSPH"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERp (abc) -> SERg (abc) -->
      <reaction id="plasma_g" name="Serine uptake from plasma, tumour" reversible="false" fast="false" fbc:lowerFluxBound="plasma_g_lower" fbc:upperFluxBound="plasma_g_upper">
        <listOfReactants>
          <speciesReference species="SERp" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC3A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A9"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A14"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A8"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A10"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC12A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A15"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A28"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC36A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A7"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERp (abc) -> SERc (abc) -->
      <reaction id="plasma_c" name="Serine uptake from plasma, cortex" reversible="false" fast="false" fbc:lowerFluxBound="plasma_c_lower" fbc:upperFluxBound="plasma_c_upper">
        <listOfReactants>
          <speciesReference species="SERp" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC3A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A9"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A14"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A8"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A10"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC12A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A15"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A28"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC36A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A7"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERu (abc) -> SERg (abc) -->
      <reaction id="unlabelled_g" name="Serine from protein breakdown, tumour" reversible="false" fast="false" fbc:lowerFluxBound="unlabelled_g_lower" fbc:upperFluxBound="unlabelled_g_upper">
        <listOfReactants>
          <speciesReference species="SERu" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ULK1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ULK2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ATG13"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATG101"/>
            <fbc:geneProductRef fbc:geneProduct="G_RB1CC1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERu (abc) -> SERc (abc) -->
      <reaction id="unlabelled_c" name="Serine from protein breakdown, cortex" reversible="false" fast="false" fbc:lowerFluxBound="unlabelled_c_lower" fbc:upperFluxBound="unlabelled_c_upper">
        <listOfReactants>
          <speciesReference species="SERu" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ULK1"/>
              <fbc:geneProductRef fbc:geneProduct="G_ULK2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ATG13"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATG101"/>
            <fbc:geneProductRef fbc:geneProduct="G_RB1CC1"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERc (abc) -> SERg (abc) -->
      <reaction id="tme_g" name="Serine uptake from the microenvironment, tumour" reversible="false" fast="false" fbc:lowerFluxBound="tme_g_lower" fbc:upperFluxBound="tme_g_upper">
        <listOfReactants>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC1A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC3A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A9"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC6A14"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A8"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC7A10"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC12A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A15"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC25A28"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC36A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A2"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A4"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A5"/>
            <fbc:geneProductRef fbc:geneProduct="G_SLC38A7"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERg (abc) -> -->
      <reaction id="ser_out_g" name="Serine use, tumour" reversible="false" fast="false" fbc:lowerFluxBound="ser_out_g_lower" fbc:upperFluxBound="ser_out_g_upper">
        <listOfReactants>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SDS"/>
            <fbc:geneProductRef fbc:geneProduct="G_SDSL"/>
            <fbc:geneProductRef fbc:geneProduct="G_SRR"/>
            <fbc:geneProductRef fbc:geneProduct="G_CBS"/>
            <fbc:and>
              <fbc:geneProductRef fbc:geneProduct="G_SPTLC1"/>
              <fbc:or>
                <fbc:geneProductRef fbc:geneProduct="G_SPTLC2"/>
                <fbc:geneProductRef fbc:geneProduct="G_SPTLC3"/>
              </fbc:or>
            </fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_SARS"/>
            <fbc:geneProductRef fbc:geneProduct="G_SARS2"/>
            <fbc:geneProductRef fbc:geneProduct="G_PTDSS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PTDSS2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERc (abc) -> -->
      <reaction id="ser_out_c" name="Serine use, cortex" reversible="false" fast="false" fbc:lowerFluxBound="ser_out_c_lower" fbc:upperFluxBound="ser_out_c_upper">
        <listOfReactants>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SDS"/>
            <fbc:geneProductRef fbc:geneProduct="G_SDSL"/>
            <fbc:geneProductRef fbc:geneProduct="G_SRR"/>
            <fbc:geneProductRef fbc:geneProduct="G_CBS"/>
            <fbc:and>
              <fbc:geneProductRef fbc:geneProduct="G_SPTLC1"/>
              <fbc:or>
                <fbc:geneProductRef fbc:geneProduct="G_SPTLC2"/>
                <fbc:geneProductRef fbc:geneProduct="G_SPTLC3"/>
              </fbc:or>
            </fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_SARS"/>
            <fbc:geneProductRef fbc:geneProduct="G_SARS2"/>
            <fbc:geneProductRef fbc:geneProduct="G_PTDSS1"/>
            <fbc:geneProductRef fbc:geneProduct="G_PTDSS2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERg (abc) <-> GLYg (ab) + MTHFg (c) -->
      <reaction id="shmt_g" name="Serine hydroxymethyltransferase, tumour" reversible="true" fast="false" fbc:lowerFluxBound="shmt_g_lower" fbc:upperFluxBound="shmt_g_upper">
        <annotation>
          <ft:flux exchange="0.5 0.9"/>
        </annotation>
        <listOfReactants>
          <speciesReference species="SERg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GLYg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
          <speciesReference species="MTHFg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="c"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- SERc (abc) <-> GLYc (ab) + MTHFc (c) -->
      <reaction id="shmt_c" name="Serine hydroxymethyltransferase, cortex" reversible="true" fast="false" fbc:lowerFluxBound="shmt_c_lower" fbc:upperFluxBound="shmt_c_upper">
        <annotation>
          <ft:flux exchange="0.5 0.9"/>
        </annotation>
        <listOfReactants>
          <speciesReference species="SERc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GLYc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
          <speciesReference species="MTHFc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="c"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT1"/>
            <fbc:geneProductRef fbc:geneProduct="G_SHMT2"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- GLYg (ab) -> MTHFg (b) + CO2 (a) -->
      <reaction id="gcs_g" name="Glycine cleavage, tumour" reversible="false" fast="false" fbc:lowerFluxBound="gcs_g_lower" fbc:upperFluxBound="gcs_g_upper">
        <listOfReactants>
          <speciesReference species="GLYg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="MTHFg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="b"/>
            </annotation>
          </speciesReference>
          <speciesReference species="CO2" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="a"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
      </reaction>
      <!-- GLYc (ab) -> MTHFc (b) + CO2 (a) -->
      <reaction id="gcs_c" name="Glycine cleavage, cortex" reversible="false" fast="false" fbc:lowerFluxBound="gcs_c_lower" fbc:upperFluxBound="gcs_c_upper">
        <listOfReactants>
          <speciesReference species="GLYc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="MTHFc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="b"/>
            </annotation>
          </speciesReference>
          <speciesReference species="CO2" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="a"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
      </reaction>
      <!-- MTHFg (a) -> -->
      <reaction id="mthf_out_g" name="One-carbon use, tumour" reversible="false" fast="false" fbc:lowerFluxBound="mthf_out_g_lower" fbc:upperFluxBound="mthf_out_g_upper">
        <listOfReactants>
          <speciesReference species="MTHFg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="a"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
      <!-- GLYg (ab) -> -->
      <reaction id="gly_out_g" name="Glycine use, tumour" reversible="false" fast="false" fbc:lowerFluxBound="gly_out_g_lower" fbc:upperFluxBound="gly_out_g_upper">
        <listOfReactants>
          <speciesReference species="GLYg" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
      <!-- MTHFc (a) -> -->
      <reaction id="mthf_out_c" name="One-carbon use, cortex" reversible="false" fast="false" fbc:lowerFluxBound="mthf_out_c_lower" fbc:upperFluxBound="mthf_out_c_upper">
        <listOfReactants>
          <speciesReference species="MTHFc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="a"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
      <!-- GLYc (ab) -> -->
      <reaction id="gly_out_c" name="Glycine use, cortex" reversible="false" fast="false" fbc:lowerFluxBound="gly_out_c_lower" fbc:upperFluxBound="gly_out_c_upper">
        <listOfReactants>
          <speciesReference species="GLYc" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
    </listOfReactions>
    <fbc:listOfGeneProducts>
      <fbc:geneProduct fbc:id="G_SLC1A4" fbc:label="SLC1A4"/>
      <fbc:geneProduct fbc:id="G_SLC1A5" fbc:label="SLC1A5"/>
      <fbc:geneProduct fbc:id="G_SLC3A2" fbc:label="SLC3A2"/>
      <fbc:geneProduct fbc:id="G_SLC6A9" fbc:label="SLC6A9"/>
      <fbc:geneProduct fbc:id="G_SLC6A14" fbc:label="SLC6A14"/>
      <fbc:geneProduct fbc:id="G_SLC7A8" fbc:label="SLC7A8"/>
      <fbc:geneProduct fbc:id="G_SLC7A10" fbc:label="SLC7A10"/>
      <fbc:geneProduct fbc:id="G_SLC12A4" fbc:label="SLC12A4"/>
      <fbc:geneProduct fbc:id="G_SLC25A1" fbc:label="SLC25A1"/>
      <fbc:geneProduct fbc:id="G_SLC25A15" fbc:label="SLC25A15"/>
      <fbc:geneProduct fbc:id="G_SLC25A28" fbc:label="SLC25A28"/>
      <fbc:geneProduct fbc:id="G_SLC36A1" fbc:label="SLC36A1"/>
      <fbc:geneProduct fbc:id="G_SLC38A1" fbc:label="SLC38A1"/>
      <fbc:geneProduct fbc:id="G_SLC38A2" fbc:label="SLC38A2"/>
      <fbc:geneProduct fbc:id="G_SLC38A4" fbc:label="SLC38A4"/>
      <fbc:geneProduct fbc:id="G_SLC38A5" fbc:label="SLC38A5"/>
      <fbc:geneProduct fbc:id="G_SLC38A7" fbc:label="SLC38A7"/>
      <fbc:geneProduct fbc:id="G_PHGDH" fbc:label="PHGDH"/>
      <fbc:geneProduct fbc:id="G_PSAT1" fbc:label="PSAT1"/>
      <fbc:geneProduct fbc:id="G_PSPH" fbc:label="PSPH"/>
      <fbc:geneProduct fbc:id="G_ULK1" fbc:label="ULK1"/>
      <fbc:geneProduct fbc:id="G_ULK2" fbc:label="ULK2"/>
      <fbc:geneProduct fbc:id="G_ATG13" fbc:label="ATG13"/>
      <fbc:geneProduct fbc:id="G_ATG101" fbc:label="ATG101">
        <annotation>
          <ft:gene synonyms="C12orf44"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_RB1CC1" fbc:label="RB1CC1"/>
      <fbc:geneProduct fbc:id="G_SHMT1" fbc:label="SHMT1"/>
      <fbc:geneProduct fbc:id="G_SHMT2" fbc:label="SHMT2"/>
      <fbc:geneProduct fbc:id="G_SDS" fbc:label="SDS"/>
      <fbc:geneProduct fbc:id="G_SDSL" fbc:label="SDSL"/>
      <fbc:geneProduct fbc:id="G_SRR" fbc:label="SRR"/>
      <fbc:geneProduct fbc:id="G_CBS" fbc:label="CBS"/>
      <fbc:geneProduct fbc:id="G_SPTLC1" fbc:label="SPTLC1"/>
      <fbc:geneProduct fbc:id="G_SPTLC2" fbc:label="SPTLC2"/>
      <fbc:geneProduct fbc:id="G_SPTLC3" fbc:label="SPTLC3"/>
      <fbc:geneProduct fbc:id="G_SARS" fbc:label="SARS" fbc:name="SARS1"/>
      <fbc:geneProduct fbc:id="G_SARS2" fbc:label="SARS2"/>
      <fbc:geneProduct fbc:id="G_PTDSS1" fbc:label="PTDSS1"/>
      <fbc:geneProduct fbc:id="G_PTDSS2" fbc:label="PTDSS2"/>
    </fbc:listOfGeneProducts>
    <layout:listOfLayouts xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
      <layout:layout layout:id="pathway_glyph" layout:name="Fluxtwin pathway">
        <layout:dimensions layout:width="900" layout:height="660"/>
        <layout:listOfCompartmentGlyphs>
          <layout:compartmentGlyph layout:id="tumour_glyph" layout:compartment="tumour">
            <layout:boundingBox>
              <layout:position layout:x="2" layout:y="140"/>
              <layout:dimensions layout:width="391" layout:height="470"/>
            </layout:boundingBox>
          </layout:compartmentGlyph>
          <layout:compartmentGlyph layout:id="cortex_glyph" layout:compartment="cortex">
            <layout:boundingBox>
              <layout:position layout:x="507" layout:y="140"/>
              <layout:dimensions layout:width="391" layout:height="470"/>
            </layout:boundingBox>
          </layout:compartmentGlyph>
          <layout:compartmentGlyph layout:id="plasma_glyph" layout:compartment="plasma">
            <layout:boundingBox>
              <layout:position layout:x="362" layout:y="15"/>
              <layout:dimensions layout:width="176" layout:height="140"/>
            </layout:boundingBox>
          </layout:compartmentGlyph>
        </layout:listOfCompartmentGlyphs>
        <layout:listOfSpeciesGlyphs>
          <layout:speciesGlyph layout:id="PGg_glyph" layout:species="PGg">
            <layout:boundingBox>
              <layout:position layout:x="32" layout:y="310"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SERg_glyph" layout:species="SERg">
            <layout:boundingBox>
              <layout:position layout:x="247" layout:y="310"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GLYg_glyph" layout:species="GLYg">
            <layout:boundingBox>
              <layout:position layout:x="32" layout:y="500"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="MTHFg_glyph" layout:species="MTHFg">
            <layout:boundingBox>
              <layout:position layout:x="247" layout:y="522"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="PGc_glyph" layout:species="PGc">
            <layout:boundingBox>
              <layout:position layout:x="752" layout:y="310"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SERc_glyph" layout:species="SERc">
            <layout:boundingBox>
              <layout:position layout:x="537" layout:y="310"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GLYc_glyph" layout:species="GLYc">
            <layout:boundingBox>
              <layout:position layout:x="752" layout:y="500"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="MTHFc_glyph" layout:species="MTHFc">
            <layout:boundingBox>
              <layout:position layout:x="537" layout:y="522"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="PGig_glyph" layout:species="PGig">
            <layout:boundingBox>
              <layout:position layout:x="32" layout:y="192"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="PGic_glyph" layout:species="PGic">
            <layout:boundingBox>
              <layout:position layout:x="752" layout:y="192"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SERp_glyph" layout:species="SERp">
            <layout:boundingBox>
              <layout:position layout:x="392" layout:y="45"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SERu_glyph" layout:species="SERu">
            <layout:boundingBox>
              <layout:position layout:x="270" layout:y="231"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SERu_glyph2" layout:species="SERu">
            <layout:boundingBox>
              <layout:position layout:x="690" layout:y="231"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="CO2_glyph" layout:species="CO2">
            <layout:boundingBox>
              <layout:position layout:x="228" layout:y="548"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="CO2_glyph2" layout:species="CO2">
            <layout:boundingBox>
              <layout:position layout:x="732" layout:y="548"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
        </layout:listOfSpeciesGlyphs>
        <layout:listOfReactionGlyphs>
          <layout:reactionGlyph layout:id="pg_in_g_glyph" layout:reaction="pg_in_g">
            <layout:boundingBox>
              <layout:position layout:x="85" layout:y="264"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pg_in_g_glyph2" layout:speciesGlyph="PGig_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="90" layout:y="269"/>
                      <layout:end layout:x="90" layout:y="210"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pg_in_g_glyph3" layout:speciesGlyph="PGg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="90" layout:y="269"/>
                      <layout:end layout:x="90" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="pg_in_c_glyph" layout:reaction="pg_in_c">
            <layout:boundingBox>
              <layout:position layout:x="805" layout:y="264"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="pg_in_c_glyph2" layout:speciesGlyph="PGic_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="810" layout:y="269"/>
                      <layout:end layout:x="810" layout:y="210"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="pg_in_c_glyph3" layout:speciesGlyph="PGc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="810" layout:y="269"/>
                      <layout:end layout:x="810" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="denovo_g_glyph" layout:reaction="denovo_g">
            <layout:boundingBox>
              <layout:position layout:x="193" layout:y="345"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="denovo_g_glyph2" layout:speciesGlyph="PGg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="198" layout:y="350"/>
                      <layout:end layout:x="90" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="denovo_g_glyph3" layout:speciesGlyph="SERg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="198" layout:y="350"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="denovo_c_glyph" layout:reaction="denovo_c">
            <layout:boundingBox>
              <layout:position layout:x="697" layout:y="345"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="denovo_c_glyph2" layout:speciesGlyph="PGc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="702" layout:y="350"/>
                      <layout:end layout:x="810" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="denovo_c_glyph3" layout:speciesGlyph="SERc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="702" layout:y="350"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="plasma_g_glyph" layout:reaction="plasma_g">
            <layout:boundingBox>
              <layout:position layout:x="338" layout:y="205"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="plasma_g_glyph2" layout:speciesGlyph="SERp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="343" layout:y="210"/>
                      <layout:end layout:x="450" layout:y="85"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="plasma_g_glyph3" layout:speciesGlyph="SERg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="343" layout:y="210"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="plasma_c_glyph" layout:reaction="plasma_c">
            <layout:boundingBox>
              <layout:position layout:x="552" layout:y="205"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="plasma_c_glyph2" layout:speciesGlyph="SERp_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="557" layout:y="210"/>
                      <layout:end layout:x="450" layout:y="85"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="plasma_c_glyph3" layout:speciesGlyph="SERc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="557" layout:y="210"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="unlabelled_g_glyph" layout:reaction="unlabelled_g">
            <layout:boundingBox>
              <layout:position layout:x="235" layout:y="250"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="unlabelled_g_glyph2" layout:speciesGlyph="SERu_glyph" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="240" layout:y="255"/>
                      <layout:end layout:x="300" layout:y="239"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="unlabelled_g_glyph3" layout:speciesGlyph="SERg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="240" layout:y="255"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="unlabelled_c_glyph" layout:reaction="unlabelled_c">
            <layout:boundingBox>
              <layout:position layout:x="655" layout:y="250"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="unlabelled_c_glyph2" layout:speciesGlyph="SERu_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="660" layout:y="255"/>
                      <layout:end layout:x="720" layout:y="239"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="unlabelled_c_glyph3" layout:speciesGlyph="SERc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="660" layout:y="255"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="tme_g_glyph" layout:reaction="tme_g">
            <layout:boundingBox>
              <layout:position layout:x="445" layout:y="345"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="tme_g_glyph2" layout:speciesGlyph="SERc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="350"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="tme_g_glyph3" layout:speciesGlyph="SERg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="350"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ser_out_g_glyph" layout:reaction="ser_out_g">
            <layout:boundingBox>
              <layout:position layout:x="355" layout:y="445"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ser_out_g_glyph2" layout:speciesGlyph="SERg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="360" layout:y="450"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ser_out_c_glyph" layout:reaction="ser_out_c">
            <layout:boundingBox>
              <layout:position layout:x="535" layout:y="445"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ser_out_c_glyph2" layout:speciesGlyph="SERc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="540" layout:y="450"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="shmt_g_glyph" layout:reaction="shmt_g">
            <layout:boundingBox>
              <layout:position layout:x="240" layout:y="440"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="shmt_g_glyph2" layout:speciesGlyph="SERg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="245" layout:y="445"/>
                      <layout:end layout:x="305" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_g_glyph3" layout:speciesGlyph="GLYg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="245" layout:y="445"/>
                      <layout:end layout:x="90" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_g_glyph4" layout:speciesGlyph="MTHFg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="245" layout:y="445"/>
                      <layout:end layout:x="305" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="shmt_c_glyph" layout:reaction="shmt_c">
            <layout:boundingBox>
              <layout:position layout:x="650" layout:y="440"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="shmt_c_glyph2" layout:speciesGlyph="SERc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="655" layout:y="445"/>
                      <layout:end layout:x="595" layout:y="350"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_c_glyph3" layout:speciesGlyph="GLYc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="655" layout:y="445"/>
                      <layout:end layout:x="810" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_c_glyph4" layout:speciesGlyph="MTHFc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="655" layout:y="445"/>
                      <layout:end layout:x="595" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gcs_g_glyph" layout:reaction="gcs_g">
            <layout:boundingBox>
              <layout:position layout:x="193" layout:y="535"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gcs_g_glyph2" layout:speciesGlyph="GLYg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="198" layout:y="540"/>
                      <layout:end layout:x="90" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_g_glyph3" layout:speciesGlyph="MTHFg_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="198" layout:y="540"/>
                      <layout:end layout:x="305" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_g_glyph4" layout:speciesGlyph="CO2_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="198" layout:y="540"/>
                      <layout:end layout:x="258" layout:y="556"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gcs_c_glyph" layout:reaction="gcs_c">
            <layout:boundingBox>
              <layout:position layout:x="697" layout:y="535"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gcs_c_glyph2" layout:speciesGlyph="GLYc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="702" layout:y="540"/>
                      <layout:end layout:x="810" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_c_glyph3" layout:speciesGlyph="MTHFc_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="702" layout:y="540"/>
                      <layout:end layout:x="595" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_c_glyph4" layout:speciesGlyph="CO2_glyph2" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="702" layout:y="540"/>
                      <layout:end layout:x="762" layout:y="556"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="mthf_out_g_glyph" layout:reaction="mthf_out_g">
            <layout:boundingBox>
              <layout:position layout:x="300" layout:y="605"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="mthf_out_g_glyph2" layout:speciesGlyph="MTHFg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="305" layout:y="610"/>
                      <layout:end layout:x="305" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gly_out_g_glyph" layout:reaction="gly_out_g">
            <layout:boundingBox>
              <layout:position layout:x="85" layout:y="625"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gly_out_g_glyph2" layout:speciesGlyph="GLYg_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="90" layout:y="630"/>
                      <layout:end layout:x="90" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="mthf_out_c_glyph" layout:reaction="mthf_out_c">
            <layout:boundingBox>
              <layout:position layout:x="590" layout:y="605"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="mthf_out_c_glyph2" layout:speciesGlyph="MTHFc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="595" layout:y="610"/>
                      <layout:end layout:x="595" layout:y="540"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gly_out_c_glyph" layout:reaction="gly_out_c">
            <layout:boundingBox>
              <layout:position layout:x="805" layout:y="625"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gly_out_c_glyph2" layout:speciesGlyph="GLYc_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="810" layout:y="630"/>
                      <layout:end layout:x="810" layout:y="540"/>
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
