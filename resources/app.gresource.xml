<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/fluxtwin/Fluxtwin">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.fluxtwin.Fluxtwin.svg">icons/org.fluxtwin.Fluxtwin.svg</file>
    <file>ft-advice-page.ui</file>
    <file>ft-cell-flux-page.ui</file>
    <file>ft-cells-page.ui</file>
    <file>ft-choice-entry.ui</file>
    <file>ft-choice.ui</file>
    <file>ft-cohort-page.ui</file>
    <file>ft-communication-page.ui</file>
    <file>ft-correction-panel.ui</file>
    <file>ft-coverage-page.ui</file>
    <file>ft-export-dialog.ui</file>
    <file>ft-field.ui</file>
    <file>ft-fit-controls.ui</file>
    <file>ft-fit-page.ui</file>
    <file>ft-genome-page.ui</file>
    <file>ft-growth-page.ui</file>
    <file>ft-history-page.ui</file>
    <file>ft-import-dialog.ui</file>
    <file>ft-imputation-page.ui</file>
    <file>ft-job-bar.ui</file>
    <file>ft-methods-page.ui</file>
    <file>ft-model-picker.ui</file>
    <file>ft-mthf-page.ui</file>
    <file>ft-page.ui</file>
    <file>ft-pathway-page.ui</file>
    <file>ft-predictions-page.ui</file>
    <file>ft-reaction-adder.ui</file>
    <file>ft-sample-notices.ui</file>
    <file>ft-samples-page.ui</file>
    <file>ft-scenarios-page.ui</file>
    <file>ft-shortcuts.ui</file>
    <file>ft-table-view.ui</file>
    <file>ft-twin-page.ui</file>
    <file>ft-welcome-page.ui</file>
    <file>ft-window.ui</file>
  </gresource>
  <gresource prefix="/org/fluxtwin/Fluxtwin/examples">
    <file compressed="true">glutamine-example.csv</file>
    <file compressed="true">purine-example.csv</file>
    <file compressed="true">serine-example.csv</file>
  </gresource>
</gresources>
