engine_tests += [
  'cellflux/test-cell-flux-replay',
  'cellflux/test-mthf',
  'cellflux/test-networks',
]

cell_flux_support = static_library('cell-flux-test-support', 'ft-cell-flux-test.c',
  dependencies: test_support.partial_dependency(compile_args: true, includes: true),
)
foreach name : ['test-cell-flux', 'test-cell-shares', 'test-flux-pass']
  test('cellflux/' + name, executable(name, name + '.c', link_with: cell_flux_support, dependencies: test_support),
    protocol: 'tap',
    timeout: 900,
  )
endforeach
