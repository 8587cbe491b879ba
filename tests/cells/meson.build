engine_tests += [
  'cells/test-pipeline',
]
