<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.fluxtwin.Fluxtwin</id>
  <name>Fluxtwin</name>
  <summary>Estimate metabolic fluxes in tissues and single cells</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Fluxtwin estimates where a tumour gets its metabolites from, using one isotope-tracing sample for each patient,
      and says how far each answer can be trusted. It is for research use.
    </p>
    <ul>
      <li>Import enrichment spreadsheets, edit a pathway, and compare tumour with cortex</li>
      <li>Cluster single cells and estimate their fluxes</li>
      <li>Analyse and sample genome-scale models</li>
      <li>Fit and predict growth under limited glucose</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.fluxtwin.Fluxtwin.desktop</launchable>
  <translation type="gettext">fluxtwin</translation>
  <provides>
    <binary>fluxtwin</binary>
    <binary>fluxtwin-cli</binary>
    <mediatype>application/x-fluxtwin</mediatype>
  </provides>
  <requires>
    <display_length compare="ge">720</display_length>
  </requires>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-04"/>
  </releases>
</component>
