engine_tests += [
  'cells/test-communication',
  'cells/test-pipeline',
]
