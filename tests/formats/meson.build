engine_tests += [
  'formats/test-cell-files',
  'formats/test-containers',
  'formats/test-escher',
  'formats/test-file',
  'formats/test-gene-models',
  'formats/test-grid',
  'formats/test-hdf5',
  'formats/test-import',
  'formats/test-layouts',
  'formats/test-limits',
  'formats/test-model-files',
  'formats/test-model-references',
  'formats/test-sbml-read',
  'formats/test-table-write',
  'formats/test-xlsx',
]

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
