gui_support = static_library('gui-test-support', 'ft-gui-bench.c', 'ft-gui-test.c',
  include_directories: [includes, '..'],
  dependencies: [engine_deps, toolkit_dep],
)
gui_environment = {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'toolkit-leaks.supp',
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GIO_USE_VOLUME_MONITOR': 'unix',
  'GSETTINGS_BACKEND': 'memory',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'none',
  'LC_ALL': 'C.UTF-8',
}

# The toolkit has no frame pointers, so its leaks can be told from ours only by unwinding properly, which makes a test
# five times as slow. So one test looks for leaks; all of them check that their windows and sessions are freed.
leak_checks = {'test-window': 'fast_unwind_on_malloc=0:malloc_context_size=11'}

# Found when a test runs, so that building needs no X server.
xvfb_run = ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1400x900x24']

foreach name : [
  'test-advice',
  'test-cancel',
  'test-canvas',
  'test-cell-flux',
  'test-cells',
  'test-cohort',
  'test-communication',
  'test-coverage',
  'test-editor',
  'test-export',
  'test-fit',
  'test-genome',
  'test-growth',
  'test-import',
  'test-names',
  'test-paper',
  'test-patients',
  'test-projects',
  'test-samples',
  'test-window',
]
  program = executable('gui_' + name.underscorify(), name + '.c',
    link_with: gui_support,
    dependencies: [test_support, app_dep],
  )
  test('gui/' + name, find_program('env'),
    args: [xvfb_run, program],
    env: gui_environment + {'ASAN_OPTIONS': leak_checks.get(name, 'detect_leaks=0')},
    protocol: 'tap',
    timeout: 900,
  )
endforeach

executable('bench-launch', 'bench-launch.c', link_with: gui_support, dependencies: [test_support, app_dep])
executable('bench-tracing', 'bench-tracing.c', link_with: gui_support, dependencies: [test_support, app_dep])
executable('bench-samples', 'bench-samples.c', link_with: gui_support, dependencies: [test_support, app_dep])
executable('bench-cells-page', 'bench-cells-page.c', link_with: gui_support, dependencies: [test_support, app_dep])
executable('bench-pages', 'bench-pages.c', link_with: gui_support, dependencies: [test_support, app_dep])
