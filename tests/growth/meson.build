engine_tests += [
  'growth/test-growth-import',
  'growth/test-growth',
]
