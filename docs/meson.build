# Always rebuilt, so that no list of pages is needed; it takes a fraction of a second.
manual = custom_target(
  output: 'manual',
  command: [find_program('../tools/make-manual'), meson.project_source_root(), '@OUTPUT@'],
  build_always_stale: true,
  install: true,
  install_dir: get_option('datadir') / 'doc' / meson.project_name(),
)

foreach page : [
  [fluxtwin, 'estimate metabolic fluxes in tissues and single cells'],
  [cli, 'estimate metabolic fluxes from the command line'],
]
  custom_target(
    output: page[0].name() + '.1',
    command: [find_program('../tools/make-manual-page'), page],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach
