# The system need not have a German locale, only the sources of one.
localedef = find_program('localedef', required: false)
if localedef.found() and import('fs').exists('/usr/share/i18n/locales/de_DE')
  german = custom_target(output: 'de_DE.UTF-8', command: [localedef, '-i', 'de_DE', '-f', 'UTF-8', '@OUTPUT@'],
    build_by_default: true,
  )
else
  german = []
endif

export_pages = executable('export-pages', 'export-pages.c',
  c_args: '-DFT_BUILT_CATALOGUES="@0@"'.format(meson.project_build_root() / 'po'),
  link_with: gui_support,
  dependencies: [test_support, app_dep],
)
test('locale/check-locale', find_program('check-locale'),
  args: [meson.current_build_dir(), cli, export_pages],
  depends: [german, catalogues],
  env: gui_environment + {'ASAN_OPTIONS': 'detect_leaks=0'},
  protocol: 'tap',
  timeout: 900,
)
