<?xml version="1.0" encoding="UTF-8"?>
<sbml xmlns="http://www.sbml.org/sbml/level3/version1/core" xmlns:fbc="http://www.sbml.org/sbml/level3/version1/fbc/version2" xmlns:ft="urn:fluxtwin:model:1" xmlns:layout="http://www.sbml.org/sbml/level3/version1/layout/version1" level="3" version="1" fbc:required="false" layout:required="false">
  <model id="purine" name="Purine" fbc:strict="true">
    <annotation>
      <ft:study tracer="[U-13C]glucose" hours="2 4" fluxUnit="pmol/mg/h" poolUnit="pmol/mg" exchangeScale="200" paperImputes="true" description="Whether a tumour makes its GMP de novo or salvages it from guanine.">
        <ft:group id="tumour_gmp" name="Tumour GMP">
          <ft:source reaction="gmp_denovo" name="De novo" hypothesis="A tumour that makes most of its GMP de novo, through IMPDH, may respond to an IMPDH inhibitor such as mycophenolate mofetil (after Meghdadi et al., doi 10.1016/j.cmet.2025.10.022)."/>
          <ft:source reaction="gmp_salvage" name="Salvage"/>
        </ft:group>
        <ft:cellType id="m" name="Myeloid" compartment="tumour" synonyms="Macrophage,Microglia,Monocyte,TAM"/>
        <ft:cellType id="g" name="Neoplastic" compartment="tumour" synonyms="Invading neoplastic,Malignant,Tumour,Tumor,Cancer,Glioma"/>
        <ft:cellStep id="denovo_IMP_m" type="m" reaction="imp_denovo" label="DN"/>
        <ft:cellStep id="HPX_IMP_m" type="m" reaction="imp_salvage"/>
        <ft:cellStep id="IMP_INO_m" type="m" reaction="imp_ino"/>
        <ft:cellStep id="IMP_AMP_m" type="m" reaction="imp_amp"/>
        <ft:cellStep id="AMP_IMP_m" type="m" reaction="amp_imp"/>
        <ft:cellStep id="IMP_GMP_m" type="m" reaction="gmp_denovo"/>
        <ft:cellStep id="ADE_AMP_m" type="m" reaction="ade_amp"/>
        <ft:cellStep id="AMP_out_m" type="m" reaction="amp_out"/>
        <ft:cellStep id="ADE_INO_m" type="m" reaction="ade_ino"/>
        <ft:cellStep id="INO_HPX_m" type="m" reaction="ino_out"/>
        <ft:cellStep id="HPX_INO_m" type="m" reaction="ino_salvage"/>
        <ft:cellStep id="GMP_GDP_m" type="m" reaction="gmp_gdp"/>
        <ft:cellStep id="GMP_GUO_m" type="m" reaction="gmp_guo"/>
        <ft:cellStep id="GUA_GMP_m" type="m" reaction="gmp_salvage"/>
        <ft:cellStep id="GUO_GUA_m" type="m" reaction="guo_out"/>
        <ft:cellStep id="GUA_GUO_m" type="m" reaction="guo_salvage"/>
        <ft:cellStep id="GDP_out_m" type="m" reaction="gdp_out"/>
        <ft:cellStep id="denovo_IMP_g" type="g" reaction="imp_denovo" label="DN"/>
        <ft:cellStep id="HPX_IMP_g" type="g" reaction="imp_salvage"/>
        <ft:cellStep id="IMP_INO_g" type="g" reaction="imp_ino"/>
        <ft:cellStep id="IMP_AMP_g" type="g" reaction="imp_amp"/>
        <ft:cellStep id="AMP_IMP_g" type="g" reaction="amp_imp"/>
        <ft:cellStep id="IMP_GMP_g" type="g" reaction="gmp_denovo"/>
        <ft:cellStep id="ADE_AMP_g" type="g" reaction="ade_amp"/>
        <ft:cellStep id="AMP_out_g" type="g" reaction="amp_out"/>
        <ft:cellStep id="ADE_INO_g" type="g" reaction="ade_ino"/>
        <ft:cellStep id="INO_HPX_g" type="g" reaction="ino_out"/>
        <ft:cellStep id="HPX_INO_g" type="g" reaction="ino_salvage"/>
        <ft:cellStep id="GMP_GDP_g" type="g" reaction="gmp_gdp"/>
        <ft:cellStep id="GMP_GUO_g" type="g" reaction="gmp_guo"/>
        <ft:cellStep id="GUA_GMP_g" type="g" reaction="gmp_salvage"/>
        <ft:cellStep id="GUO_GUA_g" type="g" reaction="guo_out"/>
        <ft:cellStep id="GUA_GUO_g" type="g" reaction="guo_salvage"/>
        <ft:cellStep id="GDP_out_g" type="g" reaction="gdp_out"/>
        <ft:cellBalance id="IMP_m" type="m" species="IMP"/>
        <ft:cellBalance id="AMP_m" type="m" species="AMP"/>
        <ft:cellBalance id="GMP_m" type="m" species="GMP"/>
        <ft:cellBalance id="GDP_m" type="m" species="GDP"/>
        <ft:cellBalance id="INO_m" type="m" species="INO"/>
        <ft:cellBalance id="GUO_m" type="m" species="GUO"/>
        <ft:cellBalance id="IMP_g" type="g" species="IMP"/>
        <ft:cellBalance id="AMP_g" type="g" species="AMP"/>
        <ft:cellBalance id="GMP_g" type="g" species="GMP"/>
        <ft:cellBalance id="GDP_g" type="g" species="GDP"/>
        <ft:cellBalance id="INO_g" type="g" species="INO"/>
        <ft:cellBalance id="GUO_g" type="g" species="GUO"/>
      </ft:study>
    </annotation>
    <listOfCompartments>
      <compartment id="tumour" name="Tumour" constant="true"/>
    </listOfCompartments>
    <listOfSpecies>
      <species id="GLY" name="Glycine" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="2" pool="400 800">
            <ft:synonym name="GLYg"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="MTHF" name="Methylene-THF" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="1" pool="1 1"/>
        </annotation>
      </species>
      <species id="IMP" name="IMP" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="30 150" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="GMP" name="GMP" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="1 200" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="GDP" name="GDP" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="1 70" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="GUO" name="Guanosine" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="10 100" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="INO" name="Inosine" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="50 110" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="AMP" name="AMP" compartment="tumour" boundaryCondition="false" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10" pool="10 110" measured="true" masses="6"/>
        </annotation>
      </species>
      <species id="SER" name="Serine" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="3" measured="true">
            <ft:form mass="1" atoms="c" fraction="0.04 0.2"/>
            <ft:form mass="2" atoms="ab" fraction="0 0.08"/>
            <ft:form mass="3" atoms="abc" fraction="0 0.12"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="R5P" name="Ribose 5-P" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="5" measured="true">
            <ft:form mass="1" fraction="0 0.06"/>
            <ft:form mass="2" fraction="0 0.08"/>
            <ft:form mass="3" fraction="0 0.12"/>
            <ft:form mass="4" fraction="0 0.03"/>
            <ft:form mass="5" fraction="0 0.08"/>
          </ft:metabolite>
        </annotation>
      </species>
      <species id="HPX" name="Hypoxanthine" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="5"/>
        </annotation>
      </species>
      <species id="GUA" name="Guanine" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="5"/>
        </annotation>
      </species>
      <species id="ADE" name="Adenosine" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="10"/>
        </annotation>
      </species>
      <species id="CO2" name="CO2" compartment="tumour" boundaryCondition="true" hasOnlySubstanceUnits="false" constant="false">
        <annotation>
          <ft:metabolite atoms="1"/>
        </annotation>
      </species>
    </listOfSpecies>
    <listOfParameters>
      <parameter id="shmt_lower" value="100" constant="true"/>
      <parameter id="shmt_upper" value="800" constant="true"/>
      <parameter id="gcs_lower" value="0.01" constant="true"/>
      <parameter id="gcs_upper" value="100" constant="true"/>
      <parameter id="mthf_out_lower" value="100" constant="true"/>
      <parameter id="mthf_out_upper" value="900" constant="true"/>
      <parameter id="gly_out_lower" value="100" constant="true"/>
      <parameter id="gly_out_upper" value="800" constant="true"/>
      <parameter id="imp_denovo_lower" value="0.01" constant="true"/>
      <parameter id="imp_denovo_upper" value="50" constant="true"/>
      <parameter id="imp_salvage_lower" value="0.01" constant="true"/>
      <parameter id="imp_salvage_upper" value="300" constant="true"/>
      <parameter id="gmp_denovo_lower" value="0.01" constant="true"/>
      <parameter id="gmp_denovo_upper" value="200" constant="true"/>
      <parameter id="gmp_salvage_lower" value="0.01" constant="true"/>
      <parameter id="gmp_salvage_upper" value="200" constant="true"/>
      <parameter id="gmp_gdp_lower" value="10" constant="true"/>
      <parameter id="gmp_gdp_upper" value="400" constant="true"/>
      <parameter id="gdp_out_lower" value="10" constant="true"/>
      <parameter id="gdp_out_upper" value="400" constant="true"/>
      <parameter id="gmp_guo_lower" value="0.01" constant="true"/>
      <parameter id="gmp_guo_upper" value="200" constant="true"/>
      <parameter id="guo_salvage_lower" value="0.01" constant="true"/>
      <parameter id="guo_salvage_upper" value="200" constant="true"/>
      <parameter id="guo_out_lower" value="0.01" constant="true"/>
      <parameter id="guo_out_upper" value="400" constant="true"/>
      <parameter id="imp_ino_lower" value="0.01" constant="true"/>
      <parameter id="imp_ino_upper" value="200" constant="true"/>
      <parameter id="imp_amp_lower" value="0.01" constant="true"/>
      <parameter id="imp_amp_upper" value="200" constant="true"/>
      <parameter id="amp_imp_lower" value="0.01" constant="true"/>
      <parameter id="amp_imp_upper" value="50" constant="true"/>
      <parameter id="ino_salvage_lower" value="0.01" constant="true"/>
      <parameter id="ino_salvage_upper" value="300" constant="true"/>
      <parameter id="ino_out_lower" value="0.01" constant="true"/>
      <parameter id="ino_out_upper" value="600" constant="true"/>
      <parameter id="ade_amp_lower" value="0.01" constant="true"/>
      <parameter id="ade_amp_upper" value="100" constant="true"/>
      <parameter id="ade_ino_lower" value="0.01" constant="true"/>
      <parameter id="ade_ino_upper" value="100" constant="true"/>
      <parameter id="amp_out_lower" value="0.01" constant="true"/>
      <parameter id="amp_out_upper" value="300" constant="true"/>
    </listOfParameters>
    <listOfReactions>
      <!-- SER (abc) <-> GLY (ab) + MTHF (c) -->
      <reaction id="shmt" name="Serine hydroxymethyltransferase" reversible="true" fast="false" fbc:lowerFluxBound="shmt_lower" fbc:upperFluxBound="shmt_upper">
        <annotation>
          <ft:flux exchange="0.5 0.9"/>
        </annotation>
        <listOfReactants>
          <speciesReference species="SER" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abc"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GLY" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
          <speciesReference species="MTHF" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="c"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
      </reaction>
      <!-- GLY (ab) -> MTHF (b) + CO2 (a) -->
      <reaction id="gcs" name="Glycine cleavage" reversible="false" fast="false" fbc:lowerFluxBound="gcs_lower" fbc:upperFluxBound="gcs_upper">
        <listOfReactants>
          <speciesReference species="GLY" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="MTHF" stoichiometry="1" constant="true">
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
      <!-- MTHF (a) -> -->
      <reaction id="mthf_out" name="One-carbon use" reversible="false" fast="false" fbc:lowerFluxBound="mthf_out_lower" fbc:upperFluxBound="mthf_out_upper">
        <listOfReactants>
          <speciesReference species="MTHF" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="a"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
      <!-- GLY (ab) -> -->
      <reaction id="gly_out" name="Glycine use" reversible="false" fast="false" fbc:lowerFluxBound="gly_out_lower" fbc:upperFluxBound="gly_out_upper">
        <listOfReactants>
          <speciesReference species="GLY" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="ab"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
      </reaction>
      <!-- R5P (abcde) + {GLY} (fg) + {MTHF} (h) + {MTHF} (i) + CO2 (j) -> IMP (abcdefghij) -->
      <reaction id="imp_denovo" name="De novo IMP synthesis" reversible="false" fast="false" fbc:lowerFluxBound="imp_denovo_lower" fbc:upperFluxBound="imp_denovo_upper">
        <listOfReactants>
          <speciesReference species="R5P" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcde" position="1"/>
            </annotation>
          </speciesReference>
          <speciesReference species="CO2" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="j" position="5"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij" position="6"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <listOfModifiers>
          <modifierSpeciesReference species="GLY">
            <annotation>
              <ft:participant atoms="fg" amount="1" position="2"/>
            </annotation>
          </modifierSpeciesReference>
          <modifierSpeciesReference species="MTHF">
            <annotation>
              <ft:participant atoms="h" amount="1" position="3"/>
            </annotation>
          </modifierSpeciesReference>
          <modifierSpeciesReference species="MTHF">
            <annotation>
              <ft:participant atoms="i" amount="1" position="4"/>
            </annotation>
          </modifierSpeciesReference>
        </listOfModifiers>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_PRPS1"/>
              <fbc:geneProductRef fbc:geneProduct="G_PRPS1L1"/>
              <fbc:geneProductRef fbc:geneProduct="G_PRPS2"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PPAT"/>
            <fbc:geneProductRef fbc:geneProduct="G_GART"/>
            <fbc:geneProductRef fbc:geneProduct="G_PFAS"/>
            <fbc:geneProductRef fbc:geneProduct="G_PAICS"/>
            <fbc:geneProductRef fbc:geneProduct="G_ADSL"/>
            <fbc:geneProductRef fbc:geneProduct="G_ATIC"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- R5P (abcde) + HPX (fghij) -> IMP (abcdefghij) -->
      <reaction id="imp_salvage" name="Hypoxanthine salvage to IMP" reversible="false" fast="false" fbc:lowerFluxBound="imp_salvage_lower" fbc:upperFluxBound="imp_salvage_upper">
        <listOfReactants>
          <speciesReference species="R5P" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcde"/>
            </annotation>
          </speciesReference>
          <speciesReference species="HPX" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="fghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_HPRT1"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- IMP (abcdefghij) -> GMP (abcdefghij) -->
      <reaction id="gmp_denovo" name="De novo GMP synthesis (IMPDH)" reversible="false" fast="false" fbc:lowerFluxBound="gmp_denovo_lower" fbc:upperFluxBound="gmp_denovo_upper">
        <listOfReactants>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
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
      <!-- R5P (abcde) + GUA (fghij) -> GMP (abcdefghij) -->
      <reaction id="gmp_salvage" name="Guanine salvage to GMP (HPRT1)" reversible="false" fast="false" fbc:lowerFluxBound="gmp_salvage_lower" fbc:upperFluxBound="gmp_salvage_upper">
        <listOfReactants>
          <speciesReference species="R5P" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcde"/>
            </annotation>
          </speciesReference>
          <speciesReference species="GUA" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="fghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_HPRT1"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- GMP (abcdefghij) -> GDP (abcdefghij) -->
      <reaction id="gmp_gdp" name="GMP to GDP" reversible="false" fast="false" fbc:lowerFluxBound="gmp_gdp_lower" fbc:upperFluxBound="gmp_gdp_upper">
        <listOfReactants>
          <speciesReference species="GMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GDP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_GUK1"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- GDP (abcdefghij) -> -->
      <reaction id="gdp_out" name="GDP use" reversible="false" fast="false" fbc:lowerFluxBound="gdp_out_lower" fbc:upperFluxBound="gdp_out_upper">
        <listOfReactants>
          <speciesReference species="GDP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:and>
              <fbc:geneProductRef fbc:geneProduct="G_RRM1"/>
              <fbc:or>
                <fbc:geneProductRef fbc:geneProduct="G_RRM2"/>
                <fbc:geneProductRef fbc:geneProduct="G_RRM2B"/>
              </fbc:or>
            </fbc:and>
            <fbc:geneProductRef fbc:geneProduct="G_NME1"/>
            <fbc:geneProductRef fbc:geneProduct="G_NME2"/>
            <fbc:geneProductRef fbc:geneProduct="G_NME3"/>
            <fbc:geneProductRef fbc:geneProduct="G_NME4"/>
            <fbc:geneProductRef fbc:geneProduct="G_NME6"/>
            <fbc:geneProductRef fbc:geneProduct="G_NME7"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK9"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- GMP (abcdefghij) -> GUO (abcdefghij) -->
      <reaction id="gmp_guo" name="GMP to guanosine" reversible="false" fast="false" fbc:lowerFluxBound="gmp_guo_lower" fbc:upperFluxBound="gmp_guo_upper">
        <listOfReactants>
          <speciesReference species="GMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GUO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C1A"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C1B"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C2"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5DC4"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5E"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5M"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- R5P (abcde) + GUA (fghij) -> GUO (abcdefghij) -->
      <reaction id="guo_salvage" name="Guanine salvage to guanosine" reversible="false" fast="false" fbc:lowerFluxBound="guo_salvage_lower" fbc:upperFluxBound="guo_salvage_upper">
        <listOfReactants>
          <speciesReference species="R5P" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcde"/>
            </annotation>
          </speciesReference>
          <speciesReference species="GUA" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="fghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="GUO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PNP"/>
            <fbc:geneProductRef fbc:geneProduct="G_LACC1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- GUO (abcdefghij) -> -->
      <reaction id="guo_out" name="Guanosine use" reversible="false" fast="false" fbc:lowerFluxBound="guo_out_lower" fbc:upperFluxBound="guo_out_upper">
        <listOfReactants>
          <speciesReference species="GUO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PNP"/>
            <fbc:geneProductRef fbc:geneProduct="G_LACC1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- IMP (abcdefghij) -> INO (abcdefghij) -->
      <reaction id="imp_ino" name="IMP to inosine" reversible="false" fast="false" fbc:lowerFluxBound="imp_ino_lower" fbc:upperFluxBound="imp_ino_upper">
        <listOfReactants>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="INO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C1A"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C1B"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5C2"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5DC4"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5E"/>
            <fbc:geneProductRef fbc:geneProduct="G_NT5M"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- IMP (abcdefghij) -> AMP (abcdefghij) -->
      <reaction id="imp_amp" name="IMP to AMP" reversible="false" fast="false" fbc:lowerFluxBound="imp_amp_lower" fbc:upperFluxBound="imp_amp_upper">
        <listOfReactants>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="AMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:and>
            <fbc:or>
              <fbc:geneProductRef fbc:geneProduct="G_ADSS"/>
              <fbc:geneProductRef fbc:geneProduct="G_ADSSL1"/>
            </fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ADSL"/>
          </fbc:and>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- AMP (abcdefghij) -> IMP (abcdefghij) -->
      <reaction id="amp_imp" name="AMP to IMP" reversible="false" fast="false" fbc:lowerFluxBound="amp_imp_lower" fbc:upperFluxBound="amp_imp_upper">
        <listOfReactants>
          <speciesReference species="AMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="IMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_AMPD1"/>
            <fbc:geneProductRef fbc:geneProduct="G_AMPD2"/>
            <fbc:geneProductRef fbc:geneProduct="G_AMPD3"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- R5P (abcde) + HPX (fghij) -> INO (abcdefghij) -->
      <reaction id="ino_salvage" name="Hypoxanthine salvage to inosine" reversible="false" fast="false" fbc:lowerFluxBound="ino_salvage_lower" fbc:upperFluxBound="ino_salvage_upper">
        <listOfReactants>
          <speciesReference species="R5P" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcde"/>
            </annotation>
          </speciesReference>
          <speciesReference species="HPX" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="fghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="INO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PNP"/>
            <fbc:geneProductRef fbc:geneProduct="G_LACC1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- INO (abcdefghij) -> -->
      <reaction id="ino_out" name="Inosine use" reversible="false" fast="false" fbc:lowerFluxBound="ino_out_lower" fbc:upperFluxBound="ino_out_upper">
        <listOfReactants>
          <speciesReference species="INO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_PNP"/>
            <fbc:geneProductRef fbc:geneProduct="G_LACC1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- ADE (abcdefghij) -> AMP (abcdefghij) -->
      <reaction id="ade_amp" name="Adenosine to AMP" reversible="false" fast="false" fbc:lowerFluxBound="ade_amp_lower" fbc:upperFluxBound="ade_amp_upper">
        <listOfReactants>
          <speciesReference species="ADE" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="AMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:geneProductRef fbc:geneProduct="G_ADK"/>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- ADE (abcdefghij) -> INO (abcdefghij) -->
      <reaction id="ade_ino" name="Adenosine to inosine" reversible="false" fast="false" fbc:lowerFluxBound="ade_ino_lower" fbc:upperFluxBound="ade_ino_upper">
        <listOfReactants>
          <speciesReference species="ADE" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <listOfProducts>
          <speciesReference species="INO" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfProducts>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_ADA"/>
            <fbc:geneProductRef fbc:geneProduct="G_ADA2"/>
            <fbc:geneProductRef fbc:geneProduct="G_LACC1"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
      <!-- AMP (abcdefghij) -> -->
      <reaction id="amp_out" name="AMP use" reversible="false" fast="false" fbc:lowerFluxBound="amp_out_lower" fbc:upperFluxBound="amp_out_upper">
        <listOfReactants>
          <speciesReference species="AMP" stoichiometry="1" constant="true">
            <annotation>
              <ft:participant atoms="abcdefghij"/>
            </annotation>
          </speciesReference>
        </listOfReactants>
        <fbc:geneProductAssociation>
          <fbc:or>
            <fbc:geneProductRef fbc:geneProduct="G_AK1"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK2"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK3"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK4"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK5"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK6"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK7"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK8"/>
            <fbc:geneProductRef fbc:geneProduct="G_AK9"/>
          </fbc:or>
        </fbc:geneProductAssociation>
      </reaction>
    </listOfReactions>
    <fbc:listOfGeneProducts>
      <fbc:geneProduct fbc:id="G_PRPS1" fbc:label="PRPS1"/>
      <fbc:geneProduct fbc:id="G_PRPS1L1" fbc:label="PRPS1L1"/>
      <fbc:geneProduct fbc:id="G_PRPS2" fbc:label="PRPS2"/>
      <fbc:geneProduct fbc:id="G_PPAT" fbc:label="PPAT"/>
      <fbc:geneProduct fbc:id="G_GART" fbc:label="GART"/>
      <fbc:geneProduct fbc:id="G_PFAS" fbc:label="PFAS"/>
      <fbc:geneProduct fbc:id="G_PAICS" fbc:label="PAICS"/>
      <fbc:geneProduct fbc:id="G_ADSL" fbc:label="ADSL"/>
      <fbc:geneProduct fbc:id="G_ATIC" fbc:label="ATIC"/>
      <fbc:geneProduct fbc:id="G_HPRT1" fbc:label="HPRT1"/>
      <fbc:geneProduct fbc:id="G_NT5C" fbc:label="NT5C"/>
      <fbc:geneProduct fbc:id="G_NT5C1A" fbc:label="NT5C1A"/>
      <fbc:geneProduct fbc:id="G_NT5C1B" fbc:label="NT5C1B"/>
      <fbc:geneProduct fbc:id="G_NT5C2" fbc:label="NT5C2"/>
      <fbc:geneProduct fbc:id="G_NT5DC4" fbc:label="NT5DC4"/>
      <fbc:geneProduct fbc:id="G_NT5E" fbc:label="NT5E"/>
      <fbc:geneProduct fbc:id="G_NT5M" fbc:label="NT5M"/>
      <fbc:geneProduct fbc:id="G_ADSS" fbc:label="ADSS" fbc:name="ADSS2"/>
      <fbc:geneProduct fbc:id="G_ADSSL1" fbc:label="ADSSL1" fbc:name="ADSS1"/>
      <fbc:geneProduct fbc:id="G_AMPD1" fbc:label="AMPD1"/>
      <fbc:geneProduct fbc:id="G_AMPD2" fbc:label="AMPD2"/>
      <fbc:geneProduct fbc:id="G_AMPD3" fbc:label="AMPD3"/>
      <fbc:geneProduct fbc:id="G_IMPDH1" fbc:label="IMPDH1"/>
      <fbc:geneProduct fbc:id="G_IMPDH2" fbc:label="IMPDH2"/>
      <fbc:geneProduct fbc:id="G_GMPS" fbc:label="GMPS"/>
      <fbc:geneProduct fbc:id="G_ADK" fbc:label="ADK"/>
      <fbc:geneProduct fbc:id="G_AK1" fbc:label="AK1"/>
      <fbc:geneProduct fbc:id="G_AK2" fbc:label="AK2"/>
      <fbc:geneProduct fbc:id="G_AK3" fbc:label="AK3"/>
      <fbc:geneProduct fbc:id="G_AK4" fbc:label="AK4"/>
      <fbc:geneProduct fbc:id="G_AK5" fbc:label="AK5"/>
      <fbc:geneProduct fbc:id="G_AK6" fbc:label="AK6"/>
      <fbc:geneProduct fbc:id="G_AK7" fbc:label="AK7"/>
      <fbc:geneProduct fbc:id="G_AK8" fbc:label="AK8"/>
      <fbc:geneProduct fbc:id="G_AK9" fbc:label="AK9">
        <annotation>
          <ft:gene synonyms="AKD1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_ADA" fbc:label="ADA"/>
      <fbc:geneProduct fbc:id="G_ADA2" fbc:label="ADA2">
        <annotation>
          <ft:gene synonyms="CECR1"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_LACC1" fbc:label="LACC1">
        <annotation>
          <ft:gene synonyms="C13orf31"/>
        </annotation>
      </fbc:geneProduct>
      <fbc:geneProduct fbc:id="G_PNP" fbc:label="PNP"/>
      <fbc:geneProduct fbc:id="G_GUK1" fbc:label="GUK1"/>
      <fbc:geneProduct fbc:id="G_RRM1" fbc:label="RRM1"/>
      <fbc:geneProduct fbc:id="G_RRM2" fbc:label="RRM2"/>
      <fbc:geneProduct fbc:id="G_RRM2B" fbc:label="RRM2B"/>
      <fbc:geneProduct fbc:id="G_NME1" fbc:label="NME1"/>
      <fbc:geneProduct fbc:id="G_NME2" fbc:label="NME2"/>
      <fbc:geneProduct fbc:id="G_NME3" fbc:label="NME3"/>
      <fbc:geneProduct fbc:id="G_NME4" fbc:label="NME4"/>
      <fbc:geneProduct fbc:id="G_NME6" fbc:label="NME6"/>
      <fbc:geneProduct fbc:id="G_NME7" fbc:label="NME7"/>
      <fbc:geneProduct fbc:id="G_SLC28A1" fbc:label="SLC28A1"/>
      <fbc:geneProduct fbc:id="G_SLC28A2" fbc:label="SLC28A2"/>
      <fbc:geneProduct fbc:id="G_SLC28A3" fbc:label="SLC28A3"/>
      <fbc:geneProduct fbc:id="G_SLC29A1" fbc:label="SLC29A1"/>
      <fbc:geneProduct fbc:id="G_SLC29A2" fbc:label="SLC29A2"/>
      <fbc:geneProduct fbc:id="G_SLC29A3" fbc:label="SLC29A3"/>
      <fbc:geneProduct fbc:id="G_SLC43A3" fbc:label="SLC43A3"/>
    </fbc:listOfGeneProducts>
    <layout:listOfLayouts xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance">
      <layout:layout layout:id="pathway_glyph" layout:name="Fluxtwin pathway">
        <layout:dimensions layout:width="970" layout:height="700"/>
        <layout:listOfCompartmentGlyphs>
          <layout:compartmentGlyph layout:id="tumour_glyph" layout:compartment="tumour">
            <layout:boundingBox>
              <layout:position layout:x="122" layout:y="15"/>
              <layout:dimensions layout:width="846" layout:height="635"/>
            </layout:boundingBox>
          </layout:compartmentGlyph>
        </layout:listOfCompartmentGlyphs>
        <layout:listOfSpeciesGlyphs>
          <layout:speciesGlyph layout:id="GLY_glyph" layout:species="GLY">
            <layout:boundingBox>
              <layout:position layout:x="277" layout:y="197"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="MTHF_glyph" layout:species="MTHF">
            <layout:boundingBox>
              <layout:position layout:x="507" layout:y="197"/>
              <layout:dimensions layout:width="116" layout:height="36"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="IMP_glyph" layout:species="IMP">
            <layout:boundingBox>
              <layout:position layout:x="392" layout:y="370"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GMP_glyph" layout:species="GMP">
            <layout:boundingBox>
              <layout:position layout:x="632" layout:y="370"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GDP_glyph" layout:species="GDP">
            <layout:boundingBox>
              <layout:position layout:x="822" layout:y="370"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GUO_glyph" layout:species="GUO">
            <layout:boundingBox>
              <layout:position layout:x="632" layout:y="540"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="INO_glyph" layout:species="INO">
            <layout:boundingBox>
              <layout:position layout:x="272" layout:y="540"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="AMP_glyph" layout:species="AMP">
            <layout:boundingBox>
              <layout:position layout:x="152" layout:y="370"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="SER_glyph" layout:species="SER">
            <layout:boundingBox>
              <layout:position layout:x="392" layout:y="45"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="152" layout:y="45"/>
              <layout:dimensions layout:width="116" layout:height="80"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="CO2_glyph" layout:species="CO2">
            <layout:boundingBox>
              <layout:position layout:x="480" layout:y="223"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph2" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="480" layout:y="281"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="CO2_glyph2" layout:species="CO2">
            <layout:boundingBox>
              <layout:position layout:x="480" layout:y="345"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph3" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="565" layout:y="481"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="HPX_glyph" layout:species="HPX">
            <layout:boundingBox>
              <layout:position layout:x="565" layout:y="497"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph4" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="720" layout:y="271"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GUA_glyph" layout:species="GUA">
            <layout:boundingBox>
              <layout:position layout:x="720" layout:y="287"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph5" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="845" layout:y="556"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="GUA_glyph2" layout:species="GUA">
            <layout:boundingBox>
              <layout:position layout:x="845" layout:y="572"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="R5P_glyph6" layout:species="R5P">
            <layout:boundingBox>
              <layout:position layout:x="485" layout:y="556"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="HPX_glyph2" layout:species="HPX">
            <layout:boundingBox>
              <layout:position layout:x="485" layout:y="572"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ADE_glyph" layout:species="ADE">
            <layout:boundingBox>
              <layout:position layout:x="240" layout:y="286"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
          <layout:speciesGlyph layout:id="ADE_glyph2" layout:species="ADE">
            <layout:boundingBox>
              <layout:position layout:x="245" layout:y="556"/>
              <layout:dimensions layout:width="60" layout:height="16"/>
            </layout:boundingBox>
          </layout:speciesGlyph>
        </layout:listOfSpeciesGlyphs>
        <layout:listOfReactionGlyphs>
          <layout:reactionGlyph layout:id="shmt_glyph" layout:reaction="shmt">
            <layout:boundingBox>
              <layout:position layout:x="445" layout:y="145"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph2" layout:speciesGlyph="SER_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="150"/>
                      <layout:end layout:x="450" layout:y="85"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph3" layout:speciesGlyph="GLY_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="150"/>
                      <layout:end layout:x="335" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="shmt_glyph4" layout:speciesGlyph="MTHF_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="150"/>
                      <layout:end layout:x="565" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gcs_glyph" layout:reaction="gcs">
            <layout:boundingBox>
              <layout:position layout:x="445" layout:y="210"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gcs_glyph2" layout:speciesGlyph="GLY_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="215"/>
                      <layout:end layout:x="335" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_glyph3" layout:speciesGlyph="MTHF_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="215"/>
                      <layout:end layout:x="565" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gcs_glyph4" layout:speciesGlyph="CO2_glyph" layout:role="sideproduct">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="215"/>
                      <layout:end layout:x="510" layout:y="231"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="mthf_out_glyph" layout:reaction="mthf_out">
            <layout:boundingBox>
              <layout:position layout:x="675" layout:y="210"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="mthf_out_glyph2" layout:speciesGlyph="MTHF_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="680" layout:y="215"/>
                      <layout:end layout:x="565" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gly_out_glyph" layout:reaction="gly_out">
            <layout:boundingBox>
              <layout:position layout:x="215" layout:y="210"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gly_out_glyph2" layout:speciesGlyph="GLY_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="220" layout:y="215"/>
                      <layout:end layout:x="335" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="imp_denovo_glyph" layout:reaction="imp_denovo">
            <layout:boundingBox>
              <layout:position layout:x="445" layout:y="300"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph2" layout:speciesGlyph="R5P_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="510" layout:y="289"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph3" layout:speciesGlyph="GLY_glyph" layout:role="modifier">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="335" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph4" layout:speciesGlyph="MTHF_glyph" layout:role="modifier">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="565" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph5" layout:speciesGlyph="MTHF_glyph" layout:role="modifier">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="565" layout:y="215"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph6" layout:speciesGlyph="CO2_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="510" layout:y="353"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_denovo_glyph7" layout:speciesGlyph="IMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="450" layout:y="305"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="imp_salvage_glyph" layout:reaction="imp_salvage">
            <layout:boundingBox>
              <layout:position layout:x="530" layout:y="500"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="imp_salvage_glyph2" layout:speciesGlyph="R5P_glyph3" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="535" layout:y="505"/>
                      <layout:end layout:x="595" layout:y="489"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_salvage_glyph3" layout:speciesGlyph="HPX_glyph" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="535" layout:y="505"/>
                      <layout:end layout:x="595" layout:y="505"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_salvage_glyph4" layout:speciesGlyph="IMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="535" layout:y="505"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gmp_denovo_glyph" layout:reaction="gmp_denovo">
            <layout:boundingBox>
              <layout:position layout:x="565" layout:y="405"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gmp_denovo_glyph2" layout:speciesGlyph="IMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="570" layout:y="410"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_denovo_glyph3" layout:speciesGlyph="GMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="570" layout:y="410"/>
                      <layout:end layout:x="690" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gmp_salvage_glyph" layout:reaction="gmp_salvage">
            <layout:boundingBox>
              <layout:position layout:x="685" layout:y="290"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gmp_salvage_glyph2" layout:speciesGlyph="R5P_glyph4" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="295"/>
                      <layout:end layout:x="750" layout:y="279"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_salvage_glyph3" layout:speciesGlyph="GUA_glyph" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="295"/>
                      <layout:end layout:x="750" layout:y="295"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_salvage_glyph4" layout:speciesGlyph="GMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="295"/>
                      <layout:end layout:x="690" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gmp_gdp_glyph" layout:reaction="gmp_gdp">
            <layout:boundingBox>
              <layout:position layout:x="780" layout:y="405"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gmp_gdp_glyph2" layout:speciesGlyph="GMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="785" layout:y="410"/>
                      <layout:end layout:x="690" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_gdp_glyph3" layout:speciesGlyph="GDP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="785" layout:y="410"/>
                      <layout:end layout:x="880" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gdp_out_glyph" layout:reaction="gdp_out">
            <layout:boundingBox>
              <layout:position layout:x="875" layout:y="500"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gdp_out_glyph2" layout:speciesGlyph="GDP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="880" layout:y="505"/>
                      <layout:end layout:x="880" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="gmp_guo_glyph" layout:reaction="gmp_guo">
            <layout:boundingBox>
              <layout:position layout:x="685" layout:y="490"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="gmp_guo_glyph2" layout:speciesGlyph="GMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="495"/>
                      <layout:end layout:x="690" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="gmp_guo_glyph3" layout:speciesGlyph="GUO_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="495"/>
                      <layout:end layout:x="690" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="guo_salvage_glyph" layout:reaction="guo_salvage">
            <layout:boundingBox>
              <layout:position layout:x="810" layout:y="575"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="guo_salvage_glyph2" layout:speciesGlyph="R5P_glyph5" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="815" layout:y="580"/>
                      <layout:end layout:x="875" layout:y="564"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="guo_salvage_glyph3" layout:speciesGlyph="GUA_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="815" layout:y="580"/>
                      <layout:end layout:x="875" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="guo_salvage_glyph4" layout:speciesGlyph="GUO_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="815" layout:y="580"/>
                      <layout:end layout:x="690" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="guo_out_glyph" layout:reaction="guo_out">
            <layout:boundingBox>
              <layout:position layout:x="685" layout:y="665"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="guo_out_glyph2" layout:speciesGlyph="GUO_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="690" layout:y="670"/>
                      <layout:end layout:x="690" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="imp_ino_glyph" layout:reaction="imp_ino">
            <layout:boundingBox>
              <layout:position layout:x="385" layout:y="490"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="imp_ino_glyph2" layout:speciesGlyph="IMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="390" layout:y="495"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_ino_glyph3" layout:speciesGlyph="INO_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="390" layout:y="495"/>
                      <layout:end layout:x="330" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="imp_amp_glyph" layout:reaction="imp_amp">
            <layout:boundingBox>
              <layout:position layout:x="325" layout:y="383"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="imp_amp_glyph2" layout:speciesGlyph="IMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="330" layout:y="388"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="imp_amp_glyph3" layout:speciesGlyph="AMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="330" layout:y="388"/>
                      <layout:end layout:x="210" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="amp_imp_glyph" layout:reaction="amp_imp">
            <layout:boundingBox>
              <layout:position layout:x="325" layout:y="427"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="amp_imp_glyph2" layout:speciesGlyph="AMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="330" layout:y="432"/>
                      <layout:end layout:x="210" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="amp_imp_glyph3" layout:speciesGlyph="IMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="330" layout:y="432"/>
                      <layout:end layout:x="450" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ino_salvage_glyph" layout:reaction="ino_salvage">
            <layout:boundingBox>
              <layout:position layout:x="450" layout:y="575"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ino_salvage_glyph2" layout:speciesGlyph="R5P_glyph6" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="455" layout:y="580"/>
                      <layout:end layout:x="515" layout:y="564"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ino_salvage_glyph3" layout:speciesGlyph="HPX_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="455" layout:y="580"/>
                      <layout:end layout:x="515" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ino_salvage_glyph4" layout:speciesGlyph="INO_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="455" layout:y="580"/>
                      <layout:end layout:x="330" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ino_out_glyph" layout:reaction="ino_out">
            <layout:boundingBox>
              <layout:position layout:x="325" layout:y="665"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ino_out_glyph2" layout:speciesGlyph="INO_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="330" layout:y="670"/>
                      <layout:end layout:x="330" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ade_amp_glyph" layout:reaction="ade_amp">
            <layout:boundingBox>
              <layout:position layout:x="205" layout:y="305"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ade_amp_glyph2" layout:speciesGlyph="ADE_glyph" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="210" layout:y="310"/>
                      <layout:end layout:x="270" layout:y="294"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ade_amp_glyph3" layout:speciesGlyph="AMP_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="210" layout:y="310"/>
                      <layout:end layout:x="210" layout:y="410"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="ade_ino_glyph" layout:reaction="ade_ino">
            <layout:boundingBox>
              <layout:position layout:x="210" layout:y="575"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="ade_ino_glyph2" layout:speciesGlyph="ADE_glyph2" layout:role="sidesubstrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="215" layout:y="580"/>
                      <layout:end layout:x="275" layout:y="564"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
              <layout:speciesReferenceGlyph layout:id="ade_ino_glyph3" layout:speciesGlyph="INO_glyph" layout:role="product">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="215" layout:y="580"/>
                      <layout:end layout:x="330" layout:y="580"/>
                    </layout:curveSegment>
                  </layout:listOfCurveSegments>
                </layout:curve>
              </layout:speciesReferenceGlyph>
            </layout:listOfSpeciesReferenceGlyphs>
          </layout:reactionGlyph>
          <layout:reactionGlyph layout:id="amp_out_glyph" layout:reaction="amp_out">
            <layout:boundingBox>
              <layout:position layout:x="205" layout:y="500"/>
              <layout:dimensions layout:width="10" layout:height="10"/>
            </layout:boundingBox>
            <layout:listOfSpeciesReferenceGlyphs>
              <layout:speciesReferenceGlyph layout:id="amp_out_glyph2" layout:speciesGlyph="AMP_glyph" layout:role="substrate">
                <layout:curve>
                  <layout:listOfCurveSegments>
                    <layout:curveSegment xsi:type="LineSegment">
                      <layout:start layout:x="210" layout:y="505"/>
                      <layout:end layout:x="210" layout:y="410"/>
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
