engine_sources += files(
  'ft-cell-map.c',
  'ft-cell-scores.c',
  'ft-cell-simulation.c',
)
