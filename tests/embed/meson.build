engine_tests += [
  'embed/test-atlas',
  'embed/test-pca',
  'embed/test-umap',
]
