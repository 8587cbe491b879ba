engine_tests += [
  'cobra/test-sampling',
]
