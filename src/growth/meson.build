engine_sources += files(
  'ft-bystander-fit.c',
  'ft-calibration.c',
  'ft-culture.c',
  'ft-growth-example.c',
  'ft-growth-model.c',
  'ft-logistic.c',
  'ft-well-fit.c',
  'ft-wells.c',
)
