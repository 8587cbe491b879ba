engine_sources += files(
  'ft-cell-labelling.c',
  'ft-cell-modules.c',
  'ft-cell-network.c',
  'ft-cell-steps.c',
  'ft-module-graph.c',
  'ft-module-nodes.c',
  'ft-mthf.c',
)
