engine_tests += [
  'fit/test-fit-references',
  'fit/test-fit',
]
