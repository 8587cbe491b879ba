engine_sources += files(
  'ft-graph.c',
  'ft-neighbours.c',
  'ft-pca.c',
  'ft-umap.c',
)
