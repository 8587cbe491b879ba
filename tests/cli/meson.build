cli_support = static_library('cli-test-support', 'ft-cli-test.c',
  c_args: '-DFT_CLI="@0@"'.format(cli.full_path()),
  dependencies: test_support.partial_dependency(compile_args: true, includes: true),
)

foreach name : [
  'test-cell-flags',
  'test-cell-flux',
  'test-cells',
  'test-cli',
  'test-cluster',
  'test-communication',
  'test-fit',
  'test-genome-scale',
  'test-growth',
  'test-names',
]
  test('cli/' + name,
    executable(name, name + '.c', link_with: cli_support, dependencies: test_support),
    depends: cli,
    protocol: 'tap',
    timeout: 900,
  )
endforeach
