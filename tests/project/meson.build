engine_tests += [
  'project/test-assets',
  'project/test-cancel',
  'project/test-compare',
  'project/test-project',
  'project/test-samples',
  'project/test-twin-cache',
]
