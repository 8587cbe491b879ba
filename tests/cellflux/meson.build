engine_tests += [
  'cellflux/test-cell-flux-replay',
  'cellflux/test-cell-flux',
  'cellflux/test-networks',
]
