engine_sources += files(
  'ft-mthf.c',
)
