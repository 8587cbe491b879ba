engine_sources += files(
  'ft-compression.c',
  'ft-flux-problem.c',
  'ft-fva.c',
  'ft-network.c',
)
