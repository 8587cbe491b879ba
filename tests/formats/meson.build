engine_tests += [
  'formats/test-containers',
  'formats/test-escher',
  'formats/test-file',
  'formats/test-gene-models',
  'formats/test-grid',
  'formats/test-hdf5',
  'formats/test-import',
  'formats/test-layouts',
  'formats/test-limits',
  'formats/test-merged-cells',
  'formats/test-model-files',
  'formats/test-model-references',
  'formats/test-sbml-read',
  'formats/test-table-write',
  'formats/test-xlsx',
]

cell_files_support = static_library('cell-files-test-support', 'ft-cell-files-test.c',
  dependencies: test_support.partial_dependency(compile_args: true, includes: true),
)
foreach name : ['test-cell-annotations', 'test-cell-files', 'test-cell-hdf5']
  test('formats/' + name, executable(name, name + '.c', link_with: cell_files_support, dependencies: test_support),
    protocol: 'tap',
    timeout: 900,
  )
endforeach

# Only the tests need libSBML, so the programs build without it.
libsbml = dependency('libsbml', required: false, include_type: 'system')
if libsbml.found()
  test('formats/test-sbml-write',
    executable('test-sbml-write', 'test-sbml-write.c', dependencies: [test_support, libsbml]),
    protocol: 'tap',
    timeout: 900,
  )
else
  test('formats/test-sbml-write (needs libSBML)', find_program('sh'), args: ['-c', 'exit 77'])
endif
