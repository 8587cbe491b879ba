engine_sources += files(
  'ft-compression.c',
  'ft-flux-problem.c',
  'ft-flux-solver.c',
  'ft-fva.c',
  'ft-knockout.c',
  'ft-network.c',
)
