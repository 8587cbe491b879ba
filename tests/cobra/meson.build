engine_tests += [
  'cobra/test-flux-balance',
  'cobra/test-levels-file',
  'cobra/test-references',
  'cobra/test-sampling',
]
