engine_tests += [
  'figure/test-cells',
  'figure/test-export',
  'figure/test-layout',
  'figure/test-scales',
]

test('figure/test-figures', executable('test-figures', 'test-figures.c', 'ft-made-up.c', dependencies: test_support),
  protocol: 'tap', timeout: 900)
test('figure/test-pathway', executable('test-pathway', 'test-pathway.c', 'ft-made-up.c', dependencies: test_support),
  protocol: 'tap', timeout: 900)
