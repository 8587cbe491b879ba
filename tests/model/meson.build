engine_tests += [
  'model/test-gaps',
  'model/test-model-edit',
  'model/test-model',
]
