engine_tests += [
  'cellflux/test-networks',
]
