engine_sources += files(
  'ft-document.c',
  'ft-report-cells.c',
  'ft-report-cohort.c',
  'ft-report-coverage.c',
  'ft-report-fit.c',
  'ft-report-growth.c',
  'ft-report-methods.c',
  'ft-report-patients.c',
  'ft-report-statistics.c',
  'ft-report.c',
)
