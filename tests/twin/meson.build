engine_tests += [
  'twin/test-advice',
  'twin/test-diagnosis',
  'twin/test-paper-reference',
  'twin/test-paper',
  'twin/test-prior',
  'twin/test-reference',
  'twin/test-twin',
]
