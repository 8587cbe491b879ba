engine_sources += files(
  'ft-adam.c',
  'ft-mixture.c',
  'ft-network.c',
  'ft-normalisation.c',
  'ft-regression.c',
  'ft-regressors.c',
  'ft-tpe.c',
  'ft-trainer.c',
  'ft-trees.c',
)
