engine_tests += [
  'denoise/test-denoise',
]
