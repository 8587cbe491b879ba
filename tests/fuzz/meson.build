fuzz_targets = declare_dependency(
  link_with: static_library('fuzz-targets',
    'ft-fuzz-cells.c',
    'ft-fuzz-escher.c',
    'ft-fuzz-gene-tables.c',
    'ft-fuzz-grids.c',
    'ft-fuzz-growth.c',
    'ft-fuzz-hdf5.c',
    'ft-fuzz-import.c',
    'ft-fuzz-models.c',
    'ft-fuzz-networks.c',
    'ft-fuzz-options.c',
    'ft-fuzz-project.c',
    'ft-fuzz.c',
    include_directories: '..',
    dependencies: engine_dep.partial_dependency(compile_args: true, includes: true),
  ),
  include_directories: '..',
)

test('fuzz/test-replay',
  executable('test-replay', 'test-replay.c', dependencies: [fuzz_targets, test_support]),
  protocol: 'tap',
  timeout: 900,
)

# Only ./dev fuzz builds this, with clang.
executable('fuzz', 'fuzz.c', dependencies: [fuzz_targets, engine_dep], link_args: '-fsanitize=fuzzer', build_by_default: false)
