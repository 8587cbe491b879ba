engine_tests += [
  'cobra/test-flux-balance',
  'cobra/test-references',
  'cobra/test-sampling',
]
