test_support = declare_dependency(
  link_whole: static_library('test-support',
    'support/ft-test-data.c',
    'support/ft-test-figures.c',
    'support/ft-test-flux-cells.c',
    'support/ft-test-flux-pathways.c',
    'support/ft-test-leaks.c',
    'support/ft-test-models.c',
    'support/ft-test-names.c',
    'support/ft-test-project.c',
    'support/ft-test-races.c',
    'support/ft-test.c',
    c_args: '-DFT_SOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    dependencies: engine_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: '.',
  dependencies: engine_dep,
)

# Each folder lists its programs here, as 'folder/test-name', and declares those with other needs itself.
engine_tests = []
foreach folder : [
  'base',
  'model',
  'learn',
  'embed',
  'labelling',
  'twin',
  'fit',
  'coverage',
  'denoise',
  'cells',
  'cellflux',
  'cobra',
  'growth',
  'formats',
  'figure',
  'project',
  'report',
  'cli',
  'gui',
  'install',
  'locale',
  'bench',
  'fuzz',
]
  subdir(folder)
endforeach

# These start first, so that no core is left idle at the end.
longest_tests = ['twin/test-paper-reference', 'twin/test-twin', 'project/test-cancel']

foreach path : engine_tests
  test(path, executable(path.underscorify(), path + '.c', dependencies: test_support),
    priority: (path in longest_tests).to_int(),
    protocol: 'tap',
    timeout: 900,
  )
endforeach
